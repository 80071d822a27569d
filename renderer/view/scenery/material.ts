import { FrontSide, ShaderMaterial, UniformsLib, UniformsUtils } from 'three';
import { TONE_GLSL } from '../frame/tone.ts';
import { ATMOSPHERE_GLSL, type Atmosphere } from '../light/atmosphere.ts';
import { LAMPLIGHT_GLSL, type Lamplight } from '../light/lamplight.ts';
import { UNDERFOOT_GLSL } from '../light/underfoot.ts';
import type { Preset } from '../options.ts';
import { FLOW_SCALE } from './shell.ts';

/** One way to shade. `vertex` may use `world`, `outward`, `turn`, `ambient` and `sunward`, and may move `point`. */
interface Shading {
  varyings: string;
  vertex: string;
  /** May use `spot`, the pattern's texel. */
  fragment: string;
}

const RICH: Shading = {
  varyings: /* glsl */ `
varying vec3 vWorld, vColor0, vColor1, vAmbient, vFacing, vAcross;
varying vec2 vShine;
varying float vSunward;`,
  vertex: /* glsl */ `
  // Shadows are read at the place of rest, so they hold still.
  vec3 gust = sin(world.yzx * 1.1 + world.zxy * 0.7 + time * vec3(1.9, 2.6, 1.5));
  point.xyz += gust * facing.w * (0.035 + 0.02 * sin(time * 0.5 + world.x * 0.1));
  vWorld = world;
  vColor0 = toLinear(paint.rgb);
  vColor1 = toLinear(accent.rgb);
  vAmbient = ambient;
  vSunward = sunward;
  vFacing = outward;
  vAcross = turn * across.xyz;
  vShine = vec2(paint.a, 1.0 - accent.a);`,
  fragment: /* glsl */ `
  vec3 color = mix(vColor0, vColor1, spot.g) * spot.r * 2.0 * underfootShade(vWorld - underfoot.xyz);
  vec3 ray = vWorld - cameraPosition;
  float range = length(ray);
  ray /= range;
  vec3 sun = sunLight * sunShadow() * ungrazed(vSunward);
  vec3 outward = normalize(vFacing);
  vec2 slope = spot.ba * 2.0 - 1.0;
  vec3 normal = normalize(outward + vAcross * slope.x + cross(outward, vAcross) * slope.y);
  // Slow swells of tone hide the pattern's repeat.
  vec3 swell = sin(vWorld * 0.31 + sin(vWorld.zxy * 0.17) * 2.5);
  color *= 1.0 + 0.022 * (swell.x + swell.y + swell.z);
  vec3 direct = sun * max(dot(normal, toSun), 0.0) + lamplight(vWorld, normal);
  color *= vAmbient * (1.0 + 0.35 * (normal.y - outward.y)) + direct * vShine.y;
  float glance = pow(1.0 - clamp(-dot(ray, normal), 0.0, 1.0), 4.0);
  float glint = pow(max(dot(normal, normalize(toSun - ray)), 0.0), 12.0 + 110.0 * vShine.x * vShine.x);
  color += vShine.x * (sun * glint * 0.55 + skyLight * glance * 0.55);
  gl_FragColor = vec4(color, 1.0);
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
  gl_FragColor.rgb = addHaze(gl_FragColor.rgb, ray, range, vWorld.y);`,
};

const LIGHT_VERTEX = /* glsl */ `
  ambient += lamplight(world, outward) * (1.0 - accent.a);
  vSunlit = toScreen(toneCurve(color * (ambient + sunLight * sunward * ungrazed(sunward))));
  #ifdef USE_SHADOWMAP
    vShaded = toScreen(toneCurve(color * ambient));
  #endif
  // Depth, unlike distance, is exact between the corners of a wide floor.
  vHaze = vec2(-(modelViewMatrix * point).z, sunkDepth(world.y));`;

// A CPU pays for each varying at every triangle and every pixel, so none is there without need.
const LIGHT_VARYINGS = /* glsl */ `
varying vec3 vSunlit;
varying vec2 vHaze;
#ifdef USE_SHADOWMAP
  varying vec3 vShaded;
  #define LIT mix(vShaded, vSunlit, sunShadow())
#else
  #define LIT vSunlit
#endif`;

const HAZE_PIXEL = 'gl_FragColor = vec4(mix(sinkInCloud(color, vHaze.y), haze, hazeShare(vHaze.x)), 1.0);';

// Lit, toned and encoded at the vertices. A pixel only mixes screen colours, which a CPU can afford.
const PLAIN: Shading = {
  varyings: /* glsl */ `${LIGHT_VARYINGS}
flat varying vec3 vAccent;
varying vec3 vFromFoot;`,
  vertex: /* glsl */ `
  vec3 own = max(paint.rgb, 0.02), color = toLinear(own);
  ${LIGHT_VERTEX}
  vAccent = accent.rgb / own - 1.0;
  vFromFoot = world - underfoot.xyz;`,
  fragment: /* glsl */ `
  vec3 color = LIT * (1.0 + vAccent * spot.g);
  // In screen colours, a factor near 1 has about half the effect that it has on light.
  color *= (0.53 + 0.94 * spot.r) * (0.5 + 0.5 * underfootShade(vFromFoot).g);
  ${HAZE_PIXEL}`,
};

