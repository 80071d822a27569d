import { type Box3, type Material, Mesh, ShaderMaterial, type Texture, Vector3 } from 'three';
import type { Sky } from '../../../engine/internal.ts';
import { cardGeometry } from '../cards.ts';
import { ATMOSPHERE_GLSL, type Atmosphere } from '../light/atmosphere.ts';
import { seededRandom } from '../noise.ts';
import type { Shell } from '../scenery/shell.ts';
import { LANDMARKS, type Plot } from './landmarks.ts';

const PLOTS = 15;
/** Metres from the level's edge to the nearest and the farthest landmark. */
const NEAREST = 170;
const FARTHEST = 1100;

function layPlots(bounds: Box3, cloudLevel: number): Plot[] {
  const random = seededRandom(7);
  const edge = bounds.getSize(new Vector3()).setY(0).length() / 2;
  const levelHeight = Math.min(Math.max(bounds.max.y - cloudLevel, 30), 60);
  return Array.from({ length: PLOTS }, (_, i) => {
    const farness = ((i * 0.382 + random() * 0.1) % 1) ** 1.5;
    const width = (22 + 60 * random() ** 2) * (1 + 2.6 * farness);
    const range = edge + width + NEAREST + (FARTHEST - NEAREST) * farness;
    const foot = new Vector3().setFromCylindricalCoords(range, ((i + random() * 0.7) * 2 * Math.PI) / PLOTS, 0);
    return { foot, width, height: levelHeight * (0.9 + 0.6 * random()) + farness * (50 + 70 * random()) };
  });
}

const PUFF_VERTEX = /* glsl */ `${ATMOSPHERE_GLSL}
attribute vec4 corner;
varying vec2 vCorner, vPlace;
varying vec3 vSun, vHorizon;
varying float vHaze, vRise;
void main() {
  vec3 ray = (modelMatrix * vec4(position, 1.0)).xyz - cameraPosition;
  vec3 back = -normalize(ray), right = normalize(vec3(back.z, 0.0, -back.x)), up = cross(back, right);
  vec3 offset = (right * corner.x * 1.35 + up * corner.y) * corner.z;
  vCorner = corner.xy;
  vPlace = corner.xy * vec2(0.17, 0.125) + corner.w + time * 0.0012;
  vSun = vec3(dot(toSun, right), dot(toSun, up), dot(toSun, back));
  vHorizon = horizonColor(-back);
  vHaze = hazeShare(length(ray) * 0.6);
  vRise = (position.y + offset.y) / corner.z;
  gl_Position = projectionMatrix * vec4(mat3(viewMatrix) * (ray + offset), 1.0);
}`;

const PUFF_FRAGMENT = /* glsl */ `${ATMOSPHERE_GLSL}
uniform sampler2D swirls;
varying vec2 vCorner, vPlace;
varying vec3 vSun, vHorizon;
varying float vHaze, vRise;
void main() {
  vec4 swirl = texture(swirls, vPlace.yx);
  float rim = length(vCorner) + (swirl.b - 0.5) * 0.3 + (0.5 - swirl.r) * 0.1;
  vec3 normal = vec3(vCorner, sqrt(max(1.0 - dot(vCorner, vCorner), 0.0)));
  float lit = clamp(0.3 + dot(normal, vSun) * 0.3 + vCorner.y * 0.35 + swirl.r * 0.36, 0.0, 1.0);
  float body = (1.0 - smoothstep(0.66, 0.84, rim)) * smoothstep(0.0, 0.45, vRise);
  gl_FragColor = vec4(mix(mix(cloudShade, cloudLit, lit), vHorizon, vHaze), body);
}`;

/** Heaps of cloud, as cards that face the camera: round each landmark's foot, in banks far out, and as smoke. */
function createPuffs(plots: Plot[], chimneys: Vector3[], atmosphere: Atmosphere, swirls: Texture): Mesh {
  const random = seededRandom(9);
  const puffs: { centre: Vector3; radius: number }[] = [];
  const heap = (foot: Vector3, spread: number, radius: number, count: number): void => {
    for (let i = 0; i < count; i++) {
      const size = radius * (0.6 + 0.6 * random());
      const offset = new Vector3().setFromCylindricalCoords(
        spread * (0.6 + 0.6 * random()),
        i * 2.4 + random(),
        size * 0.3 * random(),
      );
      puffs.push({ centre: offset.add(foot), radius: size });
    }
  };
  for (const { foot, width } of plots) {
    heap(foot, width * 1.25, 11 + foot.length() * 0.026, 7);
    const bank = foot
      .clone()
      .applyAxisAngle(new Vector3(0, 1, 0), 0.2)
      .setLength(foot.length() + 900);
    heap(bank, 170, 70 + 110 * random(), 4);
  }
  for (const mouth of chimneys.filter((_, i) => i % 3 === 0)) {
    for (let i = 1; i <= 9; i++) {
      const blown = new Vector3(i ** 1.7 * 0.022, i * 0.055 + 0.02 * random(), 0).multiplyScalar(mouth.y);
      puffs.push({ centre: blown.add(mouth), radius: mouth.y * (0.035 + 0.018 * i) });
    }
  }
  // Far to near, as the player is never far from the middle.
  puffs.sort((a, b) => b.centre.length() - a.centre.length());
  const geometry = cardGeometry(
    puffs.map(({ centre, radius }, i) => ({ centre: centre.toArray(), radius, extra: i * 0.618 })),
  );
  const uniforms = { ...atmosphere.uniforms, swirls: { value: swirls } };
  const mesh = new Mesh(
    geometry,
    new ShaderMaterial({
      uniforms,
      vertexShader: PUFF_VERTEX,
      fragmentShader: PUFF_FRAGMENT,
      transparent: true,
      depthWrite: false,
    }),
  );
  mesh.frustumCulled = false;
  mesh.renderOrder = -1;
  return mesh;
}

/** Distant landmarks in a ring around a level, and the clouds that heap up against them. */
export function createHorizon(
  kind: Sky['horizon'],
  bounds: Box3,
  atmosphere: Atmosphere,
  swirls: Texture,
  shell: Shell,
  material: Material,
  rich: boolean,
): Mesh[] {
  const cloudLevel = atmosphere.uniforms.cloudLevel.value;
  const plots = layPlots(bounds, cloudLevel);
  const random = seededRandom(8);
  // The nearest first, since they hide the others.
  const nearest = plots.toSorted((a, b) => a.foot.length() - b.foot.length());
  const chimneys = nearest.flatMap((plot) => LANDMARKS[kind ?? 'mesas'](shell, plot, random, rich));
  const land = new Mesh(shell.toGeometry(), material);
  land.renderOrder = 2;
  const meshes = rich ? [land, createPuffs(plots, chimneys, atmosphere, swirls)] : [land];
  for (const mesh of meshes) bounds.getCenter(mesh.position).setY(cloudLevel);
  return meshes;
}
