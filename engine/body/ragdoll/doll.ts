import {
  Body,
  Box,
  Constraint,
  HingeConstraint,
  PointToPointConstraint,
  RotationalEquation,
  Vec3,
  World,
} from 'cannon-es';
import { Vector3 } from 'three';
import { DEGREE, TICK } from '../../maths/units.ts';
import { JOINT_COUNT, Joint, PARENTS, type Rig } from '../rig.ts';

export const SUBSTEPS = 3;
export const STEP = TICK / SUBSTEPS;
const ITERATIONS = 24;
/** The share of its spin that a part loses in a second. It stands for the stiffness of a joint. */
const SPIN_LOSS = 0.995;
/** In N m. A limb that starts outside its range is brought in, and not flung. */
const STRONGEST_LIMIT = 250;
/** In body heights. Thin parts spin too easily for the solver, so none has less inertia than a box this thick. */
const THINNEST = 0.06;
const TOES = 0.018;

type Triple = [number, number, number];
/** A direction in the parent, one in the part, and the most degrees between them. */
type Cone = [Triple, Triple, number];

export interface Ball {
  /** From the part's centre, in metres. */
  readonly place: Vec3;
  readonly radius: number;
}

/** A rigid part, which turns as its joint does. */
export interface Part {
  readonly joint: number;
  readonly body: Body;
  /** From the joint, in metres. */
  readonly centre: Vector3;
  readonly balls: Ball[];
}

/** A rig as thirteen jointed parts, at one height. */
export interface Doll {
  readonly world: World;
  readonly size: number;
  readonly parts: Part[];
  /** For each joint, the part that carries it. */
  readonly carriers: Part[];
}

interface Plan {
  joint: number;
  mass: number;
  /** Each with its place at rest and its radius, in body heights. */
  balls: [Vector3, number][];
  cones: Cone[];
  hinge?: Triple;
}

const UP: Triple = [0, 1, 0];
const DOWN: Triple = [0, -1, 0];
const RIGHT: Triple = [1, 0, 0];

function limbPlans({ rest }: Rig, side: 'left' | 'right'): Plan[] {
  const out = side === 'left' ? -1 : 1;
  const [arm, leg] = [Joint[`${side}UpperArm`], Joint[`${side}UpperLeg`]];
  const along = (joint: number, share: number): Vector3 => rest[joint].clone().lerp(rest[joint + 1], share);
  const outwards: Triple = [out, 0, 0];
  const ankle = Math.min(0.03, rest[leg + 2].y);
  // biome-ignore format: a part to a line
  return [
    { joint: arm, mass: 3, balls: [[rest[arm], 0.035], [along(arm, 0.9), 0.026]], cones: [[[out, -0.5, -0.5], outwards, 85], [[0, 0, 1], [0, 0, 1], 95]] },
    { joint: arm + 1, mass: 2.5, balls: [[along(arm + 1, 0.45), 0.024], [along(arm + 1, 1.25), 0.024]], hinge: UP, cones: [[[out * 0.34, 0, -0.94], outwards, 66]] },
    { joint: leg, mass: 8, balls: [[along(leg, 0.45), 0.042], [along(leg, 0.95), 0.034]], cones: [[[out * 0.15, -0.77, -0.64], DOWN, 62], [RIGHT, RIGHT, 40]] },
    { joint: leg + 1, mass: 4, balls: [[along(leg + 1, 0.5), 0.03]], hinge: RIGHT, cones: [[[0, -0.37, 0.93], DOWN, 65]] },
    { joint: leg + 2, mass: 2, balls: [[rest[leg + 2], ankle], [rest[leg + 3].clone().setY(TOES), TOES]], cones: [[UP, UP, 35], [RIGHT, RIGHT, 15]] },
  ];
}

