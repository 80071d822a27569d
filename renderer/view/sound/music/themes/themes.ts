import type { Level } from '../../../../../engine/index.ts';
import { foundry } from './foundry.ts';
import { monastery } from './monastery.ts';
import { town } from './town.ts';

export const THEMES = { town, monastery, foundry };
export type ThemeName = keyof typeof THEMES;

/** A level's horizon tells its setting. */
export function themeOf({ sky }: Level): ThemeName {
  return ({ mesas: 'town', peaks: 'monastery', stacks: 'foundry' } as const)[sky.horizon ?? 'mesas'];
}
