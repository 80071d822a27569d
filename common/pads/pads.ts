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
export const MAPPING_STEPS = [
  'a',
  'b',
  'x',
  'y',
  'dpup',
  'dpdown',
  'dpleft',
  'dpright',
  'leftshoulder',
  'rightshoulder',
  'lefttrigger',
  'righttrigger',
  'back',
  'start',
  'leftx',
  'lefty',
  'leftstick',
  'rightx',
  'righty',
  'rightstick',
] as const;
export type MappingStep = (typeof MAPPING_STEPS)[number];
export type MappingAnswers = Partial<Record<MappingStep, RawControl>>;
