import { Quaternion, Vector3 } from 'three';
import { DEGREE, TICK, wrapAngle } from '../../maths/units.ts';
import type { Anatomy } from '../anatomy.ts';
import { clamp, createFade, createSpring, FORWARD, fade, follow, nlerp, RIGHT, turnAboutY, UP } from '../maths.ts';
import { Joint } from '../rig.ts';
import { torsoShares } from '../skeleton.ts';
import type { Travel } from '../travel.ts';
import { createReach, placeHand, reachFromPose } from '../upper/arms.ts';

const LOOK_SHARES = torsoShares({ hips: 0, spine: 0.08, chest: 0.18, upperChest: 0.3, neck: 0.6, head: 1 });
/** From the facing. A target further round than the last angle is behind the body, which gives up on it. */
const MOST_YAW = 80 * DEGREE;
const MOST_PITCH = 55 * DEGREE;
const BEHIND = 135 * DEGREE;
const LOOK_SECONDS = 0.12;
const FADE_SECONDS = 0.25;
/** In m/s, beside the character's own speed. A target that jumps is followed, and one that moves is held exactly. */
const FASTEST_HAND = 5;
const ELBOWS = [new Vector3(-0.6, -1, 0.4), new Vector3(0.6, -1, 0.4)];

const reach = createReach();
const way = new Vector3();
const gaze = new Vector3();

/** What a maker has asked for, in the world. It is input, so a reset keeps it. */
export interface Aims {
  look: Vector3 | null;
  hands: ({ point: Vector3; rotation: Quaternion | null } | null)[];
}

/** Turns the head to a point, and takes each wrist to one. */
export class Targets {
  readonly aims: Aims = { look: null, hands: [null, null] };
  readonly state = {
    look: { weight: createFade(), yaw: createSpring(), pitch: createSpring() },
    /** Each point is from the skeleton's origin. */
    hands: [0, 1].map(() => ({ weight: createFade(), point: new Vector3(), rotation: new Quaternion(), turns: false })),
  };
  private readonly anatomy: Anatomy;
  private readonly travel: Travel;

  constructor(anatomy: Anatomy, travel: Travel) {
    this.anatomy = anatomy;
    this.travel = travel;
  }

  /** After the torso is posed. In first person the head is the player's. */
  turnHead(): void {
    const { look } = this.state;
    const target = this.aims.look;
    if (!target && look.weight.value === 0) return;
    const { skeleton, actor } = this.anatomy;
    const facing = actor.move.yaw;
    let yaw = Math.PI;
    if (target) {
      gaze.copy(this.anatomy.rig.eye).multiplyScalar(skeleton.size).setZ(0).add(skeleton.positions[Joint.head]);
      way.subVectors(target, gaze).normalize();
      yaw = wrapAngle(Math.atan2(-way.x, -way.z) - facing);
    }
    const sees = Math.abs(yaw) < BEHIND;
    fade(look.weight, sees, FADE_SECONDS);
    if (sees) follow(look.yaw, clamp(yaw, -MOST_YAW, MOST_YAW), LOOK_SECONDS);
    if (sees) follow(look.pitch, clamp(Math.asin(clamp(way.y, -1, 1)), -MOST_PITCH, MOST_PITCH), LOOK_SECONDS);
    // A head that a roll or a fall has tipped over has no bearing to turn from.
    const upright = clamp(2 * way.copy(UP).applyQuaternion(skeleton.rotations[Joint.head]).y - 0.5, 0, 1);
    const weight = look.weight.value * (1 - this.travel.firstPerson.value) * upright;
    gaze.copy(FORWARD).applyQuaternion(skeleton.rotations[Joint.head]);
    const bearing = facing + look.yaw.value;
    skeleton.bendTorso(UP, wrapAngle(bearing - Math.atan2(-gaze.x, -gaze.z)) * weight, LOOK_SHARES);
    const tilt = look.pitch.value - Math.asin(clamp(gaze.y, -1, 1));
    skeleton.bendTorso(turnAboutY(way.copy(RIGHT), bearing), tilt * weight, LOOK_SHARES);
  }

  /** After the arms are posed. A hand that holds a ledge or a rung keeps it. Returns whether either was moved. */
  placeHands(): boolean {
    const { anatomy, aims, state } = this;
    const { origin } = anatomy.skeleton;
    let moved = false;
    for (let side = 0; side < 2; side++) {
      const hand = state.hands[side];
      const aim = aims.hands[side];
      if (!aim && hand.weight.value === 0) continue;
      if (aim) {
        const most = hand.weight.value === 0 ? Infinity : FASTEST_HAND * TICK + this.travel.moved.length();
        hand.point.add(way.subVectors(aim.point, origin).sub(hand.point).clampLength(0, most));
        hand.turns = aim.rotation !== null;
        if (aim.rotation) hand.rotation.copy(aim.rotation);
      }
      fade(hand.weight, aim !== null && !anatomy.actor.is('handsBusy'), FADE_SECONDS);
      reachFromPose(anatomy, side, reach);
      reach.wrist.addVectors(origin, hand.point);
      turnAboutY(reach.elbow.copy(ELBOWS[side]), anatomy.actor.move.yaw);
      reach.weight = hand.weight.value;
      placeHand(anatomy, side, reach);
      // Unless it is told how to turn, the hand goes straight on from the forearm.
      reach.rotation.copy(hand.turns ? hand.rotation : anatomy.skeleton.rotations[anatomy.arms[side].end - 1]);
      nlerp(anatomy.skeleton.rotations[anatomy.arms[side].end], reach.rotation, reach.weight);
      moved = true;
    }
    return moved;
  }
}
