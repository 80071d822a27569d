import { DoubleSide, type Material, type Mesh, MeshStandardMaterial, type Texture } from 'three';
import type { Piece } from '../world/piece.ts';
import { PALETTE } from './palette.ts';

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

interface Resource {
  dispose(): void;
}

/** What a view's pieces hold on the GPU. Each thing is freed when the last mesh that uses it goes. */
export class Supplies {
  private readonly plain = new Map<string, Material>();
  private readonly users = new Map<Resource, number>();
  /** A maker may change a mesh's material while it is drawn. */
  private readonly held = new WeakMap<Mesh, Resource[]>();

  /** One colour, by the piece's look or else by what it does. */
  materialOf({ role, mass, motion, driven, launch, look }: Piece): Material {
    const moves = motion || driven ? PALETTE.gold : PALETTE.sandstone;
    const byKind = launch ? PALETTE.cyan : mass > 0 ? PALETTE.orange : moves;
    const color = look.color ?? COLOURS[look.material ?? role ?? ''] ?? byKind;
    const opacity = OPACITIES[role ?? ''] ?? 1;
    const key = `${color} ${opacity}`;
    const known = this.plain.get(key);
    if (known) return known;
    const blending = { opacity, transparent: opacity < 1, depthWrite: opacity === 1 };
    const material = new MeshStandardMaterial({ color, flatShading: true, side: DoubleSide, ...blending });
    material.addEventListener('dispose', () => this.plain.delete(key));
    this.plain.set(key, material);
    return material;
  }

  has(resource: Resource): boolean {
    return this.users.has(resource);
  }

  hold(mesh: Mesh): void {
    const resources = [mesh.geometry, mesh.material as Material];
    this.held.set(mesh, resources);
    for (const resource of resources) this.count(resource, 1);
  }

  release(mesh: Mesh): void {
    for (const resource of this.held.get(mesh) ?? []) this.count(resource, -1);
    this.held.delete(mesh);
  }

  private count(resource: Resource, change: 1 | -1): void {
    const before = this.users.get(resource) ?? 0;
    const after = before + change;
    if (after > 0) this.users.set(resource, after);
    else if (this.users.delete(resource)) resource.dispose();
    if ((before > 0 && after > 0) || !('isMaterial' in resource)) return;
    // What was drawn into a render target could not be uploaded again.
    for (const value of Object.values(resource) as (Texture | null)[])
      if (value?.isTexture && !value.isRenderTargetTexture) this.count(value, change);
  }
}
