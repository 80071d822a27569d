import type { Triple } from '../../engine/internal.ts';
import { maths, type Piece } from '../../engine/node.ts';
import { box, terrain as ground } from '../../engine/testing/index.ts';

/** A level, and the same stick for every contender. */
export interface Track {
  pieces: Piece[];
  start: Triple;
  /** The level velocity asked for in each tick: x, z. */
  velocities: Float64Array;
}

/** A character controller on a track. */
export interface Runner {
  restart(): void;
  /** Steers by the track's velocity for this tick, and moves. */
  tick(index: number): void;
  feet(): Triple;
}

export const LAP_TICKS = 20 * maths.TICKS_PER_SECOND;
const WALK = 3;
const SPRINT = 6;

function steer(at: (seconds: number) => [heading: number, speed: number]): Float64Array {
  const velocities = new Float64Array(LAP_TICKS * 2);
  for (let tick = 0; tick < LAP_TICKS; tick++) {
    const [heading, speed] = at(tick / maths.TICKS_PER_SECOND);
    velocities.set([-Math.sin(heading) * speed, -Math.cos(heading) * speed], tick * 2);
  }
  return velocities;
}

/** Up ten stairs, over a landing, down a ramp, along a wall, and back the same way, among crates. */
export function boxes(): Track {
  const stairs = Array.from({ length: 10 }, (_, i) =>
    box([0, (i + 1) * 0.09, -(3 + i * 0.3 + 9) / 2], [8, (i + 1) * 0.18, 6 - i * 0.3]),
  );
  const rampAngle = Math.asin(1.8 / 6);
  const ramp = box(
    [0, 0.9 - 0.25 * Math.cos(rampAngle), -9 - 3 * Math.cos(rampAngle) + 0.25 * Math.sin(rampAngle)],
    [8, 0.5, 6],
    { rotation: [-rampAngle / maths.DEGREE, 0, 0] },
  );
  const crates = Array.from({ length: 27 }, (_, i) =>
    box([(i % 2 ? 1 : -1) * (5 + (i % 5)), 0.5, -i * 1.3], [1, 1, 1], { rotation: [0, i * 23, 0] }),
  );
  const pieces = [box([0, -0.5, 0], [100, 1, 100]), ...stairs, ramp, box([1.25, 1.5, -24], [0.5, 3, 16]), ...crates];
  const velocities = steer((seconds) => [seconds < 6 ? 0 : seconds < 10 ? -25 * maths.DEGREE : Math.PI, WALK]);
  return { pieces, start: [0, 0.05, 0], velocities };
}

export function terrainHeight(x: number, z: number): number {
  return 0.9 * Math.sin(0.35 * x) * Math.cos(0.3 * z) + 0.15 * Math.sin(1.3 * x + 1) * Math.sin(1.1 * z);
}

/** Rolling ground, circled at a walk and then at a sprint. 224 cells a side make 100,352 triangles. */
export function terrain(cellSize: number, cells = 224): Track {
  const radius = 10;
  const velocities = steer((seconds) =>
    seconds < 10 ? [(seconds * WALK) / radius, WALK] : [(10 * WALK + (seconds - 10) * SPRINT) / radius, SPRINT],
  );
  const start: Triple = [radius, terrainHeight(radius, 0) + 0.1, 0];
  return { pieces: [ground(cells, cellSize, terrainHeight)], start, velocities };
}
