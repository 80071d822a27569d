import { Box3, Matrix3, Quaternion, Vector3 } from 'three';
import { TICK, type Triple } from '../../maths/units.ts';
import type { TriangleCache } from '../collision/triangle-cache.ts';
import type { Solid } from '../solid.ts';
import { Convex, type Hull } from './contacts/convex.ts';
import { createHull } from './contacts/hull.ts';
import { Round } from './contacts/round.ts';
import { Hub } from './hub.ts';
import { createKeptTouches, type KeptTouches } from './kept-touches.ts';
import { addSquare, type Bulk, hullBulk, sphereBulk, TensorBody } from './solver/body.ts';

/** Metres. Contacts are looked for this far beyond where a prop is going, for knocks within the tick. */
const BASE_MARGIN = 0.01;

export const NOBODY = -1;

const spot = new Vector3();

/** Hulls by the vertices that they were made of, since instances share those. */
const hulls = new WeakMap<object, Hull>();

export interface PropState {
  asleep: boolean;
  /** Ticks for which it has hardly moved, and from where. */
  stillTicks: number;
  readonly stillPosition: Vector3;
  readonly stillQuaternion: Quaternion;
  /** Where characters press on it, in its own frame and weighted by their mass, when that last changed. */
  readonly burden: Vector3;
  /** The id of the character that set it going, even through other props, until it is still again. */
  pusher: number;
  /** How many contacts it had in its last step, and their impulses. Contacts lays them out. */
  memoryCount: number;
  readonly memory: number[];
  readonly kept: KeptTouches;
}

/** A piece with a mass, as a cannon-es body. */
export class Prop {
  readonly solid: Solid;
  /** Its solid's. */
  readonly id: number;
  readonly body: TensorBody;
  readonly state: PropState = {
    asleep: false,
    stillTicks: 0,
    stillPosition: new Vector3(),
    stillQuaternion: new Quaternion(),
    burden: new Vector3(),
    pusher: NOBODY,
    memoryCount: 0,
    memory: [],
    kept: createKeptTouches(),
  };
  /** Where the body's origin is in the piece's frame: the centre of mass, or a point on the hinge. */
  readonly origin: Vector3;
  readonly bulk: Bulk;
  /** Farthest that any part is from the body's origin. */
  readonly reach: number;
  /** Radius of the largest ball about the centre of mass that fits inside. */
  readonly core: number;
  /** Its shape in the world: a hull, or else `sphere`. */
  readonly hull: Convex | null = null;
  readonly sphere = new Round();
  readonly bounds = new Box3();
  /** The hinge's axis in the world, or null for a free prop. */
  readonly axis: Vector3 | null = null;
  /** For a hinged prop: what lies within `hub.radius` of the axis is its own frame or post. */
  readonly hub: Hub | null = null;
  readonly home: { readonly position: Vector3; readonly quaternion: Quaternion };

  // The rest is worked out anew in each tick.
  /** How far it is expected to move, how far that may be out, and a box around all that it might reach. */
  readonly motion = new Vector3();
  margin = 0.5;
  /** The part of `margin` that is for its turning. */
  turning = 0.5;
  readonly swept = new Box3();
  /** Where `swept` began along X when `Neighbours` last saw it. */
  filedX = 0;
  /** The change of velocity that a character's push asks for. */
  readonly drive = new Vector3();
  /** What `state.burden` is now. */
  readonly burden = new Vector3();
  /** Whether it has joined a batch for the solver, and whether its own contacts have been looked for. */
  isBatched = false;
  isSearched = false;
  /** It is pressed deep into something fixed. */
  isSqueezed = false;
  /** The fixed triangles around it, once it has been awake. */
  nearby: TriangleCache | null = null;
  /** It touches something, or nearly. */
  isTouching = false;

  /** While it sleeps: what a snapshot holds of it, once one has been taken. */
  asWritten: Float64Array | null = null;

  private readonly shape: Convex | null = null;

