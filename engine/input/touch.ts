import nipplejs from 'nipplejs';

// This module, and nipplejs with it, is imported only once a touch screen is in use.

/** Share of a stick's travel that is ignored, since a thumb at rest still rolls. */
const DEAD_ZONE = 0.12;
const STICKS = [
  { side: 'left', up: 'forward', down: 'back', left: 'left', right: 'right' },
  { side: 'right', up: 'lookUp', down: 'lookDown', left: 'lookLeft', right: 'lookRight' },
] as const;

const ROUND = 'border-radius: 50%; border: 2px solid #fff9; box-sizing: border-box;';
const STYLES = {
  cover: `position: fixed; touch-action: none; user-select: none; -webkit-user-select: none; overflow: hidden;
    -webkit-tap-highlight-color: transparent`,
  zone: 'position: absolute; top: 0; width: 50%; height: 100%;',
  ring: `${ROUND} position: absolute; bottom: 24px; width: 100px; height: 100px; background: #0002; pointer-events: none;`,
  buttons: `position: absolute; right: 16px; top: 8px; bottom: 136px; width: 204px; display: flex; gap: 8px;
    flex-flow: row-reverse wrap-reverse; align-content: flex-start; pointer-events: none`,
  button: `${ROUND} width: 62px; height: 62px; padding: 2px; background: #0006; color: #fff; overflow: hidden;
    font: 600 11px/1.1 system-ui, sans-serif; pointer-events: auto; touch-action: none`,
};

/** Two sticks and some buttons, laid over an element. A stick appears wherever a thumb lands in its half. */
export class TouchControls {
  private readonly cover: HTMLElement;

  constructor(
    private readonly element: HTMLElement,
    labels: ReadonlyMap<string, string>,
    private readonly set: (action: string, amount: number) => void,
    private readonly signal: AbortSignal,
  ) {
    this.cover = this.create('div', STYLES.cover);
    this.cover.className = 'surefoot-touch';
    // Straight after the element, so that whatever the page lays over that lies over this too.
    element.after(this.cover);
    for (const stick of STICKS) this.addStick(stick);
    const buttons = this.cover.appendChild(this.create('div', STYLES.buttons));
    for (const [action, label] of labels) buttons.append(this.createButton(action, label));
    this.cover.addEventListener('contextmenu', (event) => event.preventDefault());

    const sizes = new ResizeObserver(() => this.fit());
    sizes.observe(element);
    for (const type of ['scroll', 'resize'])
      element.ownerDocument.defaultView?.addEventListener(type, () => this.fit(), { signal, capture: true });
    signal.addEventListener('abort', () => {
      sizes.disconnect();
      this.cover.remove();
    });
  }

  show(isShown: boolean): void {
    if (this.cover.hidden !== isShown) return;
    this.cover.hidden = !isShown;
    this.fit();
  }

  private create(tag: 'div' | 'button', style: string): HTMLElement {
    const made = this.element.ownerDocument.createElement(tag);
    made.style.cssText = style;
    return made;
  }

  private fit(): void {
    const box = this.element.getBoundingClientRect();
    for (const side of ['left', 'top', 'width', 'height'] as const) this.cover.style[side] = `${box[side]}px`;
  }

  private addStick({ side, up, down, left, right }: (typeof STICKS)[number]): void {
    const zone = this.cover.appendChild(this.create('div', `${STYLES.zone} ${side}: 0`));
    const ring = zone.appendChild(this.create('div', `${STYLES.ring} ${side}: 32px`));
    const push = (x: number, y: number): void => {
      const length = Math.hypot(x, y);
      const scale = length <= DEAD_ZONE ? 0 : (length - DEAD_ZONE) / (1 - DEAD_ZONE) / length;
      const amounts = { [up]: y, [down]: -y, [right]: x, [left]: -x };
      for (const [action, amount] of Object.entries(amounts)) this.set(action, Math.max(0, amount * scale));
    };
    const stick = nipplejs.create({ zone, fadeTime: 0, dynamicPage: true });
    stick.on('move', ({ data: { vector } }) => {
      ring.hidden = true;
      push(vector.x, vector.y);
    });
    stick.on('end', () => {
      ring.hidden = false;
      push(0, 0);
    });
    this.signal.addEventListener('abort', () => stick.destroy());
  }

  private createButton(action: string, label: string): HTMLElement {
    const button = Object.assign(this.create('button', STYLES.button), { textContent: label, tabIndex: -1 });
    button.setAttribute('type', 'button');
    button.dataset.action = action;
    const hold = (amount: number) => (event: Event) => {
      event.preventDefault();
      button.style.opacity = amount ? '0.6' : '';
      this.set(action, amount);
    };
    button.addEventListener('pointerdown', hold(1));
    for (const type of ['pointerup', 'pointercancel', 'pointerleave']) button.addEventListener(type, hold(0));
    return button;
  }
}
