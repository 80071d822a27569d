import { tooMany } from '../../level/gltf/outline.ts';
import { MOST_FBX_NUMBERS, MOST_VERTICES } from '../limits.ts';

const BINARY_MARK = 'Kaydara FBX Binary  \0';
const HEADER_BYTES = 27;
const FOOTER_BYTES = 176;
/** From this version on, a record's three lengths have 64 bits each. */
const WIDE_VERSION = 7500;
const SCALAR_BYTES: Record<string, number> = { C: 1, Y: 2, I: 4, F: 4, D: 8, L: 8 };

/**
 * three's loader unpacks an array of any stated length, so a binary file's are added up first. Throws a FileError, or a
 * RangeError where the file is cut short.
 */
export function checkFbxSize(path: string, bytes: Uint8Array): void {
  if (String.fromCharCode(...bytes.subarray(0, BINARY_MARK.length)) !== BINARY_MARK) return;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const uint = (at: number): number => view.getUint32(at, true);
  const width = uint(HEADER_BYTES - 4) >= WIDE_VERSION ? 8 : 4;
  let [at, openUntil, numbers, corners] = [HEADER_BYTES, 0, 0, 0];
  // A record's children follow its properties, so the whole tree reads as one run of records.
  while (at < openUntil || at + FOOTER_BYTES < bytes.length) {
    const [end, properties, nameAt] = [uint(at), uint(at + width), at + 3 * width + 1];
    at = nameAt + view.getUint8(nameAt - 1);
    const name = String.fromCharCode(...bytes.subarray(nameAt, at));
    openUntil = Math.max(openUntil, end);
    for (let i = 0; i < properties && end > 0; i++) {
      const type = String.fromCharCode(view.getUint8(at++));
      if (type in SCALAR_BYTES || type === 'S' || type === 'R') {
        at += SCALAR_BYTES[type] ?? 4 + uint(at);
        continue;
      }
      const [length, isPacked] = [uint(at), uint(at + 4) !== 0];
      const size = length * ('fi'.includes(type) ? 4 : 'dl'.includes(type) ? 8 : 1);
      at += 12 + (isPacked ? uint(at + 8) : size);
      numbers += length;
      corners += name === 'PolygonVertexIndex' ? length : 0;
      if (corners > MOST_VERTICES) throw tooMany(path, 'vertices', MOST_VERTICES);
      if (numbers > MOST_FBX_NUMBERS) throw tooMany(path, 'numbers', MOST_FBX_NUMBERS);
    }
  }
}
