import { ACTIONS, type Command, createCommand } from '../character/command.ts';
import { type Step, ticksOf } from '../formats/playthrough/schema.ts';
import { TICKS_PER_SECOND } from '../maths/units.ts';
import type { Simulation } from '../simulation/simulation.ts';
import type { Tuning } from '../tuning/tuning.ts';
import type { Placement } from '../world/piece.ts';

/** What a playthrough must name. Paths are absolute, or relative to where the recording will be saved. */
export interface RecordedFiles {
  level: string;
  character?: string | null;
}

const AXES = ['right', 'forward', 'yaw', 'pitch', 'zoom'] as const;

/** Short, and still far nearer than half a tick. */
function secondsOf(ticks: number): number {
  return Number((ticks / TICKS_PER_SECOND).toFixed(3));
}

/** Writes down all that is done to a fresh simulation of one character, as a playthrough that replays to the same bits. */
export class Recorder {
  private readonly simulation: Simulation;
  private readonly header: object;
  private readonly buttons: string[];
  private readonly steps: Step[] = [];
  /** What has been asked for since the last tick. */
  private pending: Pick<Step, 'tuning' | 'respawn'> = {};

  /** `start` is where the character was put, if not at the level's spawn. */
  constructor(simulation: Simulation, { level, character }: RecordedFiles, start?: Placement) {
    const [player] = simulation.characters;
    if (simulation.ticks > 0 || simulation.characters.length !== 1)
      throw new Error('A recording begins before the first tick, with one character.');
    this.simulation = simulation;
    this.buttons = Object.keys(player.actor.intent.down);
    const own = this.buttons.slice(ACTIONS.length);
    this.header = structuredClone({
      version: 1,
      level,
      character: character ?? undefined,
      start,
      camera: player.camera.mode,
      // Every value, so that a later release with other defaults still replays it.
      tuning: player.tuning,
      buttons: own.length > 0 ? own : undefined,
    });
    simulation.recorder = this;
  }

  stop(): void {
    if (this.simulation.recorder === this) this.simulation.recorder = null;
  }

  /** @internal The motor is chosen once, so a change of it means nothing until a restart. */
  retuned({ motor, ...changes }: Partial<Tuning>): void {
    if (Object.keys(changes).length > 0) this.pending.tuning = structuredClone({ ...this.pending.tuning, ...changes });
  }

  /** @internal */
  respawned(): void {
    this.pending.respawn = true;
  }

  /** @internal */
  stepped(commands: readonly (Command | null | undefined)[]): void {
    const command = commands[0] ?? createCommand();
    // JSON has no -0, so the live simulation must not get one either.
    for (const axis of AXES) command[axis] += 0;
    const { right, forward, yaw, pitch, zoom, down } = command;
    const hold = this.buttons.filter((button) => down[button]);
    const step: Step = { seconds: secondsOf(1), ...this.pending };
    this.pending = {};
    if (right || forward) step.move = [right, forward];
    if (yaw || pitch) step.turn = [yaw, pitch];
    if (zoom) step.zoom = zoom;
    if (hold.length > 0) step.hold = hold;

    // Turns are never summed: spreading the sum over the step again would change their last bits.
    const last = this.steps.at(-1);
    const isPlain = !(step.turn || step.zoom || step.tuning || step.respawn || last?.turn || last?.zoom);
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
