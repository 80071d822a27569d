import * as z from 'zod';
import { quote } from './file-error.ts';
import { type JsonPath, parseJson } from './json-syntax.ts';
import { didYouMean, foldName } from './suggest.ts';

// Zod would otherwise try to compile its checks, which a strict content security policy reports.
z.config({ jitless: true });

export interface Remark {
  kind: 'unknown' | 'invalid';
  path: JsonPath;
  cause: string;
}

type Schema = z.core.$ZodType;

const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const YES = /^(true|yes|on|1)$/i;
const NO = /^(false|no|off|0)$/i;
/** Keys that any object may carry for the reader's benefit. */
const REMARK_KEY = /^(\$schema|\$?comments?|notes?|\/\/.*|_comment.*)$/i;
/** More than anybody reads. Past it, a file full of unknown keys costs no more suggestions. */
const MOST_REMARKS = 100;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const foldedNames = new WeakMap<Schema, Map<string, string>>();

/** A schema's own spelling of one of its keys or choices. */
function spelling(schema: z.ZodObject | z.ZodEnum | z.ZodLiteral, word: string): string | undefined {
  let names = foldedNames.get(schema);
  if (!names) {
    const known = schema instanceof z.ZodObject ? Object.keys(schema.shape) : [...(schema._zod.values ?? [])];
    names = new Map(known.map((name) => [foldName(String(name)), String(name)]));
    foldedNames.set(schema, names);
  }
  return names.get(foldName(word.replace(/^colour(?=s?$)/i, 'color').replace(/ization$/i, 'isation')));
}

/** A list or an object that was typed into a text field, as in Blender: `[0, 4, 0]`, `(0, 4, 0)` or `0 4 0`. */
function unpack(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const words = value.trim().split(/[\s,;]+/);
  if (words.length > 1 && words.every((word) => DECIMAL.test(word))) return words.map(Number);
  if (!/^\s*[[{(]/.test(value)) return value;
  try {
    return parseJson('', value.replaceAll('(', '[').replaceAll(')', ']').replaceAll("'", '"'));
  } catch {
    return value;
  }
}

/** Whether null stands for a value left out, as tools that write every key have it. */
function meansNothing(schema: Schema): boolean {
  return schema instanceof z.ZodOptional && !(schema.def.innerType instanceof z.ZodNullable);
}

/** A loose object is a part of what the file holds, so other keys are nothing to remark on. */
function isLoose({ def }: z.ZodObject): boolean {
  return def.catchall instanceof z.ZodUnknown;
}

function conformObject(schema: z.ZodObject, value: Record<string, unknown>, path: JsonPath, remarks: Remark[]): object {
  const result: Record<string, unknown> = {};
  for (const key of Object.keys(value)) {
    const name = Object.hasOwn(schema.shape, key) ? key : spelling(schema, key);
    if (name === undefined) {
      if (isLoose(schema) || REMARK_KEY.test(key) || remarks.length >= MOST_REMARKS) continue;
      const cause = `unknown property ${quote(key)}${didYouMean(key, Object.keys(schema.shape))}`;
      remarks.push({ kind: 'unknown', path: [...path, key], cause });
    } else if (Object.hasOwn(result, name)) {
      remarks.push({ kind: 'invalid', path: [...path, key], cause: `${quote(name)} is given twice` });
    } else if (value[key] !== null || !meansNothing(schema.shape[name])) {
      result[name] = conform(schema.shape[name], value[key], [...path, name], remarks);
    }
  }
  return result;
}

function conformUnion(schema: z.ZodUnion, value: unknown, path: JsonPath, remarks: Remark[]): unknown {
  if (schema instanceof z.ZodDiscriminatedUnion) {
    if (!isRecord(value)) return value;
    const tag = schema.def.discriminator;
    const typed = value[Object.keys(value).find((key) => foldName(key) === foldName(tag)) ?? tag];
    if (typeof typed !== 'string') return { [tag]: typed };
    const option = (schema.options as z.ZodObject[]).find(({ shape }) => spelling(shape[tag], typed));
    return option ? conformObject(option, value, path, remarks) : { [tag]: typed };
  }
  for (const option of schema.options) {
    const own: Remark[] = [];
    const result = conform(option, value, path, own);
    if (!z.safeParse(option, result).success) continue;
    remarks.push(...own);
    return result;
  }
  return value;
}

function conformList(element: Schema, value: unknown, path: JsonPath, remarks: Remark[]): unknown {
  const list = unpack(value);
  if (typeof list === 'string' && !(element instanceof z.ZodNumber)) return [conform(element, list, path, remarks)];
  if (!Array.isArray(list)) return list;
  if (element instanceof z.ZodNumber && list.every((item) => typeof item === 'number')) return list;
  return list.map((item, index) => conform(element, item, [...path, index], remarks));
}

/**
 * Respells a value as its schema does wherever the meaning is plain: the case of keys and choices, a number or a
 * switch in quotes, one name for a list of names. Unknown keys are left out and remarked on. Zod judges the rest.
 */
export function conform(schema: Schema, value: unknown, path: JsonPath, remarks: Remark[]): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodNullable) {
    return conform(schema.def.innerType, value, path, remarks);
  }
  if (schema instanceof z.ZodPipe) return conform(schema.def.in, value, path, remarks);
  if (schema instanceof z.ZodUnion) return conformUnion(schema, value, path, remarks);
  if (schema instanceof z.ZodArray) return conformList(schema.element, value, path, remarks);
  if (schema instanceof z.ZodObject) {
    const object = unpack(value);
    return isRecord(object) ? conformObject(schema, object, path, remarks) : value;
  }
  if (schema instanceof z.ZodTuple) {
    const [list, { items }] = [unpack(value), schema.def];
    if (!Array.isArray(list) || list.length !== items.length) return list;
    return list.map((item, index) => conform(items[index], item, [...path, index], remarks));
  }
  if (schema instanceof z.ZodRecord && isRecord(value)) {
    const { keyType, valueType } = schema.def;
    const entries = Object.entries(value).map(([key, item]) => [
      conform(keyType, key, path, remarks),
      conform(valueType, item, [...path, key], remarks),
    ]);
    return Object.fromEntries(entries);
  }
  if (schema instanceof z.ZodBoolean && typeof value !== 'object') {
    const word = String(value).trim();
    return YES.test(word) || (NO.test(word) ? false : value);
  }
  if (schema instanceof z.ZodString && typeof value === 'number') return String(value);
  if (typeof value !== 'string') return value;
  if (schema instanceof z.ZodNumber) return DECIMAL.test(value.trim()) ? Number(value) : value;
  if (schema instanceof z.ZodEnum || schema instanceof z.ZodLiteral) {
    const name = spelling(schema, value);
    return [...(schema._zod.values ?? [])].find((choice) => String(choice) === name) ?? value;
  }
  return value;
}
