import { type Material, Vector3, type Vector4 } from 'three';
import { createHit, type World } from '../../../engine/index.ts';

/** How far below the hips ground is looked for, and the patch's radius, in body heights. */
const REACH = 12;
const RADIUS = 0.36;
/** Metres below any level. */
const NOWHERE = 1e7;

// Squared distances, so that a CPU needs no root.
export const UNDERFOOT_GLSL = /* glsl */ `
uniform vec4 underfoot;
vec3 underfootShade(vec3 offset) {
  float within = max(1.0 - dot(offset, offset) * underfoot.w, 0.0);
  return 1.0 - vec3(0.36, 0.42, 0.42) * (within * within);
}
`;

const down = new Vector3();
const hit = createHit();

export function clearUnderfoot(underfoot: Vector4): void {
  underfoot.set(0, -NOWHERE, 0, 1);
}

/**
 * Puts a soft patch of shade on the ground under the hips. It shows where a jump will land, and keeps the feet on
 * the ground where no sun reaches. `w` is one over its radius squared.
 */
export function placeUnderfoot(underfoot: Vector4, world: World, hips: Vector3, height: number): void {
  if (!world.raycast(hips, down.set(0, -REACH * height, 0), hit)) clearUnderfoot(underfoot);
  else underfoot.set(hit.point.x, hit.point.y, hit.point.z, (RADIUS * height) ** -2);
}

/**
 * Adds the patch to one of three's lit materials. A `baked` one has its light painted on: it keeps its colours, and
 * only darkens where the sun's shadow falls.
 */
export function shadeUnderfoot(material: Material, underfoot: { value: Vector4 }, baked: boolean): void {
  const painted = /* glsl */ `
    float sunward = saturate(dot(normal, directionalLights[0].direction) * 8.0);
    outgoingLight = diffuseColor.rgb * (1.0 - 0.45 * sunward * (1.0 - sunShadow()));`;
  // three's sky lights every wall alike, which leaves a room in the shade without corners.
  const modelled = /* glsl */ `
    vec3 bearing = normal * mat3(viewMatrix);
    outgoingLight += reflectedLight.indirectDiffuse * (0.16 + dot(bearing, vec3(0.3, 0.0, 0.04)));`;
  const shaded = /* glsl */ `${baked ? painted : modelled}
    outgoingLight *= underfootShade((viewMatrix * vec4(underfoot.xyz, 1.0)).xyz + vViewPosition);
    #include <opaque_fragment>`;
  material.customProgramCacheKey = () => `underfoot ${baked}`;
  material.onBeforeCompile = (shader) => {
    shader.uniforms.underfoot = underfoot;
    shader.fragmentShader = UNDERFOOT_GLSL + shader.fragmentShader.replace('#include <opaque_fragment>', shaded);
  };
}
