import { BandPass, type Part, SAMPLE_RATE, synthesise } from '../synth.ts';
import type { Random } from './variation.ts';

/** One note that is held for `seconds`, at full level. A greater `force` only makes it brighter. */
type Voice = (hertz: number, seconds: number, force: number, random: Random) => Float32Array;

/** A way in which a string, bar or bell rings: its pitch over the note's, its level, and its time to fall to 1/e. */
type Mode = [ratio: number, gain: number, decay: number];

/** A mode is dropped at this level, which is below what 16 bits can hold once it is mixed. */
const UNHEARD = 1e-4;
const HIGHEST_MODE = 9000;
const TABLE = 1024;
const TAKES = 4;

/** Fades both ends in place, along half a cosine. */
function shape(samples: Float32Array, attack: number, release: number): Float32Array {
  const fade = (seconds: number, at: (step: number) => number): void => {
    const steps = Math.min(samples.length, Math.round(seconds * SAMPLE_RATE));
    for (let i = 0; i < steps; i++) samples[at(i)] *= 0.5 - 0.5 * Math.cos((Math.PI * i) / steps);
  };
  fade(attack, (step) => step);
  fade(release, (step) => samples.length - 1 - step);
  return samples;
}

/** Plucked or struck. It rings on for `release` seconds after the note's end. */
function struck(attack: number, release: number, modes: Mode[]): Voice {
  return (hertz, seconds, force) => {
    const samples = new Float32Array(Math.round((seconds + release) * SAMPLE_RATE));
    for (const [ratio, gain, decay] of modes) {
      if (hertz * ratio > HIGHEST_MODE) continue;
      // High notes die sooner.
      const life = decay * (330 / hertz) ** 0.35 * SAMPLE_RATE;
      const [turn, fall] = [(2 * Math.PI * hertz * ratio) / SAMPLE_RATE, Math.exp(-1 / life)];
      const level = gain * (ratio > 1.5 ? 0.6 + 0.4 * force : 1);
      const end = Math.min(samples.length, life * Math.log(level / UNHEARD));
      // A dying sine follows from its last two samples, at a fraction of the cost of Math.sin.
      const [pull, drag] = [2 * fall * Math.cos(turn), fall * fall];
      let now = 0;
      let before = (-level * Math.sin(turn)) / fall;
      for (let i = 0; i < end; i++) {
        samples[i] += now;
        const next = pull * now - drag * before;
        before = now;
        now = next;
      }
    }
    return shape(samples, attack, release);
  };
}

/** A string that is plucked at this share of its length. */
function string(gain: number, decay: number, pluck: number, count: number): Mode[] {
  return Array.from({ length: count }, (_, i): Mode => {
    const harmonic = i + 1;
    const level = Math.abs(Math.sin(Math.PI * harmonic * pluck)) / Math.sin(Math.PI * pluck) / harmonic ** 1.7;
    return [harmonic * (1 + 0.0002 * i * i), gain * level + UNHEARD, decay / (1 + 0.45 * i)];
  });
}

interface Wind {
  gain: number;
  harmonics: number[];
  attack: number;
  release: number;
  /** As shares of the pitch: how far it wavers, and how far apart the players of a section are. */
  vibrato: number;
  spread?: number;
  breath?: number;
}

/** Blown, bowed or sung. */
function held({ gain, harmonics, attack, release, vibrato, spread = 0, breath = 0 }: Wind): Voice {
  const wave = Float32Array.from({ length: TABLE + 1 }, (_, i) =>
    harmonics.reduce((sum, level, n) => sum + gain * level * Math.sin((2 * Math.PI * (n + 1) * i) / TABLE), 0),
  );
  /** Pitch and level are set once in this many samples. */
  const block = 32;
  return (hertz, seconds, _, random) => {
    const samples = new Float32Array(Math.round(((seconds + release * 0.7) * SAMPLE_RATE) / block) * block);
    for (const [detune, share] of spread
      ? [
          [-spread, 0.45],
          [0, 0.8],
          [spread * 1.3, 0.4],
        ]
      : [[0, 1]]) {
      const rate = 2 * Math.PI * (4.6 + random());
      let phase = random() * TABLE;
      for (let first = 0; first < samples.length; first += block) {
        const time = first / SAMPLE_RATE;
        // A player starts a note straight, lets it waver, and eases off.
        const waver = Math.sin(time * rate) * Math.min(1, time * time * 2);
        const step = (hertz * (1 + detune + vibrato * waver) * TABLE) / SAMPLE_RATE;
        const level = share * (1 + 12 * vibrato * waver) * (spread ? 1 : 0.65 + 0.35 / (1 + time));
        for (let i = first; i < first + block; i++) {
          const whole = phase | 0;
          samples[i] += level * (wave[whole] + (wave[whole + 1] - wave[whole]) * (phase - whole));
          phase += step;
          if (phase >= TABLE) phase -= TABLE;
        }
      }
    }
    const air = new BandPass();
    for (let i = 0, level = breath * gain; level > UNHEARD && i < samples.length; i++, level *= 0.9998) {
      samples[i] += air.next(random() * 2 - 1, hertz * 2, 4) * level;
    }
    return shape(samples, attack, release);
  };
}

