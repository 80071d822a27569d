import { quote } from '../formats/text/file-error.ts';
import { foldName } from '../formats/text/suggest.ts';
import { explainUnknownInput, inputsNamed } from './spellings.ts';

/** An action that a player can bind. */
export interface Button {
  label: string;
  /** Its inputs until the player chooses others, named as in a keybind file. */
  defaults: readonly string[];
  /** True for one that the page acts on, such as a restart. It reaches `onPress`, and never a Command. */
  local?: boolean;
  /**
   * Keeps the defaults bound to this button and to nothing else, so that no file can lock the player out.
   * The text says what they do, for messages: "opens the menu".
   */
  reserved?: string;
}

/** Canonical input names (see inputs.ts) for each action. */
export type Bindings = Record<string, readonly string[]>;

const button = (label: string, ...defaults: string[]): Button => ({ label, defaults });

const BUILT_IN = {
  forward: button('Move forward', 'KeyW', 'ArrowUp', 'PadLeftStickUp'),
  back: button('Move back', 'KeyS', 'ArrowDown', 'PadLeftStickDown'),
  left: button('Move left', 'KeyA', 'ArrowLeft', 'PadLeftStickLeft'),
  right: button('Move right', 'KeyD', 'ArrowRight', 'PadLeftStickRight'),
  jump: button('Jump', 'Space', 'PadSouth'),
  sprint: button('Sprint', 'ShiftLeft', 'PadLeftStick', 'PadRightShoulder'),
  crouch: button('Crouch', 'KeyC', 'ControlLeft', 'PadLeftShoulder'),
  roll: button('Roll', 'KeyQ', 'MouseLeft', 'PadEast'),
  target: button('Target', 'MouseRight', 'PadLeftTrigger'),
  view: button('First or third person', 'KeyV', 'MouseMiddle', 'PadNorth'),
  draw: button('Draw or put away', 'KeyF', 'PadWest'),
  fire: button('Fire', 'MouseLeft', 'PadRightTrigger'),
  lookUp: button('Look up', 'KeyI', 'PadRightStickUp'),
  lookDown: button('Look down', 'KeyK', 'PadRightStickDown'),
  lookLeft: button('Look left', 'KeyJ', 'PadRightStickLeft'),
  lookRight: button('Look right', 'KeyL', 'PadRightStickRight'),
  zoomIn: button('Zoom in', 'WheelUp', 'PadUp'),
  zoomOut: button('Zoom out', 'WheelDown', 'PadDown'),
};

/** The built-in actions and a game's buttons, in the order that a keybind file lists them. */
export class Actions<Name extends string = string> {
  readonly buttons: Readonly<Record<Name | keyof typeof BUILT_IN, Button>>;
  readonly names: readonly (Name | keyof typeof BUILT_IN)[];
  readonly defaults: Bindings = {};
  /** @internal The game's own buttons. */
  readonly own: readonly string[];
  private readonly all = new Map<string, Button>();

  /**
   * A button with the name of a built-in action replaces its label and defaults.
   * Throws if a keybind file could not hold one of the buttons.
   */
  constructor(buttons?: Readonly<Record<Name, Button>>) {
    for (const [name, given] of Object.entries<Button>({ ...BUILT_IN, ...buttons })) this.add(name, given);
    this.buttons = Object.fromEntries(this.all) as typeof this.buttons;
    this.names = [...this.all.keys()] as Name[];
    this.own = this.names.filter((name) => !(name in BUILT_IN));
    for (const [name, { defaults }] of this.all) this.defaults[name] = this.settle(name, defaults);
  }

  /** The action that a typed name means. */
  named(typed: string): string | undefined {
    const folded = foldName(typed);
    const direction = /^(?:move|walk|strafe)?(forward|back|left|right)(?:(?<=forward)s|(?<=back)wards?)?$/.exec(folded);
    return this.names.find((name) => foldName(name) === folded) ?? direction?.[1];
  }

  /** The button that keeps this input to itself. */
  reserverOf(input: string): Button | undefined {
    return [...this.all.values()].find(({ reserved, defaults }) => reserved && defaults.includes(input));
  }

  /** An action's inputs without repeats, with its own reserved ones and without another's. */
  settle(action: string, inputs: readonly string[]): string[] {
    const own = this.all.get(action);
    const wanted = new Set([...inputs, ...(own?.reserved ? own.defaults : [])]);
    return [...wanted].filter((input) => (this.reserverOf(input) ?? own) === own);
  }

  /** The inputs that more than one action uses, each with those actions. All of them fire. */
  conflicts(bindings: Bindings): Map<string, (typeof this.names)[number][]> {
    const users = new Map<string, (typeof this.names)[number][]>();
    for (const name of this.names) {
      for (const input of bindings[name] ?? []) users.set(input, [...(users.get(input) ?? []), name]);
    }
    // Not a conflict: an input that these two share fires while the weapon is out, and otherwise rolls.
    return new Map([...users].filter(([, actions]) => actions.length > 1 && actions.join() !== 'roll,fire'));
  }

  private add(name: string, given: Button): void {
    const refuse = (cause: string) => new Error(`button ${quote(name)}: ${cause}`);
    if (!/^[a-z][\w-]*$/i.test(name)) throw refuse('a name is a letter, and then letters, digits, - or _');
    if (name in Object.prototype) throw refuse('every JavaScript object already has that name');
    const twin = ['version', 'bindings', ...this.all.keys()].find((other) => foldName(other) === foldName(name));
    if (twin) throw refuse(`a keybind file would read that name as "${twin}"`);
    if (!Array.isArray(given.defaults)) throw refuse('defaults must be a list of inputs, such as ["KeyG"]');
    const defaults = given.defaults.flatMap((typed) => {
      if (inputsNamed(typed).length === 0) throw refuse(explainUnknownInput(typed));
      return inputsNamed(typed);
    });
    this.all.set(name, { ...given, defaults });
  }
}
