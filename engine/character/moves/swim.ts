import { Box3, MathUtils, Matrix4, Vector3 } from 'three';
import { cos, DEGREE, sin, smoothing } from '../../maths/index.ts';
import type { Actor, Move } from '../toolkit.ts';
import { createHit } from '../toolkit.ts';
import { spendJump } from './jump.ts';
import { ladderPush } from './ladder.ts';
import { capsuleAt, duck, standUp } from './posture.ts';
import { face, STICK_AT_REST } from './steering.ts';

/** Depths of the feet, in body heights: afloat, where wading turns to swimming, and where it turns back. */
const AFLOAT = 0.8;
const SWIMS_FROM = 0.74;
const WADES_FROM = 0.7;
/** The shares of a change of velocity that water allows in a tick. A plunge is braked harder than a stroke. */
const STROKE = smoothing(0.22);
const BUOYANCY = smoothing(0.12);
/** Speed back to the surface for each metre under it, in 1/s, and its most, in swimming speeds. */
const FLOAT_RATE = 3;
const FLOAT_SPEED = 0.6;
const SPRINT = 1.5;
/** Volumes of water this near each other, in metres, are one. */
const SEAM = 0.02;
/** Ducking must gain this share of a radius. */
const FURTHER = 0.05;
/** In first person, swimming while looking further down than this dives. */
const DIVING_VIEW = -30 * DEGREE;

const point = new Vector3();
const bounds = new Box3();
const placing = new Matrix4();
const way = new Vector3();
const hit = createHit();
const UNSCALED = new Vector3(1, 1, 1);

interface Water {
  /** Height of the surface, where the character was last in water. */
  level: number;
}

/** Whether the character's middle is in water. If so, leaves the surface's height in `water`. */
function findWater({ world, motor, tuning }: Actor, water: Water): boolean {
  if (!tuning.swim || world.withRole('water').length === 0) return false;
  point.copy(motor.state.position);
  point.y += tuning.height / 2;
  let isInWater = false;
  // Volumes may be stacked, and only the uppermost has a surface.
  for (let volume = world.volumeAt(point, 'water'); volume; volume = world.volumeAt(point, 'water')) {
    bounds.copy(volume.bounds).applyMatrix4(placing.compose(volume.position, volume.quaternion, UNSCALED));
    water.level = bounds.max.y;
    point.y = Math.max(point.y, water.level) + SEAM;
    isInWater = true;
  }
  return isInWater;
}

function wantedRise({ intent, tuning, motor }: Actor, water: Water): number {
  const under = water.level - tuning.height * AFLOAT - motor.state.position.y;
  if (intent.down.crouch) return -tuning.swimSpeed;
  if (intent.firstPerson && intent.viewPitch < DIVING_VIEW) {
    const forward = -intent.direction.x * sin(intent.viewYaw) - intent.direction.z * cos(intent.viewYaw);
    if (forward > 0) return forward * sin(intent.viewPitch) * tuning.swimSpeed;
  }
  const most = tuning.swimSpeed * (intent.down.jump ? SPRINT : FLOAT_SPEED);
  return MathUtils.clamp(under * FLOAT_RATE, -most, most);
}

/** The share of a radius along the stick that is free above the steps. */
function roomAhead({ intent, motor, nearby, tuning }: Actor, crouched: boolean): number {
  const capsule = capsuleAt(tuning, motor.state.position, crouched);
  const lift = Math.max(0, Math.min(tuning.stepUp, tuning.crouchHeight - 2 * tuning.radius, capsule.length));
  capsule.base.y += lift;
  capsule.length -= lift;
  return nearby.sweep(capsule, way.copy(intent.direction).setLength(tuning.radius), hit) ? hit.fraction : 1;
}

/** A diver on the bottom ducks where that gets it further. Else one that came in crouched could not go back. */
function ducksUnder(actor: Actor): boolean {
  const { intent, motor, tuning } = actor;
  const isOnBottom = motor.state.ground.kind !== 'none';
  if (!intent.down.crouch || !tuning.crouch || !isOnBottom || intent.direction.length() < STICK_AT_REST) return false;
  return roomAhead(actor, true) > roomAhead(actor, false) + FURTHER;
}

/** Floats with the head out. `crouch` dives and `jump` comes up faster. */
export const swim: Move<Water> = {
  name: 'swim',
  tags: ['swimming', 'handsBusy'],
  animation: 'swim',
  createState: () => ({ level: 0 }),
  starts(actor, water) {
    const { motor, tuning } = actor;
    const keepsHold = actor.is('mantling') || (actor.is('onLadder') && ladderPush(actor) >= 0);
    if (keepsHold || !findWater(actor, water)) return false;
    return water.level - motor.state.position.y > tuning.height * SWIMS_FROM;
  },
  enter(actor, water) {
    const { move, motor, events } = actor;
    const { velocity, inherited, position } = motor.state;
    velocity.add(inherited);
    inherited.set(0, 0, 0);
    move.holds = true;
    events.add('splash', point.copy(position).setY(water.level)).speed = Math.abs(velocity.y);
  },
  tick(actor, water) {
    const { move, motor, intent, tuning, wanted } = actor;
    const { velocity, position } = motor.state;
    const isInWater = findWater(actor, water);
    if (ducksUnder(actor)) duck(actor);
    else standUp(actor);
    face(actor);
    wanted.copy(intent.direction).multiplyScalar(tuning.swimSpeed * (intent.down.sprint ? SPRINT : 1));
    velocity.x += (wanted.x - velocity.x) * STROKE;
    velocity.y += (wantedRise(actor, water) - velocity.y) * BUOYANCY;
    velocity.z += (wanted.z - velocity.z) * STROKE;
    // Where the bottom is too near to float, it is walked on, steps and all.
    if (actor.grounded && velocity.y <= 0) motor.walk();
    else motor.fly(0);
    spendJump(actor);
    move.holds = isInWater && water.level - position.y > tuning.height * WADES_FROM;
  },
};
