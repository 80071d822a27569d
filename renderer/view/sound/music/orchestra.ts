import { ease } from '../../noise.ts';
import { SAMPLE_RATE } from '../synth.ts';
import { Stream } from './stream.ts';
import type { ThemeName } from './themes/themes.ts';

/** Metres a second between which the layer of speed comes in: from a walk, to beyond a sprint. */
const [SLOW, FAST] = [3.5, 8];
/** The layer has this many levels, so that most frames change nothing. */
const STEPS = 10;
/** Milliseconds after the first frame, which has better uses for the processor. */
const OVERTURE = 800;
/** Seconds over which the volume changes. */
const GLIDE = 0.05;

/** Plays the game's own music. It does no work before the first frame, or while it is silent. */
export class Orchestra {
  private audio: { context: AudioContext; volume: GainNode } | null = null;
  private playing: { theme: ThemeName; stream: Stream } | null = null;
  private theme: ThemeName | null = null;
  private gain = 0;
  private state: 'unseen' | 'waiting' | 'ready' | 'failed' = 'unseen';

  setGain(gain: number): void {
    if (gain === this.gain) return;
    this.gain = gain;
    this.update();
  }

  /** The theme that is playing already goes on undisturbed. */
  play(theme: ThemeName | null): void {
    this.theme = theme;
    this.update();
  }

  /** After each frame, with the player's speed. */
  follow(speed: number): void {
    this.playing?.stream.setPace(Math.round(ease((speed - SLOW) / (FAST - SLOW)) * STEPS) / STEPS);
    if (this.state !== 'unseen') return;
    this.state = 'waiting';
    setTimeout(() => {
      this.state = 'ready';
      this.update();
    }, OVERTURE);
  }

  private update(): void {
    const { theme, gain } = this;
    if (this.playing && this.playing.theme !== theme) {
      this.playing.stream.stop();
      this.playing = null;
    }
    if (this.state === 'ready' && theme && gain > 0) this.audio ??= this.open();
    if (!this.audio) return;
    const { context, volume } = this.audio;
    volume.gain.setTargetAtTime(gain, context.currentTime, GLIDE);
    if (gain === 0) {
      setTimeout(() => this.gain === 0 && context.suspend().catch(console.warn), 10 * GLIDE * 1000);
      return;
    }
    context.resume().catch(console.warn);
    const seed = Math.floor(Math.random() * 2 ** 30);
    if (theme) this.playing ??= { theme, stream: new Stream(context, volume, { theme, seed }) };
  }

  private open(): Orchestra['audio'] {
    try {
      const context = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: 'playback' });
      const volume = new GainNode(context, { gain: 0 });
      volume.connect(context.destination);
      return { context, volume };
    } catch (error) {
      this.state = 'failed';
      console.warn(`There will be no music: ${error}`);
      return null;
    }
  }
}
