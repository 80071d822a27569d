import { MathUtils, Vector3 } from 'three';
import { TICK, TICKS_PER_SECOND } from '../../maths/index.ts';
import type { Actor, Move } from '../toolkit.ts';
import { createHit } from '../toolkit.ts';
import { earn, isSprint, levelSpeed, moveWith, setLevelSpeed } from './flow.ts';
import { wantsJump } from './jump.ts';
import { createObstacle, findObstacle } from './obstacle.ts';
import { canStand, duck } from './posture.ts';
import { FIRM_PUSH, face, fall, steerInAir } from './steering.ts';

/** The feet rise to the edge in the first half of `progress`, and come down or run on in the second. */
const RISE_TICKS = 17;
const RUN_OUT_TICKS = 25;
/** The hand leaves the obstacle at this `progress`. */
const LETS_GO = 0.62;
/** In body heights: how far the head stoops for a hand to reach the level of the feet, and the most that it dips. */
const STOOP = 0.6;
const DIP = 0.14;
/** The stoop changes by at most this many body heights in a tick. */
const FASTEST_STOOP = 0.06;
/** The ground to come down on is looked for this many seconds past the edge. */
const LANDS_AFTER = 0.25;
/** The share of the edge's height that the feet may fall short by, before the vault is given up. */
const SHORT = 0.25;

interface Vault {
  /** Level speed at the take-off. */
  speed: number;
  /** The stoop at the edge. */
  deepest: number;
  /** How much of that stoop the drop beyond the obstacle takes up. */
  drop: number;
}

// `starts` fills this in, and `enter` reads it in the same tick.
const obstacle = createObstacle();
const heading = new Vector3();
const next = new Vector3();
const down = new Vector3();
const landing = createHit();

/** The feet follow a parabola whose apex is over the edge. Returns whether they keep up with it. */
function rise(actor: Actor, { speed, deepest }: Vault): boolean {
  const { move, motor, tuning } = actor;
  const { from, to, flow } = move;
  const { position, velocity } = motor.state;
  const share = move.ticks / RISE_TICKS;
  const height = to.y - from.y;
  const risen = height * share * (2 - share);
  next.lerpVectors(from, to, share).setY(from.y + risen);
  velocity.subVectors(next, position).multiplyScalar(TICKS_PER_SECOND);
  setLevelSpeed(velocity, Math.min(levelSpeed(velocity), speed * (1 + SHORT)));
  motor.fly(0);
  move.progress = share / 2;
  flow.stoop = risen + (deepest - height) * MathUtils.smoothstep(share, 0, 1);
  return next.y - position.y < SHORT * height && next.distanceTo(position) < 2 * tuning.radius;
}

/** The head glides to where it will be after the landing, and the legs unfold under it. */
function runOut(actor: Actor, { speed, deepest, drop }: Vault): boolean {
  const { move, motor, tuning } = actor;
  const { velocity } = motor.state;
  if (move.ticks === RISE_TICKS + 1) setLevelSpeed(velocity.subVectors(move.to, move.from).setY(0), earn(actor, speed));
  steerInAir(actor);
  if (actor.grounded) motor.walk();
  else fall(actor);
  const share = (move.ticks - RISE_TICKS) / RUN_OUT_TICKS;
  move.progress = (1 + share) / 2;
  const fallen = Math.max(0, move.to.y - motor.state.position.y);
  const unfolded = Math.max(0, deepest - fallen - (deepest - drop) * MathUtils.smoothstep(share, 0.1, 0.9));
  const most = FASTEST_STOOP * tuning.height;
  const least = canStand(actor) ? 0 : tuning.height - motor.state.height;
  move.flow.stoop += MathUtils.clamp(Math.max(unfolded, least) - move.flow.stoop, -most, most);
  return share < 1 && !(move.progress > LETS_GO && wantsJump(actor));
}

/** At a sprint, over or on to something low, with a hand on it. */
export const vault: Move<Vault> = {
  name: 'vault',
  tags: ['vaulting', 'handsBusy'],
  animation: 'vault',
  createState: () => ({ speed: 0, deepest: 0, drop: 0 }),
  starts(actor) {
    const { tuning, intent, move, motor } = actor;
    const { velocity } = motor.state;
    if (!tuning.vault || !intent.down.sprint || !actor.is('standing') || !actor.grounded) return false;
    if (move.regripTicks > 0 || intent.down.crouch || wantsJump(actor) || !isSprint(actor, velocity)) return false;
    if (heading.copy(velocity).setY(0).normalize().dot(intent.direction) < 2 * FIRM_PUSH) return false;
    return findObstacle(actor, heading, levelSpeed(velocity) * RISE_TICKS * TICK, obstacle);
  },
  enter(actor, state) {
    const { move, motor, tuning, events } = actor;
    const { solid, point, normal, over } = obstacle;
    if (solid) moveWith(actor, solid, point);
    state.speed = Math.max(levelSpeed(motor.state.velocity), tuning.walkSpeed);
    state.deepest = Math.min(STOOP * tuning.height, over.y - move.from.y + DIP * tuning.height);
    next.copy(over).addScaledVector(heading, state.speed * LANDS_AFTER);
    actor.nearby.raycast(next, down.set(0, -state.deepest, 0), landing);
    state.drop = state.deepest * landing.fraction;
    move.flow.stoop = 0;
    move.grip.solid = solid;
    move.grip.point.copy(point);
    move.grip.normal.copy(normal);
    move.to.copy(over);
    move.holds = true;
    move.graceTicks = 0;
    events.add('vault', point, solid);
  },
  tick(actor, state) {
    const { move, motor } = actor;
    duck(actor);
    if (move.progress > LETS_GO) move.grip.solid = null;
    move.to.addScaledVector(motor.state.inherited, move.grip.solid ? 0 : TICK);
    // While it is held, the obstacle carries the character.
    if (move.grip.solid) motor.state.inherited.set(0, 0, 0);
    move.holds = move.ticks <= RISE_TICKS ? rise(actor, state) : runOut(actor, state);
    face(actor, motor.state.velocity);
  },
};
