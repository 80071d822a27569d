import { Box3, Line3, Vector3 } from 'three';
import type { PieceEntry } from '../../../engine/internal.ts';
import { maths } from '../../../engine/node.ts';
import { arrow } from '../kit/fittings.ts';
import type { Leg } from '../kit/legs.ts';
import { flatten, type Parts, type Triple, times } from '../kit/pieces.ts';
import type { TrialKit } from '../kit/trial-kit.ts';
import { run, type Stroke } from './route.ts';

/** A leg with its two ways, each from the middle of one landing to the middle of the next. */
export interface Stretch extends Leg {
  sure: Stroke[];
  fast: Stroke[];
}

export const LANDING = { top: 0.06, radius: 4 };
/** In metres: between arrows, and from an ornament to either way. */
const ARROW_SPACING = 10;
const ELBOW_ROOM = 2.2;

const apart = ([x, , z]: Triple, [toX, , toZ]: Triple): number => Math.hypot(toX - x, toZ - z);

/** Along each level run of the sure way, so that the arrows cannot lead anywhere else. */
export function arrows({ sure, end }: Stretch): Parts {
  return [...sure, run(...end)].map(({ does, to }, index) => {
    const from = sure[index - 1]?.to ?? [0, 0, 0];
    const length = apart(from, to);
    if (does !== 'run' || from[1] !== to[1] || length < 1.9) return [];
    const count = Math.ceil(length / ARROW_SPACING);
    return times(count, (place) => {
      const share = (place + 0.3) / count;
      const at = from.map((start, axis) => start + (to[axis] - start) * share) as Triple;
      if (Math.min(apart(at, [0, 0, 0]), apart(at, end)) < LANDING.radius + 1.5) at[1] += LANDING.top;
      return arrow(at, Math.atan2(from[0] - to[0], from[2] - to[2]) / maths.DEGREE);
    });
  });
}

function solidBox(piece: PieceEntry): Box3[] {
  if (piece.shape !== 'box' || piece.solid === false || piece.role || !piece.position) return [];
  return [new Box3().setFromCenterAndSize(new Vector3(...piece.position), new Vector3(...piece.size))];
}

/** A kit's things for the corners of each wide platform, but for those that would be in a way, a wall or a landing. */
export function ornaments({ parts, sure, fast, end }: Stretch, scatter: TrialKit['scatter']): Parts {
  const flat = ([x, , z]: Triple): Vector3 => new Vector3(x, 0, z);
  const lines = [sure, fast].flatMap((way) =>
    [...way, run(...end)].map(({ to }, index) => new Line3(flat(way[index - 1]?.to ?? [0, 0, 0]), flat(to))),
  );
  const boxes = flatten(parts).flatMap(solidBox);
  const isFree = (at: Triple, top: number): boolean =>
    Math.min(apart(at, [0, 0, 0]), apart(at, end)) > LANDING.radius * Math.SQRT2 &&
    lines.every((line) => line.closestPointToPoint(flat(at), true, new Vector3()).distanceTo(flat(at)) > ELBOW_ROOM) &&
    boxes.every((box) => box.distanceToPoint(flat(at).setY(top + 1)) > 0.9);
  return boxes.map(({ min, max }) => {
    if (Math.min(max.x - min.x, max.z - min.z) < 6 || max.y - min.y < 1) return [];
    const corners = [scatter([min.x, max.x], max.y, [min.z, max.z])].flat();
    return corners.filter((corner) => flatten(corner).every(({ position }) => !position || isFree(position, max.y)));
  });
}
