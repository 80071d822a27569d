import { TICKS_PER_SECOND } from '../maths/units.ts';

/** What a host takes from a client. docs/multiplayer.md states these. */
export const LIMITS = {
  messageBytes: 1024,
  /** A client sends 20 a second. The burst is for what a stalled connection delivers at once. */
  messagesPerSecond: 60,
  messageBurst: 200,
  commandsPerMessage: 8,
  /** A command may be for a tick this far ahead of the host's. */
  ticksAhead: 2 * TICKS_PER_SECOND,
  nameLength: 24,
  requestBytes: 200,
  /** How many characters a shot may say that it saw. */
  sightings: 4,
  /** A shot may have seen a character as far from its true place as it travels in this time, up to this distance. */
  sightingSeconds: 0.5,
  sightingMetres: 3,
} as const;

/** Control, direction-changing and unassigned characters, and marks piled on one letter. The joiner of emoji is allowed. */
const UNPRINTABLE = /(?!\u200d)[\p{C}\p{Zl}\p{Zp}]|\p{M}{5}/u;

/** A player's name, trimmed. Throws, with a message for the player, if it cannot be shown. */
export function checkName(name: unknown): string {
  const text = typeof name === 'string' && name.length <= LIMITS.messageBytes ? name.normalize().trim() : '';
  if (!/[\p{L}\p{N}\p{S}\p{P}]/u.test(text) || [...text].length > LIMITS.nameLength || UNPRINTABLE.test(text))
    throw new Error(`A name has 1 to ${LIMITS.nameLength} printable characters.`);
  return text;
}
