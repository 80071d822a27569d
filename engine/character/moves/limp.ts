import { TICK } from '../../maths/index.ts';
import type { Move } from '../toolkit.ts';
import { fall } from './steering.ts';

/** The share of its weight with which the ground drags on it. */
const FRICTION = 0.8;

/** While the body is a ragdoll or gets up, the capsule only falls and slides to a stop. It never follows the ragdoll. */
export const limp: Move = {
  name: 'limp',
  tags: ['handsBusy'],
  starts: ({ acting }) => acting.risen < 1,
  tick(actor) {
    const { velocity } = actor.motor.state;
    if (!actor.grounded) {
      fall(actor);
      return;
    }
    const speed = Math.sqrt(velocity.x * velocity.x + velocity.z * velocity.z);
    const kept = Math.max(0, 1 - (FRICTION * actor.tuning.gravity * TICK) / Math.max(speed, TICK));
    velocity.x *= kept;
    velocity.z *= kept;
    actor.motor.walk();
  },
};
