import { BODY_KNOBS } from './body.ts';
import { CAMERA_KNOBS } from './camera.ts';
import { FLOW_KNOBS } from './flow.ts';
import type { Knob, Values } from './knob.ts';
import { MOTOR_KNOBS } from './motor.ts';
import { MOVE_KNOBS } from './moves.ts';
import { PROP_KNOBS } from './props.ts';

export const KNOB_GROUPS: Record<string, Record<string, Knob>> = {
  Motor: MOTOR_KNOBS,
  Moves: MOVE_KNOBS,
  Flow: FLOW_KNOBS,
  Body: BODY_KNOBS,
  Camera: CAMERA_KNOBS,
  Props: PROP_KNOBS,
};

export const KNOBS = { ...MOTOR_KNOBS, ...MOVE_KNOBS, ...FLOW_KNOBS, ...BODY_KNOBS, ...CAMERA_KNOBS, ...PROP_KNOBS };

/** Every tunable value. The simulation reads it afresh each tick, so changes apply at once; `motor` excepted. */
export type Tuning = Values<typeof KNOBS>;

const DEFAULTS = Object.fromEntries(Object.entries(KNOBS).map(([name, knob]) => [name, knob.value])) as Tuning;

export function createTuning(changes: Partial<Tuning> = {}): Tuning {
  const tuning = { ...DEFAULTS, ...changes };
  return { ...tuning, pushLayers: [...tuning.pushLayers] };
}
