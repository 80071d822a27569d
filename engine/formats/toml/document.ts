import { parseDocument } from '@decimalturn/toml-patch';
import { FileError, messageOf, placeAt, quote } from '../text/file-error.ts';
import { didYouMean, foldName } from '../text/suggest.ts';

/** Bytes in a keybind or settings file: over ten times the fully commented ones that the game writes. */
export const CONFIG_FILE_LIMIT = 64 * 1024;

/** A stretch of the text, by offsets. */
interface Span {
  start: number;
  end: number;
}

export interface Value extends Span {
  /** Undefined for a list, a date or a table inside a list. */
  plain?: string | number | boolean;
  items?: Value[];
}

export interface Entry {
  /** Tables first, then the key, however the file spells that: headers, dots or braces. */
  path: string[];
  start: number;
  value: Value;
}

/** The lines under one header, or before the first. `end` is where the last thing but a comment ends. */
interface Section extends Span {
  path: string[];
}

type Block = ReturnType<typeof parseDocument>['cst'][number];
type KeyValue = Extract<Block, { equals: number }>;
type Node = KeyValue['value'];

/** Repairs that keep every offset: old Mac line ends, and spaces pasted from a web page. */
function plainSpacing(text: string): string {
  return text.replace(/\r(?!\n)/g, '\n').replace(/[^\S\t\r\n]/g, ' ');
}

/** Repairs that keep every offset, tried only on a file that is not TOML: a word processor's quotes, and `True`. */
function plainSpelling(text: string): string {
  return text
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/=[ \t]*(true|false)\b/gi, (found) => found.toLowerCase());
}

function syntaxError(file: string, text: string, error: unknown): FileError {
  const { line, column } = error as { line?: number; column?: number };
  if (line === undefined || column === undefined) return new FileError(file, 'this cannot be read as TOML');
  const lines = text.split('\n');
  const [before, rest] = [lines[line - 1]?.slice(0, column) ?? '', lines[line - 1]?.slice(column) ?? ''];
  const reason = messageOf(error).split('\n').at(-1) ?? '';
  const word = /^\p{L}[\p{L}\p{N} _-]*/u.exec(rest)?.[0].trim();
  let cause = reason.charAt(0).toLowerCase() + reason.slice(1, 160);
  if (word && /[=[,]\s*$/.test(before) && before.includes('=')) cause = `text goes in quotes: ${quote(word)}`;
  else if (/=\s*-?\d+$/.test(before) && /^,\d/.test(rest)) cause = 'decimals are written with a point, not a comma';
  else if (/^(;|\/\/|\/\*)/.test(rest)) cause = 'a comment starts with #';
  else if (/^\s*\w+ +$/.test(before) && /^\w[\w ]*=/.test(rest)) cause = 'a name is written without spaces';
  else if (/^"\\"/.test(rest)) cause = 'a backslash in quotes is written twice: "\\\\"';
  else if (/^missing comma/.test(cause)) cause = 'a comma or a closing ] is missing before this';
  return new FileError(file, cause, { line, column: column + 1 });
}

function parseBlocks(file: string, text: string): Block[] {
  try {
    return parseDocument(text).cst;
  } catch {
    try {
      return parseDocument(plainSpelling(text)).cst;
    } catch (error) {
      throw syntaxError(file, text, error);
    }
  }
}

/** A TOML file as a flat list of entries that know their place in its text. */
export class TomlDocument {
  readonly entries: Entry[] = [];
  readonly sections: Section[] = [{ path: [], start: 0, end: 0 }];
  readonly comments: Span[] = [];
  private readonly lineStarts = [0];

  constructor(
    readonly text: string,
    readonly file: string,
  ) {
    if (text.length > CONFIG_FILE_LIMIT) {
      throw new FileError(file, `the file is larger than the limit of ${CONFIG_FILE_LIMIT / 1024} kB`);
    }
    const plain = plainSpacing(text);
    for (const { index } of plain.matchAll(/\n/g)) this.lineStarts.push(index + 1);
    for (const block of parseBlocks(file, plain)) this.add(block);
  }

  error(offset: number, cause: string): FileError {
    return new FileError(this.file, cause, placeAt(this.text, offset));
  }

  /** A value as the user wrote it, fit for a message. */
  show(value: Value): string {
    if (typeof value.plain === 'string') return quote(value.plain);
    return value.plain === undefined ? quote(this.text.slice(value.start, value.end)) : String(value.plain);
  }

  /** The `version` entry's number; 1 where there is none. */
  version(): number {
    const entry = this.entries.find(isVersion);
    const version = entry ? Number(entry.value.plain) : 1;
    if (!entry || (Number.isInteger(version) && version >= 1)) return version;
    throw this.error(entry.value.start, `version must be a whole number from 1 up, not ${this.show(entry.value)}`);
  }

  private span({ loc }: Pick<Block, 'loc'>): Span {
    const [start, end] = [loc.start, loc.end].map(({ line, column }) => this.lineStarts[line - 1] + column);
    return { start, end };
  }

  private add(block: Block): void {
    const section = this.sections[this.sections.length - 1];
    if ('equals' in block) {
      this.addEntry(section.path, block);
      section.end = this.span(block.value).end;
    } else if ('items' in block) {
      this.sections.push({ path: block.key.item.value, ...this.span(block.key) });
      for (const item of block.items) this.add(item);
    } else {
      this.comments.push(this.span(block));
    }
  }

  private addEntry(table: string[], pair: KeyValue): void {
    const path = [...table, ...pair.key.value];
    if (pair.value.type !== 'InlineTable') {
      this.entries.push({ path, start: this.span(pair.key).start, value: this.value(pair.value) });
    } else {
      for (const { item } of pair.value.items) this.addEntry(path, item);
    }
  }

  private value(node: Node): Value {
    const span = this.span(node);
    if (node.type === 'InlineArray') return { ...span, items: node.items.map(({ item }) => this.value(item as Node)) };
    if (!('value' in node) || node.value instanceof Date) return span;
    // The parser takes what follows a closing quote into the string.
    if (node.type === 'String' && node.raw.at(-1) !== node.raw[0]) {
      throw this.error(span.start, 'something follows the closing quote of this text');
    }
    return { ...span, plain: typeof node.value === 'bigint' ? Number(node.value) : node.value };
  }
}

export function keyOf(entry: Entry): string {
  return entry.path[entry.path.length - 1];
}

export function isVersion(entry: Entry): boolean {
  return entry.path.length === 1 && foldName(keyOf(entry)) === 'version';
}

export function unknown(what: string, word: string, known: readonly string[]): string {
  return `unknown ${what} ${quote(word)}${didYouMean(word, known)}`;
}
