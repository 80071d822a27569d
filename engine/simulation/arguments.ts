// A maker's JavaScript has no compiler to catch a mistake, so the public methods name it.

import { Quaternion, Vector3 } from 'three';
import { JOINT_NAMES, Joint, type JointName } from '../body/rig.ts';
import type { ActionData, ActionTable } from '../character/acting.ts';
import type { Command } from '../character/command.ts';
import type { Model } from '../formats/character/model.ts';
import { FARTHEST } from '../formats/level/limits.ts';
import { documentOf } from '../formats/read/document.ts';
import { isRecord } from '../formats/text/conform.ts';
import { quote } from '../formats/text/file-error.ts';
import { checkDocument } from '../formats/text/json.ts';
import { didYouMean } from '../formats/text/suggest.ts';
import { tuningFileSchema } from '../formats/tuning-file.ts';
import { fromAngles } from '../maths/rotation.ts';
import type { Triple } from '../maths/units.ts';
import type { Tuning } from '../tuning/tuning.ts';
import type { Layout, Placement } from '../world/piece.ts';
import type { Relations } from '../world/solid.ts';
import { Kind, Solid } from '../world/solid.ts';
import type { CharacterOptions } from './character.ts';

/** In m/s. Far above any throw, and low enough that one tick's sweep stays within a level. */
const FASTEST = 10_000;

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

function toNumber(what: string, value: number): number {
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

export function checkCommand(command: Command | null | undefined, index: number): void {
  if (command === null || command === undefined) return;
  const { right, forward, yaw, pitch, zoom, down } = command;
  if (!Number.isFinite(right * right + forward * forward + yaw + pitch + zoom))
    throw new RangeError(`Command ${index} holds something that is no finite number. Start from createCommand().`);
  if (!down) throw new TypeError(`Command ${index} has no "down". Start from createCommand().`);
}

export function toVelocity(velocity: Point): Triple {
  return toTriple('A velocity', velocity, FASTEST);
}

export function toPlacement({ position, yaw = 0 }: { position: Point; yaw?: number }): Placement {
  return { position: toTriple('A position', position), yaw: toNumber('A yaw', yaw) };
}

export function toRelations(
  given: { layer?: string; passesThrough?: readonly string[]; lockable?: boolean },
  before: Relations,
): Relations {
  const { layer = before.layer, passesThrough = before.passesThrough, lockable = before.lockable } = given;
  if (typeof layer !== 'string' || !layer) throw new TypeError('"layer" must be a name.');
  if (typeof lockable !== 'boolean') throw new TypeError('"lockable" must be true or false.');
  checkNames('passesThrough', passesThrough);
  return { layer, passesThrough: [...passesThrough], lockable };
}

export function checkPiece(method: string, solid: Solid): void {
  if (!(solid instanceof Solid) || solid.kind === Kind.character)
    throw new TypeError(
      `${method}() takes a result of piece() or addPiece(), and got ${solid === null ? 'null' : 'something else'}.`,
    );
}

export function toQuaternion(rotation: Point | Quaternion): Quaternion {
  if (!(rotation instanceof Quaternion))
    return fromAngles(new Quaternion(), toTriple('A rotation', rotation, Infinity));
  toNumber("A quaternion's length", rotation.length());
  return rotation.clone().normalize();
}

export function toBytes(snapshot: object): Uint8Array {
  if (snapshot instanceof ArrayBuffer) return new Uint8Array(snapshot);
  if (ArrayBuffer.isView(snapshot)) return new Uint8Array(snapshot.buffer, snapshot.byteOffset, snapshot.byteLength);
  throw new TypeError('restore() takes a result of snapshot() or save(). A saved game is for loadGame().');
}

interface CharacterSetup
  extends Required<Pick<CharacterOptions, 'model' | 'camera' | 'moves' | 'cameraModes' | 'data'>> {
  start: Placement;
  velocity: Triple;
  respawn: Placement;
  tuning: Partial<Tuning> | null;
  relations: Relations;
}

const START = ['position', 'yaw', 'velocity'];

/** A character's options, checked and with every default filled in. */
export function toCharacterSetup(options: CharacterOptions, spawn: Placement): CharacterSetup {
  const misplaced = START.find((name) => name in Object(options));
  if (misplaced) throw new TypeError(`A character's "${misplaced}" belongs in "start": { start: { ${misplaced} } }.`);
  const known = 'model start camera tuning moves cameraModes respawn layer passesThrough lockable data'.split(' ');
  checkOptions("A character's options", options, known);
  const {
    model = null,
    start = {},
    camera = 'first-person',
    tuning,
    moves = [],
    cameraModes = [],
    respawn = spawn,
    data = {},
  } = options;
  if (Array.isArray(start) || start instanceof Vector3)
    throw new TypeError('"start" is { position }, and no point itself.');
  checkOptions('The options of "start"', start, START);
  checkOptions('The options of "respawn"', respawn, ['position', 'yaw']);
  checkParts('moves', moves, ['starts', 'tick']);
  checkParts('cameraModes', cameraModes, ['starts']);
  checkModel(model);
  if (camera !== false && (typeof camera !== 'string' || !camera))
    throw new TypeError('"camera" is the name of a mode, or false.');
  if (!isRecord(data)) throw new TypeError('"data" must be an object.');
  return {
    model,
    camera,
    moves,
    cameraModes,
    data: JSON.parse(JSON.stringify(data)),
    start: toPlacement({ position: start.position ?? spawn.position, yaw: start.yaw ?? spawn.yaw }),
    velocity: toVelocity(start.velocity ?? [0, 0, 0]),
    respawn: toPlacement(respawn),
    tuning: tuning ? toTuning(tuning) : null,
    relations: toRelations(options, { layer: 'default', passesThrough: [], lockable: true }),
  };
}

/** A joint's index. `others` are further names that the caller takes. */
export function toJoint(name: JointName, others: readonly string[] = []): number {
  if (Object.hasOwn(Joint, name)) return Joint[name];
  const names = [...JOINT_NAMES, ...others];
  const hint = didYouMean(String(name), names) || `; there are: ${names.join(', ')}`;
  throw new TypeError(`There is no joint ${quote(String(name))}${hint}`);
}

/** The action of a name, from the first table that has it. */
export function toAction(name: string, tables: readonly ActionTable[]): ActionData {
  const table = tables.find((each) => Object.hasOwn(each, name));
  if (table) return table[name];
  const names = [...new Set(tables.flatMap(Object.keys))];
  const known = names.length > 0 ? `; there are: ${names.join(', ')}` : '. Without a model, give the rules "actions".';
  throw new TypeError(`There is no action ${quote(String(name))}${didYouMean(String(name), names) || known}`);
}
