import { Quaternion, Vector3 } from 'three';
import { seesAim } from '../../gameplay/gun.ts';
import { DEGREE, wrapAngle } from '../../maths/units.ts';
import type { Anatomy } from '../anatomy.ts';
import { clamp, createSpring, follow, mix, normalise, RIGHT, sway, turnAboutY, UP } from '../maths.ts';
import { Joint } from '../rig.ts';
import { torsoShares } from '../skeleton.ts';
import { movesWholeBody, type Travel } from '../travel.ts';
import { createWallAvoidance, pushFromWall } from '../wall-avoidance.ts';

const LEAN_SHARES = torsoShares({ hips: 0.6, spine: 0.8, chest: 0.95, upperChest: 1, neck: 0.7, head: 0.35 });
const FOLD_SHARES = torsoShares({ hips: 1, spine: 1, chest: 1, upperChest: 1, neck: 1, head: 1.2 });
const YAW_SHARES = torsoShares({ hips: 0, spine: 0.25, chest: 0.5, upperChest: 0.72, neck: 0.86, head: 1 });
const PITCH_SHARES = torsoShares({ hips: 0, spine: 0.05, chest: 0.12, upperChest: 0.22, neck: 0.45, head: 0.7 });
const CHEST_SHARES = torsoShares({ hips: 0, spine: 0.35, chest: 0.7, upperChest: 1, neck: 0.5, head: 0 });
const GLANCE_SHARES = torsoShares({ hips: 0, spine: 0, chest: 0, upperChest: 0, neck: 0.4, head: 1 });
/** The head turns through this share of the view's pitch, and the eyes do the rest. */
export const HEAD_PITCH = PITCH_SHARES[Joint.head];

/** Radians of lean for each m/s², and for a slope of 1 in 1: uphill, and downhill, where leaning back would look seated. */
const LEAN_PER_PUSH = 0.014;
const LEAN_UPHILL = 0.22;
const LEAN_DOWNHILL = 0.08;
const MOST_LEAN = 22 * DEGREE;
/** The lean is a spring of this many radians a second. It overshoots, so a stop ends with a nod forwards. */
const LEAN_RATE = 14;
const LEAN_DAMPING = 0.45;
/** Floored by a landing, the body is this many leg lengths lower than a crouch, and this much further forward. */
const FLOORED_SINK = 0.1;
const FLOORED_FOLD = 19 * DEGREE;
/** The hips lead the feet by this share of what leaning about the ankles would give. */
const HIPS_LEAD = 0.1;
/** The body turns no further than this to look at its aim. */
const MOST_LOOK = 70 * DEGREE;
const LOOK_SECONDS = 0.1;
/** With the gun out the chest faces this far right of it, so that the left hand reaches the foregrip. */
const BLADED = 30 * DEGREE;
/** The share of a gait's swing of the chest that holding the gun takes out. */
const BRACED = 0.85;
/** How much more of the pitch the chest takes with the gun out. */
const ARMED_PITCH = 0.2;
const MOST_DIVE = 65 * DEGREE;
const DIVE_SECONDS = 0.3;
/** Room between the eyes and a wall, in metres. */
const FACE_ROOM = 0.05;

const push = new Vector3();
const axis = new Vector3();
const relative = new Quaternion();

/** Leans the torso, and spreads looking over spine, neck and head. */
export class Torso {
  readonly state = {
    /** Radians, towards the world's X and Z. */
    leanX: createSpring(),
    leanZ: createSpring(),
    /** Where the third-person body looks, from its facing. */
    lookYaw: createSpring(),
    lookPitch: createSpring(),
    /** From 0 to 1: how far the spine is free to turn with the view. */
    free: createSpring(),
    dive: createSpring(),
    face: createWallAvoidance(FACE_ROOM),
  };
  /** Where the body looks, in the world, and whether that is towards its aim. The eye can look further round. */
  readonly look = { eyeYaw: 0, yaw: 0, pitch: 0, seesAim: false };
  /** How the animation alone turns the head, in radians. */
  readonly wobble = { yaw: 0, pitch: 0, roll: 0 };
  private readonly anatomy: Anatomy;
  private readonly travel: Travel;

  constructor(anatomy: Anatomy, travel: Travel) {
    this.anatomy = anatomy;
    this.travel = travel;
  }

  /** `armed` is how far the gun is up, and `floored` how far a landing has the body down, from 0 to 1. */
  update(armed: number, stroke: number, floored: number): void {
    const { state, travel } = this;
    const free = movesWholeBody(travel.animation) ? 0 : 1;
    if (travel.fresh) state.free.value = free;
    follow(state.free, free, LOOK_SECONDS);
    this.lean();
    this.fold(floored);
    this.dive(stroke);
    this.measureWobble();
    this.chooseLook(armed, 1);
    this.turn(armed);
    this.avoidWall();
  }

  /** For a sketch, so many ticks after the last: only the look. */
  sketch(armed: number, ticks: number): void {
    this.state.free.value = movesWholeBody(this.travel.animation) ? 0 : 1;
    this.chooseLook(armed, ticks);
    this.turn(armed);
  }

