import { Vector3 } from 'three';
import { type Clip, type ClipSlot, Joint } from '../../../body/rig.ts';
import type { ClipChoice } from '../character-file.ts';
import { Unusable } from './bake.ts';
import {
  alignHemispheres,
  everyFrame,
  excerpt,
  hipsAt,
  legLength,
  meanOf,
  placeIn,
  resample,
  shiftHips,
  soleHeight,
} from './frames.ts';
import { asGait } from './gait.ts';
import { closeLoop, stripTravel, withLastFrame } from './loop.ts';
import { SLOT_KINDS } from './slots.ts';

/** Soles higher than this many leg lengths are in the air. */
const AIRBORNE = 0.08;
/** Hips that stand this many leg lengths off the spot were made somewhere else in the scene. */
const OFF_CENTRE = 0.35;

/** The way that a gait slot goes. */
export function wayOf(slot: ClipSlot): Vector3 {
  if (slot.endsWith('Left') || slot.endsWith('Right')) return new Vector3(slot.endsWith('Left') ? -1 : 1, 0, 0);
  return new Vector3(0, 0, slot.endsWith('Back') ? 1 : -1);
}

/** A clip of the default character, which is made to fit its slot. Only its gaits need measuring. */
export function fitDefault(clip: Clip, slot: ClipSlot, rest: Vector3[], stated: ClipChoice): Clip {
  return SLOT_KINDS[slot] === 'gait' ? alignHemispheres(asGait(clip, rest, wayOf(slot), stated)) : clip;
}

/** The part of a maker's clip that its slot plays. Only on the body that it was made for do its soles tell. */
export function trimmed(clip: Clip, slot: ClipSlot, rest: Vector3[]): Clip {
  if (slot === 'jump') return rising(clip, rest);
  return slot === 'land' ? landed(clip, rest) : clip;
}

/** A maker's clip, made to stay with the capsule as `ours`, the slot's default clip on the same body, does. */
export function fitMakers(clip: Clip, slot: ClipSlot, rest: Vector3[], stated: ClipChoice, ours: Clip): Clip {
  const fitted = {
    gait: () => grounded(centred(asGait(upright(clip, rest), rest, wayOf(slot), stated), rest), rest),
    stand: () => grounded(centred(closeLoop(withLastFrame(upright(clip, rest))), rest), rest),
    float: () => placedLike(closeLoop(withLastFrame(clip)), ours, slot, rest),
    jump: () => withHipsOf(ours, upright(clip, rest)),
    land: () => onItsFeet(inPlace(upright(clip, rest), rest), rest),
    tumble: () => inPlace(clip, rest),
    carried: () => withHipsOf(ours, clip),
  }[SLOT_KINDS[slot]]();
  return alignHemispheres(fitted);
}

const heights = (clip: Clip, rest: Vector3[]): number[] => everyFrame(clip, (frame) => soleHeight(clip, frame, rest));
const meanPlace = (clip: Clip, joint: number, rest: Vector3[]): Vector3 =>
  meanOf(everyFrame(clip, (frame) => placeIn(clip, frame, joint, rest)));

function upright(clip: Clip, rest: Vector3[]): Clip {
  const body = meanPlace(clip, Joint.head, rest).sub(meanPlace(clip, Joint.leftFoot, rest));
  if (body.normalize().y < 0.5) throw new Unusable('the body does not stand upright in it');
  const right = meanPlace(clip, Joint.rightUpperLeg, rest).sub(meanPlace(clip, Joint.leftUpperLeg, rest));
  if (right.normalize().x < -0.5) throw new Unusable('the body faces backwards in it');
  return clip;
}

function grounded(clip: Clip, rest: Vector3[]): Clip {
  const drop = new Vector3(0, -Math.min(...heights(clip, rest)), 0);
  shiftHips(clip, () => drop);
  return clip;
}

function onItsFeet(clip: Clip, rest: Vector3[]): Clip {
  shiftHips(clip, (frame) => new Vector3(0, -soleHeight(clip, frame, rest), 0));
  return clip;
}

function centred(clip: Clip, rest: Vector3[]): Clip {
  const back = rest[Joint.hips]
    .clone()
    .sub(meanPlace(clip, Joint.hips, rest))
    .setY(0);
  if (back.length() > OFF_CENTRE * legLength(rest)) shiftHips(clip, () => back);
  return clip;
}

/** A move's travel is seldom steady, so where there is any, the hips keep only their height. */
function inPlace(clip: Clip, rest: Vector3[]): Clip {
  if (stripTravel(clip).length() > OFF_CENTRE * legLength(rest)) {
    shiftHips(clip, (frame) => rest[Joint.hips].clone().sub(hipsAt(clip, frame)).setY(0));
  }
  return centred(clip, rest);
}

/** Makers put the origin at the feet, the ledge or the water's surface. The part that matters goes where ours has it. */
function placedLike(clip: Clip, ours: Clip, slot: ClipSlot, rest: Vector3[]): Clip {
  const shift = meanPlace(ours, Joint.hips, rest).sub(meanPlace(clip, Joint.hips, rest));
  const part = slot === 'hang' ? Joint.leftHand : slot.startsWith('swim') ? Joint.head : Joint.hips;
  shift.y = meanPlace(ours, part, rest).y - meanPlace(clip, part, rest).y;
  shiftHips(clip, () => shift);
  return slot === 'slide' ? grounded(clip, rest) : clip;
}

function withHipsOf(ours: Clip, clip: Clip): Clip {
  return { ...clip, hips: resample(ours, clip.duration, clip.frames, (share) => share).hips };
}

/** The character leaves the ground at once, so the crouch before a jump goes, and so does a landing after it. */
function rising(clip: Clip, rest: Vector3[]): Clip {
  const soles = heights(clip, rest);
  // Toes that push off may dip under the floor.
  const floor = Math.max(Math.min(...soles), Math.min(soles[0], 0));
  const takeOff = soles.findIndex((height) => height > floor + AIRBORNE * legLength(rest));
  if (takeOff <= 0) return clip;
  const [last, peak] = [clip.frames - 1, Math.max(...soles)];
  const comesDown = soles[last] < (floor + peak) / 2;
  return excerpt(clip, (takeOff - 1) / last, (comesDown ? soles.indexOf(peak) : last) / last);
}

function landed(clip: Clip, rest: Vector3[]): Clip {
  const soles = heights(clip, rest);
  const touch = soles.findIndex((height) => height < Math.min(...soles) + AIRBORNE * legLength(rest));
  return touch > 0 && touch < clip.frames - 1 ? excerpt(clip, touch / (clip.frames - 1), 1) : clip;
}
