import type { Move } from '../toolkit.ts';
import { canStand, duck } from './posture.ts';
import { face, steerOnGround } from './steering.ts';

/** Lasts while `crouch` is down, and after that until there is room to stand. */
export const crouch: Move = {
  name: 'crouch',
  tags: ['onFoot', 'crouched'],
  followsMotor: true,
  starts(actor) {
    if (actor.move.holds || !actor.grounded) return false;
    return (actor.intent.down.crouch && actor.tuning.crouch) || !canStand(actor);
  },
  tick(actor) {
    duck(actor);
    steerOnGround(actor);
    face(actor);
    actor.motor.walk();
  },
};
