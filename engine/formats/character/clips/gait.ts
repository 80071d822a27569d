import { Vector3 } from 'three';
import { createSampler } from '../../../body/animation/sample.ts';
import { readFoot } from '../../../body/animation/tracks.ts';
import { type Clip, Joint, type Stance } from '../../../body/rig.ts';
import type { ClipChoice } from '../character-file.ts';
import { Unusable } from './bake.ts';
import { everyFrame, excerpt, FEET, legLength, placeIn, resample } from './frames.ts';
import { closeLoop, stripTravel, withLastFrame } from './loop.ts';

/** Points of a cycle at which the feet are measured. */
const SAMPLES = 96;
/** A sole within this many heights of its lowest surely bears weight; within the second, it may. */
const SURELY_DOWN = 0.007;
const MAYBE_DOWN = 0.02;
/** A foot that is down moves back at no less than this share of the ground's speed. */
const KEEPS_UP = 0.65;
/** Less travel than this in a cycle, in leg lengths, is sway: the clip is made in place. */
const LEAST_STRIDE = 0.15;

const TRIM_SAMPLES = 40;
/** A sole this many heights above its usual height in a stance is off the ground. */
const OFF_GROUND = 0.003;

/** The part of a foot that is nearest the ground, at one sample. */
interface Touch {
  height: number;
  velocity: Vector3;
}

const wrap = (share: number): number => share - Math.floor(share);

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** How many strides a loop holds: how often the feet swap their lead along the line on which they move most. */
function countCycles(clip: Clip, rest: Vector3[]): number {
  const gaps = everyFrame(clip, (frame) =>
    placeIn(clip, frame, Joint.leftFoot, rest).sub(placeIn(clip, frame, Joint.rightFoot, rest)),
  );
  const ranges = (['x', 'z'] as const).map((axis) => {
    const leads = gaps.map((gap) => gap[axis]);
    return { leads, low: Math.min(...leads), range: Math.max(...leads) - Math.min(...leads) };
  });
  const { leads, low, range } = ranges[0].range > ranges[1].range ? ranges[0] : ranges[1];
  const sides = leads
    .map((lead) => (lead - low) / range - 0.5)
    .filter((lead) => Math.abs(lead) > 0.2)
    .map(Math.sign);
  return Math.max(1, sides.filter((side, i) => side > 0 && (sides.at(i - 1) ?? 0) < 0).length);
}

function pathOf(cycle: Clip, joint: number, rest: Vector3[]): Vector3[] {
  const places = everyFrame(cycle, (frame) => placeIn(cycle, frame, joint, rest));
  return Array.from({ length: SAMPLES + 1 }, (_, sample) => {
    const at = (sample / SAMPLES) * (cycle.frames - 1);
    const before = Math.min(Math.floor(at), cycle.frames - 2);
    return places[before].clone().lerp(places[before + 1], at - before);
  });
}

function touchesOf(cycle: Clip, rest: Vector3[]): Touch[][] {
  return FEET.map((joints) => {
    const paths = joints.map((joint) => pathOf(cycle, joint, rest));
    const touches = Array.from({ length: SAMPLES }, (_, i): Touch => {
      const heights = paths.map((path, k) => (path[i].y + path[i + 1].y) / 2 - rest[joints[k]].y);
      const path = paths[heights[0] < heights[1] ? 0 : 1];
      const velocity = path[i + 1]
        .clone()
        .sub(path[i])
        .setY(0)
        .multiplyScalar(SAMPLES / cycle.duration);
      return { height: Math.min(...heights), velocity };
    });
    const lowest = Math.min(...touches.map(({ height }) => height));
    return touches.map(({ height, velocity }) => ({ height: height - lowest, velocity }));
  });
}

/** In a clip made in place, the body goes as fast as the planted feet go the other way. */
function velocityFromFeet(touches: Touch[], intended: Vector3): Vector3 {
  // A shuffling foot swings as low as it stands, so take the samples that go the way most of the low ones do.
  const down = touches.filter(({ height }) => height < SURELY_DOWN).map(({ velocity }) => velocity);
  const back = down.filter((velocity) => velocity.dot(intended) < 0);
  const planted = back.length * 3 > down.length ? back : down;
  const way = new Vector3(median(planted.map(({ x }) => -x)), 0, median(planted.map(({ z }) => -z))).normalize();
  // Keys may sink a foot at one end of its stance, so the speed comes from all of the stance.
  const speeds = touches
    .filter(({ height }) => height < MAYBE_DOWN)
    .map(({ velocity }) => -velocity.dot(way))
    .filter((speed) => speed > 0);
  return way.multiplyScalar(median(speeds) ?? 0);
}

