import { Vector3 } from 'three';
import { createFooting, type Footing, leaveGround, standOn } from './footing.ts';
import { findFooting } from './ground.ts';
import { ROUGHNESS } from './ledge.ts';
import { slipsIntoWedge, standInWedge } from './slip.ts';
import { EXACTLY, SKIN, type Surroundings } from './surroundings.ts';

const footing = createFooting();
const standing = new Vector3();
const resting = new Vector3();
const slipped = new Vector3();
const STILL = new Vector3();

function isNoDeeper(near: Surroundings, fixedOnly: boolean): boolean {
  if (!near.overlapsAt(standing, fixedOnly)) return true;
  const { obstacle } = near;
  const { depth, triangle, normal } = near.touch;
  obstacle.triangle = triangle;
  obstacle.normal.copy(normal);
  obstacle.groundNormal.copy(footing.normal);
  return near.overlapsAt(near.state.position, fixedOnly) && depth <= near.touch.depth;
}

/**
 * Whether the capsule fits at `standing`. Where it already overlaps something, it may go anywhere that is no worse.
 * Fixed solids are asked apart, or a lift that has risen into the feet would excuse a head in the ceiling.
 */
function hasRoom(near: Surroundings): boolean {
  return !footing.drop.overhead || (isNoDeeper(near, true) && isNoDeeper(near, false));
}

function refuse({ state, obstacle }: Surroundings, { drop }: Footing): false {
  obstacle.triangle = drop.triangle;
  obstacle.normal.copy(drop.normal);
  obstacle.groundNormal.copy(state.ground.normal);
  return false;
}

function fall({ state }: Surroundings, feet: Vector3): true {
  state.position.copy(feet);
  leaveGround(state);
  return true;
}

function stepOntoFooting(near: Surroundings, feet: Vector3): boolean {
  const { state, tuning } = near;
  const { point, normal, ledge } = state.ground;
  // A step is measured from the old support's plane to the new support, so a slope before it adds nothing.
  const slope = (normal.x * (footing.point.x - point.x) + normal.z * (footing.point.z - point.z)) / normal.y;
  const rise = footing.point.y - point.y + slope;
  const change = footing.level - feet.y;
  const isStep = ledge || footing.ledge;
  if (footing.ledge && rise > tuning.stepUp + EXACTLY && change > EXACTLY) return refuse(near, footing);
  const drop = -Math.max(rise, change) - EXACTLY;
  if (isStep ? drop > tuning.stepDown : drop > near.depth) return fall(near, feet);
  standing.copy(feet);
  standing.y = footing.level;
  if (!hasRoom(near)) {
    if (!footing.ledge) return false;
    // Under a ceiling too low for the flat base, the round one may still get by. It climbs no riser, but goes
    // back up the edge that it has sunk over.
    standing.y = footing.roundLevel;
    const climbs =
      rise > ROUGHNESS * near.scale && standing.y > feet.y + EXACTLY && footing.drop.normal.y < near.floorY;
    if (climbs || !hasRoom(near)) return change > EXACTLY && refuse(near, footing);
  }
  if (isStep) state.stepped += standing.y - feet.y;
  state.position.copy(standing);
  standOn(state, footing);
  return true;
}

/** A steep face beside the way down is met just before the floor is. Slipping off it finds the floor, or a wedge. */
function slipOffFace(near: Surroundings, feet: Vector3): boolean {
  const { state } = near;
  const { solid, level } = footing;
  resting.copy(feet);
  resting.y = level;
  const isWedged = slipsIntoWedge(near, slipped.copy(resting));
  near.cover(slipped, STILL);
  findFooting(near, slipped, footing);
  if (footing.kind === 'ground' && stepOntoFooting(near, slipped)) return true;
  if (!isWedged) return fall(near, feet);
  footing.solid = solid;
  standInWedge(footing, resting);
  state.stepped += level - feet.y;
  state.position.copy(resting);
  standOn(state, footing);
  return true;
}

/**
 * Ends a stride at `feet`, which lies on the old ground's plane: stands on what is there, or leaves the ground.
 * Returns false, and changes nothing, if something there is a wall. That is then `near.obstacle`.
 */
export function settle(near: Surroundings, feet: Vector3): boolean {
  findFooting(near, feet, footing);
  if (footing.kind === 'none') return fall(near, feet);
  if (footing.kind === 'ground') return stepOntoFooting(near, feet);
  if (footing.level > feet.y + EXACTLY) return refuse(near, footing);
  return feet.y - footing.level > near.tuning.stepDown + SKIN ? fall(near, feet) : slipOffFace(near, feet);
}
