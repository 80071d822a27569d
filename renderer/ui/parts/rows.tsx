import type { ComponentChildren } from 'preact';
import { t } from '../../../common/words/words.ts';
import { Icon } from './icons.tsx';

interface RowProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
  onFocus?(): void;
}

/** Left and right press these; see focus.ts. */
export function Step({ by, onStep, children }: { by: -1 | 1; onStep(by: number): void; children?: ComponentChildren }) {
  function press(event: Event): void {
    event.stopPropagation();
    onStep(by);
  }
  return (
    <span class="step" data-step={by} aria-hidden="true" onClick={press}>
      {children ?? <Icon name={by < 0 ? 'previous' : 'next'} />}
    </span>
  );
}

export function SwitchRow({ label, value, onChange, onFocus, hint }: RowProps<boolean> & { hint?: ComponentChildren }) {
  return (
    <button
      type="button"
      class="row"
      role="switch"
      aria-label={label}
      aria-checked={value}
      data-steps
      onClick={() => onChange(!value)}
      onFocus={onFocus}
    >
      <span class="label">{label}</span>
      {hint}
      <span hidden data-step="-1" />
      <span hidden data-step="1" />
      <span class="value">{value ? t('on') : t('off')}</span>
      <span class="switch" />
    </button>
  );
}

interface ChoiceProps<Value> extends RowProps<Value> {
  choices: readonly { value: Value; label: string }[];
}

export function ChoiceRow<Value>({ label, value, choices, onChange, onFocus }: ChoiceProps<Value>) {
  const index = Math.max(
    0,
    choices.findIndex((choice) => choice.value === value),
  );
  const turn = (by: number) => onChange(choices[(index + by + choices.length) % choices.length].value);
  return (
    <button
      type="button"
      class="row"
      aria-label={`${label}: ${choices[index].label}`}
      data-steps
      onClick={() => turn(1)}
      onFocus={onFocus}
    >
      <span class="label">{label}</span>
      <Step by={-1} onStep={turn} />
      <span class="choice">{choices[index].label}</span>
      <Step by={1} onStep={turn} />
    </button>
  );
}

interface SliderProps extends RowProps<number> {
  range: { min: number; max: number; step: number };
  text: string;
  /** Waits for the mouse to let go, for a setting that moves the slider itself. */
  onRelease?: boolean;
}

export function SliderRow({ label, value, range, text, onRelease, onChange, onFocus }: SliderProps) {
  const { min, max, step } = range;
  // Twelve digits drop the dust of binary fractions, which would else end up in the settings file.
  const set = (next: number) => onChange(Number(Math.min(max, Math.max(min, next)).toPrecision(12)));
  const turn = (by: number) => set((Math.round(value / step) + by) * step);
  const slide = (event: { currentTarget: HTMLInputElement }) => set(event.currentTarget.valueAsNumber);
  return (
    <div class="row" data-steps>
      <span class="label">{label}</span>
      <span class="value">{text}</span>
      <Step by={-1} onStep={turn} />
      <input
        type="range"
        aria-label={label}
        aria-valuetext={text}
        {...{ min, max, step, value, onFocus }}
        style={{ '--filled': `${((value - min) / (max - min)) * 100}%` }}
        onInput={onRelease ? undefined : slide}
        onChange={onRelease ? slide : undefined}
      />
      <Step by={1} onStep={turn} />
    </div>
  );
}

interface ActionProps {
  label: string;
  value?: string;
  onClick(): unknown;
  onFocus?(): void;
}

export function ActionRow({ label, value, onClick, onFocus }: ActionProps) {
  return (
    <button type="button" class="row" onClick={onClick} onFocus={onFocus}>
      <span class="label">{label}</span>
      <span class="value">{value}</span>
      <Icon name="next" />
    </button>
  );
}
