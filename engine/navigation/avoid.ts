// How walkers get past each other.
import type { Actor } from '../character/actor.ts';
import { cos, sin } from '../maths/portable.ts';
import { DEGREE, type Triple } from '../maths/units.ts';
import { Kind, type Solid } from '../world/solid.ts';
import type { Mesh, Spot } from './mesh.ts';
import { circlesOf, isFree, obstaclesNear } from './obstacles.ts';
import { heading, levelDistance, moved } from './points.ts';

/** How far ahead it looks, in metres. */
export const SIGHT = 1.5;
/** Walkers this near each other, in metres, are in the same jam. Bearings with a dot product under this are opposed. */
const JAM = 3;
const OPPOSED = -0.3;
/** Between the directions that are tried. */
const TURN = 18 * DEGREE;
const TURNS = [1, 2, 3, 4, 5];
/** A walker looks round once in this many ticks. */
export const LOOKS = 6;
/** One that stands makes room for a walker that is within this of touching it, in metres. */
const ELBOW = 0.3;
/** A character that moves less than this in a tick, in metres, stands. */
const STILL = 0.01;

/** What a walker shows to those around it, so that they can settle who goes first. */
export interface Walker {
  actor: Actor;
  /** Where its route leads over the next few metres. */
  bearing: Triple;
  /** Where it must go through those that stand, since it finds no way round them. */
  pressing: Triple | null;
  isYielding: boolean;
  /** Where it is being driven while it yields. */
  retreat: Triple | null;
  isHeldUp: boolean;
  /** The side on which it is going round another: 1 for the right, -1 for the left, or 0. */
  side: number;
  /** When it last looked round. */
  tick: number;
}

const walkers = new WeakMap<Solid, Walker>();
const dot = (a: Triple, b: Triple): number => a[0] * b[0] + a[2] * b[2];

export function walkerOf(actor: Actor): Walker {
  if (!walkers.has(actor.solid))
    walkers.set(actor.solid, {
      actor,
      bearing: [0, 0, 0],
      pressing: null,
      isYielding: false,
      retreat: null,
      isHeldUp: false,
      side: 0,
      tick: -Infinity,
    });
  return walkers.get(actor.solid) as Walker;
}

export function forgetWalker({ solid }: Actor): void {
  walkers.delete(solid);
}

function walking(solid: Solid, tick: number): Walker | null {
  const walker = walkers.get(solid);
  return walker && Math.abs(tick - walker.tick) <= LOOKS ? walker : null;
}

/** Whether an obstacle is likely to stay where it is. */
export function stands(solid: Solid, tick: number): boolean {
  if (solid.kind !== Kind.character) return true;
  return !walking(solid, tick) && solid.position.distanceTo(solid.lastPosition) < STILL;
}

/** Where two streams jam, that of the walker who was added first goes on. The other yields until it has passed. */
function mustYield(self: Walker, here: Triple): boolean {
  const others = obstaclesNear(self.actor, JAM).flatMap((solid) => walking(solid, self.tick) ?? []);
  const oncoming = others.filter(({ bearing, isYielding, actor }) => {
    const way = heading(here, actor.motor.state.position.toArray());
    return !isYielding && dot(bearing, self.bearing) < OPPOSED && dot(way, self.bearing) - dot(way, bearing) > 0;
  });
  if (oncoming.length === 0) return false;
  const alongside = others.filter(({ bearing }) => dot(bearing, self.bearing) > -OPPOSED);
  if (self.isYielding || alongside.some(({ isYielding }) => isYielding)) return true;
  return self.isHeldUp && [self, ...alongside].every(({ actor }) => actor.id > oncoming[0].actor.id);
}

/** Out of a line, to the side that it is already on. */
function aside(out: Triple, [x, , z]: Triple): Triple {
  return dot(out, [-z, 0, x]) > 0 ? [-z, 0, x] : [z, 0, -x];
}

