import { Quaternion, Vector3 } from 'three';
import { TICK } from '../../maths/units.ts';
import type { Anatomy } from '../anatomy.ts';
import { Mixer, normaliseRotations } from '../animation/mixer.ts';
import { clamp, createFade, ease, fade, mix, nlerp } from '../maths.ts';
import type { Pose } from '../pose.ts';
import { type ActionClip, FINGER_BONES, Joint } from '../rig.ts';
import { createLocalPose, HIPS_AT } from '../skeleton.ts';

const MOVE_FADE_SECONDS = 0.12;
/** The last share of getting up, in which its clip fades. */
const RISEN_FADE = 0.15;

const sampled = createLocalPose();
const sampler = new Mixer(sampled);
const under = new Quaternion();
const over = new Quaternion();
const next = new Quaternion();
const hips = new Vector3();
const clipHips = new Vector3();

/** Lays a move's own clip, and then the actions that are playing, over the pose that the animator has mixed. */
export class Layers {
  readonly state = {
    /** How much of the whole body, and of the upper, they have taken over. */
    whole: 0,
    upper: 0,
    /** The clips of the present move and of the one before, each at a share of its length. */
    moves: [0, 1].map(() => ({ name: '', at: 0, weight: createFade() })),
  };
  private readonly anatomy: Anatomy;

  constructor(anatomy: Anatomy) {
    this.anatomy = anatomy;
  }

  /** `rising` is the clip that a ragdoll gets up with, if it is doing so. */
  update(pose: Pose, rising: { clip: string; progress: number }): void {
    const { state, anatomy } = this;
    const { playing } = anatomy.actor.acting;
    const own = anatomy.actor.machine.present.action;
    if (state.upper === 0 && playing.length === 0 && own === undefined && rising.clip === '') return;
    state.whole = state.upper = pose.leftKeyed = pose.rightKeyed = 0;
    this.followMove(own ?? '');
    for (const { name, at, weight } of state.moves) this.lay(pose, name, at, weight.value, true);
    for (const { name, time, seconds, loop, weight, part } of playing) {
      this.lay(pose, name, loop ? (time / seconds) % 1 : time / seconds, ease(weight), part === 'whole');
    }
    this.lay(pose, rising.clip, rising.progress, ease(Math.min(1, (1 - rising.progress) / RISEN_FADE)), true);
  }

  private followMove(name: string): void {
    const { moves } = this.state;
    const { rig, actor } = this.anatomy;
    const { progress, ticks } = actor.move;
    if (moves[1].name !== name) Object.assign(moves.reverse()[1], { name, weight: createFade() });
    const [before, present] = moves;
    const clip = rig.actions?.get(name);
    if (clip) present.at = progress > 0 ? progress : (((ticks - 1) * TICK) / clip.duration) % 1;
    fade(present.weight, clip !== undefined, MOVE_FADE_SECONDS);
    fade(before.weight, false, MOVE_FADE_SECONDS);
  }

  private lay(pose: Pose, name: string, at: number, weight: number, isWhole: boolean): void {
    const { state, anatomy } = this;
    const { local } = anatomy.skeleton;
    const clip = anatomy.rig.actions?.get(name);
    if (!clip || weight === 0) return;
    sampler.clear();
    sampler.add(clip, at, 1);
    normaliseRotations(sampled);
    if (isWhole) {
      hips.fromArray(local, HIPS_AT).lerp(clipHips.fromArray(sampled, HIPS_AT), weight).toArray(local, HIPS_AT);
      state.whole = mix(state.whole, 1, weight);
    } else {
      // The clip's hips turn its chest too, so the spine takes that on. It undoes the gait's swing of the hips, and keeps its lean.
      under.set(0, -local[1], 0, local[3]).normalize().multiply(over.fromArray(sampled, 0));
      under.multiply(over.fromArray(sampled, Joint.spine * 4)).toArray(sampled, Joint.spine * 4);
    }
    const end = isWhole ? HIPS_AT : (Joint.rightHand + 1) * 4;
    for (let i = isWhole ? 0 : Joint.spine * 4; i < end; i += 4) {
      nlerp(under.fromArray(local, i), over.fromArray(sampled, i), weight).toArray(local, i);
    }
    state.upper = mix(state.upper, 1, weight);
    pose.leftKeyed = layFingers(pose, 0, clip, at, weight);
    pose.rightKeyed = layFingers(pose, 1, clip, at, weight);
  }
}

/** Returns how far that hand's fingers now follow keys. A clip without any leaves them to curl by code. */
function layFingers(pose: Pose, side: number, clip: ActionClip, at: number, weight: number): number {
  const keys = clip.fingers[side];
  const before = side === 0 ? pose.leftKeyed : pose.rightKeyed;
  if (!keys) return before * (1 - weight);
  const keyed = mix(before, 1, weight);
  const place = clamp(at, 0, 1) * (clip.frames - 1);
  const frame = Math.min(Math.floor(place), clip.frames - 2);
  for (let bone = 0; bone < FINGER_BONES; bone++) {
    const from = (frame * FINGER_BONES + bone) * 4;
    const to = (side * FINGER_BONES + bone) * 4;
    nlerp(over.fromArray(keys, from), next.fromArray(keys, from + FINGER_BONES * 4), place - frame);
    nlerp(under.fromArray(pose.fingers, to), over, weight / keyed).toArray(pose.fingers, to);
  }
  return keyed;
}
