import {
  type AnimationClip,
  Interpolant,
  type KeyframeTrack,
  Matrix4,
  type Object3D,
  Quaternion,
  QuaternionLinearInterpolant,
  Vector3,
} from 'three';
import { slerp } from '../../../maths/rotation.ts';
import { TICKS_PER_SECOND } from '../../../maths/units.ts';
import type { Keyframes } from '../../../world/piece.ts';
import type { Assembly } from '../assembly.ts';
import { turnOf } from '../transform.ts';

interface Channel {
  curve: Interpolant;
  /** Of its clip, which repeats. */
  seconds: number;
  /** It does not end where it starts, so every other time it plays backwards. */
  bounces: boolean;
}

/** The channels that move each node. Every clip plays at once; of two for the same thing, the first counts. */
export type Animation = Map<Object3D, { position?: Channel; quaternion?: Channel }>;

/** A change smaller than this is an exporter's noise on a node that stands still. */
const STILL = 1e-6;
/** Seconds. A loop may leave out this much between its end and its start, as one made without its last frame does. */
const SEAM = 0.1;
/** In metres, or in a quaternion's units. A gap this small throws nobody. */
const CLOSED = 0.01;
/** How many turns of the longest clip are tried, in search of a time after which nested clips all repeat. */
const MOST_TURNS = 12;

/** three's own calls `Math.sin`, which would make the level differ from one JavaScript engine to the next. */
class PortableSlerp extends Interpolant {
  override interpolate_(next: number, from: number, time: number, to: number): Interpolant['resultBuffer'] {
    const key = (index: number): Quaternion => new Quaternion().fromArray(this.sampleValues, 4 * index);
    this.resultBuffer.set(slerp(key(next - 1), key(next), (time - from) / (to - from)).toArray());
    return this.resultBuffer;
  }
}

function curveOf(track: KeyframeTrack): Interpolant {
  // The track's own factory knows its kind of curve, cubic splines included.
  const curve = (track as unknown as { createInterpolant(): Interpolant }).createInterpolant();
  return curve instanceof QuaternionLinearInterpolant ? new PortableSlerp(track.times, track.values, 4) : curve;
}

function loops(curve: Interpolant, seconds: number): boolean {
  const gap = (from: number, to: number): number => {
    const [a, b] = [from, to].map((time) => Array.from(curve.evaluate(time)));
    const distance = (sign: number): number =>
      Math.sqrt(a.reduce((sum, value, i) => sum + (value - sign * b[i]) ** 2, 0));
    // A quaternion and its negative are the same rotation.
    return a.length === 4 ? Math.min(distance(1), distance(-1)) : distance(1);
  };
  const seam = Math.min(SEAM, seconds / 4);
  return gap(0, seconds) <= Math.max(CLOSED, gap(seconds - seam, seconds));
}

export function readAnimation(
  scene: Object3D,
  clips: AnimationClip[],
  warn: (node: Object3D, cause: string) => void,
): Animation {
  const animation: Animation = new Map();
  const nodes = new Map<string, Object3D>();
  scene.traverse((node) => nodes.set(node.name || node.uuid, node));
  for (const { tracks, duration } of clips) {
    for (const track of duration > 0 ? tracks : []) {
      const dot = track.name.lastIndexOf('.');
      const [node, property] = [nodes.get(track.name.slice(0, dot)), track.name.slice(dot + 1)];
      const size = track.getValueSize();
      if (!node || !track.values.some((value, i) => Math.abs(value - track.values[i % size]) > STILL)) continue;
      if (property === 'scale') warn(node, 'animated scale is ignored');
      if (property !== 'position' && property !== 'quaternion') continue;
      const curve = curveOf(track);
      animation.set(node, {
        [property]: { curve, seconds: duration, bounces: !loops(curve, duration) },
        ...animation.get(node),
      });
    }
  }
  for (const [node, own] of animation) {
    const channels = Object.values(own);
    const open = channels.find(({ bounces }) => bounces);
    if (!open) continue;
    // What was keyed together turns back together.
    for (const channel of channels) channel.bounces ||= channel.seconds === open.seconds;
    warn(node, 'its animation does not loop, so it plays forwards and then backwards; end it on its first key');
  }
  return animation;
}

function commonPeriod(periods: number[]): number {
  const longest = Math.max(...periods);
  const fits = (whole: number): boolean =>
    periods.every((period) => Math.abs(whole - period * Math.round(whole / period)) < 0.5 / TICKS_PER_SECOND);
  for (let turns = 1; turns <= MOST_TURNS; turns++) if (fits(turns * longest)) return turns * longest;
  return longest;
}

/** At the very end of a clip, its last value and not its first. */
function valueAt({ curve, seconds, bounces }: Channel, time: number): ArrayLike<number> {
  if (bounces) return curve.evaluate(seconds - Math.abs(seconds - (time % (2 * seconds))));
  return curve.evaluate(time - seconds * Math.max(0, Math.ceil(time / seconds - STILL) - 1));
}

/** Where a node is in the level at each tick, or null if neither it nor anything above it is animated. */
export async function sampleNode(
  assembly: Assembly,
  animation: Animation,
  node: Object3D,
  placement: Matrix4,
): Promise<Keyframes | null> {
  const chain: Object3D[] = [];
  for (let link: Object3D | null = node; link; link = link.parent) chain.unshift(link);
  const periods = chain.flatMap((link) =>
    Object.values(animation.get(link) ?? {}).map(({ seconds, bounces }) => (bounces ? 2 : 1) * seconds),
  );
  if (periods.length === 0) return null;
  const seconds = commonPeriod(periods);
  const count = Math.max(1, Math.round(seconds * TICKS_PER_SECOND)) + 1;
  assembly.spend('keyframes', count);
  const times = Float64Array.from({ length: count }, (_, i) => (seconds * i) / (count - 1));
  const [positions, quaternions] = [new Float64Array(3 * count), new Float64Array(4 * count)];
  const [world, local, position, turn] = [new Matrix4(), new Matrix4(), new Vector3(), new Quaternion()];
  for (let i = 0; i < count; i++) {
    world.copy(placement);
    for (const link of chain) {
      const channels = animation.get(link);
      if (channels?.position) position.fromArray(valueAt(channels.position, times[i]));
      else position.copy(link.position);
      if (channels?.quaternion) turn.fromArray(valueAt(channels.quaternion, times[i]) as number[]).normalize();
      else turn.copy(link.quaternion);
      world.multiply(local.compose(position, turn, link.scale));
    }
    position.setFromMatrixPosition(world).toArray(positions, 3 * i);
    turnOf(world).toArray(quaternions, 4 * i);
    if (i % TICKS_PER_SECOND === 0) await assembly.pacer.breathe();
  }
  return { times, positions, quaternions };
}
