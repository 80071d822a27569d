import type { Command } from '../character/command.ts';
import { TICKS_PER_SECOND } from '../maths/units.ts';
import type { Character } from '../simulation/character.ts';
import type { Simulation } from '../simulation/simulation.ts';
import { ProtocolError } from './bytes.ts';
import type { ClientMessage, Frames, Receipt, Welcome } from './messages.ts';
import { TickPacer } from './pacer.ts';
import { held, IDLE, isSame, type PackedCommand, pack, trimmed, unpack, withTurnOf } from './packed-command.ts';
import { sightingsOf } from './sightings.ts';
import { Smoothing } from './smoothing.ts';

/** With no word from the host for this long, the client waits. It is well within what the host allows. */
const MOST_LEAD = 1.5 * TICKS_PER_SECOND;
const COMMANDS_PER_MESSAGE = 3;
/** Own commands are kept this long after their tick is confirmed, in case they arrive late. */
const KEPT_TICKS = 10 * TICKS_PER_SECOND;

/** Counts since the client was made. */
export interface ClientStats {
  /** Times that the host had used other commands than the client guessed, for any character. */
  rollbacks: number;
  /** Those of them that moved the client's own character. */
  corrections: number;
  /** Times that a checksum differed, and the client asked for a snapshot. */
  mends: number;
}

/** Two simulations of one level. One follows the host's commands exactly, and the other runs ahead of it on guesses. */
export class Prediction {
  readonly confirmed: Simulation;
  readonly predicted: Simulation;
  pacer = new TickPacer();
  private readonly smoothing: Smoothing;
  private readonly send: (message: ClientMessage) => void;
  private readonly stats: ClientStats;
  private epoch = -1;
  private characterId = -1;
  /** By tick: the player's commands, and what the prediction used for every character. */
  private readonly own = new Map<number, PackedCommand>();
  private readonly used = new Map<number, PackedCommand[]>();
  /** By character: the last command that the host used. */
  private latest = new Map<number, PackedCommand>();
  private outbox = { tick: 0, commands: [] as PackedCommand[] };
  private turnedUntil = 0;
  private isStale = false;
  private isMending = false;

  constructor(create: () => Simulation, send: (message: ClientMessage) => void, stats: ClientStats) {
    this.confirmed = create();
    this.predicted = create();
    this.smoothing = new Smoothing(this.predicted);
    this.send = send;
    this.stats = stats;
  }

  get character(): Character {
    return this.predicted.characters.find(({ id }) => id === this.characterId) as Character;
  }

  /** Throws if the snapshot is refused. */
  takeSnapshot({ epoch, characterId }: Welcome, snapshot: Uint8Array): void {
    const isFirst = this.epoch < 0;
    this.confirmed.restore(snapshot);
    if (
      !this.confirmed.characters.some(({ id }) => id === characterId) ||
      !(isFirst || characterId === this.characterId)
    )
      throw new ProtocolError("the player's character is gone");
    if (isFirst) this.predicted.restore(snapshot);
    this.isStale = !isFirst;
    this.isMending = false;
    this.characterId = characterId;
    if (epoch === this.epoch) return;
    this.epoch = epoch;
    this.pacer = new TickPacer();
    this.own.clear();
    this.outbox.commands = [];
  }

  takeFrames({ tick, frames, checksum, turnedUntil, arrival }: Frames & Receipt): void {
    const { confirmed } = this;
    if (tick !== confirmed.ticks) throw new ProtocolError('ticks are missing');
    for (const frame of frames) {
      const { characters, ticks } = confirmed;
      const guess = this.used.get(ticks);
      this.used.delete(ticks);
      this.own.delete(ticks - KEPT_TICKS);
      if (guess?.length !== frame.length || !guess.every((each, i) => isSame(each, frame[i]))) this.isStale = true;
      this.latest = new Map(characters.map(({ id }, i) => [id, frame[i] ?? IDLE]));
      confirmed.step(characters.map((character, i) => unpack(frame[i] ?? IDLE, character)));
    }
    this.turnedUntil = turnedUntil;
    if (arrival) this.pacer.arrived(arrival);
    if (checksum === null || this.isMending || checksum === confirmed.checksum()) return;
    this.isMending = true;
    this.stats.mends++;
    this.send({ kind: 'mend' });
  }

  /** Corrects the prediction if it must, and then runs one tick that is drawn. */
  tick(command: Command): void {
    const { predicted, confirmed, pacer } = this;
    const from = predicted.ticks;
    const until = Math.min(Math.max(from + pacer.ticksDue, confirmed.ticks + 1), confirmed.ticks + MOST_LEAD);
    if (until > from) {
      if (this.isStale || until > from + 1) this.smoothing.absorb(() => this.catchUp(until - 1));
      const { character } = this;
      const sightings = command.down.fire ? sightingsOf(character) : [];
      // Until the first arrival is known, commands would come late and be undone.
      const packed = pacer.hasMeasured ? pack({ ...command, sightings }, character) : IDLE;
      this.smoothing.show(() => this.play(packed, false));
    }
    pacer.ran(predicted.ticks - from);
  }

  /** Rolls back if a guess was wrong, and runs unseen up to a tick. */
  private catchUp(until: number): void {
    const { predicted, confirmed, own, stats } = this;
    const now = predicted.ticks;
    const last = held(own.get(now - 1) ?? IDLE);
    if (this.isStale) {
      const before = this.character.position.clone();
      this.isStale = false;
      this.used.clear();
      predicted.restore(confirmed.snapshot());
      // The host will make the turns that it has yet to receive.
      let turn = IDLE;
      for (const [tick, late] of own)
        if (tick >= this.turnedUntil && tick < confirmed.ticks) turn = withTurnOf(turn, late);
      for (; predicted.ticks < now; turn = IDLE) this.step(withTurnOf(own.get(predicted.ticks) ?? IDLE, turn), true);
      if (this.pacer.hasMeasured) stats.rollbacks++;
      if (this.pacer.hasMeasured && !before.equals(this.character.position)) stats.corrections++;
    }
    while (predicted.ticks < until) this.play(last, true);
  }

  /** A tick that is new, and so is sent. */
  private play(command: PackedCommand, replay: boolean): void {
    const tick = this.predicted.ticks;
    const sent = this.step(command, replay);
    this.own.set(tick, sent);
    if (tick !== this.outbox.tick + this.outbox.commands.length) this.flush();
    if (this.outbox.commands.length === 0) this.outbox.tick = tick;
    if (this.outbox.commands.push(sent) >= COMMANDS_PER_MESSAGE) this.flush();
  }

  private flush(): void {
    const { tick, commands } = this.outbox;
    if (commands.length === 0) return;
    this.outbox = { tick, commands: [] };
    this.pacer.sent(tick);
    this.send({ kind: 'commands', epoch: this.epoch, tick, commands });
  }

  private step(command: PackedCommand, replay: boolean): PackedCommand {
    const { predicted, character } = this;
    const { characters, ticks } = predicted;
    const place = characters.indexOf(character);
    const frame = characters.map(({ id }, i) => (i === place ? command : held(this.latest.get(id) ?? IDLE)));
    const commands = frame.map((each, i) => unpack(each, characters[i]));
    predicted.step(commands, { replay });
    frame[place] = trimmed(command, character);
    this.used.set(ticks, frame);
    return frame[place];
  }
}
