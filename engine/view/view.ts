import { type Camera, Group, type Mesh, type Object3D, Vector2, Vector3 } from 'three';
import type { Input } from '../input/input.ts';
import { TICK } from '../maths/units.ts';
import { checkOptions } from '../simulation/arguments.ts';
import type { Character } from '../simulation/character.ts';
import type { Simulation } from '../simulation/simulation.ts';
import type { Section } from '../world/section.ts';
import { CameraTrack } from './camera-track.ts';
import { Figure } from './figure.ts';
import { type SectionDrawing, Sections } from './sections.ts';
import { type SocketName, Sockets } from './sockets.ts';

/** After a longer stall, in seconds, time is dropped: catching up would only stall the next frame. */
const LONGEST_FRAME = 0.25;
/** Seconds. Without it, rounding would now and then put off a tick that is exactly due. */
const ROUNDING = 1e-9;

export interface ViewOptions {
  /** Draws a section's pieces under `parent`. Return null to draw none of them, or nothing for the plain look. */
  drawSection?(section: Section, parent: Object3D): SectionDrawing | null | undefined;
  /** Gets the meshes of a character and its gun whenever it puts on a model. Change or replace their materials. */
  dressCharacter?(meshes: Mesh[], character: Character): void;
}

/** What the view keeps of a character. */
interface Followed {
  readonly camera: CameraTrack;
  readonly sockets: Sockets;
  figure: Figure | null;
  /** The actor's count when it was last recorded. */
  teleports: number;
  /** Where it was then. */
  readonly position: Vector3;
}

/** A simulation as three.js objects, drawn smoothly between its ticks at any frame rate. */
export class View {
  /** Add it to a scene and leave it at the origin. A named piece is its child of that name. */
  readonly object: Object3D = new Group();
  /** Game time for each second of real time: below 1 in slow motion, 0 while paused. */
  speed = 1;
  readonly #options: ViewOptions;
  #sections: Sections;
  /** By the character's id. */
  readonly #followed = new Map<number, Followed>();
  #simulation: Simulation;
  /** The simulation's count when it was last recorded. */
  #ticks = -1;
  /** Seconds that have passed since the last tick. */
  #owed = 0;
  /** Whether the last tick followed the one before it. */
  #blends = false;

  constructor(simulation: Simulation, options: ViewOptions = {}) {
    checkOptions("A view's options", options, ['drawSection', 'dressCharacter']);
    this.#options = options;
    this.#simulation = simulation;
    this.#sections = this.#watch();
    this.#show();
  }

  /** Set it to draw another, as after a restart. A character with the same id and model keeps its figure. */
  get simulation(): Simulation {
    return this.#simulation;
  }

  set simulation(simulation: Simulation) {
    this.#sections.dispose();
    this.#simulation = simulation;
    this.#sections = this.#watch();
    this.#ticks = -1;
    this.#owed = 0;
    this.#show();
  }

  /** How far the frame lies from the tick before the last to the last, from 0 to 1. */
  get fraction(): number {
    return this.#blends ? Math.max(0, this.#owed / TICK) : 1;
  }

  /** Call once a frame. It calls `tick`, which should step the simulation, for each tick that is due. */
  advance(seconds: number, tick: () => void): void {
    if (!Number.isFinite(seconds)) throw new RangeError('A frame lasts a finite number of seconds.');
    if (!(this.speed >= 0 && this.speed < Infinity)) throw new RangeError('A speed is a finite number from 0 up.');
    this.#owed += Math.min(Math.max(seconds, 0), LONGEST_FRAME) * this.speed;
    if (this.speed === 0) this.#blends = false;
    while (this.#owed >= TICK - ROUNDING) {
      this.#owed -= TICK;
      this.#catchUp();
      tick();
      // A game that pauses by not stepping, or that restores a snapshot, has nothing to blend from.
      this.#record(this.#simulation.ticks !== this.#ticks + 1);
    }
    this.#show();
  }

