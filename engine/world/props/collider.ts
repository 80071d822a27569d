import { Box3, Vector3 } from 'three';
import { TICK } from '../../maths/units.ts';
import type { Tuning } from '../../tuning/tuning.ts';
import { createHit } from '../collision/hit.ts';
import { TriangleCache } from '../collision/triangle-cache.ts';
import { HIGH, LOW, STRIDE, TriangleList } from '../collision/triangles.ts';
import { Kind } from '../solid.ts';
import type { World } from '../world.ts';
import { createFacet, readTriangle } from './contacts/convex.ts';
import { touchFaceted } from './contacts/faceted.ts';
import { Round, touchRound, touchSphere } from './contacts/round.ts';
import { type PropTouch, Touches } from './contacts/touches.ts';
import { type Contacts, Partner } from './contacts.ts';
import { hasLever, turnsFeeler } from './hinge.ts';
import type { Hub } from './hub.ts';
import { keepTouches, recallTouches } from './kept-touches.ts';
import type { Mover } from './mover.ts';
import type { Prop } from './prop.ts';

/** Metres. An impact that stops more motion than this changes where the prop is going. */
const HARD_IMPACT = 0.01;
/** A normal's Y past which one prop bears another's weight. */
const BEARING = 0.9;
/** The partner id of everything fixed, so that a contact is remembered across the seams between pieces. */
const FIXED = -1;
/** Metres to each side of a touched surface, between which its piece is looked for. */
const FEELER = 0.005;

const facet = createFacet();
const feeler = new Round();
const box = new Box3();
const spot = new Vector3();
const probe = new Vector3();
const hit = createHit();
/** A moving piece's velocity at the prop's centre. */
const carried = new Vector3();

function meetsBox(data: Float64Array, triangle: number): boolean {
  const { min, max } = box;
  const low = triangle * STRIDE + LOW;
  const high = triangle * STRIDE + HIGH;
  if (data[low] > max.x || data[low + 2] > max.z || data[high] < min.x || data[high + 2] < min.z) return false;
  return data[low + 1] <= max.y && data[high + 1] >= min.y;
}

/** Finds a prop's contacts: with the level's triangles, with moving pieces, and with other props. */
export class Collider {
  private readonly world: World;
  private readonly tuning: Tuning;
  private readonly contacts: Contacts;
  private readonly moving = new TriangleList();
  private triangles = this.moving;
  private readonly touches = new Touches();
  private readonly partner = new Partner();

  constructor(world: World, tuning: Tuning, contacts: Contacts) {
    this.world = world;
    this.tuning = tuning;
    this.contacts = contacts;
  }

  withFixed(prop: Prop): void {
    const { touches } = this;
    touches.motion.copy(prop.motion);
    touches.margin = prop.margin;
    if (!recallTouches(prop, touches)) {
      prop.nearby ??= new TriangleCache(this.world, Kind.fixed);
      this.triangles = prop.nearby.cover(box.copy(prop.swept));
      this.findTouches(prop, null);
      keepTouches(prop, touches);
    }
    this.addContacts(prop, null);
    if (prop.hub) this.withFeelers(prop, prop.hub);
  }

  withMover(prop: Prop, mover: Mover): void {
    this.triangles = this.moving;
    this.world.gather(box.copy(prop.swept).expandByScalar(mover.speed * TICK), this.triangles, Kind.moving, null);
    mover.velocityAt(spot.copy(prop.body.position), carried);
    this.touches.motion.copy(prop.motion).addScaledVector(carried, -TICK);
    this.touches.margin = prop.margin + mover.spin.length() * TICK * prop.reach;
    this.findTouches(prop, mover);
    this.addContacts(prop, mover);
    if (mover.moves && this.touches.count > 0) prop.disturb();
  }

  /** Returns whether the two touch, or nearly. `wall` is the one, if any, that the other cannot move from the side. */
  withProp(first: Prop, second: Prop, wall: Prop | null): boolean {
    const { touches, partner } = this;
    const prop = second.hull ? first : second;
    const other = second.hull ? second : first;
    touches.count = 0;
    touches.margin = prop.margin + other.margin;
    touches.deflected.copy(touches.motion.subVectors(prop.motion, other.motion));
    if (!other.hull) touchSphere(prop.sphere, other.sphere, touches);
    else if (!prop.hull) touchRound(prop.sphere, other.hull, touches);
    else touchFaceted(prop.hull, other.hull, touches);
    if (touches.count > 4) touches.thin();
    partner.friction = this.tuning.propFriction;
    for (let i = 0; i < touches.count; i++) {
      const touch = touches.list[i];
      const isBlocked = wall !== null && Math.abs(touch.normal.y) < BEARING;
      const against = isBlocked ? wall : other;
      const moved = against === prop ? other : prop;
      if (against === prop) touch.point.addScaledVector(touch.normal.negate(), touch.gap);
      partner.id = against.solid.id;
      partner.body = isBlocked ? null : other.body;
      if (isBlocked) against.velocityAt(touch.point, partner.velocity);
      else partner.velocity.set(0, 0, 0);
      if (hasLever(moved, touch) || (!isBlocked && hasLever(other, touch))) this.contacts.add(moved, partner, touch);
    }
    return touches.count > 0;
  }

