import { Vector3 } from 'three';
import { DEGREE, smoothing, TICK, wrapAngle } from '../../maths/units.ts';
import type { Anatomy } from '../anatomy.ts';
import { FOOT_GAP, type Gait } from '../animation/gait.ts';
import { createFootPlace } from '../animation/tracks.ts';
import { addWayAhead } from '../forecast.ts';
import { clamp, ease, levelDistance, mix, normalise, RIGHT, turnAboutY, UP } from '../maths.ts';
import type { Travel } from '../travel.ts';
import type { Foot } from './foot.ts';
import { findFoothold, keepStep } from './foothold.ts';
import { easeLift, easePitch, fly, ticksToReach, ticksToSink } from './free-swing.ts';

/** How long a step on the spot takes, in seconds. */
const STEP_SECONDS = 0.26;
/** However late a foot is, it gets through no more of its swing than this in a tick. */
const FASTEST_SWING = 0.2;
/** Every swing clears the ground by this, in metres, and a step's edge by the second number. */
const CLEARANCE = 0.05;
const EDGE_CLEARANCE = 0.03;
/** Metres. A lower step needs no care; a higher rise is taken for several steps. */
const LEAST_HURDLE = 0.04;
const HIGHEST_HURDLE = 0.22;
/** A foot is over its hurdle after the first share of the swing, and comes down from it over the last. */
const HURDLE_TIME = 0.22;
const DROP_TIME = 0.4;
/** A tread's normal is at least this upright. */
const LEVEL = 0.98;
const HURDLE_SMOOTHING = smoothing(0.03);
/** On a slope of 1 in 1 the stride moves uphill by this many leg lengths, since the downhill leg has further to reach. */
const UPHILL_SHIFT = 0.2;
/** Going down, only this share of that, or the rear knee would fold double. */
const DESCENT_SHARE = 0.45;
/** The ground is probed again when the expected landing has moved this far, in metres. */
const STALE = 0.02;
/** As a swing begins, this much further. There is time to make up for it. */
const EARLY_SLACK = 0.2;
/** A tread is given up less readily as the foot nears it: at the end, only for one this far away, in metres. */
const COMMITTED = 0.22;
/** A foot that closes in a turn points no further inwards than this from the other. */
const MOST_TOE_IN = 4 * DEGREE;
/** How far a foot may be pulled towards its foothold in a tick, in metres. A late change of tread would be a jolt. */
export const FASTEST_CORRECTION = 0.06;
/** And how far out of the other's way. */
const FASTEST_DODGE = 0.09;
/** Radians in a tick. It is reached only when a step is cut short. */
const FASTEST_PITCH = 0.3;

/** A foot that lifts this many metres from where the gait has it swings free. */
const OFF_TRACK = 0.12;
/** A free swing keeps to its foothold over its last ticks. */
const LAST_TICKS = 6;
/** One that takes less than this many seconds lifts and rolls the foot less than the gait does. */
const FULL_SWING_SECONDS = 0.4;
const POINTED = -28 * DEGREE;
/** It touches down with this share of the body's speed. */
const ARRIVAL = 0.2;
/** It looks this many seconds ahead to pass the other by so many body heights, and veers by m/s² for each metre short. */
const DODGE_SECONDS = 0.06;
const PASSING_GAP = 0.09;
const DODGE_RATE = 600;
const HARDEST_DODGE = 60;
/** A braking step takes at least this many ticks. */
const QUICKEST_BRACE = 8;

const place = createFootPlace();
const arrival = new Vector3();
const before = new Vector3();
const wanted = new Vector3();
const landing = new Vector3();
const goal = new Vector3();
const across = new Vector3();
const gap = new Vector3();

export function rollTowards(foot: Foot, pitch: number): void {
  const change = clamp(pitch - foot.pitch, -FASTEST_PITCH, FASTEST_PITCH);
  foot.pitch += change;
  foot.pitchSpeed = change / TICK;
}

/** Carries a foot through the air: along the gait's track, from where it really was to a real foothold. */
export class Swing {
  private readonly anatomy: Anatomy;
  private readonly travel: Travel;
  private readonly gait: Gait;

  constructor(anatomy: Anatomy, travel: Travel, gait: Gait) {
    this.anatomy = anatomy;
    this.travel = travel;
    this.gait = gait;
  }

