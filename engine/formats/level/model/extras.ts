import * as z from 'zod';
import { isRecord } from '../../text/conform.ts';
import { FileError, quote } from '../../text/file-error.ts';
import { checkDocument, type Locate } from '../../text/json.ts';
import { didYouMean, foldName, suggest } from '../../text/suggest.ts';
import { BEHAVIOUR, ROLES, SETTING, type Setting } from '../schema.ts';

const nodeSchema = z.object({
  ...BEHAVIOUR,
  name: z.string().min(1).max(100).optional(),
  role: z.enum([...ROLES, 'spawn']).optional(),
  spawn: z.boolean().optional(),
  checkpoint: z.union([z.number(), z.boolean()], { error: "must be the checkpoint's number" }).optional(),
  trigger: z.boolean().optional(),
  collisionOnly: z.boolean().optional(),
  decorationOnly: z.boolean().optional(),
  shape: z.enum(['box', 'sphere', 'hull']).optional(),
});
const sceneSchema = z.object(SETTING);

/** What a node says of itself and of the nodes below it. `shape` is how a prop collides. */
export type Extras = z.output<z.ZodObject<typeof BEHAVIOUR>> & { shape?: 'box' | 'sphere' | 'hull' };

/** Other tools write extras too. A fault in any but these may well be theirs, and only earns a warning. */
const OURS = ['role', 'mass', 'motion', 'hinge', 'zone', 'checkpoint', 'medals'];
const NODE_GROUPS = /^(motion|hinge|zone)[._ ](.+)$/i;
const SCENE_GROUPS = /^(spawn|sky|medals)[._ ](.+)$/i;
/** What Blender and three's loader leave on a node by themselves. */
const BOOKKEEPING = ['_RNA_UI', 'gltfExtensions', 'targetNames'];
const IN_ZONE = /^(tuning)[._ ](.+)$/i;
const NUMBER = /[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?/gi;

/** Blender has no nested properties, so `motion.speed` and `motion_speed` stand for `motion: { speed }`. */
function nest(flat: Record<string, unknown>, groups: RegExp): Record<string, unknown> {
  const nested: Record<string, unknown> = Object.create(null);
  for (const [key, value] of Object.entries(flat)) {
    const [, group, member] = groups.exec(key) ?? [];
    const name = group?.toLowerCase() ?? key;
    const [before, more] = [nested[name], group ? { [member]: value } : value];
    nested[name] = isRecord(before) && isRecord(more) ? Object.assign(Object.create(null), before, more) : more;
  }
  return nested;
}

/** Nor has it lists of lists, so a path may be one run of numbers, in an array or in text. */
function withPathInTriples(motion: Record<string, unknown>): Record<string, unknown> {
  const key = Object.keys(motion).find((name) => foldName(name) === 'path') ?? 'path';
  const path = motion[key];
  const numbers = typeof path === 'string' && !/[^-+\d.eE,;\s()[\]]/.test(path) ? path.match(NUMBER) : path;
  if (!Array.isArray(numbers) || numbers.some(Array.isArray)) return motion;
  const triples = Array.from({ length: Math.ceil(numbers.length / 3) }, (_, i) => numbers.slice(3 * i, 3 * i + 3));
  return { ...motion, [key]: triples };
}

/** Nor lists of text, so the names that open a door may be one text with commas. */
function withOpenersInList(motion: Record<string, unknown>): Record<string, unknown> {
  const key = Object.keys(motion).find((name) => foldName(name) === 'openedby') ?? 'openedBy';
  const names = motion[key];
  if (typeof names !== 'string' || /^\s*\[/.test(names)) return motion;
  return { ...motion, [key]: names.split(',').flatMap((name) => name.trim() || []) };
}

function nameIn(schema: z.ZodObject, key: string): string | undefined {
  const folded = foldName(key);
  return Object.keys(schema.shape).find((each) => foldName(each) === folded);
}

export function isSetting(key: string): boolean {
  return SCENE_GROUPS.test(key) || nameIn(sceneSchema, key) !== undefined;
}

/** A role that is neither ours nor nearly so, such as `enemy`, is for the maker's code. */
function isOwnRole([key, value]: [string, unknown]): boolean {
  if (nameIn(nodeSchema, key) !== 'role' || value === null || value === '') return false;
  return typeof value !== 'string' || !suggest(value, [...ROLES, 'spawn']);
}

/** The properties that are the maker's own, or nothing if there are none. */
function dataOf(raw: unknown): Record<string, unknown> | undefined {
  const own = Object.entries(isRecord(raw) ? raw : {}).filter(
    ([key, value]) =>
      isOwnRole([key, value]) || (!NODE_GROUPS.test(key) && !nameIn(nodeSchema, key) && !BOOKKEEPING.includes(key)),
  );
  return own.length > 0 ? Object.fromEntries(own) : undefined;
}

function read<Schema extends z.ZodObject>(
  schema: Schema,
  extras: Record<string, unknown>,
  [file, owner]: [file: string, owner: string],
  warnings: FileError[],
): z.output<Schema> {
  const locate: Locate = (remarks) => remarks.map(({ cause }) => new FileError(file, `${owner}: ${cause}`));
  const known = Object.keys(schema.shape);
  const result = {};
  for (const [key, given] of Object.entries(extras)) {
    const name = nameIn(schema, key);
    if (!name) {
      const hint = ['path', 'speed', 'spin', 'openedBy'].includes(key)
        ? `; did you mean "motion.${key}"?`
        : didYouMean(key, known);
      if (hint) warnings.push(new FileError(file, `${owner}: unknown property ${quote(key)}${hint}`));
      continue;
    }
    let value = given;
    if (name === 'motion' && isRecord(given)) value = withOpenersInList(withPathInTriples(given));
    if (name === 'zone' && isRecord(given)) value = nest(given, IN_ZONE);
    try {
      const checked = checkDocument({ value: { [name]: value }, locate }, schema);
      Object.assign(result, checked.value);
      warnings.push(...checked.warnings);
    } catch (error) {
      if (!(error instanceof FileError) || OURS.includes(name)) throw error;
      warnings.push(error);
    }
  }
  return result as z.output<Schema>;
}

/** `raw` is the extras of the node's mesh, and then the node's own. */
export function readNodeExtras(
  file: string,
  name: string,
  raw: unknown[],
  warnings: FileError[],
): { extras: Extras; isSpawn: boolean; givenName: string | undefined; data: Record<string, unknown> | undefined } {
  const merged = Object.assign(Object.create(null), ...raw.filter(isRecord));
  for (const [key] of Object.entries(merged).filter(isOwnRole)) delete merged[key];
  const all = read(nodeSchema, nest(merged, NODE_GROUPS), [file, `node ${quote(name)}`], warnings);
  const { name: givenName, role, spawn, checkpoint, trigger, collisionOnly, decorationOnly, ...rest } = all;
  const extras: Extras = rest;
  if (role && role !== 'spawn') extras.role = role;
  if (checkpoint !== undefined && checkpoint !== false) extras.role = 'checkpoint';
  if (trigger) extras.role ??= 'trigger';
  if (typeof checkpoint === 'number') extras.order = checkpoint;
  if (collisionOnly !== undefined) extras.visible = !collisionOnly;
  if (decorationOnly !== undefined) extras.solid = !decorationOnly;
  if (collisionOnly) extras.solid ??= true;
  if (decorationOnly) extras.visible ??= true;
  return { extras, isSpawn: spawn === true || role === 'spawn', givenName, data: dataOf(raw.at(-1)) };
}

export function readSceneExtras(file: string, raw: unknown, warnings: FileError[]): Setting {
  return isRecord(raw) ? read(sceneSchema, nest(raw, SCENE_GROUPS), [file, 'the scene'], warnings) : {};
}
