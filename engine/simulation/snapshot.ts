// A snapshot is a list of 64-bit numbers: a header, the contents as JSON, the state, and a checksum of all that.

import { documentOf } from '../formats/read/document.ts';
import { contentsSchema } from '../formats/saved-game.ts';
import { FileError, messageOf } from '../formats/text/file-error.ts';
import { checkDocument } from '../formats/text/json.ts';
import type { Tuning } from '../tuning/tuning.ts';
import { createTuning } from '../tuning/tuning.ts';
import { exactFingerprint, Hash } from '../world/fingerprint.ts';
import type { Section } from '../world/section.ts';
import { TapeReader, TapeWriter } from '../world/tape.ts';
import type { World } from '../world/world.ts';
import type { Character } from './character.ts';
import type { Roster } from './roster.ts';
import type { CompleteRules } from './rules.ts';

/** A snapshot opens only in the release that took it. A test keeps this equal to the package's version. */
export const RELEASE = '0.1.0';
/** "SUREFT" */
const MAGIC = 0x535552454654;
/** Above a world of 100,000 tumbling props. */
const MOST_BYTES = 128 * 1024 * 1024;
const HEADER = ['magic', 'game', 'level', 'contentsLength'].length;

/** Takes and restores the snapshots of one simulation. */
export class Snapshots {
  private readonly world: World;
  private readonly roster: Roster;
  private readonly tuning: Tuning;
  private readonly rules: CompleteRules;
  private readonly tape: TapeWriter;
  /** The header and the contents, as of the roster's `version`. They seldom change. */
  private head = { version: -1, numbers: new Float64Array(0) };
  private received = new Float64Array(0);

  constructor(world: World, roster: Roster, tuning: Tuning, rules: CompleteRules) {
    this.world = world;
    this.roster = roster;
    this.tuning = tuning;
    this.rules = rules;
    this.tape = new TapeWriter(world);
  }

  take(): Uint8Array {
    const { tape } = this;
    tape.number(this.checksum());
    return new Uint8Array(tape.numbers.buffer.slice(0, 8 * tape.length));
  }

  checksum(): number {
    return checksumOf(this.write());
  }

  /** Throws, and changes nothing, if the bytes are refused. `known` are sections and characters to bring back. */
  restore(bytes: Uint8Array, known: readonly (Section | Character)[] = []): void {
    const numbers = this.open(bytes);
    this.guard('This snapshot is refused', () => this.read(numbers, known));
  }

  /** Runs a change of the whole state, and undoes it if it throws. */
  guard(refusal: string, change: () => void): void {
    // Reading writes nothing to the tape, so this stays good.
    const before = this.write();
    try {
      change();
    } catch (error) {
      this.read(before, []);
      throw error instanceof FileError ? error : new Error(`${refusal}: ${messageOf(error)}`, { cause: error });
    }
    for (const { actor } of this.roster.characters) actor.events.clear();
  }

  /** Checks all that can be checked without touching the simulation. */
  private open(bytes: Uint8Array): Float64Array {
    const refuse = (cause: string): never => {
      throw new Error(`This snapshot is refused: ${cause}.`);
    };
    if (bytes.length > MOST_BYTES) refuse(`it is larger than ${MOST_BYTES >> 20} MB`);
    const length = bytes.length / 8;
    if (!Number.isInteger(length) || length <= HEADER) refuse('it is cut short, or is no snapshot');
    // The bytes may not be aligned for numbers.
    if (this.received.length < length) this.received = new Float64Array(length);
    new Uint8Array(this.received.buffer).set(bytes);
    const numbers = this.received.subarray(0, length - 1);
    const own = this.currentHead();
    if (numbers[0] !== MAGIC) refuse('it is no snapshot');
    if (checksumOf(numbers) !== this.received[length - 1]) refuse('it is damaged');
    if (numbers[1] !== own[1]) refuse('it is of another release, or of a game with other rules');
    if (numbers[2] !== own[2]) refuse('it is of another level');
    return numbers;
  }

  private currentHead(): Float64Array {
    const { roster, world, rules } = this;
    if (this.head.version === roster.version) return this.head.numbers;
    const parts = [...rules.moves, ...rules.systems].map((part) => [
      part.name,
      Object.keys(part.createState?.() ?? {}),
    ]);
    const game = [RELEASE, createTuning(), parts, rules.buttons, rules.cameraModes.map(({ name }) => name)];
    const text = new TextEncoder().encode(JSON.stringify(roster.contents(exactFingerprint)));
    const numbers = new Float64Array(HEADER + Math.ceil(text.length / 8));
    numbers.set([
      MAGIC,
      new Hash().text(JSON.stringify(game)).value,
      exactFingerprint(world.sections[0].pieces),
      text.length,
    ]);
    new Uint8Array(numbers.buffer).set(text, 8 * HEADER);
    this.head = { version: roster.version, numbers };
    return numbers;
  }

  private write(): Float64Array {
    const { tape, world } = this;
    tape.length = 0;
    tape.run(this.currentHead());
    tape.number(world.nextId);
    tape.number(world.lowest);
    tape.fixed(this.tuning);
    world.props.write(tape);
    for (const { actor, cameraRig } of this.roster.characters) {
      const { own, overrides } = actor.layers;
      tape.number(own ? 1 : 0);
      if (own) tape.fixed(own);
      tape.any(overrides, 'overrides');
      tape.fixed(actor.state);
      for (const state of actor.ownStates) tape.fields(state);
      if (cameraRig) tape.fixed(cameraRig.state);
    }
    return tape.numbers.subarray(0, tape.length);
  }

  private read(numbers: Float64Array, known: readonly (Section | Character)[]): void {
    const { world, roster } = this;
    const headLength = HEADER + Math.ceil(numbers[HEADER - 1] / 8);
    if (!new TapeReader(world, numbers).skip(this.currentHead())) {
      const text = new TextDecoder().decode(new Uint8Array(numbers.buffer, 8 * HEADER, numbers[HEADER - 1]));
      const document = { ...documentOf('snapshot', {}), value: JSON.parse(text) };
      roster.match(checkDocument(document, contentsSchema, 'refuse').value, exactFingerprint, known);
    }
    const tape = new TapeReader(world, numbers.subarray(headLength));
    world.nextId = tape.count(0x7fffffff);
    world.lowest = tape.number();
    tape.fixed(this.tuning);
    world.props.read(tape);
    for (const character of roster.characters) {
      const { actor, cameraRig } = character;
      const { layers } = actor;
      layers.own = tape.number() === 1 ? (layers.own ?? createTuning()) : null;
      if (layers.own) tape.fixed(layers.own);
      actor.overrideTuning(tape.any() as Partial<Tuning>);
      tape.fixed(actor.state);
      for (const state of actor.ownStates) tape.fields(state);
      if (cameraRig) tape.fixed(cameraRig.state);
      character.restored();
    }
    if (!tape.isAtEnd) throw new RangeError('it is longer than its contents need');
  }
}

function checksumOf({ buffer, byteOffset, length }: Float64Array): number {
  return new Hash().words(new Uint32Array(buffer, byteOffset, 2 * length)).value;
}
