import * as navcat from 'navcat';
import { Box3, Vector3 } from 'three';
import { isPinched } from './pinch.ts';
import type { Stage } from './stage.ts';

/** Kinds of floor. A `hazard` is where a moving piece passes or a pad throws. In a `zone` the tuning differs. */
export const Area = { ground: 1, zone: 2, hazard: 3, water: 4, crawl: 5 } as const;

/** Distances between voxels are counted in halves, so that a diagonal can be three. */
const STRAIGHT = 2;
const DIAGONAL = 3;

/** For each floor voxel, those that a step in each of the four directions leads to, or -1. */
function neighboursOf({ width, cells, spans, spanCount }: navcat.CompactHeightfield): Int32Array {
  const neighbours = new Int32Array(4 * spanCount).fill(-1);
  cells.forEach(({ index, count }, column) => {
    for (let i = index; i < index + count; i++) {
      for (let way = 0; way < 4; way++) {
        const layer = navcat.getCon(spans[i], way);
        if (layer === navcat.NOT_CONNECTED) continue;
        neighbours[4 * i + way] =
          cells[column + navcat.getDirOffsetX(way) + navcat.getDirOffsetY(way) * width].index + layer;
      }
    }
  });
  return neighbours;
}

/** The voxels that are less than a distance over the floor from any of some others. */
function spread(from: number[], neighbours: Int32Array, limit: number): number[] {
  const distances = new Uint8Array(neighbours.length / 4).fill(limit);
  const reached = [...from];
  const reach = (voxel: number, distance: number): void => {
    if (voxel < 0 || distance >= distances[voxel]) return;
    distances[voxel] = distance;
    reached.push(voxel);
  };
  for (const voxel of from) distances[voxel] = 0;
  for (const voxel of reached) {
    for (let way = 0; way < 4; way++) {
      const next = neighbours[4 * voxel + way];
      reach(next, distances[voxel] + STRAIGHT);
      if (next >= 0) reach(neighbours[4 * next + ((way + 1) % 4)], distances[voxel] + DIAGONAL);
    }
  }
  return reached;
}

function besideWalls(floors: navcat.CompactHeightfield, field: navcat.Heightfield, neighbours: Int32Array): number[] {
  const { width, cells, spans, walkableClimbVoxels, walkableHeightVoxels } = floors;
  const found: number[] = [];
  cells.forEach(({ index, count }, column) => {
    for (let i = index; i < index + count; i++) {
      const { y } = spans[i];
      let isWalled = false;
      for (let way = 0; way < 4; way++) {
        const x = (column % width) + navcat.getDirOffsetX(way);
        if (neighbours[4 * i + way] >= 0 || x < 0 || x >= width) continue;
        const beside = field.spans[column + navcat.getDirOffsetX(way) + navcat.getDirOffsetY(way) * width];
        for (let span = beside ?? null; span; span = span.next ?? null)
          isWalled ||= span.max > y + walkableClimbVoxels && span.min < y + walkableHeightVoxels;
      }
      if (isWalled) found.push(i);
    }
  });
  return found;
}

function markVolumes(floors: navcat.CompactHeightfield, { world, decks, pads, tuning }: Stage, tile: Box3): void {
  const mark = (volume: Box3, area: number, margin: number): void => {
    const { min, max } = volume.clone().expandByVector(new Vector3(margin, 0, margin));
    if (!volume.intersectsBox(tile)) return;
    navcat.markBoxArea(
      [min.x, min.y - tuning.height / 2, min.z, max.x, max.y + floors.cellHeight * 2, max.z],
      area,
      floors,
    );
  };
  for (const zone of world.withRole('zone')) mark(zone.sweptBounds(new Box3()), Area.zone, 0);
  for (const { swept } of decks.values()) mark(swept, Area.hazard, tuning.radius);
  for (const pad of pads) mark(pad.sweptBounds(new Box3()), Area.hazard, tuning.radius + floors.cellSize);
}

/** Takes out those of some voxels where the body does not fit, and returns those where it fits only at a crouch. */
function closePinches(floors: navcat.CompactHeightfield, stage: Stage, suspects: Set<number>): number[] {
  const { areas, spans, cells, width, bounds, cellSize, cellHeight } = floors;
  const { height, crouchHeight, crouch } = stage.tuning;
  const feet = new Vector3();
  const low: number[] = [];
  cells.forEach(({ index, count }, column) => {
    for (let i = index; i < index + count; i++) {
      if (areas[i] === navcat.NULL_AREA || !suspects.has(i)) continue;
      feet.x = bounds[0] + ((column % width) + 0.5) * cellSize;
      feet.y = bounds[1] + spans[i].y * cellHeight;
      feet.z = bounds[2] + (Math.floor(column / width) + 0.5) * cellSize;
      if (areas[i] !== Area.crawl && !isPinched(stage, feet, height)) continue;
      if (!crouch || areas[i] === Area.water || isPinched(stage, feet, crouchHeight)) areas[i] = navcat.NULL_AREA;
      else if (areas[i] !== Area.crawl) low.push(i);
    }
  });
  return low;
}

/** Keeps the floor clear of walls, but not of edges: the character stands on those until all of it is past them. */
export function markAreas(
  floors: navcat.CompactHeightfield,
  field: navcat.Heightfield,
  stage: Stage,
  tile: Box3,
): void {
  const { areas, spans, cellSize, cellHeight } = floors;
  const { radius, height } = stage.tuning;
  const neighbours = neighboursOf(floors);
  const wet: number[] = [];
  for (let i = 0; i < spans.length; i++) if (areas[i] === Area.water) wet.push(i);
  const low: number[] = [];
  for (let i = 0; i < spans.length; i++) if (spans[i].h < Math.min(0xff, height / cellHeight)) low.push(i);
  // A wall's own voxel is on average half empty, which makes up for the one that is spared here.
  const margin = STRAIGHT * Math.max(1, Math.round(radius / cellSize) - 1);
  markVolumes(floors, stage, tile);
  for (const voxel of spread(low, neighbours, margin + STRAIGHT)) areas[voxel] = Area.crawl;
  for (const voxel of wet) areas[voxel] = Area.water;
  // A swimmer cannot crouch.
  const blocked = [...besideWalls(floors, field, neighbours), ...low.filter((voxel) => areas[voxel] === Area.water)];
  for (const voxel of spread(blocked, neighbours, margin)) areas[voxel] = navcat.NULL_AREA;
  const fringe = new Set(spread(blocked, neighbours, margin + STRAIGHT));
  for (const voxel of spread(closePinches(floors, stage, fringe), neighbours, margin + STRAIGHT))
    if (areas[voxel] !== navcat.NULL_AREA && areas[voxel] !== Area.water) areas[voxel] = Area.crawl;
}
