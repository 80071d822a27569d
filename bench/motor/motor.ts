import { maths } from '../../engine/node.ts';
import { allocatedBytes, alternate, type Lap, round } from '../measure.ts';
import { joltRunner } from './jolt.ts';
import { rapierRunner } from './rapier.ts';
import { stepRunner, surefootRunner } from './surefoot.ts';
import { boxes, LAP_TICKS, type Runner, type Track, terrain } from './tracks.ts';
import { viverseRunner } from './viverse.ts';

/** Cheap levels get more laps, since the compilers need as many ticks to warm up there. */
const LAPS = { boxes: 90, terrain: 36, dense: 9 };
/** Laps before allocation is counted: code that V8 has not compiled yet boxes every number. */
const WARMING_LAPS = 300;
/** A contender that covers less than this share of our distance or our climb has not run the same race. */
const SAME_RACE = 0.7;

function lapOf(runner: Runner): Lap {
  return () => {
    runner.restart();
    return () => {
      for (let tick = 0; tick < LAP_TICKS; tick++) runner.tick(tick);
    };
  };
}

function survey(runner: Runner): { distance: number; climb: number } {
  runner.restart();
  const path = Array.from({ length: LAP_TICKS }, (_, tick) => {
    runner.tick(tick);
    return runner.feet();
  });
  const heights = path.map(([, y]) => y);
  const distance = path.slice(1).reduce((sum, [x, , z], i) => sum + Math.hypot(x - path[i][0], z - path[i][2]), 0);
  return { distance, climb: Math.max(...heights) - Math.min(...heights) };
}

function race(track: Track, laps: number): Record<string, number> {
  const runners = {
    surefoot: surefootRunner(track),
    step: stepRunner(track, false),
    stepWithCamera: stepRunner(track, 'first-person'),
    jolt: joltRunner(track),
    rapier: rapierRunner(track),
    viverse: viverseRunner(track),
  };
  const ours = survey(runners.surefoot);
  for (const [name, runner] of Object.entries(runners)) {
    const theirs = survey(runner);
    const shares = [theirs.distance / ours.distance, theirs.climb / ours.climb];
    if (shares.every((share) => share > SAME_RACE && share < 1 / SAME_RACE)) continue;
    throw new Error(`${name} went ${JSON.stringify(theirs)}, and Surefoot ${JSON.stringify(ours)}.`);
  }
  const times = alternate(Object.fromEntries(Object.entries(runners).map(([name, each]) => [name, lapOf(each)])), laps);
  const { surefoot, step, stepWithCamera, jolt, rapier, viverse } = times;
  return {
    ...Object.fromEntries(Object.entries(times).map(([name, time]) => [name, round(time / LAP_TICKS)])),
    timesFasterThanJolt: round(jolt / surefoot),
    timesFasterThanFastestPeer: round(Math.min(jolt, rapier, viverse) / surefoot),
    stepTimesFasterThanJolt: round(jolt / step),
    stepWithCameraTimesFasterThanJolt: round(jolt / stepWithCamera),
  };
}

/** Bytes in a tick of steady play, which leaves out the drop on to the start. */
function allocation(track: Track): number {
  const runner = surefootRunner(track);
  for (let lap = 0; lap < WARMING_LAPS; lap++) lapOf(runner)()();
  const bytes = allocatedBytes(() => {
    runner.restart();
    for (let tick = 0; tick < maths.TICKS_PER_SECOND; tick++) runner.tick(tick);
    return () => {
      for (let tick = maths.TICKS_PER_SECOND; tick < LAP_TICKS; tick++) runner.tick(tick);
    };
  });
  return round(bytes / (LAP_TICKS - maths.TICKS_PER_SECOND));
}

/** Microseconds a tick. */
export async function run(): Promise<Record<string, unknown>> {
  const races = {
    boxes: race(boxes(), LAPS.boxes),
    terrain: race(terrain(0.5), LAPS.terrain),
    dense: race(terrain(0.125), LAPS.dense),
  };
  const [small, large] = [terrain(0.5), terrain(0.5, 710)].map((track) => lapOf(surefootRunner(track)));
  const sizes = alternate({ small, large }, LAPS.boxes);
  return {
    ...races,
    costOnTenTimesTheArea: round(sizes.large / sizes.small),
    bytesAllocated: { boxes: allocation(boxes()), terrain: allocation(terrain(0.5)) },
  };
}
