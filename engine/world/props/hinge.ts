import { Quaternion, Vector3 } from 'three';
import { atan2 } from '../../maths/portable.ts';
import { DEGREE, TICK, TICKS_PER_SECOND, wrapAngle } from '../../maths/units.ts';
import type { PropTouch } from './contacts/touches.ts';
import type { Prop } from './prop.ts';
import type { Engine } from './solver/engine.ts';

/** The share of its speed that a hinge loses in a second. */
const DAMPING = 0.7;
/** Metres: the hinge's friction as a lever for the prop's own weight. It lets a door come to rest. */
const STICTION = 0.004;
/** As a share of the hub's radius. With less lever a feeler only grazes what it touches. */
const FEELER_LEVER = 0.1;
/** The share of an overshot limit that one tick undoes. */
const RECOVERY = 0.2;

const arm = new Vector3();
const turn = new Quaternion();

/** Adds the rows of a hinged prop: its weight, its friction and its limits. */
export function holdHinge(prop: Prop, axis: Vector3, engine: Engine, gravity: number): void {
  const { body, solid } = prop;
  const weight = body.mass * gravity * TICK;
  body.angularDamping = DAMPING;
  const swing = engine.row(body, null);
  swing.ownTorque.copy(axis);
  solid.toWorld(arm.copy(prop.bulk.centre)).sub(body.position);
  swing.impulse = weight * (arm.z * axis.x - arm.x * axis.z);
  swing.least = swing.impulse - weight * STICTION;
  swing.most = swing.impulse + weight * STICTION;

  const limits = solid.piece.hinge?.limits;
  if (!limits) return;
  turn.copy(prop.home.quaternion).invert().premultiply(solid.quaternion);
  const middle = ((limits[0] + limits[1]) / 2) * DEGREE;
  const angle = wrapAngle(2 * atan2(axis.dot(arm.set(turn.x, turn.y, turn.z)), turn.w) - middle);
  for (let side = -1; side <= 1; side += 2) {
    const room = ((limits[1] - limits[0]) / 2) * DEGREE + side * angle;
    const stop = engine.row(body, null);
    stop.ownTorque.copy(axis).multiplyScalar(side);
    stop.target = -room * TICKS_PER_SECOND * (room < 0 ? RECOVERY : 1);
    stop.least = 0;
  }
}

function leverOf({ body, axis }: Prop, touch: PropTouch): number {
  return axis ? Math.abs(arm.subVectors(touch.point, body.position).cross(touch.normal).dot(axis)) : Infinity;
}

/** Whether a touch can turn the prop. One with less lever than the hub is the hinge's own frame, post or floor. */
export function hasLever(prop: Prop, touch: PropTouch): boolean {
  return !prop.hub || leverOf(prop, touch) > prop.hub.radius;
}

/** The same for a feeler's touch, which is outside the hub already. */
export function turnsFeeler(prop: Prop, touch: PropTouch): boolean {
  return !prop.hub || leverOf(prop, touch) > FEELER_LEVER * prop.hub.radius;
}
