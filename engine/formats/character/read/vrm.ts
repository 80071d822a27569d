import {
  MToonMaterial,
  MToonMaterialLoaderPlugin,
  VRMLoaderPlugin,
  VRMSpringBoneLoaderPlugin,
  type VRMSpringBoneManager,
} from '@pixiv/three-vrm';
import { type Material, type Mesh, MeshBasicMaterial, MeshStandardMaterial, type Object3D } from 'three';
import type { GLTF } from 'three/examples/jsm/loaders/GLTFLoader.js';
import * as z from 'zod';
import { JOINT_NAMES } from '../../../body/rig.ts';
import type { GltfOptions } from '../../level/gltf.ts';
import { FileError, messageOf } from '../../text/file-error.ts';
import { isMesh, nodesUnder } from '../skeleton/nodes.ts';
import type { Asset } from './asset.ts';
import { planSprings } from './vrm-springs.ts';

// A damaged part of the extension is passed over: whatever it would have stated can also be guessed.
const index = z.int().min(0);
const listOf = <Entry extends z.ZodType>(entry: Entry): z.ZodCatch<z.ZodArray<Entry>> => z.array(entry).catch([]);

const vrm0Schema = z.object({
  humanoid: z.object({ humanBones: listOf(z.object({ bone: z.string(), node: z.int() })) }).catch({ humanBones: [] }),
  firstPerson: z
    .object({
      firstPersonBoneOffset: z.object({ x: z.number(), y: z.number(), z: z.number() }).optional().catch(undefined),
      meshAnnotations: listOf(z.object({ mesh: index, firstPersonFlag: z.string() })),
    })
    .catch({ meshAnnotations: [] }),
});

const vrm1Schema = z.object({
  humanoid: z.object({ humanBones: z.record(z.string(), z.object({ node: index })) }).catch({ humanBones: {} }),
  firstPerson: z
    .object({ meshAnnotations: listOf(z.object({ node: index, type: z.string() })) })
    .catch({ meshAnnotations: [] }),
  lookAt: z
    .object({ offsetFromHeadBone: z.tuple([z.number(), z.number(), z.number()]) })
    .optional()
    .catch(undefined),
});

/** The same facts from either version. Numbers are glTF node indices. */
interface Facts {
  bones: Map<string, number>;
  eyeOffset: [number, number, number] | undefined;
  thirdPersonOnly: number[];
}

function factsOf(json: { nodes?: { mesh?: number }[]; extensions: Record<string, unknown> }): Facts {
  const current = vrm1Schema.safeParse(json.extensions.VRMC_vrm).data;
  if (current) {
    return {
      bones: new Map(Object.entries(current.humanoid.humanBones).map(([name, { node }]) => [name, node])),
      eyeOffset: current.lookAt?.offsetFromHeadBone,
      thirdPersonOnly: current.firstPerson.meshAnnotations
        .filter(({ type }) => type === 'thirdPersonOnly')
        .map(({ node }) => node),
    };
  }
  const old = vrm0Schema.safeParse(json.extensions.VRM).data;
  const offset = old?.firstPerson.firstPersonBoneOffset;
  const hidden = new Set(
    old?.firstPerson.meshAnnotations
      .filter((note) => note.firstPersonFlag === 'ThirdPersonOnly')
      .map(({ mesh }) => mesh),
  );
  return {
    bones: new Map(old?.humanoid.humanBones.map(({ bone, node }) => [bone, node])),
    // VRM 0 gives the offset in Unity's left-handed axes.
    eyeOffset: offset && [offset.x, offset.y, -offset.z],
    thirdPersonOnly: (json.nodes ?? []).flatMap(({ mesh }, node) =>
      mesh !== undefined && hidden.has(mesh) ? node : [],
    ),
  };
}

/** Toon materials of either version. Bones and first person are read here, more forgivingly than three-vrm would. */
export const VRM_PLUGINS: GltfOptions['plugins'] = [
  (parser) => new VRMLoaderPlugin(parser).materialsV0CompatPlugin,
  (parser) => new MToonMaterialLoaderPlugin(parser),
];

/** An avatar whose spring bones are damaged is still of use. */
async function springsOf(gltf: GLTF, { path, warnings }: Asset): Promise<Asset['planSprings']> {
  try {
    await new VRMSpringBoneLoaderPlugin(gltf.parser).afterRoot(gltf);
  } catch (error) {
    warnings.push(new FileError(path, `its spring bones are left out: ${messageOf(error)}`));
  }
  const manager: VRMSpringBoneManager | null | undefined = gltf.userData.vrmSpringBoneManager;
  return manager?.joints.size ? (humanoid) => planSprings(manager, humanoid) : undefined;
}

/** An unlit material would glow in a shadow. It takes the level's light instead. */
function lit(material: Material): Material {
  if (!(material instanceof MeshBasicMaterial)) return material;
  const { name, color, map, side, transparent, opacity, alphaTest, depthWrite, vertexColors } = material;
  return new MeshStandardMaterial({
    name,
    color,
    map,
    side,
    transparent,
    opacity,
    alphaTest,
    depthWrite,
    vertexColors,
    roughness: 1,
  });
}

function isMToon({ json, associations }: GLTF['parser'], material: Material): boolean {
  const at = associations.get(material)?.materials ?? -1;
  const shader = json.extensions.VRM?.materialProperties?.[at]?.shader;
  return (
    material instanceof MToonMaterial ||
    shader === 'VRM/MToon' ||
    Boolean(json.materials?.[at]?.extensions?.VRMC_materials_mtoon)
  );
}

/** Adds what a VRM 0.x or 1.0 file states about its model. */
export async function withVrm(asset: Asset, gltf: GLTF): Promise<Asset> {
  const { parser, scene } = gltf;
  const facts = factsOf(parser.json);
  const inScene = new Set(nodesUnder(scene));
  const nodes: Object3D[] = await parser.getDependencies('node');
  const nodeAt = (at: number | undefined): Object3D[] =>
    at !== undefined && inScene.has(nodes[at]) ? [nodes[at]] : [];
  const bone = (name: string): Object3D[] => nodeAt(facts.bones.get(name));

  const lights = new Map<Material, Material>();
  for (const mesh of [...inScene].filter(isMesh)) {
    const [material] = [mesh.material].flat();
    // MToon ignores vertex colours, so avatars keep masks and other data in them.
    if (isMToon(parser, material)) material.vertexColors = false;
    if (material instanceof MToonMaterial) continue;
    mesh.material = lights.get(material) ?? lit(material);
    lights.set(material, mesh.material);
  }
  const eyeBones = [...bone('leftEye'), ...bone('rightEye')].map((node): Asset['eyes'][number] => ({
    node,
    offset: [0, 0, 0],
  }));
  // An offset that does not go forward is an exporter's default, which nobody has fitted to the model.
  const { eyeOffset: offset } = facts;
  return {
    ...asset,
    planSprings: await springsOf(gltf, asset),
    format: parser.json.extensions.VRMC_vrm ? 'VRM 1' : 'VRM 0',
    bones: Object.fromEntries(JOINT_NAMES.flatMap((name) => bone(name).map((node) => [name, node]))),
    eyes: eyeBones.length === 2 || !offset?.[2] ? eyeBones : bone('head').map((node) => ({ node, offset })),
    thirdPersonOnly: facts.thirdPersonOnly
      .flatMap(nodeAt)
      .flatMap((node): Mesh[] => [node, ...node.children].filter(isMesh)),
  };
}
