import { Vector3 } from 'three';
import { maths, type Pose, type Simulation, type Solid } from '../../../engine/index.ts';
import { type Chronicle, Chronicler } from '../trial/chronicle.ts';
import type { Ghost } from '../trial/ghost.ts';

/** Metres from the hips within which the capsule would have touched something: sideways, and up or down. */
const REACH = 0.38;
const HALF_HEIGHT = 0.9;
/** Metres: how far a shot is followed. */
const RANGE = 200;

const hips = new Vector3();
const before = new Vector3();
const point = new Vector3();
const stride = new Vector3();

function touches(solid: Solid): boolean {
  solid.toWorld(solid.bounds.clampPoint(solid.toLocal(point.copy(hips)), point)).sub(hips);
  return Math.hypot(point.x, point.z) < REACH && Math.abs(point.y) < HALF_HEIGHT;
}

function aimedAt(simulation: Simulation, { weapon }: Pose): Solid | null {
  if (weapon.out < 1) return null;
  point.set(0, 0, -RANGE).applyQuaternion(weapon.quaternion).add(weapon.position);
  return simulation.raycast(weapon.position, point)?.solid ?? null;
}

/** Brings a prop that the ghost walks into up to the ghost's speed. */
function shove(simulation: Simulation, solid: Solid): void {
  const away = solid.centre(point).sub(hips).setY(0).normalize();
  const own = solid.position.dot(away) - solid.lastPosition.dot(away);
  const lack = (stride.dot(away) - own) * maths.TICKS_PER_SECOND;
  if (lack > 0) simulation.push(solid, away.multiplyScalar(Math.min(lack, 10)));
}

/**
 * Guesses the chronicle of a ghost that has none, from where it went and aimed: what it touched or pointed its gun at
 * is taken, and opens its doors. `simulation` has no characters and is as at the start of a run. It is used up.
 */
export function reconstruct(simulation: Simulation, ghost: Ghost): Chronicle {
  const { world } = simulation;
  const chronicler = new Chronicler(simulation);
  const volumes = (['pickup', 'checkpoint', 'trigger'] as const).flatMap((role) => world.withRole(role));
  const taken = new Set<number>();
  let aim: Solid | null = null;
  for (let tick = 1; tick <= ghost.ticks; tick++) {
    before.fromArray(ghost.poseWithin(tick - 1).positions);
    const pose = ghost.poseWithin(tick);
    stride.subVectors(hips.fromArray(pose.positions), before);
    const lastAim: Solid | null = aim;
    aim = aimedAt(simulation, pose);
    // The gun leaves a target once it has fired.
    const struck = lastAim !== aim && lastAim?.piece.role === 'target' ? [lastAim] : [];
    for (const solid of [...volumes.filter(touches), ...struck]) {
      if (solid.piece.role !== 'trigger') taken.add(solid.id);
      world.activate(solid);
    }
    for (const { solid } of world.props.props) {
      if (touches(solid) && solid.centre(point).y > hips.y - HALF_HEIGHT) shove(simulation, solid);
    }
    simulation.step();
    chronicler.follow(tick, taken, tick === ghost.ticks);
  }
  return chronicler.chronicle;
}
