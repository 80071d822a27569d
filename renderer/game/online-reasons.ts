import { t } from '../../common/words/words.ts';

/** The library and the server explain themselves in English. These are the messages that say the same. */
const REASONS = {
  'online-bad-address': /^An address looks like /,
  'online-other-release': /^This server runs release (?<release>.+), and you have another\.$/,
  'online-server-full': /^This server has no space for another room\.$/,
  'online-too-many': /^There are too many requests\./,
  'online-slow-level': /^The level took too long to load\.$/,
  'online-shut-down': /^The server has shut down\.$/,
  'online-lost': /^The connection to the server was lost\.$/,
  'online-left': /^You have left\.$/,
  'online-dropped': /^The server dropped this client: (?<cause>.+)\.$/s,
  'online-garbled': /^The server cannot be understood: (?<cause>.+)\.$/s,
  'online-other-game': /^The server's game cannot be joined: (?<cause>.+)$/s,
};

/** Why a room was refused or lost, in the player's language if it is a reason that we know. */
export function retell(reason: string): string {
  for (const [id, pattern] of Object.entries(REASONS)) {
    const match = pattern.exec(reason);
    if (match) return t(id, match.groups);
  }
  return reason;
}