/** Away from those that come, and out of their line. One that backs away from them is made room for in turn. */
function giveWay(self: Walker, here: Triple, near: Solid[]): Triple {
  const { radius } = self.actor.tuning;
  let away: Triple = [0, 0, 0];
  for (const solid of near) {
    const other = walking(solid, self.tick);
    const there = solid.position.toArray();
    const out = heading(there, here);
    const leans = other?.isHeldUp && levelDistance(here, there) < 2.5 * radius;
    const course = other?.isYielding ? other.retreat : leans && dot(out, other.bearing) <= 0 ? out : other?.bearing;
    const nearness = 1 - levelDistance(here, there) / (other?.isYielding ? 3 * radius : SIGHT);
    if (!course || dot(out, course) <= 0 || nearness <= 0) continue;
    away = moved(moved(away, out, nearness), aside(out, course), nearness);
    self.retreat = course;
  }
  return heading([0, 0, 0], away);
}

/** Tells whether the mesh goes on from a character for some metres in a direction. */
function floorAround(mesh: Mesh, { tuning }: Actor, here: Triple): (direction: Triple, metres: number) => boolean {
  let spots: Spot[] | undefined;
  return (direction, metres) => {
    spots ??= mesh.spotsNear(here, tuning.radius, 2 * tuning.stepUp);
    const [spot] = spots;
    return spot !== undefined && levelDistance(mesh.advance(spot, direction, metres).point, spot.point) > 0.9 * metres;
  };
}

/** A direction to take in place of the one to a goal, or zero to stand. Null if the way is free, or there is no other. */
export function findDetour(self: Walker, mesh: Mesh, here: Triple, goal: Triple, near: Solid[]): Triple | null {
  const { actor, tick, side } = self;
  const { radius } = actor.tuning;
  self.side = 0;
  self.retreat = null;
  self.isYielding = (self.isYielding || near.length > 0) && mustYield(self, here);
  if (near.length === 0 && !self.isYielding) return null;
  const isOnMesh = floorAround(mesh, actor, here);
  if (self.isYielding) {
    const away = giveWay(self, here, near);
    const ways = self.retreat ? [...[0, 2, -2].map((turns) => turned(away, turns)), self.retreat] : [];
    return ways.find((way) => isOnMesh(way, radius)) ?? [0, 0, 0];
  }
  const crossing = near.filter((other) => {
    const walker = walking(other, tick);
    return walker ? walker.isYielding || dot(walker.bearing, self.bearing) <= OPPOSED : !stands(other, tick);
  });
  const circles = crossing.flatMap((other) => circlesOf(other, actor));
  const [straight, left] = [heading(here, goal), Math.min(SIGHT, levelDistance(here, goal))];
  if (isFree(circles, here, moved(here, straight, left))) return null;
  for (const other of near) if (stands(other, tick)) circles.push(...circlesOf(other, actor));
  // It keeps to a side until it is round, or it would dither before a row. Head on, both start by keeping right.
  const angles =
    side === 0
      ? TURNS.flatMap((turns) => [turns, -turns])
      : [side, -side].flatMap((sign) => TURNS.map((turns) => sign * turns));
  const turns = angles.find((turns) => {
    const way = turned(straight, turns);
    return isFree(circles, here, moved(here, way, left)) && isOnMesh(way, 3 * radius);
  });
  if (turns === undefined) return null;
  self.side = Math.sign(turns);
  return turned(straight, turns);
}

/** Where one that stands should step, to let a walker through. Null if none needs that. */
export function makeRoom(actor: Actor, mesh: Mesh): Triple | null {
  const { radius } = actor.tuning;
  const here = actor.motor.state.position.toArray();
  for (const solid of obstaclesNear(actor, radius + ELBOW)) {
    const pressing = walking(solid, actor.world.props.tick)?.pressing;
    const out = heading(solid.position.toArray(), here);
    if (!pressing || dot(out, pressing) < 0) continue;
    const isOnMesh = floorAround(mesh, actor, here);
    const side = aside(out, pressing);
    const ways = [moved(side, out, 0.5), moved(side, out, 2), out, pressing].map((way) => heading([0, 0, 0], way));
    return ways.find((way) => isOnMesh(way, radius)) ?? null;
  }
  return null;
}

function turned([x, , z]: Triple, turns: number): Triple {
  const [sine, cosine] = [sin(turns * TURN), cos(turns * TURN)];
  return [x * cosine - z * sine, 0, z * cosine + x * sine];
}
