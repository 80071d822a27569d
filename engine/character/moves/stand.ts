import type { Move } from '../toolkit.ts';
import { standUp } from './posture.ts';
import { face, pushesAtWall, steerOnGround } from './steering.ts';

/** On the ground and upright, moving or not. */
export const stand: Move = {
  name: 'stand',
  tags: ['onFoot', 'standing'],
  followsMotor: true,
  starts: (actor) => !actor.move.holds && actor.grounded,
  tick(actor) {
    standUp(actor);
    steerOnGround(actor);
    face(actor);
    actor.motor.walk();
    actor.move.pushTicks = pushesAtWall(actor) ? actor.move.pushTicks + 1 : 0;
  },
};
