import { Box3, type Vector3 } from 'three';
import type { Tuning } from '../tuning/tuning.ts';
import { createTuning } from '../tuning/tuning.ts';
import { Broadphase } from './collision/broadphase.ts';
import { collectFixed, collectMover } from './collision/collect.ts';
import { contains } from './collision/contains.ts';
import type { Hit } from './collision/hit.ts';
import { reportHit } from './collision/hit.ts';
import { castRay } from './collision/ray.ts';
import { Region } from './collision/region.ts';
import { createCapsule, createTouch, sweepCapsule } from './collision/sweep.ts';
import { TriangleList } from './collision/triangles.ts';
import { byId, insertById, placeOfId, removeById } from './lists.ts';
import type { Layout, Role } from './piece.ts';
import { Props } from './props/props.ts';
import { Section } from './section.ts';
import { Kind, SCENERY, type Solid } from './solid.ts';

const NONE: readonly Solid[] = [];
/** Half the width of the region around a ray, in metres, so that rounding loses no triangle that it touches. */
const RAY_WIDTH = 1e-6;
/** Length of a ray's first stretch, in metres, and how many times further each next one reaches. */
const FIRST_STRETCH = 5;
const STRETCH_GROWTH = 2.5;
/** How far a solid may move, in metres, before it is filed anew. */
const LEEWAY = 0.4;

const region = new Region();
const sphere = createCapsule();
const touch = createTouch();
const box = new Box3();

/** Counts of changes wrap, so that they stay small integers. */
const next = (version: number): number => (version + 1) & 0xfffffff;

/** Whether a query sees a solid. */
export type Filter = (solid: Solid) => boolean;

export interface WorldListener {
  /** A whole section came or went. */
  section(section: Section, isPresent: boolean): void;
  /** One piece of a section that stays was removed, or was brought back by a restore. */
  piece(section: Section, solid: Solid, isPresent: boolean): void;
}

/** Everything that can be touched, and the questions that can be asked of it. */
export class World {
  /** The simulation's own level, then whatever has been added. */
  readonly sections: readonly Section[] = [];
  /** Height of the lowest point that the world has had. */
  lowest: number;
  /** @internal */
  readonly props: Props;
  /** @internal Solid moving pieces and props, characters, and pieces with a role. */
  readonly movers = new Broadphase<Solid>(LEEWAY);
  /** @internal */
  readonly characters = new Broadphase<Solid>(LEEWAY);
  /** @internal */
  readonly volumes = new Broadphase<Solid>(LEEWAY);
  /** @internal Counts of changes, by which cached triangles tell that they are stale. */
  fixedVersion = 0;
  /** @internal */
  sceneryVersion = 0;
  /** @internal */
  characterVersion = 0;
  /** @internal Whether it has ever had such pieces. Without any, nothing needs to look for them. */
  hasOneWay = false;
  /** @internal */
  hasSurfaces = false;
  /** @internal The id that the next piece or character gets. */
  nextId = 0;
  /** They hear of each piece that comes or goes, in the order in which that happens. */
  readonly listeners = new Set<WorldListener>();
  private readonly fixed = new Broadphase<Section>(0);
  private readonly roles = new Map<Role, Solid[]>();
  /** Sections of several pieces, and by their names those of one. There may be very many of those. */
  private readonly levels: Section[] = [];
  private readonly singles = new Map<string, Section[]>();
  private readonly characterSolids = new Map<number, Solid>();
  private readonly triangles = new TriangleList();
  private readonly foundSolids: Solid[] = [];
  private readonly foundSections: Section[] = [];

  /** @internal `tuning` is the props'. */
  constructor(level: Layout, tuning: Tuning = createTuning()) {
    this.props = new Props(this, tuning);
    this.lowest = Infinity;
    this.add(new Section(0, level.pieces, null, 0));
    if (this.lowest === Infinity) this.lowest = level.spawn.position[1];
  }

  /** Every piece, in the order of ids. The list is made anew for each call. */
  get solids(): Solid[] {
    return this.sections.flatMap((section) => section.solids);
  }

  /** The piece or character with an id, or null if there is none. */
  solid(id: number): Solid | null {
    const section = this.sectionOf(id);
    if (!section) return this.characterSolids.get(id) ?? null;
    return section.removed.size > 0 && section.removed.has(id - section.id) ? null : section.solidAt(id - section.id);
  }

