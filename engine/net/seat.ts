import { TICKS_PER_SECOND } from '../maths/units.ts';
import type { Character } from '../simulation/character.ts';
import { ProtocolError } from './bytes.ts';
import { CommandQueue } from './command-queue.ts';
import type { Host } from './host.ts';
import { LIMITS } from './limits.ts';
import { type ClientMessage, readClientMessage, writeText } from './messages.ts';

/** The host's end of a connection. */
export interface Channel {
  send(bytes: Uint8Array): void;
  /** The host has dropped the client, and has told it why. */
  close(reason: string): void;
}

/** One player at a host. The transport passes on to it what happens to the connection. */
export class Seat {
  readonly name: string;
  /** It is another after each `host.play`. */
  character: Character;
  /** @internal Null while the connection is down. */
  link: Channel | null;
  /** @internal */
  queue = new CommandQueue();
  /** @internal */
  epoch = 0;
  /** @internal A client that has had no snapshot in this epoch can use no frames. */
  needs: 'welcome' | 'mending' | null = 'welcome';
  /** @internal Ticks until it may be mended again. */
  mendsIn = 0;
  readonly #host: Host;
  #allowance: number = LIMITS.messageBurst;

  /** @internal */
  constructor(host: Host, link: Channel, name: string, character: Character) {
    this.#host = host;
    this.link = link;
    this.name = name;
    this.character = character;
  }

  get isConnected(): boolean {
    return this.link !== null;
  }

  /** Whether its client has opened the present simulation, and sends commands for it. */
  get isReady(): boolean {
    return this.queue.hasBegun;
  }

  /** Takes any bytes. A client that breaks a limit is dropped. */
  receive(bytes: Uint8Array): void {
    if (!this.link) return;
    try {
      if (--this.#allowance < 0) throw new ProtocolError('it sent too many messages');
      this.#obey(readClientMessage(bytes));
    } catch (error) {
      if (!(error instanceof ProtocolError)) throw error;
      this.drop(`The server dropped this client: ${error.message}.`);
    }
  }

  /** The connection is down. The character stands where it is, until `reconnect` or `leave`. */
  disconnect(): void {
    this.link = null;
    this.restart();
  }

  reconnect(link: Channel): void {
    if (!this.#host.seats.includes(this)) throw new Error('This seat has been given up.');
    this.link = link;
    this.restart();
  }

  /** Takes the character out. A second call does nothing. */
  leave(): void {
    this.link = null;
    this.#host.release(this);
  }

  /** Tells the client why, and closes its connection. */
  drop(reason: string): void {
    const { link } = this;
    this.leave();
    link?.send(writeText('end', reason));
    link?.close(reason);
  }

  /** @internal Commands that are still on their way are void. */
  restart(): void {
    this.queue = new CommandQueue();
    this.needs = 'welcome';
    this.epoch++;
  }

  /** @internal */
  tick(): void {
    this.#allowance = Math.min(LIMITS.messageBurst, this.#allowance + LIMITS.messagesPerSecond / TICKS_PER_SECOND);
    this.mendsIn--;
  }

  #obey(message: ClientMessage): void {
    if (message.kind === 'mend') this.needs ??= 'mending';
    else if (message.kind === 'request') this.#host.options.onRequest?.(this, message.text);
    else if (message.epoch > this.epoch) throw new ProtocolError('it answers what it was never sent');
    else if (message.epoch === this.epoch) this.queue.add(message.tick, message.commands, this.#host.simulation.ticks);
  }
}
