import { execFile } from 'node:child_process';
import { copyFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { sandboxFlags } from '../../scripts/setup/runtime.ts';
import { median, round } from '../measure.ts';
import { bundle } from './bundle.ts';

/** The first lap fills the profile and the shader caches, and is reported apart. */
const LAPS = 6;
const LAUNCH_TIMEOUT_MS = 120_000;

/** Runs a main script to its end, with no debugger attached. Gives what it printed. */
export async function runElectron(main: string, args: string[]): Promise<string> {
  const { SUREFOOT_ELECTRON: program = '', ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const options = { env, timeout: LAUNCH_TIMEOUT_MS };
  return (await promisify(execFile)(program, [...sandboxFlags(), main, ...args], options)).stdout;
}

/** Milliseconds from starting Electron until the page's first frame has been drawn, and until its title was shown. */
async function launch(main: string, args: string[]): Promise<{ frame: number; title: number; stall: number }> {
  const timed = main.replace(/\.js$/, '-timed.js');
  copyFileSync(join(import.meta.dirname, 'stopwatch.js'), join(dirname(main), 'stopwatch.js'));
  writeFileSync(timed, `import './stopwatch.js';\nimport ${JSON.stringify(main)};\n`);
  const began = Date.now();
  const stdout = await runElectron(timed, args);
  const drawn = /drawn at (\d+)/.exec(stdout);
  if (!drawn) throw new Error(`${main} drew nothing.`);
  return {
    frame: Number(drawn[1]) - began,
    title: Number(/title at ([1-9]\d*)/.exec(stdout)?.[1]) - began,
    stall: Number(/stalled for (\d+)/.exec(stdout)?.[1]),
  };
}

/** The game with its default settings, straight into a level and at its title, beside a window that draws one cube with three.js. */
export async function timeFirstFrame(level: string): Promise<Record<string, number>> {
  const main = process.env.SUREFOOT_MAIN ?? '';
  // The build's folder goes when the bench ends.
  const inBuild = (name: string): string => join(dirname(dirname(main)), name);
  copyFileSync(join(import.meta.dirname, 'cube-window.js'), inBuild('cube-window.js'));
  writeFileSync(inBuild('cube.js'), await bundle(join(import.meta.dirname, 'cube.ts'), 'cube'));
  writeFileSync(inBuild('cube.html'), '<!doctype html><body style="margin: 0"><script src="cube.js"></script></body>');
  const config = ['--config-dir', inBuild('config')];
  const [game, cube, title, backdrop, stall]: number[][] = [[], [], [], [], []];
  for (let lap = 0; lap < LAPS; lap++) {
    cube.push((await launch(inBuild('cube-window.js'), [])).frame);
    game.push((await launch(main, [...config, '--level', level])).frame);
    const plain = await launch(main, config);
    if (!plain.title) throw new Error('The game showed no title.');
    title.push(plain.title);
    backdrop.push(plain.frame);
    stall.push(plain.stall);
  }
  const [gameTime, cubeTime, titleTime, backdropTime] = [game, cube, title, backdrop].map((times) =>
    median(times.slice(1)),
  );
  return {
    'game, ms': gameTime,
    'one cube, ms': cubeTime,
    ratio: round(gameTime / cubeTime),
    'title, ms': titleTime,
    'title, ratio': round(titleTime / cubeTime),
    'title with the level behind it, ms': backdropTime,
    'title, longest stall until then, ms': median(stall.slice(1)),
    'game, with a new profile, ms': game[0],
    'one cube, with a new profile, ms': cube[0],
  };
}