  private lean(): void {
    const { state, travel } = this;
    const { skeleton, legs } = this.anatomy;
    const descends = travel.incline.dot(travel.smoothVelocity) < 0;
    push.copy(travel.acceleration).multiplyScalar(LEAN_PER_PUSH);
    push.addScaledVector(travel.incline, descends ? -LEAN_DOWNHILL : LEAN_UPHILL);
    const strength = Math.max(push.length(), MOST_LEAN);
    push.multiplyScalar(travel.animation === 'ground' ? MOST_LEAN / strength : 0);
    sway(state.leanX, push.x, LEAN_RATE, LEAN_DAMPING);
    sway(state.leanZ, push.z, LEAN_RATE, LEAN_DAMPING);
    const angle = push.set(state.leanX.value, 0, state.leanZ.value).length();
    normalise(axis.crossVectors(UP, push), RIGHT);
    skeleton.shiftTorso(push.multiplyScalar(HIPS_LEAD * legs[0].length * skeleton.size).add(travel.overFeet));
    skeleton.bendTorso(axis, angle, LEAN_SHARES);
  }

  private fold(floored: number): void {
    if (floored === 0) return;
    const { skeleton, legs } = this.anatomy;
    skeleton.shiftTorso(push.set(0, -FLOORED_SINK * legs[0].length * skeleton.size * floored, 0));
    skeleton.bendTorso(turnAboutY(axis.copy(RIGHT), this.travel.heading), -FLOORED_FOLD * floored, FOLD_SHARES);
  }

  /** A swimmer pitches about the neck, so that the head stays where the capsule has room for it. */
  private dive(stroke: number): void {
    const { state, travel } = this;
    const { skeleton, actor } = this.anatomy;
    const slope = clamp(Math.atan2(actor.motor.state.velocity.y, travel.speed), -MOST_DIVE, MOST_DIVE / 2);
    follow(state.dive, travel.animation === 'swim' ? slope * stroke : 0, DIVE_SECONDS);
    if (state.dive.value === 0) return;
    skeleton.swingFromNeck(turnAboutY(axis.copy(RIGHT), travel.heading), state.dive.value);
  }

  /** A lean, a crouch or a roll takes the head beyond the capsule. At a wall the whole body gives way. */
  private avoidWall(): void {
    const { anatomy, state, travel } = this;
    const { skeleton, rig } = anatomy;
    const holdsOn = travel.animation === 'hang' || travel.animation === 'climb' || travel.animation === 'ladder';
    push.copy(rig.eye).applyQuaternion(skeleton.rotations[Joint.head]).multiplyScalar(skeleton.size);
    if (pushFromWall(state.face, holdsOn ? null : push.add(skeleton.positions[Joint.head]), anatomy)) {
      skeleton.shiftTorso(state.face.push);
    }
  }

  private measureWobble(): void {
    const { heading, rotations } = this.anatomy.skeleton;
    relative.copy(heading).invert().multiply(rotations[Joint.head]);
    // Twice a rotation's vector part is its three angles, for turns as small as these.
    const twice = 2 * relative.w;
    this.wobble.pitch = relative.x * twice;
    this.wobble.yaw = relative.y * twice;
    this.wobble.roll = relative.z * twice;
  }

  private chooseLook(armed: number, ticks: number): void {
    const { state, travel, look } = this;
    const { intent, move } = this.anatomy.actor;
    const aim = intent.aimDirection;
    const viewYaw = wrapAngle(intent.viewYaw - move.yaw);
    const aims = (intent.targeting || armed > 0) && seesAim(this.anatomy.actor);
    const yaw = intent.firstPerson ? viewYaw : aims ? wrapAngle(Math.atan2(-aim.x, -aim.z) - move.yaw) : 0;
    const pitch = intent.firstPerson ? intent.viewPitch : aims ? Math.asin(clamp(aim.y, -1, 1)) : 0;
    follow(state.lookYaw, clamp(yaw, -MOST_LOOK, MOST_LOOK), LOOK_SECONDS / ticks);
    follow(state.lookPitch, pitch, LOOK_SECONDS / ticks);
    // In first person there is no smoothing, since looking has no lag.
    const inside = intent.firstPerson ? travel.firstPerson.value : 0;
    look.yaw = move.yaw + mix(state.lookYaw.value, clamp(viewYaw, -MOST_LOOK, MOST_LOOK), inside);
    look.eyeYaw = look.yaw + (viewYaw - clamp(viewYaw, -MOST_LOOK, MOST_LOOK)) * inside;
    look.pitch = mix(state.lookPitch.value, intent.viewPitch, inside);
    look.seesAim = intent.firstPerson || aims;
  }

  private turn(armed: number): void {
    const { travel, state, look } = this;
    const { skeleton, actor } = this.anatomy;
    const free = state.free.value;
    skeleton.bendTorso(UP, (look.yaw - travel.heading) * free, YAW_SHARES);
    if (armed > 0) this.brace(armed);
    turnAboutY(axis.copy(RIGHT), look.yaw);
    skeleton.bendTorso(axis, look.pitch * free, PITCH_SHARES);
    skeleton.bendTorso(axis, look.pitch * ARMED_PITCH * armed, CHEST_SHARES);
    const holdsOn = travel.animation === 'hang' || travel.animation === 'ladder' || travel.animation === 'swim';
    if (holdsOn) skeleton.bendTorso(UP, (look.yaw - actor.move.yaw) * (1 - free), GLANCE_SHARES);
  }

  private brace(armed: number): void {
    const { skeleton } = this.anatomy;
    axis.copy(RIGHT).applyQuaternion(skeleton.rotations[Joint.upperChest]);
    const off = wrapAngle(this.look.yaw - BLADED - Math.atan2(-axis.z, axis.x));
    skeleton.bendTorso(UP, off * BRACED * armed * this.state.free.value, CHEST_SHARES);
  }
}
