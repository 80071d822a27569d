import type { Part } from './synth.ts';

/** One foot meeting each surface. */
const CONTACTS = {
  stone: [
    { pitch: 150, glide: 0.55, decay: 0.016, gain: 0.3 },
    { band: 1900, focus: 1.2, decay: 0.01, gain: 0.24 },
    { band: 4200, grains: 900, decay: 0.028, gain: 0.08 },
  ],
  wood: [
    { pitch: 135, glide: 0.85, decay: 0.04, gain: 0.3 },
    { pitch: 310, decay: 0.028, gain: 0.18 },
    { pitch: 545, decay: 0.016, gain: 0.1 },
    { band: 900, focus: 2, decay: 0.012, gain: 0.14 },
  ],
  metal: [
    { pitch: 120, glide: 0.7, decay: 0.022, gain: 0.22 },
    { pitch: 437, decay: 0.11, gain: 0.1 },
    { pitch: 1018, decay: 0.09, gain: 0.07 },
    { pitch: 1693, decay: 0.07, gain: 0.05 },
    { pitch: 2870, decay: 0.04, gain: 0.03 },
    { band: 3200, decay: 0.006, gain: 0.18 },
  ],
  grass: [
    { pitch: 95, glide: 0.7, attack: 0.004, decay: 0.022, gain: 0.16 },
    { band: 5600, focus: 1.3, grains: 500, attack: 0.018, decay: 0.045, gain: 0.13 },
  ],
  sand: [
    { band: 260, attack: 0.008, decay: 0.025, gain: 0.12 },
    { band: 1700, glide: 0.7, focus: 1.4, grains: 2400, attack: 0.03, decay: 0.05, gain: 0.075 },
  ],
  water: [
    { band: 700, glide: 2.6, focus: 1.6, attack: 0.02, decay: 0.07, gain: 0.17 },
    { band: 4000, grains: 260, at: 0.04, attack: 0.03, decay: 0.08, gain: 0.08 },
    { pitch: 420, glide: 2.1, at: 0.03, attack: 0.004, decay: 0.026, gain: 0.1 },
    { pitch: 760, glide: 1.8, at: 0.11, attack: 0.004, decay: 0.018, gain: 0.06 },
  ],
  tile: [
    { pitch: 180, glide: 0.6, decay: 0.012, gain: 0.22 },
    { band: 2900, focus: 4, decay: 0.011, gain: 0.3 },
    { pitch: 1450, decay: 0.014, gain: 0.07 },
  ],
  cloth: [
    { pitch: 88, glide: 0.7, attack: 0.005, decay: 0.028, gain: 0.22 },
    { band: 520, attack: 0.008, decay: 0.024, gain: 0.08 },
  ],
} satisfies Record<string, Part[]>;

export type Footfall = 'footstep' | 'jump' | 'land';

function shifted(parts: Part[], delay: number, gain: number, length: number): Part[] {
  return parts.map((part) => ({
    ...part,
    at: (part.at ?? 0) + delay,
    gain: part.gain * gain,
    decay: part.decay * length,
  }));
}

/** The surface that a name sounds like. */
export function soundingAs(surface: string): keyof typeof CONTACTS {
  const name = surface.toLowerCase();
  return Object.hasOwn(CONTACTS, name) ? (name as keyof typeof CONTACTS) : 'stone';
}

export function footfall(kind: Footfall, surface: string): Part[] {
  const contact: Part[] = CONTACTS[soundingAs(surface)];
  // The heel, and then the ball of the foot.
  if (kind === 'footstep') return [...contact, ...shifted(contact, 0.055, 0.4, 0.8)];
  if (kind === 'jump') {
    return [...shifted(contact, 0, 0.8, 1), { band: 500, glide: 3, focus: 1.5, attack: 0.05, decay: 0.06, gain: 0.08 }];
  }
  const thud: Part = { pitch: 92, glide: 0.45, attack: 0.003, decay: 0.065, gain: 0.45 };
  return [...shifted(contact, 0, 1.4, 1.4), ...shifted(contact, 0.028, 1, 1.2), thud];
}

