import { cos, sin, TICK } from '../../maths/index.ts';
import type { Actor, Move } from '../toolkit.ts';
import { announceJump, spendJump } from './jump.ts';
import { FIRM_PUSH, face, fall } from './steering.ts';

interface Leap {
  name: 'hop' | 'backflip';
  allowed: 'sideHop' | 'backflip';
  /** In m/s. */
  across: number;
  up: number;
}

function stickRight({ intent }: Actor): number {
  return intent.direction.x * cos(intent.facing) - intent.direction.z * sin(intent.facing);
}

function stickBack({ intent }: Actor): number {
  return intent.direction.x * sin(intent.facing) + intent.direction.z * cos(intent.facing);
}

/** `jump` while targeting, with the stick to a side or back: a leap of fixed shape, however briefly it is pressed. */
function dodge({ name, allowed, across, up }: Leap): Move {
  const isSideways = allowed === 'sideHop';
  return {
    name,
    tags: isSideways ? [] : ['tumbling'],
    animation: name,
    starts(actor) {
      const { intent, move, tuning } = actor;
      if (!intent.targeting || move.bufferTicks === 0 || !tuning[allowed]) return false;
      if (!actor.is('standing') || !actor.grounded) return false;
      const side = Math.abs(stickRight(actor));
      const back = stickBack(actor);
      return isSideways ? side > Math.max(FIRM_PUSH, Math.abs(back)) : back >= Math.max(FIRM_PUSH, side);
    },
    enter(actor) {
      const { intent, motor, move } = actor;
      const heading = intent.facing + (isSideways ? (Math.sign(stickRight(actor)) * Math.PI) / 2 : 0);
      motor.state.velocity.set(sin(heading) * across, up, cos(heading) * across);
      move.holds = true;
      spendJump(actor);
      announceJump(actor);
    },
    tick(actor) {
      const { move, tuning } = actor;
      face(actor);
      fall(actor);
      move.progress = Math.min(1, (move.ticks * TICK * tuning.gravity) / (2 * up));
      move.holds = move.progress < 1 && !actor.grounded;
    },
  };
}

export const hop = dodge({ name: 'hop', allowed: 'sideHop', across: 6.7, up: 2.8 });
export const backflip = dodge({ name: 'backflip', allowed: 'backflip', across: 4.8, up: 4.6 });