  private findTouches(prop: Prop, mover: Mover | null): void {
    const { touches } = this;
    touches.deflected.copy(touches.motion);
    this.search(prop, mover);
    if (!prop.hull) touches.dropHidden();
    else {
      // A crate that lands while moving would otherwise meet the hidden sides of a floor's tiles.
      const impact = this.firstImpact();
      if (impact && !touches.allFace(impact.normal)) {
        touches.deflected.addScaledVector(impact.normal, -impact.finalGap);
        this.search(prop, mover);
      }
      touches.thin();
    }
  }

  private addContacts(prop: Prop, mover: Mover | null): void {
    const { touches, partner } = this;
    partner.id = mover ? mover.solid.id : FIXED;
    partner.body = null;
    partner.friction = prop.axis ? 0 : this.tuning.propFriction;
    partner.velocity.set(0, 0, 0);
    for (let i = 0; i < touches.count; i++) {
      const touch = touches.list[i];
      if (touch.gap < -prop.core / 4) prop.isSqueezed = true;
      if (!hasLever(prop, touch)) continue;
      if (mover)
        partner.velocity.crossVectors(mover.spin, spot.subVectors(touch.point, prop.body.position)).add(carried);
      else partner.velocity.set(0, 0, 0);
      if (this.world.hasSurfaces && !prop.axis) this.feelSurface(prop, touch, mover);
      this.contacts.add(prop, partner, touch);
    }
    if (touches.count > 0) prop.isTouching = true;
  }

  /** Gives the partner the grip and the surface velocity of the piece behind a touch. */
  private feelSurface(prop: Prop, { point, normal, gap }: PropTouch, mover: Mover | null): void {
    const { partner } = this;
    spot.copy(point).addScaledVector(normal, FEELER - gap);
    if (!mover) this.world.raycast(spot, probe.copy(normal).multiplyScalar(-2 * FEELER), hit, Kind.fixed);
    const solid = mover ? mover.solid : hit.solid;
    partner.friction = this.tuning.propFriction * (solid ? solid.piece.grip : 1);
    if (!solid?.piece.surfaceVelocity) return;
    partner.velocity.add(solid.beltVelocity(normal, probe));
    prop.disturb();
  }

  /** Follows `addContacts` for the fixed ones. */
  private withFeelers(prop: Prop, { feelers }: Hub): void {
    const { triangles, touches } = this;
    const { data } = triangles;
    for (let f = 0; f < feelers.length; f++) {
      prop.solid.toWorld(feeler.base.copy(feelers[f].base));
      feeler.radius = feelers[f].radius;
      feeler.length = 0;
      touches.count = 0;
      for (let i = 0; i < triangles.count; i++) {
        if (meetsBox(data, i)) touchRound(feeler, readTriangle(triangles, i, facet), touches);
      }
      touches.dropHidden();
      for (let i = 0; i < touches.count; i++) {
        if (turnsFeeler(prop, touches.list[i])) this.contacts.add(prop, this.partner, touches.list[i]);
      }
    }
  }

  /** Tests the triangles that meet `box`, and no others that happen to be kept. */
  private search(prop: Prop, mover: Mover | null): void {
    const { triangles, touches } = this;
    const { data, owners } = triangles;
    touches.count = 0;
    for (let i = 0; i < triangles.count; i++) {
      if (!meetsBox(data, i) || (mover && owners[i] !== mover.solid.id)) continue;
      if (prop.hull) touchFaceted(prop.hull, readTriangle(triangles, i, facet), touches);
      else touchRound(prop.sphere, readTriangle(triangles, i, facet), touches);
    }
  }

  private firstImpact(): PropTouch | null {
    let first: PropTouch | null = null;
    let soonest = Infinity;
    for (let i = 0; i < this.touches.count; i++) {
      const touch = this.touches.list[i];
      if (touch.finalGap > Math.min(0, touch.gap) - HARD_IMPACT) continue;
      const time = touch.gap / (touch.gap - touch.finalGap);
      if (time >= soonest) continue;
      soonest = time;
      first = touch;
    }
    return first;
  }
}
