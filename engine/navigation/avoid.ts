import { Box3, Vector3 } from 'three';
import type { Actor } from '../character/actor.ts';
import { cos, sin } from '../maths/portable.ts';
import { DEGREE, type Triple } from '../maths/units.ts';
import { Region } from '../world/collision/region.ts';
import { Kind, type Solid } from '../world/solid.ts';
import type { Mesh, Spot } from './mesh.ts';
import { heading, levelDistance, moved } from './points.ts';

/** In metres: how far ahead it looks, and the room that it leaves. */
const SIGHT = 1.5;
const ROOM = 0.04;
/** Walkers this near each other, in metres, are in the same jam. Bearings with a dot product under this are opposed. */
const JAM = 3;
const OPPOSED = -0.3;
/** Between the directions that are tried. */
const TURN = 18 * DEGREE;
const TURNS = [1, 2, 3, 4, 5, 6, 7, 8];
/** A walker looks round once in this many ticks. */
export const LOOKS = 6;

const region = new Region();
const box = new Box3();
const centre = new Vector3();
const found: Solid[] = [];

/** The other characters and the loose props that are near a character. */
export function obstaclesNear({ world, motor, tuning, solid }: Actor, reach = SIGHT): Solid[] {
  const { position } = motor.state;
  box.min.set(position.x - reach, position.y + tuning.stepUp, position.z - reach);
  box.max.set(position.x + reach, position.y + tuning.height, position.z + reach);
  region.setBox(box);
  const characters = found.slice(0, world.characters.find(region, found)).filter((other) => solid.meets(other));
  const props = found
    .slice(0, world.movers.find(region, found))
    .filter((other) => other.kind === Kind.prop && !other.piece.hinge);
  return [...characters, ...props];
}

/** What a walker shows to those around it, so that they can settle who goes first. */
export interface Walker {
  actor: Actor;
  /** Where its route leads over the next few metres. */
  bearing: Triple;
  isYielding: boolean;
  isHeldUp: boolean;
  /** The side on which it is going round something: 1 for the right, -1 for the left, or 0. */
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
      isYielding: false,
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

/** Away from those that come, and out of their line. It gives room to others that yield, too. */
function giveWay(self: Walker, here: Triple): Triple {
  let away: Triple = [0, 0, 0];
  for (const solid of obstaclesNear(self.actor)) {
    const other = walking(solid, self.tick);
    if (!other) continue;
    const there = solid.position.toArray();
    const [out, [x, , z]] = [heading(there, here), other.bearing];
    const comes = !other.isYielding && dot(out, other.bearing) > 0;
    const nearness = 1 - levelDistance(here, there) / (comes ? SIGHT : 2.5 * self.actor.tuning.radius);
    if (nearness <= 0) continue;
    away = moved(away, out, nearness);
    if (comes) away = moved(away, [-z, 0, x], dot(out, [-z, 0, x]) > 0 ? nearness : -nearness);
  }
  return heading([0, 0, 0], away);
}

/** Characters and props as circles, but for walkers that go the same way. */
function circlesNear(self: Walker, here: Triple): { east: number; south: number; berth: number }[] {
  return obstaclesNear(self.actor).flatMap((other) => {
    const walker = walking(other, self.tick);
    if (walker && !walker.isYielding && dot(walker.bearing, self.bearing) > OPPOSED) return [];
    if (other.kind === Kind.character) box.copy(other.bounds).translate(other.position);
    else other.sweptBounds(box);
    if (box.max.y < here[1] + self.actor.tuning.stepUp) return [];
    box.getCenter(centre);
    const [width, depth] = [box.max.x - centre.x, box.max.z - centre.z];
    const size = other.kind === Kind.character ? width : Math.sqrt(width * width + depth * depth);
    return { east: centre.x - here[0], south: centre.z - here[2], berth: size + self.actor.tuning.radius + ROOM };
  });
}

/** A direction to take in place of the one to a goal, or zero to stand. Null if the way is free, or there is no other. */
export function findDetour(self: Walker, mesh: Mesh, here: Triple, goal: Triple): Triple | null {
  const { radius, stepUp } = self.actor.tuning;
  let spots: Spot[] | undefined;
  const isOnMesh = (direction: Triple, metres: number): boolean => {
    spots ??= mesh.spotsNear(here, radius, 2 * stepUp);
    const [spot] = spots;
    return spot !== undefined && levelDistance(mesh.advance(spot, direction, metres).point, spot.point) > 0.9 * metres;
  };
  self.isYielding = (self.isYielding || self.isHeldUp || obstaclesNear(self.actor).length > 0) && mustYield(self, here);
  if (self.isYielding) {
    const away = giveWay(self, here);
    const ways = [0, 2, -2].map((turns) => turned(away, turns));
    return ways.find((way) => isOnMesh(way, radius)) ?? [0, 0, 0];
  }
  const circles = circlesNear(self, here);
  const [straight, left] = [heading(here, goal), Math.min(SIGHT, levelDistance(here, goal))];
  const isFree = ([x, , z]: Triple): boolean =>
    circles.every(({ east, south, berth }) => {
      const ahead = Math.min(left, east * x + south * z);
      return ahead <= 0 || (east - x * ahead) ** 2 + (south - z * ahead) ** 2 > berth * berth;
    });
  const last = self.side;
  self.side = 0;
  if (isFree(straight)) return null;
  // It keeps to a side until it is round, or it would dither before a row. Head on, both start by keeping right.
  const angles =
    last === 0
      ? TURNS.flatMap((turns) => [turns, -turns])
      : [last, -last].flatMap((side) => TURNS.map((turns) => side * turns));
  const turns = angles.find(
    (turns) => isFree(turned(straight, turns)) && isOnMesh(turned(straight, turns), 3 * radius),
  );
  if (turns === undefined) return null;
  self.side = Math.sign(turns);
  return turned(straight, turns);
}

function turned([x, , z]: Triple, turns: number): Triple {
  const [sine, cosine] = [sin(turns * TURN), cos(turns * TURN)];
  return [x * cosine - z * sine, 0, z * cosine + x * sine];
}
