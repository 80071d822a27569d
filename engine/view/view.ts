import { type Camera, Group, type Mesh, type Object3D, Vector2, Vector3 } from 'three';
import type { Input } from '../input/input.ts';
import { TICK } from '../maths/units.ts';
import { checkOptions } from '../simulation/arguments.ts';
import type { Character } from '../simulation/character.ts';
import type { Simulation } from '../simulation/simulation.ts';
import type { Section } from '../world/section.ts';
import { CameraTrack } from './camera-track.ts';
import { Detail, type Ranked } from './detail.ts';
import { Figure } from './figure.ts';
import { type SectionDrawing, Sections } from './sections.ts';
import { type SocketName, Sockets } from './sockets.ts';

/** After a longer stall, in seconds, time is dropped: catching up would only stall the next frame. */
const LONGEST_FRAME = 0.25;
/** Seconds. Without it, rounding would now and then put off a tick that is exactly due. */
const ROUNDING = 1e-9;
const FULL_POSES = 24;

export interface ViewOptions {
  /** Draws a section's pieces under `parent`. Return null to draw none of them, or nothing for the plain look. */
  drawSection?(section: Section, parent: Object3D): SectionDrawing | null | undefined;
  /** Gets the meshes of a character and its gun whenever it puts on a model. Change or replace their materials. */
  dressCharacter?(meshes: Mesh[], character: Character): void;
  /** In a larger crowd, only so many get their full pose: those that look largest. By default 24; `Infinity` is all. */
  fullPoses?: number;
}

/** What the view keeps of a character. */
interface Followed extends Ranked {
  character: Character;
  readonly camera: CameraTrack;
  readonly sockets: Sockets;
  figure: Figure | null;
  /** The actor's count when it was last recorded. */
  teleports: number;
  /** Whether `camera` holds the last tick. */
  isTracked: boolean;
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
  /** The same in the simulation's order, and those of them that have a figure. */
  readonly #inOrder: Followed[] = [];
  readonly #drawn: Followed[] = [];
  readonly #detail: Detail;
  #simulation: Simulation;
  /** The simulation's count when it was last recorded. */
  #ticks = -1;
  /** Seconds that have passed since the last tick. */
  #owed = 0;
  /** Whether the last tick followed the one before it. */
  #blends = false;

