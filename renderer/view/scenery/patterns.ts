import { ease, hash, noiseTile } from '../noise.ts';

/** One spot of a pattern. The painter fills in the first four; the pattern changes the rest. */
interface Spot {
  /** From 0 to 1 across the tile. */
  u: number;
  v: number;
  /** Fine and coarse noise, within ±1. */
  grain: number;
  blotch: number;
  /** Multiplies the colour. */
  tone: number;
  /** The share of the finish's second colour. */
  accent: number;
  /** Relief, in metres. */
  height: number;
}

interface Pattern {
  /** The tile's side, in metres. */
  period: number;
  paint(spot: Spot): void;
}

const fraction = (value: number): number => value - Math.floor(value);
/** Distance to the nearest whole number. */
const toLine = (value: number): number => Math.abs(value - Math.round(value));
/** Bands of equal width, `count` pairs to the unit. */
const bands = (value: number, count: number): number => ease((toLine(value * count) - 0.25) * (70 / count) + 0.5);

/** Blocks in rows, each row `shift` blocks along from the last, each block of its own shade. `joint` is in metres. */
function masonry(
  period: number,
  columns: number,
  rows: number,
  shift: number,
  joint: number,
  variety: number,
): Pattern {
  return {
    period,
    paint(spot) {
      const row = Math.floor(spot.v * rows);
      const along = spot.u * columns + row * shift;
      const block = Math.floor(along) % columns;
      const inset =
        Math.min(toLine(along) / columns, toLine(spot.v * rows) / rows) * period + spot.grain * joint * 0.35;
      const face = ease(inset / joint);
      spot.accent = variety * (hash(block, row) ** 2 * 0.75 + Math.max(0, spot.blotch) * 0.4) + (1 - face) * 0.4;
      spot.tone = (0.72 + 0.28 * face) * (1 + (hash(row, block + 40) - 0.5) * 0.12 * variety + spot.grain * 0.05);
      spot.height = ease(inset / (joint * 2)) * joint * 0.55 + spot.grain * 0.003 * variety;
    },
  };
}

function pattern(period: number, paint: (spot: Spot) => void): Pattern {
  return { period, paint };
}

function paintStrata(spot: Spot): void {
  const layer = spot.v * 14 + spot.blotch * 0.45 + Math.sin(spot.v * 6 * Math.PI) * 0.5 + 14;
  const bed = Math.floor(layer) % 14;
  spot.accent = hash(bed, 3) * 0.85 + spot.grain * 0.12;
  spot.tone = 0.9 + 0.1 * ease(toLine(layer) * 9) + spot.grain * 0.06 + (hash(bed, 8) - 0.5) * 0.1;
  spot.height = ease(toLine(layer) * 5) * 0.06 + spot.grain * 0.04;
}

/** Rows of leaves that hang over one another like scales, each darkest where it comes out from under the last. */
function paintLeaves(spot: Spot): void {
  const [u, v] = [spot.u * 12 + spot.grain * 0.55 + 12, spot.v * 24 + spot.blotch * 2.5 + spot.grain * 0.6 + 24];
  let row = Math.floor(v) + 1;
  // The row above covers this spot if its pointed tip reaches down so far.
  if (row - v > 1.4 * (1 - (2 * toLine(u + row / 2)) ** 1.5)) row--;
  const leaf = hash(Math.round(u + row / 2) % 12, row % 24);
  const exposed = ease((row - v + 1) / 2);
  spot.accent = 0.15 + leaf * 0.55 + (0.5 - exposed) * 0.5 + spot.blotch * 0.3;
  spot.tone = 0.88 + 0.26 * exposed;
  spot.height = exposed * 0.006;
}

/** Arrowheads in a row, that point along v or against it. */
function arrows(way: number): Pattern {
  return pattern(0.6, (spot) => {
    const stroke = toLine(way * spot.v + toLine(spot.u) * 0.9);
    spot.accent = ease((0.13 - stroke) * 70) * ease((0.33 - toLine(spot.u)) * 70);
  });
}

const FLAGSTONES = masonry(6, 6, 8, 0.5, 0.03, 0.8);

