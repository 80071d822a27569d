import { BINDABLE_ACTIONS, type BindableAction, type Bindings, DEFAULT_BINDINGS } from '../../common/actions.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../common/settings/settings.ts';
import { ACTIONS, type Action, type Command, noActions } from '../../engine/character/command.ts';
import { TICK } from '../../engine/maths/units.ts';

/** Degrees for one count of the mouse, and degrees a second for a full stick, at sensitivity 1. */
const MOUSE_DEGREES = 0.1;
const STICK_DEGREES = 180;
/** Looking up and down covers less ground than turning, and a stick is steadier there when it is slower. */
const STICK_PITCH_SHARE = 0.7;
/** Notches a second for a zoom that is held down. */
const ZOOM_RATE = 8;
/** Presses kept for one action. More come only from a spun wheel, and would play on long after it stopped. */
const MOST_WAITING = 4;

const MODES = { sprint: 'sprintMode', crouch: 'crouchMode', target: 'targetMode' } as const;

function isHold(action: BindableAction): action is keyof typeof MODES {
  return action in MODES;
}

/** Degrees: left and up are positive. */
export interface Look {
  yaw: number;
  pitch: number;
}

/** What is held right now: how far, from 0 to 1, and whether that counts as down. */
export interface Held {
  value(input: string): number;
  isDown(input: string): boolean;
}

/** Turns bound inputs into one Command a tick. */
export class Controls {
  bindings: Bindings = DEFAULT_BINDINGS;
  settings: Settings = DEFAULT_SETTINGS;
  /** Decides what an input does that is bound to both `roll` and `fire`. */
  weaponOut = false;

  private readonly waiting = Object.fromEntries(BINDABLE_ACTIONS.map((name) => [name, 0])) as Record<
    BindableAction,
    number
  >;
  private readonly wasDown = noActions();
  private readonly toggled = { sprint: false, crouch: false, target: false };
  private readonly mouse: Look = { yaw: 0, pitch: 0 };
  private readonly tickedMouse: Look = { yaw: 0, pitch: 0 };
  private notches = 0;

  constructor(private readonly held: Held) {}

  /** The actions that a press of this input means right now. */
  actionsOf(input: string): BindableAction[] {
    const actions = BINDABLE_ACTIONS.filter((action) => this.bindings[action].includes(input));
    if (!actions.includes('roll') || !actions.includes('fire')) return actions;
    return actions.filter((action) => action !== (this.weaponOut ? 'roll' : 'fire'));
  }

  /** Keeps a press until a tick takes it, however soon it is released. */
  press(input: string): void {
    for (const action of this.actionsOf(input)) {
      if (input.startsWith('Wheel') && action === 'zoomIn') this.notches--;
      else if (input.startsWith('Wheel') && action === 'zoomOut') this.notches++;
      else if (isHold(action) && this.settings[MODES[action]] === 'toggle')
        this.toggled[action] = !this.toggled[action];
      else if (!isHold(action) || !this.wasDown[action] || !this.heldByAnother(action, input)) {
        this.waiting[action] = Math.min(this.waiting[action] + 1, MOST_WAITING);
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
    for (const action of ACTIONS) command.down[action] = this.wasDown[action] = this.takeDown(action);
    return command;
  }

  /**
   * The mouse movement that a frame drawn at this fraction would lack: what no tick has taken yet, and the part of
   * the last tick's turn that interpolation holds back.
   */
  unseenLook(fraction: number, look: Look): Look {
    look.yaw = this.mouse.yaw + (1 - fraction) * this.tickedMouse.yaw;
    look.pitch = this.mouse.pitch + (1 - fraction) * this.tickedMouse.pitch;
    return look;
  }

  /** Forgets presses that no tick has taken. Toggles stay as they are. */
  dropPresses(): void {
    for (const action of BINDABLE_ACTIONS) this.waiting[action] = 0;
    this.notches = 0;
  }

  /** For a fresh start of a level. */
  reset(): void {
    this.dropPresses();
    Object.assign(this.wasDown, noActions());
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
  private amount(action: BindableAction): number {
    let most = 0;
    for (const input of this.bindings[action]) most = Math.max(most, this.held.value(input));
    const tapped = this.waiting[action] > 0;
    this.waiting[action] = 0;
    return tapped && most === 0 ? 1 : most;
  }

  private takeDown(action: Action): boolean {
    if (isHold(action)) {
      if (this.settings[MODES[action]] === 'toggle') return this.toggled[action];
      this.toggled[action] = false;
    }
    if (this.waiting[action] > 0) {
      // The simulation sees a press only after a tick in which the action was up.
      if (this.wasDown[action]) return false;
      this.waiting[action]--;
      return true;
    }
    // Only a hold starts without a press, so the button that closed a menu does not also jump.
    return (this.wasDown[action] || isHold(action)) && this.heldByAnother(action, null);
  }

  private heldByAnother(action: BindableAction, except: string | null): boolean {
    for (const input of this.bindings[action]) if (input !== except && this.held.isDown(input)) return true;
    return false;
  }
}
