// A character's own move among others. The motor has made it against the scenery, and here it is bent round them.

import { Vector3 } from 'three';
import { flatten } from '../maths/rotation.ts';
import { GIVE, levelDistance, type Member } from './crowd.ts';
import { clip } from './motor/slide.ts';

/** How far another may have gone in this tick, in metres, since its collider was placed. */
const STALE = 0.3;
/** Longest part of a move between two looks at the others, in radii. */
const STRIDE = 0.5;
/** Rounds in which the others, and then the scenery, have their say. */
const ROUNDS = 3;
const HALVINGS = 5;
/** Headings with a dot product below this are opposed. */
const OPPOSED = -0.5;
/** Another is dead ahead if the way to it has this much of the heading. */
const DEAD_AHEAD = 0.95;
/** A step back or aside, in radii. */
const SIDESTEP = 0.1;
/** Metres that are only rounding. */
const ROUNDING = 1e-6;

const others: Member[] = [];
/** For each of them, the distance that is aimed for, and the least that is borne. */
const aims: number[] = [];
const limits: number[] = [];
let count = 0;
const target = new Vector3();
const reached = new Vector3();
const step = new Vector3();
const away = new Vector3();

/** Of two that steer, the one in front goes first. Head on, it is the one that was added first. */
function goesFirst(one: Member, other: Member): boolean {
  const [a, b] = [one.heading, other.heading];
  const lead = (one.feet.x - other.feet.x) * (a.x + b.x) + (one.feet.z - other.feet.z) * (a.z + b.z);
  return a.dot(b) < OPPOSED || Math.abs(lead) < ROUNDING ? one.actor.id < other.actor.id : lead > 0;
}

function gather(self: Member, from: Vector3): void {
  const near = self.findNear(self.feet, self.radius + levelDistance(from, self.feet) + STALE, others);
  count = 0;
  for (let i = 0; i < near; i++) {
    const other = others[i];
    if (self.carrier === other || other.carrier === self || !self.isBeside(other)) continue;
    const touching = self.radius + other.radius;
    const distance = levelDistance(from, other.feet);
    limits[count] = Math.min(distance, touching * (1 - GIVE));
    if (!self.isSteering || !other.isSteering) aims[count] = Math.min(distance, touching);
    // The one that goes first leans into the other, which makes way in its own move.
    else if (goesFirst(self, other)) aims[count] = Math.min(distance, touching * (1 - 0.9 * GIVE));
    else aims[count] = Math.min(distance + touching * GIVE, touching);
    others[count++] = other;
  }
}

/** Moves `target` out of the others' circles. Returns the last one that it was in. */
function avoid(): Member | null {
  let met: Member | null = null;
  for (let round = 0; round < ROUNDS && (round === 0 || met); round++) {
    for (let i = 0; i < count; i++) {
      const { feet } = others[i];
      const depth = aims[i] - levelDistance(target, feet);
      if (depth <= ROUNDING || !flatten(away.subVectors(target, feet))) continue;
      target.addScaledVector(away, depth);
      met = others[i];
    }
  }
  return met;
}

function isWithin(feet: Vector3, distances: number[], slack: number): boolean {
  for (let i = 0; i < count; i++) if (levelDistance(feet, others[i].feet) < distances[i] - slack) return true;
  return false;
}

function goTo({ actor, feet }: Member, point: Vector3): void {
  actor.motor.shift(step.subVectors(point, feet).setY(0));
}

/** Goes as near to `target` as both the others and the scenery allow. */
function approach(self: Member): void {
  for (let round = 0; round < ROUNDS; round++) {
    if (!avoid() && round > 0) return;
    goTo(self, target);
    target.copy(self.feet);
  }
}

/** Sets `target` to as much of the motor's own move as is free. */
function shorten(from: Vector3): void {
  target.copy(from);
  step.subVectors(reached, from);
  for (let i = 0; i < HALVINGS; i++) {
    if (isWithin(target.add(step.multiplyScalar(0.5)), aims, 0)) target.sub(step);
  }
}

/** Reports the other as a wall, which takes the speed towards it unless it is making way. */
function bump(self: Member, other: Member): void {
  const { state } = self.actor.motor;
  flatten(away.subVectors(self.feet, other.feet));
  state.touchesSides = true;
  if (!state.wall.solid) {
    state.wall.solid = other.actor.solid;
    state.wall.normal.copy(away);
    state.wall.point.copy(self.feet).addScaledVector(away, -self.radius).y += self.height / 2;
  }
  if (!(self.isSteering && other.isSteering && goesFirst(self, other))) clip(state.velocity, away);
}

/** Keeps a character that has just moved from a point out of the others. It moves nobody else. */
export function jostle(self: Member, from: Vector3): void {
  const { feet, heading, radius } = self;
  if (!flatten(heading.copy(self.actor.wanted)) || self.isHolding) heading.set(0, 0, 0);
  if (self.isAlone || self.isHolding) return;
  const length = levelDistance(from, feet);
  if (length === 0 && !self.isSteering) return;
  gather(self, from);
  if (count === 0) return;
  const strides = Math.max(1, Math.ceil(length / (STRIDE * radius)));
  step.subVectors(feet, from).divideScalar(strides);
  reached.copy(feet);
  target.copy(from);
  let met: Member | null = null;
  for (let i = 0; i < strides; i++) {
    target.add(step);
    met = avoid() ?? met;
  }
  if (!met) return;
  flatten(away.subVectors(met.feet, target));
  if (heading.dot(met.heading) < OPPOSED && away.dot(heading) > DEAD_AHEAD) {
    const side = away.x * heading.z - away.z * heading.x < 0 ? -1 : 1;
    target.addScaledVector(step.set(-heading.z, 0, heading.x), side * SIDESTEP * radius);
  }
  approach(self);
  if (isWithin(feet, limits, ROUNDING) || isWithin(feet, aims, (radius * GIVE) / 2)) {
    // Wedged. If it is in the way of one that goes first, it backs out, which breaks the arch in a doorway.
    if (isWithin(from, aims, ROUNDING)) target.copy(from).addScaledVector(heading, -SIDESTEP * radius);
    else shorten(from);
    approach(self);
    if (isWithin(feet, limits, ROUNDING)) goTo(self, from);
  }
  bump(self, met);
}
