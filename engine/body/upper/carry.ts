import { Quaternion, Vector3 } from 'three';
import { smoothing } from '../../maths/units.ts';
import { createHit } from '../../world/collision/hit.ts';
import type { Anatomy } from '../anatomy.ts';
import { approach, clamp, flatten, normalise, setShortestTurn, UP } from '../maths.ts';
import type { Pose } from '../pose.ts';
import { createReach, placeHand, reachFromPose } from './arms.ts';
import { putGunInHand } from './gun-hold.ts';

// A gun that is out but not raised goes where the clip takes the right hand: in a tumble, and on its way up or down.

/** Metres, for every size: the room that the muzzle is given, and the least before the wrist is strained for it. */
const ROOM = 0.05;
const LEAST_ROOM = 0.03;
/** The muzzle is looked for from the capsule's axis, this far within its ends, in metres. */
const INSET = 0.15;
/** Giving way to one face of a corner may lead into another, so each of the three gets two looks. */
const LOOKS = 6;
/** Metres in a tick: enough for a roll at a wall. A post that comes between at once is grazed. */
const FASTEST_PUSH = 0.25;
const RETURNING = smoothing(0.07);
/** The barrel turns as if this share of the push were at its muzzle. All of it could turn the gun end over end. */
const TURNING = 0.7;
/** The pushed arm takes over from the clip's within this much push, in metres. */
const TAKEOVER = 0.03;
const NONE = new Vector3();

const reach = createReach();
const hit = createHit();
const core = new Vector3();
const motion = new Vector3();
const before = new Vector3();
const barrel = new Vector3();
const turned = new Vector3();
const turn = new Quaternion();

/** Keeps the muzzle of a carried gun out of solids. `push` is how far that moves it, and carries between ticks. */
export function carryClear(push: Vector3, weapon: Pose['weapon'], isCarried: boolean, anatomy: Anatomy): void {
  before.copy(push);
  approach(push, NONE, RETURNING);
  if (isCarried) growPush(push, weapon, anatomy);
  if (push.lengthSq() === 0) return;
  pushMuzzle(push, weapon, anatomy);
  putGunInHand(weapon, anatomy);
  for (let look = 0; isCarried && look < LOOKS && turnAside(weapon, anatomy); look++) putGunInHand(weapon, anatomy);
  if (isCarried) tiltOutOfCorner(weapon, anatomy);
}

function growPush(push: Vector3, weapon: Pose['weapon'], anatomy: Anatomy): void {
  const { world, motor } = anatomy.actor;
  const { position, height } = motor.state;
  core.copy(position).y += clamp(weapon.position.y - position.y, INSET, height - INSET);
  for (let look = 0; look < LOOKS; look++) {
    motion.subVectors(weapon.muzzle, core).add(push);
    if (!world.sweepSphere(core, motion, ROOM, hit)) break;
    push.addScaledVector(hit.normal, (hit.fraction - 1) * motion.dot(hit.normal));
  }
  const fastest = FASTEST_PUSH * anatomy.scale;
  const change = motion.subVectors(push, before).length();
  push.copy(before).addScaledVector(motion, fastest / Math.max(fastest, change));
}

/** The wrist turns the barrel aside, and the arm makes up the rest. */
function pushMuzzle(push: Vector3, weapon: Pose['weapon'], anatomy: Anatomy): void {
  reachFromPose(anatomy, 1, reach);
  const distance = push.length();
  const length = barrel.subVectors(weapon.muzzle, reach.wrist).length();
  normalise(barrel, UP);
  turned.copy(barrel).addScaledVector(push, TURNING / Math.max(length, distance));
  reach.rotation.premultiply(setShortestTurn(turn, barrel, normalise(turned, UP)));
  reach.wrist.add(push).add(barrel.sub(turned).multiplyScalar(length));
  reach.weight = Math.min(1, distance / TAKEOVER);
  placeHand(anatomy, 1, reach);
}

/** Where the arm was too short for the push, barrel and wrist share what is left. Returns whether anything was. */
function turnAside(weapon: Pose['weapon'], anatomy: Anatomy): boolean {
  if (!anatomy.actor.world.sweepSphere(core, motion.subVectors(weapon.muzzle, core), LEAST_ROOM, hit)) return false;
  reachFromPose(anatomy, 1, reach);
  const length = barrel.subVectors(weapon.muzzle, reach.wrist).length();
  const depth = Math.min((hit.fraction - 1) * motion.dot(hit.normal), FASTEST_PUSH * anatomy.scale);
  const sin = clamp(normalise(barrel, UP).dot(hit.normal) + depth / 2 / length, -1, 1);
  normalise(flatten(turned.copy(barrel), hit.normal), barrel);
  turned.multiplyScalar(Math.sqrt(1 - sin * sin)).addScaledVector(hit.normal, sin);
  reach.rotation.premultiply(setShortestTurn(turn, barrel, normalise(turned, barrel)));
  reach.wrist.addScaledVector(hit.normal, depth / 2);
  reach.weight = 1;
  placeHand(anatomy, 1, reach);
  return true;
}

/** Between two walls, turning from one leads into the other. A muzzle that is still in either goes up, over the wrist. */
function tiltOutOfCorner(weapon: Pose['weapon'], anatomy: Anatomy): void {
  if (!anatomy.actor.world.raycast(core, motion.subVectors(weapon.muzzle, core), hit) || hit.normal.y < 0) return;
  reachFromPose(anatomy, 1, reach);
  const length = barrel.subVectors(weapon.muzzle, reach.wrist).length();
  const depth = (hit.fraction - 1) * motion.dot(hit.normal) + LEAST_ROOM;
  const towards = -turned.copy(normalise(barrel, UP)).setY(0).dot(hit.normal) * length;
  if (towards < depth) return;
  turned.multiplyScalar(1 - depth / towards).setY(Math.sqrt(1 - turned.lengthSq()));
  reach.rotation.premultiply(setShortestTurn(turn, barrel, turned));
  reach.weight = 1;
  placeHand(anatomy, 1, reach);
  putGunInHand(weapon, anatomy);
}
