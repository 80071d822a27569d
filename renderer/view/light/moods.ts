import type { Sky } from '../../../engine/internal.ts';

/** Flecks in the air. `drift` is in m/s, and `radius` in metres. */
export interface Weather {
  color: string;
  drift: [number, number, number];
  count: number;
  radius: number;
}

/** The light of one time of day. Colours are sRGB; angles are degrees. */
export interface Mood {
  /** The yaw that faces the sun, and its height above the horizon. */
  sunYaw: number;
  sunHeight: number;
  sun: string;
  /** Light on a white surface that faces the sun, the sky or the ground; 1 shows it as white. */
  sunStrength: number;
  skyLight: string;
  groundLight: string;
  ambientStrength: number;
  zenith: string;
  /** The horizon, away from the sun and towards it. */
  haze: string;
  glare: string;
  cloudLit: string;
  cloudShade: string;
  /** Stars show, and what glows lights its surroundings. */
  isDark?: boolean;
  /** Multiplies the sky's light on characters and models, to stand in for the lamps that do not reach them. */
  fill?: number;
  weather?: Weather;
}

const MOODS: Record<NonNullable<Sky['mood']>, Mood> = {
  day: {
    sunYaw: -128,
    sunHeight: 31,
    sun: '#ffefb8',
    sunStrength: 1.12,
    skyLight: '#cbc6f8',
    groundLight: '#f0c8a4',
    ambientStrength: 0.7,
    zenith: '#4682c4',
    haze: '#f3dac6',
    glare: '#ffe7ba',
    cloudLit: '#fff1dc',
    cloudShade: '#c4bad0',
  },
  morning: {
    sunYaw: 132,
    sunHeight: 27,
    sun: '#ffefd0',
    sunStrength: 1.05,
    skyLight: '#c8d2fc',
    groundLight: '#e8cab8',
    ambientStrength: 0.69,
    zenith: '#4f9ad8',
    haze: '#e4e8ee',
    glare: '#fff4dc',
    cloudLit: '#fffaf2',
    cloudShade: '#b5c6e0',
  },
  evening: {
    sunYaw: -112,
    sunHeight: 20,
    sun: '#ffd392',
    sunStrength: 1.5,
    skyLight: '#bdb8f2',
    groundLight: '#e0a494',
    ambientStrength: 0.66,
    zenith: '#46589f',
    haze: '#ecb3a4',
    glare: '#ffd092',
    cloudLit: '#ffd6b0',
    cloudShade: '#a68fba',
  },
  night: {
    sunYaw: 145,
    sunHeight: 42,
    sun: '#b4ccff',
    sunStrength: 0.42,
    skyLight: '#8098e6',
    groundLight: '#6c6c9c',
    ambientStrength: 0.42,
    zenith: '#0b1330',
    haze: '#33406c',
    glare: '#52649a',
    cloudLit: '#6a7cb0',
    cloudShade: '#2b3560',
    isDark: true,
  },
  overcast: {
    sunYaw: -140,
    sunHeight: 55,
    sun: '#f4f0e8',
    sunStrength: 0.28,
    skyLight: '#e4e9f2',
    groundLight: '#bdb2a6',
    ambientStrength: 0.88,
    zenith: '#93a2b5',
    haze: '#d3d7dc',
    glare: '#e8e6e0',
    cloudLit: '#e9eaec',
    cloudShade: '#aeb6c4',
  },
  winter: {
    sunYaw: -118,
    sunHeight: 23,
    sun: '#ffe6c4',
    sunStrength: 1.35,
    skyLight: '#b4cdfa',
    groundLight: '#ccd8f4',
    ambientStrength: 0.72,
    zenith: '#2c62b4',
    haze: '#bfd4f2',
    glare: '#fff0dc',
    cloudLit: '#fff6ec',
    cloudShade: '#a3bce6',
    weather: { color: '#ffffff', drift: [0.7, -0.9, 0.3], count: 1500, radius: 0.022 },
  },
  furnace: {
    sunYaw: 125,
    sunHeight: 38,
    sun: '#bcdcff',
    sunStrength: 0.7,
    skyLight: '#8ca8dc',
    groundLight: '#eaa068',
    ambientStrength: 0.64,
    zenith: '#0e1434',
    haze: '#7a4052',
    glare: '#5c4a78',
    // The smoke is dark on top, and lit from below.
    cloudLit: '#3c2840',
    cloudShade: '#f0702c',
    isDark: true,
    fill: 1.8,
    weather: { color: '#ffa040', drift: [0.4, 1.1, 0.2], count: 480, radius: 0.02 },
  },
};

export function moodOf(sky: Sky): Mood {
  const mood = MOODS[sky.mood ?? 'day'];
  return { ...mood, sunYaw: sky.sunYaw ?? mood.sunYaw, sunHeight: sky.sunHeight ?? mood.sunHeight };
}
