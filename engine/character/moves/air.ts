import type { Move } from '../toolkit.ts';
import { jumpInAir } from './air-jumps.ts';
import { autoJump, callsForAutoJump, cutJump, jump, wantsJump } from './jump.ts';
import { standUp } from './posture.ts';
import type { Crawl } from './slide.ts';
import { glide, isOnSlidePiece } from './slide.ts';
import { face, fall, steerInAir } from './steering.ts';

export const air: Move<Crawl> = {
  name: 'air',
  tags: ['airborne'],
  followsMotor: true,
  createState: () => ({ crawlTicks: 0 }),
  starts(actor) {
    if (actor.move.holds) return false;
    // A landing is a tick on the ground, even with a jump waiting.
    return !actor.grounded || (!actor.is('airborne') && wantsJump(actor));
  },
  enter(actor, crawl) {
    crawl.crawlTicks = 0;
    const { move, motor } = actor;
    move.canCutJump = false;
    const ranOff = (actor.was('standing') || actor.was('rolling')) && motor.state.ground.kind === 'none';
    if (ranOff && move.graceTicks > 0 && !wantsJump(actor) && callsForAutoJump(actor)) autoJump(actor);
  },
  tick(actor, crawl) {
    standUp(actor);
    cutJump(actor);
    face(actor, actor.move.flow.kickTicks > 0 ? actor.motor.state.velocity : actor.intent.direction);
    if (wantsJump(actor)) jump(actor);
    else if (isOnSlidePiece(actor)) {
      // With the slide switched off, a slide piece still cannot be stood on.
      glide(actor, crawl);
      return;
    }
    jumpInAir(actor);
    if (actor.move.flow.kickTicks === 0) steerInAir(actor);
    fall(actor);
  },
};
