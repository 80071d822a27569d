import { PerspectiveCamera } from 'three';
import type { Triple } from '../engine/internal.ts';
import { createCommand, type Model, maths, Simulation, View } from '../engine/node.ts';
import { characterAt } from '../scripts/characters.ts';
import { alternate, type Lap, round } from './measure.ts';
import { joltRunner } from './motor/jolt.ts';
import { LAP_TICKS, terrain, terrainHeight } from './motor/tracks.ts';

const CROWD = 1000;
const ROW = Math.ceil(Math.sqrt(CROWD));
/** Between neighbours, in metres. The crowd then covers the terrain, but for the room that its circles take. */
const SPACING = 3;
/** The share of the stick for a walk at 1.4 m/s, and the seconds in which each walks round its circle. */
const WALK = 1.4 / 3;
const CIRCLE_SECONDS = 12;
/** Frames in a lap, and before the first. */
const FRAMES = 2;
const LEAD_IN = 90;
const LAPS = 60;

const track = terrain(0.5);

function placeOf(index: number): Triple {
  const [x, z] = [index % ROW, Math.floor(index / ROW)].map((cell) => (cell - (ROW - 1) / 2) * SPACING);
  return [x, terrainHeight(x, z) + 0.1, z];
}

/** Plays frames of one tick each. The player stands at `from` and looks along -Z, over as much of the crowd as lies that way. */
export function crowd(model: Model | null, from: Triple): Lap {
  const simulation = new Simulation({ spawn: { position: from, yaw: 0 }, pieces: track.pieces });
  const player = simulation.addCharacter({ model, camera: 'orbit' });
  const walkers = Array.from({ length: CROWD - 1 }, (_, index) => {
    simulation.addCharacter({ model, camera: false, start: { position: placeOf(index) } });
    return createCommand();
  });
  const commands = [createCommand(), ...walkers];
  const view = model && new View(simulation);
  const camera = new PerspectiveCamera(70, 16 / 9, 0.1, 500);
  const tick = (): void => {
    for (let i = 0; i < walkers.length; i++) {
      // Neighbours walk nearly the same way, so they come near each other and seldom collide.
      const heading = (2 * Math.PI * simulation.ticks * maths.TICK) / CIRCLE_SECONDS + 0.3 * Math.sin(i);
      walkers[i].right = WALK * Math.sin(heading);
      walkers[i].forward = WALK * Math.cos(heading);
    }
    simulation.step(commands);
  };
  const play = (frames: number): void => {
    for (let frame = 0; frame < frames; frame++) {
      if (view) view.advance(maths.TICK, tick);
      else tick();
      view?.aim(camera, player);
    }
  };
  play(LEAD_IN);
  return () => () => play(FRAMES);
}

/** As many ticks of Jolt's lone character as the crowd's lap has. */
function jolt(): Lap {
  const runner = joltRunner(track);
  let tick = 0;
  return () => () => {
    for (let i = 0; i < CROWD * FRAMES; i++, tick = (tick + 1) % LAP_TICKS) {
      if (tick === 0) runner.restart();
      runner.tick(tick);
    }
  };
}

/** A tick of a thousand walkers, with all that the view does for its frame, short of drawing. */
export async function run(): Promise<Record<string, unknown>> {
  const model = await characterAt(null);
  const standing = (z: number): Triple => [0, terrainHeight(0, z) + 0.1, z];
  const laps = {
    seenFromTheMiddle: crowd(model, standing(0)),
    seenFromTheEdge: crowd(model, standing(54)),
    capsulesOnly: crowd(null, standing(0)),
  };
  const times = alternate<string>({ ...laps, jolt: jolt() }, LAPS);
  const figures = Object.keys(laps).map((name) => [
    name,
    { milliseconds: round(times[name] / FRAMES / 1000), overJolt: round(times[name] / times.jolt) },
  ]);
  return { thousandJoltTicksMilliseconds: round(times.jolt / FRAMES / 1000), ...Object.fromEntries(figures) };
}