  /**
   * Call after `advance`. It puts a camera where a character's is, and fades the character or hides its head for that
   * camera alone. With `input`, mouse movement that no tick has taken yet shows in this very frame.
   */
  aim(camera: Camera, character: Character, input?: Pick<Input, 'pendingLook'>): void {
    const { camera: track, figure } = this.#follow(character);
    const viewpoint = track.at(character, this.fraction, input?.pendingLook(this.fraction));
    camera.position.copy(viewpoint.position);
    camera.rotation.set(viewpoint.pitch, viewpoint.yaw, viewpoint.roll, 'YXZ');
    for (const other of this.#followed.values()) other.figure?.turnFrom(camera);
    figure?.face(camera, viewpoint);
  }

  /** Call after `aim`. Where in the picture a shot would land: from -1 to 1, rightwards and upwards. */
  crosshair(camera: Camera, character: Character, out: Vector2 = new Vector2()): Vector2 {
    return this.#follow(character).camera.crosshair(character, camera, out);
  }

  /** Null for a character that has no model, or has been removed. */
  figureOf(character: Character): Figure | null {
    return this.#follow(character).figure;
  }

  /** Follows a drawn joint or a palm, in metres. What you add to it is drawn while the character has a model. */
  socket(character: Character, joint: SocketName): Object3D {
    const { sockets, figure } = this.#follow(character);
    const socket = sockets.get(joint);
    figure?.placeSockets();
    return socket;
  }

  /** Leaves the scene and frees what it holds on the GPU. The level and the models stay usable. */
  dispose(): void {
    this.object.removeFromParent();
    this.#sections.dispose();
    this.#keepOnly([]);
  }

  #watch(): Sections {
    const { object } = this;
    return new Sections(this.#simulation.world, object, (section) => this.#options.drawSection?.(section, object));
  }

  /** Lets go of all characters but those with these ids. */
  #keepOnly(characters: readonly Character[]): void {
    const ids = new Set(characters.map(({ id }) => id));
    for (const [id, { figure }] of this.#followed) {
      if (ids.has(id)) continue;
      figure?.dispose();
      this.#followed.delete(id);
    }
  }

  /** Catches up with what was done to a character between ticks: it may be new, wear another model, or be elsewhere. */
  #follow(character: Character): Followed {
    const { id, actor, simulation } = character;
    // A game may go on looking from a character that it has removed, whose id a restore may have given to another.
    const isHere = simulation.has(character);
    const model = isHere ? character.model : null;
    const known = isHere ? this.#followed.get(id) : undefined;
    const followed = known ?? {
      camera: new CameraTrack(),
      sockets: new Sockets(),
      figure: null,
      teleports: -1,
      position: new Vector3(),
    };
    if (isHere) this.#followed.set(id, followed);
    if (model !== (followed.figure?.model ?? null)) {
      followed.figure?.dispose();
      followed.figure =
        model &&
        new Figure(model, character.heldObject, followed.sockets, (meshes) =>
          this.#options.dressCharacter?.(meshes, character),
        );
      if (followed.figure) this.object.add(followed.figure.object);
      followed.teleports = -1;
    }
    if (followed.teleports !== actor.teleports) {
      followed.teleports = actor.teleports;
      followed.position.copy(character.position);
      followed.camera.record(character, true);
      followed.figure?.record(character, true);
      followed.figure?.show(1);
    }
    return followed;
  }

  /** After a `cut`, nothing of the tick before is shown. */
  #record(cut: boolean): void {
    this.#ticks = this.#simulation.ticks;
    this.#blends = !cut;
    for (const character of this.#simulation.characters) {
      const { camera, figure, position } = this.#follow(character);
      position.copy(character.position);
      camera.record(character, cut);
      figure?.record(character, cut);
    }
  }

  /** The simulation may have been stepped or restored outside `advance`, even to the tick that it was at. */
  #catchUp(): void {
    const { ticks, characters } = this.#simulation;
    if (ticks !== this.#ticks) this.#record(true);
    for (const { id, position } of characters) {
      const followed = this.#followed.get(id);
      if (followed && !followed.position.equals(position)) followed.teleports = -1;
    }
  }

  #show(): void {
    const { characters } = this.#simulation;
    this.#sections.show(this.#simulation.ticks === this.#ticks ? this.fraction : 1, characters[0]?.actor.taken);
    this.#catchUp();
    for (const character of characters) this.#follow(character).figure?.show(this.fraction);
    if (this.#followed.size > characters.length) this.#keepOnly(characters);
  }
}
