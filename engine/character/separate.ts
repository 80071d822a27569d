// Undoes overlaps between characters that their own moves did not make: those of arrivals, and of scenery's shoves.

import { Vector3 } from 'three';
import { cos, sin } from '../maths/portable.ts';
import { flatten } from '../maths/rotation.ts';
import { createHit } from '../world/collision/hit.ts';
import type { Actor } from './actor.ts';
import { GIVE, levelDistance, type Member } from './crowd.ts';
import { isFree } from './motor/clear.ts';
import type { Surroundings } from './motor/surroundings.ts';

/** In metres: an overlap too small to undo, the gap left between arrivals, and how far under one its floor may be. */
const SLIGHT = 0.001;
const GAP = 0.01;
const FLOOR_REACH = 20;
/** Places tried on the first ring round an arrival. Each further ring has this many more. */
const PLACES = 12;
/** Pushes that one character takes in a tick. Where there is no room, more would only go back and forth. */
const MOST_PUSHES = 6;
/** Radians between the ways in which characters leave one point: the golden angle. */
const SCATTER = 2.399963;

const near: Member[] = [];
const queue: Member[] = [];
const hit = createHit();
const origin = new Vector3();
const ray = new Vector3();
const way = new Vector3();
const push = new Vector3();
const place = new Vector3();
const start = new Vector3();
let pushCount = 0;

/** Lays a point on the scenery, from `up` above it to `down` below. Returns whether there is any. */
function findFloor({ actor }: Member, point: Vector3, up: number, down: number): boolean {
  origin.copy(point).y += up;
  if (!actor.world.raycast(origin, ray.set(0, -up - down, 0), hit)) return false;
  point.y = hit.point.y;
  return true;
}

function occupant(self: Member, feet: Vector3, likely: Member | null): Member | null {
  const isIn = (other: Member): boolean => self.depthIn(other, feet) > SLIGHT && self.isBeside(other, feet);
  if (likely && isIn(likely)) return likely;
  const count = self.findNear(feet, self.radius, near);
  for (let i = 0; i < count; i++) if (isIn(near[i])) return near[i];
  return null;
}

/** Takes `place` from `start` along `way`, over unbroken floor if there is a floor. Returns whether it got there. */
function reach(self: Member, distance: number, hasFloor: boolean, floorY: number): boolean {
  const strides = Math.ceil(distance / (2 * self.radius + 2 * GAP));
  const length = distance / strides;
  const rise = Math.min(Math.max(length, self.actor.tuning.stepUp), self.height / 2);
  place.copy(start);
  for (let i = 0; i < strides; i++) {
    origin.copy(place).y += rise;
    if (self.actor.world.raycast(origin, ray.copy(way).multiplyScalar(length), hit)) return false;
    place.addScaledVector(way, length);
    if (hasFloor && !(findFloor(self, place, rise, rise) && hit.normal.y >= floorY)) return false;
  }
  return true;
}

/** Moves an arrival's feet, in `scenery.state`, from another character to the nearest free floor that it could walk to. */
export function findOwnPlace(self: Member, scenery: Surroundings): void {
  const feet = scenery.state.position;
  let last = self.isAlone ? null : occupant(self, feet, null);
  if (!last) return;
  const hasFloor = findFloor(self, start.copy(feet), self.radius, FLOOR_REACH);
  const height = Math.max(0, feet.y - start.y);
  // The search ends at the first ring that has nobody on it and no free place: the room or the floor ends there.
  for (let ring = 1, isCrowded = true; isCrowded; ring++) {
    const distance = ring * (2 * self.radius + GAP);
    isCrowded = false;
    for (let i = 0; i < ring * PLACES; i++) {
      const angle = (2 * Math.PI * i) / (ring * PLACES);
      way.set(cos(angle), 0, sin(angle));
      let other = occupant(self, place.copy(feet).addScaledVector(way, distance), last);
      if (!other) {
        if (!reach(self, distance, hasFloor, scenery.floorY)) continue;
        // On a slope the round base stands higher than the floor under its middle.
        place.y += height + (hasFloor ? self.radius * (1 / hit.normal.y - 1) : 0);
        other = occupant(self, place, last);
      }
      if (other) {
        last = other;
        isCrowded = true;
      } else if (isFree(scenery, place)) {
        feet.copy(place);
        return;
      }
    }
  }
}

function excess(one: Member, other: Member): number {
  return one.depthIn(other) - (one.radius + other.radius) * GIVE;
}

/** Pushes one character out of another, axis from axis. */
function pushAway(self: Member, other: Member, mayFall: boolean): void {
  const depth = excess(self, other);
  if (depth <= SLIGHT || self.isHolding || self.pushes >= MOST_PUSHES) return;
  const angle = self.actor.id * SCATTER;
  way.subVectors(self.feet, other.feet);
  // Deep in each other, a file that has no room lengthways must buckle.
  if (levelDistance(self.feet, other.feet) < self.radius) way.addScaledVector(push.set(cos(angle), 0, sin(angle)), GAP);
  if (!flatten(way)) return;
  push.copy(way).multiplyScalar(Math.min(depth, self.radius));
  const { stepUp, stepDown } = self.actor.tuning;
  const keepsFloor = !mayFall && self.actor.grounded && !self.carrier;
  if (keepsFloor && !findFloor(self, place.copy(self.feet).add(push), stepUp, stepDown + self.radius)) return;
  self.pushes++;
  if (self.displace(push) <= SLIGHT) return;
  self.pushedAt = ++pushCount;
  queue.push(self);
}

/** The one that was pushed last passes the push on. What the scenery does not let the other take comes back to it. */
function part(one: Member, other: Member): void {
  const isFirm = one.pushedAt === other.pushedAt ? one.actor.id < other.actor.id : one.pushedAt > other.pushedAt;
  const [firm, loose] = isFirm ? [one, other] : [other, one];
  pushAway(loose, firm, false);
  pushAway(loose, firm, false);
  pushAway(firm, loose, false);
  if (excess(loose, firm) > loose.radius / 2) pushAway(loose, firm, true);
}

/** Call once every character has reacted to the scenery. */
export function separate(characters: readonly { readonly actor: Actor }[]): void {
  if (characters.length < 2) return;
  pushCount = 0;
  for (const { actor } of characters) {
    actor.member.pushedAt = actor.member.pushes = 0;
    queue.push(actor.member);
  }
  for (let next = 0; next < queue.length; next++) {
    const one = queue[next];
    if (one.pushes >= MOST_PUSHES && next < characters.length) continue;
    const count = one.findNear(one.feet, one.radius, near);
    for (let i = 0; i < count; i++) if (excess(one, near[i]) > SLIGHT && one.isBeside(near[i])) part(one, near[i]);
  }
  queue.length = 0;
}
