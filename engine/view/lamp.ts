import { type Material, type MeshPhysicalMaterial, type Object3D, PointLight, SpotLight } from 'three';
import type { Lamp } from '../world/look.ts';

/** A light for a piece's lamp, in the piece's frame. It casts no shadow. */
export function lightFor({ color, intensity, range, cone, matrix }: Lamp): Object3D {
  const light = cone
    ? new SpotLight(color, intensity, range, cone.angle, cone.penumbra)
    : new PointLight(color, intensity, range);
  if (light instanceof SpotLight) light.add(light.target.translateZ(-1));
  matrix.decompose(light.position, light.quaternion, light.scale);
  return light;
}

/** The share of light that a material lets through as glass does, apart from its opacity. */
export function transmissionOf(material: Material): number {
  return (material as MeshPhysicalMaterial).transmission ?? 0;
}
