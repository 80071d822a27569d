import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureAssets } from '../assets/build.ts';
import { withStudio } from '../scripts/sheet/launch.ts';
import { median, round } from './measure.ts';
import { bundle } from './render/bundle.ts';
import type { Frame, open } from './render/crowds.ts';

const SIZE = [1280, 720];
const LAPS = 5;

declare const crowds: { open: typeof open };

interface Race {
  android: string;
  size: number[];
  shadows: boolean;
  laps: number;
}

/** Runs in the page. Both draw in turn; the first lap compiles shaders. */
async function race({ android, size, shadows, laps }: Race): Promise<Record<'view' | 'plain', Frame>[]> {
  const draw = await crowds.open(android, size, shadows);
  return Array.from({ length: laps + 1 }, () => ({ view: draw('view'), plain: draw('plain') })).slice(1);
}

function figuresOf(frames: Frame[]): Record<string, number> {
  const middle = (name: keyof Frame): number => round(median(frames.map((frame) => frame[name])));
  return {
    'frame, ms': middle('whole'),
    'script, ms': middle('script'),
    triangles: middle('triangles'),
    'draw calls': middle('calls'),
  };
}

/** In Electron: a whole frame of a hundred androids, with their tick, beside as many skinned meshes with mixers. */
export async function run(): Promise<Record<string, unknown>> {
  const android = readFileSync((await ensureAssets()).android).toString('base64');
  const script = await bundle(join(import.meta.dirname, 'render/crowds.ts'), 'crowds');
  return withStudio(async (page) => {
    await page.evaluate(`${script}; void (window.crowds = crowds)`);
    const compare = async (shadows: boolean): Promise<Record<string, unknown>> => {
      const laps = await page.evaluate(race, { android, size: SIZE, shadows, laps: LAPS });
      return {
        view: figuresOf(laps.map(({ view }) => view)),
        'plain three.js': figuresOf(laps.map(({ plain }) => plain)),
        ratio: round(median(laps.map(({ view, plain }) => view.whole / plain.whole))),
      };
    };
    return { size: SIZE.join('x'), 'without shadows': await compare(false), 'with shadows': await compare(true) };
  });
}
