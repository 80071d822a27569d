import { MeshoptSimplifier, type SimplifierFlags } from 'meshoptimizer/simplifier';
import { BufferAttribute, Vector3 } from 'three';
import type { Part } from './parts.ts';

/** How far each coarser mesh may depart from the model, in body heights. Beyond that, a lower layer of clothes would show. */
const ERRORS = [0.001, 0.002, 0.004];
/** A level that keeps more than this share of the last one's triangles is not worth having. */
const LEAST_SAVING = 0.8;
/** How much a change in each counts beside one of shape. */
const WEIGHTS = { normal: 0.02, color: 0.1, uv: 0.3 };
const JOINT_WEIGHT = 0.5;

/**
 * Each vertex's place in body heights, and what else should stay as it is across a triangle. That includes the mean
 * place of its bones, without which a straight arm would lose its elbow.
 */
function verticesOf({ geometry, binding, skinned }: Part): {
  places: Float32Array;
  traits: Float32Array;
  weights: number[];
} {
  const { position, skinIndex, skinWeight } = geometry.attributes;
  const scale = binding.inverses[0].getMaxScaleOnAxis();
  const joints = binding.inverses.map((inverse) => new Vector3().setFromMatrixPosition(inverse.clone().invert()));
  const kept = Object.entries(WEIGHTS).flatMap(([name, weight]) => {
    const attribute = geometry.attributes[name];
    return Array.from({ length: attribute?.itemSize ?? 0 }, (_, part) => ({ attribute, part, weight }));
  });
  const weights = [JOINT_WEIGHT, JOINT_WEIGHT, JOINT_WEIGHT, ...kept.map(({ weight }) => weight)];
  const places = new Float32Array(3 * position.count);
  const traits = new Float32Array(weights.length * position.count);
  const point = new Vector3();
  for (let i = 0; i < position.count; i++) {
    point
      .fromBufferAttribute(position, i)
      .multiplyScalar(scale)
      .toArray(places, 3 * i);
    point.set(0, 0, 0);
    for (let k = 0; skinned && k < skinIndex.itemSize; k++)
      point.addScaledVector(joints[skinIndex.getComponent(i, k)] ?? joints[0], scale * skinWeight.getComponent(i, k));
    point.toArray(traits, i * weights.length);
    for (const [k, { attribute, part }] of kept.entries())
      traits[i * weights.length + 3 + k] = attribute.getComponent(i, part);
  }
  return { places, traits, weights };
}

const trianglesOf = ({ geometry, count }: Part): number[] => Array.from(geometry.index?.array ?? []).slice(0, count);

/** Fills in a part's `levels`. Their triangles use its own vertices, and follow its own in the index. */
export async function addLevels(part: Part): Promise<void> {
  await MeshoptSimplifier.ready;
  const { geometry, head } = part;
  const { places, traits, weights } = verticesOf(part);
  // A seam in a texture must stay where it is.
  const flags: SimplifierFlags[] = geometry.attributes.uv ? ['ErrorAbsolute'] : ['ErrorAbsolute', 'Permissive'];
  const whole = Uint32Array.from([head ?? [], part].flat().flatMap(trianglesOf));
  const runs = [{ error: 0, indices: whole as Uint32Array }];
  for (const error of part.morphs ? [] : ERRORS) {
    const [indices] = MeshoptSimplifier.simplifyWithAttributes(
      whole,
      places,
      3,
      traits,
      weights.length,
      weights,
      null,
      0,
      error,
      flags,
    );
    if (indices.length < LEAST_SAVING * runs[runs.length - 1].indices.length) runs.push({ error, indices });
  }
  let start = part.count + part.lid;
  const all = new Uint32Array(runs.reduce((sum, { indices }) => sum + indices.length, start));
  all.set(geometry.index?.array ?? []);
  for (const { error, indices } of runs) {
    all.set(indices, start);
    part.levels.push({ error, start, count: indices.length });
    start += indices.length;
  }
  geometry.setIndex(new BufferAttribute(all, 1));
}
