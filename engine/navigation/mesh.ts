import * as navcat from 'navcat';
import { Vector3 } from 'three';
import type { Triple } from '../maths/units.ts';
import { solidsAround } from '../world/collision/contains.ts';
import { between, distance, levelDistance, moved, raised, shareAlong } from './points.ts';
import type { Stage } from './stage.ts';
import { buildTile, TILE } from './tile.ts';

/** One convex polygon of the mesh. */
export interface Cell {
  ref: number;
  tile: Tile;
  area: number;
  corners: Triple[];
  centre: Triple;
  /** How far its furthest corner is from the centre, as seen from above. */
  radius: number;
  /** In m². */
  size: number;
  portals: Portal[] | null;
}

export interface Portal {
  to: Cell;
  left: Triple;
  right: Triple;
}

export interface Tile {
  x: number;
  z: number;
  params: navcat.NavMeshTileParams | null;
  cells: Cell[];
}

/** A point on the mesh. */
export interface Spot {
  cell: Cell;
  point: Triple;
}

export const tileKey = (x: number, z: number): number => x * 0x100000 + z;
export const tileOf = (metres: number): number => Math.floor(metres / TILE);
const OPEN: navcat.QueryFilter = {
  ...navcat.ANY_QUERY_FILTER,
  passFilter: (ref, mesh) => navcat.getNodeByRef(mesh, ref).flags > 0,
};

/** The point of a cell that is nearest to another as seen from above, at a rough height. */
export function nearestIn({ corners, centre }: Cell, x: number, z: number): Triple {
  let [best, least, isInside] = [centre, Infinity, true];
  for (let i = 0, j = corners.length - 1; i < corners.length; j = i++) {
    const [a, b] = [corners[j], corners[i]];
    if ((b[2] - a[2]) * (x - a[0]) - (b[0] - a[0]) * (z - a[2]) >= 0) continue;
    isInside = false;
    const point = between(a, b, shareAlong(a, b, x, z));
    const gap = (point[0] - x) ** 2 + (point[2] - z) ** 2;
    if (gap < least) [best, least] = [point, gap];
  }
  return isInside ? [x, centre[1], z] : best;
}

/** The floors of a stage. A tile is built when it is first asked for, and no answer depends on which were built before. */
export class Mesh {
  stage: Stage;
  readonly tiles = new Map<number, Tile>();
  /** How many tiles have been built, and not taken from a cache. */
  built = 0;
  private readonly polygons = navcat.createNavMesh();
  private readonly cells = new Map<number, Cell>();
  private readonly closest = navcat.createGetClosestPointOnPolyResult();

  constructor(stage: Stage) {
    this.stage = stage;
    this.polygons.tileWidth = this.polygons.tileHeight = TILE;
  }

  tile(x: number, z: number): Tile {
    const known = this.tiles.get(tileKey(x, z));
    if (known) return known;
    this.built++;
    return this.add(x, z, buildTile(this.stage, x, z));
  }

  add(x: number, z: number, params: navcat.NavMeshTileParams | null): Tile {
    const tile: Tile = { x, z, params, cells: [] };
    this.tiles.set(tileKey(x, z), tile);
    if (!params) return tile;
    const added = navcat.buildTile(params);
    navcat.addTile(this.polygons, added);
    params.polys.forEach(({ vertices, area }, index) => {
      const node = navcat.getNodeByTileAndPoly(this.polygons, added, index);
      const corners = vertices.map((at) => params.vertices.slice(3 * at, 3 * at + 3) as Triple);
      const centre = corners.reduce((mean, corner, i) => between(mean, corner, 1 / (i + 1)));
      const radius = Math.max(...corners.map((corner) => levelDistance(corner, centre)));
      const twice = corners.reduce(
        (sum, a, i) => sum + a[0] * (corners.at(i - 1) as Triple)[2] - a[2] * (corners.at(i - 1) as Triple)[0],
        0,
      );
      const cell: Cell = {
        ref: node.ref,
        tile,
        area,
        corners,
        centre,
        radius,
        size: Math.abs(twice) / 2,
        portals: null,
      };
      cell.centre = this.onto(cell, centre);
      // Only surfaces are rasterized, so the ground under a block looks like a floor.
      const knees = new Vector3(...raised(cell.centre, this.stage.tuning.radius));
      node.flags = solidsAround(this.stage.world, knees).length > 0 ? 0 : 1;
      if (node.flags === 0) return;
      tile.cells.push(cell);
      this.cells.set(cell.ref, cell);
    });
    return tile;
  }

