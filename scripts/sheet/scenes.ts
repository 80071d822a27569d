import { maths, type Piece } from '../../engine/index.ts';
import { boxGeometry, countRungs, createPiece, FIRST_RUNG } from '../../engine/internal.ts';

// The character starts at the origin and faces -Z, so "ahead" counts along -Z.

/** Narrow enough for the side camera to stand clear of it. */
const WIDTH = 2.4;

function block(
  near: number,
  far: number,
  bottom: number,
  top: number,
  properties: Partial<Piece> = {},
  width = WIDTH,
): Piece {
  const geometry = boxGeometry([width, top - bottom, far - near]);
  return createPiece(geometry, { position: [0, (top + bottom) / 2, -(near + far) / 2], ...properties });
}

export function floor(top = 0): Piece {
  return block(-40, 40, top - 1, top, { name: 'floor' }, 80);
}

export function wall(near: number, height: number, width = WIDTH): Piece {
  return block(near, near + 3, 0, height, {}, width);
}

export function crate(near: number, size: number, mass: number): Piece {
  return block(near, near + size, 0, size, { mass }, size);
}

/** Sixteen steps of 0.18 by 0.28 m from 1.5 m ahead, and a landing. */
export function stairs(): Piece[] {
  return Array.from({ length: 16 }, (_, step) => block(1.5 + 0.28 * step, 9, 0.18 * step, 0.18 * (step + 1)));
}

/** Rises ahead, through the origin. */
export function slope(degrees: number, properties: Partial<Piece> = {}): Piece {
  const [thickness, angle] = [0.4, degrees * maths.DEGREE];
  return createPiece(boxGeometry([WIDTH, thickness, 60]), {
    position: [0, (-thickness / 2) * Math.cos(angle), (-thickness / 2) * Math.sin(angle)],
    rotation: [degrees, 0, 0],
    ...properties,
  });
}

/** With rungs to look at, where the game draws them. */
export function ladder(height: number): Piece[] {
  const count = countRungs(height);
  const rungs = Array.from({ length: count }, (_, rung) => {
    const middle = ((rung + FIRST_RUNG) * height) / count;
    return block(0.99, 1.1, middle - 0.02, middle + 0.02, { name: 'rung', solid: false }, 0.6);
  });
  return [wall(1.1, height), block(1, 1.1, 0, height, { role: 'ladder' }, 0.7), ...rungs];
}

/** Deep water up to y = 0. */
export function pool(): Piece[] {
  return [floor(-5), block(-10, 30, -5, 0, { role: 'water', solid: false }, WIDTH + 0.2)];
}

/** The side of the pool. */
export function bank(near: number, top: number): Piece {
  return block(near, near + 3, -5, top);
}

export function hurdle(near: number, height: number): Piece {
  return block(near, near + 0.4, 0, height);
}

/** Along the way, with its face `x` metres to the right. */
export function sideWall(x: number): Piece {
  return createPiece(boxGeometry([0.2, 5, 40]), { position: [x + Math.sign(x) * 0.1, 2.5, -20] });
}
