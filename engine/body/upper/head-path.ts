import { Vector3 } from 'three';
import { smoothing } from '../../maths/units.ts';
import type { Anatomy } from '../anatomy.ts';
import { approach } from '../maths.ts';
import { Joint } from '../rig.ts';
import { movesWholeBody, type Travel, tumbles } from '../travel.ts';

/** The path is smoothed twice, so that it has no corners. */
const SMOOTHING = smoothing(0.025);
const TUMBLE_SMOOTHING = smoothing(0.05);
/** A rolling body is moved down to its eye by at most this, in metres, or it would show through the floor. */
const MOST_SINK = 0.12;
const RETURN_SMOOTHING = smoothing(0.05);

const NONE = new Vector3();

const head = new Vector3();

/** Takes the eye along the head's smoothed path in a whole-body move, and brings it back afterwards. */
export class HeadPath {
  readonly state = {
    /** From the skeleton's origin: the eye in the last tick and its movement, and the head joint after one smoothing and after two. */
    last: new Vector3(),
    moved: new Vector3(),
    rough: new Vector3(),
    smooth: new Vector3(),
    /** How far the first-person body is moved to keep its head around the eye. */
    shift: new Vector3(),
    /** After the move: how far the eye still is from its upright place, smoothed the same way. */
    roughGap: new Vector3(),
    gap: new Vector3(),
  };
  private readonly anatomy: Anatomy;
  private readonly travel: Travel;

  constructor(anatomy: Anatomy, travel: Travel) {
    this.anatomy = anatomy;
    this.travel = travel;
  }

  /** Moves `eye` from its upright place. The offsets are the eye's from the head joint: as posed, and held level. */
  update(eye: Vector3, posed: Vector3, level: Vector3): void {
    const { state, travel, anatomy } = this;
    const { skeleton } = anatomy;
    approach(state.shift, NONE, RETURN_SMOOTHING);
    if (movesWholeBody(travel.animation)) {
      this.trace(posed, level);
      eye.addVectors(skeleton.origin, state.smooth).add(level);
    } else this.comeBack(eye);
    skeleton.shiftTorso(state.shift);
  }

  /** With the eye's final place in this tick. */
  remember(eye: Vector3): void {
    const { last, moved } = this.state;
    moved.subVectors(eye, this.anatomy.skeleton.origin).sub(last);
    last.add(moved);
  }

  private trace(posed: Vector3, level: Vector3): void {
    const { state, travel, anatomy } = this;
    const { positions, origin } = anatomy.skeleton;
    const isTumble = tumbles(travel.animation);
    head.subVectors(positions[Joint.head], origin);
    // Upside down, an eye that stayed above the head joint would be in the neck.
    if (isTumble) head.add(posed).sub(level);
    if (travel.fresh) state.smooth.copy(state.rough.copy(head));
    else if (!movesWholeBody(travel.lastAnimation)) state.smooth.copy(state.rough.subVectors(state.last, level));
    // On a ledge the feet point jumps while the head moves smoothly, so the path is kept still in the world.
    if (travel.animation === 'climb' || (travel.animation === 'hang' && travel.lastAnimation !== 'hang')) {
      state.rough.sub(travel.moved);
      state.smooth.sub(travel.moved);
    }
    const share = isTumble ? TUMBLE_SMOOTHING : SMOOTHING;
    state.rough.lerp(head, share);
    // Coming up, the eye must not be left in the chest.
    if (isTumble) state.rough.y = Math.max(state.rough.y, head.y);
    state.smooth.lerp(state.rough, share);
    if (!isTumble) return;
    // A tumbling head outruns any path that is easy on the eye, so the body goes with the eye instead.
    state.shift.subVectors(state.smooth, head).multiplyScalar(travel.firstPerson.value);
    if (travel.animation === 'roll') state.shift.y = Math.max(state.shift.y, -MOST_SINK * anatomy.scale);
  }

  private comeBack(eye: Vector3): void {
    const { state, travel } = this;
    if (movesWholeBody(travel.lastAnimation)) {
      state.gap.addVectors(this.anatomy.skeleton.origin, state.last).sub(eye);
      state.roughGap.copy(state.gap);
      state.roughGap.addScaledVector(state.moved, 1 / RETURN_SMOOTHING);
    }
    approach(state.roughGap, NONE, RETURN_SMOOTHING);
    approach(state.gap, state.roughGap, RETURN_SMOOTHING);
    eye.add(state.gap);
  }
}
