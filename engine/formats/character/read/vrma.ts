import type { Object3D } from 'three';
import type { GLTF } from 'three/examples/jsm/loaders/GLTFLoader.js';
import * as z from 'zod';
import { JOINT_NAMES } from '../../../body/rig.ts';
import type { Asset } from './asset.ts';

const schema = z.object({ humanoid: z.object({ humanBones: z.record(z.string(), z.object({ node: z.int() })) }) });

/** A VRM animation is a glTF clip on a skeleton in a T-pose, whose bones it names. So it is fitted like any other. */
export async function withVrmAnimation(asset: Asset, { parser }: GLTF): Promise<Asset> {
  const stated = schema.safeParse(parser.json.extensions.VRMC_vrm_animation).data?.humanoid.humanBones ?? {};
  const nodes: Object3D[] = await parser.getDependencies('node');
  const named = Object.entries(stated).flatMap(([name, { node }]) =>
    nodes[node] ? [[name, nodes[node]] as const] : [],
  );
  // Fingers are found by their names.
  for (const [name, node] of named) node.userData.name = name;
  const bones = Object.fromEntries(named.filter(([name]) => JOINT_NAMES.some((joint) => joint === name)));
  return { ...asset, bones };
}
