import { Vector3 } from 'three';
import { cos, DEGREE, flatten, sin } from '../../maths/index.ts';
import type { Actor } from '../toolkit.ts';
import { createHit, Kind, type Solid } from '../toolkit.ts';

/** A search for a ledge, and what it found. */
export interface Ledge {
  /** Where to look: from a place, along a level direction, between two heights. */
  readonly from: Vector3;
  readonly direction: Vector3;
  lowest: number;
  highest: number;
  solid: Solid | null;
  /** On the edge, nearest to `from`. */
  readonly point: Vector3;
  /** Level, out of the wall. */
  readonly normal: Vector3;
}

export function createLedge(): Ledge {
  const [from, direction, point, normal] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
  return { from, direction, lowest: 0, highest: 0, solid: null, point, normal };
}

/** How far beyond the capsule the top is looked for, in metres. The first finds thin walls, the last is arm's length. */
const REACHES = [0.03, 0.14, 0.3];
/** How far under the top its wall is looked for, in metres. The second is for a top that slopes down to its ledge. */
const UNDERCUTS = [0.02, 0.2];
/** Fingers go this far over a ledge, and need this much room above it, in metres. */
const FINGER_DEPTH = 0.015;
const HAND_ROOM = 0.12;
/** The cosine of the widest angle at which a wall is still faced. */
const FACED = 0.6;
/** The edge of a sheet is found this far to each side, in metres, to within a millimetre. */
const RIM_SPAN = 0.08;
const RIM_HALVINGS = 12;

const origin = new Vector3();
const motion = new Vector3();
const rimLeft = new Vector3();
const rimRight = new Vector3();
const top = createHit();
const wall = createHit();

function isHandhold({ tuning }: Actor): boolean {
  const { solid, normal } = top;
  if (!solid || solid.kind === Kind.character || solid.piece.role === 'slide') return false;
  return normal.y >= cos(tuning.slopeLimit * DEGREE);
}

/** Halves the way between the character and the top, a little to one side, down to where the top begins. */
function findRimBeside({ nearby }: Actor, ledge: Ledge, side: number, rim: Vector3): boolean {
  const { from, direction } = ledge;
  const reach = (top.point.x - from.x) * direction.x + (top.point.z - from.z) * direction.z + RIM_SPAN;
  motion.set(0, -2 * HAND_ROOM, 0);
  let isFound = false;
  for (let halving = 0, at = reach, step = reach / 2; halving < RIM_HALVINGS; halving++, step /= 2) {
    origin.x = from.x + direction.x * at + direction.z * side * RIM_SPAN;
    origin.y = top.point.y + HAND_ROOM;
    origin.z = from.z + direction.z * at - direction.x * side * RIM_SPAN;
    const isOver = nearby.raycast(origin, motion, wall);
    if (!isOver && !isFound) return false;
    if (isOver) rim.copy(wall.point);
    isFound = true;
    at += isOver ? -step : step;
  }
  return true;
}

/** A sheet of triangles has no wall under its edge, so two points of the edge stand in for one. */
function findRim(actor: Actor, ledge: Ledge): boolean {
  const { from, direction } = ledge;
  origin.copy(from).y = top.point.y + HAND_ROOM;
  if (actor.nearby.raycast(origin, motion.set(0, -2 * HAND_ROOM, 0), wall)) return false;
  if (!findRimBeside(actor, ledge, 1, rimLeft) || !findRimBeside(actor, ledge, -1, rimRight)) return false;
  wall.point.lerpVectors(rimLeft, rimRight, 0.5);
  flatten(ledge.normal.set(rimLeft.z - rimRight.z, 0, rimRight.x - rimLeft.x));
  if (ledge.normal.dot(direction) > 0) ledge.normal.negate();
  return -ledge.normal.dot(direction) >= FACED;
}

function findWall(actor: Actor, ledge: Ledge): boolean {
  const { nearby, tuning } = actor;
  const { from, direction } = ledge;
  let isOpenBelow = true;
  for (let i = 0; i < UNDERCUTS.length; i++) {
    origin.copy(from);
    origin.y = top.point.y - UNDERCUTS[i];
    motion.x = top.point.x - from.x;
    motion.y = 0;
    motion.z = top.point.z - from.z;
    if (!nearby.raycast(origin, motion, wall)) continue;
    isOpenBelow = false;
    if (wall.normal.y >= cos(tuning.slopeLimit * DEGREE)) continue;
    flatten(ledge.normal.copy(wall.normal));
    return -(ledge.normal.x * direction.x + ledge.normal.z * direction.z) >= FACED;
  }
  return isOpenBelow && findRim(actor, ledge);
}

