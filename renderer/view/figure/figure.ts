import {
  type Camera,
  Group,
  type Material,
  MathUtils,
  Mesh,
  MeshStandardMaterial,
  type Object3D,
  Vector3,
} from 'three';
import type { Pose } from '../../../engine/body/pose.ts';
import { Joint } from '../../../engine/body/rig.ts';
import type { Shot } from '../../../engine/camera/placing.ts';
import type { Model, Puppet } from '../../../engine/formats/character/model.ts';
import { cheapened } from '../light/stand-ins.ts';
import { Caster, matchShadows } from '../light/sun.ts';
import type { Preset } from '../options.ts';

/** The height in metres of the body that the gun was modelled for. */
const GUN_BEARER = 1.8;
/** A camera this close to the head joint, in heights of the head, is inside it or sees little else. */
const HEAD_REACH = 2.6;

/** Within this many body heights of the eye, a two-sided mesh shows no inside. A cape's lining is farther. */
const HOLLOW = 0.25;
/** In these moves the body tumbles through a first-person eye, so only its shadow shows. */
const SOMERSAULTS = new Set(['roll', 'backflip']);
/** The share of the body that goes in a tick as one begins, and comes back in a tick once it is over. */
const VANISHING = 1 / 3;
const RETURNING = 1 / 8;

// Leaving out pixels in an ordered pattern needs no sorting, and shows nothing of the body's inside.
const FADE_GLSL = /* glsl */ `
uniform float solidity, hollowWithin;
float bayer(vec2 cell) { return fract(floor(cell.x) * 0.5 + floor(cell.y) * floor(cell.y) * 0.75); }
void main() {
  if (!gl_FrontFacing && gl_FragCoord.w * hollowWithin > 1.0) discard;
  vec2 fadeCell = mod(gl_FragCoord.xy, 4.0);
  if (bayer(fadeCell * 0.5) * 0.25 + bayer(fadeCell) >= solidity) discard;`;

const head = new Vector3();

function meshesOf(object: Object3D): Mesh[] {
  return object.getObjectsByProperty('isMesh', true).filter((each) => each instanceof Mesh);
}

/** The player's character and its gun. */
export class Figure {
  readonly object = new Group();
  readonly model: Model;
  readonly puppet: Puppet;
  readonly hips = new Vector3();
  private readonly gun = new Group();
  /** What is drawn with, by the model's or the gun's own. */
  private readonly materials = new Map<Material, Material>();
  private readonly solidity = { value: 1 };
  /** Metres. */
  private readonly hollowWithin = { value: 0 };
  /** From 0 to 1. */
  private tumbling = 0;

  constructor(model: Model, gun: Object3D | null, preset: Preset) {
    this.model = model;
    this.puppet = model.createPuppet();
    if (gun) this.gun.add(gun.clone());
    this.object.add(this.puppet.object, this.gun);
    for (const mesh of meshesOf(this.object)) {
      mesh.material = this.materialFor(mesh.material as Material, preset);
      mesh.castShadow = mesh.receiveShadow = true;
      mesh.layers.enable(Caster.moving);
    }
  }

  /** Call after every tick. */
  follow(move: string): void {
    this.tumbling = MathUtils.clamp(this.tumbling + (SOMERSAULTS.has(move) ? VANISHING : -RETURNING), 0, 1);
  }

  show(pose: Pose, height: number): void {
    this.puppet.show(pose, height);
    const { out, position, quaternion } = pose.weapon;
    this.gun.visible = out > 0;
    this.gun.position.copy(position);
    this.gun.quaternion.copy(quaternion);
    this.gun.scale.setScalar((Math.min(1, out * 1.5) * height) / GUN_BEARER);
    this.hips.fromArray(pose.positions, Joint.hips * 3);
    head.fromArray(pose.positions, Joint.head * 3);
  }

  /** Whole and solid, as a mirror shows it. */
  reveal(): void {
    this.solidity.value = 1;
    this.hollowWithin.value = 0;
    this.puppet.hideHeadFrom = null;
  }

  /** As the player's own camera sees it. Call after `show`. */
  faceCamera(camera: Camera, shot: Shot, height: number): void {
    this.solidity.value = shot.opacity * (1 - this.tumbling * shot.firstPerson);
    const reach = HEAD_REACH * (1 - this.model.rig.rest[Joint.head].y) * height;
    const isInside = shot.firstPerson > 0.99 || (shot.firstPerson > 0 && head.distanceTo(camera.position) < reach);
    this.hollowWithin.value = isInside ? HOLLOW * height : 0;
    this.puppet.hideHeadFrom = isInside ? camera : null;
  }

  dispose(): void {
    this.object.removeFromParent();
    this.puppet.dispose();
    for (const material of this.materials.values()) material.dispose();
  }

  private materialFor(own: Material, preset: Preset): Material {
    let material = this.materials.get(own);
    if (!material) {
      material = !preset.rich && own instanceof MeshStandardMaterial ? cheapened(own) : own.clone();
      matchShadows(material, preset);
      this.makeFade(material);
      this.materials.set(own, material);
    }
    return material;
  }

  private makeFade(material: Material): void {
    material.customProgramCacheKey = () => 'fades';
    material.onBeforeCompile = (shader) => {
      shader.uniforms.solidity = this.solidity;
      shader.uniforms.hollowWithin = this.hollowWithin;
      shader.fragmentShader = shader.fragmentShader.replace(/void main\(\s*\)\s*\{/, FADE_GLSL);
    };
  }
}
