import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type { Summary } from '../../renderer/game/probe.ts';
import type { App, AppOptions } from './app.ts';

/** Few pixels and no shadows: a CPU draws, and these specs are not about the picture. */
const CHEAP_PICTURE = '[graphics]\nquality = "low"\nrenderScale = 25\nshadows = false\ninhabitants = false\n';
const SMALL_WINDOW = { x: 100, y: 100, width: 800, height: 450 };
const POLLING = { intervals: [30] };

export const FLOOR = { shape: 'box', size: [400, 1, 400], position: [0, -0.5, 0] };

export function writeJson(folder: string, name: string, value: unknown): string {
  const path = join(folder, name);
  writeFileSync(path, JSON.stringify(value, null, 2));
  return path;
}

/** A level that starts at the origin, facing -Z. */
export function levelOf(pieces: object[], setting = {}): object {
  return { version: 1, spawn: { position: [0, 0, 0], yaw: 0 }, ...setting, pieces };
}

export const FLAT = levelOf([FLOOR]);

/** Options whose config folder lies in `folder`, and so outlasts a restart. */
export function cheaply(folder: string, ...args: string[]): AppOptions {
  const configFolder = join(folder, 'config');
  if (!existsSync(configFolder)) {
    mkdirSync(join(configFolder, '.state'), { recursive: true });
    writeJson(configFolder, '.state/window.json', { bounds: SMALL_WINDOW, maximised: false });
    writeFileSync(join(configFolder, 'settings.toml'), CHEAP_PICTURE);
  }
  return { args, configFolder };
}

export function stateOf({ page }: App): Promise<Summary> {
  return page.evaluate(() => window.surefoot?.state());
}

/** Waits until the game's state has these values, or passes this test. Gives that state. */
export async function until(app: App, wanted: Partial<Summary> | ((state: Summary) => boolean)): Promise<Summary> {
  const seen = { state: await stateOf(app) };
  await expect(async () => {
    seen.state = await stateOf(app);
    if (typeof wanted === 'function') expect(wanted(seen.state), JSON.stringify(seen.state)).toBe(true);
    else expect(seen.state).toMatchObject(wanted);
  }).toPass({ ...POLLING, timeout: 60_000 });
  return seen.state;
}

export async function afterTicks(app: App, count: number): Promise<Summary> {
  const { ticks } = await stateOf(app);
  return until(app, (state) => state.ticks >= ticks + count);
}

/** Metres that the character covers in a third of a second, once it has had as long to start or stop. */
export async function distanceCovered(app: App): Promise<number> {
  const from = (await afterTicks(app, 20)).position;
  const to = (await afterTicks(app, 20)).position;
  return Math.hypot(to[0] - from[0], to[2] - from[2]);
}
