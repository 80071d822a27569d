import { Color, LinearSRGBColorSpace, Mesh, ShaderMaterial, Vector3 } from 'three';
import { cardGeometry } from '../cards.ts';
import type { Atmosphere } from '../light/atmosphere.ts';
import type { Weather } from '../light/moods.ts';
import { seededRandom } from '../noise.ts';

/** The side of the cube of air around the camera that holds the flecks, in metres. */
const SIDE = 26;

// Flecks stay in the world as the camera passes, and one that leaves the cube comes in at its other side.
const VERTEX = /* glsl */ `
uniform float time;
uniform vec3 drift;
attribute vec4 corner;
varying vec3 vFleck;
void main() {
  vec3 flown = drift * time * (0.6 + 0.8 * corner.w) + 0.3 * sin(time * vec3(0.9, 0.5, 0.7) + position.yzx * 40.0);
  vec3 offset = (fract(position + (flown - cameraPosition) / ${SIDE}.0) - 0.5) * ${SIDE}.0;
  float range = length(offset);
  vFleck = vec3(corner.xy, smoothstep(1.0, 2.5, range) * (1.0 - smoothstep(0.35, 0.5, range / ${SIDE}.0)));
  gl_Position = projectionMatrix * vec4(mat3(viewMatrix) * offset + vec3(corner.xy * corner.z, 0.0), 1.0);
}`;

const FRAGMENT = /* glsl */ `
uniform vec3 color;
varying vec3 vFleck;
void main() {
  gl_FragColor = vec4(color, vFleck.z * clamp(1.3 - 1.3 * dot(vFleck.xy, vFleck.xy), 0.0, 0.9));
}`;

/** Snow or embers in the air, in one draw call. */
export function createWeather({ color, drift, count, radius }: Weather, atmosphere: Atmosphere, rich: boolean): Mesh {
  const random = seededRandom(12);
  const flecks = Array.from({ length: rich ? count : count / 3 }, () => ({
    centre: [random(), random(), random()],
    radius: radius * (0.6 + 0.8 * random()),
    extra: random(),
  }));
  const uniforms = {
    time: atmosphere.uniforms.time,
    drift: { value: new Vector3(...drift) },
    color: { value: new Color().setStyle(color, LinearSRGBColorSpace) },
  };
  const shaders = { vertexShader: VERTEX, fragmentShader: FRAGMENT };
  const mesh = new Mesh(
    cardGeometry(flecks),
    new ShaderMaterial({ uniforms, ...shaders, transparent: true, depthWrite: false }),
  );
  mesh.frustumCulled = false;
  mesh.renderOrder = 2;
  return mesh;
}
