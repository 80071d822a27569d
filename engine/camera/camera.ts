import { MathUtils, Vector3 } from 'three';
import type { Actor } from '../character/actor.ts';
import type { Command } from '../character/command.ts';
import { readStick } from '../character/intent.ts';
import { lookDirection } from '../maths/rotation.ts';
import { DEGREE, wrapAngle } from '../maths/units.ts';
import { restoreState } from '../world/state.ts';
import { mayChange } from './changes.ts';
import { firstPerson } from './first-person.ts';
import { free } from './free.ts';
import {
  type CameraMode,
  type CameraRig,
  type CameraState,
  createCameraState,
  HIGHEST_PITCH,
  LOWEST_PITCH,
  RESTING_PITCH,
} from './mode.ts';
import { orbit } from './orbit.ts';
import { placeBoom } from './placing.ts';
import { easeToShoulder } from './shoulder.ts';
import { targeting } from './targeting.ts';
import { moveBall } from './walls.ts';

/** By precedence. */
const MODES = [targeting, firstPerson, orbit, free];

const travel = new Vector3();

/** Follows a character, and turns its stick from the view's axes into the world's. */
export class Camera implements CameraRig {
  readonly actor: Actor;
  readonly state: CameraState;
  private readonly modes: readonly CameraMode[];

  constructor(actor: Actor, mode: string, moreModes: readonly CameraMode[]) {
    this.actor = actor;
    this.modes = [...moreModes, ...MODES];
    if (!this.has(mode)) throw new Error(`There is no camera mode "${mode}".`);
    this.state = createCameraState(mode);
  }

  has(mode: string): boolean {
    return this.modes.some(({ name }) => name === mode);
  }

  /** Puts the camera at rest behind the character, in its present mode. */
  reset(): void {
    const { state, actor } = this;
    const { position, height } = actor.motor.state;
    const zoom = state.mode === 'free' && state.zoom > 0 ? state.zoom : actor.tuning.cameraDistance;
    restoreState(state, createCameraState(state.mode));
    state.glide = state.mode === 'first-person' ? 1 : 0;
    state.boom.yaw = actor.move.yaw;
    state.boom.pitch = state.glide === 1 ? 0 : RESTING_PITCH;
    state.boom.distance = zoom;
    state.zoom = zoom;
    state.swing.yaw = actor.move.yaw;
    state.lastFeet.copy(position);
    state.floor = position.y;
    state.stature = height;
    this.direct({ right: 0, forward: 0, yaw: 0, pitch: 0, zoom: 0, down: actor.intent.down });
    placeBoom(this);
  }

  /** Before the character moves. */
  steer(command: Command): void {
    this.changeMode(command);
    this.mode().turn?.(this, command);
    this.direct(command);
  }

  /** After the character has moved. The ground may have turned under it, and the view turns with that. */
  follow(isArmed: boolean): void {
    const { boom, swing } = this.state;
    const { turned } = this.actor.motor.state;
    if (turned !== 0) {
      boom.yaw = wrapAngle(boom.yaw + turned);
      swing.yaw = wrapAngle(swing.yaw + turned);
    }
    this.mode().follow?.(this);
    easeToShoulder(this, isArmed);
    placeBoom(this);
  }

  /** Turns a view that is about to be drawn by mouse movement, in degrees, that no tick has taken yet. */
  preview(yaw: number, pitch: number, view: { position: Vector3; yaw: number; pitch: number }): void {
    const { state, actor } = this;
    const rate = (this.mode().turnRate?.(this) ?? 0) * DEGREE;
    if (rate === 0 || (yaw === 0 && pitch === 0)) return;
    const limit = actor.tuning.pitchLimit * DEGREE;
    const lowest = Math.min(view.pitch, state.mode === 'first-person' ? -limit : LOWEST_PITCH);
    const highest = Math.max(view.pitch, state.mode === 'first-person' ? limit : HIGHEST_PITCH);
    const { reach } = state.boom;
    view.position.addScaledVector(lookDirection(view, travel), reach);
    view.yaw += yaw * rate;
    view.pitch = MathUtils.clamp(view.pitch + pitch * rate, lowest, highest);
    if (reach > 0) moveBall(this, view.position, lookDirection(view, travel).multiplyScalar(-reach));
  }

  private mode(): CameraMode {
    let index = 0;
    while (this.modes[index].name !== this.state.mode) index++;
    return this.modes[index];
  }

  private changeMode(command: Command): void {
    const present = this.mode();
    for (let i = 0; i < this.modes.length; i++) {
      const next = this.modes[i];
      if (next === present || !next.starts(this, command) || !mayChange(present, next)) continue;
      this.state.mode = next.name;
      this.state.target = null;
      next.enter?.(this);
      return;
    }
  }

  private direct(command: Command): void {
    const { state, actor } = this;
    const { intent } = actor;
    const { boom } = state;
    boom.yaw = wrapAngle(boom.yaw);
    readStick(intent, command, boom.yaw);
    intent.viewYaw = boom.yaw;
    intent.viewPitch = boom.pitch;
    intent.facing = boom.yaw;
    intent.holdsFacing = false;
    intent.firstPerson = false;
    intent.targeting = false;
    intent.aimFrom.copy(boom.focus);
    lookDirection(boom, intent.aimDirection);
    this.mode().direct?.(this, command);
  }
}
