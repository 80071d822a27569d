import { Box3, Vector3 } from 'three';
import { Kind, SCENERY, type Solid } from '../solid.ts';
import type { World } from '../world.ts';
import { collectMover } from './collect.ts';
import { type Hit, reportHit } from './hit.ts';
import type { OneWayFilter } from './one-way.ts';
import { castRay } from './ray.ts';
import { Region } from './region.ts';
import { type Capsule, createTouch, findOverlap, sweepCapsule } from './sweep.ts';
import { TriangleList } from './triangles.ts';

/** How much more than was asked for is gathered, in metres. Wider is gathered less often, and is slower to search. */
const MARGIN = 0.25;
/** The same for one that looks ahead: along its way, and to the sides. */
const AHEAD = 0.55;
const ASIDE = 0.03;

const needed = new Box3();
const way = new Vector3();
const found: Solid[] = [];
const touch = createTouch();

/**
 * The triangles around one spot, kept until a query reaches beyond them. Answers never depend on what is kept, so
 * a cache is no part of the simulation's state.
 */
export class TriangleCache {
  /** @internal */
  readonly list = new TriangleList();
  /** @internal */
  readonly region = new Region();
  /** @internal The list's triangles from here on belong to solids that move. */
  fixedCount = 0;
  /** @internal Which characters it sees, of those that its own solid meets. Answers are kept until one moves. */
  sees: ((self: Solid | null, other: Solid) => boolean) | null = null;
  /** @internal While this is set, it sees none. */
  isSceneryOnly = false;
  /** @internal Without one, one-way pieces are solid all round. */
  oneWay: OneWayFilter | null = null;
  /** @internal For a traveller, which asks about one place a tick. It gathers mostly in the direction that it came. */
  looksAhead = false;
  private readonly world: World;
  private readonly kinds: number;
  private readonly ignored: Solid | null;
  private readonly kept = new Box3();
  /** The low corner of the box that was asked for when it last gathered. */
  private readonly askedAt = new Vector3();
  private sceneryEnd = 0;
  private fixedVersion = -1;
  private sceneryVersion = -1;
  private characterVersion = -1;

  constructor(world: World, kinds: number = SCENERY, ignored: Solid | null = null) {
    this.world = world;
    this.kinds = kinds;
    this.ignored = ignored;
  }

  /** @internal Makes `list` hold every triangle in a box. Cover all of a tick's queries first, and they share one gathering. */
  cover(box: Box3): TriangleList {
    const { world, list, region, kinds, ignored } = this;
    const oneWay = world.hasOneWay ? this.oneWay : null;
    const strayed = this.fixedVersion !== world.fixedVersion || oneWay?.isStale === true || !this.kept.containsBox(box);
    if (strayed) {
      list.count = 0;
      world.collect(region.setBox(this.widen(box)), list, kinds & Kind.fixed, null);
      oneWay?.apply(world, list, 0);
      this.fixedCount = list.count;
      this.fixedVersion = world.fixedVersion;
    }
    if (kinds === Kind.fixed) return list;
    const sceneryChanged = strayed || this.sceneryVersion !== world.sceneryVersion;
    if (sceneryChanged) {
      list.count = this.fixedCount;
      world.collect(region, list, kinds & (Kind.moving | Kind.prop), ignored);
      oneWay?.apply(world, list, this.fixedCount);
      this.sceneryEnd = list.count;
      this.sceneryVersion = world.sceneryVersion;
    }
    if (this.isSceneryOnly) {
      list.count = this.sceneryEnd;
      this.characterVersion = -1;
    } else if (kinds & Kind.character && (sceneryChanged || this.characterVersion !== world.characterVersion)) {
      list.count = this.sceneryEnd;
      const isAlone = ignored !== null && world.characters.only === ignored;
      for (let i = 0, count = isAlone ? 0 : world.characters.find(region, found); i < count; i++) {
        const other = found[i];
        if ((ignored?.meets(other) ?? true) && (this.sees?.(ignored, other) ?? true)) collectMover(other, region, list);
      }
      this.characterVersion = world.characterVersion;
    }
    return list;
  }

  raycast(origin: Vector3, motion: Vector3, hit: Hit): boolean {
    needed.min.copy(origin);
    needed.max.copy(origin);
    castRay(this.coverAlong(motion), origin, motion, touch);
    return reportHit(touch, this.list, this.world, hit);
  }

  sweep(capsule: Capsule, motion: Vector3, hit: Hit, ignored: Solid | null = null): boolean {
    surround(capsule);
    sweepCapsule(this.coverAlong(motion), capsule, motion, touch, ignored ? ignored.id : -1);
    return reportHit(touch, this.list, this.world, hit);
  }

  overlaps(capsule: Capsule): boolean {
    surround(capsule);
    return findOverlap(this.cover(needed), capsule, touch);
  }

  private widen(box: Box3): Box3 {
    const { min, max } = this.kept.copy(box);
    way.subVectors(min, this.askedAt);
    this.askedAt.copy(min);
    const run = Math.sqrt(way.x * way.x + way.z * way.z);
    if (!this.looksAhead || run < ASIDE || run > 2 * AHEAD) return this.kept.expandByScalar(MARGIN);
    const scale = AHEAD / run;
    min.x += Math.min(0, way.x * scale) - ASIDE;
    min.y += Math.max(-AHEAD, Math.min(0, way.y * scale)) - MARGIN;
    min.z += Math.min(0, way.z * scale) - ASIDE;
    max.x += Math.max(0, way.x * scale) + ASIDE;
    max.y += Math.min(AHEAD, Math.max(0, way.y * scale)) + MARGIN;
    max.z += Math.max(0, way.z * scale) + ASIDE;
    return this.kept;
  }

  private coverAlong(motion: Vector3): TriangleList {
    const { min, max } = needed;
    (motion.x < 0 ? min : max).x += motion.x;
    (motion.y < 0 ? min : max).y += motion.y;
    (motion.z < 0 ? min : max).z += motion.z;
    return this.cover(needed);
  }
}

function surround({ base, length, radius }: Capsule): void {
  const { min, max } = needed;
  min.x = base.x - radius;
  min.y = base.y - radius;
  min.z = base.z - radius;
  max.x = base.x + radius;
  max.y = base.y + radius + length;
  max.z = base.z + radius;
}
