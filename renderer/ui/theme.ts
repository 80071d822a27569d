import type { Manifest } from '../../common/manifest.ts';
import { PALETTE } from '../../engine/internal.ts';

/** Gives the style sheets the world's own colours, as `--orange` and so on. */
export function applyPalette(root: HTMLElement): void {
  for (const [name, colour] of Object.entries(PALETTE)) root.style.setProperty(`--${name}`, colour);
}

/** Puts a game's name on the window, and its colours in place of the three that the menus are mixed from. */
export function applyManifest(page: Document, { name, colors }: Manifest): void {
  page.title = name;
  for (const [variable, colour] of Object.entries({
    orange: colors.accent,
    ink: colors.background,
    ivory: colors.text,
  })) {
    if (colour) page.documentElement.style.setProperty(`--${variable}`, colour);
  }
}
