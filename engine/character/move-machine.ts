import { TICKS_PER_SECOND } from '../maths/units.ts';
import type { Solid } from '../world/solid.ts';
import { restoreState } from '../world/state.ts';
import type { Actor } from './actor.ts';
import type { Move } from './move.ts';
import { createMoveState } from './move.ts';
import { keepFlow } from './moves/flow.ts';

/** Puts a maker's moves among the built-in ones, in the order in which they are asked. */
export function orderMoves(own: readonly Move[], builtIn: readonly Move[]): Move[] {
  const moves = [...own.filter(({ before }) => before === undefined), ...builtIn];
  for (const move of own.filter(({ before }) => before !== undefined)) {
    const place = moves.findIndex(({ name }) => name === move.before);
    if (place < 0) throw new Error(`The move "${move.name}" is to come before "${move.before}", which is no move.`);
    moves.splice(place, 0, move);
  }
  return moves;
}

/** Chooses and runs one character's moves. */
export class MoveMachine {
  readonly state = createMoveState();
  readonly moves: readonly Move[];
  /** Each move's own state, in the order of `moves`. */
  readonly states: readonly object[];
  present: Move;
  previous: Move;
  /** What was held while the motor ran. It carries the character in this tick even if it was let go after that. */
  held: Solid | null = null;
  private readonly actor: Actor;

  constructor(actor: Actor, moves: readonly Move[]) {
    this.actor = actor;
    this.moves = moves;
    this.states = moves.map((move) => Object.seal(move.createState?.() ?? {}));
    this.present = this.previous = this.named('air');
  }

  /** Forgets everything, and is in the move of that name. */
  reset(name: string): void {
    restoreState(this.state, createMoveState());
    for (const [index, move] of this.moves.entries()) restoreState(this.states[index], move.createState?.() ?? {});
    this.state.name = this.state.previous = name;
    this.follow();
  }

  /** Call after the names in `state` were changed from outside. */
  follow(): void {
    this.present = this.named(this.state.name);
    this.previous = this.named(this.state.previous);
  }

  /** Runs one tick of the character's move, with at most one change of move. */
  step(): void {
    const { actor, state } = this;
    this.countDown();
    keepFlow(actor);
    const hasChanged = this.choose(false);
    state.ticks++;
    this.present.tick(actor, this.states[this.moves.indexOf(this.present)]);
    this.held = state.grip.solid;
    if (!hasChanged) this.choose(true);
  }

  /** Ends whatever the character is doing, and lets it fall. */
  interrupt(): void {
    this.state.graceTicks = 0;
    this.begin(this.moves.indexOf(this.named('air')), 0);
  }

  private named(name: string): Move {
    const move = this.moves.find((each) => each.name === name);
    if (!move) throw new Error(`There is no move "${name}".`);
    return move;
  }

  private countDown(): void {
    const { state } = this;
    const { grounded, tuning, intent } = this.actor;
    if (grounded) state.graceTicks = Math.round(tuning.jumpGrace * TICKS_PER_SECOND) + 1;
    else if (state.graceTicks > 0) state.graceTicks--;
    if (intent.pressed.jump) state.bufferTicks = Math.round(tuning.jumpBuffer * TICKS_PER_SECOND) + 1;
    else if (state.bufferTicks > 0) state.bufferTicks--;
    if (state.regripTicks > 0) state.regripTicks--;
  }

  /** Returns whether the move changed. */
  private choose(afterMotor: boolean): boolean {
    const { actor, moves, states } = this;
    for (let i = 0; i < moves.length; i++) {
      const isPresent = moves[i].name === this.state.name;
      if ((afterMotor && !moves[i].followsMotor && !isPresent) || !moves[i].starts(actor, states[i])) continue;
      if (!isPresent) this.begin(i, afterMotor ? 1 : 0);
      return !isPresent;
    }
    return false;
  }

  private begin(index: number, ticks: number): void {
    const { state, actor } = this;
    const move = this.moves[index];
    state.previous = state.name;
    state.name = move.name;
    state.ticks = ticks;
    state.holds = false;
    state.progress = 0;
    state.pushTicks = 0;
    state.grip.solid = null;
    state.from.copy(actor.motor.state.position);
    this.follow();
    move.enter?.(actor, this.states[index]);
  }
}
