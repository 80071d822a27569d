import { Quaternion, Vector3 } from 'three';
import { DEGREE, smoothing, TICK, wrapAngle } from '../../maths/units.ts';
import type { Anatomy, Pair } from '../anatomy.ts';
import type { Gait } from '../animation/gait.ts';
import { approach, clamp, FORWARD, levelDistance, mix, RIGHT, turnAboutY, UP } from '../maths.ts';
import type { Pose } from '../pose.ts';
import type { Travel } from '../travel.ts';
import { createFoot, type Foot } from './foot.ts';
import { carryFoothold, findFoothold } from './foothold.ts';
import { EARLY, Footwork } from './footwork.ts';
import { easePitch } from './free-swing.ts';
import { createSole, placeSole } from './sole.ts';
import { FASTEST_CORRECTION, rollTowards, Swing } from './swing.ts';

/** Standing, a foot steps when it is this far from its place, in metres, or this far turned. */
const MISPLACED = 0.08;
const MISTURNED = 22 * DEGREE;
/** A foot that is left this many leg lengths from its place steps at once, whatever the gait says. */
const STRANDED = 0.42;
/** A leg with only this share of its length to spare pushes off early, or it would drag the hips down. */
const SPARE = 0.004;
/** It may from this share of its stance; from the middle if it is this many leg lengths out of place, or on this slope. */
const LATE_STANCE = 0.95;
const OFF_STRIDE = 0.25;
const OFF_LEVEL = 0.3;
/** Planted feet that are less than this apart across the hips, in metres, are about to cross. */
const LEAST_WIDTH = 0.06;
/** A planted foot pivots rather than twist the leg further than this. */
const MOST_LEG_TWIST = 60 * DEGREE;
/** While travel is unsettled, a foot stays down until it is this many leg lengths from the body. */
const OVERSTRETCHED = 0.62;
/** For so many seconds after a stop, the feet stay where they braked. */
const STANCE_HELD = 0.45;
const LEAVING_SMOOTHING = smoothing(0.08);
/** After a fall the feet come down as over the end of a swing. */
const TOUCHDOWN = 0.75;
const TOUCHDOWN_PHASE = 0.9;
/** Running on, the rear foot is this far through its swing, where it keeps pace with the body. */
const FOLLOWING = 0.2;

/** For each foot: how far through its own cycle, and how badly placed, where 1 is bad enough for a step. */
const phases = new Float64Array(2);
const errors = new Float64Array(2);
const wanted = new Vector3();
const gap = new Vector3();
const direction = new Vector3();
const rotation = new Quaternion();
const sole = createSole();

/** Decides when each foot lifts and lands, and holds it still on its solid in between. */
export class Feet {
  readonly state: Pair<Foot> = [createFoot(), createFoot()];
  private readonly anatomy: Anatomy;
  private readonly travel: Travel;
  private readonly gait: Gait;
  private readonly swing: Swing;
  private readonly footwork: Footwork;

  constructor(anatomy: Anatomy, travel: Travel, gait: Gait) {
    this.anatomy = anatomy;
    this.travel = travel;
    this.gait = gait;
    this.swing = new Swing(anatomy, travel, gait);
    this.footwork = new Footwork(anatomy, travel, gait, this.swing, this.state);
  }

  /** `lastPose` is where the feet come from when the character has just landed. A body `joins` the gait of its sketch. */
  update(lastPose: Pose, joins: boolean): void {
    const { travel, gait, state } = this;
    if (travel.animation !== 'ground') {
      approach(travel.overFeet, gap.set(0, 0, 0), LEAVING_SMOOTHING);
      return;
    }
    carryFoothold(state[0].hold);
    carryFoothold(state[1].hold);
    if (joins && gait.striding) this.joinStride();
    else if (travel.fresh) this.standStill();
    else if (travel.lastAnimation !== 'ground') this.touchDown(lastPose);
    else if (gait.started) this.footwork.setOff();
    else if (gait.stopped) this.footwork.stop();
    this.readPhases();
    for (let side = 0; side < 2; side++) {
      errors[side] = 0;
      if (state[side].planted) this.stay(state[side], side);
      else this.move(state[side], side);
    }
    if (gait.state.stoodSeconds > STANCE_HELD && state[0].planted && state[1].planted) this.shuffle();
    this.footwork.balance();
  }