/** Bell-like notes one after the other, in semitones above the A at 440 Hz. */
function chime(notes: number[], gap: number, decay: number, gain = 0.16): Part[] {
  return notes.flatMap((note, i): Part[] => {
    const [pitch, at] = [440 * 2 ** (note / 12), i * gap];
    return [
      { pitch, at, attack: 0.004, decay, gain },
      { pitch: pitch * 2, at, attack: 0.003, decay: decay / 2, gain: gain / 3 },
      { pitch: pitch * 4.02, at, attack: 0.002, decay: decay / 6, gain: gain / 6 },
    ];
  });
}

/** Sounds in the world, by the name of their event. */
export const WORLD_SOUNDS = {
  roll: [
    { band: 380, glide: 2.2, attack: 0.08, decay: 0.09, gain: 0.13 },
    { pitch: 100, glide: 0.6, at: 0.16, attack: 0.005, decay: 0.05, gain: 0.3 },
    { band: 1800, grains: 700, at: 0.16, attack: 0.05, decay: 0.1, gain: 0.08 },
  ],
  // The push off the ground, and the palm's slap as the hand lands.
  vault: [
    { band: 450, glide: 2.8, focus: 1.4, attack: 0.08, decay: 0.1, gain: 0.11 },
    { band: 1400, focus: 1.5, at: 0.21, decay: 0.016, gain: 0.3 },
    { pitch: 170, glide: 0.6, at: 0.21, decay: 0.026, gain: 0.22 },
  ],
  'ground-slide': [
    { pitch: 105, glide: 0.6, attack: 0.005, decay: 0.045, gain: 0.26 },
    { band: 2300, glide: 0.45, focus: 0.9, grains: 3000, attack: 0.03, decay: 0.2, gain: 0.12 },
  ],
  'wall-run': [
    { pitch: 160, glide: 0.6, decay: 0.018, gain: 0.24 },
    { band: 2100, focus: 1.3, grains: 1400, attack: 0.01, decay: 0.05, gain: 0.12 },
    { band: 420, glide: 2.4, focus: 1.5, attack: 0.12, decay: 0.2, gain: 0.08 },
  ],
  'wall-kick': [
    { pitch: 135, glide: 0.5, attack: 0.002, decay: 0.035, gain: 0.36 },
    { band: 1700, focus: 1.3, decay: 0.014, gain: 0.24 },
    { band: 520, glide: 3.2, focus: 1.5, at: 0.02, attack: 0.05, decay: 0.08, gain: 0.11 },
  ],
  'air-jump': [
    { band: 360, glide: 4.5, focus: 1.8, attack: 0.025, decay: 0.09, gain: 0.18 },
    { pitch: 240, glide: 2.2, attack: 0.015, decay: 0.05, gain: 0.07 },
  ],
  // Heard over `land` and `roll`: the rush of the speed that it gains.
  'landing-roll': [{ band: 300, glide: 5, focus: 1.6, at: 0.08, attack: 0.14, decay: 0.16, gain: 0.14 }],
  launch: [
    { pitch: 110, glide: 0.5, attack: 0.003, decay: 0.05, gain: 0.34 },
    { pitch: 210, glide: 3.2, attack: 0.015, decay: 0.11, gain: 0.16 },
    { band: 600, glide: 4, focus: 1.5, attack: 0.05, decay: 0.14, gain: 0.14 },
  ],
  grab: [
    { band: 1300, focus: 1.6, decay: 0.014, gain: 0.28 },
    { band: 1700, focus: 1.6, at: 0.045, decay: 0.012, gain: 0.2 },
    { pitch: 190, glide: 0.6, decay: 0.022, gain: 0.2 },
  ],
  climb: [
    { band: 1400, glide: 0.6, grains: 900, attack: 0.07, decay: 0.12, gain: 0.09 },
    { pitch: 260, glide: 1.7, attack: 0.12, decay: 0.08, gain: 0.025 },
  ],
  rung: [
    { pitch: 620, decay: 0.04, gain: 0.08 },
    { pitch: 1490, decay: 0.025, gain: 0.04 },
    { band: 1100, decay: 0.01, gain: 0.14 },
  ],
  scrape: [{ band: 1500, focus: 0.8, grains: 2600, attack: 0.09, decay: 0.09, gain: 0.045 }],
  stroke: [
    { band: 520, glide: 2.2, focus: 1.5, attack: 0.13, decay: 0.16, gain: 0.09 },
    { pitch: 380, glide: 2, at: 0.2, attack: 0.005, decay: 0.025, gain: 0.04 },
  ],
  splash: [
    { pitch: 130, glide: 0.5, attack: 0.005, decay: 0.07, gain: 0.3 },
    { band: 600, glide: 3.4, attack: 0.025, decay: 0.17, gain: 0.34 },
    { band: 4300, grains: 320, at: 0.08, attack: 0.1, decay: 0.24, gain: 0.14 },
    ...[0.14, 0.27, 0.36, 0.5].map((at) => ({
      pitch: 340 + at * 900,
      glide: 2,
      at,
      attack: 0.004,
      decay: 0.025,
      gain: 0.08,
    })),
  ],
  draw: [
    { band: 2600, focus: 3, decay: 0.008, gain: 0.2 },
    { pitch: 420, glide: 2.4, at: 0.02, attack: 0.06, decay: 0.04, gain: 0.05 },
    { band: 1500, focus: 3, at: 0.16, decay: 0.012, gain: 0.26 },
  ],
  fire: [
    { pitch: 980, glide: 0.16, decay: 0.04, gain: 0.36 },
    { pitch: 150, glide: 0.45, decay: 0.045, gain: 0.36 },
    { band: 3400, glide: 0.3, decay: 0.032, gain: 0.26 },
  ],
  hit: [
    { band: 1500, glide: 0.4, focus: 1.6, decay: 0.028, gain: 0.5 },
    { pitch: 330, glide: 0.5, decay: 0.02, gain: 0.3 },
  ],
} satisfies Record<string, Part[]>;

