import { Quaternion, Vector3 } from 'three';
import { atan } from '../../../maths/portable.ts';
import { TICK, TICKS_PER_SECOND } from '../../../maths/units.ts';
import type { Solid } from '../../../world/solid.ts';
import { KinematicMotor } from '../kinematic-motor.ts';
import type { Measures } from './measures.ts';

/** In radii: how far something may press down on a character that stands, before that is a crush. */
const SQUEEZE = 1 / 3;

const turn = new Quaternion();
const raised = new Vector3();

/** Works out how the support moves the feet in this tick, and leaves in `motion` what is still to be travelled. */
export function ride({ state, feet }: Measures, support: Solid | null, justLanded: boolean, motion: Vector3): void {
  const { carried, inherited, ground } = state;
  motion.copy(carried.set(0, 0, 0));
  state.turned = 0;
  if (!support) return;
  if (support.hasMoved()) {
    motion.copy(support.carry(carried.copy(feet)).sub(feet));
    // Having just landed, it already flew with its inherited velocity in this tick.
    if (justLanded) motion.addScaledVector(inherited.setY(0), -TICK);
    turn.copy(support.lastQuaternion).invert().premultiply(support.quaternion);
    state.turned = turn.w === 0 ? Math.PI : 2 * atan(turn.y / turn.w);
    if (ground.solid === support) {
      support.carry(ground.point);
      ground.normal.applyQuaternion(turn);
    }
  }
  inherited.copy(carried).multiplyScalar(TICKS_PER_SECOND);
}

/** Shoving, crushing and standing up follow the kinematic motor's rules, applied to the raised body. */
export class Room {
  private readonly measures: Measures;
  private readonly shape: KinematicMotor;

  constructor(measures: Measures, self: Solid | null) {
    this.measures = measures;
    this.shape = new KinematicMotor(measures.world, measures.tuning, self);
  }

  fits(height: number): boolean {
    this.measures.open();
    this.place();
    return this.shape.resize(this.shape.state.height + height - this.measures.state.height);
  }

  /** Gets the feet clear of whatever has moved into the body. */
  getClear(): void {
    const { feet, state, radius } = this.measures;
    const shape = this.shape.state;
    this.place();
    shape.velocity.copy(state.velocity);
    this.shape.follow(null);
    state.radius = shape.radius;
    const push = raised.subVectors(shape.position, raised);
    state.crushed = shape.crushed;
    state.touchesSides ||= shape.touchesSides;
    state.touchesCeiling ||= shape.touchesCeiling;
    if (state.ground.kind === 'none') state.velocity.copy(shape.velocity);
    else if (push.y < 0) {
      state.crushed ||= -push.y > SQUEEZE * radius;
      push.y = 0;
    }
    feet.add(push);
  }

  private place(): void {
    const { feet, state, lift, raise } = this.measures;
    const gap = state.ground.kind === 'walkable' ? lift : raise;
    this.shape.state.height = state.height - gap;
    this.shape.state.radius = state.radius;
    raised.copy(feet).y += gap;
    this.shape.place(raised);
  }
}
