import { climb } from './climb/climb.ts';
import { crossing } from './crossing/crossing.ts';
import { flatten, type Plan } from './kit/pieces.ts';
import { range } from './range/range.ts';
import { TRIALS } from './trials/trials.ts';
import { yard } from './yard/yard.ts';

const LEVELS: Record<string, Plan> = { yard, climb, crossing, range };
for (const { name, plan } of TRIALS) LEVELS[name] = plan;

/** To a millimetre, which also hides any difference between runtimes in a sine's last bits. */
function tidy(key: string, value: unknown): unknown {
  if (typeof value === 'number') return Math.round(value * 1000) / 1000;
  const isNoTurn = key === 'rotation' && Array.isArray(value) && value.every((angle) => angle === 0);
  return isNoTurn ? undefined : value;
}

/** One piece a line, so that a change shows as one. */
function write({ parts, markers, ...setting }: Plan): string {
  const lines = Object.entries({ version: 1, ...setting }).map(([key, value]) => `"${key}": ${JSON.stringify(value)},`);
  if (markers) lines.push(`"markers": [\n${markers.map((marker) => JSON.stringify(marker, tidy)).join(',\n')}\n],`);
  const pieces = flatten(parts).map((piece) => JSON.stringify(piece, tidy));
  return `{\n${lines.join('\n')}\n"pieces": [\n${pieces.join(',\n')}\n]\n}\n`;
}

/** The text of each built-in level, by file name. */
export function levelFiles(): Map<string, string> {
  return new Map(Object.entries(LEVELS).map(([name, plan]) => [`${name}.json`, write(plan)]));
}
