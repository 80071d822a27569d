import { Vector3 } from 'three';
import { DEGREE, TICK } from '../../maths/units.ts';
import { createHit, type Hit } from '../../world/collision/hit.ts';
import { Kind, SCENERY, type Solid } from '../../world/solid.ts';
import type { Anatomy } from '../anatomy.ts';
import { FORWARD, levelDistance, turnAboutY, UP } from '../maths.ts';
import { STILL, type Travel } from '../travel.ts';
import { WALL_NORMAL } from '../wall-avoidance.ts';
import { HEEL, TOES } from './sole.ts';

/** A spot for a foot: the ground under its ankle. */
export interface Foothold {
  /** Where the gait asked for it. `point` differs where that was across an edge or over nothing. */
  readonly asked: Vector3;
  readonly point: Vector3;
  readonly normal: Vector3;
  solid: Solid | null;
}

/** The sole runs from `HEEL` behind the ankle to this far ahead, in distances from the ankle to the toes joint. */
const TIP = 1 + TOES;
/** A sole's width over its length. */
const WIDTH = 0.45;
/** Over a drop, a foot moves in by up to this many leg lengths, in this many tries. */
const FURTHEST_IN = 0.6;
const TRIES = 3;
/** Heel and tip stand on one surface if they are within this of its plane, in metres. */
const EVEN = 0.025;
/** How far below the feet a foot reaches, in leg lengths, and how far above a step's height, in metres. */
const DEEPEST = 0.55;
const OVER_STEP = 0.05;
/** A foot with this share of its sole over the higher tread stands on it, and moves in until it has the second. */
const CLAIMS_TREAD = 0.4;
const SUPPORTED = 0.8;
/** An edge is found to within an eighth of the sole, which is then left between the foot and the riser. */
const BISECTIONS = 3;
/** To keep its step on stairs, a foot goes this share of a tread out of its way. */
const TREAD_LEEWAY = 0.35;
/** The ankle tilts no further than this. */
const LEAST_UPRIGHT = Math.cos(55 * DEGREE);

const heelHit = createHit();
const tipHit = createHit();
const middleHit = createHit();
const otherHit = createHit();
const heel = new Vector3();
const tip = new Vector3();
const middle = new Vector3();
const forward = new Vector3();
const from = new Vector3();
const down = new Vector3();
const gap = new Vector3();
const nudge = new Vector3();
/** The kinds of solid that count in the present search. */
let sees: number = SCENERY;

export function createFoothold(): Foothold {
  return { asked: new Vector3(), point: new Vector3(), normal: new Vector3(0, 1, 0), solid: null };
}

/** Finds ground for a foot at `hold.asked` that points along `yaw`. With none in reach, it stands on air. */
export function findFoothold(hold: Foothold, yaw: number, anatomy: Anatomy, travel: Travel): void {
  const motor = anatomy.actor.motor.state;
  turnAboutY(forward.copy(FORWARD), yaw);
  hold.point.copy(hold.asked);
  // A prop that is being pushed will have moved on by the time the foot comes down.
  const pushed = motor.wall.solid && travel.speed > STILL && anatomy.actor.canPush(motor.wall.solid);
  sees = pushed && motor.ground.solid?.kind !== Kind.prop ? SCENERY & ~Kind.prop : SCENERY;
  stopAtWall(hold.point, anatomy, travel);
  if (standAt(hold, anatomy, travel)) return;
  // The capsule stands on an edge as if its base were flat, so its middle may be over the drop.
  hold.point.add(motor.ground.point).sub(motor.position);
  if (travel.speed > 0 && standAt(hold, anatomy, travel)) return;
  const furthest = FURTHEST_IN * anatomy.legs[0].length * anatomy.skeleton.size;
  const share = furthest / Math.max(furthest, levelDistance(hold.asked, motor.ground.point));
  for (let tries = 1; tries <= TRIES; tries++) {
    hold.point.copy(hold.asked).lerp(motor.ground.point, (share * tries) / TRIES);
    if (standAt(hold, anatomy, travel)) return;
  }
  hold.point.copy(hold.asked).y = motor.position.y;
  hold.normal.copy(UP);
  hold.solid = motor.ground.solid;
}

/**
 * Where a stride ends near a tread's edge, one foot could take the nearer tread and the other the further, and the gait
 * would limp. This moves a foothold to the tread that lies `treads` on from the `last` one, if that is near.
 */
export function keepStep(
  hold: Foothold,
  last: Foothold,
  treads: number,
  yaw: number,
  anatomy: Anatomy,
  travel: Travel,
): void {
  const { step, interval } = travel.flight;
  const over = Math.round((hold.point.y - last.point.y) / step) - treads;
  // On the way down, a leg would be too short for the further tread.
  if (over !== 1 && (over !== -1 || step < 0)) return;
  nudge.copy(travel.velocity).multiplyScalar(-over * TREAD_LEEWAY * interval);
  hold.asked.add(nudge);
  findFoothold(hold, yaw, anatomy, travel);
  hold.asked.sub(nudge);
  if (Math.round((hold.point.y - last.point.y) / step) !== treads) findFoothold(hold, yaw, anatomy, travel);
}

