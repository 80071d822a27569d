import { parseArgs } from 'node:util';
import { messageOf } from '../../engine/config.ts';
import { typedPath } from '../../scripts/typed-path.ts';
import { type Figures, print } from '../print.ts';
import type { TickOptions } from './ticks.ts';

const SOAKS: Record<string, () => Promise<{ run(options: TickOptions): Promise<Figures> }>> = {
  loading: () => import('./loading.ts'),
  window: () => import('./window.ts'),
  heap: () => import('./heap.ts'),
  ticks: () => import('./ticks.ts'),
};

const USAGE = `npm run soak -- [${Object.keys(SOAKS).join(' ')}] [--ticks N] [--seed N] [--level FILE]`;

function count(flag: string, text: string): number {
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new Error(`--${flag} takes a whole number from 1 up, not "${text}".`);
  return Number(text);
}

function readArguments(): { names: string[]; options: TickOptions } {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { ticks: text, seed: text, level: text },
  });
  const unknown = positionals.find((name) => !Object.hasOwn(SOAKS, name));
  if (unknown !== undefined) throw new Error(`There is no soak "${unknown}".`);
  const { ticks, seed = '1', level } = values;
  const all = level === undefined ? Object.keys(SOAKS) : ['ticks'];
  return {
    names: positionals.length > 0 ? positionals : all,
    options: {
      ticks: ticks === undefined ? undefined : count('ticks', ticks),
      seed: count('seed', seed),
      level: level === undefined ? undefined : typedPath(level),
    },
  };
}

try {
  const { names, options } = readArguments();
  for (const name of names) {
    try {
      print({ [name]: await (await SOAKS[name]()).run(options) });
    } catch (error) {
      console.error(`${name} FAILED: ${messageOf(error)}`);
      process.exitCode = 1;
    }
  }
} catch (error) {
  console.error(`${messageOf(error)}\n${USAGE}`);
  process.exitCode = 2;
}
