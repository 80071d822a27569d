import { Vector3 } from 'three';
import { World } from '../../engine/internal.ts';
import { createHit, loadLevel, maths } from '../../engine/node.ts';
import { playArea } from '../../renderer/view/frame/backdrop.ts';
import { isSign } from '../../renderer/view/scenery/dress.ts';
import type { Photo } from './photo.ts';

/** Metres from a sign at which the character stands, by preference, and to its side so as not to hide it. */
const READING_DISTANCES = [3, 2, 1];
const ASIDE = 0.9;

/** A photo of the spawn, two of the whole level, and one of each station: where a sign stands, looking its way, or
 * before a gate. */
export async function stationsOf(path: string): Promise<[name: string, photo: Photo][]> {
  const level = await loadLevel(path);
  const world = new World(level);
  const hit = createHit();
  const area = playArea(world);
  const [centre, size] = [area.getCenter(new Vector3()), area.getSize(new Vector3())];
  const overview = (bearing: number): Photo => {
    const from = new Vector3().setFromCylindricalCoords(size.length() * 0.62, bearing, size.length() * 0.3).add(centre);
    return { camera: { from: from.toArray(), to: [centre.x, centre.y - size.y / 3, centre.z] } };
  };
  const shots: [string, Photo][] = [
    ['spawn', { start: level.spawn }],
    ['overview', overview(-0.3)],
    ['overview-reverse', overview(2.2)],
  ];
  for (const sign of world.solids.filter((solid) => isSign(solid, solid.piece.look))) {
    const outward = new Vector3(0, 0, 1).applyQuaternion(sign.quaternion);
    const hasGround = (distance: number): boolean =>
      world.raycast(sign.toWorld(new Vector3(ASIDE, 0, distance)), new Vector3(0, -8, 0), hit);
    if (!READING_DISTANCES.some(hasGround)) continue;
    const heading = sign.piece.look.text?.split('\n')[0] ?? '';
    const name = heading
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, '-')
      .replace(/^-|-$/g, '')
      .slice(0, 30);
    shots.push([
      name,
      { start: { position: hit.point.toArray(), yaw: maths.yawOf(-outward.x, -outward.z) / maths.DEGREE } },
    ]);
  }
  for (const { piece } of world.withRole('checkpoint'))
    if (piece.respawn) shots.push(['gate', { start: piece.respawn }]);
  return shots.map(([name, photo], i) => [`${String(i).padStart(2, '0')}-${name}`, photo]);
}
