/** The translations of the game's own texts, by the text as it is written in a level or the manifest. */
const known = new Map<string, string>();

/** A text of the manifest or of one of its levels, in the player's language if the game has it so. */
export function translated(written = ''): string {
  return known.get(written) ?? written;
}
