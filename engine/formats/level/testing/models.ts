import { Document, type Mesh, type Node, NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS, EXTMeshGPUInstancing } from '@gltf-transform/extensions';
import { Box3, Vector3 } from 'three';
import type { Triple } from '../../../maths/units.ts';
import type { Piece } from '../../../world/piece.ts';
import { boxGeometry } from '../../../world/shapes.ts';
import { matrixOf } from '../transform.ts';

interface NodeOptions {
  mesh?: Mesh;
  at?: Triple;
  /** Degrees about Y. */
  yaw?: number;
  scale?: Triple;
  extras?: Record<string, unknown>;
  parent?: Node;
}

export function yawQuaternion(degrees: number): [number, number, number, number] {
  return [0, Math.sin((degrees * Math.PI) / 360), 0, Math.cos((degrees * Math.PI) / 360)];
}

/** Builds a glTF file with another library than the one that reads it. */
export class ModelMaker {
  readonly document = new Document();
  readonly scene = this.document.createScene();
  readonly io = new NodeIO().registerExtensions(ALL_EXTENSIONS);
  private readonly buffer = this.document.createBuffer();

  accessor(type: 'SCALAR' | 'VEC2' | 'VEC3' | 'VEC4', array: Float32Array | Uint32Array | Int16Array) {
    return this.document.createAccessor('', this.buffer).setType(type).setArray(array);
  }

  mesh({ vertices, indices }: { vertices: ArrayLike<number>; indices: ArrayLike<number> }): Mesh {
    const primitive = this.document
      .createPrimitive()
      .setAttribute('POSITION', this.accessor('VEC3', Float32Array.from(vertices)))
      .setIndices(this.accessor('SCALAR', Uint32Array.from(indices)));
    return this.document.createMesh().addPrimitive(primitive);
  }

  box(size: Triple = [1, 1, 1]): Mesh {
    return this.mesh(boxGeometry(size));
  }

  node(
    name: string,
    { mesh, at = [0, 0, 0], yaw = 0, scale = [1, 1, 1], extras = {}, parent }: NodeOptions = {},
  ): Node {
    const node = this.document.createNode(name).setTranslation(at).setRotation(yawQuaternion(yaw)).setScale(scale);
    (parent ?? this.scene).addChild(node.setMesh(mesh ?? null).setExtras(extras));
    return node;
  }

  /** Its top is at y = 0. */
  floor(): Node {
    return this.node('floor', { mesh: this.box([40, 1, 40]), at: [0, -0.5, 0] });
  }

  instance(node: Node, places: Triple[]): void {
    const instancing = this.document.createExtension(EXTMeshGPUInstancing).setRequired(true);
    const translations = this.accessor('VEC3', Float32Array.from(places.flat()));
    node.setExtension(
      instancing.extensionName,
      instancing.createInstancedMesh().setAttribute('TRANSLATION', translations),
    );
  }

  animate(node: Node, path: 'translation' | 'rotation' | 'scale', times: number[], values: number[][]): void {
    const sampler = this.document
      .createAnimationSampler()
      .setInput(this.accessor('SCALAR', Float32Array.from(times)))
      .setOutput(this.accessor(path === 'rotation' ? 'VEC4' : 'VEC3', Float32Array.from(values.flat())));
    const channel = this.document.createAnimationChannel().setTargetNode(node).setTargetPath(path).setSampler(sampler);
    this.document.createAnimation().addSampler(sampler).addChannel(channel);
  }

  glb(): Promise<Uint8Array> {
    return this.io.writeBinary(this.document);
  }

  /** The JSON of a .gltf file whose buffer is `data.bin`, and that buffer. */
  async gltf() {
    this.buffer.setURI('data.bin');
    const { json, resources } = await this.io.writeJSON(this.document);
    return { json, bin: resources['data.bin'] };
  }
}

/** A piece's bounds in the level, to the millimetre: least x, y, z, then greatest. */
export function extent(piece: Piece): number[] {
  const box = new Box3();
  for (const index of piece.indices) {
    box.expandByPoint(new Vector3().fromArray(piece.vertices, 3 * index).applyMatrix4(matrixOf(piece)));
  }
  return rounded([...box.min, ...box.max]);
}

export function rounded(values: Iterable<number>): number[] {
  return [...values].map((value) => Math.round(value * 1000) / 1000 + 0);
}
