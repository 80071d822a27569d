import { type Document, type Node, NodeIO } from '@gltf-transform/core';
import { Matrix4, Quaternion, Vector3 } from 'three';
import { ensureAssets } from '../../../../assets/build.ts';

// Makes other makers' models out of the default character.

export type Change = (document: Document) => void;

export const nodeNamed = (document: Document, name: string) =>
  document
    .getRoot()
    .listNodes()
    .find((node) => node.getName() === name) as Node;
const clipNamed = (document: Document, name: string) =>
  document
    .getRoot()
    .listAnimations()
    .find((clip) => clip.getName() === name);
export const primitivesOf = (document: Document) =>
  document
    .getRoot()
    .listMeshes()
    .flatMap((mesh) => mesh.listPrimitives());
const skinOf = (document: Document) => document.getRoot().listSkins()[0];
const worldOf = (node: Node) => new Matrix4().fromArray(node.getWorldMatrix());

/** The default character without its clips. */
let bare: Uint8Array | undefined;

async function open(clips: string[]) {
  if (bare && clips.length === 0) return new NodeIO().readBinary(bare.slice());
  const document = await new NodeIO().read((await ensureAssets()).android);
  for (const clip of document
    .getRoot()
    .listAnimations()
    .filter((each) => !clips.includes(each.getName()))) {
    for (const part of [...clip.listChannels(), ...clip.listSamplers(), clip]) part.dispose();
  }
  for (const accessor of document.getRoot().listAccessors())
    if (accessor.listParents().length === 1) accessor.dispose();
  if (clips.length === 0) bare = await new NodeIO().writeBinary(document);
  return document;
}

/** A .glb of the default character with only the given clips, changed. */
export async function remodel(changes: Change[], clips: string[] = []) {
  const document = await open(clips);
  for (const change of changes) change(document);
  return new NodeIO().writeBinary(document);
}

export const rename =
  (nameFor: (name: string, index: number) => string): Change =>
  (document) => {
    for (const [index, joint] of skinOf(document).listJoints().entries())
      joint.setName(nameFor(joint.getName(), index));
  };

/** Hangs the whole from a node with this transform. */
export const hangFrom =
  (rotation: Quaternion, scale: [number, number, number], position: [number, number, number] = [0, 0, 0]): Change =>
  (document) => {
    const scene = document.getRoot().listScenes()[0];
    const armature = document
      .createNode('Armature')
      .setRotation(rotation.toArray())
      .setScale(scale)
      .setTranslation(position);
    for (const child of scene.listChildren()) armature.addChild(child);
    scene.addChild(armature);
  };

export const turnBone =
  (name: string, axis: Vector3, degrees: number): Change =>
  (document) => {
    nodeNamed(document, name).setRotation(new Quaternion().setFromAxisAngle(axis, (degrees * Math.PI) / 180).toArray());
  };

function setInverses(document: Document) {
  const inverses = skinOf(document)
    .listJoints()
    .flatMap((joint) => worldOf(joint).invert().toArray());
  skinOf(document).getInverseBindMatrices()?.setArray(new Float32Array(inverses));
}

/** Makes the present pose the one that the skin is bound in. Each vertex goes with its heaviest bone alone. */
export const rebind: Change = (document) => {
  const skin = skinOf(document);
  const moves = skin
    .listJoints()
    .map((joint, i) =>
      worldOf(joint).multiply(new Matrix4().fromArray(skin.getInverseBindMatrices().getElement(i, []))),
    );
  rigidSkin(document);
  for (const primitive of primitivesOf(document)) {
    const [positions, joints] = [
      primitive.getAttribute('POSITION').getArray(),
      primitive.getAttribute('JOINTS_0').getArray(),
    ];
    const point = new Vector3();
    for (let i = 0; i < positions.length / 3; i++)
      point
        .fromArray(positions, i * 3)
        .applyMatrix4(moves[joints[i * 4]])
        .toArray(positions, i * 3);
  }
  setInverses(document);
};

/** A skin that any change of rest pose leaves exactly the same. */
export const rigidSkin: Change = (document) => {
  for (const primitive of primitivesOf(document)) {
    const [joints, weights] = [
      primitive.getAttribute('JOINTS_0').getArray(),
      primitive.getAttribute('WEIGHTS_0').getArray(),
    ];
    for (let i = 0; i < joints.length; i += 4) {
      const own = [...weights.subarray(i, i + 4)];
      joints.set([joints[i + own.indexOf(Math.max(...own))], 0, 0, 0], i);
      weights.set([1, 0, 0, 0], i);
    }
  }
};

/** Gives every bone axes of its own, as each modelling tool does, and leaves the body as it is. */
export const twistAxes: Change = (document) => {
  const joints = skinOf(document).listJoints();
  const worlds = new Map(
    joints.map((joint, i) => [
      joint,
      worldOf(joint).multiply(new Matrix4().makeRotationAxis(new Vector3(i % 3, 1, i % 5).normalize(), i)),
    ]),
  );
  for (const [joint, world] of worlds) {
    const parent = joint.getParentNode();
    joint.setMatrix(
      (parent ? (worlds.get(parent) ?? worldOf(parent)).clone() : new Matrix4()).invert().multiply(world).toArray(),
    );
  }
  setInverses(document);
};

