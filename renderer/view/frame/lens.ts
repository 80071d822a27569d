import { maths } from '../../../engine/index.ts';

/** Metres. Close enough for an eye inside a head to see the chest below it. */
export const NEAR_PLANE = 0.01;
export const FAR_PLANE = 20_000;
/** Beyond this many degrees from side to side, the picture's edges stretch out of recognition. */
const WIDEST = 135;
/** A window narrower than this keeps its width of view, and sees more above and below. */
const NARROWEST_ASPECT = 4 / 3;

/** The vertical field of view for a window's shape, in degrees. Wider windows see more at the sides. */
export function verticalFieldOfView(wanted: number, aspect: number): number {
  const asked = Math.tan((wanted * maths.DEGREE) / 2) * Math.max(1, NARROWEST_ASPECT / aspect);
  const limit = Math.tan((WIDEST * maths.DEGREE) / 2) / Math.max(1, aspect);
  return (2 * Math.atan(Math.min(asked, limit))) / maths.DEGREE;
}
