import type { Vector3 } from 'three';
import { DEGREE, wrapAngle } from '../maths/units.ts';
import type { Tuning } from '../tuning/tuning.ts';
import type { Model } from './content.ts';
import type { CameraMode, Move, Solid } from './extend.ts';
import { characters } from './insides.ts';

type Triple = [x: number, y: number, z: number];

export interface CharacterOptions {
  /** Without one, the character is a capsule with a camera: it has no footsteps and no gun, and is not drawn. */
  model?: Model;
  /** By default the level's spawn. `yaw` is in degrees, and `velocity` is momentum, as if thrown. */
  start?: { position?: Triple; yaw?: number; velocity?: Triple };
  /** `first-person`, the default, or `orbit`, or the name of one of `cameraModes`. */
  camera?: string;
  /** Gives the character a tuning of its own: the simulation's, with these changes. */
  tuning?: Partial<Tuning>;
  moves?: readonly Move[];
  cameraModes?: readonly CameraMode[];
}

export interface CharacterEvent {
  name: string;
  position: Vector3;
  /** What was stepped on, hit or collected. */
  solid: Solid | null;
  /** Of an impact, in m/s. */
  speed: number;
}

/** A character after the last tick. Its vectors are live, and its angles are in degrees. */
export class Character {
  /** The point between the soles. */
  get position(): Readonly<Vector3> {
    return characters.of(this).core.motor.state.position;
  }

  get velocity(): Readonly<Vector3> {
    return characters.of(this).core.velocity;
  }

  get yaw(): number {
    return wrapAngle(characters.of(this).core.yaw) / DEGREE;
  }

  get grounded(): boolean {
    return characters.of(this).core.grounded;
  }

  /** `stand`, `air`, `crouch`, `slide`, `roll`, `hop`, `backflip`, `hang`, `climb`, `ladder`, `swim`, or a maker's. */
  get move(): string {
    return characters.of(this).core.move.name;
  }

  get camera(): { mode: string; position: Readonly<Vector3>; yaw: number; pitch: number; target: Solid | null } {
    const { mode, position, yaw, pitch, target } = characters.of(this).core.camera.state;
    return { mode, position, yaw: wrapAngle(yaw) / DEGREE, pitch: pitch / DEGREE, target };
  }

  /** What happened in the last tick. These are copies, to keep. */
  get events(): CharacterEvent[] {
    const { events } = characters.of(this).core;
    return Array.from({ length: events.count }, (_, index) => {
      const { name, position, solid, speed } = events.at(index);
      return { name, position: position.clone(), solid, speed };
    });
  }

  /** Changes to it apply from the next tick, `motor` excepted. */
  get tuning(): Tuning {
    return characters.of(this).core.tuning;
  }

  /** Puts the character at rest at a place, or as near it as there is room. */
  teleport(position: Triple, yaw: number = this.yaw): void {
    checkStart({ position, yaw });
    characters.of(this).core.teleport({ position, yaw });
  }

  /** Returns the character to the spawn or its last checkpoint in the next tick. */
  respawn(): void {
    characters.of(this).core.respawn();
  }
}

/** One number that is none would spread to every prop that the character touches. */
export function checkStart({ position, velocity, yaw = 0 }: NonNullable<CharacterOptions['start']>): void {
  const isTriple = (list: Triple = [0, 0, 0]): boolean => list.length === 3 && list.every(Number.isFinite);
  if (!isTriple(position) || !isTriple(velocity) || !Number.isFinite(yaw))
    throw new RangeError('A position or velocity is [x, y, z], and those and a yaw are finite numbers.');
}
