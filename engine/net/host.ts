import type { Command } from '../character/command.ts';
import { TICK, TICKS_PER_SECOND } from '../maths/units.ts';
import { checkCommand, checkOptions } from '../simulation/arguments.ts';
import type { Character, CharacterOptions } from '../simulation/character.ts';
import type { Simulation } from '../simulation/simulation.ts';
import { checkName } from './limits.ts';
import { writeFrames, writeSnapshot, writeText } from './messages.ts';
import { IDLE, type PackedCommand, pack, trimmed, unpack } from './packed-command.ts';
import { type Channel, Seat } from './seat.ts';
import { SightingJudge } from './sightings.ts';

/** After a longer stall, in seconds, time is dropped. The clients then wait for the host. */
const LONGEST_STALL = 0.5;
const CHECKSUM_TICKS = TICKS_PER_SECOND / 2;
const MEND_TICKS = TICKS_PER_SECOND;
/** Seconds. Without it, rounding would now and then put off a tick that is exactly due. */
const ROUNDING = 1e-9;

export interface HostOptions {
  /** Your name for the level, which each client's `level` function is given. */
  scene?: string;
  /** Options for a player's character. Its `data` gets the `name`. */
  character?(name: string): CharacterOptions;
  /** May change any character's command before each tick: to play a bot, or to hold racers at the start. */
  steer?(character: Character, command: Command): void;
  /** A client's `request`. The text is not to be trusted. */
  onRequest?(seat: Seat, text: string): void;
  /** Called at the end of each `advance`. */
  onAdvance?(): void;
}

/** Runs the true simulation, and tells its clients which commands it used. It has no clock and no transport. */
export class Host {
  /** @internal */
  readonly options: HostOptions;
  #seats: Seat[] = [];
  #simulation: Simulation;
  #scene: string;
  #stage = 0;
  readonly #judge = new SightingJudge();
  #notice: string | null = null;
  /** Not yet sent. */
  #frames: PackedCommand[][] = [];
  /** By something other than commands, so that the clients need a snapshot. */
  #isChanged = false;
  #checkedAt = 0;
  #owed = 0;

  constructor(simulation: Simulation, options: HostOptions = {}) {
    checkOptions("A host's options", options, ['scene', 'character', 'steer', 'onRequest', 'onAdvance']);
    this.options = options;
    this.#simulation = simulation;
    this.#scene = options.scene ?? '';
  }

  get simulation(): Simulation {
    return this.#simulation;
  }

  /** In the order in which they joined. */
  get seats(): readonly Seat[] {
    return this.#seats;
  }

  /** Adds a player and a character. Throws, with a message for the player, for a bad name. */
  join(link: Channel, name: string): Seat {
    const checked = checkName(name);
    const seat = new Seat(this, link, checked, this.#addCharacter(checked));
    this.#seats = [...this.#seats, seat];
    return seat;
  }

  /** Moves every player to another simulation. */
  play(simulation: Simulation, scene: string = this.#scene): void {
    if (simulation === this.#simulation) throw new Error('play() takes a new simulation.');
    this.#simulation = simulation;
    this.#scene = scene;
    this.#stage++;
    this.#frames = [];
    this.#checkedAt = simulation.ticks;
    for (const seat of this.#seats) {
      seat.character = this.#addCharacter(seat.name);
      seat.restart();
    }
  }

  /** Call after you change the simulation yourself. The clients get a snapshot before the next tick. */
  share(): void {
    this.#isChanged = true;
  }

  /** Gives every client, and each that joins later, a piece of JSON such as the score. An unchanged one is not sent. */
  announce(notice: unknown): void {
    const text = JSON.stringify(notice ?? null);
    if (text === this.#notice) return;
    this.#notice = text;
    for (const { link, needs } of this.#seats) if (needs !== 'welcome') link?.send(writeText('notice', text));
  }

  /** Runs the ticks that are due, and sends one message to each client. Call it about 20 times a second. */
  advance(seconds: number): void {
    if (!Number.isFinite(seconds)) throw new RangeError('advance() takes a finite number of seconds.');
    this.#owed += Math.min(Math.max(seconds, 0), LONGEST_STALL);
    for (; this.#owed >= TICK - ROUNDING; this.#owed -= TICK) {
      this.#sendSnapshots();
      this.#tick();
    }
    this.#sendFrames();
    this.options.onAdvance?.();
  }

  /** @internal */
  release(seat: Seat): void {
    if (!this.#seats.includes(seat)) return;
    this.#seats = this.#seats.filter((other) => other !== seat);
    this.#simulation.removeCharacter(seat.character);
    this.share();
  }

  #addCharacter(name: string): Character {
    const options = this.options.character?.(name) ?? {};
    this.share();
    return this.#simulation.addCharacter({ ...options, data: { ...options.data, name } });
  }

  #tick(): void {
    const simulation = this.#simulation;
    const characters = [...simulation.characters];
    const given = new Map(this.#seats.map(({ character, queue }) => [character, queue.take(simulation.ticks)]));
    const frame = characters.map((character) => this.#approve(given.get(character) ?? IDLE, character));
    for (const seat of this.#seats) seat.tick();
    simulation.step(frame.map((command, i) => unpack(command, characters[i])));
    // A handler of this tick's events may have called `play`.
    if (simulation !== this.#simulation) return;
    this.#judge.watch(simulation);
    this.#frames.push(frame.map((command, i) => trimmed(command, characters[i])));
  }

  #approve(given: PackedCommand, character: Character): PackedCommand {
    const { steer } = this.options;
    if (!steer && given.sightings.length === 0) return given;
    const command = unpack(given, character);
    if (command.sightings.length > 0) command.sightings = this.#judge.limit(command.sightings, this.#simulation);
    steer?.(character, command);
    checkCommand(command, this.#simulation.characters.indexOf(character));
    return pack(command, character);
  }

  #sendFrames(): void {
    const frames = this.#frames;
    if (frames.length === 0) return;
    this.#frames = [];
    const { ticks } = this.#simulation;
    const isChecked = !this.#isChanged && ticks - this.#checkedAt >= CHECKSUM_TICKS;
    if (isChecked) this.#checkedAt = ticks;
    const checksum = isChecked ? this.#simulation.checksum() : null;
    const address = writeFrames({ tick: ticks - frames.length, frames, checksum });
    for (const { link, needs, queue } of this.#seats) if (needs !== 'welcome') link?.send(address(queue.takeReceipt()));
  }

  #sendSnapshots(): void {
    const due = this.#seats.filter(
      ({ link, needs, mendsIn }) => link && (this.#isChanged || needs === 'welcome' || (needs && mendsIn <= 0)),
    );
    if (due.length > 0) this.#sendFrames();
    this.#isChanged = false;
    if (due.length === 0) return;
    const address = writeSnapshot(this.#simulation.snapshot());
    for (const seat of due) {
      const { link, needs, epoch, character } = seat;
      seat.needs = null;
      seat.mendsIn = MEND_TICKS;
      link?.send(address({ stage: this.#stage, scene: this.#scene, epoch, characterId: character.id }));
      if (needs === 'welcome' && this.#notice !== null) link?.send(writeText('notice', this.#notice));
    }
  }
}
