import { Box3, Euler, Line3, Matrix4, Vector3 } from 'three';
import type { PieceEntry } from '../../../engine/internal.ts';
import { maths } from '../../../engine/node.ts';
import { randomAt } from './nature.ts';
import { flatten, type Parts, type Triple } from './pieces.ts';

/** In metres: the grid that sites are tried on, the air kept between them and a course, and how far out they go. */
const GRID = 7;
const CLEARANCE = 7;
const FARTHEST = 48;
/** Pieces that follow one another within this many metres may be leapt between. */
const LONGEST_LEAP = 32;
const MOST_SITES = 34;

/** Room for something to look at. */
export interface Site {
  /** Its middle, at the height of the nearest part of the course. */
  at: Triple;
  width: number;
  /** Metres of air between it and the course. */
  gap: number;
  /** The yaw at which its +Z side faces the course, to a quarter turn. */
  front: number;
  random(): number;
}

/** Around all the places that a piece can be in. */
function boundsOf(piece: PieceEntry): Box3 {
  const { position = [0, 0, 0], rotation = [0, 0, 0], motion } = piece;
  const bounds = new Box3();
  if ('vertices' in piece) bounds.setFromArray(piece.vertices);
  else bounds.setFromCenterAndSize(new Vector3(), new Vector3(...(('size' in piece && piece.size) || [1, 1, 1])));
  const [x, y, z] = rotation.map((angle) => angle * maths.DEGREE);
  bounds.applyMatrix4(new Matrix4().makeRotationFromEuler(new Euler(x, y, z, 'YXZ')).setPosition(...position));
  const resting = bounds.clone();
  for (const offset of motion?.path ?? []) bounds.union(resting.clone().translate(new Vector3(...offset)));
  return bounds;
}

/** Sites that keep clear of a course, of its own buildings and of one another. The nearer, the smaller. */
export function sitesAround(course: Parts): Site[] {
  const pieces = flatten(course);
  const [solids, others] = [true, false].map((wanted) =>
    pieces.filter(({ solid = true }) => solid === wanted).map(boundsOf),
  );
  const tops = solids.map((bounds) => bounds.getCenter(new Vector3()).setY(bounds.max.y));
  const leaps = tops.slice(1).map((top, index) => new Line3(tops[index], top));
  const short = leaps.filter((leap) => leap.distance() > 0 && leap.distance() < LONGEST_LEAP);
  const area = solids.reduce((all, bounds) => all.union(bounds), new Box3()).expandByScalar(FARTHEST);
  const tried: Site[] = [];
  for (let x = Math.round(area.min.x); x < area.max.x; x += GRID) {
    for (let z = Math.round(area.min.z); z < area.max.z; z += GRID) {
      const random = randomAt([x, 0, z]);
      const point = new Vector3(x + Math.round(random() * 5), 0, z + Math.round(random() * 5));
      const across = (other: Vector3): number => Math.hypot(other.x - point.x, other.z - point.z);
      const nearest = [
        ...solids.map((bounds) => bounds.clampPoint(point, new Vector3()).setY(bounds.max.y)),
        ...short.map((leap) => leap.closestPointToPoint(point.clone().setY(leap.start.y), true, new Vector3())),
      ].reduce((best, other) => (across(other) < across(best) ? other : best));
      const width = Math.round(4 + across(nearest) * (0.2 + 0.14 * random()));
      const gap = across(nearest) - width * 0.7;
      if (gap < CLEARANCE || across(nearest) > FARTHEST) continue;
      if (others.some((bounds) => across(bounds.clampPoint(point, new Vector3())) < width * 0.8)) continue;
      const front = 90 * Math.round(Math.atan2(nearest.x - point.x, nearest.z - point.z) / (Math.PI / 2));
      tried.push({ at: [point.x, Math.round(nearest.y), point.z], width, gap, front, random });
    }
  }
  const ranked = tried.map((site) => ({ site, rank: site.gap + 30 * site.random() })).sort((a, b) => a.rank - b.rank);
  const sites: Site[] = [];
  for (const { site } of ranked) {
    const crowds = ({ at, width }: Site): boolean =>
      Math.hypot(at[0] - site.at[0], at[2] - site.at[2]) < width + site.width + 3;
    if (sites.length < MOST_SITES && !sites.some(crowds)) sites.push(site);
  }
  return sites;
}

/** Each site with its nearest neighbour, where a line between the two passes nowhere near the course. */
export function neighbours(sites: Site[]): [Site, Site][] {
  const apart = (a: Site, b: Site): number => Math.hypot(a.at[0] - b.at[0], a.at[2] - b.at[2]);
  return sites.flatMap((site, index): [Site, Site][] => {
    const [next] = sites.slice(index + 1).toSorted((a, b) => apart(site, a) - apart(site, b));
    const room = next && site.gap + next.gap + 0.7 * (site.width + next.width) - CLEARANCE;
    return next && apart(site, next) < Math.min(room, 36) ? [[site, next]] : [];
  });
}