const PATTERNS = {
  plain: pattern(3, (spot) => {
    spot.tone = 1 + spot.grain * 0.025;
    spot.accent = 0.15 + spot.blotch * 0.3;
    spot.height = spot.grain * 0.001;
  }),
  ashlar: masonry(4, 4, 8, 0.5, 0.02, 1),
  slabs: masonry(6, 4, 6, 0.5, 0.024, 0.8),
  bricks: masonry(2, 5, 12, 0.5, 0.011, 1),
  squares: masonry(2, 4, 4, 0, 0.012, 1),
  mosaic: masonry(2, 8, 8, 0, 0.009, 1.2),
  strata: pattern(18, paintStrata),
  /** Strata for cliffs seen from afar. */
  beds: pattern(70, paintStrata),
  rough: pattern(7, (spot) => {
    spot.accent = 0.3 + spot.blotch * 0.6;
    spot.tone = 1 + spot.grain * 0.09;
    spot.height = spot.grain * 0.014 + Math.abs(spot.blotch) * 0.12;
  }),
  ripples: pattern(5, (spot) => {
    const wave = Math.sin((spot.v * 16 + spot.u * 3 + spot.blotch * 1.5) * 2 * Math.PI);
    spot.accent = 0.25 + spot.blotch * 0.4 + wave * 0.06;
    spot.tone = 1 + spot.grain * 0.04;
    spot.height = wave * 0.005 + spot.grain * 0.002;
  }),
  turf: pattern(4, (spot) => {
    spot.accent = 0.35 + spot.blotch * 0.8 + spot.grain * 0.5;
    spot.tone = 1 + spot.grain * 0.2;
    spot.height = spot.grain * 0.012;
  }),
  leaves: pattern(2.4, paintLeaves),
  planks: pattern(2, (spot) => {
    const plank = Math.floor(spot.v * 10);
    const inset = Math.min(toLine(spot.v * 10) * 0.2, toLine(spot.u + hash(plank, 1)) * 2);
    const fibre = Math.sin((spot.v * 60 + spot.blotch * 2.2 + hash(plank, 2)) * 2 * Math.PI);
    spot.accent = hash(plank, 5) * 0.6 + fibre * 0.12 + 0.1;
    spot.tone = (0.55 + 0.45 * ease(inset / 0.009)) * (1 + spot.grain * 0.04);
    spot.height = ease(inset / 0.014) * 0.006;
  }),
  plates: pattern(2, (spot) => {
    const [x, y] = [toLine(spot.u * 2), toLine(spot.v * 2)];
    const rivet = ease(1.6 - Math.hypot(x - 0.07, y - 0.07) / 0.016);
    const seam = ease(Math.min(x, y) / 0.01);
    const tread =
      ease((0.2 - toLine(spot.u * 20 + spot.v * 20)) * 8) * ease((0.3 - toLine(spot.u * 10 - spot.v * 10)) * 8);
    const raised = tread * ease((Math.min(x, y) - 0.11) * 50);
    spot.accent = 0.3 + spot.blotch * 0.4;
    spot.tone = 0.6 + 0.4 * seam + rivet * 0.2 + raised * 0.1;
    spot.height = seam * 0.004 + rivet * 0.005 + raised * 0.002;
  }),
  grid: pattern(2, (spot) => {
    const metre = Math.min(toLine(spot.u * 2), toLine(spot.v * 2));
    const quarter = Math.min(toLine(spot.u * 8), toLine(spot.v * 8)) / 4;
    spot.accent = Math.max(ease(2 - metre / 0.008), ease(1.6 - quarter / 0.005) * 0.4);
    spot.tone = 1 + spot.grain * 0.02;
  }),
  stripes: pattern(1, (spot) => {
    spot.accent = bands(spot.u + spot.v, 2);
  }),
  awning: pattern(1.6, (spot) => {
    spot.accent = bands(spot.u, 2);
    spot.tone = 1 + spot.grain * 0.03;
  }),
  chevrons: pattern(1.5, (spot) => {
    spot.accent = ease((0.11 - toLine(spot.v - toLine(spot.u) * 0.8)) * 90) * ease((0.36 - toLine(spot.u)) * 90);
  }),
  notches: pattern(1, (spot) => {
    // Triangles that point up, in a band that hangs from v = 1.
    const drop = 1 - spot.v;
    spot.accent = ease(((drop - 0.05) * 0.6 - toLine(spot.u * 4) / 4) * 200) * ease((0.145 - drop) * 200);
  }),
  rings: pattern(1, (spot) => {
    const radius = Math.hypot(spot.u - 0.5, spot.v - 0.5);
    spot.accent = radius < 0.45 ? bands(radius, 4.6) : 0;
  }),
  tick: pattern(1, (spot) => {
    const [x, y] = [spot.u - 0.44, spot.v - 0.33];
    const stroke = ease((0.07 - Math.abs(y - Math.abs(x) * 1.1)) * 120) * ease((0.25 - Math.abs(x - 0.06)) * 120);
    spot.accent = Math.max(stroke, ease((0.02 - Math.abs(Math.hypot(spot.u - 0.5, spot.v - 0.5) - 0.42)) * 150));
  }),
  chequer: pattern(1, (spot) => {
    spot.accent = fraction(spot.u * 2) < 0.5 === fraction(spot.v * 2) < 0.5 ? 1 : 0;
  }),
  /** Flagstones. The accent is snow, which fills the joints first. */
  drifted: pattern(6, (spot) => {
    FLAGSTONES.paint(spot);
    const snow = ease((spot.blotch + spot.grain * 0.16 + (1 - spot.tone) * 0.9 - 0.06) * 6);
    spot.tone += (1 + spot.accent * -0.2 - spot.tone) * 0.5;
    spot.tone += (1 - spot.tone) * snow;
    spot.height = spot.height * (1 - snow) + snow * (0.02 + spot.blotch * 0.04);
    spot.accent = snow;
  }),
  /** Straight cracks that come and go, under streaks of frost. Curved ones would look like water. */
  cracks: pattern(5, (spot) => {
    const { u, v, blotch, grain } = spot;
    const crack = (line: number, shown: number): number =>
      ease(1.2 - toLine(line + grain * 0.012) / 0.012) * ease(shown * 7);
    const cracks = Math.max(
      crack(2 * u + v, blotch + 0.1),
      crack(u - 2 * v + 0.3, 0.1 - blotch),
      crack(3 * u - v, blotch - 0.1),
    );
    const sheen = bands(u + v + blotch * 0.05, 2) * 0.12;
    spot.accent = Math.max(cracks, sheen + ease(blotch * 1.6 + grain * 0.5) * 0.6);
  }),
  rivets: pattern(4, (spot) => {
    const [x, y] = [toLine(spot.u * 2) * 2, toLine(spot.v * 3) * (4 / 3)];
    const nearest = Math.min(
      Math.hypot(x - 0.08, toLine(spot.v * 18) / 4.5),
      Math.hypot(y - 0.08, toLine(spot.u * 18) / 4.5),
    );
    const [rivet, seam] = [ease(1.6 - nearest / 0.02), ease(Math.min(x, y) / 0.018)];
    spot.accent = hash(Math.floor(spot.u * 2), Math.floor(spot.v * 3)) * 0.5 + spot.blotch * 0.5 + 0.2;
    spot.tone = 0.6 + 0.4 * seam + rivet * 0.25 + spot.grain * 0.04;
    spot.height = seam * 0.006 + rivet * 0.01;
  }),
  /** Floor plates, each with a raised tread inside a smooth margin. */
  treads: pattern(4, (spot) => {
    const row = Math.floor(spot.v * 2);
    const [x, y] = [toLine(spot.u * 3) * (4 / 3), toLine(spot.v * 2) * 2];
    const [cellU, cellV] = [spot.u * 24, spot.v * 24];
    const slant = (Math.round(cellU) + Math.round(cellV)) % 2 ? 1 : -1;
    const [u, v] = [cellU - Math.round(cellU), (cellV - Math.round(cellV)) * slant];
    const stud = ease(2.2 - 2 * Math.hypot((u + v) / 0.75, (u - v) / 0.2)) * ease((Math.min(x, y) - 0.12) * 40);
    const [bolt, seam] = [ease(1.8 - Math.hypot(x - 0.08, y - 0.08) / 0.02), ease(Math.min(x, y) / 0.022)];
    spot.accent = hash(Math.floor(spot.u * 3), row + 2) * 0.7 + spot.blotch * 0.7 + 0.1;
    spot.tone = 0.45 + 0.52 * seam - bolt * 0.3 + stud * 0.2 + spot.grain * 0.05;
    spot.height = seam * 0.006 + bolt * 0.008 + stud * 0.004;
  }),
  ribs: pattern(3, (spot) => {
    const wave = Math.sin(spot.u * 24 * Math.PI);
    spot.accent = hash(Math.floor(spot.u * 3), 4) * 0.5 + spot.blotch * 0.6 + 0.2;
    spot.tone = (0.7 + 0.3 * ease(toLine(spot.v) * 120)) * (1 + wave * 0.1);
    spot.height = wave * 0.018;
  }),
  mesh: pattern(1, (spot) => {
    const hole = ease((Math.min(toLine(spot.u * 10) / 10, toLine(spot.v * 5) / 5) - 0.014) * 160);
    spot.accent = hole;
    spot.height = -hole * 0.003;
  }),
  panes: pattern(4, (spot) => {
    const bar = ease((0.1 - Math.min(toLine(spot.u * 8), toLine(spot.v * 6) * 1.3)) * 30);
    spot.accent = Math.max(bar, hash(Math.floor(spot.u * 8), Math.floor(spot.v * 6)) ** 3 * 0.6);
  }),
  molten: pattern(5, (spot) => {
    spot.accent = ease(0.55 + spot.blotch * 1.3 + spot.grain * 0.5);
    spot.tone = 1.1 - 0.3 * ease(spot.blotch * 3 + spot.grain - 0.6);
  }),
  /** Long level strokes with pointed ends. */
  streaks: pattern(4, (spot) => {
    const row = Math.floor(spot.v * 6);
    const taper = ease((0.4 - toLine(spot.u + row * 0.382)) * 5);
    spot.accent = ease(((row % 2 ? 0.04 : 0.1) * taper - toLine(spot.v * 6 + 0.5)) * 60);
    spot.tone = 1 + spot.grain * 0.03 + spot.blotch * 0.08;
  }),
  over: arrows(1),
  under: arrows(-1),
  belt: pattern(1.2, (spot) => {
    spot.accent = ease((0.06 - toLine(spot.v + toLine(spot.u) * 0.6)) * 90) * ease((0.3 - toLine(spot.u)) * 90);
    spot.tone = 0.75 + 0.25 * ease(toLine(spot.v * 6) * 14);
    spot.height = ease(toLine(spot.v * 6) * 10) * 0.004;
  }),
  dashes: pattern(0.6, (spot) => {
    spot.accent = ease((0.16 - toLine(spot.u)) * 60);
  }),
} satisfies Record<string, Pattern>;

