import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { messageOf } from '../engine/config.ts';
import { THEMES } from '../renderer/view/sound/music/themes/themes.ts';
import { CUES, WORLD_SOUNDS } from '../renderer/view/sound/recipes.ts';
import { type Part, synthesise } from '../renderer/view/sound/synth.ts';
import { measure } from './audio/meter.ts';
import { renderMusic, toWav } from './audio/render.ts';
import { typedPath } from './typed-path.ts';

const themes = new Map(Object.entries(THEMES));
const sounds = new Map<string, Part[]>(Object.entries({ ...WORLD_SOUNDS, ...CUES }));
const USAGE = `Usage: npm run -s audio -- NAME [--out FILE.wav] [--seconds 180] [--seed 1] [--pace 0]
Writes a theme or a sound as a WAV file, and prints its levels. --pace, from 0 to 1, adds the layer of speed.
Themes: ${[...themes.keys()].join(', ')}
Sounds: ${[...sounds.keys()].join(', ')}`;

function main(): void {
  const text = { type: 'string' } as const;
  const options = { out: text, seconds: text, seed: text, pace: text };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const number = (flag: keyof typeof options, usual: number, least: number, most: number): number => {
    const value = Number(values[flag] ?? usual);
    if (value >= least && value <= most) return value;
    throw new Error(`--${flag} takes a number from ${least} to ${most}, not "${values[flag]}"`);
  };
  const [name] = positionals;
  const [theme, parts, seed] = [themes.get(name), sounds.get(name), number('seed', 1, 0, 2 ** 30)];
  const channels = theme
    ? renderMusic(theme, seed, number('seconds', 180, 1, 3600), { drive: number('pace', 0, 0, 1) })
    : parts && [synthesise(parts, seed, 0)];
  if (!channels || positionals.length > 1) throw new Error('Name one theme or sound.');
  const path = typedPath(values.out ?? `${name}.wav`);
  writeFileSync(path, toWav(channels));
  const { peak, loudness, loudest, offset } = measure(channels);
  const heard = `${loudness.toFixed(1)} LUFS, at most ${loudest.toFixed(1)}`;
  console.log(`${path}: peak ${peak.toFixed(1)} dBFS; ${heard}; DC ${offset.toExponential(0)}`);
}

try {
  main();
} catch (error) {
  console.error(`${messageOf(error)}\n${USAGE}`);
  process.exitCode = 2;
}