/** Sounds that have no place: the course's, by the name of their event, and the menus'. All are in D major. */
export const CUES = {
  checkpoint: chime([5, 12, 17], 0.08, 0.2),
  pickup: chime([19, 24], 0.06, 0.13),
  target: chime([12, 21], 0.05, 0.17),
  finish: [...chime([5, 9, 12, 17, 21], 0.1, 0.42), ...chime([-19, -7], 0.4, 0.5, 0.12)],
  unfinished: chime([-3, -7], 0.14, 0.14),
  zone: chime([7, 14], 0.07, 0.08),
  respawn: [{ band: 400, glide: 6, focus: 3, attack: 0.12, decay: 0.1, gain: 0.1 }, ...chime([-7, 0], 0.1, 0.16, 0.08)],
  lock: chime([24, 24], 0.055, 0.018, 0.09),
  move: chime([12], 0, 0.018, 0.09),
  select: chime([12, 17], 0.05, 0.05, 0.13),
  back: chime([9, 2], 0.05, 0.04, 0.11),
  error: chime([-14, -15], 0.11, 0.06, 0.2),
  countdown: chime([0], 0, 0.1, 0.2),
  go: chime([12], 0, 0.26, 0.24),
  record: chime([12, 17, 21, 24, 21, 24, 29], 0.09, 0.3, 0.13),
} satisfies Record<string, Part[]>;

/** A far-off bird. */
export const BIRDSONG: Part[] = [0, 0.13, 0.24, 0.5].map((at) => ({
  pitch: 2700 + at * 900,
  glide: 1.3 - at,
  at,
  attack: 0.025,
  decay: 0.022,
  gain: 0.025,
}));
