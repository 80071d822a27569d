import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  Group,
  type Material,
  Mesh,
  MeshStandardMaterial,
  type Object3D,
} from 'three';
import type { Simulation } from '../simulation/simulation.ts';
import type { Look } from '../world/look.ts';
import type { Piece } from '../world/piece.ts';
import type { Section } from '../world/section.ts';
import { Kind, type Solid } from '../world/solid.ts';
import { PALETTE } from './palette.ts';
import { placeSolid } from './timeline.ts';

/** By a piece's material, or else its role. */
const COLOURS: Record<string, string | undefined> = {
  sand: PALETTE.sand,
  terracotta: PALETTE.terracotta,
  plaster: PALETTE.ivory,
  rock: PALETTE.clay,
  grass: PALETTE.grass,
  foliage: PALETTE.leaf,
  wood: PALETTE.wood,
  metal: PALETTE.steel,
  ledge: PALETTE.teal,
  ladder: PALETTE.teal,
  slide: PALETTE.blue,
  target: PALETTE.red,
  water: PALETTE.water,
  checkpoint: PALETTE.cyan,
  finish: PALETTE.ivory,
  pickup: PALETTE.gold,
};
const OPACITIES: Record<string, number | undefined> = { water: 0.6, checkpoint: 0.3, finish: 0.3 };

/** What is drawn for one section of the world. */
export interface SectionDrawing {
  /** Called in every frame, with the view's `fraction`. */
  place(fraction: number): void;
  /** Called when the view is done with the section. */
  dispose(): void;
}

/** Plain objects for a section's pieces: a glTF's own meshes, and for the rest their triangles in one colour. */
export class PlainPieces implements SectionDrawing {
  private readonly simulation: Simulation;
  private readonly objects: Object3D[] = [];
  private readonly live: { solid: Solid; object: Object3D }[] = [];
  private readonly materials = new Map<string, Material>();
  private readonly geometries = new Set<BufferGeometry>();

  constructor(section: Section, parent: Object3D, simulation: Simulation) {
    this.simulation = simulation;
    for (const solid of section.solids) {
      const object = this.make(solid.piece, solid.piece.look);
      if (!object) continue;
      placeSolid(solid, 1, object);
      parent.add(object);
      this.objects.push(object);
      if (solid.kind !== Kind.fixed || solid.piece.role === 'pickup') this.live.push({ solid, object });
    }
  }

  place(fraction: number): void {
    const taken = this.simulation.characters[0]?.actor.taken;
    for (const { solid, object } of this.live) {
      placeSolid(solid, fraction, object);
      if (solid.piece.role === 'pickup') object.visible = !taken?.has(solid.id);
    }
  }

  /** In the piece's own frame. Null for one that is not drawn. */
  private make(piece: Piece, look: Look): Object3D | null {
    if (!look.visible || piece.role === 'zone') return null;
    const meshes = look.form === 'model' ? modelMeshes(look) : [new Mesh(shapeOf(piece), this.materialOf(piece, look))];
    const group = new Group();
    group.name = piece.name ?? '';
    for (const mesh of meshes) {
      mesh.castShadow = !mesh.material.transparent;
      mesh.receiveShadow = true;
      this.geometries.add(mesh.geometry);
      group.add(mesh);
    }
    if (look.form === 'model') for (const { material } of look.parts) this.materials.set(material.uuid, material);
    return group;
  }

  dispose(): void {
    for (const object of this.objects) object.removeFromParent();
    for (const geometry of this.geometries) geometry.dispose();
    for (const material of this.materials.values()) {
      for (const value of Object.values(material)) if (value?.isTexture) value.dispose();
      material.dispose();
    }
  }

  private materialOf({ role, mass, motion }: Piece, look: Look): Material {
    const byKind = mass > 0 ? PALETTE.orange : motion ? PALETTE.gold : PALETTE.sandstone;
    const color = look.color ?? COLOURS[look.material ?? role ?? ''] ?? byKind;
    const opacity = OPACITIES[role ?? ''] ?? 1;
    const key = `${color} ${opacity}`;
    const blending = { opacity, transparent: opacity < 1, depthWrite: opacity === 1 };
    const material =
      this.materials.get(key) ?? new MeshStandardMaterial({ color, flatShading: true, side: DoubleSide, ...blending });
    this.materials.set(key, material);
    return material;
  }
}

function modelMeshes({ parts }: Look): Mesh<BufferGeometry, Material>[] {
  return parts.map(({ geometry, material, matrix }) => {
    const mesh = new Mesh(geometry, material);
    // It may shear, which position, rotation and scale cannot hold.
    mesh.matrixAutoUpdate = false;
    mesh.matrix.copy(matrix);
    return mesh;
  });
}

function shapeOf({ vertices, indices }: Piece): BufferGeometry {
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(new Float32Array(vertices), 3))
    .setIndex(new BufferAttribute(indices, 1));
}
