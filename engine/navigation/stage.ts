import { Box3, Vector3 } from 'three';
import { createCommand } from '../character/command.ts';
import type { Triple } from '../maths/units.ts';
import { DEGREE, yawOf } from '../maths/units.ts';
import type { Character } from '../simulation/character.ts';
import { Simulation } from '../simulation/simulation.ts';
import type { Tuning } from '../tuning/tuning.ts';
import { createHit } from '../world/collision/hit.ts';
import { Section } from '../world/section.ts';
import { Kind, type Solid } from '../world/solid.ts';
import type { World } from '../world/world.ts';
import { Crossing, type Passage } from './crossing.ts';
import { Deck } from './deck.ts';
import { createDrive, toCommand } from './drive.ts';
import { raised } from './points.ts';
import { parkedPiece, type Scene } from './scene.ts';

/** Ids of parked pieces start here, clear of the real ones. */
const PARKED = 0x20000000;
/** Moving pieces this near a trial, in metres, take part in it. */
const NEAR = 2;
/** Ticks at rest before a trial, in which the character finds its ground, its water and its zone. */
const SETTLING = 2;
const LANDING = 15;

/** A scratch copy of a scene, with one character that tries moves in it. */
export class Stage {
  readonly tuning: Tuning;
  /** Between trials it holds nothing that moves. */
  readonly world: World;
  readonly decks = new Map<number, Deck>();
  readonly hinged: Solid[] = [];
  readonly pads: Solid[];
  /** How many have been played. */
  trials = 0;
  /** What the last ray met. */
  readonly hit = createHit();
  private readonly simulation: Simulation;
  private readonly character: Character;
  private readonly drive = createDrive();
  private readonly commands = [createCommand()];
  private readonly origin = new Vector3();
  private readonly motion = new Vector3();

  constructor({ tuning, sections, parked }: Scene) {
    const spawn = { position: [0, 0, 0] as Triple, yaw: 0 };
    this.tuning = tuning;
    this.simulation = new Simulation({ spawn, pieces: sections[0].pieces }, tuning, { without: ['gun', 'course'] });
    const world = this.simulation.world;
    this.world = world;
    for (const { id, pieces, placement, since } of sections.slice(1))
      world.add(new Section(id, pieces, placement, since));
    const poses = new Map(parked.map(({ id, pose }) => [id, pose]));
    for (const [place, section] of [...world.sections].entries()) {
      for (const index of sections[place].removed) world.setPresent(section, index, false);
      for (const index of section.prepared.active) if (!section.removed.has(index)) this.cast(section, index, poses);
    }
    this.pads = world.sections.flatMap((section) =>
      section.pieces.flatMap(({ launch }, index) =>
        launch && !section.removed.has(index) ? section.solidAt(index) : [],
      ),
    );
    this.character = this.simulation.addCharacter({ camera: false });
  }

  /** Whether nothing fixed lies on a line. */
  isClear(from: Triple, to: Triple): boolean {
    this.motion.fromArray(to).sub(this.origin.fromArray(from));
    return !this.world.raycast(this.origin, this.motion, this.hit, Kind.fixed);
  }

  /** The tuning of a character that stands at a place. */
  tuningAt(feet: Triple): Tuning {
    const zone = this.world.volumeAt(this.origin.fromArray(raised(feet, this.tuning.height / 2)), 'zone')?.piece.zone;
    return zone ? { ...this.tuning, ...zone.tuning } : this.tuning;
  }

  /** Plays a passage from rest at a place. Returns where it ended and how many ticks it took, or null if it failed. */
  play(passage: Passage, start: Triple, tick = 0, inFirstPerson = false): { end: Triple; ticks: number } | null {
    const { simulation, character, drive, commands, world } = this;
    const { to, via = to } = passage;
    this.trials++;
    const cast = this.castFor(passage, start);
    world.props.seek(Math.max(0, tick - SETTLING));
    for (const solid of cast) this.setPresent(solid, true);
    world.props.seek(Math.max(0, tick - SETTLING));
    character.actor.teleport({ position: start, yaw: yawOf(via[0] - start[0], via[2] - start[2]) / DEGREE });
    for (let i = 0; i < SETTLING; i++) simulation.step();
    if (passage.fromDeck === undefined) {
      // The mesh lies a little above the floor.
      for (let i = 0; i < LANDING && character.actor.is('airborne'); i++) simulation.step();
      world.props.seek(tick);
      // On a conveyor, an agent holds its place at the start.
      const { velocity, inherited } = character.actor.motor.state;
      if (character.grounded) velocity.set(-inherited.x, velocity.y, -inherited.z);
    }
    character.actor.intent.firstPerson = inFirstPerson;
    const crossing = new Crossing(passage, character.actor, this.decks.get(passage.toDeck ?? -1));
    while (crossing.steer(drive) === 'going') {
      toCommand(drive, character, commands[0]);
      simulation.step(commands);
    }
    const end = character.position.toArray();
    for (const solid of cast) this.setPresent(solid, false);
    character.actor.forget((id) => cast.some((solid) => solid.id === id));
    return crossing.outcome === 'done' ? { end, ticks: crossing.ticks } : null;
  }

  private castFor({ to, fromDeck, toDeck }: Passage, start: Triple): Solid[] {
    const near = new Box3().setFromArray([...start, ...to]).expandByScalar(NEAR);
    const decks = fromDeck === undefined && toDeck === undefined ? [] : [...this.decks.values()];
    return [
      ...decks
        .filter(({ swept, id }) => id === fromDeck || id === toDeck || swept.intersectsBox(near))
        .map(({ solid }) => solid),
      ...this.hinged.filter((solid) => solid.sweptBounds(new Box3()).intersectsBox(near)),
    ];
  }

  private setPresent(solid: Solid, isPresent: boolean): void {
    const section = this.world.sectionOf(solid.id) as Section;
    this.world.setPresent(section, solid.id - section.id, isPresent);
    solid.reset();
  }

  /** Takes out a piece that moves, or whose effect would outlast a trial, and notes what part it has. */
  private cast(section: Section, index: number, poses: Map<number, number[]>): void {
    const solid = section.solidAt(index);
    const { piece, id } = solid;
    if (solid.kind === Kind.fixed && (!piece.zone || piece.zone.mode === 'inside')) return;
    this.world.setPresent(section, index, false);
    const pose = poses.get(id);
    if (pose) this.world.add(new Section(PARKED + id, [parkedPiece(piece, pose)], null, 0));
    else if (piece.hinge) this.hinged.push(solid);
    else if (piece.solid && piece.motion && !piece.motion.openedBy)
      this.decks.set(id, new Deck(solid, piece.motion, section.since));
  }
}
