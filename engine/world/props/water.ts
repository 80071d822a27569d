import { Vector3 } from 'three';
import { TICK } from '../../maths/units.ts';
import type { World } from '../world.ts';
import type { Prop } from './prop.ts';
import type { Engine } from './solver/engine.ts';

/** kg/m³. */
const DENSITY = 1000;
/** The share of its height that even the lightest prop sinks in. A true crate would seem to stand on the water. */
const LEAST_DRAUGHT = 0.25;
/** Drag, as a rate per second on the mass of water in the prop's place: up and down, sideways, and against turning. */
const HEAVE_DRAG = 6;
const DRIFT_DRAG = 0.5;
const TURN_DRAG = 2;
/** As a share of the prop's reach: the lever by which the water rights it, for each radian of tilt. */
const RIGHTING = 0.5;

const UP = new Vector3(0, 1, 0);
const spot = new Vector3();
const side = new Vector3();
const upmost = new Vector3();

/** The direction of the prop's own axis that it floats with upwards: the nearest to that, thin ways first. */
function findUpmost({ solid }: Prop): void {
  let best = 0;
  for (let i = 0; i < 3; i++) {
    side.set(0, 0, 0).setComponent(i, 1).applyQuaternion(solid.quaternion);
    const claim = (Math.abs(side.y) + 0.1) / solid.piece.size[i];
    if (claim <= best) continue;
    best = claim;
    upmost.copy(side).multiplyScalar(side.y < 0 ? -1 : 1);
  }
}

/** Adds buoyancy and drag, as springs within the solver, so that no prop is too light for them. */
export function floatProp(prop: Prop, world: World, engine: Engine, gravity: number): void {
  const { body, bounds, reach } = prop;
  const height = bounds.max.y - bounds.min.y;
  spot.copy(body.position).y = bounds.min.y + (height * LEAST_DRAUGHT) / 4;
  const water = world.volumeAt(spot, 'water');
  if (!water) return;
  const surface = water.toWorld(spot.copy(water.bounds.max)).y;
  const depth = Math.min(1, (surface - bounds.min.y) / height);
  if (depth <= 0) return;
  const full = DENSITY * prop.bulk.volume;
  const lifting = depth - Math.max(0, LEAST_DRAUGHT - body.mass / full);
  const displaced = Math.min(full * depth, body.mass + full * Math.max(0, lifting));

  const stiffness = depth < 1 ? (full * gravity) / height : 0;
  const resistance = HEAVE_DRAG * displaced + stiffness * TICK;
  const heave = engine.row(body, null).through(prop.solid.toWorld(spot.copy(prop.bulk.centre)), UP);
  heave.eps = 1 / (resistance * TICK);
  heave.target = (lifting * full * gravity) / resistance;
  if (lifting < 0) heave.least = 0;

  findUpmost(prop);
  const righting = prop.hull && depth < 1 ? displaced * gravity * reach * RIGHTING : 0;
  const turnResistance = TURN_DRAG * displaced * reach * reach + righting * TICK;
  for (let i = 0; i < 3; i++) {
    const turn = engine.row(body, null);
    turn.ownTorque.setComponent(i, 1);
    turn.eps = 1 / (turnResistance * TICK);
    turn.target = (righting * side.crossVectors(upmost, UP).getComponent(i)) / turnResistance;
    if (i === 1) continue;
    const drift = engine.row(body, null);
    drift.direction.setComponent(i, 1);
    drift.eps = 1 / (DRIFT_DRAG * displaced * TICK);
  }
}
