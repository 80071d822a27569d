/**
 * The game's colours, in sRGB: a sandstone court on a mesa above the clouds, late in the afternoon.
 * The world is warm and soft, so that the four signal colours stand out, each with a shape of its own.
 */
export const PALETTE = {
  sandstone: '#e2bd8c',
  sand: '#ebd2a2',
  terracotta: '#c8673f',
  clay: '#b9795a',
  ivory: '#f4ead6',
  graphite: '#2f343d',
  steel: '#74808c',
  wood: '#b07f4e',
  grass: '#8ca352',
  leaf: '#4f7a48',
  cyan: '#5fe6f2',
  water: '#1ba5a8',
  /** Can be climbed: rungs, and notched bands along a lip. */
  teal: '#16918f',
  /** Can be pushed: braced crates that show their mass. */
  orange: '#f4772e',
  /** Can be targeted: rings. */
  red: '#dc3a34',
  /** Moves by itself: slanted stripes. Also what is collected. */
  gold: '#f7bd3b',
  /** Slippery: gloss, and chevrons that point downhill. */
  blue: '#6ea8de',
  /** Taken at a sprint: streaks on a wall to run along, and arrows over or under an obstacle. */
  violet: '#9350c8',
} as const;
