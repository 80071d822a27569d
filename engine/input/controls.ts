import type { Command } from '../character/command.ts';
import { TICK } from '../maths/units.ts';
import type { Actions, Bindings } from './actions.ts';
import type { HeldInputs } from './held-inputs.ts';
import { DEFAULT_INPUT_SETTINGS } from './settings.ts';
import { touchInput } from './touch-screen.ts';

/** Degrees for one count of the mouse, and degrees a second for a full stick, at sensitivity 1. */
const MOUSE_DEGREES = 0.1;
const STICK_DEGREES = 180;
/** Looking up and down covers less ground than turning, and a stick is steadier there when it is slower. */
const STICK_PITCH_SHARE = 0.7;
/** Notches a second for a zoom that is held down. */
const ZOOM_RATE = 8;
/** Presses kept for one action. More come only from a spun wheel, and would play on long after it stopped. */
const MOST_WAITING = 4;

/** The actions that are amounts rather than buttons. */
const DIRECTIONS = /^(forward|back|left|right|look(Up|Down|Left|Right)|zoom(In|Out))$/;

const MODES = { sprint: 'sprintMode', crouch: 'crouchMode', target: 'targetMode' } as const;

function isHold(action: string): action is keyof typeof MODES {
  return action in MODES;
}

/** Degrees: left and up are positive. */
export interface LookAngles {
  yaw: number;
  pitch: number;
}

/** Turns bound inputs into one Command a tick. */
export class Controls {
  bindings: Bindings;
  settings = DEFAULT_INPUT_SETTINGS;
  /** The actions that a Command's `down` holds. */
  private readonly buttons: string[];
  /** For each action, the presses that no tick has taken. */
  private readonly waiting = new Map<string, number>();
  private readonly wasDown = new Set<string>();
  private readonly toggled = { sprint: false, crouch: false, target: false };
  private readonly mouse: LookAngles = { yaw: 0, pitch: 0 };
  private readonly tickedMouse: LookAngles = { yaw: 0, pitch: 0 };
  private notches = 0;

  constructor(
    private readonly held: HeldInputs,
    private readonly actions: Actions,
  ) {
    this.bindings = actions.defaults;
    this.buttons = actions.names.filter((name) => !DIRECTIONS.test(name) && !actions.buttons[name].local);
  }

  /** The actions that a press of this input means right now. */
  actionsOf(input: string, weaponOut: boolean): string[] {
    const actions = this.actions.names.filter(
      (action) => this.bindings[action].includes(input) || input === touchInput(action),
    );
    if (!actions.includes('roll') || !actions.includes('fire')) return actions;
    return actions.filter((action) => action !== (weaponOut ? 'roll' : 'fire'));
  }

  /** Keeps a press until a tick takes it, however soon it is released. */
  press(input: string, weaponOut: boolean): void {
    for (const action of this.actionsOf(input, weaponOut)) {
      if (input.startsWith('Wheel') && action === 'zoomIn') this.notches--;
      else if (input.startsWith('Wheel') && action === 'zoomOut') this.notches++;
      else if (isHold(action) && this.settings[MODES[action]] === 'toggle')
        this.toggled[action] = !this.toggled[action];
      else if (!isHold(action) || !this.wasDown.has(action) || !this.heldByAnother(action, input)) {
        this.waiting.set(action, Math.min((this.waiting.get(action) ?? 0) + 1, MOST_WAITING));
      }
    }
  }

  /** In counts: right and down are positive. */
  moveMouse(x: number, y: number): void {
    const { mouseSensitivity, mouseInvertX, mouseInvertY } = this.settings;
    this.mouse.yaw += (mouseInvertX ? x : -x) * MOUSE_DEGREES * mouseSensitivity;
    this.mouse.pitch += (mouseInvertY ? y : -y) * MOUSE_DEGREES * mouseSensitivity;
  }

  fill(command: Command): Command {
    const right = this.amount('right') - this.amount('left');
    const forward = this.amount('forward') - this.amount('back');
    const length = Math.max(1, Math.hypot(right, forward));
    command.right = right / length;
    command.forward = forward / length;
    command.zoom = this.notches + (this.amount('zoomOut') - this.amount('zoomIn')) * ZOOM_RATE * TICK;
    this.notches = 0;
    this.fillLook(command);
    for (const action of this.buttons) {
      command.down[action] = this.takeDown(action);
      if (command.down[action]) this.wasDown.add(action);
      else this.wasDown.delete(action);
    }
    return command;
  }

  /**
   * The mouse movement that a frame drawn at this fraction would lack: what no tick has taken yet, and the part of
   * the last tick's turn that interpolation holds back.
   */
  pendingLook(fraction: number, look: LookAngles): LookAngles {
    look.yaw = this.mouse.yaw + (1 - fraction) * this.tickedMouse.yaw;
    look.pitch = this.mouse.pitch + (1 - fraction) * this.tickedMouse.pitch;
    return look;
  }

  /** Forgets presses that no tick has taken. Toggles stay as they are. */
  dropPresses(): void {
    this.waiting.clear();
    this.notches = 0;
  }

  /** For a fresh start of a level. */
  reset(): void {
    this.dropPresses();
    this.wasDown.clear();
    this.toggled.sprint = this.toggled.crouch = this.toggled.target = false;
    this.mouse.yaw = this.mouse.pitch = this.tickedMouse.yaw = this.tickedMouse.pitch = 0;
  }

  private fillLook(command: Command): void {
    const { padSensitivity, padInvertX, padInvertY, responseCurve } = this.settings;
    const left = this.amount('lookLeft') - this.amount('lookRight');
    const up = this.amount('lookUp') - this.amount('lookDown');
    const length = Math.hypot(left, up);
    // The curve bends the length alone. Bending each axis would pull the aim towards the axes.
    const rate = length && (Math.min(length, 1) ** responseCurve / length) * STICK_DEGREES * padSensitivity * TICK;
    command.yaw = this.mouse.yaw + (padInvertX ? -left : left) * rate;
    command.pitch = this.mouse.pitch + (padInvertY ? -up : up) * rate * STICK_PITCH_SHARE;
    Object.assign(this.tickedMouse, this.mouse);
    this.mouse.yaw = this.mouse.pitch = 0;
  }

  /** How far a direction is pushed. A tap that is already over counts in full, for one tick. */
  private amount(action: string): number {
    let most = this.held.value(touchInput(action));
    for (const input of this.bindings[action]) most = Math.max(most, this.held.value(input));
    const tapped = this.waiting.delete(action);
    return tapped && most === 0 ? 1 : most;
  }

  private takeDown(action: string): boolean {
    if (isHold(action)) {
      if (this.settings[MODES[action]] === 'toggle') return this.toggled[action];
      this.toggled[action] = false;
    }
    const presses = this.waiting.get(action) ?? 0;
    if (presses > 0) {
      // The simulation sees a press only after a tick in which the action was up.
      if (this.wasDown.has(action)) return false;
      this.waiting.set(action, presses - 1);
      return true;
    }
    // Only a hold starts without a press, so the button that closed a menu does not also jump.
    return (this.wasDown.has(action) || isHold(action)) && this.heldByAnother(action, null);
  }

  private heldByAnother(action: string, except: string | null): boolean {
    for (const input of this.bindings[action]) if (input !== except && this.held.isDown(input)) return true;
    return touchInput(action) !== except && this.held.isDown(touchInput(action));
  }
}
