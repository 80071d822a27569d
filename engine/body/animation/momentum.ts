import { Quaternion } from 'three';
import { readRotation, writeRotation } from '../../maths/packed.ts';
import type { Anatomy } from '../anatomy.ts';
import { clamp, createSpring, follow, RIGHT, setAxisAngle, sway, UP } from '../maths.ts';
import { Joint } from '../rig.ts';
import type { Travel } from '../travel.ts';

/** The knees give by this many leg lengths for each m/s² beyond what a runner takes in stride, up to a limit. */
const DIP_PER_PUSH = 0.02;
const EASY_PUSH = 5;
const HARDEST_PUSH = 26;
/** Knees that are already bent give less, and from this many leg lengths no more. */
const DEEPEST_DIP = 0.3;
const DIP_SECONDS = 0.19;
/** A stop has longer to spend its momentum in than a start or a turn, and needs this share. */
const STOP_DIP = 0.75;
/** The hips carry on down at this share of a fall's speed, and at most at this many leg lengths a second. */
const LANDING_GIVE = 0.95;
const FASTEST_GIVE = 4.2;
/** Arms swing as pendulums of this many radians a second. Braking at 1 m/s² holds them out by the second number. */
const ARM_RATE = 7;
const ARM_DAMPING = 0.3;
const SWING_PER_BRAKING = 0.03;
/** How much of that is left out in first person, where it would throw a hand across the view. */
const UNSEEN = 0.8;
/** The elbows fold by this share of a swing forwards. */
const ELBOW_SHARE = 0.15;

const turn = new Quaternion();
const rotation = new Quaternion();
const UPPER_ARMS = [Joint.leftUpperArm, Joint.rightUpperArm];

/** What the body's mass adds to the clips: knees that give under a push, and arms that carry on when it stops. */
export class Momentum {
  /** How far the hips are down, in leg lengths, and the arms forwards, in radians. */
  readonly state = { dip: createSpring(), swing: createSpring() };
  private readonly anatomy: Anatomy;
  private readonly travel: Travel;

  constructor(anatomy: Anatomy, travel: Travel) {
    this.anatomy = anatomy;
    this.travel = travel;
  }

  /** The animation has changed, after a fall at `fall` m/s. Its transition takes over what dip there was. */
  begin(fall: number): void {
    const { legs, skeleton } = this.anatomy;
    this.state.dip.value = 0;
    this.state.dip.speed = clamp((LANDING_GIVE * fall) / (legs[0].length * skeleton.size), 0, FASTEST_GIVE);
  }

  rest(): void {
    const { dip, swing } = this.state;
    dip.value = dip.speed = swing.value = swing.speed = 0;
  }

  /** On foot. Returns how far the hips are down, in metres. */
  dip(striding: boolean): number {
    const { state, travel, anatomy } = this;
    const push = Math.max(0, Math.min(travel.acceleration.length(), HARDEST_PUSH) - EASY_PUSH);
    const give = Math.max(0, 1 - state.dip.value / DEEPEST_DIP);
    follow(state.dip, push * DIP_PER_PUSH * give * (striding ? 1 : STOP_DIP), DIP_SECONDS);
    return state.dip.value * (1 - travel.crouch) * anatomy.legs[0].length * anatomy.skeleton.size;
  }

  /** Swings the arms of the mixed pose. A gait swings them itself. */
  swingArms(striding: boolean): void {
    const { acceleration, heading } = this.travel;
    const { swing } = this.state;
    const braking = striding ? 0 : acceleration.x * Math.sin(heading) + acceleration.z * Math.cos(heading);
    const shown = 1 - UNSEEN * this.travel.firstPerson.value;
    sway(swing, clamp(braking, -HARDEST_PUSH, HARDEST_PUSH) * SWING_PER_BRAKING * shown, ARM_RATE, ARM_DAMPING);
    if (swing.value === 0) return;
    const { local } = this.anatomy.skeleton;
    for (let side = 0; side < 2; side++) {
      const at = UPPER_ARMS[side] * 4;
      setAxisAngle(turn, RIGHT, swing.value);
      writeRotation(readRotation(rotation, local, at).premultiply(turn), local, at);
      setAxisAngle(turn, UP, (2 * side - 1) * ELBOW_SHARE * swing.value * clamp(2 * swing.value + 0.5, 0, 1));
      writeRotation(readRotation(rotation, local, at + 4).premultiply(turn), local, at + 4);
    }
  }
}
