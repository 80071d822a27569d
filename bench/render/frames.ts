import { join } from 'node:path';
import type { WebGLRenderer } from 'three';
import { resize } from '../../e2e/support/app.ts';
import { loadLevel, type Placement } from '../../engine/node.ts';
import { stationsOf } from '../../scripts/pictures/stations.ts';
import { inStudio } from '../../scripts/pictures/studio.ts';
import { median, round } from '../measure.ts';
import type { BareDrawing } from './bare.ts';
import { bundle } from './bundle.ts';

const SIZE = [1280, 720] as const;
/** Places that are timed, the spawn first, and frames at each. */
const PLACES = 6;
const LAPS = 7;
const PLAY_MS = 5000;

declare const bare: { BareDrawing: typeof BareDrawing };

interface Race {
  places: Placement[];
  /** For each piece. */
  drawn: boolean[];
  shadows: boolean;
  laps: number;
}

/** Runs in the page. For each place, the milliseconds of each frame, drawn by the game and by the baseline in turn. */
function race({ places, drawn, shadows, laps }: Race): { game: number[]; bare: number[] }[] {
  const { presenter, character, simulation, step } = window.surefoot;
  if (!presenter || !character || !simulation) throw new Error('The level did not open.');
  const { stage } = presenter;
  const options = { ...stage.options, quality: 'low', renderScale: 1, shadows } as const;
  presenter.setOptions(options);
  // Where a CPU draws, the preset takes fewer pixels than the window has. In this race both sides draw them all.
  const fewer = Math.min(1, Math.sqrt(stage.preset.mostPixels / (innerWidth * innerHeight)));
  presenter.setOptions({ ...options, renderScale: 1 / fewer });
  const baseline = new bare.BareDrawing(
    simulation.world.solids.filter(({ id }) => drawn[id]),
    shadows,
  );
  // Reading a pixel waits until the frame has been drawn.
  const time = (renderer: WebGLRenderer, draw: () => void): number => {
    const gl = renderer.getContext();
    const began = performance.now();
    draw();
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return performance.now() - began;
  };
  const all = places.map((place) => {
    character.teleport(place.position, place.yaw);
    step(30);
    baseline.match(stage.screen.renderer.domElement, stage.camera);
    const times = { game: [] as number[], bare: [] as number[] };
    for (let lap = 0; lap <= laps; lap++) {
      times.game.push(time(stage.screen.renderer, () => step(1)));
      times.bare.push(time(baseline.renderer, () => baseline.draw()));
    }
    // The first lap compiles shaders.
    return { game: times.game.slice(1), bare: times.bare.slice(1) };
  });
  baseline.renderer.forceContextLoss();
  presenter.setOptions(options);
  return all;
}

/** Runs in the page. Lets the game run by itself, and gives its frames a second as they reach the window. */
async function play({ start, milliseconds }: { start: Placement; milliseconds: number }): Promise<number> {
  const { character, freeze, state } = window.surefoot;
  const wait = (time: number) => new Promise((resolve) => setTimeout(resolve, time));
  character?.teleport(start.position, start.yaw);
  freeze(false);
  await wait(milliseconds / 5);
  const [began, { frames }] = [performance.now(), state()];
  await wait(milliseconds);
  freeze();
  if (state().screen) throw new Error('The game paused while it was being timed.');
  return ((state().frames - frames) * 1000) / (performance.now() - began);
}

/** A whole frame of the low preset (tick, pose, sound, HUD and drawing) beside the baseline's drawing. */
export async function timeFrames(level: string): Promise<Record<string, unknown>> {
  const script = await bundle(join(import.meta.dirname, 'bare.ts'), 'bare');
  const drawn = (await loadLevel(level)).pieces.map(({ look }) => look.visible);
  const stations = (await stationsOf(level)).flatMap(([, { start }]) => start ?? []);
  const places = stations.filter((_, i) => i % Math.ceil(stations.length / PLACES) === 0);
  return inStudio({ level }, async (app) => {
    await resize(app, ...SIZE);
    await app.page.evaluate(`${script}; void (window.bare = bare)`);
    const compare = async (shadows: boolean): Promise<Record<string, number>> => {
      const all = await app.page.evaluate(race, { places, drawn, shadows, laps: LAPS });
      const mean = (who: 'game' | 'bare') => all.reduce((sum, times) => sum + median(times[who]), 0) / all.length;
      return {
        'game, ms': round(mean('game')),
        'bare three.js, ms': round(mean('bare')),
        ratio: round(mean('game') / mean('bare')),
      };
    };
    const figures = { 'without shadows': await compare(false), 'with shadows': await compare(true) };
    const rate = await app.page.evaluate(play, { start: places[0], milliseconds: PLAY_MS });
    return {
      size: SIZE.join('x'),
      'drawn by a CPU': await app.page.evaluate(() => window.surefoot.presenter?.stats().software),
      ...figures,
      'in play, at the spawn': {
        'frames a second': round(rate),
        'frame, ms': round(1000 / rate),
        'drawn size': await app.page
          .locator('canvas#picture')
          .evaluate(({ width, height }: HTMLCanvasElement) => `${width}x${height}`),
      },
    };
  });
}
