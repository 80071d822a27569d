import { Body } from 'cannon-es';
import { Box3, Vector3 } from 'three';
import { readVector } from '../../../maths/packed.ts';
import { flatten } from '../../../maths/rotation.ts';
import { TICK, TICKS_PER_SECOND } from '../../../maths/units.ts';
import { HIGH, NORMAL, STRIDE, type TriangleList } from '../../../world/collision/triangles.ts';
import { createFacet, readTriangle } from '../../../world/props/contacts/convex.ts';
import { Round, touchRound } from '../../../world/props/contacts/round.ts';
import { type PropTouch, Touches } from '../../../world/props/contacts/touches.ts';
import { Engine } from '../../../world/props/solver/engine.ts';
import type { Row } from '../../../world/props/solver/row.ts';
import type { Solid } from '../../../world/solid.ts';
import type { Measures } from './measures.ts';
import type { StepAhead } from './step.ts';

/** Metres kept from every surface. */
const SKIN = 0.001;
/** The share of an overlap that one move undoes. */
const RECOVERY = 0.5;
/** Metres. Surfaces this near the path are held off too, for when one of them turns the body into another. */
const MARGIN = 0.02;
/** Metres above a step's tread that still belong to the step, such as its nosing. */
const NOSING = 0.02;
/** A normal with a `y` beyond this, either way, is no wall's even when flattened. */
const UPRIGHT = 0.98;
/** A normal with more `y` than this belongs to something underfoot. */
const LEANING = 0.01;
/** A contact whose normal is this near its triangle's is on the face, and not on an edge. */
const ON_FACE = 0.999;

const facet = createFacet();
const box = new Box3();
const reach = new Box3();
const direction = new Vector3();

/** A surface that the body pressed against in its last move. */
export interface Bump {
  readonly point: Vector3;
  readonly normal: Vector3;
  solid: Solid | null;
  isOnFace: boolean;
  row: Row | null;
}

/** The character as a cannon-es body: an upright capsule with no friction, raised off the ground. */
export class CapsuleBody {
  readonly body = new Body({ mass: 1, fixedRotation: true, linearDamping: 0, allowSleep: false });
  readonly bumps: Bump[] = [];
  bumpCount = 0;
  private readonly measures: Measures;
  private readonly engine = new Engine();
  private readonly capsule = new Round();
  private readonly touches = new Touches();

  constructor(measures: Measures) {
    this.measures = measures;
  }

  /** Moves the feet along the ground by `motion`. What is below `stepUp` is left to the rays; the rest are walls. */
  walk(motion: Vector3, step: StepAhead): void {
    const { measures, touches, capsule } = this;
    const { feet, lift, floorY } = measures;
    capsule.base.copy(feet).y += step.isCramped ? 0 : lift;
    const list = this.prepare(motion);
    for (let i = 0; i < list.count; i++) {
      // The body is raised enough for slopes. A riser under it is still a wall if it is higher than a step.
      const isLow = list.data[i * STRIDE + HIGH + 1] <= capsule.base.y;
      if (isLow && (measures.step === lift || step.isCramped)) continue;
      const touch = touchRound(capsule, readTriangle(list, i, facet), touches);
      if (!touch) continue;
      touch.triangle = i;
      const { normal, point, gap } = touch;
      const isFloor = Math.abs(facet.planes[1]) >= floorY && normal.y > LEANING;
      const isStep = normal.y > LEANING && point.y - normal.y * gap < step.top + NOSING * measures.scale;
      if (lift < measures.radius && (this.isOfSlope(touch, list) || (isLow && isFloor))) touches.count--;
      else if (Math.abs(normal.y) > UPRIGHT || ((isFloor || isStep) && point.y < feet.y + lift)) touches.count--;
    }
    touches.dropHidden();
    for (let i = 0; i < touches.count; i++) this.hold(touches.list[i], true);
    this.body.velocity.set(motion.x * TICKS_PER_SECOND, 0, motion.z * TICKS_PER_SECOND);
    this.step(0);
  }

