import * as navcat from 'navcat';
import { Box3, Vector3 } from 'three';
import { cos } from '../maths/portable.ts';
import { DEGREE } from '../maths/units.ts';
import type { Tuning } from '../tuning/tuning.ts';
import { HIGH, LOW, NORMAL, STRIDE, TriangleList } from '../world/collision/triangles.ts';
import { Kind, type Solid } from '../world/solid.ts';
import { Area, markAreas } from './areas.ts';
import type { Stage } from './stage.ts';

/** The side of a tile, in metres. It is also the longest jump that is looked for. */
export const TILE = 8;
/** The feet of a swimmer are this far under the surface, in body heights. */
const AFLOAT = 0.8;
/** navcat counts heights in 13 bits. */
const MOST_LAYERS = 8000;
/** In voxels: how far an outline may stray, the least area of an island, and the area under which regions are merged. */
const OUTLINE_ERROR = 0.9;
const LEAST_ISLAND = 3;
const MERGED = 400;
const FAR = 1e7;
/** The top and the bottom of a box. */
const PLAIN_TRIANGLES = 4;

const triangles = new TriangleList();

/** Voxels along a tile's side. Each is about a third of the radius. */
function voxelsOf({ radius }: Tuning): number {
  return Math.round(TILE / Math.min(0.25, Math.max(0.05, radius / 3)));
}

export const boxOf = (solid: Solid): Box3 => solid.sweptBounds(new Box3());

/** Triangles are solid from both sides, so either side may be the floor. */
function rasterize(context: navcat.BuildContextState, field: navcat.Heightfield, stage: Stage, climb: number): void {
  const { data, owners, count } = triangles;
  const flat = cos(stage.tuning.slopeLimit * DEGREE) - 1e-6;
  const slides = new Set(stage.world.withRole('slide').map(({ id }) => id));
  const indices = new Uint32Array(3 * count).map((_, i) => (Math.floor(i / 3) * STRIDE) / 3 + (i % 3));
  const areas = new Uint8Array(count).map((_, i) =>
    Math.abs(data[i * STRIDE + NORMAL + 1]) >= flat && !slides.has(owners[i]) ? Area.ground : navcat.NULL_AREA,
  );
  navcat.rasterizeTriangles(context, field, data, indices, areas, climb);
}

/** Lays a floor where a swimmer's feet are, and takes away those under it. */
function flood(field: navcat.Heightfield, water: Box3, { height }: Tuning): void {
  const { bounds, cellSize, cellHeight, width } = field;
  const level = Math.round((water.max.y - height * AFLOAT - bounds[1]) / cellHeight);
  const bottom = (water.min.y - height / 2 - bounds[1]) / cellHeight;
  if (level < bottom) return;
  const point = new Vector3(0, water.max.y, 0);
  for (let i = 0; i < width * width; i++) {
    const [x, z] = [i % width, Math.floor(i / width)];
    point.x = bounds[0] + (x + 0.5) * cellSize;
    point.z = bounds[2] + (z + 0.5) * cellSize;
    if (!water.containsPoint(point)) continue;
    let isOpen = true;
    for (let span = field.spans[i]; span; span = span.next ?? null) {
      if (span.max < level && span.max >= bottom) span.area = navcat.NULL_AREA;
      isOpen &&= span.max < level || span.min > level;
    }
    if (isOpen) navcat.addHeightfieldSpan(field, x, z, level - 1, level, Area.water, 0);
  }
}

/** Whether the tile's triangles are one level floor that covers it, with nothing on it. */
function isPlain(stage: Stage, box: Box3, top: number): boolean {
  const { world, decks, pads } = stage;
  const { data, owners, count } = triangles;
  if (count > PLAIN_TRIANGLES) return false;
  for (let i = 0; i < count; i++)
    if (Math.abs(data[i * STRIDE + NORMAL + 1]) < 1 - 1e-12 || world.solid(owners[i])?.piece.role) return false;
  const volumes = [
    ...[...pads, ...world.withRole('zone')].map(boxOf),
    ...[...decks.values()].map(({ swept }) => swept),
  ];
  const covers = (x: number, z: number): boolean => !stage.isClear([x, top + 0.01, z], [x, top - 0.01, z]);
  const [xs, zs] = (['x', 'z'] as const).map((axis) =>
    [0, 0.25, 0.5, 0.75, 1].map((share) => box.min[axis] + share * (box.max[axis] - box.min[axis])),
  );
  return !volumes.some((volume) => volume.intersectsBox(box)) && xs.every((x) => zs.every((z) => covers(x, z)));
}