export type PatternName = keyof typeof PATTERNS;

export const PATTERN_NAMES = Object.keys(PATTERNS) as PatternName[];

export function periodOf(name: PatternName): number {
  return PATTERNS[name].period;
}

const noises = new Map<number, [grain: Float32Array, blotch: Float32Array]>();

/** Red is half the tone, green the accent, blue and alpha the slope along u and v. */
export function paintTile(name: PatternName, size: number): Uint8ClampedArray {
  const { period, paint } = PATTERNS[name];
  const [grain, blotch] = noises.get(size) ?? [noiseTile(size, 32, 3, 11), noiseTile(size, 4, 4, 23)];
  noises.set(size, [grain, blotch]);
  const texels = new Uint8ClampedArray(size * size * 4);
  const heights = new Float32Array(size * size);
  const spot: Spot = { u: 0.5, v: 0.5, grain: 0.5, blotch: 0.5, tone: 0.5, accent: 0.5, height: 0.5 };
  for (let i = 0; i < heights.length; i++) {
    spot.u = ((i % size) + 0.5) / size;
    spot.v = (Math.floor(i / size) + 0.5) / size;
    spot.grain = grain[i];
    spot.blotch = blotch[i];
    spot.tone = 1;
    spot.accent = spot.height = 0;
    paint(spot);
    texels[i * 4] = spot.tone * 127.5;
    texels[i * 4 + 1] = spot.accent * 255;
    heights[i] = spot.height;
  }
  const toSlope = (127.5 * size) / (2 * period);
  const [last, all] = [size - 1, heights.length - 1];
  for (let i = 0; i <= all; i++) {
    const row = i & ~last;
    texels[i * 4 + 2] = 127.5 + (heights[row + ((i - 1) & last)] - heights[row + ((i + 1) & last)]) * toSlope;
    texels[i * 4 + 3] = 127.5 + (heights[(i - size) & all] - heights[(i + size) & all]) * toSlope;
  }
  return texels;
}
