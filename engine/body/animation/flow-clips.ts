import { Vector3 } from 'three';
import { jumpSpeed } from '../../character/moves/flow.ts';
import { TICK } from '../../maths/units.ts';
import type { Anatomy } from '../anatomy.ts';
import { RIGHT, turnAboutY } from '../maths.ts';
import type { Travel } from '../travel.ts';
import { type Mixer, mirror } from './mixer.ts';

/** Short legs would otherwise blur on a wall. In cycles a second. */
const FASTEST_STRIDE = 2.6;

const right = new Vector3();

/** Plays the clips of the flow moves. */
export class FlowClips {
  readonly state = {
    /** Of the slide's loop, or of the stride on a wall. A foot strikes at 0 and at 0.5. */
    phase: 0,
    strikes: false,
    wallOnRight: false,
    rollsFromFall: false,
  };
  private readonly anatomy: Anatomy;
  private readonly travel: Travel;

  constructor(anatomy: Anatomy, travel: Travel) {
    this.anatomy = anatomy;
    this.travel = travel;
  }

  begin(): void {
    const { state, travel } = this;
    const { move, events } = this.anatomy.actor;
    state.phase = 0;
    state.wallOnRight = turnAboutY(right.copy(RIGHT), travel.heading).dot(move.flow.wall) < 0;
    state.rollsFromFall = events.find('landing-roll') !== null;
  }

  /** Returns whether the present animation is one of these. */
  mixInto(mixer: Mixer): boolean {
    const { state, anatomy } = this;
    const { animation } = this.travel;
    const { clips } = anatomy.rig;
    const { move, motor, tuning } = anatomy.actor;
    if (animation === 'vault') mixer.add(clips.vault, move.progress, 1);
    else if (animation === 'roll' && state.rollsFromFall) mixer.add(clips.landingRoll, move.progress, 1);
    else if (animation === 'wall-run') this.runOnWall(mixer);
    else if (animation === 'ground-slide') {
      state.phase = (state.phase + TICK / Math.max(clips.groundSlide.duration, TICK)) % 1;
      mixer.add(clips.groundSlide, state.phase, 1);
    } else if (animation === 'wall-kick' || animation === 'air-jump') {
      const risen = 1 - motor.state.velocity.y / Math.max(jumpSpeed(tuning), TICK);
      mixer.add(animation === 'wall-kick' ? clips.wallKick : clips.airJump, risen, 1);
    } else return false;
    return true;
  }

  private runOnWall(mixer: Mixer): void {
    const { state, travel } = this;
    const { rig, skeleton } = this.anatomy;
    const { gait, duration } = rig.clips.sprint;
    const stride = Math.max((gait?.forward ?? 1) * duration * skeleton.size, TICK);
    const phase = state.phase + Math.min(travel.speed / stride, FASTEST_STRIDE) * TICK;
    state.strikes = Math.floor(2 * phase) > Math.floor(2 * state.phase);
    state.phase = phase % 1;
    mixer.add(rig.clips.wallRun, state.phase, 1);
    if (state.wallOnRight) mirror(skeleton.local);
  }
}