/** Moves a node under another parent, where it stays in the world. */
export const reparent =
  (name: string, parent: string): Change =>
  (document) => {
    const [node, above] = [nodeNamed(document, name), nodeNamed(document, parent)];
    const local = worldOf(above).invert().multiply(worldOf(node));
    above.addChild(node.setMatrix(local.toArray()));
  };

export const addBone =
  (name: string, parent: string, offset: [number, number, number]): Change =>
  (document) => {
    nodeNamed(document, parent).addChild(document.createNode(name).setTranslation(offset));
  };

/** Takes bones out. Their parents take their children and their skin. */
export const dropBones =
  (pattern: RegExp): Change =>
  (document) => {
    const skin = skinOf(document);
    const before = skin.listJoints();
    const kept = before.filter((joint) => !pattern.test(joint.getName()));
    const heir = (joint: Node): Node => (kept.includes(joint) ? joint : heir(joint.getParentNode()));
    const indices = before.map((joint) => kept.indexOf(heir(joint)));
    for (const primitive of primitivesOf(document)) {
      const joints = primitive.getAttribute('JOINTS_0');
      joints.setArray(joints.getArray().map((index) => indices[index]));
    }
    for (const joint of kept.slice(1)) reparent(joint.getName(), heir(joint.getParentNode()).getName())(document);
    for (const joint of before) if (!kept.includes(joint)) joint.dispose();
    setInverses(document);
  };

/** A rigid triangle of the given size on a bone. */
export const addMesh =
  (name: string, parent: string, size: number): Change =>
  (document) => {
    const corners = document
      .createAccessor()
      .setType('VEC3')
      .setBuffer(document.getRoot().listBuffers()[0])
      .setArray(new Float32Array([0, 0, 0, size / 10, 0, 0, 0, 0, -size]));
    const mesh = document.createMesh().addPrimitive(document.createPrimitive().setAttribute('POSITION', corners));
    nodeNamed(document, parent).addChild(document.createNode(name).setMesh(mesh));
  };

/** A skinned triangle that one bone moves, with its corners from that bone. */
export const addSkinnedMesh =
  (name: string, bone: string, corners: number[][]): Change =>
  (document) => {
    const [skin, node] = [skinOf(document), nodeNamed(document, bone)];
    const list = (type, array) =>
      document.createAccessor().setType(type).setBuffer(document.getRoot().listBuffers()[0]).setArray(array);
    const places = corners.flatMap((corner) => new Vector3(...corner).applyMatrix4(worldOf(node)).toArray());
    const primitive = document
      .createPrimitive()
      .setAttribute('POSITION', list('VEC3', new Float32Array(places)))
      .setAttribute(
        'JOINTS_0',
        list('VEC4', new Uint8Array(corners.flatMap(() => [skin.listJoints().indexOf(node), 0, 0, 0]))),
      )
      .setAttribute('WEIGHTS_0', list('VEC4', new Float32Array(corners.flatMap(() => [1, 0, 0, 0]))));
    const mesh = document.createMesh().addPrimitive(primitive);
    document.getRoot().listScenes()[0].addChild(document.createNode(name).setMesh(mesh).setSkin(skin));
  };

export const withoutMesh: Change = (document) => {
  nodeNamed(document, 'android').dispose();
  for (const part of [...document.getRoot().listMeshes(), skinOf(document)]) part.dispose();
};

export const renameClip =
  (from: string, to: string): Change =>
  (document) =>
    void clipNamed(document, from).setName(to);

/** Adds to the hips' place in a clip, in the file's metres, by the time in seconds. */
export const moveHips =
  (clip: string, shift: (time: number) => Vector3): Change =>
  (document) => {
    const sampler = clipNamed(document, clip)
      .listChannels()
      .find((channel) => channel.getTargetPath() === 'translation')
      .getSampler();
    const places = sampler.getOutput().getArray();
    for (const [i, time] of sampler.getInput().getArray().entries())
      new Vector3()
        .fromArray(places, i * 3)
        .add(shift(time))
        .toArray(places, i * 3);
  };

/** Replaces a looping clip's keys by those at the given indices, evenly spaced as before. */
export const rekey =
  (clip: string, keys: (steps: number) => number[]): Change =>
  (document) => {
    const samplers = clipNamed(document, clip).listSamplers();
    const times = samplers[0].getInput().getArray().slice();
    const picked = keys(times.length - 1);
    for (const sampler of samplers) {
      const output = sampler.getOutput();
      output.setArray(new Float32Array(picked.flatMap((key) => output.getElement(key % (times.length - 1), []))));
      sampler.getInput().setArray(new Float32Array(picked.map((_, i) => i * times[1])));
    }
  };

/** Changes the JSON of a .glb. */
export function patchJson(glb: Uint8Array, patch: (json) => void) {
  const length = new DataView(glb.buffer, glb.byteOffset).getUint32(12, true);
  const json = JSON.parse(new TextDecoder().decode(glb.subarray(20, 20 + length)));
  patch(json);
  const text = Buffer.from(JSON.stringify(json));
  const padded = Buffer.concat([text, Buffer.alloc(-text.length & 3, ' ')]);
  const result = Buffer.concat([glb.subarray(0, 20), padded, glb.subarray(20 + length)]);
  result.writeUInt32LE(result.length, 8);
  result.writeUInt32LE(padded.length, 12);
  return new Uint8Array(result);
}
