import { Quaternion, Vector3 } from 'three';
import { z } from 'zod';
import { FileError, maths, type Pose } from '../../../engine/index.ts';
import { createPose, JOINT_COUNT, readJson, versionSchema } from '../../../engine/internal.ts';
import { type Chronicle, chronicleSchema } from './chronicle.ts';

// A ghost is sampled poses rather than commands, so a change to the motor cannot spoil a saved run.
// Version 1: each frame is 16-bit little-endian integers, laid out as below, for the joints of rig.ts in their order.

/** Ticks between frames: 20 a second, which still gives a sprint's cycle a dozen. */
const EVERY = 3;
/** A longer run sets a record, but leaves no ghost. */
export const LONGEST_RUN_TICKS = 10 * 60 * maths.TICKS_PER_SECOND;
/** The hips' place in the world: whole metres, then the rest. Other places are measured from the hips. */
const METRES = 0;
const REST = 3;
const POSITIONS = 6;
const ROTATIONS = POSITIONS + JOINT_COUNT * 3;
const WEAPON_POSITION = ROTATIONS + JOINT_COUNT * 4;
const WEAPON_ROTATION = WEAPON_POSITION + 3;
/** The left and right curl, and how far the weapon is out. */
const SHARES = WEAPON_ROTATION + 4;
const FRAME = SHARES + 3;
/** Steps in a metre, and in a value from 0 to 1. */
const PER_METRE = 2000;
const PER_UNIT = 32767;
/** Metres between two frames. Only a respawn goes farther, and the ghost does not glide across the level for it. */
const JUMP_CUT = 4;

const MOST_CHARACTERS = Math.ceil(((LONGEST_RUN_TICKS / EVERY + 2) * FRAME * 2 * 4) / 3) + 4;

export const ghostSchema = z.object({
  version: versionSchema,
  ticks: z.int().min(1).max(LONGEST_RUN_TICKS),
  frames: z.string().max(MOST_CHARACTERS),
  chronicle: chronicleSchema.optional(),
});
type Stored = z.output<typeof ghostSchema>;

const from = new Quaternion();
const to = new Quaternion();
const hips = new Vector3();
const lastHips = new Vector3();
const nextHips = new Vector3();

/** Frames that cover ticks 0 to `ticks`. */
const framesFor = (ticks: number): number => Math.ceil(ticks / EVERY) + 1;

function writeFrame(pose: Pose, frame: Int16Array): void {
  const { positions, rotations, weapon } = pose;
  for (let axis = 0; axis < 3; axis++) {
    frame[METRES + axis] = Math.round(positions[axis]);
    frame[REST + axis] = Math.round((positions[axis] - Math.round(positions[axis])) * PER_METRE);
    frame[WEAPON_POSITION + axis] = Math.round((weapon.position.getComponent(axis) - positions[axis]) * PER_METRE);
  }
  for (let i = 0; i < positions.length; i++) {
    frame[POSITIONS + i] = Math.round((positions[i] - positions[i % 3]) * PER_METRE);
  }
  for (let i = 0; i < rotations.length; i++) frame[ROTATIONS + i] = Math.round(rotations[i] * PER_UNIT);
  const units = [...weapon.quaternion, pose.leftCurl, pose.rightCurl, weapon.out];
  for (let i = 0; i < units.length; i++) frame[WEAPON_ROTATION + i] = Math.round(units[i] * PER_UNIT);
}

/** Collects the poses of one run. */
export class GhostRecorder {
  private data = new Int16Array(FRAME * 256);
  private frames = 0;

  /** For every tick of the run, from 0. */
  add(tick: number, pose: Pose): void {
    if (tick % EVERY === 0 && tick <= LONGEST_RUN_TICKS) this.append(pose);
  }

  /** After `add` for the last tick. Null for a run that is too long to keep. */
  finish(ticks: number, pose: Pose, chronicle?: Chronicle): Ghost | null {
    if (ticks > LONGEST_RUN_TICKS) return null;
    if (this.frames < framesFor(ticks)) this.append(pose);
    return new Ghost(ticks, this.data.slice(0, this.frames * FRAME), chronicle);
  }

  private append(pose: Pose): void {
    if (this.frames * FRAME === this.data.length) {
      const larger = new Int16Array(this.data.length * 2);
      larger.set(this.data);
      this.data = larger;
    }
    writeFrame(pose, this.data.subarray(this.frames * FRAME, ++this.frames * FRAME));
  }
}

