import { Quaternion, Vector3 } from 'three';
import { pushesAtWall } from '../../character/moves/steering.ts';
import { DEGREE, smoothing, TICK } from '../../maths/units.ts';
import { createHit } from '../../world/collision/hit.ts';
import type { Anatomy } from '../anatomy.ts';
import { approach, clamp, createFade, fade, mix, normalise, setAxisAngle, UP } from '../maths.ts';
import { torsoShares } from '../skeleton.ts';
import type { Travel } from '../travel.ts';
import { WALL_NORMAL } from '../wall-avoidance.ts';
import { createReach, handRotation, placeHand } from './arms.ts';

const LEAN_SHARES = torsoShares({ hips: 0.75, spine: 0.9, chest: 1, upperChest: 1.05, neck: 0.7, head: 0.3 });
const FADE_SECONDS = 0.25;
/** A crate runs ahead and is caught up with. The hands stay out for so many seconds without touching it. */
const PATIENCE = 0.25;
const FACE_SMOOTHING = smoothing(0.05);
/** In shoulder heights: what is lower than the first is shoved with the shins, and the hands go no higher than the second. */
const LOWEST = 0.3;
const HIGHEST = 0.85;
/** For the highest hands and for the lowest: the lean, and in leg lengths how far the body stands back and sinks. */
const LEAN = [24 * DEGREE, 68 * DEGREE];
const STAND_BACK = [0.42, 0.48];
const SINK = [0.05, 0.3];
/** The feet are this many leg lengths further back than the hips. */
const FEET_BEHIND = 0.2;
/** In first person the head stays at the eye, and the rest of the body gives way by this share. */
const FIRST_PERSON = 0.5;
/** The wrist from the face, and under the top, in metres. */
const PALM = 0.035;
const UNDER_TOP = 0.14;

const ON_FACE = [0, 1].map((side) =>
  handRotation(side, new Vector3(0.5 * side - 0.25, 1, -0.2), new Vector3(0, 0, -1)),
);

const hit = createHit();
const reach = createReach();
const from = new Vector3();
const motion = new Vector3();
const along = new Vector3();
const facing = new Quaternion();

/** Leans the body into a prop that it pushes, with both hands on it. */
export class Pushing {
  readonly state = {
    weight: createFade(),
    /** Seconds since the prop was last touched. */
    since: PATIENCE,
    /** Level and out of the pushed face. */
    normal: new Vector3(0, 0, 1),
    /** The hands' height over the feet point, in shoulder heights. */
    height: HIGHEST,
    /** For each hand, metres from the capsule's axis to the face. */
    depths: [0, 0],
  };
  private readonly anatomy: Anatomy;
  private readonly travel: Travel;

  constructor(anatomy: Anatomy, travel: Travel) {
    this.anatomy = anatomy;
    this.travel = travel;
  }

  /** Before the feet are placed, since they stand back. */
  update(): void {
    const { state, travel } = this;
    const { actor } = this.anatomy;
    const { solid } = actor.motor.state.wall;
    const walks = travel.animation === 'ground';
    const touches = walks && solid !== null && actor.canPush(solid) && pushesAtWall(actor) && this.findTop();
    if (!touches && state.weight.value === 0) return;
    state.since = touches ? 0 : Math.min(PATIENCE, state.since + TICK);
    const insists = walks && actor.intent.direction.dot(state.normal) < 0;
    fade(state.weight, insists && state.since < PATIENCE, FADE_SECONDS);
    travel.setBack.copy(state.normal).multiplyScalar((this.between(STAND_BACK) + FEET_BEHIND) * this.leg * this.share);
  }

  /** After the torso is posed, and before the legs are. */
  lean(): void {
    const { state, share } = this;
    if (share === 0) return;
    const { skeleton } = this.anatomy;
    motion.copy(state.normal).multiplyScalar(this.between(STAND_BACK)).y =
      -this.between(SINK) * (1 - this.travel.crouch);
    skeleton.shiftTorso(motion.multiplyScalar(this.leg * share));
    skeleton.bendTorso(
      along.crossVectors(state.normal, UP),
      this.between(LEAN) * share * (1 - this.travel.crouch),
      LEAN_SHARES,
    );
  }

  /** A gun, as far as it is `raised`, keeps the hands. */
  placeHands(raised: number): void {
    const { state, anatomy } = this;
    if (state.weight.value === 0) return;
    const { skeleton, rig, arms, scale, actor } = anatomy;
    along.crossVectors(UP, state.normal);
    setAxisAngle(facing, UP, Math.atan2(state.normal.x, state.normal.z));
    for (let side = 0; side < 2; side++) {
      const shoulder = rig.rest[arms[side].root];
      from.copy(skeleton.origin).addScaledVector(along, shoulder.x * skeleton.size);
      from.y += Math.min(state.height, mix(HIGHEST, HIGHEST / 2, this.travel.crouch)) * shoulder.y * skeleton.size;
      motion.copy(state.normal).multiplyScalar(-actor.tuning.radius - arms[side].length * skeleton.size);
      if (state.since < PATIENCE && actor.world.raycast(from, motion, hit)) {
        state.depths[side] += (from.distanceTo(hit.point) - state.depths[side]) / 2;
      }
      reach.wrist.copy(from).addScaledVector(state.normal, PALM * scale - state.depths[side]);
      reach.rotation.multiplyQuaternions(facing, ON_FACE[side]);
      reach.elbow.copy(state.normal).addScaledVector(along, 1.4 * side - 0.7).y = -0.8;
      reach.weight = state.weight.value * (1 - raised);
      placeHand(anatomy, side, reach);
    }
  }

  /** Measures the prop that the motor has met. Returns whether it is high enough for hands. */
  private findTop(): boolean {
    const { state } = this;
    const { actor, skeleton, rig, arms, scale } = this.anatomy;
    const { wall, position } = actor.motor.state;
    if (Math.abs(wall.normal.y) > WALL_NORMAL) return false;
    const shoulder = rig.rest[arms[0].root].y * skeleton.size;
    normalise(along.copy(wall.normal).setY(0), state.normal);
    from.copy(wall.point).addScaledVector(along, -UNDER_TOP * scale).y = position.y + actor.tuning.height;
    // From within a prop that is taller than the body, the ray meets nothing.
    const seesTop = actor.world.raycast(from, motion.set(0, wall.point.y - from.y - PALM, 0), hit);
    const top =
      seesTop && hit.solid === wall.solid ? (hit.point.y - position.y - UNDER_TOP * scale) / shoulder : HIGHEST;
    if (top < LOWEST) return false;
    const share = state.weight.value === 0 ? 1 : FACE_SMOOTHING;
    if (share === 1) state.depths.fill(actor.tuning.radius);
    approach(state.normal, along, share);
    normalise(state.normal, along);
    state.height += (Math.min(top, HIGHEST) - state.height) * share;
    return true;
  }

  private between([high, low]: number[]): number {
    return mix(high, low, clamp((HIGHEST - this.state.height) / (HIGHEST - LOWEST), 0, 1));
  }

  private get share(): number {
    return this.state.weight.value * mix(1, FIRST_PERSON, this.travel.firstPerson.value);
  }

  private get leg(): number {
    return this.anatomy.legs[0].length * this.anatomy.skeleton.size;
  }
}