  /** Starts a swing at `foot.progress`, without moving the foot. */
  begin(foot: Foot, side: number): void {
    this.locate(side, 1 + foot.progress, wanted);
    foot.planted = false;
    foot.offset.subVectors(foot.position, wanted).y = foot.position.y - place.lift - this.heightAt(foot.position);
    foot.lift = place.lift;
    foot.position.y -= place.lift;
    foot.yawOffset = wrapAngle(foot.yaw - this.travel.heading - place.yaw);
    foot.hold.solid = null;
    foot.start.copy(foot.position);
    foot.hurdle = foot.climb = foot.committed = 0;
    foot.free = this.gait.striding && !foot.quiet && foot.offset.length() > OFF_TRACK * this.anatomy.scale;
  }

  /** Brings a swinging foot down at `spot` as soon as it can get there. */
  brace(foot: Foot, spot: Vector3): void {
    const { hold } = foot;
    hold.asked.copy(spot).y = this.heightAt(spot);
    findFoothold(hold, this.travel.heading, this.anatomy, this.travel);
    arrival.set(0, 0, 0);
    foot.offset.set(0, 0, 0);
    foot.free = true;
    foot.committed = ticksToReach(foot, hold.point, arrival, Math.max(QUICKEST_BRACE, ticksToSink(foot)));
  }

  /** One tick. Afterwards `foot.progress` is 1 if the foot has come down. */
  advance(foot: Foot, side: number, other: Foot): void {
    const { travel, anatomy } = this;
    const { carried } = anatomy.actor.motor.state;
    foot.start.add(carried);
    foot.position.add(carried);
    const onStairs = foot.hurdle > LEAST_HURDLE * anatomy.scale || travel.flight.rate !== 0;
    foot.free ||= !foot.quiet && (travel.unsettled || onStairs);
    if (foot.free) this.flyFree(foot, side, other);
    else this.followTrack(foot, side, other);
    foot.due -= this.gait.cadence * TICK;
    this.turn(foot, side, other);
  }

  private flyFree(foot: Foot, side: number, other: Foot): void {
    const { travel, anatomy } = this;
    const { forecast } = travel;
    let ticks = foot.committed;
    // A foot that brakes comes to rest, whichever way the body is about to go.
    arrival.copy(forecast.velocity).multiplyScalar(forecast.velocity.dot(foot.velocity) > 0 ? ARRIVAL : 0);
    if (ticks === 0) {
      const due = this.ticksToLand(foot);
      this.locate(side, 2, landing, travel.nextHeading);
      addWayAhead(landing, forecast, (due - 1) * TICK);
      this.aim(foot, other);
      foot.offset.copy(landing).add(goal).sub(foot.hold.point).y = 0;
      foot.offset.y = -foot.offset.dot(foot.hold.normal) / foot.hold.normal.y;
      ticks = ticksToReach(foot, goal.addVectors(foot.hold.point, foot.offset), arrival, due);
      if (due <= LAST_TICKS) foot.committed = ticks;
    } else this.measureHurdle(foot);
    foot.committed = Math.max(0, foot.committed - 1);
    addWayAhead(gap.copy(anatomy.skeleton.origin), forecast, (ticks - 1) * TICK);
    foot.landing.subVectors(foot.hold.point, gap).y = foot.hold.point.y - this.heightAt(before.copy(gap));

    const left = 1 - foot.progress;
    const stillLeft = left - left / ticks;
    const closed = 1 - ease(stillLeft) / ease(left);
    foot.progress = 1 - stillLeft;
    fly(foot, goal.addVectors(foot.hold.point, foot.offset), arrival, ticks);
    foot.position.y = Math.max(foot.position.y, Math.min(foot.start.y, goal.y));
    this.stepRound(foot, side, other);
    normalise(foot.normal.lerp(foot.hold.normal, closed), UP);
    foot.yawOffset *= 1 - closed;
    foot.sunk = this.heightAt(foot.position) - foot.position.y;
    this.gait.placeFoot(side, 1 + foot.progress, place);

    // A quick step is a low one. Stepping down, the toes reach for the tread.
    const vigour = Math.min(1, (ticks * TICK) / (left * FULL_SWING_SECONDS)) ** 2;
    const descent = clamp(-foot.climb / (HIGHEST_HURDLE * anatomy.scale), 0, 1) * (foot.hurdle > 0 ? foot.progress : 0);
    const pitch = foot.hurdle > LEAST_HURDLE * anatomy.scale ? Math.min(0, place.pitch) : place.pitch;
    easePitch(foot, mix(pitch * vigour, POINTED, descent));
    easeLift(foot, this.liftFor(foot, vigour), (ticks - 1) * TICK);
  }

