import { loadLevel, type Model, maths, Simulation } from '../../engine/node.ts';
import {
  canGetAway,
  changingGame,
  EVERY_MOVE,
  type Layout,
  randomLevel,
  randomPlayer,
  seeded,
  watch,
} from '../../engine/testing/index.ts';
import { characterAt } from '../../scripts/characters.ts';

export interface TickOptions {
  /** Each character's tick counts as one. By default ten million on random levels, or ten minutes on a given one. */
  ticks?: number;
  seed: number;
  level?: string;
}

const GAME_TICKS = 100 * maths.TICKS_PER_SECOND;
const TICKS_BETWEEN_ESCAPES = 500;
/** Props, a body and a changing world make a tick several times dearer, so one game in this many has each. */
const ONE_IN = { props: 8, body: 11, changing: 7 };
const ROLLBACK_TICKS = 25;

/** Plays at random, and returns the first fault. `seen` counts the ticks of each move and camera mode. */
function play(
  level: Layout,
  model: Model | null,
  seed: number,
  ticks: number,
  seen: Record<string, number>,
): string | null {
  const simulation = new Simulation(level, EVERY_MOVE);
  const character = simulation.addCharacter({ model, camera: seed % 2 ? 'orbit' : 'first-person' });
  const [next, fault] = [randomPlayer(seeded(-seed)), watch(simulation, character)];
  for (let tick = 1; tick <= ticks; tick++) {
    simulation.step([next()]);
    for (const name of [character.move, character.camera.mode]) seen[name] = (seen[name] ?? 0) + 1;
    const found = fault() ?? (tick % TICKS_BETWEEN_ESCAPES === 0 && !canGetAway(simulation, character) && 'trapped');
    if (!found) continue;
    const place = character.actor.motor.state.position.toArray().map((value) => value.toFixed(3));
    return `seed ${seed}, tick ${tick}: ${found} in the move ${character.move} at ${place.join(', ')}`;
  }
  return null;
}

/** The same for several characters in a world that changes. Every stretch is rolled back, and played again. */
async function playChanging(seed: number, ticks: number, seen: Record<string, number>): Promise<string | null> {
  const { simulation, step } = await changingGame(seed);
  let left = ticks;
  const stretch = (): string | null => {
    for (let tick = 0; tick < ROLLBACK_TICKS; tick++) {
      const fault = step();
      if (fault) return fault;
      for (const { move, camera } of simulation.characters.slice(0, Math.max(0, left))) {
        for (const name of [move, camera.mode]) seen[name] = (seen[name] ?? 0) + 1;
        left--;
      }
    }
    return null;
  };
  const twice = (): string | null => {
    const start = simulation.snapshot();
    const fault = stretch();
    if (fault) return fault;
    const checksum = simulation.checksum();
    simulation.restore(start);
    return stretch() ?? (simulation.checksum() === checksum ? null : 'other bits after a rollback');
  };
  while (left > 0) {
    const fault = twice();
    if (fault) return `seed ${seed}, tick ${simulation.ticks}: ${fault} in a changing world`;
  }
  return null;
}

/** Random play, checked after each tick against plain geometry. */
export async function run({ ticks, seed, level }: TickOptions): Promise<Record<string, unknown>> {
  const model = await characterAt(null);
  const seen: Record<string, number> = {};
  const faults: string[] = [];
  const note = (fault: string | null): void => {
    if (fault === null) return;
    faults.push(fault);
    console.error(fault);
  };
  if (level !== undefined) {
    note(play(await loadLevel(level), model, seed, ticks ?? 600 * maths.TICKS_PER_SECOND, seen));
  } else {
    for (let game = seed, left = ticks ?? 10_000_000; left > 0; game++, left -= GAME_TICKS) {
      const length = Math.min(left, GAME_TICKS);
      const yard = randomLevel(seeded(game), { props: game % ONE_IN.props === 0 });
      if (game % ONE_IN.changing === 0) note(await playChanging(game, length, seen));
      else note(play(yard, game % ONE_IN.body === 0 ? model : null, game, length, seen));
    }
  }
  if (faults.length > 0) throw new Error(`${faults.length} games went wrong, the first with ${faults[0]}`);
  return { ticks: Object.values(seen).reduce((sum, count) => sum + count, 0) / 2, seen };
}
