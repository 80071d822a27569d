import { TICKS_PER_SECOND } from '../maths/units.ts';
import type { Solid } from '../world/solid.ts';
import { restoreState } from '../world/state.ts';
import type { Actor } from './actor.ts';
import type { Move, Tag } from './move.ts';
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

/** A move as one character has it. Moves differ in shape, which makes reading them slow, and these do not. */
interface Choice {
  move: Move;
  state: object;
  starts: Move['starts'];
  followsMotor: boolean;
}

const NO_TAGS: readonly Tag[] = [];

/** Chooses and runs one character's moves. */
export class MoveMachine {
  readonly state = createMoveState();
  readonly moves: readonly Move[];
  /** Each move's own state, in the order of `moves`. */
  readonly states: readonly object[];
  present: Move;
  tags = NO_TAGS;
  previousTags = NO_TAGS;
  /** What was held while the motor ran. It carries the character in this tick even if it was let go after that. */
  held: Solid | null = null;
  private readonly actor: Actor;
  private readonly choices: readonly Choice[];
  private chosen = 0;

  constructor(actor: Actor, moves: readonly Move[]) {
    this.actor = actor;
    this.moves = moves;
    this.states = moves.map((move) => Object.seal(move.createState?.() ?? {}));
    this.choices = moves.map((move, index) => ({
      move,
      state: this.states[index],
      starts: move.starts,
      followsMotor: move.followsMotor ?? false,
    }));
    this.present = this.named('air');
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
    this.chosen = this.moves.indexOf(this.present);
    this.tags = this.present.tags ?? NO_TAGS;
    this.previousTags = this.named(this.state.previous).tags ?? NO_TAGS;
  }

  /** Runs one tick of the character's move, with at most one change of move. */
  step(): void {
    const { actor, state } = this;
    this.countDown();
    keepFlow(actor);
    const hasChanged = this.choose(false);
    state.ticks++;
    this.present.tick(actor, this.states[this.chosen]);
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
    const { actor, choices, chosen } = this;
    for (let i = 0; i < choices.length; i++) {
      const { move, state, starts, followsMotor } = choices[i];
      const isPresent = i === chosen;
      if ((afterMotor && !followsMotor && !isPresent) || !starts.call(move, actor, state)) continue;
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
