import { Color, type Material, type Mesh, type Object3D } from 'three';
import { IVORY, ORANGE } from '../../../assets/character/model/paints.ts';

/** The colours of the android's plates and of its stripes. */
export interface Livery {
  shell: string;
  trim: string;
}

export const FACTORY_LIVERY: Livery = {
  shell: `#${IVORY.colour.getHexString()}`,
  trim: `#${ORANGE.colour.getHexString()}`,
};

// Ivory and orange are the only paints with more red than green. The red that is left tells a seam's shade.
const REPAINT_GLSL = /* glsl */ `#include <color_vertex>
if (vColor.r > vColor.g * 1.02) vColor.rgb = vColor.r * (vColor.g * 2.0 > vColor.r ? shellPaint : trimPaint);`;

const paints = new WeakMap<Material, Record<'shellPaint' | 'trimPaint', { value: Color }>>();

/** Lets `paint` change the android's armour. Every puppet shares the colours in its vertices, so a shader swaps them. */
export function prime(material: Material): void {
  if (material.name !== 'armour' || !material.vertexColors || paints.has(material)) return;
  const uniforms = { shellPaint: { value: new Color() }, trimPaint: { value: new Color() } };
  paints.set(material, uniforms);
  paintMaterial(material, FACTORY_LIVERY);
  material.customProgramCacheKey = () => 'painted';
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms);
    const body = shader.vertexShader.replace('#include <color_vertex>', REPAINT_GLSL);
    shader.vertexShader = `uniform vec3 shellPaint, trimPaint;\n${body}`;
  };
}

function paintMaterial(material: Material, { shell, trim }: Livery): void {
  const uniforms = paints.get(material);
  uniforms?.shellPaint.value.set(shell).multiplyScalar(1 / IVORY.colour.r);
  uniforms?.trimPaint.value.set(trim).multiplyScalar(1 / ORANGE.colour.r);
}

export function paint(object: Object3D, livery: Livery): void {
  object.traverse((part) => paintMaterial((part as Mesh).material as Material, livery));
}
