import { Vector3 } from 'three';
import { cos, DEGREE, TICK, wrapAngle, yawOf } from '../../maths/index.ts';
import type { Actor, Solid } from '../toolkit.ts';
import { createHit } from '../toolkit.ts';

/** A stick pushed less than this is at rest, as far as turning and intent go. */
export const STICK_AT_REST = 0.01;
/** A push counts from this much stick towards the wall. */
export const FIRM_PUSH = 0.35;
/** The cosine of the widest angle to a wall that is still pushing at it, and not brushing along it. */
const HEAD_ON = 0.64;
/** A landing slower than this, in m/s, makes no event. */
const SOFT_LANDING = 1;

/** Carry a number into a shared step without boxing it, which V8 would do to an argument. */
const change = { most: 0.5 };
const turn = { to: 0.5 };
const origin = new Vector3();
const down = new Vector3();
const paced = new Vector3();
const theirs = new Vector3();
const below = createHit();

function approachWanted({ motor, wanted }: Actor): void {
  const { velocity } = motor.state;
  const x = wanted.x - velocity.x;
  const z = wanted.z - velocity.z;
  const gap = Math.sqrt(x * x + z * z);
  const share = gap > change.most ? change.most / gap : 1;
  velocity.x += x * share;
  velocity.z += z * share;
}

/** Brings the velocity towards the stick at the pace of a walk, a sprint or a crouch. */
export function steerOnGround(actor: Actor): void {
  const { tuning, intent, wanted, motor } = actor;
  const { velocity } = motor.state;
  const upright = intent.down.sprint ? Math.max(tuning.sprintSpeed, actor.move.flow.speed) : tuning.walkSpeed;
  const speed = actor.is('crouched') ? tuning.crouchSpeed : upright;
  wanted.x = intent.direction.x * speed;
  wanted.z = intent.direction.z * speed;
  const pace = Math.max(speed, tuning.walkSpeed, Math.sqrt(velocity.x * velocity.x + velocity.z * velocity.z));
  change.most = (pace * TICK) / Math.max(TICK, tuning.accelerationTime);
  if (motor.state.ground.solid) change.most *= motor.state.ground.solid.piece.grip;
  approachWanted(actor);
}

/** Shortens a level velocity to the level part that it has when it is laid along a walkable slope. */
export function levelPartOn({ tuning }: Actor, normal: Vector3, velocity: Vector3): void {
  const rise = (normal.x * velocity.x + normal.z * velocity.z) / normal.y;
  if (rise === 0 || normal.y < cos(tuning.slopeLimit * DEGREE)) return;
  const squared = velocity.x * velocity.x + velocity.z * velocity.z;
  const share = Math.sqrt(squared / (squared + rise * rise));
  velocity.x *= share;
  velocity.z *= share;
}

/** The stick asks for no more in the air than it would get on the ground below, or hopping would be the faster way. */
function paceInAir(actor: Actor): void {
  const { tuning, intent, motor, nearby } = actor;
  const isCrouched = motor.state.height < tuning.height || (intent.down.crouch && actor.was('crouched'));
  const upright = intent.down.sprint ? tuning.sprintSpeed : tuning.walkSpeed;
  const speed = isCrouched ? tuning.crouchSpeed : upright;
  paced.x = intent.direction.x * speed;
  paced.z = intent.direction.z * speed;
  origin.copy(motor.state.position);
  origin.y += tuning.radius;
  down.y = -tuning.jumpHeight - 2 * tuning.radius;
  if (nearby.raycast(origin, down, below)) levelPartOn(actor, below.normal, paced);
}

/** The share of air control that is left after a slide, or a slope could be hopped up. */
const CONTROL_AFTER_SLIDE = 0.25;

/** There is no drag in the air: a stick at rest keeps the speed, and a stick along it never takes any away. */
export function steerInAir(actor: Actor): void {
  const { tuning, intent, wanted, motor } = actor;
  const { velocity } = motor.state;
  const { x, z } = intent.direction;
  const tilt = Math.sqrt(x * x + z * z);
  if (tilt < STICK_AT_REST) return;
  paceInAir(actor);
  const asked = Math.sqrt(paced.x * paced.x + paced.z * paced.z);
  const speed = Math.max(asked, (velocity.x * x + velocity.z * z) / tilt);
  wanted.x = (x / tilt) * speed;
  wanted.z = (z / tilt) * speed;
  change.most = tuning.airAcceleration * TICK * (actor.was('sliding') ? CONTROL_AFTER_SLIDE : 1);
  approachWanted(actor);
}

function turnBody({ move, tuning }: Actor): void {
  const most = tuning.turnRate * DEGREE * TICK;
  const gap = wrapAngle(turn.to - move.yaw);
  move.yaw = Math.abs(gap) <= most ? turn.to : wrapAngle(move.yaw + Math.sign(gap) * most);
}

/** Turns the body where the camera says, or else along a level direction. */
export function face(actor: Actor, direction: { x: number; z: number } = actor.intent.direction): void {
  const { intent, move } = actor;
  const { x, z } = direction;
  if (!intent.holdsFacing && x * x + z * z < STICK_AT_REST * STICK_AT_REST) return;
  turn.to = intent.holdsFacing ? intent.facing : yawOf(x, z);
  if (intent.firstPerson && intent.holdsFacing) move.yaw = turn.to;
  else turnBody(actor);
}

/** Turns the body to the wall that it holds, wherever the camera looks. */
export function faceGrip(actor: Actor): void {
  const { normal } = actor.move.grip;
  turn.to = yawOf(-normal.x, -normal.z);
  turnBody(actor);
}

/** Whether the stick pushes at the wall that the motor last met. */
export function pushesAtWall({ intent, motor }: Actor): boolean {
  const { solid, normal } = motor.state.wall;
  if (!solid) return false;
  const { x, z } = intent.direction;
  const towards = -(x * normal.x + z * normal.z);
  return towards > FIRM_PUSH && towards > HEAD_ON * Math.sqrt(x * x + z * z);
}

/** The velocity of a character in the air as a solid sees it, which may itself be moving. The next call overwrites it. */
export function velocityAgainst({ motor }: Actor, solid: Solid): Vector3 {
  const { position, velocity, inherited } = motor.state;
  return solid.velocityAt(position, theirs).negate().add(inherited).add(velocity);
}

/** One tick under gravity, with a `land` event if it ends on the ground. */
export function fall({ motor, tuning, events }: Actor): void {
  const { velocity, inherited, ground, position } = motor.state;
  const speed = -velocity.y - inherited.y;
  const wasOff = ground.kind === 'none';
  motor.fly(tuning.gravity);
  const landed = ground.kind === 'walkable' || (wasOff && ground.kind === 'steep' && velocity.y === 0);
  if (!landed) return;
  const impact = speed + (ground.solid ? ground.solid.velocityAt(position, theirs).y : 0);
  if (impact > SOFT_LANDING) events.add('land', position, ground.solid).speed = impact;
}

/** The character was on foot, and this tick's walk took it off the ground. */
export function hasWalkedOff(actor: Actor): boolean {
  return actor.motor.state.ground.kind === 'none' && actor.is('onFoot');
}

/** The steps that most moves are made of. */
export const steer: Record<'onGround' | 'inAir' | 'face' | 'fall', (actor: Actor) => void> = {
  /** Brings the velocity towards the stick, at the pace of a walk or a sprint. */
  onGround: steerOnGround,
  /** The same with air control. */
  inAir: steerInAir,
  /** Turns the body where the camera or the stick says. */
  face: (actor) => face(actor),
  /** Flies one tick under gravity, with a `land` event if it ends on the ground. */
  fall,
};