  /** A free foot veers to its own side of the other, soon enough to pass it there. */
  private stepRound(foot: Foot, side: number, other: Foot): void {
    turnAboutY(across.copy(RIGHT), this.travel.heading).multiplyScalar(2 * side - 1);
    gap.subVectors(foot.velocity, other.velocity).multiplyScalar(DODGE_SECONDS).add(foot.position).sub(other.position);
    const lacking = PASSING_GAP * this.anatomy.skeleton.size - gap.dot(across);
    const push = clamp(lacking * DODGE_RATE, 0, HARDEST_DODGE) * (1 - foot.progress ** 4);
    foot.velocity.addScaledVector(across, push * TICK);
  }

  private followTrack(foot: Foot, side: number, other: Foot): void {
    const { travel, anatomy } = this;
    const ticks = this.ticksToLand(foot);
    before.copy(foot.position);
    const left = 1 - foot.progress;
    const stillLeft = left - left / ticks;
    const toLanding = (ticks - 1) * TICK;
    foot.progress = 1 - stillLeft;
    this.locate(side, 2, landing);
    landing.addScaledVector(travel.velocity, toLanding);
    this.aim(foot, other);
    foot.landing.subVectors(foot.hold.point, anatomy.skeleton.origin).addScaledVector(travel.velocity, -toLanding);
    foot.landing.y -= toLanding * travel.velocity.dot(travel.incline);
    // Offsets ease in and out over the whole swing.
    this.closeOn(foot, 1 - ease(stillLeft) / ease(left));

    this.locate(side, 1 + foot.progress, wanted);
    foot.position.addVectors(wanted, foot.offset);
    this.keepApart(foot, side, other);
    foot.position.y = this.heightAt(foot.position) + foot.offset.y;
    foot.sunk = -foot.offset.y;
    foot.velocity.subVectors(foot.position, before).multiplyScalar(1 / TICK);
    rollTowards(foot, place.pitch);
    const lift = this.liftFor(foot, 1);
    foot.liftSpeed = (lift - foot.lift) / TICK;
    foot.lift = lift;
  }

  /** What is left of the swing is spread over the ticks until the foot is due, this one included. */
  private ticksToLand(foot: Foot): number {
    const left = 1 - foot.progress;
    const seconds = this.gait.striding ? foot.due / this.gait.cadence : left * STEP_SECONDS;
    return Math.max(1, Math.round(seconds / TICK), Math.round(left / FASTEST_SWING));
  }

  private turn(foot: Foot, side: number, other: Foot): void {
    foot.yaw = this.travel.heading + place.yaw + foot.yawOffset;
    if (this.gait.striding || !other.planted) return;
    const inwards = wrapAngle(foot.yaw - other.yaw) * (2 * side - 1);
    foot.yaw -= Math.max(0, inwards - MOST_TOE_IN) * (2 * side - 1) * foot.progress;
  }

  /** Finds the foothold for `landing`, unless the last one will still do. Sets `goal`, the offset that leads to it. */
  private aim(foot: Foot, other: Foot): void {
    const { anatomy, travel } = this;
    const { hold } = foot;
    const onTread = foot.hurdle > LEAST_HURDLE * anatomy.scale;
    const stale =
      (STALE + (onTread ? COMMITTED * foot.progress : EARLY_SLACK * (1 - foot.progress) ** 2)) * anatomy.scale;
    if (!hold.solid || levelDistance(landing, hold.asked) > stale) {
      hold.asked.copy(landing);
      const yaw = travel.heading + place.yaw;
      findFoothold(hold, yaw, anatomy, travel);
      const follows = other.planted || other.progress > foot.progress;
      if (follows && this.gait.state.treads > 0)
        keepStep(hold, other.hold, this.gait.state.treads, yaw, anatomy, travel);
    }
    goal.subVectors(hold.point, onTread ? landing : hold.asked).y = hold.point.y - this.heightAt(hold.point);
    this.measureHurdle(foot);
  }

