import { describe, expect, it } from 'vitest';
import { DEFAULT_SETTINGS } from '../../common/settings/settings.ts';
import { seededRandom } from '../../renderer/view/noise.ts';
import { INSTRUMENTS } from '../../renderer/view/sound/music/instruments.ts';
import { THEMES } from '../../renderer/view/sound/music/themes/themes.ts';
import { footfall, WORLD_SOUNDS } from '../../renderer/view/sound/recipes.ts';
import { SAMPLE_RATE, synthesise } from '../../renderer/view/sound/synth.ts';
import { measure } from './meter.ts';
import { renderMusic, toWav } from './render.ts';

const sine = (hertz) =>
  Float32Array.from({ length: SAMPLE_RATE }, (_, i) => Math.sin((2 * Math.PI * hertz * i) / SAMPLE_RATE));
const levelsOf = (parts) => measure([synthesise(parts, 1, 0)]);
const [step, landing] = ['footstep', 'land'].map((kind) => levelsOf(footfall(kind, 'stone')));

/** The largest fourth difference. Tones below 3 kHz all but vanish from it, and a jump between two samples triples. */
function roughness(samples) {
  let most = 0;
  for (let i = 4; i < samples.length; i++) {
    const bend = samples[i] - 4 * samples[i - 1] + 6 * samples[i - 2] - 4 * samples[i - 3] + samples[i - 4];
    most = Math.max(most, Math.abs(bend));
  }
  return most;
}

it("measures the standard's test tone at -3.01 LUFS", () => {
  const { peak, loudness } = measure([sine(997)]);
  expect(peak).toBeCloseTo(0, 1);
  expect(loudness).toBeCloseTo(-3.01, 1);
});

it('writes a WAV file', () => {
  const file = toWav([Float32Array.of(1, 0), Float32Array.of(-1, 0.5)]);
  expect(file.toString('latin1', 8, 16)).toBe('WAVEfmt ');
  expect([4, 24, 40].map((at) => file.readUInt32LE(at))).toEqual([file.length - 8, SAMPLE_RATE, 8]);
  expect([44, 46, 48, 50].map((at) => file.readInt16LE(at))).toEqual([32767, -32767, 0, 16384]);
});

describe.each(Object.entries(THEMES))('%s', (_, theme) => {
  const calm = renderMusic(theme, 1, 30, {});
  const drive = renderMusic(theme, 1, 30, { calm: 0, drive: 1 });
  const still = measure(calm);
  const fast = measure(calm.map((samples, side) => samples.map((sample, i) => sample + drive[side][i])));

  it('has headroom and no DC, and grows with speed', () => {
    expect(fast.peak).toBeLessThan(-6);
    expect(fast.offset).toBeLessThan(1e-4);
    expect(fast.loudness - still.loudness).toBeGreaterThan(1);
    expect(fast.loudness - still.loudness).toBeLessThan(4);
  });

  it('lies a little under a footstep at the default volumes', () => {
    const heard = still.loudness + 40 * Math.log10(DEFAULT_SETTINGS.musicVolume / DEFAULT_SETTINGS.effectsVolume);
    expect(heard).toBeLessThan(step.loudest);
    expect(heard).toBeGreaterThan(step.loudest - 5);
  });

  it('joins its bars without a click', () => {
    const bar = Math.round((theme.quavers * 30 * SAMPLE_RATE) / theme.tempo);
    for (let join = bar; join < calm[0].length; join += bar) {
      expect(roughness(calm[0].subarray(join - 8, join + 8))).toBeLessThan(0.003);
    }
  });
});

it.each(Object.entries(INSTRUMENTS))('%s starts and ends at rest', (_, play) => {
  for (const hertz of [80, 1100]) {
    const samples = play(hertz, 0.15, 1, seededRandom(1));
    expect(Math.max(Math.abs(samples[0]), Math.abs(samples.at(-1)))).toBeLessThan(2e-4);
    expect(measure([samples]).peak).toBeGreaterThan(-60);
  }
});

it.each(['vault', 'ground-slide', 'wall-run', 'wall-kick', 'air-jump', 'landing-roll', 'launch'])(
  'the sound of %s lies between a footstep and a landing, with headroom and no DC',
  (name) => {
    const { peak, loudest, offset } = levelsOf(WORLD_SOUNDS[name]);
    expect(loudest).toBeGreaterThan(step.loudest);
    expect(loudest).toBeLessThan(landing.loudest);
    expect(peak).toBeLessThan(-3);
    expect(offset).toBeLessThan(1e-3);
  },
);
