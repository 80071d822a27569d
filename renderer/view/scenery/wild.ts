import { Quaternion, Triangle, Vector3 } from 'three';
import { hash } from '../noise.ts';
import { type Finish, SNOW } from './finishes.ts';
import { ballCorners, nearestAxis } from './shapes.ts';
import type { Shell } from './shell.ts';

// Shapes for decoration. They stray from the piece's outline, so nothing that is solid is drawn with them.

export function addFacet(shell: Shell, corners: [Vector3, Vector3, Vector3], wear: number): void {
  const normal = Triangle.getNormal(...corners, new Vector3());
  shell.face(nearestAxis(normal, new Vector3()));
  const [a, b, c] = corners.map((corner) => shell.vertex(corner, normal, wear));
  shell.triangle(a, b, c);
}

interface Crag {
  /** Its top fills a cylinder, and otherwise a box. */
  round: boolean;
  /** How far the foot spreads, in widths. */
  spread: number;
  /** Multiplies the size of its facets. */
  coarseness: number;
  seed: number;
}

/** Weathered cliffs under a flat top. */
export function addCrag(shell: Shell, finish: Finish, size: Vector3, { round, spread, coarseness, seed }: Crag): void {
  shell.finish = finish;
  const width = Math.min(size.x, size.z);
  const facet = coarseness * Math.max(Math.min(width / 3, 5), (size.x + size.z) / 22, size.y / 9);
  const [columns, rows] = [size.x, size.z].map((side) => Math.max(2, Math.round(side / facet)));
  const sides = 2 * (columns + rows);
  const outline = (i: number): Vector3 => {
    if (round) return new Vector3().setFromCylindricalCoords(0.5, (2 * Math.PI * i) / sides, 0);
    const half = i % (columns + rows);
    const sign = i < columns + rows ? 1 : -1;
    return new Vector3(Math.min(half / columns, 1) - 0.5, 0, 0.5 - Math.max(half - columns, 0) / rows).multiplyScalar(
      sign,
    );
  };
  const beds = Math.max(2, Math.round(size.y / facet));
  const roughness = Math.min((facet * 0.5) / coarseness, width * 0.2);
  const rings = Array.from({ length: beds + 1 }, (_, bed) =>
    Array.from({ length: sides }, (_, i) => {
      const depth = bed / beds;
      const point = outline(i).multiply(size);
      // Each column keeps most of its offset all the way down, which makes buttresses and gullies.
      const offset =
        (hash(seed, i) - 0.35) * 1.3 + (hash(seed + bed, i + 99) - 0.5) * 0.7 + hash(seed, bed + 500) * 0.5;
      const out = offset * roughness * (bed === 0 && !spread ? 0 : 1) + spread * width * depth ** 2.5;
      const sag = bed === 0 || bed === beds ? 0 : (hash(seed + i, bed) - 0.5) * 0.5;
      return point.setLength(point.length() + out).setY(size.y * (0.5 - depth + sag / beds));
    }),
  );
  for (let i = 0; i < sides; i++) {
    const next = (i + 1) % sides;
    addFacet(shell, [new Vector3(0, size.y / 2, 0), rings[0][i], rings[0][next]], 1);
    addFacet(shell, [new Vector3(0, -size.y / 2, 0), rings[beds][next], rings[beds][i]], 1);
    for (let bed = 0; bed < beds; bed++) {
      const wear = 0.95 + 0.08 * hash(seed + i, bed + 7);
      addFacet(shell, [rings[bed][i], rings[bed + 1][i], rings[bed + 1][next]], wear);
      addFacet(shell, [rings[bed][i], rings[bed + 1][next], rings[bed][next]], wear);
    }
  }
  if (finish.cap) addCornices(shell, finish.cap, rings.slice(0, coarseness > 1 ? 2 : 6), seed);
}

/** Snow that overhangs the top of a cliff all round, and lies on shelves here and there below. */
function addCornices(shell: Shell, snow: Finish, rings: Vector3[][], seed: number): void {
  shell.finish = snow;
  for (const [bed, ring] of rings.slice(0, -1).entries()) {
    const sides = ring.length;
    const isBare = (i: number): boolean => bed > 0 && hash(seed + bed, (i % sides) + 300) < 0.62;
    const section = (at: number): Vector3[] => {
      const i = at % sides;
      const [top, below] = [ring[i], rings[bed + 1][i]];
      if (isBare(i)) return [top, top, top];
      const down = (metres: number): Vector3 => top.clone().lerp(below, Math.min(0.6, metres / (top.y - below.y)));
      const out = top
        .clone()
        .setY(0)
        .setLength(Math.min(0.3, Math.hypot(top.x, top.z) / 10));
      return [top, down(0.3).add(out), down(0.7 + 1.6 * hash(seed + bed, i + 700) ** 2)];
    };
    for (let i = 0; i < sides; i++) {
      const [here, next] = [section(i), section(i + 1)];
      for (const row of [0, 1]) {
        if (!isBare(i)) addFacet(shell, [here[row], here[row + 1], next[row + 1]], 1);
        if (!isBare(i + 1)) addFacet(shell, [here[row], next[row + 1], next[row]], 1);
      }
    }
  }
}

