import { foldName } from '../text/suggest.ts';
import type { Entry, TomlDocument } from './document.ts';

type Literal = string | number | boolean | readonly string[];

export function tomlLiteral(value: Literal): string {
  return Array.isArray(value) ? `[${value.map(tomlLiteral).join(', ')}]` : JSON.stringify(value);
}

function lineEndOf(text: string): string {
  return /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
}

/** The text with one value rewritten. Comments inside a list of several lines stay inside it. */
export function replaceValue({ text, comments }: TomlDocument, { value: old }: Entry, value: Literal): string {
  const inside = comments.filter(({ start }) => start > old.start && start < old.end);
  let literal = tomlLiteral(value);
  if (inside.length > 0 && Array.isArray(value)) {
    const lines = [
      ...inside.map(({ start, end }) => text.slice(start, end)),
      ...value.map((v) => `${tomlLiteral(v)},`),
    ];
    literal = ['[', ...lines.map((line) => `  ${line}`), ']'].join(lineEndOf(text));
  }
  return text.slice(0, old.start) + literal + text.slice(old.end);
}

/** The text with one more entry, on a line of its own at the end of its table. */
export function addEntry(
  { text, sections, entries }: TomlDocument,
  table: string,
  key: string,
  value: Literal,
): string {
  const lineEnd = lineEndOf(text);
  const line = `${key} = ${tomlLiteral(value)}`;
  const isTable = (name: string): boolean => foldName(name) === foldName(table);
  let section = sections.find(({ path }) => path.length === 1 && isTable(path[0]));
  // A table made with dots or braces cannot have a header too. The readers take its keys at the top as well.
  if (!section && entries.some(({ path }) => isTable(path[0]))) section = sections[0];
  if (!section) {
    const gap = text === '' || /[\r\n]$/.test(text) ? '' : lineEnd;
    return [text + gap, `[${table}]`, line, ''].join(lineEnd);
  }
  if (section.end === 0) return line + lineEnd + text;
  const at = section.end + text.slice(section.end).search(/[\r\n]|$/);
  return text.slice(0, at) + lineEnd + line + text.slice(at);
}