/** The longest spell in which a foot is low and goes with the ground. */
function stanceOf(touches: Touch[], velocity: Vector3): Stance {
  const planted = touches.map(
    (touch) => touch.height < MAYBE_DOWN && -touch.velocity.dot(velocity) > KEEPS_UP * velocity.lengthSq(),
  );
  const at = (i: number): boolean => planted[(i + SAMPLES) % SAMPLES];
  // A hitch of a sample or two, as the weight passes from heel to toe, does not end a stance.
  const isDown = (i: number): boolean => at(i) || ((at(i - 1) || at(i - 2)) && (at(i + 1) || at(i + 2)));
  let best = { start: 0, length: 0 };
  for (let start = 0; start < SAMPLES; start++) {
    if (isDown(start - 1)) continue;
    let length = 0;
    while (isDown(start + length)) length++;
    if (length > best.length) best = { start, length };
  }
  if (best.length < 2) throw new Unusable('a foot never stays on the ground');
  return { lands: best.start / SAMPLES, lifts: wrap((best.start + best.length) / SAMPLES) };
}

/** A stance without the ends in which the foot is near the ground but off it. Held down then, it would lock the knee. */
function trimStance({ lands, lifts }: Stance, cycle: Clip, rest: Vector3[], side: number): Stance {
  const sample = createSampler({ rest, has: rest.map(() => true) });
  const step = wrap(lifts - lands) / TRIM_SAMPLES;
  const heights = Array.from(
    { length: TRIM_SAMPLES + 1 },
    (_, i) => readFoot(sample(cycle, wrap(lands + i * step)), { rest }, side).lift,
  );
  const floor = median(heights);
  const isDown = (height: number): boolean => height <= floor + OFF_GROUND;
  const [first, last] = [heights.findIndex(isDown), heights.findLastIndex(isDown)];
  return { lands: wrap(lands + first * step), lifts: wrap(lands + last * step) };
}

/**
 * One cycle in place, which starts as the left foot lands, with its speed and stances. `intended` is its slot's way.
 * `rest` must be the body that the clip was made for: the same rotations lift a shorter foot off the ground early.
 */
export function asGait(whole: Clip, rest: Vector3[], intended: Vector3, stated: ClipChoice): Clip {
  const loop = withLastFrame(whole);
  const travel = stripTravel(loop);
  const cycles = countCycles(loop, rest);
  const cycle = closeLoop(cycles > 1 ? excerpt(loop, 0, 1 / cycles) : loop);
  const touches = touchesOf(cycle, rest);
  const leastTravel = LEAST_STRIDE * legLength(rest);
  const measured =
    travel.length() / cycles > leastTravel
      ? travel.divideScalar(loop.duration)
      : velocityFromFeet(touches.flat(), intended);
  if (!stated.speed && measured.length() * cycle.duration < leastTravel) throw new Unusable('it covers no ground');
  if (measured.lengthSq() === 0) measured.copy(intended);
  if (measured.angleTo(intended) > Math.PI / 3) throw new Unusable('it goes another way than its slot does');

  const [left, right] = [stated.leftFoot, stated.rightFoot].map(
    (shares, foot): Stance =>
      shares
        ? { lands: shares[0], lifts: shares[1] }
        : trimStance(stanceOf(touches[foot], measured), cycle, rest, foot),
  );
  const fromLanding = ({ lands, lifts }: Stance): Stance => ({
    lands: wrap(lands - left.lands),
    lifts: wrap(lifts - left.lands),
  });
  const velocity = stated.speed ? measured.setLength(stated.speed) : measured;
  // Twice the frames, since the new ones fall between the old and would round off a foot's landing.
  const gait =
    left.lands === 0
      ? cycle
      : resample(cycle, cycle.duration, 2 * cycle.frames - 1, (share) => wrap(wrap(share) + left.lands));
  gait.gait = { right: velocity.x, forward: -velocity.z, leftFoot: fromLanding(left), rightFoot: fromLanding(right) };
  return gait;
}
