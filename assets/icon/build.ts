import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { crc32, deflateSync } from 'node:zlib';
import { writeFile } from 'atomically';
import { LAYERS, TILE } from './mark.ts';

const SIZE = 512;
const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Rows of RGBA, each behind PNG's byte for "no filter". */
function paint(size: number): Buffer {
  const layers = LAYERS.map(([colour, shape]) => ({ shape, rgb: Buffer.from(colour.slice(1), 'hex') }));
  const pixel = 100 / size;
  const coverage = (distance: number): number => Math.min(Math.max(0.5 - distance / pixel, 0), 1);
  const rows = Buffer.alloc(size * (1 + size * 4));
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const [x, y] = [(column + 0.5) * pixel, (row + 0.5) * pixel];
      const colour = [...layers[0].rgb];
      for (const { shape, rgb } of layers) {
        const share = coverage(shape(x, y));
        for (let i = 0; i < 3; i++) colour[i] += (rgb[i] - colour[i]) * share;
      }
      rows.set([...colour, 255 * coverage(TILE(x, y))].map(Math.round), row * (1 + size * 4) + 1 + column * 4);
    }
  }
  return rows;
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([uint32(body.length - 4), body, uint32(crc32(body))]);
}

function png(size: number): Buffer {
  const eightBitRgba = Buffer.from([8, 6, 0, 0, 0]);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', uint32(size), uint32(size), eightBitRgba),
    chunk('IDAT', deflateSync(paint(size))),
    chunk('IEND'),
  ]);
}

/** The icon's file, drawn first if it is missing or older than the mark. */
export async function ensureIcon(): Promise<string> {
  const modified = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const path = here('../built/icon.png');
  if (modified(path) < modified(here('mark.ts'))) await writeFile(path, png(SIZE));
  return path;
}