/** Moves from the wall found to the point of the ledge that is nearest the character, and checks it for the hands. */
function findEdge(actor: Actor, ledge: Ledge): boolean {
  const { nearby } = actor;
  const { from } = ledge;
  const { normal, point } = ledge;
  const away = (from.x - wall.point.x) * normal.x + (from.z - wall.point.z) * normal.z;
  point.x = from.x - normal.x * away;
  point.z = from.z - normal.z * away;
  // A ray that starts within a wall meets its hidden faces, so the way to the top must be seen to be open.
  origin.copy(from);
  origin.y = top.point.y + HAND_ROOM;
  motion.x = -normal.x * (away + HAND_ROOM);
  motion.y = 0;
  motion.z = -normal.z * (away + HAND_ROOM);
  if (nearby.raycast(origin, motion, wall)) return false;
  for (let depth = FINGER_DEPTH; depth < HAND_ROOM; depth *= 2) {
    origin.x = point.x - normal.x * depth;
    origin.z = point.z - normal.z * depth;
    motion.set(0, -3 * HAND_ROOM, 0);
    if (!nearby.raycast(origin, motion, top) || !isHandhold(actor)) continue;
    point.y = top.point.y;
    ledge.solid = top.solid;
    return point.y >= ledge.lowest && point.y <= ledge.highest;
  }
  return false;
}

/** Finds an edge that hands can hold, in any geometry: a walkable top that ends, with room above it. */
export function findLedge(actor: Actor, ledge: Ledge): boolean {
  const { from, direction, lowest, highest } = ledge;
  for (let i = 0; i < REACHES.length; i++) {
    const reach = actor.tuning.radius + REACHES[i];
    origin.x = from.x + direction.x * reach;
    origin.y = highest + HAND_ROOM;
    origin.z = from.z + direction.z * reach;
    motion.set(0, 0, 0);
    motion.y = lowest - origin.y;
    if (
      actor.nearby.raycast(origin, motion, top) &&
      isHandhold(actor) &&
      findWall(actor, ledge) &&
      findEdge(actor, ledge)
    )
      return true;
  }
  return false;
}

/** A face is followed upwards in steps of this many radii, and its brow is then found by so many halvings. */
const FACE_STEP = 1 / 8;
const BROW_HALVINGS = 5;

function looksDownAt({ nearby }: Actor, { from, direction, lowest, highest }: Ledge, reach: number): boolean {
  origin.copy(from).addScaledVector(direction, reach).y = highest + HAND_ROOM;
  return nearby.raycast(origin, motion.set(0, lowest - origin.y, 0), top);
}

/** With a top at `reach`, and a steep face one step before it. */
function closeInOnBrow(actor: Actor, ledge: Ledge, reach: number): boolean {
  const { from, direction, point, normal } = ledge;
  for (let i = 0, at = reach, step = (actor.tuning.radius * FACE_STEP) / 2; i <= BROW_HALVINGS; i++, step /= 2) {
    const isOnTop = looksDownAt(actor, ledge, at) && isHandhold(actor);
    if (isOnTop) {
      point.copy(top.point);
      ledge.solid = top.solid;
    }
    at += isOnTop ? -step : step;
  }
  if (point.y > ledge.highest || -normal.dot(direction) < FACED) return false;
  origin.copy(from).y = point.y + HAND_ROOM;
  return !actor.nearby.raycast(origin, motion.subVectors(point, from).setY(0), wall);
}

/** Follows a face that leans back or is round, such as a bank or a log, up to where it can be stood on. */
export function findBrow(actor: Actor, ledge: Ledge): boolean {
  const { radius, slopeLimit } = actor.tuning;
  const armsLength = radius + REACHES[REACHES.length - 1];
  let face = -Infinity;
  for (let reach = radius; face > -Infinity || reach < armsLength; reach += radius * FACE_STEP) {
    const isMet = looksDownAt(actor, ledge, reach) && top.point.y > face;
    if (isMet && top.normal.y < cos(slopeLimit * DEGREE)) {
      face = top.point.y;
      flatten(ledge.normal.copy(top.normal));
      if (-ledge.normal.dot(ledge.direction) < FACED) return false;
    } else if (face > -Infinity) {
      return top.solid !== null && isHandhold(actor) && closeInOnBrow(actor, ledge, reach);
    }
  }
  return false;
}

/** Aims the search from the feet, straight ahead of the body. */
export function searchAhead({ motor, move }: Actor, ledge: Ledge): void {
  ledge.from.copy(motor.state.position);
  ledge.direction.x = -sin(move.yaw);
  ledge.direction.z = -cos(move.yaw);
}

/** Aims the search from the feet at a wall with this normal. */
export function searchAgainst({ motor }: Actor, ledge: Ledge, normal: Vector3): void {
  ledge.from.copy(motor.state.position);
  ledge.direction.copy(normal).negate();
}

export function gripLedge({ move }: Actor, ledge: Ledge): void {
  move.grip.solid = ledge.solid;
  move.grip.point.copy(ledge.point);
  move.grip.normal.copy(ledge.normal);
}
