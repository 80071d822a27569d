import {
  DoubleSide,
  Group,
  InstancedMesh,
  type Material,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  Vector3,
} from 'three';
import { type ModelPart, transmissionOf } from '../../../engine/internal.ts';
import type { Atmosphere } from '../light/atmosphere.ts';
import { cheapened, shadeable } from '../light/stand-ins.ts';
import { Caster, matchShadows } from '../light/sun.ts';
import { shadeUnderfoot } from '../light/underfoot.ts';
import type { Preset } from '../options.ts';
import type { Presence } from './absences.ts';

/** Copies of one mesh are drawn together from this many on. Fewer are better culled one by one. */
const FEWEST_INSTANCES = 4;

/** Of wholly clear glass, which must still be seen to be there. */
const GLASS_OPACITY = 0.2;

const NOTHING = new Matrix4().makeScale(0, 0, 0);

/** A part in its place. It gets its `presence` as it is built. */
type Copy = ModelPart & { presence?: Presence };

/** Makers' glTF meshes, with their own materials. */
export class Models {
  private readonly materials = new Map<Material, Material>();
  private readonly fixed = new Map<string, Copy[]>();
  private readonly atmosphere: Atmosphere;
  private readonly preset: Preset;

  constructor(atmosphere: Atmosphere, preset: Preset) {
    this.atmosphere = atmosphere;
    this.preset = preset;
  }

  addFixed(parts: readonly ModelPart[], place: Matrix4): Presence {
    const added = parts.map(({ geometry, material, matrix }) => {
      const placed = place.clone().multiply(matrix);
      // A mirrored copy is wound the other way, which one draw call cannot mix.
      const key = `${geometry.id} ${material.uuid} ${placed.determinant() < 0}`;
      const copies = this.fixed.get(key) ?? [];
      this.fixed.set(key, copies);
      const copy: Copy = { geometry, material, matrix: placed };
      copies.push(copy);
      return copy;
    });
    return (isPresent) => {
      for (const { presence } of added) presence?.(isPresent);
    };
  }

  buildFixed(): Mesh[] {
    return [...this.fixed.values()].flatMap((copies) =>
      copies.length < FEWEST_INSTANCES ? copies.map((copy) => this.single(copy)) : [this.instances(copies)],
    );
  }

  buildMoving(parts: readonly ModelPart[]): Group {
    const group = new Group();
    for (const part of parts) group.add(this.mesh(part, Caster.moving));
    return group;
  }

  private single(copy: Copy): Mesh {
    const mesh = this.mesh(copy, Caster.fixed);
    copy.presence = (isPresent) => {
      mesh.visible = isPresent;
    };
    return mesh;
  }

  private instances(copies: Copy[]): Mesh {
    const [{ geometry, material, matrix }] = copies;
    const mesh = new InstancedMesh(geometry, this.materialFor(material), copies.length);
    const mirror = matrix.determinant() < 0 ? -1 : 1;
    const frame = new Matrix4().makeScale(mirror, 1, 1).setPosition(new Vector3().setFromMatrixPosition(matrix));
    const toFrame = frame.clone().invert();
    for (const [i, copy] of copies.entries()) {
      copy.presence = (isPresent) => {
        mesh.setMatrixAt(i, isPresent ? toFrame.clone().multiply(copy.matrix) : NOTHING);
        mesh.instanceMatrix.needsUpdate = true;
      };
      copy.presence(true);
    }
    // Now, while every copy is there.
    mesh.computeBoundingSphere();
    return settle(mesh, frame, material, Caster.fixed);
  }

  private mesh({ geometry, material, matrix }: ModelPart, caster: number): Mesh {
    return settle(new Mesh(geometry, this.materialFor(material)), matrix, material, caster);
  }

  private materialFor(own: Material): Material {
    let material = this.materials.get(own);
    if (!material) {
      const baked = own instanceof MeshBasicMaterial;
      if (baked) material = shadeable(own);
      else material = !this.preset.rich && own instanceof MeshStandardMaterial ? cheapened(own) : own.clone();
      const transmission = transmissionOf(own);
      if (transmission > 0) {
        // Blended, since three's own transmission draws the whole scene a second time.
        const opacity = own.opacity * (1 - transmission * (1 - GLASS_OPACITY));
        Object.assign(material, { transmission: 0, transparent: true, depthWrite: false, opacity });
      }
      shadeUnderfoot(material, this.atmosphere.uniforms.underfoot, baked);
      // A roof that is one sheet of triangles keeps the sun out whichever way it faces.
      material.shadowSide = DoubleSide;
      matchShadows(material, this.preset);
      this.materials.set(own, material);
    }
    return material;
  }
}

function settle(mesh: Mesh, matrix: Matrix4, own: Material, caster: number): Mesh {
  mesh.matrixAutoUpdate = false;
  mesh.matrix.copy(matrix);
  mesh.matrixWorldNeedsUpdate = true;
  // Glass lets the sun in, and what is unlit and stays put has its shadows painted on.
  const isGlass = (own.transparent && own.opacity <= 0.9) || transmissionOf(own) >= 0.5;
  mesh.castShadow = !isGlass && !(own instanceof MeshBasicMaterial && caster === Caster.fixed);
  mesh.receiveShadow = true;
  mesh.layers.enable(caster);
  return mesh;
}
