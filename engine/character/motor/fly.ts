import { Vector3 } from 'three';
import { readVector } from '../../maths/packed.ts';
import { flatten } from '../../maths/rotation.ts';
import { NORMAL, STRIDE } from '../../world/collision/triangles.ts';
import type { Solid } from '../../world/solid.ts';
import { createFooting, leaveGround, standOn } from './footing.ts';
import { leaveFrame, movesAlong } from './frame.ts';
import { findFooting } from './ground.ts';
import { advance, clip, isMotion, MOST_BUMPS, Planes } from './slide.ts';
import { slipsIntoWedge, standInWedge } from './slip.ts';
import { SKIN, type Surroundings } from './surroundings.ts';

/** A normal with a `y` beyond this, either way, belongs to ground or a ceiling and not to a wall. */
const LEANING = 0.1;
/** A contact whose normal is this near its triangle's is on the face, and not on an edge. */
const ON_FACE = 0.999;

const footing = createFooting();
const planes = new Planes();
const start = new Vector3();
const normal = new Vector3();
const level = new Vector3();
const trial = new Vector3();
const STILL = new Vector3();

/** Lands if there is ground at the feet, or a ledge that a flat base would have met on the way down. */
function land(near: Surroundings, touches: boolean): boolean {
  const { state } = near;
  const { position } = state;
  near.cover(position, STILL);
  findFooting(near, position, footing);
  if (footing.kind !== 'ground' || footing.level < position.y - 2 * SKIN) return false;
  // An edge low enough to be walkable on the round base lifts the character that little way.
  const highest = Math.max(start.y, position.y + (touches ? near.radius * (1 - near.floorY) : 0)) + 2 * SKIN;
  const rises = state.velocity.y + (movesAlong(state, footing.solid) ? 0 : state.inherited.y) > 0;
  if (footing.ledge && (rises || footing.level > highest)) return false;
  trial.copy(position);
  trial.y = footing.level;
  if (!footing.drop.overhead || !near.overlapsAt(trial)) {
    if (footing.level > start.y && footing.ledge) state.stepped += footing.level - start.y;
    position.copy(trial);
  } else if (!touches || footing.drop.normal.y < near.floorY) return false;
  standOn(state, footing);
  return true;
}

function landInWedge(near: Surroundings): boolean {
  const { state } = near;
  if (!slipsIntoWedge(near, trial.copy(state.position))) return false;
  footing.solid = state.ground.solid;
  standInWedge(footing, state.position);
  standOn(state, footing);
  return true;
}

/** Reports the contact in `near.touch`, and returns whether it should change the velocity. */
function noteTouch(near: Surroundings): boolean {
  const { state, touch, list } = near;
  normal.copy(touch.normal);
  if (normal.y < -LEANING) state.touchesCeiling = true;
  const isBelow = normal.y > LEANING;
  if (Math.abs(normal.y) < near.floorY) {
    state.touchesSides = true;
    state.wall.solid = near.solidOf(touch.triangle);
    state.wall.point.copy(touch.point);
    flatten(state.wall.normal.copy(normal));
  }
  if (normal.y > 0) state.ground.solid = near.solidOf(touch.triangle);
  if (!isBelow) return true;
  // Brushing an edge with the round base costs no speed, or every jump on stairs would stumble.
  readVector(level, list.data, touch.triangle * STRIDE + NORMAL);
  if (Math.abs(level.x * normal.x + level.y * normal.y + level.z * normal.z) < ON_FACE) return false;
  state.ground.kind = 'steep';
  state.ground.point.copy(touch.point);
  state.ground.normal.copy(normal);
  return true;
}

function deflect(near: Surroundings, motion: Vector3, solid: Solid, changesVelocity: boolean): void {
  const { velocity, inherited } = near.state;
  // A steep face is flattened to a wall first, or sliding along it would lift the character up it.
  const isWall = flatten(level.copy(normal)) && normal.y > -LEANING && normal.y < near.floorY;
  if (isWall) clip(motion, level);
  planes.add(normal);
  planes.clip(motion);
  if (!changesVelocity) return;
  if (!movesAlong(near.state, solid)) {
    leaveFrame(near.state, normal);
    if (isWall) clip(inherited, level);
  }
  if (isWall) clip(velocity, level);
  planes.clip(velocity);
}

/** Moves through the air. Returns whether it landed, and then leaves the unspent part in `motion`. */
export function fly(near: Surroundings, motion: Vector3): boolean {
  const { state } = near;
  const { position, ground } = state;
  const falls = motion.y <= 0;
  start.copy(position);
  leaveGround(state);
  planes.count = 0;
  while (planes.count < MOST_BUMPS && isMotion(motion) && advance(near, position, motion, -1)) {
    const solid = near.solidOf(near.touch.triangle);
    const changesVelocity = noteTouch(near);
    if (normal.y > 0 && land(near, true)) return true;
    deflect(near, motion, solid, changesVelocity);
  }
  motion.set(0, 0, 0);
  if (falls && (land(near, false) || (ground.solid !== null && landInWedge(near)))) return true;
  if (ground.kind === 'none') ground.solid = null;
  return false;
}