/** Moves a foot's place back until its toes and its heel are on this side of what is too high to step on. */
function stopAtWall(point: Vector3, anatomy: Anatomy, travel: Travel): void {
  const { motor, tuning, world } = anatomy.actor;
  const { position, height } = motor.state;
  const length = Math.abs(anatomy.skeleton.bones[anatomy.legs[0].end + 1].z) * anatomy.skeleton.size;
  const half = ((HEEL + TIP) * length) / 2;
  middle.copy(point).addScaledVector(forward, half - HEEL * length);
  const away = levelDistance(middle, position);
  if (away + half < tuning.radius || away === 0) return;
  from.copy(position).y += Math.min(tuning.stepUp + OVER_STEP, height / 2);
  gap.subVectors(middle, position).multiplyScalar(1 + (2 * half) / away).y = 0;
  gap.y = Math.max(0, gap.dot(travel.incline));
  if (!world.raycast(from, gap, middleHit, sees) || Math.abs(middleHit.normal.y) > WALL_NORMAL) return;
  const { normal } = middleHit;
  const room = half * Math.max(WIDTH, Math.abs(forward.dot(normal)));
  middle.y = middleHit.point.y;
  point.addScaledVector(normal, Math.max(0, room - middle.sub(middleHit.point).dot(normal)));
}

function standAt(hold: Foothold, anatomy: Anatomy, travel: Travel): boolean {
  const toes = anatomy.skeleton.bones[anatomy.legs[0].end + 1];
  const length = Math.abs(toes.z) * anatomy.skeleton.size;
  heel.copy(hold.point).addScaledVector(forward, -HEEL * length);
  tip.copy(hold.point).addScaledVector(forward, TIP * length);
  const heelDown = probe(heel, heelHit, anatomy, travel);
  const tipDown = probe(tip, tipHit, anatomy, travel);
  if (!heelDown && !tipDown) return false;
  if (heelDown && tipDown && onOnePlane(heelHit, tipHit)) {
    restOn(hold, heelHit);
    return true;
  }

  const tipIsHigh = !heelDown || (tipDown && tipHit.point.y > heelHit.point.y);
  const high = tipIsHigh ? tipHit : heelHit;
  // A foot may be longer than a tread. The one to stand on is then not under its other end, but right below the edge.
  let low = tipIsHigh ? heelHit : tipHit;
  let onHigh = 0;
  let offHigh = 1;
  for (let i = 0; i < BISECTIONS; i++) {
    const share = (onHigh + offHigh) / 2;
    middle.copy(tipIsHigh ? tip : heel).lerp(tipIsHigh ? heel : tip, share);
    const hit = low === middleHit ? otherHit : middleHit;
    const isDown = probe(middle, hit, anatomy, travel);
    if (isDown && onOnePlane(high, hit)) onHigh = share;
    else offHigh = share;
    if (isDown && offHigh === share && hit.point.y < high.point.y) low = hit;
  }
  const claimsHigh = !(heelDown && tipDown) || onHigh >= CLAIMS_TREAD;
  const towardsHigh = claimsHigh ? Math.max(0, SUPPORTED - onHigh) : -offHigh;
  hold.point.addScaledVector(forward, (tipIsHigh ? towardsHigh : -towardsHigh) * (HEEL + TIP) * length);
  restOn(hold, claimsHigh ? high : low);
  return true;
}

/** Looks down through a point for ground that a foot could stand on. */
function probe(point: Vector3, hit: Hit, anatomy: Anatomy, travel: Travel): boolean {
  const { motor, tuning, world } = anatomy.actor;
  const leg = anatomy.legs[0].length * anatomy.skeleton.size;
  const expected = motor.state.position.y + gap.subVectors(point, motor.state.position).dot(travel.incline);
  const above = Math.min(tuning.stepUp, leg) + OVER_STEP;
  from.copy(point).y = expected + above;
  // On stairs the capsule rests on the tread under its rim, well above the one under its middle.
  down.y = -(above + DEEPEST * leg + travel.incline.length() * tuning.radius);
  return world.raycast(from, down, hit, sees) && hit.normal.y > LEAST_UPRIGHT;
}

function onOnePlane(a: Hit, b: Hit): boolean {
  return Math.abs(gap.subVectors(b.point, a.point).dot(a.normal)) < EVEN;
}

function restOn(hold: Foothold, hit: Hit): void {
  hold.normal.copy(hit.normal);
  hold.solid = hit.solid;
  hold.point.y -= gap.subVectors(hold.point, hit.point).dot(hit.normal) / hit.normal.y;
}

/** Moves a foothold with its solid. */
export function carryFoothold(hold: Foothold): void {
  if (hold.solid?.piece.surfaceVelocity) {
    hold.point.addScaledVector(hold.solid.beltVelocity(hold.normal, gap), TICK);
    hold.asked.addScaledVector(gap, TICK);
  }
  if (!hold.solid?.hasMoved()) return;
  hold.solid.carry(hold.normal.add(hold.point)).sub(hold.solid.carry(hold.point));
  hold.solid.carry(hold.asked);
}
