import { BufferAttribute, BufferGeometry, type Material, Matrix4, Vector3 } from 'three';
import { Joint } from '../../../body/rig.ts';
import type { SpringPlan } from '../read/asset.ts';
import type { BoneFrame } from '../skeleton/t-pose.ts';
import { type Hiding, meshName } from './meshes.ts';
import type { Surface } from './survey.ts';

/** A vertex belongs to the head when head and neck move this share of it. */
const HEAD_SHARE = 0.5;
/** The neck's opening lies within this many heights of the neck joint. */
const COLLAR_REACH = 0.09;

/** The bones of a skin: for each, the frame that moves it, and what takes a vertex to that frame's own space. */
export interface Binding {
  frames: number[];
  inverses: Matrix4[];
}

/** What one draw call shows. */
export interface Part {
  name: string;
  geometry: BufferGeometry;
  material: Material;
  morphs: number[] | undefined;
  binding: Binding;
  skinned: boolean;
  isHead: boolean;
  /** Indices drawn for any camera. Those after them close the neck's opening, for the first-person eye alone. */
  count: number;
  /** How many close it. */
  lid: number;
  /** The part that was cut off it, with the same vertices and material. */
  head?: Part;
  /** For a crowd: it and its head in one, and then in ever fewer triangles, which depart by `error` body heights. */
  levels: { error: number; start: number; count: number }[];
}

export function bindingOf({ influences }: Surface, frames: BoneFrame[], springs?: SpringPlan['bones']): Binding {
  return {
    frames: influences.map(({ node, frame }) => springs?.get(node)?.index ?? frame),
    inverses: influences.map(({ node, frame, toRest }) =>
      new Matrix4()
        .makeTranslation((springs?.get(node) ?? frames[frame]).place.clone().negate())
        .multiply(frames[frame].toRig)
        .multiply(toRest),
    ),
  };
}

/** Tells which vertices the eye must not see: the head's, and any that stand around it, such as a hood's. */
function hiddenVertices(
  { points, headShare, frames: movers }: Surface,
  frames: BoneFrame[],
  eye: Vector3,
): (vertex: number) => boolean {
  const head = frames[Joint.head].place;
  const chin = (head.y + eye.y) / 2;
  const reach = 2 * head.distanceTo(eye);
  const point = new Vector3();
  return (vertex) =>
    headShare[vertex] >= HEAD_SHARE ||
    (movers[vertex] <= Joint.head && point.fromArray(points, vertex * 3).y > chin && point.distanceTo(eye) < reach);
}

/** Cuts a mesh into one part for each material, and each of those into head and body. They share its vertices. */
export function partsOf(surface: Surface, binding: Binding, hiding: Hiding, frames: BoneFrame[], eye: Vector3): Part[] {
  const { mesh, skinned } = surface;
  const { index, groups } = mesh.geometry;
  const total = index?.count ?? surface.frames.length;
  const materials = [mesh.material].flat();
  const runs = Array.isArray(mesh.material) ? groups : [{ start: 0, count: total, materialIndex: 0 }];
  const isHidden = hiding === 'head' ? hiddenVertices(surface, frames, eye) : (): boolean => hiding === 'all';
  // The renderer turns a mirrored mesh's faces back by itself, but knows nothing of a mirrored skin.
  const mirrored = skinned && binding.inverses[0].determinant() < 0;
  const vertexAt = (corner: number): number => (index ? index.getX(corner) : corner);

  const sorted = materials.map(() => ({ head: [] as number[], body: [] as number[] }));
  for (const { start, count, materialIndex = 0 } of runs) {
    const lists = sorted[materialIndex] ?? sorted[0];
    for (let i = start; i + 2 < Math.min(start + count, total); i += 3) {
      const a = vertexAt(i);
      const b = vertexAt(mirrored ? i + 2 : i + 1);
      const c = vertexAt(mirrored ? i + 1 : i + 2);
      (isHidden(a) || isHidden(b) || isHidden(c) ? lists.head : lists.body).push(a, b, c);
    }
  }
  const morphs = mesh.morphTargetInfluences?.some(Boolean) ? mesh.morphTargetInfluences : undefined;
  return sorted.flatMap(({ head, body }, i) => {
    const parts = [head, body]
      .filter((indices) => indices.length > 0)
      .map((indices): Part => {
        const lid = indices === body ? lidOf(head, isHidden, surface, frames[Joint.neck].place) : [];
        const geometry = withIndices(mesh.geometry, indices.concat(lid), morphs !== undefined);
        geometry.setDrawRange(0, indices.length);
        return {
          name: meshName(mesh),
          geometry,
          material: materials[i],
          morphs,
          binding,
          skinned,
          isHead: indices === head,
          count: indices.length,
          lid: lid.length,
          levels: [],
        };
      });
    if (parts.length === 2) parts[1].head = parts[0];
    return parts;
  });
}

/** A fan over the rim that the hidden triangles leave, so that looking down does not show the inside of the chest. */
function lidOf(hidden: number[], isHidden: (vertex: number) => boolean, { points }: Surface, neck: Vector3): number[] {
  const point = new Vector3();
  const onRim = (vertex: number): boolean =>
    !isHidden(vertex) && point.fromArray(points, vertex * 3).distanceTo(neck) < COLLAR_REACH;
  const lid: number[] = [];
  hidden.forEach((from, i) => {
    const to = hidden[i % 3 === 2 ? i - 2 : i + 1];
    if (onRim(from) && onRim(to)) lid.push(from, to, lid[0] ?? from);
  });
  return lid;
}

function withIndices(whole: BufferGeometry, indices: number[], keepMorphs: boolean): BufferGeometry {
  const geometry = new BufferGeometry();
  for (const [name, attribute] of Object.entries(whole.attributes)) geometry.setAttribute(name, attribute);
  geometry.setIndex(new BufferAttribute(new Uint32Array(indices), 1));
  if (keepMorphs) {
    geometry.morphAttributes = whole.morphAttributes;
    geometry.morphTargetsRelative = whole.morphTargetsRelative;
  }
  return geometry;
}
