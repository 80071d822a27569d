import { PALETTE } from '../../engine/internal.ts';

/** Gives the style sheets the world's own colours, as `--orange` and so on. */
export function applyPalette(root: HTMLElement): void {
  for (const [name, colour] of Object.entries(PALETTE)) root.style.setProperty(`--${name}`, colour);
}
