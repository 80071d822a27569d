import { air } from './air.ts';
import { climb } from './climb.ts';
import { crouch } from './crouch.ts';
import { backflip, hop } from './dodge.ts';
import { hang } from './hang.ts';
import { trackJump } from './jump.ts';
import { ladder } from './ladder.ts';
import type { Move, Performer } from './move.ts';
import { roll } from './roll.ts';
import { slide } from './slide.ts';
import { stand } from './stand.ts';
import { swim } from './swim.ts';

/** By precedence. */
export const MOVES: readonly Move[] = [climb, ladder, swim, hang, hop, backflip, roll, slide, air, crouch, stand];

function present({ move }: Performer, moves: readonly Move[]): Move {
  for (let i = 0; i < moves.length; i++) if (moves[i].name === move.name) return moves[i];
  return air;
}

/** Returns whether the move changed. */
function choose(actor: Performer, moves: readonly Move[], afterMotor: boolean): boolean {
  const { move } = actor;
  for (let i = 0; i < moves.length; i++) {
    const next = moves[i];
    const isPresent = next.name === move.name;
    if ((afterMotor && !next.followsMotor && !isPresent) || !next.starts(actor)) continue;
    if (isPresent) return false;
    move.previous = move.name;
    move.name = next.name;
    move.ticks = afterMotor ? 1 : 0;
    move.holds = false;
    move.progress = 0;
    move.pushTicks = 0;
    move.crawlTicks = 0;
    move.grip.solid = null;
    move.from.copy(actor.motor.state.position);
    next.enter?.(actor);
    return true;
  }
  return false;
}

/** Runs one tick of the character's move, with at most one change of move. */
export function perform(actor: Performer, moves: readonly Move[]): void {
  const { move } = actor;
  trackJump(actor);
  if (move.regripTicks > 0) move.regripTicks--;
  actor.wanted.set(0, 0, 0);
  const changed = choose(actor, moves, false);
  move.ticks++;
  present(actor, moves).tick(actor);
  if (!changed) choose(actor, moves, true);
}
