import { isRecord } from '../../text/conform.ts';

// Extensions that three's loader does not know are rewritten as the plain glTF that is nearest, before anything reads
// the file. The JSON has not been checked yet, so whatever is malformed is left for the outline to refuse.

type Json = Record<string, unknown>;

const record = (value: unknown): Json => (isRecord(value) ? value : {});
const records = (list: unknown): Json[] => (Array.isArray(list) ? list.filter(isRecord) : []);
const extensionIn = (owner: unknown, name: string): Json => record(record(record(owner).extensions)[name]);

const NODE_POINTER = /^\/nodes\/(\d+)\/(translation|rotation|scale|weights)$/;
const PHYSICS = ['KHR_physics_rigid_bodies', 'OMI_physics_body'];
/** Kilograms, for a moving body that states no mass. */
const DEFAULT_MASS = 1;

function brightest(color: unknown): number {
  return Array.isArray(color) ? Math.max(...color.slice(0, 3)) : 1;
}

/** In specular-glossiness, a metal is black and has its colour in the reflection. */
function toMetallicRoughness(material: Json): void {
  const old = record(material.extensions).KHR_materials_pbrSpecularGlossiness;
  if (!isRecord(old)) return;
  const { diffuseFactor, diffuseTexture, specularFactor, glossinessFactor = 1, specularGlossinessTexture } = old;
  const isMetal = !diffuseTexture && brightest(diffuseFactor) < 0.05 && brightest(specularFactor) > 0.3;
  // The texture's glossiness is in a channel that three does not read, so a middling one stands for it.
  const glossiness = Number(glossinessFactor) * (specularGlossinessTexture ? 0.4 : 1);
  material.pbrMetallicRoughness = {
    baseColorFactor: isMetal && Array.isArray(specularFactor) ? [...specularFactor, 1] : diffuseFactor,
    baseColorTexture: diffuseTexture,
    metallicFactor: Number(isMetal),
    roughnessFactor: 1 - glossiness,
  };
}

function pointAtNodes(json: Json, leftOut: Set<string>): void {
  const nodeCount = records(json.nodes).length;
  for (const channel of records(json.animations).flatMap(({ channels }) => records(channels))) {
    const { pointer } = extensionIn(channel.target, 'KHR_animation_pointer');
    if (typeof pointer !== 'string') continue;
    const [, node, path] = NODE_POINTER.exec(pointer) ?? [];
    if (Number(node) < nodeCount) channel.target = { node: Number(node), path };
    else
      leftOut.add(`animation of ${JSON.stringify(pointer.slice(0, 100))} is ignored: only objects' moves are played`);
  }
}

function weigh(node: Json, leftOut: Set<string>): void {
  for (const name of PHYSICS) {
    const body = extensionIn(node, name);
    // OMI's first drafts have the type and mass on the body itself.
    const motion = record(body.motion ?? (body.type ? body : undefined));
    const isDynamic = motion.type ? /^(dynamic|rigid)$/.test(String(motion.type)) : body.motion && !motion.isKinematic;
    const { mass = DEFAULT_MASS } = motion;
    const own = Object.keys(record(node.extras)).some((key) => /^(mass|motion|driven|role)/i.test(key));
    if (isDynamic && !own && typeof mass === 'number' && mass > 0) node.extras = { ...record(node.extras), mass };
    if (body.collider || body.trigger || body.joint)
      leftOut.add(
        `of ${name}, only masses are read: meshes collide as they are drawn, and triggers and joints are ignored`,
      );
  }
}

/** Changes `json`, and returns a sentence for each thing in it that a level cannot honour. */
export function rewriteExtensions(json: unknown): string[] {
  const [whole, leftOut] = [record(json), new Set<string>()];
  records(whole.materials).forEach(toMetallicRoughness);
  pointAtNodes(whole, leftOut);
  for (const node of records(whole.nodes)) weigh(node, leftOut);
  for (const name of Array.isArray(whole.extensionsUsed) ? whole.extensionsUsed.slice(0, 100) : []) {
    const isKnown = KNOWN_EXTENSION.test(name) || /_xmp|_mesh_features$/.test(name);
    if (!isKnown) leftOut.add(`the glTF extension ${JSON.stringify(String(name).slice(0, 100))} is ignored`);
  }
  return [...leftOut];
}

/** Those that are read, and those that only change how a surface looks, which can be ignored without misplacing anything. */
export const KNOWN_EXTENSION = new RegExp(
  [
    '^(KHR_(draco_mesh_compression|mesh_quantization|node_visibility|animation_pointer)|EXT_mesh_gpu_instancing|VRM.*)$',
    `^(${PHYSICS.join('|')}|KHR_implicit_shapes|OMI_physics_shape)$`,
    '_meshopt_compression$|_(materials|texture|lights)_',
  ].join('|'),
);