export class Ghost {
  private readonly pose = createPose();

  constructor(
    /** Length of the run. */
    readonly ticks: number,
    private readonly data: Int16Array,
    /** Release 0.1.0 kept none. */
    readonly chronicle?: Chronicle,
  ) {}

  /** Throws a FileError. */
  static parse(file: string, text: string): Ghost {
    return Ghost.from(file, readJson(file, text, ghostSchema).value);
  }

  /** Throws a FileError. */
  static from(file: string, { ticks, frames, chronicle }: Stored): Ghost {
    let binary: string;
    try {
      binary = atob(frames);
    } catch {
      throw new FileError(file, 'frames is not Base64');
    }
    const data = new Int16Array(framesFor(ticks) * FRAME);
    if (binary.length !== data.byteLength) throw new FileError(file, 'the frames do not match the length of the run');
    for (let i = 0; i < data.length; i++) data[i] = binary.charCodeAt(2 * i) | (binary.charCodeAt(2 * i + 1) << 8);
    return new Ghost(ticks, data, chronicle);
  }

  toText(): string {
    return `${JSON.stringify(this)}\n`;
  }

  toJSON(): Stored {
    const bytes = new Uint8Array(this.data.buffer, this.data.byteOffset, this.data.byteLength);
    let binary = '';
    for (let at = 0; at < bytes.length; at += FRAME * 2) {
      binary += String.fromCharCode(...bytes.subarray(at, at + FRAME * 2));
    }
    return { version: 1, ticks: this.ticks, frames: btoa(binary), chronicle: this.chronicle };
  }

  /** The same object every time, or null once the run is over. */
  poseAt(tick: number): Pose | null {
    return tick < 0 || tick > this.ticks ? null : this.poseWithin(tick);
  }

  /** The same object again, at the nearest moment of the run, which may lie between two ticks. */
  poseWithin(moment: number): Pose {
    const { data, pose } = this;
    const { a, b, share } = this.between(moment);
    const mixed = (at: number) => data[a + at] + (data[b + at] - data[a + at]) * share;
    const turned = (at: number) =>
      from
        .fromArray(data, a + at)
        .normalize()
        .slerp(to.fromArray(data, b + at).normalize(), share);

    this.hipsWithin(moment, hips);
    for (let i = 0; i < JOINT_COUNT * 3; i++) {
      pose.positions[i] = hips.getComponent(i % 3) + mixed(POSITIONS + i) / PER_METRE;
    }
    for (let joint = 0; joint < JOINT_COUNT; joint++) turned(ROTATIONS + joint * 4).toArray(pose.rotations, joint * 4);
    const { weapon } = pose;
    weapon.position.set(mixed(WEAPON_POSITION), mixed(WEAPON_POSITION + 1), mixed(WEAPON_POSITION + 2));
    weapon.position.divideScalar(PER_METRE).add(hips);
    weapon.quaternion.copy(turned(WEAPON_ROTATION));
    pose.leftCurl = mixed(SHARES) / PER_UNIT;
    pose.rightCurl = mixed(SHARES + 1) / PER_UNIT;
    weapon.out = mixed(SHARES + 2) / PER_UNIT;
    return pose;
  }

  /** As `poseWithin` has them, at a small part of its cost. */
  hipsWithin(moment: number, place: Vector3): Vector3 {
    const { a, b, share } = this.between(moment);
    return this.hipsAt(a, place).lerp(this.hipsAt(b, nextHips), share);
  }

  /** Where the frames around a moment start, and how far it lies from the first to the second. */
  private between(moment: number): { a: number; b: number; share: number } {
    const tick = Math.max(0, Math.min(this.ticks, moment));
    const a = Math.floor(tick / EVERY) * FRAME;
    const b = Math.min(a + FRAME, this.data.length - FRAME);
    // The last frame is the finish, which may come less than EVERY ticks after the one before.
    const span = Math.min(EVERY, this.ticks - (tick - (tick % EVERY))) || 1;
    const isCut = this.hipsAt(a, lastHips).distanceTo(this.hipsAt(b, nextHips)) > JUMP_CUT;
    return { a, b, share: isCut ? 0 : (tick % EVERY) / span };
  }

  private hipsAt(frame: number, place: Vector3): Vector3 {
    const along = (axis: number) => this.data[frame + METRES + axis] + this.data[frame + REST + axis] / PER_METRE;
    return place.set(along(0), along(1), along(2));
  }
}