  private measureHurdle(foot: Foot): void {
    const { anatomy } = this;
    const { hold } = foot;
    // On one plane, however steep, there is nothing to step over.
    const step = Math.abs(gap.subVectors(hold.point, foot.start).dot(hold.normal));
    const hurdle = foot.quiet || hold.normal.y < LEVEL ? 0 : Math.min(step, HIGHEST_HURDLE * anatomy.scale);
    foot.hurdle += (hurdle - foot.hurdle) * HURDLE_SMOOTHING;
    foot.climb += (gap.y - foot.climb) * HURDLE_SMOOTHING;
  }

  /** Going up, a foot rises before it goes forwards; going down, it clears the edge before it drops. */
  private liftFor(foot: Foot, vigour: number): number {
    const { scale } = this.anatomy;
    const arc = Math.sin(Math.PI * foot.progress);
    const fromEnd = Math.min(1, foot.progress / HURDLE_TIME, (1 - foot.progress) / DROP_TIME);
    const underTop = foot.start.y + Math.max(0, foot.climb) - foot.position.y;
    const overEdges = Math.min(foot.hurdle, Math.max(0, underTop)) * fromEnd * (2 - fromEnd);
    const clearance = Math.min(foot.hurdle, EDGE_CLEARANCE * scale) * arc;
    return Math.max(place.lift * vigour, foot.quiet ? 0 : CLEARANCE * scale * arc, overEdges + clearance);
  }

  /** Where the gait has a foot at a part of its step, in the world. Returns the rest of its place. */
  locate(side: number, part: number, position: Vector3, heading = this.travel.heading): Readonly<typeof place> {
    this.gait.placeFoot(side, part, place);
    position.x = place.x;
    position.y = 0;
    position.z = place.z;
    const { origin, size } = this.anatomy.skeleton;
    turnAboutY(position, heading).add(origin).add(this.travel.setBack);
    const climbs = this.travel.incline.dot(this.travel.smoothVelocity);
    const uphill = UPHILL_SHIFT * clamp(1 + climbs, DESCENT_SHARE, 1) * this.anatomy.legs[side].length * size;
    position.addScaledVector(this.travel.incline, uphill);
    return place;
  }

  /** From the feet point to where a foot stands, once the hips have turned. */
  locateStanding(side: number, position: Vector3): Vector3 {
    const { x, z } = this.gait.standingPlace(side);
    return turnAboutY(position.set(x, 0, z), this.travel.nextHeading).multiplyScalar(this.anatomy.skeleton.size);
  }

  /** Closes a share of what lies between the foot's offsets and those of its foothold. */
  private closeOn(foot: Foot, closed: number): void {
    const { hold, offset } = foot;
    const most = (FASTEST_CORRECTION + this.travel.speed * TICK) * this.anatomy.scale;
    const distance = gap.subVectors(goal, offset).length();
    offset.lerp(goal, Math.min(closed, most / distance));
    normalise(foot.normal.lerp(hold.normal, closed), UP);
    foot.yawOffset *= 1 - closed;
  }

  /** A swinging foot stays on its own side of the other, which it eases into as it leaves the ground. */
  private keepApart(foot: Foot, side: number, other: Foot): void {
    const { heading } = this.travel;
    // Turning on the spot, the other's toes are what is in the way.
    const towardsOther = this.gait.striding ? 0 : wrapAngle(other.yaw - heading) / 2;
    const yaw = heading + towardsOther;
    turnAboutY(across.copy(RIGHT), yaw);
    const outwards = 2 * side - 1;
    const length =
      Math.abs(this.anatomy.skeleton.bones[this.anatomy.legs[side].end + 1].z) * this.anatomy.skeleton.size;
    const toesIn = Math.max(0, Math.sin(foot.yaw - yaw) * outwards) + Math.max(0, Math.sin(yaw - other.yaw) * outwards);
    const apart = gap.subVectors(foot.position, other.position).dot(across) * outwards - toesIn * length;
    const lacking = Math.max(0, FOOT_GAP * this.anatomy.skeleton.size - apart);
    const push = Math.min(lacking * (other.planted ? 1 : 0.6), FASTEST_DODGE * this.anatomy.scale) * outwards;
    foot.position.addScaledVector(across, push);
    foot.offset.addScaledVector(across, push);
  }

  /** The height of the plane that the body travels along, under a point. */
  heightAt(point: Vector3): number {
    const { origin } = this.anatomy.skeleton;
    return gap.subVectors(point, origin).dot(this.travel.incline) + origin.y;
  }
}
