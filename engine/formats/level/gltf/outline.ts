import * as z from 'zod';
import { explain, showPath } from '../../text/explain.ts';
import { FileError, quote } from '../../text/file-error.ts';
import { DEEPEST_NODE, MOST_GLTF_ENTRIES, MOST_MODEL_BYTES, MOST_PARTS, MOST_TRIANGLES } from '../limits.ts';
import { MEGABYTE } from '../source.ts';
import { KNOWN_EXTENSION } from './extensions.ts';

// Three's loader trusts a file: a loop of nodes hangs it, and a made-up count claims any amount of memory.
// So the parts that it follows and sizes are checked first.

const whole = z.int().min(0);
const extras = z.unknown().optional();
const list = <Entry extends z.ZodType>(entry: Entry): z.ZodDefault<z.ZodArray<Entry>> =>
  z.array(entry).max(MOST_GLTF_ENTRIES).default([]);
const numbers = (length: number): z.ZodType<number[] | undefined> => z.array(z.number()).length(length).optional();
const meshopt = z.object({ buffer: whole, count: whole, byteStride: whole }).optional();
const COMPONENTS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT2: 4, MAT3: 9, MAT4: 16 };
const COMPONENT_BYTES = { 5120: 1, 5121: 1, 5122: 2, 5123: 2, 5125: 4, 5126: 4 };

const nodeSchema = z.object({
  name: z.string().optional(),
  children: list(whole),
  mesh: whole.optional(),
  skin: whole.optional(),
  matrix: numbers(16),
  translation: numbers(3),
  rotation: numbers(4),
  scale: numbers(3),
  extensions: z
    .object({
      EXT_mesh_gpu_instancing: z.object({ attributes: z.record(z.string(), whole) }).optional(),
      KHR_node_visibility: z.object({ visible: z.boolean().optional() }).optional(),
    })
    .optional(),
  extras,
});

const primitiveSchema = z.object({
  attributes: z.record(z.string(), whole),
  indices: whole.optional(),
  material: whole.optional(),
  mode: whole.max(6).default(4),
});

const animationSchema = z.object({
  name: z.string().optional(),
  samplers: list(z.object({ input: whole, output: whole, interpolation: z.string().optional() })),
  channels: list(z.object({ sampler: whole, target: z.object({ path: z.string() }) })),
});

const outlineSchema = z.object({
  extensionsRequired: list(z.string()),
  scene: whole.default(0),
  scenes: list(z.object({ nodes: list(whole), extras })),
  nodes: list(nodeSchema),
  meshes: list(z.object({ primitives: list(primitiveSchema), extras })),
  materials: list(z.object({})),
  skins: list(z.object({ joints: list(whole) })),
  animations: list(animationSchema),
  accessors: list(
    z.object({
      bufferView: whole.optional(),
      count: whole,
      type: z.enum(['SCALAR', 'VEC2', 'VEC3', 'VEC4', 'MAT2', 'MAT3', 'MAT4']),
      componentType: z.literal([5120, 5121, 5122, 5123, 5125, 5126]),
    }),
  ),
  bufferViews: list(
    z.object({
      buffer: whole,
      byteOffset: whole.default(0),
      byteLength: whole,
      extensions: z.object({ EXT_meshopt_compression: meshopt, KHR_meshopt_compression: meshopt }).optional(),
    }),
  ),
  buffers: list(z.object({ uri: z.string().optional(), byteLength: whole })),
  images: list(z.object({ uri: z.string().optional(), bufferView: whole.optional() })),
});

/** The parts of a glTF file's JSON that have been checked. */
export type Outline = z.output<typeof outlineSchema>;

function checkReferences(path: string, outline: Outline): void {
  const { scenes, nodes, meshes, skins, accessors, bufferViews } = outline;
  const primitives = meshes.flatMap((mesh) => mesh.primitives);
  const instancing = nodes.map((node) => node.extensions?.EXT_mesh_gpu_instancing?.attributes ?? {});
  const references = {
    nodes: [scenes.map((s) => s.nodes), nodes.map((n) => n.children), skins.map((s) => s.joints)].flat(2),
    meshes: nodes.map((node) => node.mesh),
    skins: nodes.map((node) => node.skin),
    materials: primitives.map((primitive) => primitive.material),
    accessors: [
      ...primitives.flatMap(({ attributes, indices }) => [indices, ...Object.values(attributes)]),
      ...instancing.flatMap((attributes) => Object.values(attributes)),
    ],
    bufferViews: accessors.map((accessor) => accessor.bufferView),
    buffers: bufferViews.map((view) => view.buffer),
  };
  for (const [kind, indices] of Object.entries(references)) {
    const { length } = outline[kind as keyof typeof references];
    const stray = indices.find((index) => index !== undefined && index >= length);
    if (stray !== undefined) throw new FileError(path, `the file is damaged: ${kind}[${stray}] is used but missing`);
  }
}

