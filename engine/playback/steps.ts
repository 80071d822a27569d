import { type Action, type Command, createCommand } from '../character/command.ts';
import { TICKS_PER_SECOND } from '../maths/units.ts';

export interface TimedStep {
  seconds: number;
  move?: readonly [right: number, forward: number];
  /** Degrees, spread over the step. */
  turn?: readonly [yaw: number, pitch: number];
  hold?: readonly Action[];
  press?: readonly Action[];
}

export function commandsOf({ seconds, move = [0, 0], turn = [0, 0], hold = [], press = [] }: TimedStep): Command[] {
  const ticks = Math.round(seconds * TICKS_PER_SECOND);
  return Array.from({ length: ticks }, (_, tick) => {
    const command = {
      ...createCommand(),
      right: move[0],
      forward: move[1],
      yaw: turn[0] / ticks,
      pitch: turn[1] / ticks,
    };
    for (const action of tick === 0 ? [...hold, ...press] : hold) command.down[action] = true;
    return command;
  });
}
