import { cos, sin, TICKS_PER_SECOND, yawOf } from '../../maths/index.ts';
import type { Move } from '../toolkit.ts';
import { callsForAutoJump } from './jump.ts';
import { landsRolling, spendLanding } from './landing-roll.ts';
import { duck } from './posture.ts';
import { face, fall, STICK_AT_REST } from './steering.ts';

const ROLL_TICKS = 0.6 * TICKS_PER_SECOND;
/** A wall that leaves less than this share of the speed ends the roll's travel. */
const GLANCING = 0.6;

/** A fixed distance along the stick, or straight ahead, at crouching height. */
export const roll: Move = {
  name: 'roll',
  tags: ['rolling', 'tumbling'],
  animation: 'roll',
  starts: (actor) =>
    landsRolling(actor) || (actor.intent.pressed.roll && actor.tuning.roll && actor.is('onFoot') && actor.grounded),
  enter(actor) {
    const { move, motor, intent, tuning, events } = actor;
    const { velocity, position, ground } = motor.state;
    const { direction } = intent;
    const heading = direction.length() > STICK_AT_REST ? yawOf(direction.x, direction.z) : move.yaw;
    const plain = Math.max(velocity.length(), tuning.walkSpeed * tuning.rollBoost);
    const speed = landsRolling(actor) ? spendLanding(actor, plain) : plain;
    velocity.set(-sin(heading) * speed, 0, -cos(heading) * speed);
    move.holds = true;
    events.add('roll', position, ground.solid);
  },
  tick(actor) {
    const { move, motor } = actor;
    const { velocity, ground } = motor.state;
    const before = velocity.x * velocity.x + velocity.z * velocity.z;
    const wasGrounded = actor.grounded;
    duck(actor);
    face(actor, velocity);
    actor.wanted.copy(velocity).setY(0);
    if (wasGrounded) motor.walk();
    else fall(actor);
    if (velocity.x * velocity.x + velocity.z * velocity.z < before * GLANCING * GLANCING) velocity.setX(0).setZ(0);
    move.progress = Math.min(1, move.ticks / ROLL_TICKS);
    const leaps = wasGrounded && ground.kind === 'none' && callsForAutoJump(actor);
    move.holds = move.progress < 1 && !leaps;
  },
};
