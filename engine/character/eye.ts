// The eye that decides what is aimed at. It has a person's proportions, whatever model the character wears.

import { MathUtils, Vector3 } from 'three';
import { cos, exp, sin } from '../maths/portable.ts';
import { TICK } from '../maths/units.ts';
import { createHit } from '../world/collision/hit.ts';
import type { Actor } from './actor.ts';
import type { Stairs } from './stairs.ts';
import { createStairs, glideOverStairs } from './stairs.ts';

/** In body heights: the joint that the head nods about, standing and crouched, and the eye from that joint. */
const NECK = { standing: 0.8747, crouched: 0.5347, ahead: 0.0055 };
const EYE = { up: 0.0499, ahead: 0.0583, aside: 0.0178 };
/** In body heights: the top of the head over the eye, and how far the head comes forward to look straight down. */
export const CROWN = 0.12 / 1.8;
export const CRANE = 0.075 / 1.8;
/** The head turns through this share of the view's pitch, and the eyes do the rest. */
const NOD = 0.7;
/** The eye stays within this share of the capsule's radius, which keeps it off walls. */
export const WITHIN_CAPSULE = 0.8;
/** Room kept between the eye and any solid, in metres for every size: well over the near plane. */
const CLEARANCE = 0.055;
/** Of the critically damped spring by which the eye follows a crouch, in 1/s. */
const CROUCH_RATE = 2 / 0.09;
const CROUCH_DECAY = exp(-CROUCH_RATE * TICK);
/** A ground slide takes the eye this many times as far down as a crouch. */
const SLIDING = 1.3;
const AT_REST = 1e-9;

const axis = new Vector3();
const offset = new Vector3();
const hit = createHit();

export interface EyeState {
  readonly stairs: Stairs;
  /** 0 is upright and 1 a crouch. A vault or a ground slide goes lower. */
  crouch: number;
  crouchSpeed: number;
}

export function createEyeState(): EyeState {
  return { stairs: createStairs(), crouch: 0, crouchSpeed: 0 };
}

function crouchedNeck({ height, crouchHeight }: Actor['tuning']): number {
  return Math.min(NECK.crouched * height, crouchHeight - (CROWN + EYE.up) * height);
}

/** The capsule steps and ducks at once, and the eye catches up. */
export function easeEye(actor: Actor): void {
  const { eye, motor, tuning } = actor;
  glideOverStairs(eye.stairs, actor);
  if (actor.is('vaulting')) {
    // The head sinks as the feet rise, so that the eye hardly does either.
    const crouch = actor.move.flow.stoop / Math.max(CLEARANCE, NECK.standing * tuning.height - crouchedNeck(tuning));
    eye.crouchSpeed = (crouch - eye.crouch) / TICK;
    eye.crouch = crouch;
    return;
  }
  const lowest = actor.is('groundSliding') ? SLIDING : 1;
  const goal = motor.state.height < tuning.height || actor.is('crouched') ? lowest : 0;
  const gap = eye.crouch - goal;
  const push = (eye.crouchSpeed + CROUCH_RATE * gap) * TICK;
  const decay = Math.abs(gap) + Math.abs(push) < AT_REST ? 0 : CROUCH_DECAY;
  eye.crouch = goal + (gap + push) * decay;
  eye.crouchSpeed = (eye.crouchSpeed - CROUCH_RATE * push) * decay;
}

export function placeEye(actor: Actor, out: Vector3): Vector3 {
  const { eye, motor, tuning, intent } = actor;
  const { height } = tuning;
  const nodSine = sin(NOD * intent.viewPitch);
  const nodCosine = cos(NOD * intent.viewPitch);
  const neck = MathUtils.lerp(NECK.standing * height, crouchedNeck(tuning), eye.crouch);
  const crane = intent.viewPitch < 0 ? CRANE * sin(-intent.viewPitch) : 0;
  const foremost = WITHIN_CAPSULE * tuning.radius;
  const upright = Math.min((NECK.ahead + EYE.ahead * nodCosine - EYE.up * nodSine + crane) * height, foremost);
  const ahead = MathUtils.lerp(upright, foremost, Math.min(1, eye.crouch));
  out.copy(motor.state.position);
  const aside = tuning.eye === 'right' ? EYE.aside * height : 0;
  const sine = sin(intent.viewYaw);
  const cosine = cos(intent.viewYaw);
  out.x += cosine * aside - sine * ahead;
  out.y += eye.stairs.lag + neck + (EYE.up * nodCosine + EYE.ahead * nodSine) * height;
  out.z -= sine * aside + cosine * ahead;
  return keepEyeClear(actor, out, false);
}

/** The capsule is free of solids, so only an eye near or beyond its surface needs a sweep from its axis. */
export function keepEyeClear({ motor, tuning, world }: Actor, eye: Vector3, alwaysSweeps: boolean): Vector3 {
  const { position, height } = motor.state;
  const radius = Math.min(tuning.radius, height / 2);
  axis.copy(position).y += MathUtils.clamp(eye.y - position.y, radius, height - radius);
  if (offset.subVectors(eye, axis).length() < radius - CLEARANCE && !alwaysSweeps) return eye;
  return world.sweepSphere(axis, offset, CLEARANCE, hit) ? eye.copy(axis).addScaledVector(offset, hit.fraction) : eye;
}
