// The client's side of Colyseus. It names only the shape of the SDK's objects, so it needs none of it installed.

import { RELEASE } from '../simulation/snapshot.ts';
import { Client, type ClientLink, type ClientOptions } from './client.ts';

/** The one type of Colyseus message that is used. */
export const MESSAGE_TYPE = 0;
/** With the SDK's doubling waits, that is about 11 seconds. */
const RECONNECTION_TRIES = 6;
/** Colyseus's close code. */
const SERVER_SHUTDOWN = 4001;

/** What is used of a `Room` of `@colyseus/sdk`. */
export interface JoinedRoom {
  readonly connection: { readonly isOpen: boolean };
  readonly reconnection: { enabled: boolean; minUptime: number; maxRetries: number };
  sendBytes(type: number, bytes: Uint8Array): void;
  onMessage(type: number, receive: (bytes: Uint8Array) => void): unknown;
  onLeave(listener: (code: number) => void): unknown;
  leave(): Promise<unknown>;
}

/** What to give to the SDK's `create`, `joinById` and their kin. */
export function joinOptions(name: string): { name: string; release: string } {
  return { name, release: RELEASE };
}

/** Passes a room's messages to a client, which may be in another process. A dropped connection is tried again. */
export function linkRoom(room: JoinedRoom, client: Pick<Client, 'receive' | 'end'>): ClientLink {
  let isClosed = false;
  Object.assign(room.reconnection, { minUptime: 0, maxRetries: RECONNECTION_TRIES });
  // The SDK may already be waiting to reconnect when the player leaves. The host's first message then shows it.
  room.onMessage(MESSAGE_TYPE, (bytes) => (isClosed ? void room.leave() : client.receive(bytes)));
  room.onLeave((code) => {
    if (isClosed) return;
    client.end(code === SERVER_SHUTDOWN ? 'The server has shut down.' : 'The connection to the server was lost.');
  });
  return {
    send(bytes) {
      if (room.connection.isOpen) room.sendBytes(MESSAGE_TYPE, bytes);
    },
    close() {
      isClosed = true;
      room.reconnection.enabled = false;
      if (room.connection.isOpen) void room.leave();
    },
  };
}

/** A client in a room that has just been joined. */
export function playInRoom(room: JoinedRoom, options: ClientOptions): Client {
  const link = linkRoom(room, { receive: (bytes) => client.receive(bytes), end: (reason) => client.end(reason) });
  const client: Client = new Client(link, options);
  return client;
}
