import { SAMPLE_RATE } from '../synth.ts';
import type { Stereo, Take } from './band.ts';
import type { Request } from './worker.ts';

/** Bars that are made before they are due, so that the music goes on while a level loads. */
const BARS_AHEAD = 4;
/** Seconds to 1/e: of a change of theme, and of the layer of speed as it comes and goes. */
const FADE = 0.4;
const RISE = 0.6;
const FALL = 2;
/** Seconds before a bar starts that is not joined to another. */
const LEAD = 0.2;

/** One theme as it plays. A worker makes the bars, and the page only queues them. */
export class Stream {
  private readonly worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  private readonly output: GainNode;
  private readonly drive: GainNode;
  /** The sample at which the queued bars end. */
  private end = 0;
  private pace = 0;

  /** The context must run at `SAMPLE_RATE`: bars that were resampled one by one would click where they join. */
  constructor(
    private readonly context: AudioContext,
    destination: AudioNode,
    private readonly request: Request,
  ) {
    this.output = new GainNode(context);
    this.drive = new GainNode(context, { gain: 0 });
    this.drive.connect(this.output).connect(destination);
    this.worker.onmessage = ({ data }: MessageEvent<Take>) => this.queue(data);
    for (let bar = 0; bar < BARS_AHEAD; bar++) this.worker.postMessage(request);
  }

  /** From 0 to 1: how much of the layer of speed is heard. */
  setPace(pace: number): void {
    if (pace === this.pace) return;
    const { gain } = this.drive;
    gain.setTargetAtTime(pace, this.context.currentTime, pace > gain.value ? RISE : FALL);
    this.pace = pace;
  }

  stop(): void {
    this.worker.terminate();
    this.output.gain.setTargetAtTime(0, this.context.currentTime, FADE);
    setTimeout(() => this.output.disconnect(), 10 * FADE * 1000);
  }

  private queue({ calm, drive }: Take): void {
    const now = this.context.currentTime * SAMPLE_RATE;
    if (this.end <= now) this.end = Math.round(now + LEAD * SAMPLE_RATE);
    this.start(drive, this.drive);
    // The audio clock asks for the next bar, so nothing is made while it stands still.
    this.start(calm, this.output).onended = () => this.worker.postMessage(this.request);
    this.end += calm[0].length;
  }

  private start(channels: Stereo, destination: AudioNode): AudioBufferSourceNode {
    const buffer = new AudioBuffer({ length: channels[0].length, numberOfChannels: 2, sampleRate: SAMPLE_RATE });
    for (const [side, samples] of channels.entries()) buffer.copyToChannel(samples, side);
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(destination);
    source.start(this.end / SAMPLE_RATE);
    return source;
  }
}
