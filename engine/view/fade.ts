import type { Camera, Material, Mesh } from 'three';

// Leaving out pixels in an ordered pattern needs no sorting, and shows nothing of the body's inside.
const FADE_GLSL = /* glsl */ `
uniform float solidity, hollowWithin;
float bayer(vec2 cell) { return fract(floor(cell.x) * 0.5 + floor(cell.y) * floor(cell.y) * 0.75); }
void main() {
  if (!gl_FrontFacing && gl_FragCoord.w * hollowWithin > 1.0) discard;
  vec2 fadeCell = mod(gl_FragCoord.xy, 4.0);
  if (bayer(fadeCell * 0.5) * 0.25 + bayer(fadeCell) >= solidity) discard;`;

/** How a character looks to its own camera. Shadows and other cameras, such as a mirror's, see it whole. */
export interface Fade {
  camera: Camera | null;
  /** From 0 to 1. */
  solidity: number;
  /** Back faces within this many metres are not drawn. */
  hollowWithin: number;
}

/** Set before each mesh is drawn. three uploads them whenever the material or the camera changes. */
const uniforms = { solidity: { value: 1 }, hollowWithin: { value: 0 } };
const patched = new WeakSet<Material>();

function patch(material: Material): void {
  if (patched.has(material)) return;
  patched.add(material);
  const { onBeforeCompile } = material;
  const key = `${material.customProgramCacheKey()} fades`;
  material.customProgramCacheKey = () => key;
  material.onBeforeCompile = (shader, renderer) => {
    onBeforeCompile.call(material, shader, renderer);
    Object.assign(shader.uniforms, uniforms);
    shader.fragmentShader = shader.fragmentShader.replace(/void main\(\s*\)\s*\{/, FADE_GLSL);
  };
  material.needsUpdate = true;
}

export function applyFade(mesh: Mesh, fade: Fade): void {
  for (const material of [mesh.material].flat()) patch(material);
  const { onBeforeRender } = mesh;
  mesh.onBeforeRender = (renderer, scene, camera, ...rest) => {
    uniforms.solidity.value = camera === fade.camera ? fade.solidity : 1;
    uniforms.hollowWithin.value = camera === fade.camera ? fade.hollowWithin : 0;
    onBeforeRender.call(mesh, renderer, scene, camera, ...rest);
  };
}
