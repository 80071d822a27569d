// Takes a `Casting`, and then answers each `Cue` with its frames.
import { loadCharacter, loadLevel, type Tuning } from '../../../engine/index.ts';
import { appSource } from '../app-source.ts';
import { roundsOf } from './markers.ts';
import type { Cue, Troupe } from './troupe.ts';

export interface Casting {
  path: string;
  scale: number;
  rules: Partial<Tuning>;
}

/** It reads the level itself, since handing a large one over would stall a frame. */
async function cast({ path, scale, rules }: Casting): Promise<Troupe> {
  const [level, model] = await Promise.all([loadLevel(path, { source: appSource, scale }), loadCharacter()]);
  const { Troupe } = await import('./troupe.ts');
  return new Troupe(level, rules, roundsOf(level), model);
}

let troupe: Promise<Troupe> | undefined;

addEventListener('message', ({ data }: MessageEvent<Casting | Cue>) => {
  if ('path' in data) troupe = cast(data);
  else troupe?.then((ready) => postMessage(ready.play(data))).catch(reportError);
});
