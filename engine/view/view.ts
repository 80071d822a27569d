import { type Camera, Group, type Object3D } from 'three';
import { TICK } from '../maths/units.ts';
import type { Character } from '../simulation/character.ts';
import type { Simulation } from '../simulation/simulation.ts';
import { Kind, type Solid } from '../world/solid.ts';
import { Figure } from './figure.ts';
import { PieceMaker } from './pieces.ts';
import { placeSolid } from './timeline.ts';

/** After a longer stall, in seconds, time is dropped: catching up would only stall the next frame. */
const LONGEST_FRAME = 0.25;
/** Seconds. Without it, rounding would now and then put off a tick that is exactly due. */
const ROUNDING = 1e-9;

/** A simulation as three.js objects, drawn smoothly between its ticks at any frame rate. */
export class View {
  /** Add it to a scene and leave it at the origin. A named piece is its child of that name. */
  readonly object: Object3D = new Group();
  readonly #simulation: Simulation;
  readonly #maker = new PieceMaker();
  readonly #live: { solid: Solid; object: Object3D }[] = [];
  readonly #figures = new Map<Character, Figure>();
  /** Seconds that have passed since the last tick. */
  #owed = 0;
  /** Whether the last tick followed the one before it, and how far between the two the frame lies. */
  #blends = false;
  #fraction = 1;

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
    for (const solid of simulation.world.solids) {
      const object = this.#maker.make(solid.piece, solid.piece.look);
      if (!object) continue;
      placeSolid(solid, 1, object.position, object.quaternion);
      this.object.add(object);
      if (solid.kind !== Kind.fixed || solid.piece.role === 'pickup') this.#live.push({ solid, object });
    }
    this.#show();
  }

  /** Call once a frame. It calls `tick`, which should step the simulation, for each tick that is due. */
  advance(seconds: number, tick: () => void): void {
    if (!Number.isFinite(seconds)) throw new RangeError('A frame lasts a finite number of seconds.');
    this.#owed += Math.min(Math.max(seconds, 0), LONGEST_FRAME);
    while (this.#owed >= TICK - ROUNDING) {
      this.#owed -= TICK;
      const before = this.#simulation.ticks;
      tick();
      // A game that pauses by not stepping, or that restores a moment, has nothing to blend from.
      const cut = this.#simulation.ticks !== before + 1;
      for (const figure of this.#figures.values()) figure.record(cut);
      this.#blends = !cut;
    }
    this.#fraction = this.#blends ? Math.max(0, this.#owed / TICK) : 1;
    this.#show();
  }

  /** Call after `advance`. It puts a camera where a character's is, and in first person hides the head from it. */
  aim(camera: Camera, character: Character): void {
    this.#figureOf(character).aim(camera, this.#fraction);
  }

  /** Leaves the scene and frees what it holds on the GPU. The level and the models stay usable. */
  dispose(): void {
    this.object.removeFromParent();
    this.#maker.dispose();
    for (const figure of this.#figures.values()) figure.dispose();
  }

  #figureOf(character: Character): Figure {
    let figure = this.#figures.get(character);
    if (!figure) {
      figure = new Figure(character);
      this.#figures.set(character, figure);
      this.object.add(figure.object);
    }
    return figure;
  }

  #show(): void {
    const taken = this.#simulation.characters[0]?.actor.taken;
    for (const { solid, object } of this.#live) {
      placeSolid(solid, this.#fraction, object.position, object.quaternion);
      if (solid.piece.role === 'pickup') object.visible = !taken?.has(solid.id);
    }
    for (const character of this.#simulation.characters) this.#figureOf(character).show(this.#fraction);
  }
}
