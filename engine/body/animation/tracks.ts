import { Vector3 } from 'three';
import { DEGREE } from '../../maths/units.ts';
import type { Pair } from '../anatomy.ts';
import { HEEL } from '../legs/sole.ts';
import { clamp, mix, RIGHT, UP } from '../maths.ts';
import { type Clip, Joint, type Rig } from '../rig.ts';
import type { Skeleton } from '../skeleton.ts';
import type { BlendPoint } from './blend-tree.ts';
import type { Sampler } from './sample.ts';

// A gait's legs are not blended joint by joint. Each foot's path is read from each clip as a track, timed by that
// foot's own stance and swing. Tracks blend with their contacts in step, and their stride can be scaled and turned.

/** Where a foot is, as the point of the ground under its ankle were it flat. Lengths are for a body 1 m tall. */
export interface FootPlace {
  /** In the hips' frame, without the stride. */
  x: number;
  z: number;
  /** How far the stride has taken it along the way of travel, from the middle of its stance. */
  along: number;
  lift: number;
  /** Radians: toes up, and toes to the left. */
  pitch: number;
  yaw: number;
}

export interface FootTrack {
  /** When the foot lands, and for how long it stays down, in shares of the cycle. */
  lands: number;
  duty: number;
  /** Evenly through the stance, and then evenly through the swing: the numbers of each `FootPlace` in their order. */
  places: Float64Array;
}

export interface GaitTrack extends BlendPoint {
  clip: Clip;
  speed: number;
  /** From the left foot to the right as they land. */
  width: number;
  feet: Pair<FootTrack>;
}

const SAMPLES_A_PART = 16;
const NUMBERS_A_PLACE = 6;
/** Limits on a stance's share of the cycle. A shorter one would pass between two ticks. */
const LEAST_DUTY = 0.16;
const MOST_DUTY = 0.72;
/** Pitch within this of level counts as level, so that every stance has a part in which the foot is flat and still. */
const LEVEL = 6 * DEGREE;
/** A foot without toes rolls over its tip. On that longer lever, this share of the pitch lifts the ankle as high. */
const RIGID_ROLL = 0.6;
const MOST_TOE_OUT = 30 * DEGREE;
/** In body heights a second. A clip that covers no ground is taken for a slow walk. */
const LEAST_SPEED = 0.1;
const ANKLES = [Joint.leftFoot, Joint.rightFoot];

export function createFootPlace(): FootPlace {
  return { x: 0, z: 0, along: 0, lift: 0, pitch: 0, yaw: 0 };
}

/** Reads a posed foot. It rolls about its ball with the heel up, and about its heel with the toes up. */
export function readFoot(skeleton: Skeleton, rig: Pick<Rig, 'rest'>, side: number): FootPlace {
  const ankle = ANKLES[side];
  const right = RIGHT.clone().applyQuaternion(skeleton.rotations[ankle]);
  const yaw = Math.atan2(-right.z, right.x);
  const forward = new Vector3(0, 0, -1).applyQuaternion(skeleton.rotations[ankle]).applyAxisAngle(UP, -yaw);
  const pitch = Math.atan2(forward.y, -forward.z);
  const toes = rig.rest[ankle + 1].clone().sub(rig.rest[ankle]);
  const pivot = pitch < 0 ? toes : new Vector3(0, -rig.rest[ankle].y, HEEL * Math.abs(toes.z));
  const overBase = pivot
    .clone()
    .setY(pivot.y + rig.rest[ankle].y)
    .applyAxisAngle(UP, yaw);
  const base = pivot.applyQuaternion(skeleton.rotations[ankle]).add(skeleton.positions[ankle]).sub(overBase);
  return {
    x: base.x,
    z: base.z,
    along: 0,
    lift: base.y,
    pitch: Math.sign(pitch) * Math.max(0, Math.abs(pitch) - LEVEL) * (1 + LEVEL),
    yaw: clamp(yaw, -MOST_TOE_OUT, MOST_TOE_OUT),
  };
}

function trackFoot(sample: Sampler, rig: Rig, clip: Clip, way: BlendPoint, side: number): FootTrack {
  const stance = (side === 0 ? clip.gait?.leftFoot : clip.gait?.rightFoot) ?? {
    lands: side / 2,
    lifts: (side + 1) / 2,
  };
  const down = (stance.lifts - stance.lands + 1) % 1;
  const duty = clamp(down, LEAST_DUTY, MOST_DUTY);
  const lands = stance.lands - (duty - down) / 2;
  const places = Array.from({ length: 2 * SAMPLES_A_PART + 1 }, (_, i) => {
    const part = i / SAMPLES_A_PART;
    const phase = lands + (part <= 1 ? part * duty : mix(duty, 1, part - 1));
    return readFoot(sample(clip, (phase + 1) % 1), rig, side);
  });
  const [landing, leaving] = [{ ...places[0] }, { ...places[SAMPLES_A_PART] }];
  const [middleX, middleZ] = [(landing.x + leaving.x) / 2, (landing.z + leaving.z) / 2];
  places.forEach((place, i) => {
    const swing = i / SAMPLES_A_PART - 1;
    place.lift = swing > 0 ? Math.max(0, place.lift - mix(leaving.lift, landing.lift, swing)) : 0;
    if (!rig.has[ANKLES[side] + 1]) place.pitch *= RIGID_ROLL;
    place.along = (place.x - middleX) * way.right - (place.z - middleZ) * way.forward;
    place.x -= place.along * way.right;
    place.z += place.along * way.forward;
  });
  const numbers = places.flatMap(({ x, z, along, lift, pitch, yaw }) => [x, z, along, lift, pitch, yaw]);
  return { lands, duty, places: Float64Array.from(numbers) };
}

export function trackGait(sample: Sampler, rig: Rig, clip: Clip): GaitTrack {
  const moves = clip.gait !== null && Math.hypot(clip.gait.right, clip.gait.forward) >= LEAST_SPEED;
  const { right, forward } = moves && clip.gait ? clip.gait : { right: 0, forward: LEAST_SPEED };
  const speed = Math.hypot(right, forward);
  const way = { right: right / speed, forward: forward / speed };
  const feet = [trackFoot(sample, rig, clip, way, 0), trackFoot(sample, rig, clip, way, 1)] as const;
  return { right, forward, clip, speed, width: feet[1].places[0] - feet[0].places[0], feet };
}

/** Adds a track's place to `sum`. `part` runs from 0 to 1 through the stance, and on to 2 through the swing. */
export function addPlace(sum: FootPlace, track: FootTrack, part: number, weight: number): void {
  const place = Math.min(2, Math.max(0, part)) * SAMPLES_A_PART;
  const index = Math.min(Math.floor(place) | 0, 2 * SAMPLES_A_PART - 1);
  const { places } = track;
  const from = index * NUMBERS_A_PLACE;
  const to = from + NUMBERS_A_PLACE;
  const late = (place - index) * weight;
  const early = weight - late;
  sum.x += places[from] * early + places[to] * late;
  sum.z += places[from + 1] * early + places[to + 1] * late;
  sum.along += places[from + 2] * early + places[to + 2] * late;
  sum.lift += places[from + 3] * early + places[to + 3] * late;
  sum.pitch += places[from + 4] * early + places[to + 4] * late;
  sum.yaw += places[from + 5] * early + places[to + 5] * late;
}
