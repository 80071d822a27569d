import { Box3, type PerspectiveCamera, Vector3 } from 'three';
import type { World } from '../../../engine/index.ts';

/** Seconds for one circuit. */
const CIRCUIT = 240;
/** Metres. */
const NEAREST = 12;
const FARTHEST = 90;

/** Around a level's solid pieces: where the play is, without the cliffs below it. */
export function playArea({ solids }: World): Box3 {
  const area = new Box3();
  for (const { piece, position, bounds } of solids) if (piece.solid) area.union(bounds.clone().translate(position));
  return area;
}

/** Circles an area slowly, high enough to clear it and low enough to keep the horizon in the picture. */
export function circle(camera: PerspectiveCamera, area: Box3, seconds: number): void {
  const [centre, size] = [area.getCenter(new Vector3()), area.getSize(new Vector3())];
  const radius = Math.min(Math.max(Math.hypot(size.x, size.z) * 0.42, NEAREST), FARTHEST);
  const height = Math.max(size.y / 2 + 2, radius * 0.24);
  camera.position.setFromCylindricalCoords(radius, (2 * Math.PI * seconds) / CIRCUIT - 0.35, height).add(centre);
  camera.lookAt(centre.setY(centre.y - size.y * 0.15));
}
