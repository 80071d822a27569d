import { z } from 'zod';
import { FileError, type Source } from '../../../engine/index.ts';
import { checkDocument, Hash, parseDocument, versionSchema } from '../../../engine/internal.ts';
import { Ghost, ghostSchema } from '../trial/ghost.ts';

/** The longest run that has a ghost, with the fullest chronicle, takes about 12 MB. */
const MOST_RUN_BYTES = 16 << 20;
const LONGEST_NAME = 24;
const LONGEST_TEXT = 200;
const MOST_SPLITS = 10_000;
const KIND = 'run';

/** A run as one player hands it to another. */
export interface SharedRun {
  /** The id of the game's manifest. */
  game: string;
  /** The name that the course's records are kept under, and its title. */
  course: string;
  title: string;
  /** The runner's. */
  name: string;
  splits: number[];
  ghost: Ghost;
}

/** Without what could break a line or turn the text around it backwards. */
function plain(text: string, most: number): string {
  const shown = text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, ' ').trim();
  return [...shown].slice(0, most).join('');
}

const text = z.string().max(LONGEST_TEXT);
const runSchema = z.object({
  version: versionSchema,
  kind: z.string(),
  name: text.default(''),
  game: text,
  course: text,
  title: text.default(''),
  splits: z.array(z.int().min(0)).max(MOST_SPLITS),
  checksum: text,
  ghost: ghostSchema,
});

/** Damage to the frames would otherwise go unseen. The name and title may be edited. */
function checksumOf({ game, course, splits, ghost }: Omit<z.output<typeof runSchema>, 'kind' | 'checksum'>): string {
  const { level, events, taken, places } = ghost.chronicle ?? {};
  const rest = JSON.stringify([game, course, splits, ghost.ticks, level, events, taken, places]);
  return `x${new Hash().text(rest).text(ghost.frames).value.toString(16)}`;
}

export function runToText({ name, game, course, title, splits, ghost }: SharedRun): string {
  const about = { name: plain(name, LONGEST_NAME), game, course, title: plain(title, LONGEST_TEXT / 2), splits };
  const stored = ghost.toJSON();
  const entries = {
    version: 1,
    kind: KIND,
    ...about,
    checksum: checksumOf({ ...about, ghost: stored }),
    ghost: stored,
  };
  const lines = Object.entries(entries).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}

/** Throws a FileError. */
export function parseRun(file: string, content: Uint8Array | string): SharedRun {
  const document = parseDocument(file, content);
  const refusal = (key: string, cause: string) => document.locate([{ path: [key], cause }])[0];
  try {
    checkDocument(document, z.looseObject({ kind: z.enum([KIND]) }));
  } catch {
    throw new FileError(file, 'it is not a run that the game exported');
  }
  const { value } = checkDocument(document, runSchema);
  const { game, course, splits } = value;
  if (value.checksum !== checksumOf(value)) {
    throw refusal('checksum', 'the run does not match its checksum: the file was damaged or changed');
  }
  if (splits.some((split, i) => split > (splits[i + 1] ?? value.ghost.ticks))) {
    throw refusal('splits', 'the splits are out of order');
  }
  const [name, title] = [plain(value.name, LONGEST_NAME), plain(value.title, LONGEST_TEXT / 2)];
  return { name, game, course, title, splits, ghost: Ghost.from(file, value.ghost) };
}

export async function loadRun(source: Source, path: string): Promise<SharedRun> {
  return parseRun(path, await source.read(path, { limit: MOST_RUN_BYTES }));
}
