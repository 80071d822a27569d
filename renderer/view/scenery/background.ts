import type { Box3 } from 'three';
import type { Solid } from '../../../engine/index.ts';
import { isFoliage } from './dress.ts';
import { finishOf } from './finishes.ts';

/** Metres from every solid piece beyond which decoration is background. */
const OUT_OF_REACH = 1.5;
/** Each piece is tried against each solid one, so a level with more of those is not searched. */
const MOST_SOLIDS = 500;
/** Background is drawn apart only where it is at least this share of the pieces. */
const WORTHWHILE = 0.3;

/**
 * Of a level that is a course through scenery, the decoration that nobody comes near. `course` is around each solid
 * piece. What glows is left out, as it is nothing without its pattern.
 */
export function backgroundOf(fixed: Solid[], course: Box3[], boundsOf: (solid: Solid) => Box3): Set<Solid> {
  if (course.length > MOST_SOLIDS) return new Set();
  const background = fixed.filter((solid) => {
    const { piece } = solid;
    if (piece.solid || piece.role || isFoliage(solid) || finishOf(piece, piece.look).glow > 0) return false;
    const reach = boundsOf(solid).expandByScalar(OUT_OF_REACH);
    return !course.some((bounds) => bounds.intersectsBox(reach));
  });
  return new Set(background.length >= WORTHWHILE * fixed.length ? background : []);
}