function checkTree(path: string, { nodes, scenes, scene }: Outline): void {
  const children = nodes.flatMap((node) => node.children);
  const hasParent = new Set(children);
  const roots = scenes[scene]?.nodes ?? [];
  if (hasParent.size < children.length || new Set(roots).size < roots.length) {
    throw new FileError(path, 'the file is damaged: a node has two parents');
  }
  let generation = [...nodes.keys()].filter((index) => !hasParent.has(index));
  let reached = 0;
  for (let depth = 0; generation.length > 0; depth++) {
    if (depth === DEEPEST_NODE) throw new FileError(path, `nodes are nested more than ${DEEPEST_NODE} deep`);
    reached += generation.length;
    generation = generation.flatMap((index) => nodes[index].children);
  }
  if (reached < nodes.length) throw new FileError(path, 'the file is damaged: a node is its own ancestor');
}

const KEY_TYPES: Record<string, string | undefined> = { translation: 'VEC3', rotation: 'VEC4', scale: 'VEC3' };

/** Three's interpolation steps through a key's numbers until it meets their end exactly, so a misfit never ends. */
function checkKeys(path: string, { animations, accessors }: Outline): void {
  for (const [index, { name, samplers, channels }] of animations.entries()) {
    const fits = ({ sampler, target }: (typeof channels)[number]): boolean => {
      const { input, output, interpolation } = samplers[sampler] ?? {};
      const [times, keys] = [accessors[input], accessors[output]];
      if (times?.type !== 'SCALAR' || !keys) return false;
      if (!Object.hasOwn(KEY_TYPES, target.path)) return true;
      return (
        keys.type === KEY_TYPES[target.path] && keys.count === times.count * (interpolation === 'CUBICSPLINE' ? 3 : 1)
      );
    };
    if (channels.every(fits)) continue;
    throw new FileError(
      path,
      `the file is damaged: the keys of clip ${name ? quote(name) : index} do not fit its times`,
    );
  }
}

function sum<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((total, item) => total + amount(item), 0);
}

export function tooMany(path: string, what: string, limit: number): FileError {
  return new FileError(path, `it has more ${what} than the limit of ${limit.toLocaleString('en-US')}`);
}

function checkSize(path: string, { nodes, meshes, accessors, bufferViews, buffers }: Outline): void {
  const stored = sum(bufferViews, ({ buffer, byteOffset, byteLength, extensions }) => {
    const packed = extensions?.EXT_meshopt_compression ?? extensions?.KHR_meshopt_compression;
    if (packed) return packed.count * packed.byteStride;
    if (byteOffset + byteLength <= buffers[buffer].byteLength) return byteLength;
    throw new FileError(path, 'the file is damaged: a buffer view runs past the end of its buffer');
  });
  const decoded = sum(accessors, (a) => a.count * COMPONENTS[a.type] * COMPONENT_BYTES[a.componentType]);
  if (Math.max(stored, decoded) > MOST_MODEL_BYTES)
    throw tooMany(path, 'megabytes of data', MOST_MODEL_BYTES / MEGABYTE);

  const trianglesOf = meshes.map(({ primitives }) =>
    sum(primitives, ({ attributes, indices, mode }) => {
      const corners = accessors[indices ?? attributes.POSITION]?.count ?? 0;
      return mode < 4 ? 0 : corners / (mode === 4 ? 3 : 1);
    }),
  );
  const drawn = nodes.flatMap(({ mesh, extensions }) => {
    const counts = Object.values(extensions?.EXT_mesh_gpu_instancing?.attributes ?? {}).map((i) => accessors[i].count);
    return mesh === undefined ? [] : { mesh, copies: counts.reduce((a, b) => Math.max(a, b), 1) };
  });
  if (sum(drawn, ({ mesh, copies }) => trianglesOf[mesh] * copies) > MOST_TRIANGLES) {
    throw tooMany(path, 'triangles', MOST_TRIANGLES);
  }
  if (sum(drawn, ({ mesh, copies }) => meshes[mesh].primitives.length * copies) > MOST_PARTS) {
    throw tooMany(path, 'meshes', MOST_PARTS);
  }
}

export function readOutline(path: string, json: unknown): Outline {
  const version = (json as { asset?: { version?: unknown } } | null)?.asset?.version;
  if (typeof version !== 'string' && typeof version !== 'number') {
    throw new FileError(path, 'this is not a glTF file: it has no "asset" with a "version"');
  }
  if (!String(version).startsWith('2')) {
    throw new FileError(path, `this is glTF ${quote(String(version))}; export it as glTF 2.0`);
  }
  const { data: outline, error } = outlineSchema.safeParse(json, { error: explain });
  if (!outline) {
    throw new FileError(path, `the file is damaged: ${showPath(error.issues[0].path)} ${error.issues[0].message}`);
  }
  const unknown = outline.extensionsRequired.find((name) => !KNOWN_EXTENSION.test(name));
  if (unknown) throw new FileError(path, `it needs the glTF extension ${quote(unknown)}; export it without`);
  checkReferences(path, outline);
  checkTree(path, outline);
  checkKeys(path, outline);
  checkSize(path, outline);
  return outline;
}
