// A maker's JavaScript has no compiler to catch a mistake, so the public methods name it.
import type { Command } from '../character/command.ts';
import type { Model } from '../formats/character/model.ts';
import { FARTHEST } from '../formats/level/limits.ts';
import { documentOf } from '../formats/read/document.ts';
import { quote } from '../formats/text/file-error.ts';
import { checkDocument } from '../formats/text/json.ts';
import { didYouMean } from '../formats/text/suggest.ts';
import { tuningFileSchema } from '../formats/tuning-file.ts';
import type { Triple } from '../maths/units.ts';
import type { Tuning } from '../tuning/tuning.ts';
import type { Layout } from '../world/piece.ts';

/** `[x, y, z]` or a `Vector3`. */
export type Point = Readonly<Triple> | { readonly x: number; readonly y: number; readonly z: number };

/** One number that is none would spread to everything that it touches. */
export function toTriple(what: string, point: Point, most = FARTHEST): Triple {
  const list: unknown[] =
    typeof point === 'object' && point !== null && 'x' in point ? [point.x, point.y, point.z] : Array.from(point ?? []);
  if (list.length !== 3 || !list.every(Number.isFinite))
    throw new RangeError(`${what} is [x, y, z] or a Vector3, of finite numbers.`);
  const triple = list as Triple;
  if (triple.some((value) => Math.abs(value) > most)) throw new RangeError(`${what} must lie within ±${most}.`);
  return triple;
}

export function toNumber(what: string, value: number): number {
  if (!Number.isFinite(value)) throw new RangeError(`${what} is a finite number.`);
  return value;
}

export function checkOptions(what: string, options: object, names: readonly string[]): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options))
    throw new TypeError(`${what} must be an object, with any of: ${names.join(', ')}.`);
  const stray = Object.keys(options).find((name) => !names.includes(name));
  if (stray === undefined) return;
  throw new TypeError(
    `${what} have no ${quote(stray)}${didYouMean(stray, names) || `; there are: ${names.join(', ')}`}`,
  );
}

export function checkNames(what: string, list: readonly string[], known?: readonly string[]): void {
  if (!Array.isArray(list) || list.some((name) => typeof name !== 'string' || !name))
    throw new TypeError(`"${what}" must be a list of names.`);
  const stray = known && list.find((name) => !known.includes(name));
  if (stray) throw new TypeError(`"${what}" takes ${known.join(', ')}, and not ${quote(stray)}.`);
}

export function checkParts(what: string, parts: readonly { name: string }[], methods: readonly string[]): void {
  if (!Array.isArray(parts)) throw new TypeError(`"${what}" must be a list.`);
  for (const [index, part] of parts.entries()) {
    if (typeof part?.name !== 'string') throw new TypeError(`${what}[${index}] needs a name.`);
    const lacking = methods.find((method) => typeof part[method] !== 'function');
    if (lacking) throw new TypeError(`${what}[${index}], ${quote(part.name)}, needs a function "${lacking}".`);
  }
}

/** By the rules of a tuning file, so that one that the game saved can be passed as it is. Throws a FileError. */
export function toTuning(changes: Partial<Tuning>): Partial<Tuning> {
  const { version, ...values } = checkDocument(documentOf('tuning', changes), tuningFileSchema, 'refuse').value;
  return values;
}

export function checkLevel(level: Layout): void {
  const isLoaded = Array.isArray(level?.pieces) && level.spawn && level.pieces[0]?.look !== undefined;
  if (!isLoaded && !(level?.pieces?.length === 0 && level.spawn))
    throw new TypeError('Expected the result of await loadLevel().');
}

export function checkModel(model: Model | null | undefined): void {
  if (model && !model.rig) throw new TypeError('Expected the result of await loadCharacter().');
}

export function checkCommand(command: Command, index: number): void {
  const { right, forward, yaw, pitch, zoom, down } = command;
  if (!Number.isFinite(right * right + forward * forward + yaw + pitch + zoom))
    throw new RangeError(`Command ${index} holds something that is no finite number. Start from createCommand().`);
  if (!down) throw new TypeError(`Command ${index} has no "down". Start from createCommand().`);
}
