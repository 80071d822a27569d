import { type Character, type Command, maths, type Pose } from '../../../engine/index.ts';
import type { Flash, HudState } from '../state.ts';
import { type Ghost, GhostRecorder } from './ghost.ts';
import type { BestRun, Run } from './records.ts';

/** Ticks for each number of the countdown. */
export const BEAT = maths.TICKS_PER_SECOND / 2;
/** The world runs meanwhile, so its moving pieces are at the same places in every run, and under the ghost's feet. */
export const COUNTDOWN = 3 * BEAT;
const FLASH_TICKS = 3 * maths.TICKS_PER_SECOND;

/** The run to beat. */
export interface Rival {
  best: BestRun | null;
  ghost: Ghost | null;
}

export interface Finish {
  run: Run;
  ghost: Ghost | null;
}

const share = (done: number, total: number): string => (total > 0 ? `${done} / ${total}` : '');

/** One attempt at a course: its countdown, clock, splits and ghost. */
export class Trial {
  /** Why this run will not count, once there is a reason. */
  practice: string | null = null;
  finish: Finish | null = null;
  /** Since the level began. Unlike the course's own count, it goes on after the finish. */
  private ticks = 0;
  private readonly recorder = new GhostRecorder();
  private flash: Flash | null = null;
  private flashEnds = 0;

  constructor(
    private readonly character: Character,
    readonly rival: Rival,
    private readonly countdown: number,
  ) {}

  /** Ticks since the start: negative in the countdown, and stopped at the finish. */
  get clock(): number {
    return this.character.course.ticks - this.countdown;
  }

  get ticksSinceFinish(): number {
    return this.ticks - this.character.course.ticks;
  }

  /** The sound of the countdown that is due in the coming tick. */
  get call(): 'countdown' | 'go' | null {
    if (this.countdown === 0 || this.ticks > this.countdown || this.ticks % BEAT !== 0) return null;
    return this.ticks === this.countdown ? 'go' : 'countdown';
  }

  get ghostPose(): Pose | null {
    return this.rival.ghost?.poseAt(this.ticks - this.countdown) ?? null;
  }

  get hud(): Partial<HudState> {
    const { course: state, simulation } = this.character;
    const total = (role: 'checkpoint' | 'pickup' | 'target'): number => simulation.world.withRole(role).length;
    return {
      clock: this.clock,
      checkpoints: share(state.splits.length, total('checkpoint')),
      pickups: share(state.pickups, total('pickup')),
      targets: share(state.targets, total('target')),
      practice: this.practice !== null,
      flash: this.ticks < this.flashEnds ? this.flash : null,
    };
  }

  /** Before each tick. In the countdown the player may look about and get ready, but not start. */
  holdBack(command: Command): void {
    if (this.clock >= 0) return;
    const { down } = command;
    command.right = command.forward = 0;
    down.jump = down.roll = down.fire = false;
  }

  /** After each tick. */
  follow(pose: Pose): void {
    const { events } = this.character.actor;
    this.ticks++;
    const { clock } = this;
    if (this.finish || clock < 0) return;
    const { splits, pickups, finished } = this.character.course;
    // Without a countdown no tick ends at 0, and the first one stands in for it.
    if (this.ticks === 1 && clock === 1) this.recorder.add(0, pose);
    this.recorder.add(clock, pose);
    const { best } = this.rival;
    if (finished) {
      const run = { ticks: clock, splits: splits.map((split) => Math.max(0, split - this.countdown)), pickups };
      this.finish = { run, ghost: this.recorder.finish(clock, pose) };
      this.show('Finish', best?.ticks);
    } else if (events.find('unfinished')) {
      this.show(`Not yet: ${this.character.course.missing} still to do`, undefined);
    } else if (events.find('checkpoint')) {
      this.show(`Gate ${splits.length}`, best?.splits[splits.length - 1]);
    }
  }

  private show(text: string, toBeat: number | undefined): void {
    this.flash = { text, gap: toBeat === undefined ? null : this.clock - toBeat };
    this.flashEnds = this.ticks + FLASH_TICKS;
  }
}