function cornerKey({ x, y, z }: Vector3): number {
  return Math.round(x * 50) * 17_167 + Math.round(y * 50) * 131 + Math.round(z * 50);
}

/** Three corners for each face of an uneven ball that about fills `size`. */
function lumpCorners(size: Vector3, seed: number): Vector3[] {
  return ballCorners(1).map((corner) => {
    const swell = hash(seed, cornerKey(corner));
    return corner
      .clone()
      .multiply(size)
      .multiplyScalar(0.44 + 0.12 * swell);
  });
}

/** A faceted boulder. It is darker below. */
export function addLump(shell: Shell, finish: Finish, size: Vector3, seed: number): void {
  shell.finish = finish;
  const points = lumpCorners(size, seed);
  for (let i = 0; i < points.length; i += 3) {
    const rise = (points[i].y + points[i + 1].y + points[i + 2].y) / (1.5 * size.y);
    addFacet(shell, [points[i], points[i + 1], points[i + 2]], 0.95 + 0.1 * rise + 0.06 * hash(seed, i));
  }
}

/** Shaded as a ball, since leaves have no facets. */
function addTuft(shell: Shell, size: Vector3, seed: number): void {
  const points = lumpCorners(size, seed);
  const [middle, normal] = [new Vector3(), new Vector3()];
  // Faces that lay their pattern the same way share their corners.
  const shared = new Map<number, number>();
  const corner = (i: number): number => {
    const key = cornerKey(ballCorners(1)[i]) * 8 + middle.x + 2 * middle.y + 3 * middle.z;
    normal.copy(points[i]).divide(size).divide(size).normalize();
    const index = shared.get(key) ?? shell.vertex(points[i], normal, 0.96 + (0.3 * points[i].y) / size.y);
    shared.set(key, index);
    return index;
  };
  for (let i = 0; i < points.length; i += 3) {
    middle.addVectors(points[i], points[i + 1]).add(points[i + 2]);
    shell.face(nearestAxis(middle.divide(size).divide(size), middle));
    shell.triangle(corner(i), corner(i + 1), corner(i + 2));
  }
}

export function addBush(shell: Shell, finish: Finish, size: Vector3, tufts: number, seed: number): void {
  shell.finish = finish;
  addTuft(shell, size.clone().multiplyScalar(tufts ? 0.88 : 1), seed);
  for (let i = 0; i < tufts; i++) {
    const at = new Vector3().setFromCylindricalCoords(0.25, seed + i * 2.4, (i / tufts - 0.5) * 0.45).multiply(size);
    const tuft = size.clone().multiplyScalar(0.48 + 0.15 * hash(seed, i));
    shell.within(at, new Quaternion(), () => addTuft(shell, tuft, seed + i + 1));
  }
}

/** Tiers of drooping boughs that fill a cone, each with snow on its upper part. */
export function addFir(shell: Shell, finish: Finish, size: Vector3, rich: boolean, seed: number): void {
  const [tiers, sides] = rich ? [5, 12] : [3, 6];
  for (let tier = 0; tier < tiers; tier++) {
    const hem = 0.08 + (0.8 * tier) / tiers;
    const tip = new Vector3(0, size.y * (Math.min(1, hem + 1.6 / tiers) - 0.5), 0);
    const bough = (i: number): Vector3 => {
      const reach = (rich && i % 2 ? 0.72 : 1) * (0.9 + 0.2 * hash(seed + tier, i % sides));
      const bearing = (2 * Math.PI * i) / sides + tier + seed;
      const lift = ((1 - reach) * 0.5) / tiers;
      return new Vector3().setFromCylindricalCoords(0.54 * (1 - hem) * reach, bearing, hem + lift - 0.5).multiply(size);
    };
    const snowline = (i: number): Vector3 => bough(i).lerp(tip, 0.16 + 0.3 * hash(seed + (i % sides), tier + 20));
    for (let i = 0; i < sides; i++) {
      shell.finish = SNOW;
      addFacet(shell, [tip, snowline(i), snowline(i + 1)], 1);
      shell.finish = finish;
      addFacet(shell, [snowline(i), bough(i), bough(i + 1)], 1);
      addFacet(shell, [snowline(i), bough(i + 1), snowline(i + 1)], 1);
      addFacet(shell, [new Vector3(0, size.y * (hem - 0.58), 0), bough(i + 1), bough(i)], 0.8);
    }
  }
}
