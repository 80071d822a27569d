// A client draws the others where it guesses them to be. A shot says where that was, and the host believes it within a limit.

import { Vector3 } from 'three';
import type { Sighting } from '../character/command.ts';
import { TICKS_PER_SECOND } from '../maths/units.ts';
import type { Character } from '../simulation/character.ts';
import type { Simulation } from '../simulation/simulation.ts';
import { LIMITS } from './limits.ts';

const SPAN_TICKS = LIMITS.sightingSeconds * TICKS_PER_SECOND;
const line = new Vector3();

/** Where the characters nearest to the line of fire are drawn. A locked target is left out: shots follow the lock. */
export function sightingsOf(shooter: Character): Sighting[] {
  const { aimFrom, aimDirection } = shooter.actor.intent;
  const locked = shooter.cameraRig?.state.target;
  const offLine = ({ position }: Sighting): number => {
    const along = Math.max(0, line.subVectors(position, aimFrom).dot(aimDirection));
    return line.addScaledVector(aimDirection, -along).lengthSq();
  };
  return shooter.simulation.characters
    .filter(({ actor: { solid } }) => solid !== locked && solid.meets(shooter.actor.solid))
    .map(({ id, position, actor }) => ({
      id,
      position: position.clone().add(actor.solid.drift?.offset ?? line.set(0, 0, 0)),
    }))
    .sort((a, b) => offLine(a) - offLine(b))
    .slice(0, LIMITS.sightings);
}

/** Knows how fast each character has lately moved, and so how wrong an honest guess at its place can be. */
export class SightingJudge {
  /** The top speed in this span of ticks, and in the one before. */
  private readonly speeds = new WeakMap<Character, { now: number; before: number }>();

  /** Call after each tick. */
  watch({ characters, ticks }: Simulation): void {
    for (const character of characters) {
      const top = this.speeds.get(character) ?? { now: 0, before: 0 };
      if (ticks % SPAN_TICKS === 0) [top.before, top.now] = [top.now, 0];
      top.now = Math.max(top.now, character.velocity.length());
      this.speeds.set(character, top);
    }
  }

  /** Pulls each sighting to within the limit of the truth, and leaves out those of nobody. */
  limit(sightings: readonly Sighting[], { characters }: Simulation): Sighting[] {
    return characters.flatMap((character) => {
      const seen = sightings.find(({ id }) => id === character.id)?.position;
      const top = this.speeds.get(character);
      if (!seen || !top) return [];
      const leeway = Math.min(LIMITS.sightingMetres, Math.max(top.now, top.before) * LIMITS.sightingSeconds);
      const position = seen.clone().sub(character.position).clampLength(0, leeway).add(character.position);
      return [{ id: character.id, position }];
    });
  }
}
