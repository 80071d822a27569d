import { Body, Constraint, ContactEquation, FrictionEquation, Vec3 } from 'cannon-es';
import { Box3, Vector3 } from 'three';
import { TICK } from '../../maths/units.ts';
import { createNearest, findNearest } from '../../world/collision/nearest.ts';
import { nextCandidate } from '../../world/collision/sweep.ts';
import { TriangleCache } from '../../world/collision/triangle-cache.ts';
import { STRIDE } from '../../world/collision/triangles.ts';
import { Kind, type Solid } from '../../world/solid.ts';
import type { World } from '../../world/world.ts';
import { type Ball, type Doll, STEP } from './doll.ts';

/** Metres: a surface is heeded from this far, beyond where a ball's speed takes it, and rubs from the second. */
const LOOKOUT = 0.02;
const TOUCHING = 0.006;
/** Over what a part's own weight would give. Cloth and limbs drag, and each part bears some of its neighbours. */
const FRICTION = 0.9;
/** Surfaces whose normals agree by more than this are one, so a ball has a few contacts on the densest mesh. */
const SAME_SURFACE = 0.85;
/** In m/s. A part that starts inside something is eased out. */
const FASTEST_RECOVERY = 1;

const box = new Box3();
const point = new Vector3();
const arm = new Vec3();
const nearest = createNearest();
const probe = { base: new Vector3(), length: 0, radius: 0 };
const STILL = new Vector3();

interface Contact {
  /** Stands for the solid, at the touch. Nothing moves it. */
  readonly ground: Body;
  readonly normal: ContactEquation;
  readonly rubs: FrictionEquation[];
  gap: number;
  solid: Solid;
}

/** The doll against the level's own triangles, since cannon-es has no mesh that would do. It pushes nothing back. */
export class LevelContacts extends Constraint {
  /** Of what it touched in the last step: the id of a fixed solid, or -1 if there was none or anything that moves. */
  support = -1;
  private readonly doll: Doll;
  private readonly level: World;
  private readonly nearby: TriangleCache;
  private readonly contacts: Contact[] = [];
  private count = 0;

  constructor(doll: Doll, level: World) {
    super(doll.parts[0].body, doll.parts[1].body);
    this.doll = doll;
    this.level = level;
    this.nearby = new TriangleCache(level);
  }

  override update(): void {
    this.count = this.equations.length = 0;
    box.makeEmpty();
    let farthest = 0;
    for (const { body } of this.doll.parts) {
      box.expandByPoint(point.copy(body.position));
      farthest = Math.max(farthest, 2 * body.boundingRadius + lookout(body));
    }
    this.nearby.cover(box.expandByScalar(farthest));
    for (const { body, balls } of this.doll.parts) for (const ball of balls) this.find(body, ball);
    let moves = false;
    this.support = -1;
    for (let i = 0; i < this.count; i++) {
      const { normal, rubs, gap, solid } = this.contacts[i];
      this.equations.push(normal);
      if (gap > TOUCHING) continue;
      this.equations.push(...rubs);
      this.support = solid.id;
      moves ||= solid.kind !== Kind.fixed;
    }
    if (moves) this.support = -1;
  }

  private find(body: Body, { place, radius }: Ball): void {
    const { list } = this.nearby;
    const first = this.count;
    probe.base.copy(body.quaternion.vmult(place, arm)).add(body.position);
    probe.radius = radius + lookout(body);
    for (let i = nextCandidate(list, 0, probe, STILL); i >= 0; i = nextCandidate(list, i + 1, probe, STILL)) {
      findNearest(list.data, i * STRIDE, probe, nearest);
      const solid = nearest.distance < probe.radius && this.level.solid(list.owners[i]);
      if (!solid) continue;
      const gap = nearest.distance - radius;
      let at = first;
      while (at < this.count && nearest.normal.dot(point.copy(this.contacts[at].normal.ni)) < SAME_SURFACE) at++;
      if (at === this.count) this.count++;
      else if (this.contacts[at].gap <= gap) continue;
      this.contacts[at] ??= createContact(body, solid);
      aim(Object.assign(this.contacts[at], { gap, solid }), body, radius);
    }
  }
}

/** The solver closes a third of a gap in a step, so a fast part must see a surface that many steps ahead. */
function lookout({ velocity, angularVelocity, boundingRadius }: Body): number {
  return LOOKOUT + 3 * STEP * (velocity.length() + angularVelocity.length() * boundingRadius);
}

function createContact(body: Body, solid: Solid): Contact {
  const ground = new Body({ type: Body.KINEMATIC });
  const normal = new ContactEquation(ground, body);
  const rubs = [0, 1].map(() => new FrictionEquation(ground, body, 0));
  for (const equation of [normal, ...rubs]) equation.setSpookParams(1e8, 1, STEP);
  return { ground, normal, rubs, gap: 0, solid };
}

/** Fits a contact to `nearest`, for the ball at `probe`. */
function aim({ ground, normal, rubs, gap, solid }: Contact, body: Body, radius: number): void {
  const { x, y, z } = solid.carry(point.copy(nearest.point)).sub(nearest.point).divideScalar(TICK);
  ground.velocity.set(x, y, z);
  normal.ni.set(nearest.normal.x, nearest.normal.y, nearest.normal.z);
  point.copy(probe.base).addScaledVector(nearest.normal, -radius);
  ground.position.set(point.x, point.y, point.z);
  ground.position.vsub(body.position, normal.rj);
  ground.position.addScaledVector(-Math.max(gap, -FASTEST_RECOVERY * STEP), normal.ni, ground.position);
  normal.bj = body;
  normal.ni.tangents(rubs[0].t, rubs[1].t);
  for (const rub of rubs) {
    rub.bj = body;
    rub.t.normalize();
    rub.rj.copy(normal.rj);
    // cannon-es bounds the impulse by these.
    rub.maxForce = FRICTION * body.mass * (body.world?.gravity.length() ?? 0) * STEP;
    rub.minForce = -rub.maxForce;
  }
}
