import { Group, type Object3D, type Vector3 } from 'three';
import type { Pose } from '../body/pose.ts';
import { Joint, type JointName } from '../body/rig.ts';
import { placePalm } from '../body/upper/gun-hold.ts';
import { toJoint } from '../simulation/arguments.ts';

/** A joint, or the middle of a closed hand. */
export type SocketName = JointName | 'leftPalm' | 'rightPalm';

const PALMS = ['leftPalm', 'rightPalm'] as const;
/** How far a hand closes on what it holds. */
const GRIP = 0.8;

/** Objects that follow one character's drawn joints. They outlast a change of model. */
export class Sockets {
  readonly object = new Group();
  readonly #sockets = new Map<SocketName, Object3D>();

  get(name: SocketName): Object3D {
    if (name !== 'leftPalm' && name !== 'rightPalm') toJoint(name, PALMS);
    const socket = this.#sockets.get(name) ?? new Group();
    socket.name = name;
    this.#sockets.set(name, socket);
    this.object.add(socket);
    return socket;
  }

  /** Closes the hands that hold something, unless a clip keys their fingers. */
  grip(pose: Pose): void {
    if (this.#sockets.get('leftPalm')?.children.length) pose.leftCurl = GRIP;
    if (this.#sockets.get('rightPalm')?.children.length) pose.rightCurl = GRIP;
  }

  place(pose: Readonly<Pose>, scale: number): void {
    for (const [name, socket] of this.#sockets) {
      if (name === 'leftPalm' || name === 'rightPalm') placePalm(socket, pose, PALMS.indexOf(name), scale);
      else {
        socket.position.fromArray(pose.positions, Joint[name] * 3);
        socket.quaternion.fromArray(pose.rotations, Joint[name] * 4);
      }
    }
  }

  shift(by: Vector3): void {
    if (this.#sockets.size > 0) for (const { position } of this.#sockets.values()) position.add(by);
  }

  /** A hat would blind the eye that is under it. */
  showHead(isShown: boolean): void {
    const head = this.#sockets.get('head');
    if (head) head.visible = isShown;
  }
}
