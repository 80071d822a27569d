import type { Triple } from '../engine/internal.ts';
import { type Command, createCommand, type Model, maths, Simulation } from '../engine/node.ts';
import { box, type Layout } from '../engine/testing/index.ts';
import { characterAt } from '../scripts/characters.ts';
import { allocatedBytes, alternate, type Lap, round } from './measure.ts';
import { terrain, terrainHeight } from './motor/tracks.ts';

const CROWD = 100;
/** Between neighbours in the crowd, in metres: their circles come near each other and do not cross. */
const SPACING = 6;
const LAP_TICKS = 2 * maths.TICKS_PER_SECOND;
const LAPS = 15;
const THRONG_TICKS = 10;

const level: Layout = { spawn: { position: [0, 1, 0], yaw: 0 }, pieces: terrain(0.5).pieces };

/** Runs in a circle with the gun out, and jumps and fires once a lap. */
const COMMANDS: Command[] = Array.from({ length: LAP_TICKS }, (_, tick) => {
  const command = { ...createCommand(), forward: 1, yaw: 360 / LAP_TICKS };
  command.down.jump = tick >= 20 && tick < 40;
  command.down.fire = tick === 80;
  return command;
});

function placeOf(index: number): Triple {
  const [x, z] = [index % 10, Math.floor(index / 10)].map((cell) => (cell - 4.5) * SPACING);
  return [x, terrainHeight(x, z) + 0.1, z];
}

/** Every other character is in third person. Returns a function that plays one tick of the lap. */
function populate(indices: number[], model: Model | null): (tick: number) => void {
  const simulation = new Simulation(level);
  for (const index of indices) {
    simulation.addCharacter({
      model,
      start: { position: placeOf(index) },
      camera: index % 2 ? 'orbit' : 'first-person',
    });
  }
  const draw = createCommand();
  draw.down.draw = true;
  simulation.step(indices.map(() => draw));
  const commands = COMMANDS.map((command) => indices.map(() => command));
  return (tick) => simulation.step(commands[tick]);
}

function playLap(step: (tick: number) => void): void {
  for (let tick = 0; tick < LAP_TICKS; tick++) step(tick);
}

/** A lap that is played in parts of a few milliseconds, and the sum of each part's quickest time in microseconds. */
function inParts(parts: number, play: (part: number) => void): { lap: Lap; quickest(): number } {
  const times = new Float64Array(parts).fill(Infinity);
  const lap: Lap = () => () => {
    for (let part = 0; part < parts; part++) {
      const start = performance.now();
      play(part);
      times[part] = Math.min(times[part], performance.now() - start);
    }
  };
  return { lap, quickest: () => 1000 * times.reduce((sum, time) => sum + time) };
}

/**
 * The same hundred routes: together in one simulation, and each alone in its own. The control steps a hundred lone
 * simulations in turn, tick by tick. It has the crowd's cache misses, and none of its work between characters.
 */
function compare(model: Model | null): Record<string, number> {
  const everyone = Array.from({ length: CROWD }, (_, index) => index);
  const together = inParts(LAP_TICKS, populate(everyone, model));
  const [loners, takers] = [0, 1].map(() => everyone.map((index) => populate([index], model)));
  const alone = inParts(CROWD, (index) => playLap(loners[index]));
  const inTurn = inParts(LAP_TICKS, (tick) => {
    for (let i = 0; i < CROWD; i++) takers[i](tick);
  });
  const times = alternate({ together: together.lap, alone: alone.lap, inTurn: inTurn.lap }, LAPS);
  const one = times.alone / CROWD;
  return {
    one: round(one / LAP_TICKS),
    hundred: round(times.together / LAP_TICKS),
    hundredOverOne: round(times.together / one),
    hundredInTurnOverOne: round(times.inTurn / one),
    // Other processes share the cache, and cost a crowd more than they cost one. The quickest times suffer least.
    quickestHundredOverOne: round((CROWD * together.quickest()) / alone.quickest()),
    bytesAllocatedByOne: round(allocatedBytes(() => () => playLap(loners[1])) / LAP_TICKS),
  };
}

/** Capsules 1.5 m apart on a floor, whose circles cross, so that they keep meeting. */
function throng(count: number): Lap {
  const simulation = new Simulation({ ...level, pieces: [box([0, -0.5, 0], [400, 1, 400])] });
  const row = Math.ceil(Math.sqrt(count));
  const commands = Array.from({ length: count }, (_, index) => {
    const position: Triple = [1.5 * (index % row), 0, 1.5 * Math.floor(index / row)];
    simulation.addCharacter({ start: { position, yaw: (index * 137.5) % 360 } });
    return COMMANDS[0];
  });
  return () => () => {
    for (let tick = 0; tick < THRONG_TICKS; tick++) simulation.step(commands);
  };
}

/** A teleport into the middle of a 6 m cube, in a level with other pieces far off. */
function teleportAmong(count: number): Lap {
  const far = Array.from({ length: count }, (_, i) =>
    box([100 + 2 * (i % 250), 0, 2 * Math.floor(i / 250)], [1, 1, 1]),
  );
  const character = new Simulation({ ...level, pieces: [box([0, 0, 0], [6, 6, 6]), ...far] }).addCharacter();
  return () => () => character.teleport([0, -1, 0]);
}

function scaling(): Record<string, number> {
  const ticks = alternate({ small: throng(100), medium: throng(1000), large: throng(5000) }, 5);
  const teleports = alternate({ few: teleportAmong(500), many: teleportAmong(49_000) }, LAPS);
  return {
    hundred: round(ticks.small / THRONG_TICKS),
    thousandOverHundred: round(ticks.medium / ticks.small),
    fiveThousandOverThousand: round(ticks.large / ticks.medium),
    teleportAmong500: round(teleports.few),
    teleportAmong49000Over500: round(teleports.many / teleports.few),
  };
}

/** Microseconds for a whole tick: moves, motor, body, camera. */
export async function run(): Promise<Record<string, unknown>> {
  return { withBodies: compare(await characterAt(null)), capsulesOnly: compare(null), scaling: scaling() };
}
