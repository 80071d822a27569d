import { ProtocolError } from './bytes.ts';
import { LIMITS } from './limits.ts';
import type { Arrival, Receipt } from './messages.ts';
import { held, IDLE, type PackedCommand, withTurnOf } from './packed-command.ts';

/** Without commands, a character keeps its stick and buttons for this many ticks, and then stands. */
const HOLD_TICKS = 45;

/** One client's commands at the host. It gives exactly one for each tick, so no client can gain speed. */
export class CommandQueue {
  private readonly waiting = new Map<number, PackedCommand>();
  /** The tick after the last that a command came for. */
  private receivedUntil = 0;
  private turnedUntil = 0;
  private latest = IDLE;
  private missed = 0;
  /** The turns of late commands are still made, so that the player's view does not swing back. */
  private lateTurn = IDLE;
  /** The tightest since the last receipt. */
  private arrival: Arrival | null = null;

  get hasBegun(): boolean {
    return this.receivedUntil > 0;
  }

  /** `now` is the tick that the host runs next. Throws a `ProtocolError`. */
  add(tick: number, commands: readonly PackedCommand[], now: number): void {
    if (tick < this.receivedUntil) throw new ProtocolError('it sent two commands for one tick');
    if (tick + commands.length > now + LIMITS.ticksAhead) throw new ProtocolError('its clock runs ahead');
    this.receivedUntil = tick + commands.length;
    if (!this.arrival || tick - now < this.arrival.slack) this.arrival = { tick, slack: tick - now };
    for (const [i, command] of commands.entries()) {
      if (tick + i >= now) this.waiting.set(tick + i, command);
      else {
        this.lateTurn = withTurnOf(this.lateTurn, command);
        this.latest = command;
        this.missed = 0;
      }
    }
  }

  take(tick: number): PackedCommand {
    const own = this.waiting.get(tick);
    this.waiting.delete(tick);
    this.missed = own ? 0 : this.missed + 1;
    this.latest = own ?? (this.missed > HOLD_TICKS ? IDLE : held(this.latest));
    this.turnedUntil = Math.min(tick + 1, this.receivedUntil);
    const command = this.lateTurn === IDLE ? this.latest : withTurnOf(this.latest, this.lateTurn);
    this.lateTurn = IDLE;
    return command;
  }

  takeReceipt(): Receipt {
    const { turnedUntil, arrival } = this;
    this.arrival = null;
    return { turnedUntil, arrival };
  }
}
