import { ACTIONS, type Command } from '../character/command.ts';
import { type Step, ticksOf } from '../formats/playthrough/schema.ts';
import { tuningChanges } from '../formats/tuning-file.ts';
import { TICKS_PER_SECOND } from '../maths/units.ts';
import { createTuning, type Tuning } from '../tuning/tuning.ts';
import type { Placement } from '../world/level.ts';

/** How a fresh simulation began. Paths are absolute, or relative to where the recording will be saved. */
export interface Outset {
  level: string;
  character?: string | null;
  /** Left out for the level's spawn. */
  start?: Placement;
  camera: 'first-person' | 'orbit';
  tuning: Tuning;
}

const AXES = ['right', 'forward', 'yaw', 'pitch', 'zoom'] as const;

/** Short, and still far nearer than half a tick. */
function secondsOf(ticks: number): number {
  return Number((ticks / TICKS_PER_SECOND).toFixed(3));
}

/** Writes play down as a playthrough that replays to the same bits. */
export class Recorder {
  private readonly header: object;
  private readonly tuning: Tuning;
  private readonly steps: Step[] = [];

  constructor({ level, character, start, camera, tuning }: Outset) {
    this.tuning = { ...tuning };
    // Every value, so that a later release with other defaults still replays it.
    const whole = createTuning(tuning);
    this.header = structuredClone({
      version: 1,
      level,
      character: character ?? undefined,
      start,
      camera,
      tuning: whole,
    });
  }

  /** Call before each tick, with what the simulation is about to get. */
  record(command: Command, tuning: Tuning = this.tuning): void {
    // JSON has no -0, so the live simulation must not get one either.
    for (const axis of AXES) command[axis] += 0;
    const { right, forward, yaw, pitch, zoom, down } = command;
    const hold = ACTIONS.filter((action) => down[action]);
    // The motor is chosen once, so a change of it means nothing until a restart.
    const { motor, ...changes } = tuningChanges(tuning, this.tuning);
    Object.assign(this.tuning, changes);
    const step: Step = { seconds: secondsOf(1) };
    if (right || forward) step.move = [right, forward];
    if (yaw || pitch) step.turn = [yaw, pitch];
    if (zoom) step.zoom = zoom;
    if (hold.length > 0) step.hold = hold;
    if (Object.keys(changes).length > 0) step.tuning = changes;

    // Turns are never summed: spreading the sum over the step again would change their last bits.
    const last = this.steps.at(-1);
    const isPlain = !(step.turn || step.zoom || step.tuning || last?.turn || last?.zoom);
    if (last && isPlain && `${last.move} ${last.hold}` === `${step.move} ${step.hold}`) {
      last.seconds = secondsOf(ticksOf(last) + 1);
    } else {
      this.steps.push(step);
    }
  }

  /** The playthrough so far, one step a line. */
  text(): string {
    const header = Object.entries(this.header).filter(([, value]) => value !== undefined);
    const lines = header.map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`);
    const steps = this.steps.map((step) => `\n    ${JSON.stringify(step)}`);
    return `{\n${lines.join('')}  "steps": [${steps.join(',')}\n  ]\n}\n`;
  }
}
