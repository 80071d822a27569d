import type { Matrix4, Object3D, PointLight, SpotLight } from 'three';
import type { Lamp } from '../../../world/look.ts';

/** Every lamp costs every lit pixel, so a level shows only its brightest. */
export const MOST_LAMPS = 8;
/** Candelas. The picture has no exposure to set, and daylight in it is 3 lux. */
const USUAL_BRIGHTNESS = 10;

export function isLamp(object: Object3D): object is PointLight | SpotLight {
  return 'isPointLight' in object || 'isSpotLight' in object;
}

/** Exporters differ a thousandfold in their units: Blender gives a 10 W bulb 543 cd. So great values are tamed. */
function tamed(candelas: number): number {
  return Math.min(candelas, USUAL_BRIGHTNESS * Math.sqrt(Math.sqrt(candelas / USUAL_BRIGHTNESS)));
}

export function lampOf(light: PointLight | SpotLight, matrix: Matrix4): Lamp {
  const cone = 'isSpotLight' in light ? { angle: light.angle, penumbra: light.penumbra } : null;
  return {
    color: `#${light.color.getHexString()}`,
    intensity: tamed(light.intensity),
    range: light.distance,
    cone,
    matrix,
  };
}
