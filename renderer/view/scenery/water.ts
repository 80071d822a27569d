import {
  BoxGeometry,
  Color,
  DoubleSide,
  LinearSRGBColorSpace,
  Mesh,
  ShaderMaterial,
  type Texture,
  Vector3,
} from 'three';
import type { Solid } from '../../../engine/index.ts';
import { type Look, PALETTE } from '../../../engine/internal.ts';
import { HIDES_CREASES } from '../frame/finisher.ts';
import { ATMOSPHERE_GLSL, type Atmosphere } from '../light/atmosphere.ts';
import type { Preset } from '../options.ts';

/** Metres by which the sides and bottom lie within the piece, clear of a pool's walls. */
const INSET = 0.01;

const VERTEX = /* glsl */ `
varying vec3 vLocal, vWorld, vEye;
varying float vTop;
void main() {
  vLocal = position;
  vTop = normal.y;
  vWorld = (modelMatrix * vec4(position, 1.0)).xyz;
  vEye = (cameraPosition - modelMatrix[3].xyz) * mat3(modelMatrix);
  gl_Position = projectionMatrix * (modelViewMatrix * vec4(position, 1.0));
}`;

const FRAGMENT = /* glsl */ `${ATMOSPHERE_GLSL}
uniform sampler2D swirls;
uniform vec3 hips, tint, lowest, highest;
varying vec3 vLocal, vWorld, vEye;
varying float vTop;
void main() {
  if (!gl_FrontFacing && vTop < 0.5) discard;
  vec3 ray = vWorld - cameraPosition;
  float range = length(ray);
  ray /= range;
  vec2 wave = texture(swirls, vWorld.xz * 0.11 + time * vec2(0.021, 0.013)).ba
    - texture(swirls, vWorld.zx * 0.17 - time * vec2(0.017, 0.026)).ba;
  vec3 normal = normalize(vec3(wave.x * 0.35, 1.0, wave.y * 0.35));
  float light = sqrt(skyLight.g + sunLight.g * toSun.y);

  // The more water the ray has yet to cross, the less shows through.
  vec3 inward = normalize(vLocal - vEye) + 1e-6;
  vec3 exits = (mix(lowest, highest, step(0.0, inward)) - vLocal) / inward;
  float depth = max(min(exits.x, min(exits.y, exits.z)), 0.0);
  // Around a swimmer, only the water before them counts. Else they would seem to lie on the bottom.
  float ahead = dot(hips - vWorld, ray);
  float near = (1.0 - smoothstep(0.5, 2.2, distance(hips, vWorld + ray * ahead))) * smoothstep(0.0, 0.6, vWorld.y - hips.y);
  float murk = 1.0 - 0.66 * exp(-mix(depth, clamp(ahead * 0.4, 0.0, depth), near) * 0.13);
  vec4 water = vec4(mix(tint * vec3(0.8, 1.45, 1.5), tint * vec3(0.5, 0.85, 0.95), murk) * light, 1.0) * murk * 0.93;
  #ifdef RICH
    // Light that the waves gather on the bottom.
    vec2 bed = vWorld.xz + ray.xz * depth - ray.y * depth * vec2(0.8, 0.6);
    float net = texture(swirls, bed * 0.2 + time * 0.02 + wave * 0.02).b - texture(swirls, bed.yx * 0.23 - time * 0.024).a;
    water.rgb += sunLight * pow(max(1.0 - abs(net) * 7.0, 0.0), 3.0) * 0.32 * (1.0 - murk);
  #endif

  if (!gl_FrontFacing) {
    // From below, the sky shows only through a window overhead.
    float window = smoothstep(0.0, 0.8, dot(ray, normal) + wave.x * 0.5);
    water = vec4(mix(tint * 1.35 + 0.1, vec3(0.85, 1.0, 0.98), window) * light, 1.0) * 0.9;
  } else if (vTop > 0.5) {
    vec3 bounced = reflect(ray, normal);
    bounced.y = abs(bounced.y);
    float mirror = 0.04 + 0.7 * pow(1.0 - clamp(-dot(ray, normal), 0.0, 1.0), 4.0);
    water = mix(water, vec4(skyColor(normalize(bounced + vec3(0.0, 0.15, 0.0))), 1.0), mirror);
    vec2 shore = min(vLocal.xz - lowest.xz, highest.xz - vLocal.xz);
    float foam = (1.0 - smoothstep(0.06, 0.16, min(shore.x, shore.y) + wave.x * 0.25)) * 0.55;
    float glitter = smoothstep(0.98, 0.998, dot(bounced, toSun)) * min(sunLight.r, 1.0) * smoothstep(0.0, 4.0, range);
    #ifdef RICH
      // Finer ripples break the sun's image into sparks.
      vec2 fine = texture(swirls, vWorld.xz * 1.1 + wave * 0.3 + time * 0.06).ba;
      glitter *= 0.2 + 0.8 * smoothstep(0.12, 0.24, fine.x - fine.y);
    #else
      glitter *= 0.4;
    #endif
    water = mix(water, vec4(cloudLit, 1.0), max(foam, glitter));
  }
  gl_FragColor = vec4(addHaze(water.rgb / water.a, ray, range, vWorld.y), water.a);
}`;

/** A body of water that fills a piece's bounds, in the piece's own frame. */
export function createWater(solid: Solid, look: Look, atmosphere: Atmosphere, swirls: Texture, preset: Preset): Mesh {
  const { min, max } = solid.bounds;
  const size = solid.bounds.getSize(new Vector3());
  const centre = solid.bounds.getCenter(new Vector3());
  const geometry = new BoxGeometry(size.x - 2 * INSET, size.y - INSET, size.z - 2 * INSET);
  geometry.translate(centre.x, centre.y + INSET / 2, centre.z);
  const tint = new Color().setStyle(look.color ?? PALETTE.water, LinearSRGBColorSpace);
  const own = { swirls: { value: swirls }, tint: { value: tint }, lowest: { value: min }, highest: { value: max } };
  const mesh = new Mesh(
    geometry,
    new ShaderMaterial({
      uniforms: { ...atmosphere.uniforms, ...own },
      defines: preset.rich ? { RICH: '' } : {},
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      side: DoubleSide,
      forceSinglePass: true,
      transparent: true,
      depthWrite: false,
      ...(preset.occlusion && HIDES_CREASES),
    }),
  );
  // After text, which may lie under it.
  mesh.renderOrder = 1;
  return mesh;
}