  /** Of several pieces with a name, the one that came first. */
  named(name: string): Solid | null {
    for (const section of [...this.levels, ...(this.singles.get(name) ?? [])].sort(byId)) {
      const index = section.prepared.names.get(name);
      if (index !== undefined && !section.removed.has(index)) return section.solidAt(index);
    }
    return null;
  }

  withRole(role: Role): readonly Solid[] {
    return this.roles.get(role) ?? NONE;
  }

  /** The first piece with a role that holds a point. */
  volumeAt(point: Vector3, role: Role): Solid | null {
    if (this.withRole(role).length === 0) return null;
    const found = this.foundSolids;
    const count = this.volumes.find(region.setBox(box.set(point, point)), found);
    for (let i = 0; i < count; i++) if (found[i].piece.role === role && contains(found[i], point)) return found[i];
    return null;
  }

  /** Finds the first surface on the line from `origin` to `origin + motion`. */
  raycast(origin: Vector3, motion: Vector3, hit: Hit, kinds: number = SCENERY, filter?: Filter): boolean {
    const length = Math.sqrt(motion.x * motion.x + motion.y * motion.y + motion.z * motion.z);
    region.halfSize.setScalar(RAY_WIDTH);
    // A long ray is followed stretch by stretch, so that nothing behind the first wall is gathered.
    for (let from = 0, to = FIRST_STRETCH / length; ; from = to, to *= STRETCH_GROWTH) {
      const share = Math.min(1, to) - from;
      region.centre.set(origin.x + motion.x * from, origin.y + motion.y * from, origin.z + motion.z * from);
      region.motion.set(motion.x * share, motion.y * share, motion.z * share);
      castRay(this.inRegion(kinds, filter), origin, motion, touch);
      if (!(to < 1 && to > 0) || touch.fraction <= to) break;
    }
    return reportHit(touch, this.triangles, this, hit);
  }

  sweepSphere(
    centre: Vector3,
    motion: Vector3,
    radius: number,
    hit: Hit,
    kinds: number = SCENERY,
    filter?: Filter,
  ): boolean {
    sphere.base.copy(centre);
    sphere.length = 0;
    sphere.radius = radius;
    region.halfSize.setScalar(radius);
    region.centre.copy(centre);
    region.motion.copy(motion);
    sweepCapsule(this.inRegion(kinds, filter), sphere, motion, touch);
    return reportHit(touch, this.triangles, this, hit);
  }

  /** Opens the doors whose `openedBy` names a piece, and the piece itself if it is a door. */
  activate(solid: Solid): void {
    this.props.activate(solid);
  }

  /** Knocks a prop at a point, in N·s. Any other solid is left alone. */
  applyImpulse(solid: Solid, point: Vector3, impulse: Vector3): void {
    this.props.applyImpulse(solid, point, impulse);
  }

  /** @internal */
  sectionOf(id: number): Section | null {
    const { sections } = this;
    const section = id < sections[0].pieces.length ? sections[0] : sections[placeOfId(sections, id + 1) - 1];
    return section && id >= 0 && id < section.id + section.pieces.length && id % 1 === 0 ? section : null;
  }

  /** @internal Replaces a list's triangles with those that may meet a box. */
  gather(within: Box3, list: TriangleList, kinds: number = SCENERY, ignored: Solid | null = null): void {
    list.count = 0;
    this.collect(region.setBox(within), list, kinds, ignored);
  }

  /** @internal Appends the triangles that may meet a region. Their order never depends on the region. */
  collect(within: Region, list: TriangleList, kinds: number, ignored: Solid | null): void {
    if (kinds & Kind.fixed) {
      const count = this.fixed.find(within, this.foundSections);
      for (let i = 0; i < count; i++) collectFixed(this.foundSections[i], within, list);
    }
    if (kinds & (Kind.moving | Kind.prop)) this.collectFrom(this.movers, within, list, kinds, ignored);
    if (kinds & Kind.character) this.collectFrom(this.characters, within, list, kinds, ignored);
  }

