import { MathUtils, Vector3 } from 'three';
import type { Body } from '../body/body.ts';
import type { Actor } from '../character/actor.ts';
import { ACTIONS, type Command } from '../character/command.ts';
import { cos, sin } from '../maths/portable.ts';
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
import { placeView } from './placing.ts';
import { targeting } from './targeting.ts';
import { moveBall } from './walls.ts';

/** By precedence. */
const MODES = [targeting, firstPerson, orbit, free];

const travel = new Vector3();

/** Reads each command into the character's intent, and follows the character. */
export class Camera implements CameraRig {
  readonly actor: Actor;
  readonly state: CameraState;
  private readonly modes: readonly CameraMode[];

  constructor(actor: Actor, mode: string, moreModes: readonly CameraMode[]) {
    this.actor = actor;
    this.modes = [...moreModes, ...MODES];
    if (!this.modes.some(({ name }) => name === mode)) throw new Error(`There is no camera mode "${mode}".`);
    this.state = createCameraState(mode);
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
  }

  /** Before the character moves. */
  steer(command: Command): void {
    const { down, pressed } = this.actor.intent;
    for (let i = 0; i < ACTIONS.length; i++) {
      const action = ACTIONS[i];
      pressed[action] = command.down[action] && !down[action];
      down[action] = command.down[action];
    }
    this.changeMode(command);
    this.mode().turn?.(this, command);
    this.direct(command);
  }

  /** The ground turned under the character, and the view turns with it. */
  turnWithGround(): void {
    const { state, actor } = this;
    const { turned } = actor.motor.state;
    state.boom.yaw = wrapAngle(state.boom.yaw + turned);
    state.swing.yaw = wrapAngle(state.swing.yaw + turned);
    actor.intent.viewYaw = state.boom.yaw;
    actor.intent.facing = wrapAngle(actor.intent.facing + turned);
  }

  /** After the character has moved and its body is posed. */
  follow(body: Body | null): void {
    this.mode().follow?.(this);
    this.place(body);
  }

  place(body: Body | null): void {
    placeView(this, body);
    this.state.lastFeet.copy(this.actor.motor.state.position);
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
    const { right, forward } = command;
    const scale = 1 / Math.max(1, Math.sqrt(right * right + forward * forward));
    boom.yaw = wrapAngle(boom.yaw);
    const sine = sin(boom.yaw) * scale;
    const cosine = cos(boom.yaw) * scale;
    intent.direction.x = right * cosine - forward * sine;
    intent.direction.z = -right * sine - forward * cosine;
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
