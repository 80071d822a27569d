import type { Command } from '../character/command.ts';
import type { Model } from '../formats/character/model.ts';
import { messageOf } from '../formats/text/file-error.ts';
import { checkCommand, checkOptions } from '../simulation/arguments.ts';
import type { Character } from '../simulation/character.ts';
import type { Rules } from '../simulation/rules.ts';
import { Simulation } from '../simulation/simulation.ts';
import type { Layout } from '../world/piece.ts';
import { ProtocolError } from './bytes.ts';
import { LIMITS } from './limits.ts';
import { type ClientMessage, type HostMessage, readHostMessage, writeClientMessage } from './messages.ts';
import { type ClientStats, Prediction } from './prediction.ts';

/** Messages that may wait while a level loads: several minutes of them. */
const MOST_WAITING = 10_000;

type SnapshotMessage = Extract<HostMessage, { kind: 'snapshot' }>;

export interface ClientOptions {
  /** The host's level, or a function that loads it by the host's name for it. */
  level: Layout | ((scene: string) => Layout | Promise<Layout>);
  /** The same as the host's. Its tuning comes with its snapshots. */
  rules?: Rules;
  /** What each character wears. */
  model?: Model | ((character: Character) => Model | null);
  /** The player has a character in a new simulation: on joining, and after each `host.play`. */
  onStart?(character: Character): void;
  /** What the host has announced. */
  onNotice?(notice: unknown): void;
  /** It is over, for a reason to show to the player. */
  onEnd?(reason: string): void;
}

/** The client's end of a connection. */
export interface ClientLink {
  send(bytes: Uint8Array): void;
  close(): void;
}

/** Plays one character of a host's simulation, without waiting for the host. It has no clock and no transport. */
export class Client {
  readonly stats: ClientStats = { rollbacks: 0, corrections: 0, mends: 0 };
  readonly #link: ClientLink;
  readonly #options: ClientOptions;
  readonly #dressed = new WeakSet<Character>();
  #prediction: Prediction | null = null;
  #stage = -1;
  /** Null unless a level is loading. */
  #waiting: Uint8Array[] | null = null;
  #isOver = false;

  constructor(link: ClientLink, options: ClientOptions) {
    checkOptions("A client's options", options, ['level', 'rules', 'model', 'onStart', 'onNotice', 'onEnd']);
    this.#link = link;
    this.#options = options;
  }

  /** The player's, in the simulation to draw. Null until `onStart`. */
  get character(): Character | null {
    return this.#prediction?.character ?? null;
  }

  /** The host's simulation as it last was, exactly. Its events have really happened. Only read it. */
  get confirmed(): Simulation | null {
    return this.#prediction?.confirmed ?? null;
  }

  /** Whether commands count. They are ignored for one round trip after each start, while the delay is measured. */
  get isReady(): boolean {
    return !this.#isOver && !this.#waiting && (this.#prediction?.pacer.hasMeasured ?? false);
  }

  /** Set `view.speed` to this in each frame. It is within a tenth of 1, and keeps the client in step with the host. */
  get pace(): number {
    return this.#prediction?.pacer.pace ?? 1;
  }

  /** Call in place of `simulation.step`, 60 times `pace` a second. */
  tick(command: Command): void {
    checkCommand(command, 0);
    if (this.#isOver || this.#waiting) return;
    this.#prediction?.tick(command);
    this.#dress();
  }

  /** Sends a short text to the host's `onRequest`. */
  request(text: string): void {
    if (new TextEncoder().encode(text).length > LIMITS.requestBytes)
      throw new RangeError(`A request has at most ${LIMITS.requestBytes} bytes.`);
    this.#send({ kind: 'request', text });
  }

  /** Takes any bytes. What cannot be used ends the client, with a reason. */
  receive(bytes: Uint8Array): void {
    if (this.#isOver) return;
    try {
      if (!this.#waiting) this.#obey(readHostMessage(bytes));
      else if (this.#waiting.push(bytes.slice()) > MOST_WAITING) this.end('The level took too long to load.');
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Closes the link and calls `onEnd`, once. */
  end(reason = 'You have left.'): void {
    if (this.#isOver) return;
    this.#isOver = true;
    this.#link.close();
    this.#options.onEnd?.(reason);
  }

  #send(message: ClientMessage): void {
    if (!this.#isOver) this.#link.send(writeClientMessage(message));
  }

  #fail(error: unknown): void {
    const cause = messageOf(error).replace('This snapshot is refused', "The server's game cannot be joined");
    this.end(error instanceof ProtocolError ? `The server cannot be understood: ${cause}.` : cause);
  }

  #obey(message: HostMessage): void {
    if (message.kind === 'end') this.end(message.text);
    else if (message.kind === 'notice') this.#options.onNotice?.(JSON.parse(message.text));
    else if (message.kind === 'frames') this.#prediction?.takeFrames(message);
    else if (message.stage === this.#stage) this.#prediction?.takeSnapshot(message, message.snapshot);
    else this.#open(message);
  }

  #open(message: SnapshotMessage): void {
    const { level } = this.#options;
    const loaded = typeof level === 'function' ? level(message.scene) : level;
    if (loaded instanceof Promise) this.#startWhenLoaded(loaded, message);
    else this.#start(loaded, message);
  }

  #startWhenLoaded(loaded: Promise<Layout>, message: SnapshotMessage): void {
    const waiting: Uint8Array[] = [];
    this.#waiting = waiting;
    loaded
      .then((layout) => {
        this.#waiting = null;
        if (!this.#isOver) this.#start(layout, message);
        for (const bytes of waiting) this.receive(bytes);
      })
      .catch((error) => this.#fail(error));
  }

  #start(level: Layout, message: SnapshotMessage): void {
    const create = (): Simulation => new Simulation(level, {}, this.#options.rules);
    const prediction = new Prediction(create, (each) => this.#send(each), this.stats);
    prediction.takeSnapshot(message, message.snapshot);
    this.#prediction = prediction;
    this.#stage = message.stage;
    this.#dress();
    this.#options.onStart?.(prediction.character);
  }

  #dress(): void {
    const { model } = this.#options;
    if (!model) return;
    for (const character of this.#prediction?.predicted.characters ?? []) {
      if (!this.#dressed.has(character)) character.wear(typeof model === 'function' ? model(character) : model);
      this.#dressed.add(character);
    }
  }
}