  /** @internal */
  add(section: Section): void {
    insertById(this.sections as Section[], section);
    // An empty level takes an id too, so that no two sections share one.
    this.nextId = Math.max(this.nextId, section.id + Math.max(1, section.pieces.length));
    this.lowest = Math.min(this.lowest, section.prepared.lowest + section.position.y);
    this.hasOneWay ||= section.prepared.hasOneWay;
    this.hasSurfaces ||= section.prepared.hasSurfaces;
    if (section.prepared.fixed.end > 0) this.fixed.set(section, section.fixedBounds());
    this.list(section, true);
    for (const index of section.prepared.active)
      if (!section.removed.has(index)) this.enter(section.solidAt(index), section);
    for (const listener of this.listeners) listener.section(section, true);
  }

  /** @internal */
  remove(section: Section): void {
    for (const index of section.prepared.active) if (!section.removed.has(index)) this.leave(section.solidAt(index));
    removeById(this.sections as Section[], section.id);
    this.fixed.delete(section);
    this.list(section, false);
    for (const listener of this.listeners) listener.section(section, false);
  }

  /** @internal Takes one piece out of a section that stays, or puts it back. */
  setPresent(section: Section, index: number, isPresent: boolean): void {
    const solid = section.solidAt(index);
    if (isPresent) section.removed.delete(index);
    else section.removed.add(index);
    if (!isPresent) this.leave(solid);
    else if (solid.kind !== Kind.fixed || solid.piece.role) this.enter(solid, section);
    if (solid.kind === Kind.fixed) this.fixedVersion = next(this.fixedVersion);
    for (const listener of this.listeners) listener.piece(section, solid, isPresent);
  }

  /** @internal */
  removeCharacter(solid: Solid): void {
    this.characterSolids.delete(solid.id);
    this.characters.delete(solid);
    this.characterVersion = next(this.characterVersion);
  }

  /** @internal */
  addCharacter(solid: Solid): void {
    this.characterSolids.set(solid.id, solid);
    this.nextId = Math.max(this.nextId, solid.id + 1);
    this.moved(solid);
  }

  /** @internal Call after changing a solid's position or quaternion. */
  moved(solid: Solid): void {
    // A character's last place is no part of the state, so its box must not depend on that.
    if (solid.kind === Kind.character) box.copy(solid.bounds).translate(solid.position);
    else solid.sweptBounds(box);
    if (solid.piece.role) this.volumes.set(solid, box);
    if (solid.kind === Kind.character) {
      this.characters.set(solid, box);
      this.characterVersion = next(this.characterVersion);
    } else if (solid.tree) {
      this.movers.set(solid, box);
      this.sceneryVersion = next(this.sceneryVersion);
    }
  }

  private list(section: Section, isPresent: boolean): void {
    if (section.prepared.fixed.end > 0) this.fixedVersion = next(this.fixedVersion);
    const name = section.pieces.length === 1 ? section.pieces[0].name : undefined;
    if (name === null) return;
    const list = name === undefined ? this.levels : (this.singles.get(name) ?? []);
    if (isPresent) insertById(list, section);
    else removeById(list, section.id);
    if (name === undefined) return;
    if (list.length > 0) this.singles.set(name, list);
    else this.singles.delete(name);
  }

  private leave(solid: Solid): void {
    const { role } = solid.piece;
    if (role) removeById(this.roles.get(role) ?? [], solid.id);
    this.volumes.delete(solid);
    this.movers.delete(solid);
    this.props.remove(solid);
    this.sceneryVersion = next(this.sceneryVersion);
  }

  private enter(solid: Solid, section: Section): void {
    solid.reset();
    const { role } = solid.piece;
    if (role && !this.roles.has(role)) this.roles.set(role, []);
    if (role) insertById(this.roles.get(role) as Solid[], solid);
    this.props.add(solid, section.since);
    this.moved(solid);
  }

  private collectFrom(
    solids: Broadphase<Solid>,
    within: Region,
    list: TriangleList,
    kinds: number,
    ignored: Solid | null,
  ): void {
    const found = this.foundSolids;
    const count = solids.find(within, found);
    for (let i = 0; i < count; i++) {
      if (found[i].kind & kinds && (!ignored || ignored.meets(found[i]))) collectMover(found[i], within, list);
    }
  }

  private inRegion(kinds: number, filter: Filter | undefined): TriangleList {
    this.triangles.count = 0;
    this.collect(region.update(), this.triangles, kinds, null);
    if (filter) this.triangles.retain((id) => filter(this.solid(id) as Solid));
    return this.triangles;
  }
}
