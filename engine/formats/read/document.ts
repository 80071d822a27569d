import { FileError } from '../text/file-error.ts';
import type { Document } from '../text/json.ts';

/** JSON would make null of these, which reads as a value left out. */
function spelledOut(_: string, value: unknown): unknown {
  return typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;
}

/** An object from a maker's code, read as if it were a file of that name. */
export function documentOf(name: string, value: object): Document {
  return {
    value: JSON.parse(JSON.stringify(value, spelledOut)),
    locate: (remarks) => remarks.map(({ cause }) => new FileError(name, cause)),
  };
}
