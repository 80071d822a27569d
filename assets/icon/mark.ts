import { PALETTE } from '../../engine/internal.ts';

/** Signed distance to an outline, negative inside, on a canvas of 100 by 100 with y down. */
type Shape = (x: number, y: number) => number;

function disc(centreX: number, centreY: number, radius: number): Shape {
  return (x, y) => Math.hypot(x - centreX, y - centreY) - radius;
}

/** The corners are x, y pairs. Rounding grows the shape by its radius. */
function polygon(corners: number[], rounding: number): Shape {
  return (x, y) => {
    let nearest = Number.POSITIVE_INFINITY;
    let isInside = false;
    for (let i = 0, j = corners.length - 2; i < corners.length; j = i, i += 2) {
      const [edgeX, edgeY] = [corners[j] - corners[i], corners[j + 1] - corners[i + 1]];
      const [toX, toY] = [x - corners[i], y - corners[i + 1]];
      const along = Math.min(Math.max((toX * edgeX + toY * edgeY) / (edgeX ** 2 + edgeY ** 2), 0), 1);
      nearest = Math.min(nearest, (toX - edgeX * along) ** 2 + (toY - edgeY * along) ** 2);
      if (corners[i + 1] > y !== corners[j + 1] > y && toX < (edgeX * toY) / edgeY) isInside = !isInside;
    }
    return Math.sqrt(nearest) * (isInside ? -1 : 1) - rounding;
  };
}

export const TILE = polygon([24, 24, 76, 24, 76, 76, 24, 76], 20);

/** The android's foot, planted on the edge of a step against the low sun. Back to front. */
export const LAYERS: [colour: string, shape: Shape][] = [
  [PALETTE.graphite, TILE],
  [PALETTE.gold, disc(72, 30, 11)],
  [PALETTE.teal, polygon([0, 90, 22, 90, 22, 75, 100, 75, 100, 100, 0, 100], 2)],
  [PALETTE.ivory, polygon([25, -5, 47, -5, 43, 36, 31, 36], 3)],
  [PALETTE.ivory, polygon([30, 50, 45, 48, 56, 55, 56, 63, 28, 63], 3)],
  [PALETTE.ivory, polygon([64, 57.5, 74, 60, 76.5, 63, 64, 63], 3)],
  [PALETTE.orange, polygon([27.5, 70, 77, 70, 77, 70.5, 27.5, 70.5], 2.5)],
  [PALETTE.graphite, disc(37, 44, 9.5)],
  [PALETTE.cyan, disc(37, 44, 5.5)],
];
