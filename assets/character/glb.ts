import { type Accessor, Document, type Mesh, type Node, NodeIO, type TypedArray } from '@gltf-transform/core';
import { Color, Matrix4, type Quaternion, Vector3 } from 'three';
import { JOINT_NAMES } from '../../engine/internal.ts';
import { type BakedClip, bakeClips } from './clips/bake.ts';
import { androidParts } from './model/android.ts';
import { gunParts } from './model/gun.ts';
import { FINISHES } from './model/paints.ts';
import { mergeParts, type Part } from './model/part.ts';
import { BONES, boneIndex } from './skeleton.ts';

type Shape = 'SCALAR' | 'VEC3' | 'VEC4' | 'MAT4';

// Places and keys are rounded here, so that packing them for a page loses nothing. A step begins and ends on a whole
// tick, and the least difference between two copies of the android could put one a tick apart from the other.

/** In metres: an eighth of a millimetre, and for the hips' keys far less. A power of two packs well. */
const VERTEX_GRID = 2 ** -13;
const HIPS_GRID = 2 ** -16;
/** A rotation's parts are whole numbers over this, as 16 bits hold them. */
export const ROTATION_STEPS = 32767;

/** A planted foot must not creep, so a gait's hips and thighs need more than 16 bits. Arms need fewer. */
function rotationGrid(bone: string, clip: string): number {
  if (/Shoulder|Arm|Hand/.test(bone)) return 16 / ROTATION_STEPS;
  if (!/walk|run|sprint/i.test(clip)) return 2 / ROTATION_STEPS;
  return /hips|UpperLeg/.test(bone) ? 2 ** -17 : 1 / ROTATION_STEPS;
}

function onGrid(values: number[], grid: number, limit = Infinity): Float32Array<ArrayBuffer> {
  const most = Math.floor(limit / grid);
  return Float32Array.from(values, (value) => Math.max(-most, Math.min(most, Math.round(value / grid))) * grid + 0);
}

function createDocument(): Document {
  const document = new Document();
  document.createBuffer();
  document.getRoot().getAsset().generator = 'Surefoot';
  return document;
}

function accessor(document: Document, type: Shape, array: TypedArray): Accessor {
  return document.createAccessor().setType(type).setArray(array).setBuffer(document.getRoot().listBuffers()[0]);
}

/** One primitive, and so one draw call, for each finish. Colours are in the vertices. */
function addMesh(document: Document, name: string, parts: Part[]): Mesh {
  const mesh = document.createMesh(name);
  for (const [finish, { roughness, metalness, glow }] of Object.entries(FINISHES)) {
    const merged = mergeParts(parts.filter((part) => part.paint.finish === finish));
    const material = document.createMaterial(finish).setRoughnessFactor(roughness).setMetallicFactor(metalness);
    const { r, g, b } = new Color(glow);
    const primitive = document
      .createPrimitive()
      .setMaterial(material.setEmissiveFactor([r, g, b]))
      .setIndices(accessor(document, 'SCALAR', new Uint16Array(merged.indices)))
      .setAttribute('POSITION', accessor(document, 'VEC3', onGrid(merged.positions, VERTEX_GRID)))
      .setAttribute('NORMAL', accessor(document, 'VEC3', new Float32Array(merged.normals)))
      .setAttribute('COLOR_0', accessor(document, 'VEC3', new Float32Array(merged.colours)));
    if (merged.joints.length > 0) {
      primitive.setAttribute('JOINTS_0', accessor(document, 'VEC4', new Uint8Array(merged.joints)));
      primitive.setAttribute('WEIGHTS_0', accessor(document, 'VEC4', new Float32Array(merged.weights)));
    }
    mesh.addPrimitive(primitive);
  }
  return mesh;
}

/** Flips signs so that neighbours share a hemisphere: some players interpolate the long way round otherwise. */
function packRotations(rotations: Quaternion[], grid: number): Float32Array<ArrayBuffer> {
  let sign = 1;
  const values = rotations.flatMap((rotation, frame) => {
    if (frame > 0 && rotation.dot(rotations[frame - 1]) < 0) sign = -sign;
    return rotation.toArray().map((value) => sign * value);
  });
  return onGrid(values, grid, 1);
}

function addClip(document: Document, nodes: Node[], { name, duration, frames, fingers }: BakedClip): void {
  const animation = document.createAnimation(name);
  const times = new Float32Array(frames.map((_, frame) => (duration * frame) / (frames.length - 1)));
  const input = accessor(document, 'SCALAR', times);
  const addTrack = (node: Node, path: 'translation' | 'rotation', output: Accessor): void => {
    const sampler = document.createAnimationSampler().setInput(input).setOutput(output).setInterpolation('LINEAR');
    const channel = document.createAnimationChannel().setTargetNode(node).setTargetPath(path).setSampler(sampler);
    animation.addSampler(sampler).addChannel(channel);
  };
  const hips = frames.flatMap((frame) => frame.positions[0].toArray());
  addTrack(nodes[0], 'translation', accessor(document, 'VEC3', onGrid(hips, HIPS_GRID)));
  for (const bone of [...JOINT_NAMES.map(boneIndex), ...fingers]) {
    const grid = rotationGrid(BONES[bone].name, name);
    const rotations = packRotations(
      frames.map((frame) => frame.local[bone]),
      grid,
    );
    addTrack(nodes[bone], 'rotation', accessor(document, 'VEC4', rotations));
  }
}

/** The default character, with its skeleton and all its clips, as a binary glTF file. */
export function buildAndroid(): Promise<Uint8Array> {
  const document = createDocument();
  const nodes = BONES.map(({ name }) => document.createNode(name));
  const skin = document.createSkin('android').setSkeleton(nodes[0]);
  for (const [index, { parent, rest }] of BONES.entries()) {
    nodes[index].setTranslation(new Vector3().subVectors(rest, BONES[parent]?.rest ?? new Vector3()).toArray());
    nodes[parent]?.addChild(nodes[index]);
    skin.addJoint(nodes[index]);
  }
  const inverses = BONES.flatMap(({ rest }) => new Matrix4().makeTranslation(rest).invert().toArray());
  skin.setInverseBindMatrices(accessor(document, 'MAT4', new Float32Array(inverses)));

  const parts = androidParts();
  const body = document
    .createNode('android')
    .setMesh(addMesh(document, 'android', parts))
    .setSkin(skin);
  document.getRoot().setDefaultScene(document.createScene('android').addChild(nodes[0]).addChild(body));
  for (const clip of bakeClips(parts)) addClip(document, nodes, clip);
  return new NodeIO().writeBinary(document);
}

/** The marker gun as a binary glTF file. */
export function buildGun(): Promise<Uint8Array> {
  const document = createDocument();
  const gun = document.createNode('gun').setMesh(addMesh(document, 'gun', gunParts()));
  document.getRoot().setDefaultScene(document.createScene('gun').addChild(gun));
  return new NodeIO().writeBinary(document);
}
