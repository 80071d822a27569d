import {
  type Box3,
  BufferGeometry,
  Float32BufferAttribute,
  type Material,
  Mesh,
  Quaternion,
  ShaderMaterial,
  type Texture,
  Vector3,
} from 'three';
import { ATMOSPHERE_GLSL, type Atmosphere } from '../light/atmosphere.ts';
import { seededRandom } from '../noise.ts';
import { ROCK } from '../scenery/finishes.ts';
import type { PatternName } from '../scenery/patterns.ts';
import { Shell } from '../scenery/shell.ts';
import { addCrag } from '../scenery/wild.ts';

const MESAS = 15;
/** Metres from the level's edge to the nearest and the farthest mesa. */
const NEAREST = 170;
const FARTHEST = 1100;

interface Mesa {
  /** On the clouds, from the level's centre. */
  foot: Vector3;
  width: number;
  height: number;
}

function layMesas(bounds: Box3, cloudLevel: number): Mesa[] {
  const random = seededRandom(7);
  const edge = bounds.getSize(new Vector3()).setY(0).length() / 2;
  const levelHeight = Math.min(Math.max(bounds.max.y - cloudLevel, 30), 60);
  return Array.from({ length: MESAS }, (_, i) => {
    const farness = ((i * 0.382 + random() * 0.1) % 1) ** 1.5;
    const width = (22 + 60 * random() ** 2) * (1 + 2.6 * farness);
    const range = edge + width + NEAREST + (FARTHEST - NEAREST) * farness;
    const foot = new Vector3().setFromCylindricalCoords(range, ((i + random() * 0.7) * 2 * Math.PI) / MESAS, 0);
    return { foot, width, height: levelHeight * (0.9 + 0.6 * random()) + farness * (50 + 70 * random()) };
  });
}

function createMesas(mesas: Mesa[], patterns: PatternName[], material: Material, rich: boolean): Mesh {
  const random = seededRandom(8);
  const shell = new Shell(patterns);
  const add = (foot: Vector3, width: number, height: number): void => {
    const size = new Vector3(width, height, width * (0.65 + 0.35 * random()));
    shell.moveTo(foot.clone().setY(height / 2), new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), random() * 3));
    shell.patternOrigin.set(0, height / 2, 0);
    const crag = { round: true, spread: 0.42, coarseness: rich ? 1 : 2.6, seed: Math.floor(random() * 1000) };
    addCrag(shell, { ...ROCK, side: 'beds' }, size, crag);
  };
  for (const { foot, width, height } of mesas) {
    add(foot, width, height);
    // A shoulder, and a spire that erosion has left standing.
    const beside = (share: number): Vector3 =>
      new Vector3().setFromCylindricalCoords(width * share, random() * 6.3, 0).add(foot);
    add(beside(0.45), width * 0.8, height * (0.55 + 0.2 * random()));
    add(beside(1.1), 7 + width * 0.14, height * (0.7 + 0.45 * random()));
  }
  return new Mesh(shell.toGeometry(), material);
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

/** Heaps of cloud, as cards that face the camera: round each mesa's foot, and in banks far out. */
function createPuffs(mesas: Mesa[], atmosphere: Atmosphere, swirls: Texture): Mesh {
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
  for (const { foot, width } of mesas) {
    heap(foot, width * 1.25, 11 + foot.length() * 0.026, 7);
    const bank = foot
      .clone()
      .applyAxisAngle(new Vector3(0, 1, 0), 0.2)
      .setLength(foot.length() + 900);
    heap(bank, 170, 70 + 110 * random(), 4);
  }
  // Far to near, as the player is never far from the middle.
  puffs.sort((a, b) => b.centre.length() - a.centre.length());
  const square = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ];
  const geometry = new BufferGeometry()
    .setAttribute(
      'position',
      new Float32BufferAttribute(
        puffs.flatMap(({ centre }) => square.flatMap(() => centre.toArray())),
        3,
      ),
    )
    .setAttribute(
      'corner',
      new Float32BufferAttribute(
        puffs.flatMap(({ radius }, i) => square.flatMap(([x, y]) => [x, y, radius, i * 0.618])),
        4,
      ),
    )
    .setIndex(puffs.flatMap((_, i) => [0, 1, 2, 0, 2, 3].map((corner) => i * 4 + corner)));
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

/** Distant mesas in a ring around a level, and the clouds that heap up against them. */
export function createHorizon(
  bounds: Box3,
  atmosphere: Atmosphere,
  swirls: Texture,
  patterns: PatternName[],
  material: Material,
  rich: boolean,
): Mesh[] {
  const cloudLevel = atmosphere.uniforms.cloudLevel.value;
  const mesas = layMesas(bounds, cloudLevel);
  const rock = createMesas(mesas, patterns, material, rich);
  rock.renderOrder = 2;
  const meshes = rich ? [rock, createPuffs(mesas, atmosphere, swirls)] : [rock];
  for (const mesh of meshes) bounds.getCenter(mesh.position).setY(cloudLevel);
  return meshes;
}
