import { seededRandom } from '../../noise.ts';
import { SAMPLE_RATE } from '../synth.ts';
import { Hall } from './hall.ts';
import { INSTRUMENTS } from './instruments.ts';
import { compose, type Measure, type Note } from './score.ts';
import type { Theme } from './theme.ts';
import type { Random } from './variation.ts';

/** Seconds that hold the longest bar, and the longest note that starts in it. */
const TAPE = 14;

export type Stereo = [left: Float32Array<ArrayBuffer>, right: Float32Array<ArrayBuffer>];

/** One bar of sound, in two layers of the same length. The next bar carries on from its last sample. */
export type Take = Record<'calm' | 'drive', Stereo>;

/** One layer. What rings on past a bar's end waits on the tape for the next. */
class Track {
  private readonly tape = [0, 1].map(() => new Float32Array(TAPE * SAMPLE_RATE));

  constructor(
    private readonly hall: Hall,
    private readonly random: Random,
  ) {}

  play(notes: Note[], length: number): Stereo {
    for (const note of notes) this.add(note);
    const [left, right] = this.tape.map((channel) => {
      const bar = channel.slice(0, length);
      channel.copyWithin(0, length).fill(0, -length);
      return bar;
    });
    this.hall.ring(left, right);
    return [left, right];
  }

  private add({ instrument, semitone, at, length, force, pan }: Note): void {
    const samples = INSTRUMENTS[instrument](440 * 2 ** ((semitone - 69) / 12), length, force, this.random);
    const first = Math.round(at * SAMPLE_RATE);
    for (const [side, channel] of this.tape.entries()) {
      const gain = force * Math.sqrt(side === 0 ? 1 - pan : 1 + pan);
      for (let i = 0; i < samples.length; i++) channel[first + i] += samples[i] * gain;
    }
  }
}

/** Plays a theme bar by bar. It needs neither the page nor Web Audio, so a worker and a command both run it. */
export class Band {
  private readonly score: Generator<Measure, never>;
  private readonly calm: Track;
  private readonly drive: Track;

  constructor(theme: Theme, seed: number) {
    const random = seededRandom(seed + 1);
    this.score = compose(theme, seed);
    this.calm = new Track(new Hall(theme.hall, 0.5), random);
    this.drive = new Track(new Hall(1, 0.25), random);
  }

  next(): Take {
    const { seconds, calm, drive } = this.score.next().value;
    const length = Math.round(seconds * SAMPLE_RATE);
    return { calm: this.calm.play(calm, length), drive: this.drive.play(drive, length) };
  }
}
