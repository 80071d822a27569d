import { FileError } from '../text/file-error.ts';
import type { Document } from '../text/json.ts';

/** A copy as JSON would have it. Vectors and typed arrays become lists, and a maker's `data` stays the object that it is. */
function asJson(value: object): unknown {
  const data: unknown[] = [];
  const text = JSON.stringify(value, (key, item) => {
    if (key === 'data' && typeof item === 'object' && item !== null) return [data.push(item) - 1];
    if (ArrayBuffer.isView(item) || item?.isVector3) return Array.from(item as Iterable<number>);
    // JSON would make null of these, which reads as a value left out.
    return typeof item === 'number' && !Number.isFinite(item) ? String(item) : item;
  });
  // A reviver is slow on a list of millions.
  if (data.length === 0) return JSON.parse(text);
  return JSON.parse(text, (key, item) => (key === 'data' && Array.isArray(item) ? data[item[0]] : item));
}

/** An object from a maker's code, read as if it were a file of that name. */
export function documentOf(name: string, value: object): Document {
  return {
    value: asJson(value),
    locate: (remarks) => remarks.map(({ cause }) => new FileError(name, cause)),
  };
}
