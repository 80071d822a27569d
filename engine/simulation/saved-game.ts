// A saved game holds places, velocities and progress, and nothing of how the simulation works. Later releases open it.

import { Quaternion, Vector3 } from 'three';
import { MOST_JSON_BYTES } from '../formats/level/limits.ts';
import { tooLarge } from '../formats/level/source.ts';
import { documentOf } from '../formats/read/document.ts';
import type { SavedGameFile } from '../formats/saved-game.ts';
import { savedGameSchema } from '../formats/saved-game.ts';
import { isRecord } from '../formats/text/conform.ts';
import { FileError, quote } from '../formats/text/file-error.ts';
import { checkDocument, parseDocument } from '../formats/text/json.ts';
import { tuningChanges } from '../formats/tuning-file.ts';
import type { Triple } from '../maths/units.ts';
import { DEGREE, wrapAngle } from '../maths/units.ts';
import { createTuning } from '../tuning/tuning.ts';
import { lastingFingerprint } from '../world/fingerprint.ts';
import { DoorTrack } from '../world/props/motion.ts';
import { Solid } from '../world/solid.ts';
import { restored, restoreState } from '../world/state.ts';
import type { World } from '../world/world.ts';
import { toTriple } from './arguments.ts';
import type { Character } from './character.ts';
import type { Roster } from './roster.ts';

type CharacterState = SavedGameFile['characters'][number];
type PieceState = SavedGameFile['pieces'][number];

const tripleOf = ({ x, y, z }: { x: number; y: number; z: number }): Triple => [x, y, z];

/** A system's state as JSON, in which what JSON lacks is marked with a `$` key. */
function encode(value: unknown): unknown {
  if (value instanceof Vector3) return { $vector: value.toArray() };
  if (value instanceof Quaternion) return { $quaternion: value.toArray() };
  if (value instanceof Solid) return { $solid: value.id };
  if (value instanceof Set) return { $set: [...value].map(encode) };
  if (typeof value === 'number' && !Number.isFinite(value)) return { $number: String(value) };
  if (Array.isArray(value)) return value.map(encode);
  if (!isRecord(value)) return value ?? null;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, encode(item)]));
}

function decode(value: unknown, world: World): unknown {
  const each = (item: unknown): unknown => decode(item, world);
  if (Array.isArray(value)) return value.map(each);
  if (!isRecord(value)) return value;
  const { $vector, $quaternion, $solid, $set, $number } = value;
  if (Array.isArray($vector)) return new Vector3(...toTriple('A vector', $vector as Triple, Infinity));
  if (Array.isArray($quaternion)) return new Quaternion().fromArray($quaternion);
  if (Array.isArray($set)) return new Set($set.map(each));
  if (typeof $solid === 'number') return world.solid($solid);
  if (typeof $number === 'string') return Number($number);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, each(item)]));
}

function saveCharacter({ actor, cameraRig, simulation }: Character): CharacterState {
  const { motor, move, layers } = actor;
  const { position, velocity, inherited, height } = motor.state;
  const { grip } = move;
  const { mode = '', boom } = cameraRig?.state ?? {};
  const [point, normal, from, to] = [grip.point, grip.normal, move.from, move.to].map(tripleOf);
  return {
    position: position.toArray(),
    yaw: move.yaw / DEGREE,
    velocity: (actor.grounded ? velocity : velocity.clone().add(inherited)).toArray(),
    height,
    camera: boom ? { mode, yaw: boom.yaw / DEGREE, pitch: boom.pitch / DEGREE } : null,
    hold: grip.solid && { move: move.name, solid: grip.solid.id, progress: move.progress, point, normal, from, to },
    respawn: actor.respawnAt,
    relations: actor.relations,
    tuning: layers.own && tuningChanges(layers.own, simulation.tuning),
    overrides: layers.overrides,
    taken: [...actor.taken],
    touching: actor.volumes.touching.map(({ id }) => id),
    systems: Object.fromEntries(actor.systems.map((system) => [system.name, encode(actor.stateOf(system))])),
  };
}

/** A field that the game no longer has is dropped, and one that is new starts fresh. */
function loadSystems({ actor }: Character, saved: CharacterState['systems']): void {
  for (const system of actor.systems) {
    const fresh = (system.createState?.() ?? {}) as Record<string, unknown>;
    const state = decode(saved[system.name] ?? {}, actor.world);
    if (!isRecord(state)) throw new TypeError(`the state of ${quote(system.name)} is no object`);
    for (const key of Object.keys(fresh).filter((name) => Object.hasOwn(state, name))) {
      const [before, after] = [fresh[key], state[key]];
      if (before !== null && after !== null && before?.constructor !== after?.constructor)
        throw new TypeError(`${system.name}.${key} is of another type than createState gives`);
      fresh[key] = after;
    }
    restoreState(actor.stateOf(system) as object, fresh);
  }
}

