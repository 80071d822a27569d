import { Color, Fog, LinearSRGBColorSpace, Vector3, Vector4 } from 'three';
import { maths } from '../../../engine/index.ts';
import type { Mood } from './moods.ts';

/** The share of a colour that is lost for each metre. */
const HAZE_DENSITY = 1 / 750;
const WATER_DENSITY = 1 / 7;
const UNDER_WATER = '#12808c';

/** Haze is mixed in after the colour has been encoded for the screen, so its colours stay in sRGB. */
function screenColor(target: Color, style: string): Color {
  return target.setStyle(style, LinearSRGBColorSpace);
}

/** The sun, the sky and the haze, as uniforms that all of the view's own shaders share. */
export class Atmosphere {
  readonly uniforms = {
    toSun: { value: new Vector3(0, 1, 0) },
    sunLight: { value: new Color() },
    skyLight: { value: new Color() },
    groundLight: { value: new Color() },
    zenith: { value: new Color() },
    haze: { value: new Color() },
    glare: { value: new Color() },
    cloudLit: { value: new Color() },
    cloudShade: { value: new Color() },
    hazeDensity: { value: HAZE_DENSITY },
    cloudLevel: { value: 0 },
    /** Where the character's hips are. */
    hips: { value: new Vector3() },
    /** Foliage fades between the camera and this point, within `w` metres of that line. */
    clearing: { value: new Vector4(0, 0, 0, 0) },
    underfoot: { value: new Vector4() },
    /** Seconds of play, so that pausing stops the water and slow motion slows it. */
    time: { value: 0 },
  };
  /** The same haze, roughly, for three's materials. */
  readonly fog = new Fog('#000000');

  set(mood: Mood, underWater: boolean): void {
    const { uniforms, fog } = this;
    uniforms.toSun.value.setFromSphericalCoords(
      1,
      (90 - mood.sunHeight) * maths.DEGREE,
      (mood.sunYaw + 180) * maths.DEGREE,
    );
    uniforms.sunLight.value.set(mood.sun).multiplyScalar(mood.sunStrength);
    uniforms.skyLight.value.set(mood.skyLight).multiplyScalar(mood.ambientStrength);
    uniforms.groundLight.value.set(mood.groundLight).multiplyScalar(mood.ambientStrength);
    for (const name of ['zenith', 'haze', 'glare', 'cloudLit', 'cloudShade'] as const) {
      screenColor(uniforms[name].value, underWater ? UNDER_WATER : mood[name]);
    }
    const density = underWater ? WATER_DENSITY : HAZE_DENSITY;
    uniforms.hazeDensity.value = density;
    fog.color.set(underWater ? UNDER_WATER : mood.haze);
    fog.near = -0.1 / density;
    fog.far = 1.6 / density;
  }
}

export const ATMOSPHERE_GLSL = /* glsl */ `
uniform vec3 toSun, sunLight, skyLight, groundLight, zenith, haze, glare, cloudLit, cloudShade;
uniform float hazeDensity, cloudLevel, time;

vec3 horizonColor(vec3 ray) {
  float sunward = dot(ray, toSun) * 0.5 + 0.5;
  return mix(haze, glare, sunward * sunward * sunward);
}

vec3 skyColor(vec3 ray) {
  float low = 1.0 - max(ray.y, 0.0);
  low *= low;
  low *= low;
  // The way from a warm horizon to a blue zenith leads through a pale cyan, or it would be grey.
  vec3 middle = mix(zenith, glare.r > glare.b ? glare.bgr : glare, 0.42);
  vec3 color = mix(mix(zenith, middle, min(low * 2.2, 1.0)), horizonColor(ray), low * sqrt(low));
  float sunward = max(dot(ray, toSun), 0.0);
  sunward *= sunward;
  sunward *= sunward;
  // Partly added as light is, since a plain mix of blue and gold is a dull green.
  return mix(color + (1.0 - color) * glare * sunward * 0.25, glare, 0.8 * sunward * sunward * sunward);
}

float hazeShare(float range) {
  float depth = range * hazeDensity;
  return depth / (0.9 + depth);
}

/** What reaches down to the clouds fades into them: from 0, where that begins, to 1. */
float sunkDepth(float height) { return 1.0 - (height - cloudLevel) / 16.0; }

vec3 sinkInCloud(vec3 color, float depth) {
  float sunk = clamp(depth, 0.0, 1.0);
  return mix(color, mix(cloudShade, cloudLit, 0.55), sunk * sunk);
}

/** Takes and returns a screen colour. */
vec3 addHaze(vec3 color, vec3 ray, float range, float height) {
  return mix(sinkInCloud(color, sunkDepth(height)), horizonColor(ray), hazeShare(range));
}

/** Sky from above, and from the side away from the sun the warmth that sunlit ground and walls throw back. */
vec3 ambientLight(vec3 normal) {
  float away = max(-dot(normal.xz, toSun.xz), 0.0);
  return mix(groundLight * 0.8, skyLight, normal.y * 0.5 + 0.5) * (1.0 - 0.1 * abs(normal.x)) + sunLight * groundLight * 0.2 * away;
}
`;
