import type { Character, Model } from '../../../engine/index.ts';
import { Crowd } from '../../view/home/crowd.ts';
import type { Sound } from '../../view/sound/sound.ts';
import type { Stage } from '../../view/stage.ts';
import { LapRace, REACH, RING } from './lap-race.ts';
import type { Round } from './markers.ts';
import type { Cue, Frame } from './troupe.ts';
import type { Casting } from './troupe-worker.ts';

/** Frames are asked for so many at a time, and this far ahead: enough for the longest frame that the game catches up on. */
const BATCH = 15;
const AHEAD = 45;

/** The inhabitants as the game has them. A worker moves them, and a tick here only takes the next frame, if there is one. */
export class Inhabitants {
  readonly race: LapRace | null;
  private readonly worker = new Worker(new URL('./troupe-worker.ts', import.meta.url), { type: 'module' });
  private readonly frames: Frame[] = [];
  private readonly crowd: Crowd;
  /** Counts of frames. */
  private asked = 0;
  private shown = 0;
  private startsAt: number | null = null;
  private teleports = 0;
  private racer: Frame['racer'] = 'stuck';

  constructor(casting: Casting, rounds: Round[], android: Model, stage: Stage, onError: (message: string) => void) {
    const lap = rounds.find(({ races }) => races);
    this.race = lap ? new LapRace(lap) : null;
    this.crowd = new Crowd(
      stage,
      android,
      rounds.map(({ color }) => color),
      lap?.color,
    );
    this.worker.onmessage = ({ data }: MessageEvent<Frame[]>) => this.frames.push(...data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      onError(event.message ?? 'their worker could not be loaded');
    };
    this.worker.postMessage(casting);
  }

  /** After each of the player's ticks. */
  step({ position, actor }: Character, sound: Sound): void {
    const { race } = this;
    const frame = this.frames.shift();
    if (frame) this.shown++;
    this.racer = frame?.racer ?? this.racer;
    this.crowd.capture(frame?.poses);
    if (actor.teleports !== this.teleports) race?.callOff();
    this.teleports = actor.teleports;
    const cue = race?.step(position, this.racer);
    if (cue) sound.ui(cue);
    const wait = race?.ticksToStart ?? null;
    this.startsAt = wait === null ? null : (this.startsAt ?? this.shown + wait);
    for (; this.asked + BATCH <= this.shown + AHEAD; this.asked += BATCH)
      this.worker.postMessage({ ticks: BATCH, player: position.toArray(), startsAt: this.startsAt } satisfies Cue);
  }

  draw(fraction: number, height: number): void {
    const beacon = this.race?.beacon;
    this.crowd.show(fraction, height, beacon ? { ...beacon, radius: beacon.isGoal ? REACH : RING } : null);
  }

  /** Until the next `draw`. */
  hide(): void {
    this.race?.callOff();
    this.crowd.hide();
  }

  dispose(): void {
    this.worker.terminate();
    this.crowd.dispose();
  }
}