function loadCharacter(character: Character, saved: CharacterState): void {
  const { actor, cameraRig, simulation } = character;
  const { world, move, layers, volumes, taken, machine } = actor;
  const { hold, camera } = saved;
  layers.own = saved.tuning && createTuning({ ...simulation.tuning, ...saved.tuning });
  actor.overrideTuning(saved.overrides);
  actor.teleport(saved, [0, 0, 0], Math.min(saved.height, actor.tuning.height));
  if (saved.velocity[1] > 0) actor.push(new Vector3(...saved.velocity));
  else actor.motor.state.velocity.fromArray(saved.velocity);
  actor.respawnAt = saved.respawn;
  restored(taken, new Set(saved.taken));
  restored(
    volumes.touching,
    saved.touching.flatMap((id) => world.solid(id) ?? []),
  );
  loadSystems(character, saved.systems);
  if (hold && world.solid(hold.solid) && machine.moves.some(({ name }) => name === hold.move)) {
    actor.motor.place(actor.motor.state.position);
    machine.reset(hold.move);
    Object.assign(move, { yaw: wrapAngle(saved.yaw * DEGREE), holds: true, progress: hold.progress });
    move.grip.solid = world.solid(hold.solid);
    move.grip.point.fromArray(hold.point);
    move.grip.normal.fromArray(hold.normal).normalize();
    move.from.fromArray(hold.from);
    move.to.fromArray(hold.to);
  }
  if (cameraRig && camera && cameraRig.has(camera.mode)) cameraRig.state.mode = camera.mode;
  character.follow();
  if (!cameraRig || !camera) return;
  cameraRig.state.boom.yaw = wrapAngle(camera.yaw * DEGREE);
  cameraRig.state.boom.pitch = camera.pitch * DEGREE;
}

function loadPiece(world: World, { id, position, quaternion, velocity, spin, door }: PieceState): void {
  const solid = world.solid(id);
  const prop = world.props.propOf(solid);
  const track = solid && world.props.moverOf(solid)?.next;
  const [place, turn] = [new Vector3(...position), new Quaternion(...quaternion).normalize()];
  if (prop) {
    world.props.put(prop, place, turn);
    if (velocity && !prop.axis) prop.body.velocity.set(...velocity);
    if (spin) prop.body.angularVelocity.set(...spin);
  } else if (solid && track?.state) {
    if (door && track instanceof DoorTrack) Object.assign(track.state, door);
    track.position.copy(solid.lastPosition.copy(solid.position.copy(place)));
    track.quaternion.copy(solid.lastQuaternion.copy(solid.quaternion.copy(turn)));
    world.moved(solid);
  } else throw new RangeError(`piece ${id} is no prop, door or driven piece`);
}

export function saveGame(world: World, roster: Roster): object {
  const placeOf = ({ id, position, quaternion }: Solid): PieceState => ({
    id,
    position: position.toArray(),
    quaternion: quaternion.toArray(),
  });
  const { props, movers, tick } = world.props;
  const game: SavedGameFile = {
    version: 1,
    level: lastingFingerprint(world.sections[0].pieces),
    ticks: tick,
    nextId: world.nextId,
    lowest: world.lowest,
    contents: roster.contents(lastingFingerprint) as SavedGameFile['contents'],
    pieces: [
      ...props.map(({ solid, body }) => ({
        ...placeOf(solid),
        velocity: tripleOf(body.velocity),
        spin: tripleOf(body.angularVelocity),
      })),
      ...movers.flatMap(({ solid, next }) =>
        next.state ? { ...placeOf(solid), door: next instanceof DoorTrack ? next.state : undefined } : [],
      ),
    ],
    characters: roster.characters.map(saveCharacter),
  };
  // Nothing in it is shared with the running game.
  return JSON.parse(JSON.stringify(game));
}

/** Throws a FileError for anything but a saved game of this level. */
export function readSavedGame(json: object | string, world: World): SavedGameFile {
  const name = 'saved game';
  if (typeof json === 'string' && json.length > MOST_JSON_BYTES) throw tooLarge(name, MOST_JSON_BYTES);
  const document = typeof json === 'string' ? parseDocument(name, json) : documentOf(name, json ?? []);
  const game = checkDocument(document, savedGameSchema).value;
  if (game.level !== lastingFingerprint(world.sections[0].pieces))
    throw new FileError(name, 'it was saved in another level');
  if (game.characters.length !== game.contents.characters.length)
    throw new FileError(name, 'its two lists of characters differ in length');
  return game;
}

export function loadGame(world: World, roster: Roster, game: SavedGameFile): void {
  roster.match(game.contents, lastingFingerprint);
  world.nextId = Math.max(world.nextId, game.nextId);
  world.lowest = Math.min(world.lowest, game.lowest);
  world.props.seek(game.ticks);
  for (const piece of game.pieces) loadPiece(world, piece);
  // All go to their places first, so that nobody finds another still standing in its own.
  for (const [index, { actor }] of roster.characters.entries()) {
    const { position, height, relations } = game.characters[index];
    restoreState(actor.relations, relations);
    actor.motor.state.position.fromArray(position);
    actor.motor.state.height = height;
    actor.restored();
  }
  for (const [index, character] of roster.characters.entries()) loadCharacter(character, game.characters[index]);
}
