import { z } from 'zod';
import type { Level, Source } from '../../../engine/index.ts';
import { fileNameOf, levelSchema, MOST_JSON_BYTES, readJson, resolvePath } from '../../../engine/internal.ts';
import type { CourseCard } from '../state.ts';
import type { Records } from './records.ts';

const indexSchema = z.object({ home: z.string(), courses: z.array(z.string()) });
const headingSchema = levelSchema.pick({ title: true, description: true, medals: true });

/** Absolute paths of the built-in levels. */
export type LevelIndex = z.output<typeof indexSchema>;

const stemOf = (path: string): string => fileNameOf(path).replace(/\.[^.]*$/, '');

async function read<Schema extends z.ZodType>(source: Source, path: string, schema: Schema): Promise<z.output<Schema>> {
  return readJson(path, await source.read(path, { limit: MOST_JSON_BYTES }), schema).value;
}

export async function readIndex(source: Source, assets: string): Promise<LevelIndex> {
  const path = `${assets}/levels/index.json`;
  const { home, courses } = await read(source, path, indexSchema);
  return { home: resolvePath(path, home), courses: courses.map((course) => resolvePath(path, course)) };
}

export async function readCard(source: Source, path: string, records: Records): Promise<CourseCard> {
  const name = stemOf(path);
  const { title = name, description = '', medals = null } = await read(source, path, headingSchema);
  return { path, name, title, description, medals, best: await records.best(name) };
}

export function isTrial({ pieces }: Level): boolean {
  return pieces.some(({ role }) => role === 'finish');
}

/** FNV-1a. */
function hash(text: string): string {
  let value = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) value = Math.imul(value ^ text.charCodeAt(i), 0x01000193);
  return (value >>> 0).toString(16).padStart(8, '0');
}

/**
 * The name that a course's records are kept under. A maker's course keeps them when its file moves, and starts
 * afresh when its spawn, a gate or the finish does.
 */
export function recordName(path: string, level: Level, index: LevelIndex | null): string {
  if (index?.courses.includes(path)) return stemOf(path);
  const gates = level.pieces.filter(({ role }) => role === 'checkpoint' || role === 'finish');
  const route = [level.spawn, ...gates].map(({ position }) => position.map((metres) => Math.round(metres * 100)));
  const stem = stemOf(path);
  return `${stem.replace(/[^\w-]/g, '_').slice(0, 60)}-${hash(JSON.stringify([stem, route]))}`;
}