  /** Moves the feet through the air at `velocity`, under `gravity`. */
  fly(velocity: Vector3, gravity: number, ignored: Solid | null): void {
    const { measures, touches, capsule } = this;
    capsule.base.copy(measures.feet).y += measures.raise + measures.radius;
    direction.copy(velocity).y -= gravity * TICK;
    const list = this.prepare(direction.multiplyScalar(TICK));
    for (let i = 0; i < list.count; i++) {
      const touch = list.owners[i] === ignored?.id ? null : touchRound(capsule, readTriangle(list, i, facet), touches);
      if (touch) touch.triangle = i;
    }
    touches.dropHidden();
    for (let i = 0; i < touches.count; i++) {
      const { y } = touches.list[i].normal;
      // A steep face is a wall as well, or sliding along it would lift the character up it.
      if (y > LEANING && y < measures.floorY) this.hold(touches.list[i], true);
      this.hold(touches.list[i], false);
    }
    this.body.velocity.set(velocity.x, velocity.y, velocity.z);
    this.step(gravity);
  }

  /** A body that is hardly raised reaches into the slope ahead. What is within a step of that slope is no wall. */
  private isOfSlope({ point, normal, gap, triangle }: PropTouch, { data }: TriangleList): boolean {
    const { state, floorY, step } = this.measures;
    direction.copy(point).addScaledVector(normal, -gap);
    if (Math.abs(data[triangle * STRIDE + NORMAL + 1]) < floorY) direction.y = data[triangle * STRIDE + HIGH + 1];
    return direction.sub(state.ground.point).dot(state.ground.normal) < step + 2 * SKIN;
  }

  /** With the capsule's base set: sizes it, and gathers what it could meet. */
  private prepare(motion: Vector3): TriangleList {
    const { measures, touches, capsule, body } = this;
    const { feet, radius, state, tuning } = measures;
    if (body.mass !== tuning.mass) {
      body.mass = tuning.mass;
      body.invMass = 1 / tuning.mass;
    }
    capsule.radius = radius - SKIN;
    capsule.length = Math.max(0, feet.y + state.height - radius - capsule.base.y);
    touches.count = 0;
    touches.motion.copy(motion);
    touches.margin = MARGIN + motion.length() / 2;
    this.bumpCount = 0;
    box.set(capsule.base, capsule.base).max.y += capsule.length;
    box.union(reach.copy(box).translate(motion)).expandByScalar(radius + touches.margin);
    return measures.nearby.cover(box);
  }

  private hold({ point, normal, gap, triangle }: PropTouch, asWall: boolean): void {
    const { nearby, world, state } = this.measures;
    this.bumps[this.bumpCount] ??= {
      point: new Vector3(),
      normal: new Vector3(),
      solid: null,
      isOnFace: false,
      row: null,
    };
    const bump = this.bumps[this.bumpCount++];
    bump.point.copy(point);
    bump.normal.copy(normal);
    bump.solid = world.solid(nearby.list.owners[triangle]) as Solid;
    bump.isOnFace = Math.abs(readVector(direction, nearby.list.data, triangle * STRIDE + NORMAL).dot(normal)) > ON_FACE;
    if (asWall) flatten(bump.normal);
    const room = (gap - SKIN) / bump.normal.dot(normal);
    const row = this.engine.row(this.body, null);
    row.direction.copy(bump.normal);
    row.target = -room * TICKS_PER_SECOND * (room > 0 ? 1 : state.wedged ? 0 : RECOVERY);
    row.least = 0;
    bump.row = row;
  }

  private step(gravity: number): void {
    const { body, engine, bumps } = this;
    const { feet } = this.measures;
    body.position.set(feet.x, feet.y, feet.z);
    engine.include(body);
    engine.step(gravity);
    feet.copy(body.position);
    let pressed = 0;
    for (let i = 0; i < this.bumpCount; i++) {
      const bump = bumps[i];
      if (!bump.row || bump.row.impulse <= 0) continue;
      bumps[i] = bumps[pressed];
      bumps[pressed++] = bump;
    }
    this.bumpCount = pressed;
  }
}
