import { Band } from '../../renderer/view/sound/music/band.ts';
import type { Theme } from '../../renderer/view/sound/music/theme.ts';
import { SAMPLE_RATE } from '../../renderer/view/sound/synth.ts';

/** Left and right. `calm` and `drive` are the gains of the two layers. */
export function renderMusic(theme: Theme, seed: number, seconds: number, { calm = 1, drive = 0 }): Float32Array[] {
  const band = new Band(theme, seed);
  const channels = [0, 1].map(() => new Float32Array(Math.round(seconds * SAMPLE_RATE)));
  for (let first = 0; first < channels[0].length; ) {
    const take = band.next();
    const length = Math.min(take.calm[0].length, channels[0].length - first);
    for (const [side, channel] of channels.entries()) {
      const [still, moving] = [take.calm[side], take.drive[side]];
      for (let i = 0; i < length; i++) channel[first + i] = still[i] * calm + moving[i] * drive;
    }
    first += length;
  }
  return channels;
}

/** A WAV file of 16 bits. */
export function toWav(channels: Float32Array[]): Buffer {
  const [count, frames] = [channels.length, channels[0].length];
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  const samples = new Int16Array(count * frames);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.round(channels[i % count][Math.floor(i / count)] * 32767);
  const words = { 4: 36 + samples.byteLength, 16: 16, 24: SAMPLE_RATE, 28: SAMPLE_RATE * count * 2 };
  for (const [at, value] of Object.entries({ ...words, 40: samples.byteLength })) header.writeUInt32LE(value, +at);
  for (const [at, value] of Object.entries({ 20: 1, 22: count, 32: count * 2, 34: 16 }))
    header.writeUInt16LE(value, +at);
  return Buffer.concat([header, Buffer.from(samples.buffer)]);
}
