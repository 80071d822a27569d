import { type BindingParams, Pane } from 'tweakpane';
import { KNOB_GROUPS, type Knob } from '../../../engine/internal.ts';
import type { Game } from '../../game/game.ts';

/** Dragging a number covers this many times its default. The slider's whole range can be too wide for fine work. */
const DRAG_SPAN = 4;
const DIGITS = 4;

function aboutOf(knob: Knob): string {
  if (knob.kind === 'names') return `${knob.about} Separate names by commas.`;
  const range = knob.kind === 'number' ? `From ${knob.min} to ${knob.max} ${knob.unit}`.trim() : '';
  return `${knob.about} ${range && `${range}; `}${range ? 'default' : 'Default'} ${knob.value}.`;
}

function paramsOf(name: string, knob: Knob): BindingParams {
  if (knob.kind === 'choice') return { options: Object.fromEntries(knob.choices.map((choice) => [choice, choice])) };
  if (knob.kind !== 'number') return {};
  const { min, max, unit, value } = knob;
  const span = Math.min(max - min, Math.abs(value) * DRAG_SPAN || max - min);
  return {
    label: unit ? `${name} (${unit})` : name,
    min,
    max,
    keyScale: 10 ** Math.floor(Math.log10(span / 30)),
    pointerScale: span / 400,
    format: (number: number) => String(Number(number.toPrecision(DIGITS))),
  };
}

function fromPane(knob: Knob, value: unknown): unknown {
  if (knob.kind === 'number') return Number((value as number).toPrecision(DIGITS));
  return knob.kind === 'names' ? (String(value).match(/[^,\s]+(\s+[^,\s]+)*/g) ?? []) : value;
}

/** Builds the tuning panel from the knobs' own descriptions. Gives the function that closes it. */
export function openPane({ tunings, tools }: Game, container: HTMLElement): () => void {
  const pane = new Pane({ container, title: 'Tuning' });
  const help = document.createElement('p');
  help.textContent = 'Point at a value to see what it does, and its range.';
  container.append(help);

  const shown: Record<string, unknown> = {};
  const read = () => {
    for (const [name, value] of Object.entries(tunings.create())) {
      shown[name] = Array.isArray(value) ? value.join(', ') : value;
    }
  };
  read();
  let isRefreshing = false;

  pane.addButton({ title: 'Save' }).on('click', () => tools.saveTuning());
  pane.addButton({ title: 'Back to the defaults' }).on('click', () => tunings.customise({}));
  for (const [index, [title, knobs]] of Object.entries(KNOB_GROUPS).entries()) {
    const folder = pane.addFolder({ title, expanded: index === 0 });
    for (const [name, knob] of Object.entries(knobs)) {
      const binding = folder.addBinding(shown, name, paramsOf(name, knob)).on('change', ({ value }) => {
        if (!isRefreshing) tunings.customise({ ...tunings.custom, [name]: fromPane(knob, value) });
      });
      binding.element.querySelector('input, select')?.setAttribute('aria-label', name);
      for (const event of ['pointerenter', 'focusin']) {
        binding.element.addEventListener(event, () => {
          help.textContent = aboutOf(knob);
        });
      }
    }
  }
  // Enter ends the typing, so that the next keys move the character.
  container.onkeyup = ({ key, target }) => key === 'Enter' && (target as HTMLElement).blur();

  const stop = tunings.subscribe(() => {
    isRefreshing = true;
    read();
    pane.refresh();
    isRefreshing = false;
  });
  return () => {
    stop();
    pane.dispose();
  };
}