/** One square, without the cost of voxels. Most of a wide floor is such. */
function plainTile(
  tileX: number,
  tileZ: number,
  y: number,
): Pick<
  navcat.NavMeshTileParams,
  'bounds' | 'vertices' | 'polys' | 'detailMeshes' | 'detailVertices' | 'detailTriangles'
> {
  const [west, north, east, south] = [tileX, tileZ, tileX + 1, tileZ + 1].map((line) => line * TILE);
  const bounds: navcat.NavMeshTileParams['bounds'] = [west, y - 1, north, east, y + 1, south];
  const vertices = [west, y, north, west, y, south, east, y, south, east, y, north];
  // navcat numbers the sides of a tile in eighths of a turn, from +X towards +Z.
  const neis = [4, 2, 0, 6].map((side) => navcat.POLY_NEIS_FLAG_EXT_LINK | side);
  const polys = [{ vertices: [0, 1, 2, 3], neis, flags: 1, area: Area.ground }];
  return { ...navcat.polysToTileDetailMesh(polys), bounds, vertices, polys };
}

/** The polygons of one tile, or null if nothing can be stood on there. */
export function buildTile(stage: Stage, tileX: number, tileZ: number): navcat.NavMeshTileParams | null {
  const { tuning, world } = stage;
  const voxels = voxelsOf(tuning);
  const cellSize = TILE / voxels;
  const border = Math.ceil(tuning.radius / cellSize) + 2;
  const box = new Box3(
    new Vector3(tileX * TILE, -FAR, tileZ * TILE),
    new Vector3((tileX + 1) * TILE, FAR, (tileZ + 1) * TILE),
  );
  box.expandByScalar(border * cellSize);
  world.gather(box, triangles, Kind.fixed);
  const waters = (tuning.swim ? world.withRole('water') : []).map(boxOf).filter((water) => water.intersectsBox(box));
  if (triangles.count + waters.length === 0) return null;
  let low = Math.min(...waters.map(({ max }) => max.y - tuning.height));
  let high = Math.max(...waters.map(({ max }) => max.y));
  for (let at = 0; at < triangles.count * STRIDE; at += STRIDE) {
    low = Math.min(low, triangles.data[at + LOW + 1]);
    high = Math.max(high, triangles.data[at + HIGH + 1]);
  }
  const cellHeight = Math.max(cellSize / 4, (high - low + 2) / MOST_LAYERS);
  // Floors at round heights then lie within a layer, and never on the line between two.
  low = (Math.floor(low / cellHeight) - 1.9) * cellHeight;
  const climb = Math.max(Math.floor(tuning.stepUp / cellHeight + 1e-6), Math.ceil((1.2 * cellSize) / cellHeight));
  const lowest = tuning.crouch ? Math.min(tuning.crouchHeight, tuning.height) : tuning.height;
  const headroom = Math.floor(lowest / cellHeight);

  const common = {
    tileX,
    tileY: tileZ,
    tileLayer: 0,
    cellSize,
    cellHeight,
    walkableHeight: lowest,
    walkableRadius: tuning.radius,
    walkableClimb: climb * cellHeight,
  };
  if (waters.length === 0 && isPlain(stage, box, high)) return { ...common, ...plainTile(tileX, tileZ, high) };

  const context = navcat.BuildContext.create();
  const side = voxels + 2 * border;
  const field = navcat.createHeightfield(
    side,
    side,
    [box.min.x, low, box.min.z, box.max.x, high + 1, box.max.z],
    cellSize,
    cellHeight,
  );
  rasterize(context, field, stage, 2);
  for (const water of waters.sort((a, b) => a.max.y - b.max.y)) flood(field, water, tuning);
  navcat.filterWalkableLowHeightSpans(field, headroom);
  const floors = navcat.buildCompactHeightfield(context, headroom, climb, field);
  markAreas(floors, field, stage, box);
  navcat.buildDistanceField(floors);
  navcat.buildRegions(context, floors, border, LEAST_ISLAND, MERGED);
  const outlines = navcat.buildContours(
    context,
    floors,
    OUTLINE_ERROR,
    0,
    navcat.ContourBuildFlags.CONTOUR_TESS_WALL_EDGES,
  );
  const mesh = navcat.buildPolyMesh(context, outlines, 6);
  if (mesh.nPolys === 0) return null;
  const { vertices, polys } = navcat.polyMeshToTilePolys(mesh);
  const detail = navcat.buildPolyMeshDetail(context, mesh, floors, 8 * cellSize, 4 * cellHeight);
  return { ...common, ...navcat.polyMeshDetailToTileDetailMesh(polys, detail), bounds: mesh.bounds, vertices, polys };
}
