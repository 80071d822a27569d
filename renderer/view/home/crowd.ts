import {
  type BufferGeometry,
  Group,
  MathUtils,
  type Mesh,
  MeshLambertMaterial,
  MeshStandardMaterial,
  type Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Model, Pose } from '../../../engine/index.ts';
import { applyFade, createPose, type Fade, type Puppet, poseTrack } from '../../../engine/internal.ts';
import { Caster, matchShadows } from '../light/sun.ts';
import type { Preset } from '../options.ts';
import type { Stage } from '../stage.ts';
import { Beacon } from './beacon.ts';
import { UNREFLECTED } from './layers.ts';
import { FACTORY_LIVERY, paint, prime } from './paint.ts';

/** One that the camera passes through is gone within this many metres of its hips, and whole from this many. */
const GONE_WITHIN = 0.8;
const WHOLE_BEYOND = 1.5;
/** Only within this many metres of the camera does one cast a shadow and show in a mirror, for a draw call each. */
const NEAR = 20;
/** Ticks in which they fade in. */
const ARRIVAL = 45;
/** In one material the lights cannot glow, so they are painted this many times as bright. */
const GLOW = 1.6;

type Posture = Pick<Pose, 'positions' | 'rotations' | 'leftCurl' | 'rightCurl'>;

/** The android in one piece, since each of its materials would cost a draw call, and another for its shadow. */
function merged({ head, body }: Puppet): BufferGeometry {
  const parts = [...head, ...body].map(({ geometry, material }) => {
    const part = geometry.clone();
    const { emissive } = material as MeshStandardMaterial;
    const colours = part.getAttribute('color');
    if (emissive.b > 0)
      for (let i = 0; i < colours.count; i++)
        colours.setXYZ(i, emissive.r * GLOW, emissive.g * GLOW, emissive.b * GLOW);
    return part;
  });
  return mergeGeometries(parts);
}

class Member {
  readonly puppet: Puppet;
  readonly poses = poseTrack();
  readonly fade: Fade = { camera: null, solidity: 0, hollowWithin: 0 };
  readonly mesh: Mesh;

  constructor(
    android: Model,
    private readonly color: string,
  ) {
    this.puppet = android.createPuppet();
    this.mesh = this.puppet.body[0];
  }

  dress(geometry: BufferGeometry, preset: Preset): void {
    const { mesh, puppet } = this;
    const traits = { name: 'armour', vertexColors: true };
    const material = preset.rich
      ? new MeshStandardMaterial({ ...traits, roughness: 0.45 })
      : new MeshLambertMaterial(traits);
    matchShadows(material, preset);
    prime(material);
    Object.assign(mesh, { geometry, material, frustumCulled: true });
    applyFade(mesh, this.fade);
    paint(puppet.object.clear().add(mesh), { shell: this.color, trim: FACTORY_LIVERY.shell });
  }

  dispose(): void {
    this.puppet.dispose();
    for (const material of [this.mesh.material].flat()) material.dispose();
  }
}

/** Draws the inhabitants, each in its colour, and the beacon of their race. */
export class Crowd {
  private readonly object = new Group();
  private readonly beacon: Beacon;
  private readonly pose = createPose();
  private members: Member[] = [];
  private geometry: BufferGeometry | null = null;
  private isRich: boolean | null = null;
  private isCompiled = false;
  /** Frames since the members were made. */
  private frames = 0;

  constructor(
    private readonly stage: Stage,
    private readonly android: Model,
    private readonly colors: string[],
    raceColor = '#ffffff',
  ) {
    this.beacon = new Beacon(stage.atmosphere, raceColor);
    this.beacon.mesh.layers.set(UNREFLECTED);
    stage.camera.layers.enable(UNREFLECTED);
    this.object.name = 'inhabitants';
    this.object.visible = false;
    stage.scene.add(this.object.add(this.beacon.mesh));
  }

  /** After each tick. Without poses they stay as they are. */
  capture(poses: Posture[] | undefined): void {
    if (poses && this.isRich !== this.stage.preset.rich) this.build();
    if (!poses && this.frames === 0) return;
    for (const [index, member] of this.members.entries())
      member.poses.push(poses ? Object.assign(this.pose, poses[index]) : member.poses.at(1), this.frames === 0);
    this.frames++;
  }

  show(fraction: number, height: number, beacon: { position: Vector3; radius: number; isGoal: boolean } | null): void {
    const { camera } = this.stage;
    this.object.visible = this.isCompiled;
    this.beacon.place(beacon);
    for (const { puppet, poses, fade, mesh } of this.members) {
      puppet.show(poses.at(fraction), height);
      const range = camera.position.distanceTo(puppet.object.position);
      mesh.castShadow = range < NEAR;
      mesh.layers.set(mesh.castShadow ? 0 : UNREFLECTED);
      if (mesh.castShadow) mesh.layers.enable(Caster.moving);
      fade.camera = camera;
      fade.solidity = Math.min(this.frames / ARRIVAL, MathUtils.smoothstep(range, GONE_WITHIN, WHOLE_BEYOND));
    }
  }

  hide(): void {
    this.object.visible = false;
  }

  dispose(): void {
    this.object.removeFromParent();
    for (const member of this.members) member.dispose();
    this.beacon.dispose();
  }

  private build(): void {
    const { stage, object } = this;
    for (const member of this.members) member.dispose();
    const members = this.colors.map((color) => new Member(this.android, color));
    this.geometry ??= merged(members[0].puppet);
    for (const member of members) member.dress(this.geometry, stage.preset);
    object.add(...members.map(({ puppet }) => puppet.object));
    this.members = members;
    this.isRich = stage.preset.rich;
    this.frames = 0;
    this.isCompiled = false;
    void stage.compile(object).then(() => {
      this.isCompiled = this.members === members;
    });
  }
}
