import type { HeldInputs } from './held-inputs.ts';
import { PAD_AXES, PAD_AXIS_INPUTS, type PadAxis } from './inputs.ts';
import type { InputSettings } from './settings.ts';

/** Worn sticks and square gates stop short of 1, so this much travel is a full push. */
const FULL_TRAVEL = 0.95;
/** Share of a trigger's travel that is ignored. */
const TRIGGER_DEAD_ZONE = 0.05;

/** What to multiply both axes by: 0 inside the dead zone, then evenly up to a length of 1, keeping the direction. */
function radialScale(length: number, deadZone: number): number {
  return length <= deadZone ? 0 : Math.min(1, (length - deadZone) / (FULL_TRAVEL - deadZone)) / length;
}

const restingAxes = () => Object.fromEntries(PAD_AXES.map((axis) => [axis, 0])) as Record<PadAxis, number>;

/** Turns a pad's raw axes into inputs, through the dead zones. */
export class Sticks {
  raw = restingAxes();

  /** Call it once both axes of a movement are in `raw`, or a diagonal would press one direction on its way. */
  apply({ leftDeadZone, rightDeadZone }: InputSettings, held: HeldInputs): void {
    const { leftX, leftY, rightX, rightY, leftTrigger, rightTrigger } = this.raw;
    const left = radialScale(Math.hypot(leftX, leftY), leftDeadZone / 100);
    const right = radialScale(Math.hypot(rightX, rightY), rightDeadZone / 100);
    const scales: Record<PadAxis, number> = {
      leftX: left,
      leftY: left,
      rightX: right,
      rightY: right,
      leftTrigger: radialScale(leftTrigger, TRIGGER_DEAD_ZONE),
      rightTrigger: radialScale(rightTrigger, TRIGGER_DEAD_ZONE),
    };
    for (const [input, { axis, sign }] of Object.entries(PAD_AXIS_INPUTS)) {
      held.set(input, Math.max(0, this.raw[axis] * scales[axis] * sign));
    }
  }

  zero(): void {
    this.raw = restingAxes();
  }
}
