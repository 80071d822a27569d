import { BufferAttribute, BufferGeometry, Color, LineBasicMaterial, LineSegments, Vector3 } from 'three';
import { type Actor, createHit, Joint, type Pose, type Solid } from '../../../engine/index.ts';
import { PARENTS } from '../../../engine/internal.ts';

const MOST_POINTS = 4096;
/** Of more triggers than this, the nearest are shown. */
const MOST_TRIGGERS = 128;
const ARC_STEPS = 24;
/** Metres. */
const AIM_RANGE = 100;
const NORMAL_LENGTH = 0.5;

const COLORS = {
  walkable: new Color('#22e05a'),
  steep: new Color('#ffb000'),
  none: new Color('#ffffff'),
  wall: new Color('#ff2d55'),
  velocity: new Color('#2d7bff'),
  ray: new Color('#e040ff'),
  trigger: new Color('#ffe600'),
  bone: new Color('#00e5ff'),
};

const hit = createHit();
const DOWN = new Vector3(0, -1, 0);

/** The capsule in the colour of its ground, its contacts, its velocity, the skeleton, the foot and aim rays, and triggers. */
export class DebugLines {
  private readonly points = new BufferAttribute(new Float32Array(MOST_POINTS * 3), 3);
  private readonly colors = new BufferAttribute(new Float32Array(MOST_POINTS * 3), 3);
  readonly object = new LineSegments(
    new BufferGeometry().setAttribute('position', this.points).setAttribute('color', this.colors),
    new LineBasicMaterial({ vertexColors: true, depthTest: false, transparent: true, fog: false, toneMapped: false }),
  );
  private count = 0;

  constructor() {
    this.object.frustumCulled = this.object.visible = false;
    this.object.renderOrder = 6;
  }

  /** Draws the last tick as it is, without blending. */
  trace(actor: Actor, pose: Pose | null): void {
    const { position, velocity, ground, wall, height, touchesCeiling } = actor.motor.state;
    const { grip, name } = actor.move;
    this.count = 0;
    this.object.position.copy(position);
    this.capsule(position, actor.tuning.radius, height, COLORS[ground.kind]);
    this.line(position, position.clone().addScaledVector(velocity, 0.25), COLORS.velocity);
    if (ground.solid) this.contact(ground.point, ground.normal, COLORS[ground.kind]);
    if (wall.solid) this.contact(wall.point, wall.normal, COLORS.wall);
    if (touchesCeiling) this.contact(position.clone().setY(position.y + height), DOWN, COLORS.wall);
    if (grip.solid && ['hang', 'climb', 'ladder'].includes(name)) this.contact(grip.point, grip.normal, COLORS.steep);
    if (pose) {
      const joint = (index: number): Vector3 => new Vector3().fromArray(pose.positions, index * 3);
      for (const [index, parent] of PARENTS.entries())
        if (parent >= 0) this.line(joint(parent), joint(index), COLORS.bone);
      for (const foot of [Joint.leftFoot, Joint.rightFoot]) this.ray(actor, joint(foot), DOWN, height / 2);
      if (pose.weapon.out > 0) this.ray(actor, pose.weapon.muzzle, pose.weapon.direction, AIM_RANGE);
    }
    const away = (solid: Solid): number => solid.bounds.distanceToPoint(solid.toLocal(position.clone()));
    const triggers = actor.world.withRole('trigger').map((solid) => ({ solid, distance: away(solid) }));
    for (const { solid } of triggers.sort((a, b) => a.distance - b.distance).slice(0, MOST_TRIGGERS))
      this.box(solid, actor.volumes.touching.includes(solid) ? COLORS.walkable : COLORS.trigger);
    this.object.geometry.setDrawRange(0, this.count);
    this.points.needsUpdate = this.colors.needsUpdate = true;
  }

  private box(solid: Solid, color: Color): void {
    const { min, max } = solid.bounds;
    const corner = (bits: number): Vector3 =>
      solid.toWorld(new Vector3((bits & 1 ? max : min).x, (bits & 2 ? max : min).y, (bits & 4 ? max : min).z));
    for (let bits = 0; bits < 8; bits++)
      for (const axis of [1, 2, 4]) if (!(bits & axis)) this.line(corner(bits), corner(bits | axis), color);
  }

  private ray({ world }: Actor, from: Vector3, direction: Vector3, range: number): void {
    const motion = direction.clone().multiplyScalar(range);
    const meets = world.raycast(from, motion, hit);
    this.line(from, meets ? hit.point : motion.add(from), COLORS.ray);
    if (meets) this.contact(hit.point, hit.normal.multiplyScalar(0.3), COLORS.ray);
  }

  private contact(point: Vector3, normal: Vector3, color: Color): void {
    this.line(point, point.clone().addScaledVector(normal, NORMAL_LENGTH), color);
    for (let axis = 0; axis < 3; axis++) {
      const arm = new Vector3().setComponent(axis, 0.05);
      this.line(point.clone().sub(arm), arm.add(point), color);
    }
  }

  private capsule(feet: Vector3, radius: number, height: number, color: Color): void {
    const ends = [radius, Math.max(radius, height - radius)];
    const loop = (pointAt: (sine: number, cosine: number) => Vector3): void => {
      const at = (step: number): Vector3 => {
        const angle = (2 * Math.PI * (step + 0.5)) / ARC_STEPS;
        return pointAt(radius * Math.sin(angle), radius * Math.cos(angle)).add(feet);
      };
      for (let step = 0; step < ARC_STEPS; step++) this.line(at(step), at(step + 1), color);
    };
    for (const y of ends) loop((sine, cosine) => new Vector3(sine, y, cosine));
    loop((sine, cosine) => new Vector3(cosine, sine + ends[sine > 0 ? 1 : 0], 0));
    loop((sine, cosine) => new Vector3(0, sine + ends[sine > 0 ? 1 : 0], cosine));
  }

  private line(from: Vector3, to: Vector3, color: Color): void {
    const origin = this.object.position;
    for (const { x, y, z } of [from, to]) {
      this.points.setXYZ(this.count, x - origin.x, y - origin.y, z - origin.z);
      this.colors.setXYZ(this.count++, color.r, color.g, color.b);
    }
  }
}
