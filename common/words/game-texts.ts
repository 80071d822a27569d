import { decodeText, didYouMean, FileError } from '../../engine/config.ts';
import { ACTIONS } from '../actions.ts';
import type { Language } from './languages.ts';
import { bundleOf } from './words.ts';

export const MOST_FLUENT_BYTES = 1 << 20;

/** A message names an input as `{ $jump }`, and a sign as `{jump}`. */
const PLACEHOLDERS = Object.fromEntries(ACTIONS.names.map((action) => [action, `{${action}}`]));

export interface GameTexts {
  /** By the id of their message. */
  texts: Map<string, string>;
  /** A message with a mistake is left out. */
  mistakes: FileError[];
}

/** Reads one of the Fluent files that a manifest names. Fluent's own reader skips a mistake without a word. */
export function readGameTexts(path: string, bytes: Uint8Array, language: Language): GameTexts {
  const lines = decodeText(bytes).split(/\r\n?|\n/);
  const bundle = bundleOf(language, [lines.join('\n')]);
  const texts = new Map<string, string>();
  const mistakes: FileError[] = [];
  for (const [index, line] of lines.entries()) {
    const refuse = (cause: string) => mistakes.push(new FileError(path, cause, { line: index + 1, column: 1 }));
    const [, id] = /^([a-z][\w-]*) *=/i.exec(line) ?? [];
    if (!id) {
      if (/^[^ #}-]/.test(line) && line.trim()) refuse('a line must begin with "id =", or with spaces to continue one');
      continue;
    }
    const pattern = bundle.getMessage(id)?.value;
    const errors: Error[] = [];
    const text = pattern && bundle.formatPattern(pattern, PLACEHOLDERS, errors);
    // `{jump}` is what a level has, and to Fluent it names another message.
    const [, unknown] = /^Unknown (?:variable|message): \$?(\S+)/.exec(errors[0]?.message ?? '') ?? [];
    if (texts.has(id)) refuse(`${id} is given twice`);
    else if (!text) refuse(`${id} is empty, or has a mistake in its braces`);
    else if (unknown && Object.hasOwn(PLACEHOLDERS, unknown)) refuse(`${id} must write { $${unknown} }, with a $`);
    else if (unknown) refuse(`${id} names the unknown action "${unknown}"${didYouMean(unknown, ACTIONS.names)}`);
    else if (errors.length > 0) refuse(`${id} cannot be shown: ${errors[0].message}`);
    else texts.set(id, text);
  }
  return { texts, mistakes };
}

/** A text without the differences that nobody sees. */
export function plainly(text: string): string {
  return text
    .normalize()
    .split(/\r?\n/)
    .map((line) => line.trim())
    .join('\n');
}

/** From each English text to its translation, and from the heading of each sign to its own. */
export function pairTexts(english: GameTexts['texts'], other: GameTexts['texts']): Map<string, string> {
  const pairs = [...english].flatMap(([id, text]): [string, string][] => {
    const translation = other.get(id);
    return translation ? [[plainly(text), translation]] : [];
  });
  const headings = pairs.map(([text, translation]) => [text.split('\n')[0], translation.split('\n')[0]] as const);
  return new Map([...headings, ...pairs]);
}
