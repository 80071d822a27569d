// A command in whole numbers. The client predicts with these too, so that rounding never causes a correction.

import { MathUtils, Vector3 } from 'three';
import type { Command, Sighting } from '../character/command.ts';
import { noActions } from '../character/command.ts';
import type { Character } from '../simulation/character.ts';
import type { Reader, Writer } from './bytes.ts';
import { LIMITS } from './limits.ts';

/** Steps for a full stick, a degree, a notch of the wheel and a metre. */
const STICK = 4096;
const DEGREE = 1024;
const NOTCH = 256;
const METRE = 1024;
const MOST = { right: STICK, forward: STICK, yaw: 360 * DEGREE, pitch: 360 * DEGREE, zoom: 100 * NOTCH };
const AXES = ['right', 'forward', 'yaw', 'pitch', 'zoom'] as const;
const HAS_BUTTONS = 1 << AXES.length;
const HAS_SIGHTINGS = 2 * HAS_BUTTONS;
const MOST_BUTTONS = 31;
const FARTHEST = 1e7 * METRE;

type PackedSighting = readonly [id: number, x: number, y: number, z: number];

export interface PackedCommand extends Readonly<Record<(typeof AXES)[number], number>> {
  /** A bit for each, in the order of the character's own. */
  readonly buttons: number;
  readonly sightings: readonly PackedSighting[];
}

export const IDLE: PackedCommand = { right: 0, forward: 0, yaw: 0, pitch: 0, zoom: 0, buttons: 0, sightings: [] };

/** Adding 0 turns -0 into 0, which the wire cannot tell apart and a checksum can. */
const whole = (value: number, most: number): number => MathUtils.clamp(Math.round(value), -most, most) + 0;

export function pack(command: Command, { actor }: Character): PackedCommand {
  const { right, forward, yaw, pitch, zoom, down, sightings = [] } = command;
  const stick = STICK / Math.max(1, Math.sqrt(right * right + forward * forward));
  const names = Object.keys(actor.intent.down);
  if (names.length > MOST_BUTTONS) throw new RangeError(`A networked game has at most ${MOST_BUTTONS} buttons.`);
  return {
    right: whole(right * stick, STICK),
    forward: whole(forward * stick, STICK),
    yaw: whole(yaw * DEGREE, MOST.yaw),
    pitch: whole(pitch * DEGREE, MOST.pitch),
    zoom: whole(zoom * NOTCH, MOST.zoom),
    buttons: names.reduce((bits, name, i) => (down[name] ? bits | (1 << i) : bits), 0),
    sightings: sightings.slice(0, LIMITS.sightings).map(({ id, position: { x, y, z } }) => {
      return [id, whole(x * METRE, FARTHEST), whole(y * METRE, FARTHEST), whole(z * METRE, FARTHEST)];
    }),
  };
}

export function unpack(packed: PackedCommand, { actor }: Character): Command & { sightings: Sighting[] } {
  const down = noActions();
  let bit = 0;
  for (const name in actor.intent.down) down[name] = (packed.buttons & (1 << bit++)) !== 0;
  return {
    right: packed.right / STICK,
    forward: packed.forward / STICK,
    yaw: packed.yaw / DEGREE,
    pitch: packed.pitch / DEGREE,
    zoom: packed.zoom / NOTCH,
    down,
    sightings: packed.sightings.map(([id, x, y, z]) => ({ id, position: new Vector3(x, y, z).divideScalar(METRE) })),
  };
}

/** The best guess at the command after this one: the same stick and buttons, and no turn. */
export function held({ right, forward, buttons }: PackedCommand): PackedCommand {
  return { ...IDLE, right, forward, buttons };
}

/** A command that also makes the turn of another, which came too late for its own tick. */
export function withTurnOf(command: PackedCommand, late: PackedCommand): PackedCommand {
  const sum = (axis: 'yaw' | 'pitch' | 'zoom'): number => whole(command[axis] + late[axis], MOST[axis]);
  return { ...command, yaw: sum('yaw'), pitch: sum('pitch'), zoom: sum('zoom') };
}

/** Sightings matter only in the tick of a shot, so they are sent only then. Call after the step. */
export function trimmed(command: PackedCommand, { actor }: Character): PackedCommand {
  return command.sightings.length === 0 || actor.events.find('fire') ? command : { ...command, sightings: [] };
}

export function isSame(a: PackedCommand, b: PackedCommand): boolean {
  return AXES.every((axis) => a[axis] === b[axis]) && a.buttons === b.buttons && `${a.sightings}` === `${b.sightings}`;
}

/** One byte says which fields are not zero, and only those follow. */
export function writeCommand(writer: Writer, command: PackedCommand): void {
  const { buttons, sightings } = command;
  const axes = AXES.reduce((bits, axis, i) => (command[axis] ? bits | (1 << i) : bits), 0);
  writer.count(axes | (buttons ? HAS_BUTTONS : 0) | (sightings.length > 0 ? HAS_SIGHTINGS : 0));
  for (const axis of AXES) if (command[axis]) writer.signed(command[axis]);
  if (buttons) writer.count(buttons);
  if (sightings.length > 0) writer.count(sightings.length);
  for (const [id, x, y, z] of sightings) writer.count(id).signed(x).signed(y).signed(z);
}

export function readCommand(reader: Reader): PackedCommand {
  const fields = reader.count(2 * HAS_SIGHTINGS - 1);
  const [right, forward, yaw, pitch, zoom] = AXES.map((axis, i) => (fields & (1 << i) ? reader.signed(MOST[axis]) : 0));
  const buttons = fields & HAS_BUTTONS ? reader.count(0x7fffffff) : 0;
  const coordinate = (): number => reader.signed(FARTHEST);
  const sighting = (): PackedSighting => [reader.count(0x7fffffff), coordinate(), coordinate(), coordinate()];
  const sightings = fields & HAS_SIGHTINGS ? reader.list(LIMITS.sightings, sighting) : IDLE.sightings;
  return { right, forward, yaw, pitch, zoom, buttons, sightings };
}
