import type { Vector3 } from 'three';
import { type Character, type Command, createCommand, maths, type Pose } from '../../../engine/index.ts';
import type { Flash, HudState } from '../state.ts';
import { Chronicler } from './chronicle.ts';
import { type Ghost, GhostRecorder } from './ghost.ts';
import type { BestRun, Run } from './records.ts';

/** Ticks for each number of a race's countdown. */
export const BEAT = maths.TICKS_PER_SECOND / 2;
/** The world is this many ticks old when the clock starts. Stored ghosts stand on its moving pieces only if that stays so. */
export const LEAD_IN = 1.5 * maths.TICKS_PER_SECOND;
/** Metres. A character that is carried further than this from its place has started. */
const FALSE_START = 0.25;
const FLASH_TICKS = 3 * maths.TICKS_PER_SECOND;

/** The run to beat. */
export interface Rival {
  best: Pick<BestRun, 'ticks' | 'splits'> | null;
  ghost: Ghost | null;
}

export interface Finish {
  run: Run;
  ghost: Ghost | null;
}

const share = (done: number, total: number): string => (total > 0 ? `${done} / ${total}` : '');

/** Brings a fresh simulation to where every run starts. */
export function leadIn({ simulation }: Character): void {
  for (let tick = 0; tick < LEAD_IN; tick++) simulation.step([createCommand()]);
}

/** One attempt at a course: its start, clock, splits and ghost. */
export class Trial {
  /** The id of the message that says why this run will not count, once there is a reason. */
  practice: string | null = null;
  finish: Finish | null = null;
  /** Since the start. Unlike the clock, it goes on after the finish. */
  private ticks = 0;
  /** The course's own count at the start. */
  private start: number;
  private readonly startingPlace: Vector3;
  private readonly recorder = new GhostRecorder();
  private readonly chronicler: Chronicler;
  private flash: Flash | null = null;
  private flashEnds = 0;

  constructor(
    private readonly character: Character,
    readonly rival: Rival,
    /** The clock and the world stand still until the player sets off. */
    public isWaiting: boolean,
  ) {
    this.start = character.course.ticks;
    this.startingPlace = character.position.clone();
    this.chronicler = new Chronicler(character.simulation);
  }

  /** Ticks since the start, stopped at the finish. */
  get clock(): number {
    return this.isWaiting ? 0 : this.character.course.ticks - this.start;
  }

  get ticksSinceFinish(): number {
    return this.ticks - this.clock;
  }

  get ghostPose(): Pose | null {
    return this.isWaiting ? null : (this.rival.ghost?.poseAt(this.ticks) ?? null);
  }

  get hud(): Partial<HudState> {
    const { course: state, simulation } = this.character;
    const total = (role: 'checkpoint' | 'pickup' | 'target'): number => simulation.world.withRole(role).length;
    return {
      clock: this.clock,
      isWaiting: this.isWaiting,
      checkpoints: share(state.splits.length, total('checkpoint')),
      pickups: share(state.pickups, total('pickup')),
      targets: share(state.targets, total('target')),
      practice: this.practice !== null,
      flash: this.ticks < this.flashEnds ? this.flash : null,
    };
  }

  /** Before each tick. Gives whether this one starts the run. Looking about and drawing the gun do not. */
  setsOff({ right, forward, down }: Command): boolean {
    if (!this.isWaiting) return false;
    const { position, course } = this.character;
    const acts = right !== 0 || forward !== 0 || down.jump || down.roll || down.fire;
    if (!acts && position.distanceTo(this.startingPlace) < FALSE_START) return false;
    this.isWaiting = false;
    this.start = course.ticks;
    return true;
  }

  /** After each tick. */
  follow(pose: Pose): void {
    if (this.isWaiting) return;
    const { events, taken } = this.character.actor;
    this.ticks++;
    const { clock } = this;
    if (this.finish || clock === 0) return;
    const { splits, pickups, finished } = this.character.course;
    // No tick ends at 0, and the first one stands in for it.
    if (this.ticks === 1) this.recorder.add(0, pose);
    this.recorder.add(clock, pose);
    for (let i = 0; i < events.count; i++) this.chronicler.hear(clock, events.at(i));
    this.chronicler.follow(clock, taken, finished);
    const { best } = this.rival;
    if (finished) {
      const run = { ticks: clock, splits: splits.map((split) => Math.max(0, split - this.start)), pickups };
      this.finish = { run, ghost: this.recorder.finish(clock, pose, this.chronicler.chronicle) };
      this.show('trial-finish', 0, best?.ticks);
    } else if (events.find('unfinished')) {
      this.show('trial-unfinished', this.character.course.missing, undefined);
    } else if (events.find('checkpoint')) {
      this.show('trial-gate', splits.length, best?.splits[splits.length - 1]);
    }
  }

  private show(message: string, count: number, toBeat: number | undefined): void {
    this.flash = { message, count, gap: toBeat === undefined ? null : this.clock - toBeat };
    this.flashEnds = this.ticks + FLASH_TICKS;
  }
}