  /** Standing, the worse placed foot steps. In a turn the feet open and then close, or they would tread on each other. */
  private shuffle(): void {
    const { state, travel } = this;
    const worse = errors[0] >= errors[1] ? 0 : 1;
    if (errors[worse] <= 1) return;
    const toesIn = wrapAngle(travel.heading - state[1 - worse].yaw) * (2 * worse - 1);
    this.lift(toesIn > MISTURNED ? 1 - worse : worse);
  }

  private readPhases(): void {
    for (let side = 0; side < 2; side++) {
      const phase = this.gait.state.phase - this.gait.lands[side];
      phases[side] = phase - Math.floor(phase);
    }
  }

  private stay(foot: Foot, side: number): void {
    const { gait, travel, anatomy } = this;
    const { hold, position } = foot;
    const height = position.y + anatomy.actor.motor.state.carried.y;
    const most = FASTEST_CORRECTION * anatomy.scale;
    position.copy(hold.point).y = height + clamp(hold.point.y - height, -most, most);
    foot.normal.copy(hold.normal);
    foot.sunk = this.swing.heightAt(position) - position.y;

    const phase = phases[side] > 1 - EARLY ? 0 : phases[side];
    const place = this.swing.locate(side, Math.min(1, phase / gait.duties[side]), wanted);
    const wantedYaw = travel.heading + place.yaw;
    const turned = wrapAngle(foot.yaw + anatomy.actor.motor.state.turned - wantedYaw);
    foot.yaw = wantedYaw + clamp(turned, -MOST_LEG_TWIST, MOST_LEG_TWIST);
    if (foot.free) easePitch(foot, travel.flight.rate === 0 ? place.pitch : Math.min(0, place.pitch));
    else rollTowards(foot, place.pitch);

    const leg = anatomy.legs[side].length * anatomy.skeleton.size;
    const away = levelDistance(wanted, hold.asked);
    errors[side] = Math.max(away / (MISPLACED * anatomy.scale), Math.abs(turned) / MISTURNED);
    const { origin } = anatomy.skeleton;
    const improvises = travel.unsettled || (!gait.striding && gait.state.stoodSeconds <= STANCE_HELD);
    const isLeft = improvises ? this.isLeftBehind(foot, OVERSTRETCHED * leg) : away > STRANDED * leg;
    const stranded = isLeft || Math.abs(hold.point.y - origin.y) > 2 * leg;
    const stanceIsOver = gait.striding && phase + (gait.cadence * TICK) / 2 >= gait.duties[side];
    // A leg is nearly straight all through a level walk, so there the strain counts only as its stance ends.
    const offStride = Math.min(1, away / (OFF_STRIDE * leg) + travel.incline.length() / OFF_LEVEL);
    const mayLift = phase > gait.duties[side] * mix(LATE_STANCE, 0.5, offStride * offStride);
    const pushesOff = gait.striding && mayLift && foot.strain > -SPARE * leg;
    const crossed = !improvises && this.state[1 - side].planted && this.isCrossed(side);
    if (stranded || stanceIsOver || pushesOff || crossed) this.lift(side);
  }

  private isLeftBehind(foot: Foot, distance: number): boolean {
    gap.subVectors(foot.position, this.anatomy.skeleton.origin).sub(this.travel.setBack).y = 0;
    return gap.length() > distance && gap.dot(this.travel.velocity) <= 0;
  }

