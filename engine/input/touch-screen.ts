import type { Actions } from './actions.ts';
import type { HeldInputs } from './held-inputs.ts';
import type { TouchControls } from './touch.ts';

const USUAL_BUTTONS = ['jump', 'sprint', 'crouch', 'roll', 'view'];

/** The input that an on-screen control holds. It always means its action, and no keybind file names it. */
export function touchInput(action: string): string {
  return `Touch:${action}`;
}

export function isTouchInput(input: string): boolean {
  return input.startsWith('Touch:');
}

/** Decides when the on-screen controls show: from a touch until another device is used, and only during play. */
export class TouchScreen {
  isInUse = false;
  private readonly labels = new Map<string, string>();
  private controls: TouchControls | null = null;
  private isLoading = false;

  constructor(
    private readonly element: HTMLElement,
    actions: Actions,
    buttons: readonly string[] | undefined,
    private readonly held: HeldInputs,
    private readonly isPlaying: () => boolean,
    private readonly signal: AbortSignal,
  ) {
    for (const name of buttons ?? [...USUAL_BUTTONS, ...actions.own]) {
      if (!actions.names.includes(name)) throw new RangeError(`"touch" names "${name}", which is no action.`);
      this.labels.set(name, actions.buttons[name].label);
    }
    const page = element.ownerDocument.defaultView as Window;
    const onPointer = ({ pointerType }: PointerEvent): void => this.use(pointerType === 'touch');
    page.addEventListener('pointerdown', onPointer, { signal, capture: true });
    // A phone shows them from the start, so that its first touch already steers.
    if (page.matchMedia?.('(pointer: coarse)').matches) queueMicrotask(() => this.use(true));
  }

  use(isInUse: boolean): void {
    this.isInUse = isInUse;
    if (isInUse && !this.isLoading) this.load();
    this.update();
  }

  update(): void {
    if (!this.controls) return;
    const isShown = this.isInUse && this.isPlaying();
    this.controls.show(isShown);
    if (!isShown) this.held.release(isTouchInput);
  }

  private async load(): Promise<void> {
    this.isLoading = true;
    const { TouchControls } = await import('./touch.ts');
    if (this.signal.aborted) return;
    const set = (action: string, amount: number): void => this.held.set(touchInput(action), amount);
    this.controls = new TouchControls(this.element, this.labels, set, this.signal);
    this.update();
  }
}