  constructor(simulation: Simulation, options: ViewOptions = {}) {
    checkOptions("A view's options", options, ['drawSection', 'dressCharacter', 'fullPoses']);
    const { fullPoses = FULL_POSES } = options;
    if (fullPoses !== Infinity && !(Number.isInteger(fullPoses) && fullPoses >= 0))
      throw new RangeError('"fullPoses" is a whole number from 0 up, or Infinity.');
    this.#detail = new Detail(fullPoses);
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
    const followed = this.#track(character);
    const { camera: track, figure } = followed;
    if (figure) this.#detail.need(followed, 'pose');
    this.#detail.aimed(camera, character);
    const viewpoint = track.at(character, this.fraction, input?.pendingLook(this.fraction));
    camera.position.copy(viewpoint.position);
    camera.rotation.set(viewpoint.pitch, viewpoint.yaw, viewpoint.roll, 'YXZ');
    for (const other of this.#drawn) if (other.isTracked) other.figure?.turnFrom(camera);
    figure?.face(camera, viewpoint);
  }

  /** Call after `aim`. Where in the picture a shot would land: from -1 to 1, rightwards and upwards. */
  crosshair(camera: Camera, character: Character, out: Vector2 = new Vector2()): Vector2 {
    return this.#track(character).camera.crosshair(character, camera, out);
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
    for (const [id, { character, figure }] of this.#followed) {
      if (ids.has(id)) continue;
      character.watch(this.#detail, null);
      figure?.dispose();
      this.#followed.delete(id);
    }
    this.#inOrder.length = 0;
  }

  /** Catches up with what was done to a character between ticks: it may be new, wear another model, or be elsewhere. */
  #follow(character: Character): Followed {
    const { id, actor, simulation } = character;
    // A game may go on looking from a character that it has removed, whose id a restore may have given to another.
    const isHere = simulation.has(character);
    const model = isHere ? character.model : null;
    const known = isHere ? this.#followed.get(id) : undefined;
    const followed: Followed = known ?? {
      camera: new CameraTrack(),
      sockets: new Sockets(),
      figure: null,
      teleports: -1,
      isTracked: false,
      position: new Vector3(),
      character,
      needs: 'pose',
      ticks: 1,
      rank: 0,
    };
    if (isHere && (!known || known.character !== character)) {
      known?.character.watch(this.#detail, null);
      followed.character = character;
      character.watch(this.#detail, followed.needs);
      this.#followed.set(id, followed);
    }
    if (model !== (followed.figure?.model ?? null)) {
      followed.figure?.dispose();
      followed.figure =
        model &&
        new Figure(model, character.heldObject, followed.sockets, (meshes) =>
          this.#options.dressCharacter?.(meshes, character),
        );
      if (followed.figure) this.object.add(followed.figure.object);
      followed.figure?.puppet.setInCrowd(followed.needs === 'sketch');
      followed.teleports = -1;
    }
    if (followed.teleports !== actor.teleports) {
      followed.teleports = actor.teleports;
      followed.isTracked = false;
      this.#recordOne(followed, true);
      followed.figure?.show(1, character, 1);
    }
    return followed;
  }

  /** The same for the simulation's character at an index, without a search when nothing has changed. */
  #followAt(index: number, character: Character): Followed {
    const known = this.#inOrder[index];
    const isSame = known?.character === character && known.teleports === character.actor.teleports;
    if (isSame && character.model === (known.figure?.model ?? null)) return known;
    this.#inOrder[index] = this.#follow(character);
    return this.#inOrder[index];
  }

  /** The same, with its camera, which is not recorded for a sketch. */
  #track(character: Character): Followed {
    const followed = this.#follow(character);
    if (!followed.isTracked) followed.camera.record(character, true);
    followed.isTracked = true;
    return followed;
  }

  /** After a `cut`, nothing of the tick before is shown. */
  #record(cut: boolean): void {
    this.#ticks = this.#simulation.ticks;
    this.#blends = !cut;
    const { characters } = this.#simulation;
    for (let i = 0; i < characters.length; i++) this.#recordOne(this.#followAt(i, characters[i]), cut);
  }

  #recordOne(followed: Followed, cut: boolean): void {
    const { character, figure, needs } = followed;
    followed.position.copy(character.position);
    if (needs === 'pose') followed.camera.record(character, cut || !followed.isTracked);
    followed.isTracked = needs === 'pose';
    if (needs === 'sketch' && followed.ticks > 1 && !cut) figure?.carry(character);
    else figure?.record(character, cut);
  }

  /** The simulation may have been stepped or restored outside `advance`, even to the tick that it was at. */
  #catchUp(): void {
    const { ticks, characters } = this.#simulation;
    if (ticks !== this.#ticks) this.#record(true);
    for (let i = 0; i < characters.length; i++) {
      const character = characters[i];
      const followed = this.#inOrder[i]?.character === character ? this.#inOrder[i] : this.#followed.get(character.id);
      if (followed && !followed.position.equals(character.position)) followed.teleports = -1;
    }
  }

  #show(): void {
    const { characters } = this.#simulation;
    this.#sections.show(this.#simulation.ticks === this.#ticks ? this.fraction : 1, characters[0]?.actor.taken);
    this.#catchUp();
    const drawn = this.#drawn;
    drawn.length = 0;
    for (let i = 0; i < characters.length; i++) {
      const followed = this.#followAt(i, characters[i]);
      if (followed.figure) drawn.push(followed);
    }
    if (this.#followed.size > characters.length) this.#keepOnly(characters);
    this.#detail.share(drawn, this.#ticks, this.speed);
    const { fraction } = this;
    for (const { figure, character, ticks } of drawn) figure?.show(fraction, character, ticks);
  }
}
