import * as z from 'zod';
import { createTuning, type Tuning } from '../tuning/tuning.ts';
import { MEGABYTE, type Source } from './level/source.ts';
import { TUNING_SHAPE } from './level/tuning-schema.ts';
import { type Checked, readJson, versionSchema } from './text/json.ts';

export const tuningFileSchema = z.object({ version: versionSchema, ...TUNING_SHAPE });

/** The values in which one tuning differs from another. */
export function tuningChanges(tuning: Partial<Tuning>, from: Tuning): Partial<Tuning> {
  const changed = Object.entries(tuning).filter(([name, value]) => {
    const before = from[name as keyof Tuning];
    return value !== before && JSON.stringify(value) !== JSON.stringify(before);
  });
  return Object.fromEntries(changed);
}

/** Reads a tuning file: the values that it sets. Throws a FileError. */
export async function loadTuning(source: Source, path: string): Promise<Checked<Partial<Tuning>>> {
  const { value, warnings } = readJson(path, await source.read(path, { limit: MEGABYTE }), tuningFileSchema);
  const { version, ...tuning } = value;
  return { value: tuning, warnings };
}

/** A tuning file with the values that are not the defaults, or not those of `base`. */
export function tuningText(tuning: Partial<Tuning>, base: Partial<Tuning> = {}): string {
  return `${JSON.stringify({ version: 1, ...tuningChanges(tuning, createTuning(base)) }, null, 2)}\n`;
}
