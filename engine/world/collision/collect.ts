import { Matrix4, Quaternion, Vector3 } from 'three';
import type { Section } from '../section.ts';
import type { Solid } from '../solid.ts';
import { FIRST, NODE, SKIP, type Tree } from './build-tree.ts';
import { Region } from './region.ts';
import type { TriangleList } from './triangles.ts';

const UNSCALED = new Vector3(1, 1, 1);
/** Added to a region that is turned into a solid's frame, in metres, against rounding. */
const ROUNDING = 1e-6;

const box = new Float64Array(6);
const localRegion = new Region();
const placing = new Matrix4();
const unturn = new Quaternion();

function placeCorners(data: Float64Array, at: number): void {
  const m = placing.elements;
  for (let corner = at; corner < at + 9; corner += 3) {
    const x = data[corner];
    const y = data[corner + 1];
    const z = data[corner + 2];
    data[corner] = m[0] * x + m[4] * y + m[8] * z + m[12];
    data[corner + 1] = m[1] * x + m[5] * y + m[9] * z + m[13];
    data[corner + 2] = m[2] * x + m[6] * y + m[10] * z + m[14];
  }
}

/** The tree that is being walked: its first id, the pieces to leave out, and whether `placing` applies. */
const walked = { id: 0, removed: null as ReadonlySet<number> | null, isPlaced: false };

function collectLeaf(tree: Tree, node: number, region: Region, list: TriangleList): void {
  const { vertices, indices, owners, links } = tree;
  const { bounds } = region;
  for (let triangle = links[node + FIRST], end = links[node + NODE + FIRST]; triangle < end; triangle++) {
    const a = indices[triangle * 3] * 3;
    const b = indices[triangle * 3 + 1] * 3;
    const c = indices[triangle * 3 + 2] * 3;
    const at = list.open();
    const data = list.data;
    let axis = 0;
    for (; axis < 3; axis++) {
      const first = vertices[a + axis];
      const second = vertices[b + axis];
      const third = vertices[c + axis];
      const low = bounds[axis];
      const high = bounds[axis + 3];
      if ((first < low && second < low && third < low) || (first > high && second > high && third > high)) break;
      data[at + axis] = first;
      data[at + axis + 3] = second;
      data[at + axis + 6] = third;
    }
    if (axis < 3 || (region.isSlanted && !crosses(region, data, at))) continue;
    const index = owners ? owners[triangle] : 0;
    if (walked.removed?.has(index)) continue;
    if (walked.isPlaced) placeCorners(data, at);
    list.close(walked.id + index);
  }
}

function crosses(region: Region, data: Float64Array, at: number): boolean {
  for (let axis = 0; axis < 3; axis++) {
    box[axis] = Math.min(data[at + axis], data[at + axis + 3], data[at + axis + 6]);
    box[axis + 3] = Math.max(data[at + axis], data[at + axis + 3], data[at + axis + 6]);
  }
  return region.crosses(box, 0);
}

function walk(tree: Tree, region: Region, list: TriangleList): void {
  const { boxes, links, end } = tree;
  const { bounds, isSlanted } = region;
  const lowX = bounds[0];
  const lowY = bounds[1];
  const lowZ = bounds[2];
  const highX = bounds[3];
  const highY = bounds[4];
  const highZ = bounds[5];
  for (let node = 0; node < end; ) {
    const skip = links[node + SKIP];
    let meets =
      boxes[node] <= highX &&
      boxes[node + 3] >= lowX &&
      boxes[node + 2] <= highZ &&
      boxes[node + 5] >= lowZ &&
      boxes[node + 1] <= highY &&
      boxes[node + 4] >= lowY;
    if (meets && isSlanted) {
      for (let i = 0; i < 6; i++) box[i] = boxes[node + i];
      meets = region.crosses(box, 0);
    }
    if (meets && skip === node + NODE) collectLeaf(tree, node, region, list);
    node = meets ? node + NODE : skip;
  }
}

/** Appends a section's fixed triangles that may meet a region, always in its tree's own order. */
export function collectFixed(section: Section, region: Region, list: TriangleList): void {
  walked.id = section.id;
  walked.removed = section.removed.size > 0 ? section.removed : null;
  walked.isPlaced = section.placement !== null;
  walk(section.prepared.fixed, walked.isPlaced ? inFrameOf(section, region) : region, list);
}

/** The same for a solid that moves. */
export function collectMover(solid: Solid, region: Region, list: TriangleList): void {
  walked.id = solid.id;
  walked.removed = null;
  walked.isPlaced = true;
  if (solid.tree) walk(solid.tree, inFrameOf(solid, region), list);
}

/** Also sets `placing`, which leads back to the world. */
function inFrameOf({ position, quaternion }: Solid | Section, region: Region): Region {
  const m = placing.compose(position, quaternion, UNSCALED).elements;
  const { x, y, z } = region.halfSize;
  localRegion.centre.subVectors(region.centre, position).applyQuaternion(unturn.copy(quaternion).invert());
  localRegion.motion.copy(region.motion).applyQuaternion(unturn);
  localRegion.halfSize.x = Math.abs(m[0]) * x + Math.abs(m[1]) * y + Math.abs(m[2]) * z + ROUNDING;
  localRegion.halfSize.y = Math.abs(m[4]) * x + Math.abs(m[5]) * y + Math.abs(m[6]) * z + ROUNDING;
  localRegion.halfSize.z = Math.abs(m[8]) * x + Math.abs(m[9]) * y + Math.abs(m[10]) * z + ROUNDING;
  return localRegion.update();
}
