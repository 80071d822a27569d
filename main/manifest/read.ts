import { statSync } from 'node:fs';
import { z } from 'zod';
import { ACTIONS } from '../../common/actions.ts';
import { type Course, ID, type Manifest, manifestSchema, mapPaths, stemOf } from '../../common/manifest.ts';
import {
  type Bindings,
  checkDocument,
  didYouMean,
  FileError,
  foldName,
  isRecord,
  parseDocument,
  quote,
  readKeybinds,
  resolvePath,
  tuningFileSchema,
} from '../../engine/config.ts';
import project from '../../package.json' with { type: 'json' };
import { readSmallFile } from '../files/disk.ts';

const MOST_BYTES = 1 << 20;

type Refuse = (at: (string | number)[], cause: string) => never;

function readDocument(path: string) {
  const bytes = readSmallFile(path, MOST_BYTES);
  if (!bytes) throw new FileError(path, 'there is no such file');
  return parseDocument(path, bytes);
}

/** Whether a file is a manifest, rather than a level, a character, a tuning or a playthrough. */
export function isManifest(path: string): boolean {
  try {
    const keys = Object.keys(z.looseObject({}).parse(readDocument(path).value)).map(foldName);
    const has = (...names: string[]): boolean => names.some((name) => keys.includes(name));
    return has('home', 'courses', 'tagline') && !has('pieces', 'steps', 'model');
  } catch {
    return false;
  }
}

/** Writes out the short forms before the check, because a schema of alternatives cannot say what is wrong. */
function inFull(manifest: unknown, path: string, refuse: Refuse): unknown {
  const listOf = (key: string, list: unknown): unknown =>
    list && [list].flat().map((item) => (typeof item === 'string' ? { [key]: item } : item));
  const tuningIn = (file: string): unknown => {
    if (!statSync(file, { throwIfNoEntry: false })) refuse(['tuning'], `there is no such file: ${file}`);
    const { version: _, ...tuning } = checkDocument(readDocument(file), tuningFileSchema, 'refuse').value;
    return tuning;
  };
  const expand = (key: string, value: unknown): unknown => {
    if (key === 'courses') return listOf('file', value);
    if (key === 'credits') return listOf('name', value);
    return key === 'tuning' && typeof value === 'string' ? tuningIn(resolvePath(path, value.trim())) : value;
  };
  if (!isRecord(manifest)) return manifest;
  return Object.fromEntries(Object.entries(manifest).map(([key, value]) => [key, expand(foldName(key), value)]));
}

function idFor(name: string, refuse: Refuse): string {
  const plain = name.normalize('NFKD').replace(/[\p{M}'’]/gu, '');
  const id = (plain.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join('-');
  return ID.test(id) ? id : refuse(['name'], `${quote(name)} cannot name a command; add an "id", such as "my-game"`);
}

/** Each goes through the reader of keybinds.toml, so that both take the same spellings. */
function readBindings(typed: Record<string, string[]>, refuse: Refuse): Bindings {
  const bindings: Bindings = {};
  for (const [key, inputs] of Object.entries(typed)) {
    const at = ['bindings', key];
    const action = ACTIONS.named(key) ?? refuse(at, `unknown action ${quote(key)}${didYouMean(key, ACTIONS.names)}`);
    if (bindings[action]) refuse(at, `${action} is given twice`);
    try {
      bindings[action] = readKeybinds(`${action} = ${JSON.stringify(inputs)}`, '', ACTIONS)[action];
    } catch (error) {
      refuse(at, (error as FileError).cause);
    }
  }
  return bindings;
}

function checkCourseNames(courses: Course[], refuse: Refuse): void {
  const stems = courses.map(({ file }) => stemOf(file.replaceAll('\\', '/')).toLowerCase());
  const twin = stems.findIndex((stem, index) => stems.indexOf(stem) < index);
  if (twin < 0) return;
  refuse(['courses', twin], `two courses' files are named ${quote(stems[twin])}, and would share their records`);
}

/**
 * Reads the manifest at an absolute path. Throws a FileError. With `mayLackFiles` a missing file is left for the
 * game to report when it is needed, so that one lost course does not lock a player out.
 */
export function readManifest(path: string, { mayLackFiles = false } = {}): Manifest {
  const { value, locate } = readDocument(path);
  const refuse: Refuse = (at, cause) => {
    throw locate([{ path: at, cause }])[0];
  };
  const written = checkDocument({ value: inFull(value, path, refuse), locate }, manifestSchema, 'refuse').value;
  const { release = project.version, colors = {}, courses = [], tuning = {}, credits = [] } = written;
  const id = written.id ?? idFor(written.name, refuse);
  const bindings = readBindings(written.bindings ?? {}, refuse);
  checkCourseNames(courses, refuse);
  const manifest = { ...written, version: 1 as const, id, release, colors, courses, tuning, bindings, credits };
  return mapPaths(manifest, (typed, at) => {
    const file = resolvePath(path, typed);
    const isThere = mayLackFiles || statSync(file, { throwIfNoEntry: false })?.isFile();
    return isThere ? file : refuse(at, `there is no such file: ${file}`);
  });
}
