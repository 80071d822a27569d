import {
  type ClientPrivate,
  CloseCode,
  type Client as Connection,
  ErrorCode,
  logger,
  Room,
  ServerError,
} from '@colyseus/core';
import { messageOf } from '../formats/text/file-error.ts';
import { RELEASE } from '../simulation/snapshot.ts';
import { MESSAGE_TYPE } from './colyseus-client.ts';
import type { Host } from './host.ts';
import { checkName, LIMITS } from './limits.ts';
import type { Channel, Seat } from './seat.ts';

const ADVANCE_MILLISECONDS = 50;
/** How long a seat is kept for a connection that has dropped. */
const RECONNECTION_SECONDS = 20;
const DROPPED: (number | undefined)[] = [
  CloseCode.GOING_AWAY,
  CloseCode.NO_STATUS_RECEIVED,
  CloseCode.ABNORMAL_CLOSURE,
  CloseCode.MAY_TRY_RECONNECT,
];

/** A Colyseus room around a `Host`. Extend it, and write `createHost`. */
export abstract class HostRoom extends Room {
  override maxClients = 8;
  /** This also counts Colyseus's own messages, which no seat sees. */
  override maxMessagesPerSecond: number = LIMITS.messageBurst + 2 * LIMITS.messagesPerSecond;
  readonly #seats = new Map<string, Seat>();
  #host: Host | null = null;

  /** Called once for each room. */
  abstract createHost(): Host | Promise<Host>;

  /** Refuses another release or a bad name, before a room is made or a seat is taken. */
  static override async onAuth(
    _token: string,
    options: { name?: unknown; release?: unknown } | null,
  ): Promise<unknown> {
    try {
      if (options?.release !== RELEASE) throw new Error(`This server runs release ${RELEASE}, and you have another.`);
      checkName(options.name);
      return true;
    } catch (error) {
      throw new ServerError(ErrorCode.AUTH_FAILED, messageOf(error));
    }
  }

  override async onCreate(): Promise<void> {
    const host = await this.createHost();
    this.#host = host;
    this.onMessageBytes(MESSAGE_TYPE, (connection: Connection, bytes: Uint8Array) =>
      this.#seats.get(connection.sessionId)?.receive(bytes),
    );
    let before = performance.now();
    this.setTimestep(() => {
      const now = performance.now();
      host.advance((now - before) / 1000);
      before = now;
    }, ADVANCE_MILLISECONDS);
    // There is no Colyseus state to patch.
    this.patchRate = null;
  }

  override onJoin(connection: Connection, { name }: { name: string }): void {
    if (!this.#host) return;
    this.#seats.set(connection.sessionId, this.#host.join(this.#link(connection), name));
    logger.info(`Room ${this.roomId}: ${JSON.stringify(name)} joined`);
  }

  override onDrop(connection: Connection, code?: number): void {
    const seat = this.#seats.get(connection.sessionId);
    // Colyseus closes with an error both a flooder's connection and one that its client is replacing.
    const isFlooding =
      ((connection as ClientPrivate & Connection)._numMessagesLastSecond ?? 0) > this.maxMessagesPerSecond;
    if (!seat || isFlooding || !(DROPPED.includes(code) || code === CloseCode.WITH_ERROR)) return;
    seat.disconnect();
    // Colyseus calls `onLeave` when the time is up.
    this.allowReconnection(connection, RECONNECTION_SECONDS).catch(() => {});
  }

  override onReconnect(connection: Connection): void {
    this.#seats.get(connection.sessionId)?.reconnect(this.#link(connection));
  }

  override onLeave({ sessionId }: Connection): void {
    const seat = this.#seats.get(sessionId);
    this.#seats.delete(sessionId);
    seat?.leave();
    if (seat) logger.info(`Room ${this.roomId}: ${JSON.stringify(seat.name)} left`);
  }

  /** A fault in one room's game ends that room, and no other. */
  override onUncaughtException(error: Error, method: string): void {
    logger.error(`Room ${this.roomId}, in ${method}:`, error.cause ?? error);
    if (method === 'setTimestep') void this.disconnect(CloseCode.WITH_ERROR);
  }

  #link(connection: Connection): Channel {
    return {
      send: (bytes) => connection.sendBytes(MESSAGE_TYPE, bytes),
      close: (reason) => {
        logger.warn(`Room ${this.roomId}: ${JSON.stringify(this.#seats.get(connection.sessionId)?.name)}: ${reason}`);
        this.#seats.delete(connection.sessionId);
        this.kickClient(connection.sessionId, CloseCode.WITH_ERROR);
      },
    };
  }
}
