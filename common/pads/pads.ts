import type { Pad, PadEvent } from '../../engine/config.ts';

export interface Pads {
  /** With `gamepad-api`, SDL could not be loaded: no pad event ever comes, and the page reads the pads itself. */
  backend: 'sdl' | 'gamepad-api';
  /** For the settings screen: SDL's version, or why it is missing. */
  detail: string;
  connected: Pad[];
  /** The id of the pad that was used last. */
  leading: number | null;
}

/** A physical control that was just moved from rest, on a pad that is being mapped. */
export type RawControl =
  | { kind: 'button'; index: number }
  | { kind: 'hat'; index: number; mask: number }
  /** `rest` is the end or middle that the axis left, and `direction` the way it went. */
  | { kind: 'axis'; index: number; rest: -1 | 0 | 1; direction: -1 | 1 };

/** What SDL reports. A pad that is not mapped gives raw controls alone. Nothing comes while unfocused. */
export type SdlEvent = PadEvent | { type: 'raw'; control: RawControl };

/** What the guided mapping screen asks for, in order, by SDL's name for it. Any step can be skipped. */
export const MAPPING_STEPS = {
  a: 'Press the bottom face button',
  b: 'Press the right face button',
  x: 'Press the left face button',
  y: 'Press the top face button',
  dpup: 'Press up on the direction pad',
  dpdown: 'Press down on the direction pad',
  dpleft: 'Press left on the direction pad',
  dpright: 'Press right on the direction pad',
  leftshoulder: 'Press the left shoulder button',
  rightshoulder: 'Press the right shoulder button',
  lefttrigger: 'Pull the left trigger',
  righttrigger: 'Pull the right trigger',
  back: 'Press Back or Select',
  start: 'Press Start',
  leftx: 'Push the left stick right',
  lefty: 'Pull the left stick down',
  leftstick: 'Press the left stick in',
  rightx: 'Push the right stick right',
  righty: 'Pull the right stick down',
  rightstick: 'Press the right stick in',
};
export type MappingStep = keyof typeof MAPPING_STEPS;
export type MappingAnswers = Partial<Record<MappingStep, RawControl>>;
