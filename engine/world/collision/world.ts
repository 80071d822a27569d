import type { Box3, Vector3 } from 'three';
import type { Level, Piece, Role } from '../level.ts';
import type { Tree } from './build-tree.ts';
import { collectFixed } from './collect.ts';
import { contains } from './contains.ts';
import { type Hit, reportHit } from './hit.ts';
import { treesOf } from './level-trees.ts';
import { MoverSet } from './mover-set.ts';
import { castRay } from './ray.ts';
import { Region } from './region.ts';
import { Kind, SCENERY, Solid } from './solid.ts';
import { createCapsule, createTouch, sweepCapsule } from './sweep.ts';
import { TriangleList } from './triangles.ts';

const NONE: readonly Solid[] = [];
/** Half the width of the region around a ray, in metres, so that rounding loses no triangle that it touches. */
const RAY_WIDTH = 1e-6;
/** Length of a ray's first stretch, in metres, and how many times further each next one reaches. */
const FIRST_STRETCH = 5;
const STRETCH_GROWTH = 2.5;

const region = new Region();
const sphere = createCapsule();
const touch = createTouch();

/** Everything that can be touched, and the questions that can be asked of it. */
export class World {
  /** The level's pieces in their order, then the characters. */
  readonly solids: Solid[];
  /** Moving pieces and props. */
  readonly movers: Solid[];
  /** By a solid's index: a course has counted it. The course keeps this, and lock-on reads it. */
  readonly taken: boolean[];
  /** Height of the level's lowest point at the start. */
  readonly lowest: number;
  /** Solid moving pieces and props. */
  readonly scenery = new MoverSet();
  readonly characters = new MoverSet();
  /** Count changes, so that kept triangles can tell when they are stale. */
  sceneryVersion = 0;
  characterVersion = 0;
  private readonly fixed: Tree;
  private readonly roles = new Map<Role | null, Solid[]>();
  private readonly found = new TriangleList();

  constructor(level: Level) {
    const trees = treesOf(level);
    this.fixed = trees.fixed;
    this.solids = level.pieces.map((piece, index) => new Solid(piece, index));
    this.taken = this.solids.map(() => false);
    this.movers = this.solids.filter(({ kind }) => kind !== Kind.fixed);
    let lowest = this.fixed.end > 0 ? this.fixed.boxes[1] : Infinity;
    for (const solid of this.solids) {
      const { piece, bounds, position } = solid;
      const tree = trees.movers.get(piece);
      if (tree) this.scenery.set(solid, tree);
      if (tree || piece.role === 'water') {
        const descent = piece.motion?.path.reduce((least, offset) => Math.min(least, offset[1]), 0) ?? 0;
        lowest = Math.min(lowest, position.y + bounds.min.y + descent);
      }
      const alike = this.roles.get(piece.role) ?? [];
      this.roles.set(piece.role, alike);
      alike.push(solid);
    }
    this.lowest = Number.isFinite(lowest) ? lowest : level.spawn.position[1];
  }

  addCharacter(piece: Piece): Solid {
    const solid = new Solid(piece, this.solids.length, Kind.character);
    this.solids.push(solid);
    return solid;
  }

  /** Call after changing a solid's position or quaternion. */
  moved(solid: Solid): void {
    if (solid.kind === Kind.character) {
      this.characters.refit(solid);
      this.characterVersion = (this.characterVersion + 1) & 0xfffffff;
    } else {
      this.scenery.refit(solid);
      this.sceneryVersion = (this.sceneryVersion + 1) & 0xfffffff;
    }
  }

  withRole(role: Role): readonly Solid[] {
    return this.roles.get(role) ?? NONE;
  }

  /** The first piece with a role that holds a point. */
  volumeAt(point: Vector3, role: Role): Solid | null {
    const volumes = this.withRole(role);
    for (let i = 0; i < volumes.length; i++) if (contains(volumes[i], point)) return volumes[i];
    return null;
  }

  /** Replaces a list's triangles with those that may meet a box. */
  gather(box: Box3, list: TriangleList, kinds: number = SCENERY, ignored: Solid | null = null): void {
    list.count = 0;
    this.collect(region.setBox(box), list, kinds, ignored);
  }

  /** Appends the triangles that may meet a region. Their order never depends on the region. */
  collect(within: Region, list: TriangleList, kinds: number, ignored: Solid | null): void {
    if (kinds & Kind.fixed) collectFixed(this.fixed, within, list);
    if (kinds & (Kind.moving | Kind.prop)) this.scenery.collect(within, list, kinds, ignored);
    if (kinds & Kind.character) this.characters.collect(within, list, kinds, ignored);
  }

  /** Finds the first surface on the line from `origin` to `origin + motion`. */
  raycast(origin: Vector3, motion: Vector3, hit: Hit, kinds: number = SCENERY): boolean {
    const length = Math.sqrt(motion.x * motion.x + motion.y * motion.y + motion.z * motion.z);
    region.halfSize.setScalar(RAY_WIDTH);
    // A long ray is followed stretch by stretch, so that nothing behind the first wall is gathered.
    for (let from = 0, to = FIRST_STRETCH / length; ; from = to, to *= STRETCH_GROWTH) {
      const share = Math.min(1, to) - from;
      region.centre.set(origin.x + motion.x * from, origin.y + motion.y * from, origin.z + motion.z * from);
      region.motion.set(motion.x * share, motion.y * share, motion.z * share);
      castRay(this.inRegion(kinds), origin, motion, touch);
      if (!(to < 1 && to > 0) || touch.fraction <= to) break;
    }
    return reportHit(touch, this.found, this.solids, hit);
  }

  sweepSphere(centre: Vector3, motion: Vector3, radius: number, hit: Hit, kinds: number = SCENERY): boolean {
    sphere.base.copy(centre);
    sphere.length = 0;
    sphere.radius = radius;
    region.halfSize.setScalar(radius);
    region.centre.copy(centre);
    region.motion.copy(motion);
    sweepCapsule(this.inRegion(kinds), sphere, motion, touch);
    return reportHit(touch, this.found, this.solids, hit);
  }

  private inRegion(kinds: number): TriangleList {
    this.found.count = 0;
    this.collect(region.update(), this.found, kinds, null);
    return this.found;
  }
}
