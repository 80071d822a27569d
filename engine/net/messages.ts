// All that a host and its clients say to each other. The transport must deliver whole messages, in order.

import { deflateSync, inflateSync } from 'three/examples/jsm/libs/fflate.module.js';
import { ProtocolError, Reader, Writer } from './bytes.ts';
import { LIMITS } from './limits.ts';
import { type PackedCommand, readCommand, writeCommand } from './packed-command.ts';

const MOST_SNAPSHOT_BYTES = 32 * 1024 * 1024;
const MOST_TEXT_BYTES = 64 * 1024;
const MOST_FRAMES = 600;
const MOST_CHARACTERS = 4096;
const MOST_SLACK = 2 ** 40;

/** `epoch` counts a client's fresh starts, so that commands from before one are known. */
export type ClientMessage =
  | { kind: 'commands'; epoch: number; tick: number; commands: PackedCommand[] }
  | { kind: 'mend' }
  | { kind: 'request'; text: string };

/** The command for `tick` arrived `slack` ticks early. A late one has a negative slack. */
export interface Arrival {
  tick: number;
  slack: number;
}

/** The commands that the host used, tick by tick from `tick`, for each character in order. */
export interface Frames {
  tick: number;
  frames: PackedCommand[][];
  /** Of the state after them. */
  checksum: number | null;
}

/** What one client is told beside the frames. */
export interface Receipt {
  /** The turns of its commands before this tick have all been made, on time or late. */
  turnedUntil: number;
  arrival: Arrival | null;
}

/** `stage` counts the host's simulations, and `scene` is its name for this one's level. */
export interface Welcome {
  stage: number;
  scene: string;
  epoch: number;
  characterId: number;
}

export type HostMessage =
  | ({ kind: 'frames' } & Receipt & Frames)
  | ({ kind: 'snapshot'; snapshot: Uint8Array } & Welcome)
  | { kind: 'notice'; text: string }
  | { kind: 'end'; text: string };

const CLIENT_KINDS = ['commands', 'mend', 'request'] as const;
const HOST_KINDS = ['frames', 'snapshot', 'notice', 'end'] as const;

export function writeClientMessage(message: ClientMessage): Uint8Array {
  const writer = new Writer().count(CLIENT_KINDS.indexOf(message.kind));
  if (message.kind === 'request') writer.text(message.text);
  if (message.kind === 'commands') {
    writer.count(message.epoch).count(message.tick).count(message.commands.length);
    for (const command of message.commands) writeCommand(writer, command);
  }
  return writer.finish();
}

/** Throws a `ProtocolError`. */
export function readClientMessage(bytes: Uint8Array): ClientMessage {
  if (bytes.length > LIMITS.messageBytes) throw new ProtocolError('a message is too large');
  const reader = new Reader(bytes);
  const kind = CLIENT_KINDS[reader.count(CLIENT_KINDS.length - 1)];
  let message: ClientMessage = { kind: 'mend' };
  if (kind === 'request') message = { kind, text: reader.text(LIMITS.requestBytes) };
  if (kind === 'commands') {
    const [epoch, tick] = [reader.count(), reader.count()];
    message = { kind, epoch, tick, commands: reader.list(LIMITS.commandsPerMessage, () => readCommand(reader)) };
  }
  reader.end();
  return message;
}

/** Writes what all clients share once, and returns the way to address it to each. */
export function writeFrames({ tick, frames, checksum }: Frames): (receipt: Receipt) => Uint8Array {
  const writer = new Writer().count(tick).count(frames.length);
  for (const frame of frames) {
    writer.count(frame.length);
    for (const command of frame) writeCommand(writer, command);
  }
  const shared = (checksum === null ? writer.count(0) : writer.count(1).double(checksum)).finish();
  return ({ turnedUntil, arrival }) => {
    const own = new Writer().count(HOST_KINDS.indexOf('frames')).count(turnedUntil);
    return (arrival ? own.count(1).count(arrival.tick).signed(arrival.slack) : own.count(0)).finish(shared);
  };
}

/** The same for a snapshot. */
export function writeSnapshot(snapshot: Uint8Array): (welcome: Welcome) => Uint8Array {
  const shared = new Writer().count(snapshot.length).finish(deflateSync(snapshot, { level: 1 }));
  return ({ stage, scene, epoch, characterId }) =>
    new Writer()
      .count(HOST_KINDS.indexOf('snapshot'))
      .count(stage)
      .text(scene)
      .count(epoch)
      .count(characterId)
      .finish(shared);
}

export function writeText(kind: 'notice' | 'end', text: string): Uint8Array {
  return new Writer().count(HOST_KINDS.indexOf(kind)).text(text).finish();
}

/** Throws a `ProtocolError`. */
export function readHostMessage(bytes: Uint8Array): HostMessage {
  const reader = new Reader(bytes);
  const kind = HOST_KINDS[reader.count(HOST_KINDS.length - 1)];
  let message: HostMessage;
  if (kind === 'frames') {
    message = {
      kind,
      turnedUntil: reader.count(),
      arrival: reader.count(1) ? { tick: reader.count(), slack: reader.signed(MOST_SLACK) } : null,
      tick: reader.count(),
      frames: reader.list(MOST_FRAMES, () => reader.list(MOST_CHARACTERS, () => readCommand(reader))),
      checksum: reader.count(1) ? reader.double() : null,
    };
  } else if (kind === 'snapshot') {
    message = {
      kind,
      stage: reader.count(),
      scene: reader.text(MOST_TEXT_BYTES),
      epoch: reader.count(),
      characterId: reader.count(),
      snapshot: inflate(reader.count(MOST_SNAPSHOT_BYTES), reader.rest()),
    };
  } else message = { kind, text: reader.text(MOST_TEXT_BYTES) };
  reader.end();
  return message;
}

function inflate(length: number, bytes: Uint8Array): Uint8Array {
  try {
    return inflateSync(bytes, { out: new Uint8Array(length) });
  } catch (cause) {
    throw new ProtocolError('a snapshot is damaged', { cause });
  }
}
