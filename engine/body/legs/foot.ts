import { Vector3 } from 'three';
import { createFoothold, type Foothold } from './foothold.ts';

export interface Foot {
  planted: boolean;
  /** The ground under the ankle, or in a swing the line that the foot is lifted from. */
  readonly position: Vector3;
  readonly normal: Vector3;
  /** How far that is under the plane along which the body travels, in metres. */
  sunk: number;
  lift: number;
  /** Radians: in the world, and toes up from the ground. */
  yaw: number;
  pitch: number;
  /** How far the leg falls short of it, in metres. */
  strain: number;
  /** Where it stands, or is about to. */
  readonly hold: Foothold;
  /** In a swing: where it began, and where it will end from the feet point of that moment. */
  readonly start: Vector3;
  readonly landing: Vector3;
  /** The height of the edge that it steps over, and how much higher it will land than it began, in metres. */
  hurdle: number;
  climb: number;
  /** Through the swing, from 0 to 1. */
  progress: number;
  /** Cycles of the gait until it lands. */
  due: number;
  /** From where the gait would have it. These close over the swing. */
  readonly offset: Vector3;
  yawOffset: number;
  /** Of `position` over the ground, in m/s. */
  readonly velocity: Vector3;
  /** Of `lift` and `pitch`, per second. */
  liftSpeed: number;
  pitchSpeed: number;
  /** This swing has left the gait's track, and takes the smoothest way to its foothold. */
  free: boolean;
  /** Ticks until a swing lands whose foothold and time are settled; 0 while they may still change. */
  committed: number;
  /** This swing ends a fall, which has a sound of its own. */
  quiet: boolean;
}

export function createFoot(): Foot {
  return {
    planted: false,
    position: new Vector3(),
    normal: new Vector3(0, 1, 0),
    sunk: 0,
    lift: 0,
    yaw: 0,
    pitch: 0,
    strain: 0,
    hold: createFoothold(),
    start: new Vector3(),
    landing: new Vector3(),
    hurdle: 0,
    climb: 0,
    progress: 0,
    due: 0,
    offset: new Vector3(),
    yawOffset: 0,
    velocity: new Vector3(),
    liftSpeed: 0,
    pitchSpeed: 0,
    free: false,
    committed: 0,
    quiet: false,
  };
}
