import { Color, Vector3 } from 'three';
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
  /** Another finish for the faces that look up. */
  cap?: Finish;
  /** The pattern points this way and runs at this velocity, in m/s in the shape's frame. */
  flow?: Vector3;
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

export const SNOW = natural('rough', 'rough', '#f6f8fc', '#dde6f6', { gloss: 0.1 });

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
  snow: SNOW,
  ice: painted('cracks', '#8fbcdc', '#f4fbff', { gloss: 1, glow: 0.08 }),
  granite: natural('ashlar', 'slabs', '#c3c2c6', '#9997a2', {
    cap: painted('drifted', '#b0aeb4', '#fafcff', { gloss: 0 }),
  }),
  crag: natural('strata', 'rough', '#a0a2b0', '#6e7288', { cap: SNOW }),
  fir: natural('leaves', 'leaves', '#3f7060', '#244a48'),
  shingles: natural('bricks', 'bricks', '#5e4238', '#3e2a28'),
  brick: natural('bricks', 'bricks', '#8c5e52', '#54403f'),
  concrete: natural('rough', 'slabs', '#a5a09c', '#827d7e'),
  steel: natural('rivets', 'treads', '#8892a2', '#69707f', { gloss: 0.45 }),
  corrugated: natural('ribs', 'ribs', '#668088', '#5a5658', { gloss: 0.3 }),
  grating: natural('rivets', 'mesh', '#aab0ba', '#353846', { gloss: 0.4, side: 'plain' }),
  windows: painted('panes', '#f0a850', '#2c2026', { gloss: 0, glow: 1 }),
  melt: painted('molten', '#ffe27a', '#ff6a1a', { gloss: 0, glow: 1, flow: new Vector3(0, -2.5, 0.3) }),
  wallrun: painted('streaks', '#7d52b4', '#f3e2ff', { top: 'plain', glow: 0.3 }),
  hurdle: painted('over', PALETTE.violet, PALETTE.ivory, { top: 'plain', glow: 0.3, lay: 'hanging' }),
  lowbar: painted('under', PALETTE.violet, PALETTE.ivory, { top: 'plain', glow: 0.3, lay: 'hanging' }),
} satisfies Record<string, Finish>;

/** What tells the player how a thing can be used. Each pairs a colour with a shape. */
export const SIGNALS = {
  climb: plain(PALETTE.teal, { gloss: 0.4 }),
  lip: painted('notches', PALETTE.teal, PALETTE.ivory, { top: 'plain', glow: 0.25, lay: 'hanging' }),
  push: plain(PALETTE.orange),
  rolls: painted('awning', PALETTE.orange, PALETTE.ivory),
  swings: natural('plain', 'planks', PALETTE.orange, '#d95f22', { lay: 'grain', gloss: 0.15 }),
  target: painted('rings', PALETTE.red, PALETTE.ivory, { lay: 'once', glow: 0.25 }),
  struck: painted('tick', PALETTE.graphite, '#2fd0c0', { lay: 'once', glow: 0.25 }),
  slide: painted('chevrons', PALETTE.blue, '#eef6fc', { lay: 'downhill', gloss: 1 }),
  moves: painted('stripes', PALETTE.gold, PALETTE.graphite, { glow: 0.35 }),
  belt: painted('belt', '#3a3d47', PALETTE.gold, { glow: 0.25 }),
  oneWay: painted('dashes', '#74b83c', PALETTE.ivory, { lay: 'grain', glow: 0.25 }),
  finish: painted('chequer', PALETTE.ivory, PALETTE.graphite, { glow: 0.2 }),
} satisfies Record<string, Finish>;

export const { metal: METAL, wood: WOOD, rock: ROCK, crag: CRAG, ice: ICE } = MATERIALS;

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
  const name = look.material && look.material !== 'ledge' ? look.material : piece.surface;
  const finish = Object.hasOwn(MATERIALS, name) ? MATERIALS[name as keyof typeof MATERIALS] : MATERIALS.sandstone;
  return tinted(finish, look.color);
}
