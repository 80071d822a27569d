import { Quaternion, Vector3 } from 'three';
import { FORWARD, flatten, normalise, setShortestTurn, setTurnBy, UP } from './maths.ts';
import type { Skeleton } from './skeleton.ts';

/** A limb stops this short of straight, and of folded flat, where the bend would have no plane. Shares of its length. */
const LONGEST = 0.9995;
const FOLDED_GAP = 0.05;

const line = new Vector3();
const side = new Vector3();
const hinge = new Vector3();
const direction = new Vector3();
const turnedHinge = new Vector3();
const twist = new Vector3();
const swing = new Quaternion();
const roll = new Quaternion();

/** An arm or a leg: two bones and a hinge. Its joints are `root`, `root + 1` and `root + 2`. */
export class Limb {
  readonly root: number;
  readonly end: number;
  /** Of both bones, for a body 1 m tall. */
  readonly length: number;
  private readonly upperLength: number;
  private readonly skeleton: Skeleton;
  private readonly restDirections: Vector3[];
  readonly restHinges: Vector3[];

  /** `points` is the way that the knee or elbow points at rest. */
  constructor(skeleton: Skeleton, root: number, points: Vector3) {
    const bones = skeleton.bones.slice(root + 1, root + 3);
    this.skeleton = skeleton;
    this.root = root;
    this.end = root + 2;
    this.upperLength = Math.max(bones[0].length(), Number.EPSILON);
    this.length = this.upperLength + Math.max(bones[1].length(), Number.EPSILON);
    this.restDirections = bones.map((bone) => normalise(bone.clone(), UP));
    this.restHinges = this.restDirections.map((along) => normalise(points.clone().cross(along), FORWARD));
  }

  /** Brings the end as near to `target` as the bones allow, with the knee or elbow towards `pole`, a direction. */
  reach(target: Vector3, pole: Vector3): void {
    const { positions, size } = this.skeleton;
    const length = this.length * size;
    const upper = this.upperLength * size;
    const lower = length - upper;
    const wanted = line.subVectors(target, positions[this.root]).length();
    const span = Math.min(Math.max(wanted, Math.abs(upper - lower) + FOLDED_GAP * length), LONGEST * length);
    normalise(line, UP);
    normalise(flatten(side.copy(pole), line), FORWARD);
    normalise(hinge.crossVectors(side, line), UP);

    const along = (span * span + upper * upper - lower * lower) / (2 * span);
    const across = Math.sqrt(Math.max(0, upper * upper - along * along));
    direction.set(0, 0, 0).addScaledVector(line, along);
    direction.addScaledVector(side, across);
    this.aimBone(0);
    direction.set(0, 0, 0).addScaledVector(line, span - along);
    direction.addScaledVector(side, -across);
    this.aimBone(1);
  }

  /** Lays a bone along `direction`, and rolls it until its hinge lies along `hinge`. */
  private aimBone(bone: number): void {
    setShortestTurn(swing, this.restDirections[bone], normalise(direction, line));
    turnedHinge.copy(this.restHinges[bone]).applyQuaternion(swing);
    const sin = twist.crossVectors(turnedHinge, hinge).dot(direction);
    setTurnBy(roll, direction, sin, turnedHinge.dot(hinge));
    this.skeleton.rotations[this.root + bone].multiplyQuaternions(roll, swing);
    this.skeleton.placeJoint(this.root + bone + 1);
  }
}
