import { FileError } from '../text/file-error.ts';
import type { Document } from '../text/json.ts';

const DEEPEST = 64;

/**
 * A copy as JSON would have it, made without the text, which is slow for a list of millions. Vectors and typed arrays
 * become lists, and a maker's `data` stays the object that it is.
 */
function asJson(name: string, value: unknown, depth: number): unknown {
  // JSON has no -0, and would make null of NaN, which reads as a value left out.
  if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : String(value);
  if (typeof value !== 'object' || value === null) return value ?? null;
  if (depth > DEEPEST) throw new FileError(name, `it holds itself, or is nested more than ${DEEPEST} deep`);
  const copy = (item: unknown): unknown => asJson(name, item, depth + 1);
  if ('toJSON' in value && typeof value.toJSON === 'function') return copy(value.toJSON());
  if (Array.isArray(value) || ArrayBuffer.isView(value) || 'isVector3' in value)
    return Array.from(value as Iterable<unknown>).map(copy);
  const entries = Object.entries(value).filter(([, item]) => item !== undefined && typeof item !== 'function');
  return Object.fromEntries(entries.map(([key, item]) => [key, key === 'data' ? item : copy(item)]));
}

/** An object from a maker's code, read as if it were a file of that name. */
export function documentOf(name: string, value: object): Document {
  return {
    value: asJson(name, value, 0),
    locate: (remarks) => remarks.map(({ cause }) => new FileError(name, cause)),
  };
}
