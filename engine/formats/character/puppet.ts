import {
  Bone,
  type Camera,
  DetachedBindMode,
  Group,
  type Material,
  Matrix4,
  Mesh,
  Skeleton,
  SkinnedMesh,
  Sphere,
  Texture,
  Vector3,
} from 'three';
import type { Pose } from '../../body/pose.ts';
import { Joint } from '../../body/rig.ts';
import { readVector } from '../../maths/packed.ts';
import type { Puppet } from './model.ts';
import type { SpringPlan, Springs } from './read/asset.ts';
import type { BoneFrame } from './skeleton/t-pose.ts';
import { type Finger, placeBones } from './skin/bones.ts';
import { drawCoarsely, makeLevels } from './skin/coarse.ts';
import type { Binding, Part } from './skin/parts.ts';

const position = new Vector3();

/** A VRM's toon material takes its settings, and scrolls its textures, in `update`. */
type Toon = Material & { update(seconds: number): void };

function isToon(material: Material): material is Toon {
  return 'isMToonMaterial' in material;
}

/**
 * The bones stay outside the scene graph, and hold their places from the hips in a body 1 m tall. The GPU's
 * single-precision skinning then never sees a far-off world position.
 */
export class ModelPuppet implements Puppet {
  readonly object = new Group();
  readonly head: Mesh[] = [];
  readonly body: Mesh[] = [];
  hideHeadFrom: Camera | null = null;

  private isInCrowd = false;
  private readonly parts: readonly Part[];
  private readonly meshes = new Map<Part, Mesh>();
  private readonly coarse = new Set<Part>();
  private readonly bones: Bone[];
  private readonly springs: Springs | undefined;
  private readonly fingers: readonly Finger[];
  /** The bones' own, at hand: a crowd pays for every object that it must fetch from memory. */
  private readonly matrices: number[][];
  private readonly rigid: { mesh: Mesh; bone: Bone; offset: Matrix4 }[] = [];
  private readonly skeletons = new Map<Binding, Skeleton>();
  private readonly materials = new Map<Material, Material>();
  private readonly toons: Toon[];

  constructor(
    frames: BoneFrame[],
    fingers: readonly Finger[],
    parts: Part[],
    swinging?: { places: Vector3[]; create: SpringPlan['create'] },
  ) {
    const places = [...frames.map(({ place }) => place), ...(swinging?.places ?? [])];
    this.bones = places.map(() => new Bone());
    for (const [i, bone] of this.bones.entries()) bone.matrixWorld.makeTranslation(places[i]);
    this.springs = swinging?.create(this.bones);
    this.parts = parts;
    this.fingers = fingers;
    this.matrices = this.bones.map(({ matrixWorld }) => matrixWorld.elements);
    for (const part of parts) this.add(part);
    this.toons = [...this.materials.values()].filter(isToon);
    this.placeRigid();
  }

  show(pose: Pose, height: number, seconds = 0): void {
    const origin = readVector(this.object.position, pose.positions, Joint.hips * 3);
    this.object.scale.setScalar(height);
    placeBones(this.matrices, this.fingers, pose, height);
    this.springs?.(position.copy(origin).divideScalar(height), seconds);
    for (const material of this.toons) material.update(seconds);
    this.placeRigid();
  }

  setInCrowd(isInCrowd: boolean): void {
    if (isInCrowd === this.isInCrowd) return;
    this.isInCrowd = isInCrowd;
    this.chooseMeshes();
    if (isInCrowd) void makeLevels(this.parts).then(() => this.chooseMeshes());
  }

  dispose(): void {
    this.object.removeFromParent();
    for (const skeleton of this.skeletons.values()) skeleton.dispose();
    for (const mesh of [...this.head, ...this.body]) mesh.geometry.dispose();
    for (const material of this.materials.values()) {
      const uniforms: Record<string, { value: unknown }> = Reflect.get(material, 'uniforms') ?? {};
      const values = [...Object.values(material), ...Object.values(uniforms).map((uniform) => uniform.value)];
      for (const value of values) if (value instanceof Texture) value.dispose();
      material.dispose();
    }
  }

  /** In a crowd, a part is drawn from its levels. They hold its head too, unless that has been given another look. */
  private chooseMeshes(): void {
    for (const [part, mesh] of this.meshes) {
      const head = part.head && this.meshes.get(part.head);
      const isAlike = !head || (head.material === mesh.material && head.visible === mesh.visible);
      mesh.frustumCulled = this.isInCrowd;
      if (this.isInCrowd && isAlike && part.levels.length > 0) {
        this.coarse.add(part);
        head?.removeFromParent();
      } else if (this.coarse.delete(part) && head) this.object.add(head);
    }
  }

  private placeRigid(): void {
    for (const { mesh, bone, offset } of this.rigid) {
      mesh.matrix.multiplyMatrices(bone.matrixWorld, offset);
      mesh.matrixWorldNeedsUpdate = true;
    }
  }

  private add(part: Part): void {
    const material = this.materials.get(part.material) ?? part.material.clone();
    this.materials.set(part.material, material);
    const mesh = part.skinned ? this.skinnedMesh(part, material) : this.rigidMesh(part, material);
    mesh.name = part.name;
    mesh.castShadow = true;
    mesh.receiveShadow = true;
    // A skinned mesh's bounds are those of some earlier pose.
    mesh.frustumCulled = false;
    if (part.morphs) mesh.morphTargetInfluences = [...part.morphs];
    // three calls these around a camera's drawing of the mesh, but not around a shadow's.
    mesh.onBeforeRender = (renderer, _scene, camera) => {
      if (camera === this.hideHeadFrom) part.geometry.setDrawRange(0, part.isHead ? 0 : part.count + part.lid);
      else if (this.coarse.has(part)) drawCoarsely(part, this.object, renderer, camera);
    };
    mesh.onBeforeShadow = (renderer, _mesh, _camera, light) => {
      if (this.coarse.has(part)) drawCoarsely(part, this.object, renderer, light);
    };
    mesh.onAfterRender = mesh.onAfterShadow = () => part.geometry.setDrawRange(0, part.count);
    (part.isHead ? this.head : this.body).push(mesh);
    this.meshes.set(part, mesh);
    this.object.add(mesh);
  }

  private skinnedMesh({ geometry, binding }: Part, material: Material): Mesh {
    const skeleton =
      this.skeletons.get(binding) ??
      new Skeleton(
        binding.frames.map((frame) => this.bones[frame]),
        binding.inverses,
      );
    this.skeletons.set(binding, skeleton);
    const mesh = new SkinnedMesh(geometry, material);
    mesh.bindMode = DetachedBindMode;
    mesh.bind(skeleton, new Matrix4());
    // No pose reaches farther from the hips. Without bounds, the first frame would skin every vertex to find some.
    mesh.boundingSphere = new Sphere(new Vector3(), 1.5);
    return mesh;
  }

  private rigidMesh({ geometry, binding }: Part, material: Material): Mesh {
    const mesh = new Mesh(geometry, material);
    mesh.matrixAutoUpdate = false;
    this.rigid.push({ mesh, bone: this.bones[binding.frames[0]], offset: binding.inverses[0] });
    return mesh;
  }
}
