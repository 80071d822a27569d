import {
  Box3,
  DirectionalLight,
  Group,
  HemisphereLight,
  type Material,
  Matrix4,
  Quaternion,
  Vector2,
  Vector3,
} from 'three';
import type { Preset } from '../options.ts';
import type { Atmosphere } from './atmosphere.ts';
import { installSunShadow } from './shadow-chunk.ts';

/** An object that casts a shadow is on one of these layers, as well as on layer 0. */
export const Caster = { fixed: 1, moving: 2 } as const;

/** Half the side of each map, in metres. A small near map is enough where it holds only what moves. */
const NEAR_REACH = { rich: 22, plain: 9 };
const FAR_REACH = 130;
/** In a level wider than the far map, it is redrawn when the player is this far from its centre, in metres. */
const FAR_SLACK = 40;
/** How far towards the sun, and away from it, things cast into a map, in metres. */
const DEPTH_REACH = 220;
/** Half the width of a shadow's soft edge, in metres. */
const PENUMBRA = 0.035;

const UP = new Vector3(0, 1, 0);
const ORIGIN = new Vector3();

/** Moves a point onto the map's grid of texels, so that shadows' edges stay still as the map follows the player. */
export function snapToTexels(point: Vector3, facing: Quaternion, texel: number): Vector3 {
  point.applyQuaternion(facing.invert());
  point.set(Math.round(point.x / texel) * texel, Math.round(point.y / texel) * texel, point.z);
  return point.applyQuaternion(facing.invert());
}

/** Makes one of three's materials read the shadows as the preset draws them. */
export function matchShadows(material: Material, preset: Preset): void {
  const { HARD_SHADOWS: _, ...others } = material.defines ?? {};
  material.defines = preset.rich ? others : { ...others, HARD_SHADOWS: '' };
  material.needsUpdate = true;
}

/** The lights, and the sun's two shadow maps. */
export class Sun {
  readonly object = new Group();
  private readonly near = new DirectionalLight();
  private readonly far = new DirectionalLight('#000000', 0);
  private readonly ambient = new HemisphereLight();
  private readonly toSun = new Vector3();
  private readonly facing = new Quaternion();
  private readonly level = new Box3();
  private readonly centre = new Vector3();
  private readonly farReach = new Vector2();
  private readonly nearReach = new Vector2();
  private stale = true;

  constructor() {
    installSunShadow();
    this.object.add(this.near, this.far, this.ambient, this.near.target, this.far.target);
    this.far.shadow.autoUpdate = false;
    this.far.shadow.camera.layers.set(Caster.fixed);
  }

  setQuality(preset: Preset, shadows: boolean): void {
    this.dispose();
    this.near.castShadow = this.far.castShadow = shadows;
    this.near.shadow.mapSize.setScalar(preset.nearShadowSize);
    this.far.shadow.mapSize.setScalar(preset.farShadowSize);
    this.near.shadow.camera.layers.set(Caster.moving);
    if (preset.rich) this.near.shadow.camera.layers.enable(Caster.fixed);
    this.nearReach.setScalar(preset.rich ? NEAR_REACH.rich : NEAR_REACH.plain);
  }

  setLevel(atmosphere: Atmosphere, bounds: Box3, fill = 1): void {
    const { toSun, sunLight, skyLight, groundLight } = atmosphere.uniforms;
    // three's diffuse surfaces divide by π.
    this.near.color.copy(sunLight.value);
    this.ambient.color.copy(skyLight.value);
    this.ambient.groundColor.copy(groundLight.value);
    this.near.intensity = Math.PI;
    this.ambient.intensity = Math.PI * fill;
    this.ambient.position.copy(UP);
    this.toSun.copy(toSun.value);
    const turn = new Matrix4().lookAt(this.toSun, ORIGIN, UP);
    this.facing.setFromRotationMatrix(turn);
    this.level.copy(bounds);
    const seen = bounds.clone().applyMatrix4(turn.invert()).getSize(new Vector3());
    // A tenth more, as a map fades out at its rim.
    this.farReach.set(seen.x, seen.y).multiplyScalar(0.55).addScalar(2);
    if (Math.max(...this.farReach) > FAR_REACH) this.farReach.setScalar(FAR_REACH);
    this.stale = true;
  }

  /** Has the shadows of fixed things drawn again. */
  refresh(): void {
    this.stale = true;
  }

  /** Keeps the sharp shadows around a point. */
  follow(focus: Vector3): void {
    this.aim(this.near, focus, this.nearReach);
    const roams = this.farReach.x === FAR_REACH;
    if (this.stale || (roams && focus.distanceTo(this.far.target.position) > FAR_SLACK)) {
      this.aim(this.far, roams ? focus : this.level.getCenter(this.centre), this.farReach);
      this.far.shadow.needsUpdate = true;
      this.stale = false;
    }
  }

  /** Frees the maps. They come back with the next frame. */
  dispose(): void {
    for (const { shadow } of [this.near, this.far]) {
      shadow.map?.depthTexture?.dispose();
      shadow.map?.dispose();
      shadow.map = null;
    }
    this.stale = true;
  }

  private aim(light: DirectionalLight, focus: Vector3, reach: Vector2): void {
    const { shadow } = light;
    const texel = (2 * Math.max(reach.x, reach.y)) / shadow.mapSize.x;
    snapToTexels(light.target.position.copy(focus), this.facing, texel);
    light.position.copy(light.target.position).addScaledVector(this.toSun, DEPTH_REACH);
    shadow.radius = Math.max(1, PENUMBRA / texel);
    // Far enough off a surface that the filter's outermost sample does not find the surface itself.
    shadow.normalBias = texel * (shadow.radius + 0.6);
    shadow.bias = -texel / (2 * DEPTH_REACH);
    const { camera } = shadow;
    camera.left = -reach.x;
    camera.right = reach.x;
    camera.bottom = -reach.y;
    camera.top = reach.y;
    camera.far = 2 * DEPTH_REACH;
    camera.updateProjectionMatrix();
  }
}
