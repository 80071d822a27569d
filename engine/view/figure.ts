import { type Camera, Group, type Object3D, Vector3 } from 'three';
import { Joint } from '../body/rig.ts';
import type { Puppet } from '../formats/character/model.ts';
import type { Character } from '../simulation/character.ts';
import { poseTrack, shotTrack } from './timeline.ts';

/** The height in metres of the body that the gun was modelled for. */
const GUN_BEARER = 1.8;
/** A camera this close to the head joint, in body heights, may be inside the head or a helmet. */
const HEAD_REACH = 0.35;
/** The game fades a character that the camera nears. Plain materials cannot, so it goes at this opacity. */
const TOO_FAINT = 0.3;

/** A character's last two ticks, and what is drawn between them. */
export class Figure {
  readonly object = new Group();
  private readonly character: Character;
  private readonly puppet: Puppet | undefined;
  private readonly gun: Object3D | undefined;
  private readonly poses = poseTrack();
  private readonly shots = shotTrack();
  private readonly head = new Vector3();

  constructor(character: Character) {
    this.character = character;
    this.puppet = character.model?.createPuppet();
    this.gun = character.model?.gun?.clone();
    this.gun?.traverse((part) => Object.assign(part, { castShadow: true, receiveShadow: true }));
    if (this.puppet && this.gun) this.object.add(this.puppet.object, this.gun);
    this.record(true);
  }

  /** After a `cut`, nothing of the tick before is shown. */
  record(cut: boolean): void {
    const {
      body,
      shot,
      actor: { events },
    } = this.character;
    const jumps = cut || events.find('respawn') !== null;
    this.shots.push(shot, jumps);
    if (body) this.poses.push(body.pose, jumps);
  }

  show(fraction: number): void {
    const { puppet, gun } = this;
    if (!puppet || !gun) return;
    const { height } = this.character.tuning;
    const pose = this.poses.at(fraction);
    puppet.show(pose, height);
    puppet.hideHeadFrom = null;
    this.object.visible = true;
    this.head.fromArray(pose.positions, Joint.head * 3);
    gun.visible = pose.weapon.out > 0;
    gun.position.copy(pose.weapon.position);
    gun.quaternion.copy(pose.weapon.quaternion);
    gun.scale.setScalar((Math.min(1, pose.weapon.out * 1.5) * height) / GUN_BEARER);
  }

  aim(camera: Camera, fraction: number): void {
    const { position, yaw, pitch, roll, firstPerson, opacity } = this.shots.at(fraction);
    camera.position.copy(position);
    camera.rotation.set(pitch, yaw, roll, 'YXZ');
    const isNear = this.head.distanceTo(position) < HEAD_REACH * this.character.tuning.height;
    if (this.puppet) this.puppet.hideHeadFrom = firstPerson > 0.99 || (firstPerson > 0 && isNear) ? camera : null;
    this.object.visible = opacity > TOO_FAINT;
  }

  dispose(): void {
    this.puppet?.dispose();
  }
}
