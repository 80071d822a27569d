import { Quaternion, Vector3 } from 'three';
import { createHit } from '../../world/collision/hit.ts';
import { Kind } from '../../world/solid.ts';
import type { Anatomy } from '../anatomy.ts';
import { createSpring, follow, nlerp, RIGHT } from '../maths.ts';
import { Joint } from '../rig.ts';

/** Ground counts within this many leg lengths above or below the feet point. */
const REACH = 0.45;
const FOLLOW_SECONDS = 0.06;
const GROUND = Kind.fixed | Kind.moving | Kind.prop;

const hit = createHit();
const from = new Vector3();
const down = new Vector3();
const ankle = new Vector3();
const pole = new Vector3();
const axis = new Vector3();
const solved = [0, 1, 2, 3].map(() => new Quaternion());

/** Gives the legs to an action on the whole body. Its clip was made on level ground, so each foot takes the real height. */
export class Footing {
  /** For each foot, the ground's height over the feet point. */
  readonly state = [createSpring(), createSpring()];
  private readonly anatomy: Anatomy;

  constructor(anatomy: Anatomy) {
    this.anatomy = anatomy;
  }

  /** The hips were lowered by `drop` for the gait's feet. They go with the clip's lower foot instead. */
  placeHips(drop: number, weight: number): void {
    const lowest = Math.min(this.state[0].value, this.state[1].value);
    this.anatomy.skeleton.shiftTorso(down.set(0, (drop + lowest) * weight, 0));
  }

  /** After the legs have been solved for the gait. */
  placeLegs(weight: number): void {
    const { skeleton, legs } = this.anatomy;
    const { positions, rotations } = skeleton;
    const lowest = Math.min(this.state[0].value, this.state[1].value);
    for (let side = 0; side < 2; side++) {
      const leg = legs[side];
      for (let i = 0; i < 4; i++) solved[i].copy(rotations[leg.root + i]);
      skeleton.poseJoints(leg.root, leg.end + 1);
      const lift = this.state[side].value - lowest;
      follow(this.state[side], this.groundUnder(positions[leg.end]), FOLLOW_SECONDS);
      if (lift > 1e-4) {
        ankle.copy(positions[leg.end]).y += lift;
        axis.copy(RIGHT).applyQuaternion(rotations[leg.root]);
        leg.reach(ankle, pole.crossVectors(axis, down.subVectors(ankle, positions[leg.root])));
      }
      for (let i = 0; i < 4; i++) {
        nlerp(rotations[leg.root + i], solved[i], 1 - weight);
        skeleton.placeJoint(leg.root + i);
      }
    }
  }

  private groundUnder(point: Vector3): number {
    const { skeleton, legs, actor } = this.anatomy;
    const reach = REACH * legs[0].length * skeleton.size;
    // A body that lies down must not be lifted or sunk by what is under its feet.
    const hips = skeleton.positions[Joint.hips].y - point.y;
    if (!actor.grounded || hips < reach) return 0;
    from.copy(point).y = skeleton.origin.y + reach;
    return actor.world.raycast(from, down.set(0, -2 * reach, 0), hit, GROUND) ? hit.point.y - skeleton.origin.y : 0;
  }
}
