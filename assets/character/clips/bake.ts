import { Euler, MathUtils, Vector3 } from 'three';
import { CLIP_SLOTS, type ClipSlot } from '../../../engine/internal.ts';
import { shares } from '../curve.ts';
import type { Part } from '../model/part.ts';
import { BONES, boneIndex, FINGERS, type Side } from '../skeleton.ts';
import { FLINCH, GET_UP_BACK, GET_UP_FRONT, SWING } from './actions.ts';
import { FALL, HOP_LEFT, JUMP } from './airborne.ts';
import { CLIMB, HANG, LADDER } from './climbing.ts';
import { AIR_JUMP, GROUND_SLIDE, LANDING_ROLL, VAULT, WALL_KICK, WALL_RUN } from './flow.ts';
import { CROUCH_WALK, RUN, SPRINT, WALK } from './forward-gaits.ts';
import { gaitMotion } from './gait.ts';
import { RUN_BACK, RUN_LEFT, WALK_BACK, WALK_LEFT } from './other-gaits.ts';
import { type Motion, mirrored } from './posture.ts';
import { type PosedSkeleton, solve } from './solve.ts';
import { CROUCH_IDLE, IDLE, LAND, SLIDE, WEAPON_HOLD } from './standing.ts';
import { SWIM, SWIM_IDLE } from './swimming.ts';
import { BACKFLIP, ROLL } from './tumbling.ts';

export interface BakedClip {
  name: string;
  /** The finger bones that it keys. */
  fingers: number[];
  duration: number;
  /** Evenly spaced, the last at `duration`. */
  frames: PosedSkeleton[];
}

const FRAMES_A_SECOND = 60;
/** Long clips are slow ones, and lose nothing with fewer frames. */
const MOST_FRAMES = 72;

const MOTIONS: Record<ClipSlot, Motion> = {
  walk: gaitMotion(WALK),
  run: gaitMotion(RUN),
  sprint: gaitMotion(SPRINT),
  walkBack: gaitMotion(WALK_BACK),
  runBack: gaitMotion(RUN_BACK),
  walkLeft: gaitMotion(WALK_LEFT),
  runLeft: gaitMotion(RUN_LEFT),
  // Half a cycle on, so that these too start as the left foot lands.
  walkRight: mirrored(gaitMotion(WALK_LEFT), 0.5),
  runRight: mirrored(gaitMotion(RUN_LEFT), 0.5),
  crouchWalk: gaitMotion(CROUCH_WALK),
  idle: IDLE,
  crouchIdle: CROUCH_IDLE,
  jump: JUMP,
  fall: FALL,
  land: LAND,
  weaponHold: WEAPON_HOLD,
  slide: SLIDE,
  roll: ROLL,
  hopLeft: HOP_LEFT,
  hopRight: mirrored(HOP_LEFT),
  backflip: BACKFLIP,
  hang: HANG,
  climb: CLIMB,
  ladder: LADDER,
  swimIdle: SWIM_IDLE,
  swim: SWIM,
  vault: VAULT,
  groundSlide: GROUND_SLIDE,
  wallRun: WALL_RUN,
  wallKick: WALL_KICK,
  airJump: AIR_JUMP,
  landingRoll: LANDING_ROLL,
};

const ACTIONS = { swing: SWING, flinch: FLINCH, getUpFront: GET_UP_FRONT, getUpBack: GET_UP_BACK };

/** Degrees that each bone of a finger bends round a handle, and how each of the thumb's turns: about Y, then Z. */
const GRIP = { Proximal: 62, Intermediate: 74, Distal: 45 };
const THUMB_GRIP = { Metacarpal: [-8, 38], Proximal: [26, 22], Distal: [34, 18] };

/** Closes a hand in every frame, and gives its finger bones. */
function closeHand(frames: PosedSkeleton[], side: Side): number[] {
  const sign = (side === 'left' ? 1 : -1) * MathUtils.DEG2RAD;
  const turns = [
    ...FINGERS.flatMap(({ name }) => Object.entries(GRIP).map(([bone, bend]) => [name + bone, 0, bend] as const)),
    ...Object.entries(THUMB_GRIP).map(([bone, [across, bend]]) => [`Thumb${bone}`, across, bend] as const),
  ];
  return turns.map(([name, across, bend]) => {
    const bone = boneIndex(side + name);
    for (const { local } of frames) local[bone].setFromEuler(new Euler(0, sign * across, -sign * bend));
    return bone;
  });
}

function lowestPoint({ world, positions }: PosedSkeleton, parts: Part[]): number {
  const moved = new Vector3();
  let lowest = Number.POSITIVE_INFINITY;
  for (const { points, weights } of parts) {
    for (let i = 0; i < points.length; i++) {
      let height = 0;
      for (const [name, weight] of weights[i]) {
        const bone = boneIndex(name);
        height +=
          weight * moved.subVectors(points[i], BONES[bone].rest).applyQuaternion(world[bone]).add(positions[bone]).y;
      }
      lowest = Math.min(lowest, height);
    }
  }
  return lowest;
}

/** Every clip, frame by frame. `parts` is the model, which some clips rest on the floor. */
export function bakeClips(parts: Part[]): BakedClip[] {
  const motions = [...CLIP_SLOTS.map((name) => [name, MOTIONS[name]] as const), ...Object.entries(ACTIONS)];
  return motions.map(([name, { duration, at, onFloor, fist }]) => {
    const spans = Math.min(MOST_FRAMES, Math.round(duration * FRAMES_A_SECOND));
    const frames = shares(spans).map((share) => solve(at(share)));
    for (const frame of onFloor ? frames : []) {
      const gap = lowestPoint(frame, parts);
      for (const position of frame.positions) position.y -= gap;
    }
    return { name, duration, frames, fingers: fist ? closeHand(frames, fist) : [] };
  });
}
