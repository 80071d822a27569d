import type { Actor } from '../character/actor.ts';
import { TICK } from '../maths/units.ts';

// A body that nobody looks at closely is only sketched: it is posed from its clips, and only when its pose is read.
// A tick does no more than keep the gait's time.

/** The gait's cadence is that of the last pose, so there is one at least this often. */
const MOST_TICKS = 30;

export interface Sketch {
  isOn: boolean;
  /** Since the last pose. */
  ticks: number;
  /** Through the gait's cycle, and cycles a second. */
  phase: number;
  cadence: number;
}

export function createSketch(): Sketch {
  return { isOn: false, ticks: 0, phase: 0, cadence: 0 };
}

/** Walking, falling and swimming can do without the level. Other moves cannot. */
export function canSketch({ animation, acting, machine }: Actor): boolean {
  return (!animation || animation === 'swim') && !acting.limp && !machine.present.action;
}

/** One tick, with its footstep. Returns whether the body must be posed in it. */
export function coast(sketch: Sketch, actor: Actor): boolean {
  const phase = sketch.phase + sketch.cadence * TICK;
  if (Math.floor(2 * phase) > Math.floor(2 * sketch.phase) && actor.grounded) {
    const { position, velocity, ground } = actor.motor.state;
    actor.events.add('footstep', position, ground.solid).speed = Math.hypot(velocity.x, velocity.z);
  }
  sketch.phase = phase - Math.floor(phase);
  // A shot's flash belongs at the muzzle.
  return ++sketch.ticks >= MOST_TICKS || (actor.events.count > 0 && actor.events.find('fire') !== null);
}
