import { AdditiveBlending, Mesh, ShaderMaterial } from 'three';
import { cardGeometry } from '../cards.ts';
import type { Source } from './lamplight.ts';

const VERTEX = /* glsl */ `
attribute vec4 corner;
varying vec2 vCorner;
varying vec3 vColor;
void main() {
  vec3 seen = mat3(viewMatrix) * (position - cameraPosition);
  float range = length(seen);
  vCorner = corner.xy;
  // One that is close would wash out the picture.
  vColor = fract(corner.w / vec3(16777216.0, 65536.0, 256.0)) * smoothstep(1.0, 4.0, range / corner.z);
  // In front of its lamp, so that the lamp's own shade does not cut it.
  seen *= 1.0 - min(corner.z * 0.5 / range, 0.5);
  gl_Position = projectionMatrix * vec4(seen + vec3(corner.xy * corner.z, 0.0), 1.0);
}`;

const FRAGMENT = /* glsl */ `
varying vec2 vCorner;
varying vec3 vColor;
void main() {
  float left = max(1.0 - length(vCorner), 0.0);
  gl_FragColor = vec4(vColor, left * left * 0.6);
}`;

/** The glow in the air around lamps, in one draw call. */
export function createHalos(sources: Source[]): Mesh {
  const cards = sources
    .filter(({ isLamp }) => isLamp)
    .map(({ position, size, color }) => ({
      centre: position.toArray(),
      radius: Math.min(3.5 * size, 0.7 + 1.3 * size, 6),
      extra: color.getHex(),
    }));
  const blending = { transparent: true, depthWrite: false, blending: AdditiveBlending };
  const mesh = new Mesh(
    cardGeometry(cards),
    new ShaderMaterial({ vertexShader: VERTEX, fragmentShader: FRAGMENT, ...blending }),
  );
  mesh.frustumCulled = false;
  return mesh;
}