  constructor(solid: Solid) {
    const { shape, vertices, mass, hinge, size } = solid.piece;
    this.solid = solid;
    this.id = solid.id;
    this.home = { position: solid.position.clone(), quaternion: solid.quaternion.clone() };
    this.sphere.length = 0;
    this.sphere.radius = size[0] / 2;
    if (shape === 'sphere' && isRound(size)) {
      this.bulk = sphereBulk(solid.bounds.getCenter(new Vector3()), this.sphere.radius);
    } else {
      const hull = hulls.get(vertices) ?? createHull(vertices);
      hulls.set(vertices, hull);
      this.shape = new Convex(hull);
      this.hull = new Convex(hull);
      this.bulk = hullBulk(hull);
    }
    const origin = this.bulk.centre.clone();
    const inverseTensor = this.bulk.inertia.clone().multiplyScalar(mass).invert();
    if (hinge) {
      // A body that no force can shift and that can turn about one axis only is a hinge with no play in it.
      const axis = new Vector3().fromArray(hinge.axis).normalize();
      const arm = origin.clone().sub(new Vector3().fromArray(hinge.pivot)).projectOnPlane(axis);
      const inertia = mass * (axis.clone().applyMatrix3(this.bulk.inertia).dot(axis) + arm.lengthSq());
      inverseTensor.copy(addSquare(new Matrix3().multiplyScalar(0), axis, 1 / inertia));
      origin.sub(arm);
      this.axis = axis.applyQuaternion(solid.quaternion);
    }
    this.origin = origin;
    this.reach = this.shape ? 0 : this.sphere.radius + this.bulk.centre.distanceTo(origin);
    this.core = this.shape ? Infinity : this.sphere.radius;
    const { points = [], planes = [] } = this.shape ?? {};
    for (let at = 0; at < points.length; at += 3) {
      this.reach = Math.max(this.reach, spot.fromArray(points, at).distanceTo(origin));
    }
    for (let at = 0; at < planes.length; at += 4) {
      this.core = Math.min(this.core, planes[at + 3] - spot.fromArray(planes, at).dot(this.bulk.centre));
    }
    if (hinge) this.hub = new Hub(this.shape, origin, new Vector3().fromArray(hinge.axis).normalize(), this.reach);
    this.body = new TensorBody(mass, inverseTensor);
    if (hinge) this.body.invMass = 0;
    this.placeBody();
  }

  /** Puts the body, at rest, where the solid is. */
  placeBody(): void {
    const { body, solid } = this;
    const { x, y, z } = solid.toWorld(spot.copy(this.origin));
    body.position.set(x, y, z);
    body.quaternion.set(solid.quaternion.x, solid.quaternion.y, solid.quaternion.z, solid.quaternion.w);
    body.velocity.setZero();
    body.angularVelocity.setZero();
    body.updateInertiaWorld();
    this.placeShape();
  }

  /** Puts the solid where the body is. */
  placeSolid(): void {
    const { position, quaternion } = this.body;
    this.solid.quaternion.set(quaternion.x, quaternion.y, quaternion.z, quaternion.w);
    this.solid.position.copy(position).sub(spot.copy(this.origin).applyQuaternion(this.solid.quaternion));
    this.placeShape();
  }

  placeShape(): void {
    const { hull, shape, solid, sphere, bounds } = this;
    if (hull && shape) {
      hull.place(shape, solid.position, solid.quaternion);
      bounds.copy(hull.bounds);
    } else {
      solid.toWorld(sphere.base.copy(this.bulk.centre));
      bounds.set(sphere.base, sphere.base).expandByScalar(sphere.radius);
    }
    this.motion.set(0, 0, 0);
    this.margin = 0;
    this.turning = 0;
    this.swept.copy(bounds);
  }

  /** Works out `motion`, `margin` and `swept`. */
  predict(gravity: number): void {
    const { body, motion, swept, drive } = this;
    this.turning = this.hull || this.axis ? body.angularVelocity.length() * this.reach * TICK : 0;
    motion.copy(body.velocity).add(drive).multiplyScalar(TICK);
    this.margin = BASE_MARGIN + this.turning + (gravity * TICK + drive.length()) * TICK;
    swept.copy(this.bounds).translate(motion).union(this.bounds).expandByScalar(this.margin);
  }

  velocityAt(point: Vector3, out: Vector3): Vector3 {
    const { body } = this;
    return out.crossVectors(body.angularVelocity, spot.subVectors(point, body.position)).add(body.velocity);
  }

  /** Wakes it, and keeps it awake for a while. */
  disturb(): void {
    this.asWritten = null;
    this.state.asleep = false;
    this.state.stillTicks = 0;
  }
}

/** A sphere that is scaled unevenly is an egg, and needs a hull. */
function isRound(size: Triple): boolean {
  return Math.max(...size) < 1.05 * Math.min(...size);
}
