import * as z from 'zod';
import { conform, type Remark } from './conform.ts';
import { decodeText } from './decode.ts';
import { explain, showPath } from './explain.ts';
import { FileError, placeAt } from './file-error.ts';
import { type JsonPath, parseJson } from './json-syntax.ts';
import { foldName } from './suggest.ts';

/** Turns remarks about values into errors that say where in their file the values are. */
export type Locate = (remarks: readonly { path: JsonPath; cause: string }[]) => FileError[];

/** A value from a file, not yet checked. */
export interface Document {
  value: unknown;
  locate: Locate;
}

export interface Checked<Value> {
  value: Value;
  warnings: FileError[];
}

function exactKey(path: JsonPath): string {
  return path.map(String).join('\n');
}

/** Places are found by parsing again, so that a file without faults pays nothing for them. */
function locateInText(file: string, text: string): Locate {
  return (remarks) => {
    if (remarks.length === 0) return [];
    const starts = remarks.map(({ path }) => path.map((_, depth) => path.slice(0, path.length - depth)));
    const loose = (path: JsonPath): string => exactKey(path.map((key) => foldName(String(key))));
    const offsets = new Map(starts.flat().map((path) => [loose(path), -1]));
    parseJson(file, text, (path, offset) => {
      const key = loose(path);
      if (offsets.has(key)) offsets.set(key, offset);
    });
    return remarks.map(({ cause }, index) => {
      const offset = starts[index].map((path) => offsets.get(loose(path)) ?? -1).find((found) => found >= 0);
      return new FileError(file, cause, placeAt(text, offset ?? 0));
    });
  };
}

/** Parses JSON in any common encoding, with comments and trailing commas. Throws a FileError. */
export function parseDocument(file: string, content: Uint8Array | string): Document {
  const text = typeof content === 'string' ? content : decodeText(content);
  if (text.slice(0, 1024).includes('\0')) throw new FileError(file, 'this is not a text file');
  return { value: parseJson(file, text), locate: locateInText(file, text) };
}

/** Checks a document against a schema, forgivingly (see `conform`). Throws a FileError at the first fault. */
export function checkDocument<Schema extends z.ZodType>(
  { value, locate }: Document,
  schema: Schema,
  unknownKeys: 'warn' | 'refuse' = 'warn',
): Checked<z.output<Schema>> {
  const remarks: Remark[] = [];
  const result = z.safeParse(schema, conform(schema, value, [], remarks), { error: explain });
  const refusal = remarks.find(({ kind }) => kind === 'invalid' || unknownKeys === 'refuse');
  if (result.success) {
    if (refusal) throw locate([refusal])[0];
    return { value: result.data, warnings: locate(remarks) };
  }
  const { path, message } = result.error.issues[0];
  const fault = { path, cause: `${showPath(path) || 'the file'} ${message}` };
  // What seems to be missing is often there, misspelt.
  const misspelt = remarks.find(({ cause }) => cause.endsWith(`"${String(path.at(-1))}"?`));
  const isNeighbour = misspelt && exactKey(misspelt.path.slice(0, -1)) === exactKey(path.slice(0, -1));
  throw locate([path[0] === 'version' ? fault : (refusal ?? (isNeighbour ? misspelt : fault))])[0];
}

/** Parses and checks a JSON file in one go. */
export function readJson<Schema extends z.ZodType>(
  file: string,
  content: Uint8Array | string,
  schema: Schema,
  unknownKeys: 'warn' | 'refuse' = 'warn',
): Checked<z.output<Schema>> {
  return checkDocument(parseDocument(file, content), schema, unknownKeys);
}

/** The `version` of a stored file, which may be left out. */
export const versionSchema = z
  .literal(1, { error: 'must be 1; was the file made for a later release?' })
  .optional()
  .describe('Version of the format.');