  /** Whether the hips have turned so far that this foot is on the wrong side of the other. The rear one steps. */
  private isCrossed(side: number): boolean {
    turnAboutY(gap.subVectors(this.state[side].position, this.state[1 - side].position), -this.travel.heading);
    return gap.x * (2 * side - 1) < LEAST_WIDTH * this.anatomy.scale && gap.z > 0;
  }

  private lift(side: number): void {
    this.footwork.lift(side, 1 - phases[side]);
  }

  private move(foot: Foot, side: number): void {
    this.swing.advance(foot, side, this.state[1 - side]);
    if (foot.progress < 1) return;
    // The foot stays where it came down, which may be a little off the foothold that was probed.
    const { hold } = foot;
    gap.subVectors(foot.position, hold.point).y = 0;
    gap.y = -gap.dot(hold.normal) / hold.normal.y;
    hold.point.add(gap);
    hold.asked.add(gap);
    foot.planted = true;
    foot.lift = foot.liftSpeed = 0;
    foot.velocity.set(0, 0, 0);
    if (!foot.quiet) this.anatomy.actor.events.add('footstep', hold.point, hold.solid).speed = this.travel.speed;
  }

  private standStill(): void {
    for (let side = 0; side < 2; side++) {
      const foot = this.state[side];
      foot.yaw = this.travel.heading + this.swing.locate(side, 0, foot.hold.asked).yaw;
      findFoothold(foot.hold, foot.yaw, this.anatomy, this.travel);
      foot.position.copy(foot.hold.point);
      foot.planted = true;
    }
  }

  /** Puts each foot where the gait has it, as if it had been walking all along. */
  private joinStride(): void {
    const { gait, swing, travel } = this;
    this.readPhases();
    for (let side = 0; side < 2; side++) {
      const foot = this.state[side];
      const duty = gait.duties[side];
      foot.planted = phases[side] < duty;
      const part = foot.planted ? phases[side] / duty : 1 + (phases[side] - duty) / (1 - duty);
      const { yaw, pitch, lift } = swing.locate(side, part, foot.hold.asked);
      Object.assign(foot, {
        yaw: travel.heading + yaw,
        pitch,
        progress: foot.planted ? 1 : part - 1,
        due: 1 - phases[side],
      });
      findFoothold(foot.hold, foot.yaw, this.anatomy, travel);
      foot.position.copy(foot.hold.point).y += lift;
      if (!foot.planted) swing.begin(foot, side);
    }
  }

  private touchDown(lastPose: Pose): void {
    const { state, gait, travel, anatomy } = this;
    for (let side = 0; side < 2; side++) {
      const foot = state[side];
      const ankle = anatomy.legs[side].end;
      direction.copy(RIGHT).applyQuaternion(rotation.fromArray(lastPose.rotations, ankle * 4));
      foot.yaw = Math.atan2(-direction.z, direction.x);
      turnAboutY(direction.copy(FORWARD).applyQuaternion(rotation), -foot.yaw);
      foot.pitch = Math.atan2(direction.y, -direction.z);
      foot.normal.copy(UP);
      foot.position.set(0, 0, 0);
      foot.lift = foot.liftSpeed = foot.pitchSpeed = 0;
      placeSole(sole, foot, side, foot.pitch, anatomy);
      foot.position
        .fromArray(lastPose.positions, ankle * 3)
        .add(travel.moved)
        .add(anatomy.actor.motor.state.carried)
        .sub(sole.ankle);
    }
    const leading = gap.subVectors(state[1].position, state[0].position).dot(travel.velocity) > 0 ? 1 : 0;
    gait.state.phase = (gait.lands[leading] + TOUCHDOWN_PHASE) % 1;
    this.readPhases();
    for (let side = 0; side < 2; side++) {
      const foot = state[side];
      const trails = gait.striding && side !== leading;
      foot.progress = trails ? FOLLOWING : TOUCHDOWN;
      foot.due = 1 - phases[side];
      foot.quiet = !trails;
      foot.velocity.copy(travel.velocity);
      this.swing.begin(foot, side);
    }
  }
}
