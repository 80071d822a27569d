import { type Camera, Group, type Mesh, type Object3D, Vector2 } from 'three';
import type { Input } from '../input/input.ts';
import { TICK } from '../maths/units.ts';
import { checkOptions } from '../simulation/arguments.ts';
import type { Character } from '../simulation/character.ts';
import type { Simulation } from '../simulation/simulation.ts';
import type { Section } from '../world/section.ts';
import { CameraTrack } from './camera-track.ts';
import { Figure } from './figure.ts';
import { PlainPieces, type SectionDrawing } from './pieces.ts';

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
  figure: Figure | null;
  /** The actor's count when it was last recorded. */
  teleports: number;
}

/** A simulation as three.js objects, drawn smoothly between its ticks at any frame rate. */
export class View {
  /** Add it to a scene and leave it at the origin. A named piece is its child of that name. */
  readonly object: Object3D = new Group();
  /** Game time for each second of real time: below 1 in slow motion, 0 while paused. */
  speed = 1;
  readonly #options: ViewOptions;
  readonly #sections = new Map<Section, SectionDrawing | null>();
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
    this.#show();
  }

  /** Set it to draw another, as after a restart. A character with the same id and model keeps its figure. */
  get simulation(): Simulation {
    return this.#simulation;
  }

  set simulation(simulation: Simulation) {
    this.#keepOnly(simulation.characters);
    this.#simulation = simulation;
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
      if (this.#simulation.ticks !== this.#ticks) this.#record(true);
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

  /** Null for a character without a model. */
  figureOf(character: Character): Figure | null {
    return this.#follow(character).figure;
  }

  /** Leaves the scene and frees what it holds on the GPU. The level and the models stay usable. */
  dispose(): void {
    this.object.removeFromParent();
    this.#keepOnly([]);
  }

  /** Lets go of every section, and of all characters but those with these ids. */
  #keepOnly(characters: readonly Character[]): void {
    for (const drawing of this.#sections.values()) drawing?.dispose();
    this.#sections.clear();
    for (const [id, { figure }] of this.#followed) {
      if (characters.some((character) => character.id === id)) continue;
      figure?.dispose();
      this.#followed.delete(id);
    }
  }

  /** Catches up with what was done to a character between ticks: it may be new, wear another model, or be elsewhere. */
  #follow(character: Character): Followed {
    const { id, model, actor } = character;
    const followed = this.#followed.get(id) ?? { camera: new CameraTrack(), figure: null, teleports: -1 };
    this.#followed.set(id, followed);
    if (model !== (followed.figure?.model ?? null)) {
      followed.figure?.dispose();
      followed.figure = model && new Figure(model, (meshes) => this.#options.dressCharacter?.(meshes, character));
      if (followed.figure) this.object.add(followed.figure.object);
      followed.teleports = -1;
    }
    if (followed.teleports !== actor.teleports) {
      followed.teleports = actor.teleports;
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
      const { camera, figure } = this.#follow(character);
      camera.record(character, cut);
      figure?.record(character, cut);
    }
  }

  #show(): void {
    const simulation = this.#simulation;
    for (const section of simulation.world.sections) {
      if (this.#sections.has(section)) continue;
      const own = this.#options.drawSection?.(section, this.object);
      this.#sections.set(section, own === undefined ? new PlainPieces(section, this.object, simulation) : own);
    }
    // It was stepped or restored outside `advance`.
    if (simulation.ticks !== this.#ticks) this.#record(true);
    for (const drawing of this.#sections.values()) drawing?.place(this.fraction);
    for (const character of simulation.characters) this.#follow(character).figure?.show(this.fraction);
  }
}
