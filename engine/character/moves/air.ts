import { autoJump, callsForAutoJump, cutJump, jump, wantsJump } from './jump.ts';
import { isGrounded, type Move } from './move.ts';
import { standUp } from './posture.ts';
import { glide, isOnSlidePiece } from './slide.ts';
import { face, fall, steerInAir } from './steering.ts';

export const air: Move = {
  name: 'air',
  followsMotor: true,
  starts(actor) {
    if (actor.move.holds) return false;
    // A landing is a tick on the ground, even with a jump waiting.
    return !isGrounded(actor) || (actor.move.name !== 'air' && wantsJump(actor));
  },
  enter(actor) {
    const { move, motor } = actor;
    move.canCutJump = false;
    const ranOff = (move.previous === 'stand' || move.previous === 'roll') && motor.state.ground.kind === 'none';
    if (ranOff && move.graceTicks > 0 && !wantsJump(actor) && callsForAutoJump(actor)) autoJump(actor);
  },
  tick(actor) {
    standUp(actor);
    cutJump(actor);
    face(actor);
    if (wantsJump(actor)) jump(actor);
    else if (isOnSlidePiece(actor)) {
      // With the slide switched off, a slide piece still cannot be stood on.
      glide(actor);
      return;
    }
    steerInAir(actor);
    fall(actor);
  },
};