// The same for the background, with every pattern taken as its mean. Reading one is a third of a pixel's cost.
const FLAT: Shading = {
  varyings: LIGHT_VARYINGS,
  vertex: /* glsl */ `
  vec3 color = toLinear(mix(paint.rgb, accent.rgb, 0.35));
  ${LIGHT_VERTEX}`,
  fragment: /* glsl */ `
  vec3 color = LIT;
  ${HAZE_PIXEL}`,
};

const SHARED = /* glsl */ `${ATMOSPHERE_GLSL}${UNDERFOOT_GLSL}${LAMPLIGHT_GLSL}
varying vec3 vPlace;
#ifdef FOLIAGE
  uniform vec4 clearing;
  varying vec3 vFromEye;
#endif
// The shadow maps cannot tell a face that the sun only grazes from one that it misses.
float ungrazed(float sunward) { return clamp(sunward * 12.0 - 0.3, 0.0, 1.0); }`;

const vertexShader = ({ varyings, vertex }: Shading): string => /* glsl */ `
#include <common>
#include <batching_pars_vertex>
#include <shadowmap_pars_vertex>
${SHARED}${TONE_GLSL}${varyings}
attribute vec3 place;
attribute vec4 facing, across, paint, accent;

vec3 toLinear(vec3 color) { return color * (color * (color * 0.3053 + 0.6822) + 0.0125); }
vec3 toScreen(vec3 color) { return 1.055 * pow(max(color, 0.002), vec3(1.0 / 2.4)) - 0.055; }

void main() {
  vec4 point = vec4(position, 1.0);
  mat3 turn = mat3(modelMatrix);
  #include <batching_vertex>
  #ifdef USE_BATCHING
    point = batchingMatrix * point;
    turn *= mat3(batchingMatrix);
  #endif
  vec3 world = (modelMatrix * point).xyz;
  vec3 outward = normalize(turn * facing.xyz);
  vec3 ambient = mix(ambientLight(outward), vec3(1.25), accent.a);
  float sunward = dot(outward, toSun) * (1.0 - accent.a);
  vPlace = vec3(place.x, place.y - fract(time * fract(place.z) * ${FLOW_SCALE}.0), floor(place.z));
  #ifdef FOLIAGE
    vFromEye = world - cameraPosition;
  #endif
  ${vertex}
  // Not by way of the world: far from the origin, single precision would make the point jitter.
  gl_Position = projectionMatrix * (modelViewMatrix * point);
  #if defined( USE_SHADOWMAP ) && NUM_DIR_LIGHT_SHADOWS == 2
    for (int i = 0; i < 2; i++) {
      vec3 lifted = world + outward * directionalLightShadows[i].shadowNormalBias;
      vDirectionalShadowCoord[i] = directionalShadowMatrix[i] * vec4(lifted, 1.0);
    }
  #endif
}`;

const fragmentShader = ({ varyings, fragment }: Shading): string => /* glsl */ `
#include <common>
#include <shadowmap_pars_fragment>
${SHARED}${varyings}
uniform highp sampler2DArray patterns;

void main() {
  vec4 spot = texture(patterns, vPlace, SHARPEN);
  #ifdef FOLIAGE
    // Leaves thin out, pixel by pixel, in a tube from the eye to the character. Those beyond it stay.
    vec3 line = clearing.xyz - cameraPosition;
    float along = dot(vFromEye, line) / dot(line, line);
    float inside = 1.0 - smoothstep(0.75, 1.0, distance(vFromEye, line * clamp(along, 0.0, 1.0)) / max(clearing.w, 1e-4));
    float thinned = inside * (1.0 - smoothstep(0.9, 1.1, along));
    if (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) < thinned) discard;
  #endif
  ${fragment}
}`;

/** The one material of everything that a Shell builds, so that any number of finishes share a draw call. */
export function createSceneryMaterial(
  atmosphere: Atmosphere,
  preset: Preset,
  lamplight: Lamplight,
  use: 'ordinary' | 'foliage' | 'background' = 'ordinary',
): ShaderMaterial {
  const shading = preset.rich ? RICH : use === 'background' ? FLAT : PLAIN;
  // Without anisotropic filtering, a floor would blur a few steps ahead.
  const SHARPEN = preset.anisotropy > 1 ? '0.0' : '-0.8';
  return new ShaderMaterial({
    uniforms: {
      ...UniformsUtils.clone(UniformsLib.lights),
      ...atmosphere.uniforms,
      ...lamplight,
      patterns: { value: null },
    },
    defines: { SHARPEN, HARD_SHADOWS: !preset.rich, LAMPLIGHT: lamplight !== null, FOLIAGE: use === 'foliage' },
    vertexShader: vertexShader(shading),
    fragmentShader: fragmentShader(shading),
    lights: true,
    // Casting from the back faces would let light through where a wall meets the floor.
    shadowSide: FrontSide,
  });
}
