export type Direction = 'up' | 'down' | 'left' | 'right';

// Menus are rows in the order of the page. Controls inside one `data-row` lie side by side; any other is a row of its
// own. A control with `data-step` buttons in it takes left and right for those.
const CONTROLS = ':is(button, input, [tabindex]):not(:disabled, [tabindex="-1"])';
/** The share of a list's height that one press scrolls. */
const MOST_AT_ONCE = 0.6;

export function controlsIn(scope: Element): HTMLElement[] {
  return [...scope.querySelectorAll<HTMLElement>(CONTROLS)];
}

export function controlAt(target: EventTarget | null): HTMLElement | null {
  if (!(target instanceof Element)) return null;
  // The whole row of a slider stands for it.
  return target.closest<HTMLElement>(CONTROLS) ?? target.closest('[data-steps]')?.querySelector(CONTROLS) ?? null;
}

export function focusOn(control: HTMLElement | undefined): void {
  control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** Presses the control's previous or next button, if it has them. */
export function step(control: Element | null, by: -1 | 1): boolean {
  const button = control?.closest('[data-steps]')?.querySelector<HTMLElement>(`[data-step="${by}"]`);
  button?.click();
  return Boolean(button);
}

/** Scrolls to more of a control that is taller than its list. Gives whether there was more. */
function reveal(control: HTMLElement, by: -1 | 1): boolean {
  const list = control.closest('.body');
  if (!list) return false;
  const [inner, outer] = [control.getBoundingClientRect(), list.getBoundingClientRect()];
  const hidden = by > 0 ? inner.bottom - outer.bottom : outer.top - inner.top;
  if (hidden < 1 || inner.height < outer.height * MOST_AT_ONCE) return false;
  const before = list.scrollTop;
  list.scrollTop += by * Math.min(Math.ceil(hidden), outer.height * MOST_AT_ONCE);
  return list.scrollTop !== before;
}

/** Gives whether the focus moved. Up and down wrap around. */
export function moveFocus(scope: Element, direction: Direction): boolean {
  const controls = controlsIn(scope);
  const from = controls.find((control) => control === document.activeElement);
  const by = direction === 'up' || direction === 'left' ? -1 : 1;
  const sideways = direction === 'left' || direction === 'right';
  if (from && sideways && step(from, by)) return false;
  if (from && !sideways && reveal(from, by)) return false;
  const rowOf = (control: HTMLElement) => control.closest('[data-row]') ?? control;
  const rows = [...new Set(controls.map(rowOf))].map((row) => controls.filter((control) => row.contains(control)));
  const row = rows.findIndex((members) => from && members.includes(from));
  let next: HTMLElement | undefined = controls[0];
  if (from && sideways) {
    next = rows[row][rows[row].indexOf(from) + by];
  } else if (from) {
    const offset = (control: HTMLElement) =>
      Math.abs(control.getBoundingClientRect().left - from.getBoundingClientRect().left);
    next = rows[(row + by + rows.length) % rows.length].toSorted((a, b) => offset(a) - offset(b))[0];
  }
  focusOn(next);
  return next !== undefined && next !== from;
}
