// Scenes are laid out from the origin, and "ahead" is along -Z.

import { DEGREE, type Triple } from '../maths/units.ts';
import type { Motion, Piece } from '../world/piece.ts';
import { boxGeometry, createPiece, meshGeometry } from '../world/shapes.ts';

type More = Partial<Piece>;

export function box(position: Triple, size: Triple, more: More = {}): Piece {
  return createPiece(boxGeometry(size), { position, ...more });
}

export function floor(top = 0): Piece {
  return box([0, top - 0.5, 0], [200, 1, 200]);
}

/** From `near` to `far` metres ahead, up to `top`. */
export function block(
  near: number,
  far: number,
  top: number,
  { bottom = 0, width = 80, x = 0, ...more }: More & { bottom?: number; width?: number; x?: number } = {},
): Piece {
  return box([x, (top + bottom) / 2, -(near + far) / 2], [width, top - bottom, far - near], more);
}

export function flight(near: number, rise: number, tread: number, steps: number): Piece[] {
  return Array.from({ length: steps }, (_, i) => block(near + i * tread, near + steps * tread + 40, (i + 1) * rise));
}

export function mesh(vertices: number[], indices: number[], more: More = {}): Piece {
  return createPiece(meshGeometry(Float64Array.from(vertices), Uint32Array.from(indices)), more);
}

/** A wide sheet through points given as [metres ahead, height]. */
export function profile(points: number[][], more: More = {}): Piece {
  return mesh(
    points.flatMap(([ahead, y]) => [-60, y, -ahead, 60, y, -ahead]),
    points.slice(1).flatMap((_, i) => [2 * i, 2 * i + 1, 2 * i + 2, 2 * i + 1, 2 * i + 3, 2 * i + 2]),
    more,
  );
}

/** Rises at `degrees` from the floor `near` metres ahead. */
export function slope(near: number, degrees: number, length: number, more: More = {}): Piece {
  const top = [near + length * Math.cos(degrees * DEGREE), length * Math.sin(degrees * DEGREE)];
  return profile([[near, 0], top], more);
}

/** A square around the origin, of two triangles a cell. */
export function terrain(cells: number, cellSize: number, heightAt = (_x: number, _z: number): number => 0): Piece {
  const row = cells + 1;
  const vertices = new Float64Array(row * row * 3);
  const indices = new Uint32Array(cells * cells * 6);
  for (let v = 0; v < row * row; v++) {
    const [i, j] = [v % row, Math.floor(v / row)];
    const [x, z] = [(i - cells / 2) * cellSize, (j - cells / 2) * cellSize];
    vertices.set([x, heightAt(x, z), z], v * 3);
    if (i < cells && j < cells) indices.set([v, v + row, v + 1, v + 1, v + row, v + row + 1], (j * cells + i) * 6);
  }
  return createPiece(meshGeometry(vertices, indices));
}

export function moving(motion: Partial<Motion>): More {
  return { motion: { path: [], speed: 0, wait: 0, spin: [0, 0, 0], keyframes: null, ...motion } };
}

export function shuttling(offset: Triple, speed: number): More {
  return moving({ path: [[0, 0, 0], offset], speed });
}