function drum(...parts: Part[]): Voice {
  const takes: Float32Array[] = [];
  return (_hertz, _seconds, _force, random) => {
    const take = Math.floor(random() * TAKES);
    takes[take] ??= synthesise(parts, take, 0.03);
    return takes[take];
  };
}

// biome-ignore format: a line for each instrument
export const INSTRUMENTS = {
  lute: struck(0.003, 0.25, string(0.1, 0.9, 0.18, 10)),
  mandolin: struck(0.002, 0.3, [...string(0.085, 0.9, 0.13, 8), [1.003, 0.03, 0.9], [2.005, 0.02, 0.5]]),
  harp: struck(0.004, 0.7, string(0.11, 1.3, 0.3, 7)),
  bass: struck(0.012, 0.12, [[1, 0.075, 0.9], [2, 0.04, 0.55], [3, 0.016, 0.3], [4, 0.006, 0.18]]),
  marimba: struck(0.002, 0.5, [[1, 0.17, 0.42], [4, 0.045, 0.09], [9.9, 0.012, 0.025]]),
  kalimba: struck(0.002, 0.2, [[1, 0.12, 0.2], [2, 0.025, 0.12], [5.95, 0.02, 0.025]]),
  celesta: struck(0.002, 0.9, [[1, 0.1, 1.1], [2, 0.035, 0.6], [4, 0.014, 0.25], [6.8, 0.006, 0.06]]),
  vibes: struck(0.003, 0.5, [[1, 0.09, 1.4], [1.008, 0.016, 1.4], [4, 0.025, 0.35], [10, 0.005, 0.05]]),
  piano: struck(0.003, 0.2, [[1, 0.1, 1.2], [2, 0.04, 0.6], [3, 0.018, 0.35], [4, 0.008, 0.2], [7, 0.008, 0.05]]),
  pulse: struck(0.004, 0.08, [[0.5, 0.07, 0.2], [1, 0.08, 0.16], [1.5, 0.03, 0.1], [2, 0.03, 0.08], [3, 0.02, 0.05]]),
  bowl: struck(0.008, 4, [[0.5, 0.05, 3], [1, 0.06, 2.6], [1.004, 0.035, 2.6], [2.76, 0.02, 1.1], [5.2, 0.008, 0.4]]),
  flute: held({ gain: 0.075, harmonics: [1, 0.3, 0.12, 0.04, 0.015], attack: 0.06, release: 0.14, vibrato: 0.004, breath: 0.18 }),
  reed: held({ gain: 0.07, harmonics: [1, 0.06, 0.4, 0.05, 0.14, 0.02, 0.04], attack: 0.05, release: 0.12, vibrato: 0.002, breath: 0.08 }),
  horn: held({ gain: 0.065, harmonics: [1, 0.55, 0.28, 0.13, 0.06, 0.025], attack: 0.07, release: 0.16, vibrato: 0.002 }),
  strings: held({ gain: 0.075, harmonics: [1, 0.5, 0.3, 0.16, 0.1, 0.06, 0.035, 0.02], attack: 0.6, release: 0.7, vibrato: 0.0015, spread: 0.003 }),
  voices: held({ gain: 0.085, harmonics: [1, 0.45, 0.32, 0.08, 0.025, 0.01], attack: 0.7, release: 0.9, vibrato: 0.003, spread: 0.0025 }),
  lowDrum: drum({ pitch: 110, glide: 0.66, attack: 0.004, decay: 0.09, gain: 0.13 }, { band: 420, decay: 0.02, gain: 0.03 }),
  kick: drum({ pitch: 130, glide: 0.42, attack: 0.003, decay: 0.07, gain: 0.16 }),
  handDrum: drum({ pitch: 300, glide: 0.9, attack: 0.002, decay: 0.04, gain: 0.08 }, { band: 1500, decay: 0.014, gain: 0.035 }),
  woodBlock: drum({ pitch: 740, attack: 0.002, decay: 0.022, gain: 0.06 }, { pitch: 1900, decay: 0.01, gain: 0.018 }),
  anvil: drum({ pitch: 988, decay: 0.07, gain: 0.022 }, { pitch: 2540, decay: 0.04, gain: 0.012 }, { band: 1700, attack: 0.002, decay: 0.035, gain: 0.05 }),
  shaker: drum({ band: 6000, focus: 2, attack: 0.014, decay: 0.02, gain: 0.022 }),
  steam: drum({ band: 7000, focus: 2, attack: 0.005, decay: 0.03, gain: 0.022 }),
} satisfies Record<string, Voice>;

export type Instrument = keyof typeof INSTRUMENTS;
