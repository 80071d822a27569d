import { Color } from 'three';
import type { Piece } from '../../../engine/index.ts';
import { type Look, PALETTE } from '../../../engine/internal.ts';
import type { PatternName } from './patterns.ts';

/** What a generated surface looks like. */
export interface Finish {
  side: PatternName;
  top: PatternName;
  /** The pattern mixes these two, as 0xrrggbb. */
  color: number;
  accent: number;
  /** Each from 0 to 1. */
  gloss: number;
  glow: number;
  /** How the pattern lies: as in the world, along the longer side, pointing downhill, or once across the piece. */
  lay: 'world' | 'grain' | 'downhill' | 'once' | 'hanging';
  /** The accent is a shade of the colour, and follows a maker's tint. */
  shaded: boolean;
}

const hex = (style: string): number => Number.parseInt(style.slice(1), 16);

function natural(side: PatternName, top: PatternName, color: string, accent: string, more?: Partial<Finish>): Finish {
  return { side, top, color: hex(color), accent: hex(accent), gloss: 0, glow: 0, lay: 'world', shaded: true, ...more };
}

function painted(pattern: PatternName, color: string, accent: string, more?: Partial<Finish>): Finish {
  return natural(pattern, pattern, color, accent, { shaded: false, gloss: 0.2, ...more });
}

export function plain(color: string, more?: Partial<Finish>): Finish {
  return natural('plain', 'plain', color, color, { gloss: 0.25, ...more });
}

/** By a piece's `material`, or else its `surface`. */
const MATERIALS = {
  sandstone: natural('ashlar', 'slabs', PALETTE.sandstone, '#cd9a68'),
  paving: natural('ashlar', 'slabs', '#e0c8a0', '#c9a276'),
  terracotta: natural('bricks', 'squares', '#cc744c', '#b05a3c'),
  plaster: natural('plain', 'plain', PALETTE.ivory, '#e2cdae'),
  rock: natural('strata', 'rough', '#d09a6c', '#ad6547'),
  sand: natural('rough', 'ripples', PALETTE.sand, '#dbb680'),
  grass: natural('turf', 'turf', '#a3b25a', '#6c8c48'),
  foliage: natural('leaves', 'leaves', '#7da04e', PALETTE.leaf),
  wood: natural('planks', 'planks', PALETTE.wood, '#8c5c36', { lay: 'grain', gloss: 0.08 }),
  metal: natural('plain', 'plates', PALETTE.steel, '#5d6874', { gloss: 0.5 }),
  tile: natural('mosaic', 'mosaic', '#72d0c8', '#2b9fa6', { gloss: 0.7 }),
  grid: painted('grid', PALETTE.ivory, PALETTE.terracotta, { gloss: 0 }),
  cloth: painted('awning', PALETTE.terracotta, PALETTE.ivory, { gloss: 0, glow: 0.18 }),
  glow: plain('#ffe2a0', { glow: 1 }),
  mirror: plain(PALETTE.graphite),
} satisfies Record<string, Finish>;

/** What tells the player how a thing can be used. Each pairs a colour with a shape. */
export const SIGNALS = {
  climb: plain(PALETTE.teal, { gloss: 0.4 }),
  lip: painted('notches', PALETTE.teal, PALETTE.ivory, { top: 'plain', lay: 'hanging' }),
  push: plain(PALETTE.orange),
  rolls: painted('awning', PALETTE.orange, PALETTE.ivory),
  swings: natural('plain', 'planks', PALETTE.orange, '#d95f22', { lay: 'grain', gloss: 0.15 }),
  target: painted('rings', PALETTE.red, PALETTE.ivory, { lay: 'once', glow: 0.25 }),
  struck: painted('tick', PALETTE.teal, PALETTE.ivory, { lay: 'once', glow: 0.25 }),
  slide: painted('chevrons', PALETTE.blue, '#eef6fc', { lay: 'downhill', gloss: 1 }),
  moves: painted('stripes', PALETTE.gold, PALETTE.graphite),
  finish: painted('chequer', PALETTE.ivory, PALETTE.graphite, { glow: 0.2 }),
} satisfies Record<string, Finish>;

export const { metal: METAL, wood: WOOD, rock: ROCK } = MATERIALS;

/** The same finish in a maker's colour, if there is one. */
export function tinted(finish: Finish, style: string | null): Finish {
  if (!style) return finish;
  const color = new Color(style);
  if (!finish.shaded) return { ...finish, color: color.getHex() };
  const darkening = new Color(finish.accent).g / new Color(finish.color).g;
  return { ...finish, color: color.getHex(), accent: color.multiplyScalar(darkening).getHex() };
}

/** Names that the view does not know look like sandstone. */
export function finishOf(piece: Piece, look: Look): Finish {
  const name = look.material ?? piece.surface;
  const finish = Object.hasOwn(MATERIALS, name) ? MATERIALS[name as keyof typeof MATERIALS] : MATERIALS.sandstone;
  return tinted(finish, look.color);
}
