import { Vector3 } from 'three';
import { TICK } from '../../maths/units.ts';
import type { Tuning } from '../../tuning/tuning.ts';
import type { TriangleCache } from '../../world/collision/triangle-cache.ts';
import type { Solid } from '../../world/solid.ts';
import type { Motor, MotorState } from './motor.ts';

/** In the air, a one-way top this far above the feet, in metres, is still under them. */
const ROUNDING = 0.01;

const belt = new Vector3();
const travel = new Vector3();
const start = new Vector3();

/** Lets a cache see the one-way tops that are under the feet, and for a walker those within a step too. */
export function seeOneWayFrom(feet: Vector3, state: MotorState, tuning: Tuning, { oneWay }: TriangleCache): void {
  if (!oneWay) return;
  const walks = state.ground.kind !== 'none' && state.velocity.y <= 0;
  oneWay.feet.copy(feet);
  oneWay.feet.y += ROUNDING + (walks ? tuning.stepUp : 0);
}

/** Runs a conveyor under the feet for one tick. One that has just landed already flew with what it had inherited. */
export function convey(motor: Motor, walkedOff: Solid | null, justLanded: boolean): void {
  const { position, ground, inherited, carried } = motor.state;
  const solid = ground.kind === 'walkable' ? ground.solid : walkedOff;
  if (!solid?.piece.surfaceVelocity) return;
  inherited.add(solid.beltVelocity(ground.normal, belt));
  if (justLanded) return;
  start.copy(position);
  motor.shift(travel.set(belt.x, 0, belt.z).setLength(belt.length() * TICK));
  carried.add(position).sub(start);
}