function plansOf(rig: Rig): Plan[] {
  const { rest, has } = rig;
  const waist = [Joint.chest, Joint.spine, Joint.upperChest].find((joint) => has[joint]);
  const bend = waist === undefined ? 1 : 25;
  const skull = (1 - rest[Joint.head].y) / 2;
  const hip = (joint: number): [Vector3, number] => [rest[joint].clone().lerp(rest[Joint.hips], 0.4), 0.055];
  const rib = (joint: number): [Vector3, number] => [rest[joint].clone().lerp(rest[Joint.chest], 0.55), 0.06];
  // biome-ignore format: a part to a line
  return [
    { joint: Joint.hips, mass: 16, balls: [hip(Joint.leftUpperLeg), hip(Joint.rightUpperLeg), [rest[Joint.spine], 0.055]], cones: [] },
    { joint: waist ?? Joint.chest, mass: 18, balls: [rib(Joint.leftUpperArm), rib(Joint.rightUpperArm)], cones: [[[0, 1, -bend / 100], UP, bend], [RIGHT, RIGHT, bend]] },
    { joint: Joint.head, mass: 5, balls: [[new Vector3(0, 0.9 * skull, 0).add(rest[Joint.head]), 1.05 * skull]], cones: [[UP, UP, 38], [RIGHT, RIGHT, 55]] },
    ...limbPlans(rig, 'left'),
    ...limbPlans(rig, 'right'),
  ];
}

const vec = ({ x, y, z }: Vector3): Vec3 => new Vec3(x, y, z);

function partOf({ joint, mass, balls }: Plan, rig: Rig, size: number): Part {
  const middle = balls.reduce((sum, [place]) => sum.add(place), new Vector3()).divideScalar(balls.length);
  const half = new Vector3().setScalar(THINNEST);
  for (const [place, radius] of balls)
    half.max(new Vector3(...place.clone().sub(middle).toArray().map(Math.abs)).addScalar(radius));
  // The box gives it its inertia, and meets nothing.
  const shape = new Box(vec(half.multiplyScalar(size)));
  return {
    joint,
    body: new Body({ mass, shape, collisionFilterMask: 0, angularDamping: SPIN_LOSS }),
    centre: middle.clone().sub(rig.rest[joint]).multiplyScalar(size),
    balls: balls.map(([place, radius]) => ({
      place: vec(place.clone().sub(middle).multiplyScalar(size)),
      radius: radius * size,
    })),
  };
}

/** cannon-es's own cone and twist share one axis, and cannot give a hip more bend forwards than back. */
class ConeLimit extends Constraint {
  private readonly axes: Vec3[];
  private readonly equation: RotationalEquation;

  constructor(parent: Body, part: Body, [inParent, inPart, degrees]: Cone) {
    super(parent, part);
    this.axes = [inParent, inPart].map((axis) => new Vec3(...axis).unit());
    this.equation = new RotationalEquation(parent, part, { maxAngle: degrees * DEGREE });
    // cannon-es bounds the impulse by these.
    this.equation.minForce = -STRONGEST_LIMIT * STEP;
    this.equation.maxForce = 0;
    this.equations.push(this.equation);
  }

  override update(): void {
    this.bodyA.vectorToWorldFrame(this.axes[0], this.equation.axisA);
    this.bodyB.vectorToWorldFrame(this.axes[1], this.equation.axisB);
  }
}

export function createDoll(rig: Rig, size: number): Doll {
  const world = new World();
  Object.assign(world.solver, { iterations: ITERATIONS });
  const plans = plansOf(rig);
  const parts = plans.map((plan) => partOf(plan, rig, size));
  const carriers: Part[] = [];
  for (let joint = 0; joint < JOINT_COUNT; joint++)
    carriers[joint] = parts.find((part) => part.joint === joint) ?? carriers[PARENTS[joint]];
  for (const [i, { joint, cones, hinge }] of plans.entries()) {
    const { body } = parts[i];
    world.addBody(body);
    if (joint === Joint.hips) continue;
    const parent = carriers[PARENTS[joint]];
    const pivotA = vec(rig.rest[joint].clone().sub(rig.rest[parent.joint]).multiplyScalar(size).sub(parent.centre));
    const pivotB = vec(parts[i].centre.clone().negate());
    const link = hinge
      ? new HingeConstraint(parent.body, body, { pivotA, pivotB, axisA: new Vec3(...hinge), axisB: new Vec3(...hinge) })
      : new PointToPointConstraint(parent.body, pivotA, body, pivotB);
    for (const constraint of [link, ...cones.map((cone) => new ConeLimit(parent.body, body, cone))]) {
      for (const equation of constraint.equations) equation.setSpookParams(1e7, 3, STEP);
      world.addConstraint(constraint);
    }
  }
  return { world, size, parts, carriers };
}
