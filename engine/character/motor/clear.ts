import { Vector3 } from 'three';
import { cos, sin } from '../../maths/portable.ts';
import { solidsAround } from '../../world/collision/contains.ts';
import { createHit } from '../../world/collision/hit.ts';
import { Kind } from '../../world/solid.ts';
import { clip, slide } from './slide.ts';
import { SKIN, type Surroundings } from './surroundings.ts';

/** Pushes in one tick. A corner takes two; the rest are for pushes that undo each other. */
const MOST_PUSHES = 6;
/** An overlap that cannot be undone is borne up to this depth, in radii. Deeper, the character is crushed. */
const SQUEEZE = 1 / 3;
/** How far a crushed character may be squeezed out, and how far one that starts in a solid is moved, in radii. */
const ESCAPE_REACH = 2;
const START_REACH = 60;
/** Places are tried this far apart, in radii, in each of these directions around and also straight up. */
const SEARCH_STEP = 1 / 3;
const SEARCH_DIRECTIONS = 8;

const push = new Vector3();
const candidate = new Vector3();
const middle = new Vector3();
const before = { position: new Vector3(), velocity: new Vector3() };
const hit = createHit();
const STILL = new Vector3();

function overlaps(near: Surroundings, feet: Vector3): boolean {
  near.cover(feet, STILL);
  return near.overlapsAt(feet);
}

/** Pushes the character out of overlaps. Each push is swept, so one solid never forces it through another. */
function pushOut(near: Surroundings): boolean {
  const { state, touch } = near;
  for (let pushes = 0; overlaps(near, state.position); pushes++) {
    // With a triangle through its axis there is no telling which way is out.
    if (pushes === MOST_PUSHES || touch.depth >= near.capsule.radius) return false;
    const { normal } = touch;
    const solid = near.solidOf(touch.triangle);
    const isWall = state.ground.kind !== 'none' && Math.abs(normal.y) < near.floorY;
    const distance = (touch.depth + SKIN) / (isWall ? 1 - normal.y * normal.y : 1);
    push.x = normal.x * distance;
    push.y = isWall ? 0 : normal.y * distance;
    push.z = normal.z * distance;
    if (normal.y < -near.floorY) state.touchesCeiling = true;
    else if (normal.y < near.floorY) state.touchesSides = true;
    if (state.ground.kind === 'none' && normal.y < near.floorY) clip(state.velocity, normal);
    slide(near, state.position, push, solid.kind === Kind.fixed ? -1 : solid.id);
  }
  return true;
}

function middleOf(near: Surroundings, feet: Vector3): Vector3 {
  return middle.copy(feet).setY(feet.y + near.state.height / 2);
}

/** Triangles alone cannot tell: a capsule well inside a large box touches none. */
function isEnclosed(near: Surroundings, feet: Vector3): boolean {
  return solidsAround(near.world, middleOf(near, feet)).length > 0;
}

export function isFree(near: Surroundings, feet: Vector3): boolean {
  return !overlaps(near, feet) && !isEnclosed(near, feet);
}

function isInSight(near: Surroundings, feet: Vector3): boolean {
  const { position } = near.state;
  return !near.wideCache.raycast(middleOf(near, position), push.subVectors(feet, position), hit);
}

/** Moves the character to the nearest free place within `reach` radii. */
function moveToRoom(near: Surroundings, reach: number, mustSee: boolean): boolean {
  const { position } = near.state;
  for (let radii = SEARCH_STEP; radii <= reach; radii += SEARCH_STEP) {
    for (let way = -1; way < SEARCH_DIRECTIONS; way++) {
      const angle = (way * 2 * Math.PI) / SEARCH_DIRECTIONS;
      if (way < 0) candidate.set(0, 1, 0);
      else candidate.set(sin(angle), 0, cos(angle));
      candidate.multiplyScalar(radii * near.radius).add(position);
      if (!isFree(near, candidate)) continue;
      if (mustSee && !isInSight(near, candidate)) continue;
      position.copy(candidate);
      return true;
    }
  }
  return false;
}

/** Gets clear of solids that have moved into the character. Where there is no room left, it is crushed. */
export function getClear(near: Surroundings): void {
  if (pushOut(near) || near.touch.depth + SKIN < near.radius * SQUEEZE) return;
  if (!moveToRoom(near, ESCAPE_REACH, true)) near.state.crushed = true;
}

/** Takes on the tuning's radius, unless that is larger and there is no room for it yet. Returns whether it grew. */
export function takeRadius(near: Surroundings): boolean {
  const { state, tuning } = near;
  const { radius, touchesSides, touchesCeiling } = state;
  state.radius = tuning.radius;
  if (state.radius <= radius) return false;
  before.position.copy(state.position);
  before.velocity.copy(state.velocity);
  near.retune();
  if (pushOut(near)) return true;
  state.position.copy(before.position);
  state.velocity.copy(before.velocity);
  state.radius = radius;
  state.touchesSides = touchesSides;
  state.touchesCeiling = touchesCeiling;
  near.retune();
  return false;
}

/** Gets clear of whatever the character was started in, by the shortest way. */
export function startClear(near: Surroundings): void {
  if (isEnclosed(near, near.state.position) || !pushOut(near)) moveToRoom(near, START_REACH, false);
}
