import { type Camera, Frustum, Matrix4, Sphere, Vector3 } from 'three';
import { USUAL_HEIGHT } from '../body/anatomy.ts';
import type { Character } from '../simulation/character.ts';
import type { Figure } from './figure.ts';

// Ranges are in metres, for a body of the usual height seen through a lens of 70°.

const USUAL_ZOOM = 1 / Math.tan((35 * Math.PI) / 180);
/** A sketch is drawn for one more tick for each so many metres of range. A running ankle then skips about 4 pixels of 1080. */
const RANGE_A_TICK = 10;
const MOST_TICKS_SEEN = 8;
const TICKS_UNSEEN = 20;
/** A body this many of its heights outside the picture may throw its shadow in, and one this many radians may be turned to. */
const SHADOW_REACH = 2.5;
const TURN_REACH = 0.1;
/** In the choice of full poses, an unseen body counts as this many times as far, and one that has a full pose as less. */
const UNSEEN_HANDICAP = 2;
const HOLDER_ADVANTAGE = 0.85;
/** The choice is made once in so many ticks. */
const CHOICE_TICKS = 6;

/** A character as `Detail` ranks it. */
export interface Ranked {
  readonly character: Character;
  readonly figure: Figure | null;
  /** Where it was when it was last recorded. */
  readonly position: Vector3;
  needs: 'pose' | 'sketch';
  /** How many ticks a sketch of it may be drawn for. */
  ticks: number;
  rank: number;
}

interface Lens {
  readonly frustum: Frustum;
  readonly position: Vector3;
  /** Range for each metre of distance, and for a camera without perspective the range of everything. */
  perMetre: number;
  range: number;
}

const matrix = new Matrix4();
const sphere = new Sphere();

/** Shares out posing in a crowd: full poses for those that look largest, and the rarer a sketch the smaller it looks. */
export class Detail {
  readonly #fullPoses: number;
  /** The cameras of the last frame, and whom each followed. */
  readonly #aimed = new Map<Camera, Character>();
  readonly #lenses: Lens[] = [];
  #isStale = false;
  #chosenAt = -Infinity;
  #isIdle = true;

  constructor(fullPoses: number) {
    this.#fullPoses = fullPoses;
  }

  aimed(camera: Camera, character: Character): void {
    if (this.#isStale) this.#aimed.clear();
    this.#isStale = false;
    this.#aimed.set(camera, character);
  }

  /** Once a frame, for the characters that are drawn. `speed` is the view's. */
  share(all: readonly Ranked[], tick: number, speed: number): void {
    this.#isStale = true;
    const isIdle = all.length <= this.#fullPoses || this.#aimed.size === 0;
    if (isIdle && !this.#isIdle) for (const one of all) this.need(one, 'pose');
    this.#isIdle = isIdle;
    if (isIdle) return;
    this.#readLenses();
    for (const one of all) this.#measure(one, speed);
    if (Math.abs(tick - this.#chosenAt) < CHOICE_TICKS) return;
    this.#chosenAt = tick;
    const followed = [...this.#aimed.values()];
    const limit = Float64Array.from(all, ({ rank }) => rank).sort()[this.#fullPoses];
    for (const one of all) this.need(one, one.rank < limit || followed.includes(one.character) ? 'pose' : 'sketch');
  }

  need(one: Ranked, needs: Ranked['needs']): void {
    if (one.needs === needs) return;
    one.needs = needs;
    one.character.watch(this, needs);
    one.figure?.puppet.setInCrowd(needs === 'sketch');
  }

  /** The cameras are read anew, since a game may move one after it has aimed it. */
  #readLenses(): void {
    const lenses = this.#lenses;
    lenses.length = this.#aimed.size;
    for (const [i, camera] of [...this.#aimed.keys()].entries()) {
      lenses[i] ??= { frustum: new Frustum(), position: new Vector3(), perMetre: 0, range: 0 };
      camera.updateWorldMatrix(true, false);
      lenses[i].frustum.setFromProjectionMatrix(
        matrix.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
      );
      lenses[i].position.setFromMatrixPosition(camera.matrixWorld);
      const { elements } = camera.projectionMatrix;
      const scale = USUAL_ZOOM / Math.abs(elements[5]);
      // Without perspective, distance only breaks ties.
      lenses[i].perMetre = elements[15] === 0 ? scale : 1e-3;
      lenses[i].range = elements[15] * scale;
    }
  }

  #measure(one: Ranked, speed: number): void {
    const { position } = one;
    const height = one.figure?.height ?? USUAL_HEIGHT;
    let ticks = TICKS_UNSEEN;
    let rank = Infinity;
    sphere.center.copy(position);
    for (const lens of this.#lenses) {
      const distance = position.distanceTo(lens.position);
      const range = ((lens.range + distance * lens.perMetre) * USUAL_HEIGHT) / height;
      sphere.radius = SHADOW_REACH * height + TURN_REACH * distance;
      const isSeen = lens.frustum.intersectsSphere(sphere);
      if (isSeen) ticks = Math.min(ticks, range / RANGE_A_TICK, MOST_TICKS_SEEN);
      rank = Math.min(rank, isSeen ? range : UNSEEN_HANDICAP * Math.max(range, distance));
    }
    one.ticks = Math.max(1, Math.floor(ticks * Math.min(1, speed)));
    one.rank = one.needs === 'pose' ? rank * HOLDER_ADVANTAGE : rank;
  }
}
