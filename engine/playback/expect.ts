import { Vector3 } from 'three';
import type { Expectation } from '../formats/playthrough/schema.ts';
import { foldName } from '../formats/text/suggest.ts';
import type { Character } from '../simulation/character.ts';
import type { Simulation } from '../simulation/simulation.ts';

/** In metres, where `within` is left out. */
const NEAR = 0.5;

/** What an expectation can ask about. */
export interface Observed {
  simulation: Simulation;
  character: Character;
  /** Of the present step, or of the last one that took time. */
  events: Set<string>;
  respawns: number;
}

export function showPoint(point: Vector3): string {
  return `[${point
    .toArray()
    .map((value) => Number(value.toFixed(2)))
    .join(', ')}]`;
}

function isSame(wanted: unknown, actual: unknown): boolean {
  const areWords = typeof wanted === 'string' && typeof actual === 'string';
  return areWords ? foldName(wanted) === foldName(actual) : wanted === actual;
}

/** What is not as expected, in words. Empty when the expectation holds. */
export function disappointments(
  expectation: Expectation,
  { simulation, character, events, respawns }: Observed,
): string[] {
  const { near, within = NEAR, piece, event, ...plain } = expectation;
  const { finished, splits, pickups, targets } = character.course;
  const actual: Record<keyof typeof plain, unknown> = {
    grounded: character.grounded,
    move: character.move,
    camera: character.camera.mode,
    target: character.camera.target?.piece.name ?? null,
    on: character.actor.motor.state.ground.solid?.piece.name ?? null,
    finished,
    checkpoints: splits.length,
    pickups,
    targets,
    respawns,
  };
  const found = (Object.keys(plain) as (keyof typeof plain)[])
    .filter((key) => !isSame(plain[key], actual[key]))
    .map((key) => `${key} is ${JSON.stringify(actual[key])}, not ${JSON.stringify(plain[key])}`);
  if (event !== undefined && ![...events].some((name) => isSame(event, name)))
    found.push(`there was no "${event}" event`);
  if (near) {
    const named = piece === undefined ? null : simulation.piece(piece);
    const { position } = named ?? character;
    const distance = position.distanceTo(new Vector3(...near));
    const place = `${showPoint(position)}, ${distance.toFixed(2)} m from [${near.join(', ')}]`;
    if (!(distance <= within)) found.push(`${piece ?? 'the character'} is at ${place}, not within ${within} m`);
  }
  return found;
}