  remove(x: number, z: number): void {
    for (const { ref } of this.tiles.get(tileKey(x, z))?.cells ?? []) this.cells.delete(ref);
    if (!this.tiles.delete(tileKey(x, z))) return;
    navcat.removeTile(this.polygons, x, z, 0);
    for (let i = 0; i < 9; i++)
      for (const cell of this.tiles.get(tileKey(x + (i % 3) - 1, z + Math.floor(i / 3) - 1))?.cells ?? [])
        cell.portals = null;
  }

  /** The cells of all tiles that come within a distance of a point. */
  around([x, , z]: Triple, reach: number): Cell[] {
    const cells: Cell[] = [];
    for (let i = tileOf(x - reach); i <= tileOf(x + reach); i++)
      for (let j = tileOf(z - reach); j <= tileOf(z + reach); j++)
        for (const cell of this.tile(i, j).cells)
          if ((cell.centre[0] - x) ** 2 + (cell.centre[2] - z) ** 2 <= (cell.radius + reach) ** 2) cells.push(cell);
    return cells;
  }

  portalsOf(cell: Cell): Portal[] {
    if (cell.portals) return cell.portals;
    this.around(cell.centre, cell.radius + 0.01);
    cell.portals = navcat.getNodeByRef(this.polygons, cell.ref).links.flatMap((index) => {
      const to = this.cells.get(this.polygons.links[index].toNodeRef);
      const [left, right]: Triple[] = [
        [0, 0, 0],
        [0, 0, 0],
      ];
      return to && navcat.getPortalPoints(this.polygons, cell.ref, to.ref, left, right) ? { to, left, right } : [];
    });
    // navcat lists them in the order in which the tiles came.
    return cell.portals.sort(
      ({ to: { centre: a } }, { to: { centre: b } }) => a[0] - b[0] || a[2] - b[2] || a[1] - b[1],
    );
  }

  /** The stretches of a cell's outline that lead to no other cell. */
  rimOf(cell: Cell): [Triple, Triple][] {
    this.portalsOf(cell);
    const { segmentVerts: ends, segmentRefs } = navcat.getPolyWallSegments(this.polygons, cell.ref, OPEN, false);
    return segmentRefs.map((_, i) => [
      ends.slice(6 * i, 6 * i + 3) as Triple,
      ends.slice(6 * i + 3, 6 * i + 6) as Triple,
    ]);
  }

  /** The point of a cell that is over, under or nearest to another. */
  onto({ ref }: Cell, point: Triple): Triple {
    return [...navcat.getClosestPointOnPoly(this.closest, this.polygons, ref, point).position];
  }

  /** The spots within a reach and a height of a point, one for each cell, nearest first. */
  spotsNear(point: Triple, reach: number, height: number): Spot[] {
    return this.around(point, reach)
      .map((cell) => ({ cell, point: nearestIn(cell, point[0], point[2]) }))
      .filter((spot) => levelDistance(spot.point, point) <= reach)
      .map(({ cell, point: near }) => ({ cell, point: this.onto(cell, near) }))
      .filter((spot) => Math.abs(spot.point[1] - point[1]) <= height)
      .sort((a, b) => distance(a.point, point) - distance(b.point, point));
  }

  /** Goes straight over the mesh for some metres, or until just short of where it ends. */
  advance({ cell, point }: Spot, direction: Triple, metres: number): Spot {
    const start = between(point, cell.centre, Math.min(1, 0.02 / (levelDistance(point, cell.centre) || 1)));
    this.around(start, Math.abs(metres));
    const { t, path } = navcat.raycast(this.polygons, cell.ref, start, moved(start, direction, metres), OPEN);
    const last = this.cells.get(path.at(-1) ?? cell.ref) ?? cell;
    return { cell: last, point: this.onto(last, moved(start, direction, metres * (t > 1 ? 1 : t * 0.7))) };
  }

  /** The shortest line through a row of cells, with a point also wherever the kind of floor changes. */
  pull(from: Triple, to: Triple, row: Cell[]): Spot[] {
    const refs = row.map(({ ref }) => ref);
    const { path } = navcat.findStraightPath(
      this.polygons,
      from,
      to,
      refs,
      null,
      navcat.FindStraightPathOptions.AREA_CROSSINGS,
    );
    return path.map(({ position, nodeRef }) => ({
      point: position,
      cell: this.cells.get(nodeRef ?? -1) ?? row[row.length - 1],
    }));
  }
}
