import { BufferAttribute, BufferGeometry, Group, type Material, Mesh, type Object3D } from 'three';
import type { Piece } from '../world/piece.ts';
import type { Section } from '../world/section.ts';
import { Kind, type Solid } from '../world/solid.ts';
import { lightFor, transmissionOf } from './lamp.ts';
import { mergeSolids } from './merge.ts';
import type { Supplies } from './supplies.ts';
import { placeSolid } from './timeline.ts';

/** The work of one frame, in meshes. So many vertices count as one more: those that are copied, and a model's own. */
const SLICE = 400;
const COPIED_VERTICES = 100;
const UPLOADED_VERTICES = 1000;
/** In a section of this many pieces, the plain ones without a name share draw calls. */
const FEWEST_MERGED = 64;

/** What the plain sections of one view share. */
export interface Canvas {
  readonly parent: Object3D;
  readonly supplies: Supplies;
  /** The pieces that move or are picked up. No other costs anything in a frame. */
  readonly live: Map<Solid, Object3D>;
}

function isDrawn({ look, role }: Piece): boolean {
  return look.visible && role !== 'zone' && role !== 'trigger';
}

/** Plain objects for a section's pieces: a model's own meshes, and for the rest their triangles in one colour. */
export class PlainPieces {
  private readonly section: Section;
  private readonly canvas: Canvas;
  /** For each piece that is drawn, the way to take it out. */
  private readonly erasers = new Map<Solid, () => void>();
  private readonly merged: Mesh[] = [];
  private readonly job = this.drawAll();
  /** Pieces before this index have had their turn. */
  private reached = 0;
  private spent = 0;

  constructor(section: Section, canvas: Canvas) {
    this.section = section;
    this.canvas = canvas;
  }

  /** Does a frame's share of the drawing. Returns whether that was the last. */
  drawSome(): boolean {
    this.spent = 0;
    return this.job.next().done === true;
  }

  setPresent(solid: Solid, isPresent: boolean): void {
    if (!isPresent) {
      this.erasers.get(solid)?.();
      this.erasers.delete(solid);
    } else if (solid.id - this.section.id < this.reached && !this.erasers.has(solid) && isDrawn(solid.piece)) {
      Array.from(this.draw(solid));
    }
  }

  dispose(): void {
    // From the last, since three closes the gap in a list of children.
    for (const erase of [...this.erasers.values()].reverse()) erase();
    for (const mesh of this.merged) this.canvas.supplies.release(mesh.removeFromParent());
  }

  private *drawAll(): Generator<void, void> {
    const { section, canvas } = this;
    const { pieces, removed } = section;
    while (this.reached < pieces.length) {
      const batches = new Map<Material, Solid[]>();
      let model: Solid | null = null;
      while (!model && this.reached < pieces.length && this.spent < SLICE) {
        const index = this.reached++;
        if (removed.has(index) || !isDrawn(pieces[index])) continue;
        const solid = section.solidAt(index);
        const { name, role, look, vertices } = solid.piece;
        if (look.form === 'model') {
          model = solid;
          continue;
        }
        this.spent += 1 + vertices.length / 3 / COPIED_VERTICES;
        if (pieces.length < FEWEST_MERGED || name !== null || role || solid.kind !== Kind.fixed) {
          Array.from(this.draw(solid));
          continue;
        }
        const material = canvas.supplies.materialOf(solid.piece);
        if (!batches.get(material)?.push(solid)) batches.set(material, [solid]);
      }
      for (const [material, solids] of batches) this.drawTogether(solids, material);
      // One model may hold a whole town, so it can take several frames.
      if (model) yield* this.draw(model);
      if (this.spent >= SLICE && this.reached < pieces.length) yield;
    }
  }

  private drawTogether(solids: Solid[], material: Material): void {
    const { mesh, erasers } = mergeSolids(solids, material);
    for (const [i, solid] of solids.entries()) this.erasers.set(solid, erasers[i]);
    this.merged.push(mesh);
    this.attach(mesh, this.canvas.parent);
  }

  /** Draws a piece as an object of its own. It yields where the frame's share is spent. */
  private *draw(solid: Solid): Generator<void, void> {
    const { parent, supplies, live } = this.canvas;
    const { piece } = solid;
    const group = new Group();
    const meshes: Mesh[] = [];
    const erase = (): void => {
      group.removeFromParent();
      live.delete(solid);
      for (const mesh of meshes) supplies.release(mesh);
    };
    group.name = piece.name ?? '';
    placeSolid(solid, 1, group);
    parent.add(group);
    this.erasers.set(solid, erase);
    if (solid.kind !== Kind.fixed || piece.role === 'pickup') live.set(solid, group);
    if (piece.look.lamp) group.add(lightFor(piece.look.lamp));
    if (piece.look.form !== 'model')
      meshes.push(this.attach(new Mesh(shapeOf(piece), supplies.materialOf(piece)), group));
    for (const { geometry, material, matrix } of piece.look.parts) {
      if (this.spent >= SLICE) yield;
      if (this.erasers.get(solid) !== erase) return;
      this.spent += 1 + (supplies.has(geometry) ? 0 : geometry.attributes.position.count / UPLOADED_VERTICES);
      const mesh = new Mesh(geometry, material);
      // It may shear, which position, rotation and scale cannot hold.
      mesh.matrixAutoUpdate = false;
      mesh.matrix.copy(matrix);
      meshes.push(this.attach(mesh, group));
    }
  }

  private attach(mesh: Mesh, parent: Object3D): Mesh {
    const material = mesh.material as Material;
    mesh.castShadow = !material.transparent && transmissionOf(material) < 0.5;
    mesh.receiveShadow = true;
    this.canvas.supplies.hold(mesh);
    parent.add(mesh);
    return mesh;
  }
}

function shapeOf({ vertices, indices }: Piece): BufferGeometry {
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(new Float32Array(vertices), 3))
    .setIndex(new BufferAttribute(indices, 1));
}
