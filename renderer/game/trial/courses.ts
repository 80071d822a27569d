import { z } from 'zod';
import { type Course, stemOf } from '../../../common/manifest.ts';
import type { Level, Source } from '../../../engine/index.ts';
import {
  checkDocument,
  MOST_JSON_BYTES,
  medalsOf,
  parseDocument,
  readSetting,
  type Setting,
  settingIn,
} from '../../../engine/internal.ts';
import type { CourseCard } from '../state.ts';
import type { Records } from './records.ts';

const fitForFileName = (stem: string): string => stem.replace(/[^\w-]/g, '_').slice(0, 60);

/** The name that the records of one of the game's own courses are kept under. They outlast changes to the course. */
export function courseName(path: string): string {
  const stem = stemOf(path).normalize();
  return fitForFileName(stem) === stem ? stem : `${fitForFileName(stem)}-${hash(stem)}`;
}

const word = z.string().toLowerCase().optional();
const piecesSchema = z.looseObject({ pieces: z.array(z.looseObject({ shape: word, role: word })).default([]) });

/** Without building the level, so `gems` is null where a model may hold some. */
async function glanceAt(source: Source, path: string): Promise<{ setting: Setting; gems: number | null }> {
  if (!/\.json\w?$/i.test(path)) return { setting: await readSetting(source, path), gems: null };
  const document = parseDocument(path, await source.read(path, { limit: MOST_JSON_BYTES }));
  const setting = settingIn(document);
  const { pieces } = checkDocument(document, piecesSchema).value;
  const hasModels = pieces.some(({ shape }) => shape === 'model');
  return { setting, gems: hasModels ? null : pieces.filter(({ role }) => role === 'pickup').length };
}

export async function readCard(source: Source, course: Course, records: Records): Promise<CourseCard> {
  const { file: path, chapter, picture } = course;
  const name = courseName(path);
  const [{ setting, gems }, best] = await Promise.all([glanceAt(source, path), records.best(name)]);
  const { title = stemOf(path), description = '' } = { ...setting, ...course };
  const medals = medalsOf(path, setting);
  return { path, name, chapter, picture, title, description, medals, best, gems };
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
 * The name that a course's records are kept under. A course from outside the manifest keeps them when its file moves, and starts
 * afresh when its spawn, a gate or the finish does.
 */
export function recordName(path: string, level: Level, courses: readonly Course[]): string {
  if (courses.some(({ file }) => file === path)) return courseName(path);
  const gates = level.pieces.filter(({ role }) => role === 'checkpoint' || role === 'finish');
  const route = [level.spawn, ...gates].map(({ position }) => position.map((metres) => Math.round(metres * 100)));
  const stem = stemOf(path);
  return `${fitForFileName(stem)}-${hash(JSON.stringify([stem, route]))}`;
}
