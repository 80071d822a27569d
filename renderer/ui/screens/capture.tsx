import { useLayoutEffect, useState } from 'preact/hooks';
import { ACTIONS, type BindableAction, MENU_INPUTS } from '../../../common/actions.ts';
import { isPadInput } from '../../../engine/config.ts';
import { useGame } from '../context.ts';
import { Prompt } from '../parts/prompt.tsx';

/** Seconds until it gives up by itself: the way out for a mouse, whose every button can be bound. */
const PATIENCE = 6;

/** A place in the table of controls. */
export interface Slot {
  action: BindableAction;
  pad: boolean;
  /** The input to replace, or null to add one. */
  old: string | null;
}

/** Waits for a press. `onDone` gets null if the player backs out. */
export function Capture({ slot, onDone }: { slot: Slot; onDone(input: string | null): void }) {
  const { input: devices } = useGame();
  const [left, setLeft] = useState(PATIENCE);

  useLayoutEffect(() => {
    devices.capture = (input) => onDone(MENU_INPUTS.includes(input) || isPadInput(input) !== slot.pad ? null : input);
    if (left === 0) onDone(null);
    return () => {
      devices.capture = null;
    };
  });
  useLayoutEffect(() => {
    const timer = setInterval(() => setLeft((seconds) => seconds - 1), 1000);
    return () => clearInterval(timer);
  }, []);

  return (
    <div class="screen shaded" role="alertdialog" aria-label="Press an input">
      <div class="ask">
        <p class="kicker">{ACTIONS.buttons[slot.action].label}</p>
        <h2>{slot.pad ? 'Press a button, or move a stick' : 'Press a key, click, or turn the wheel'}</h2>
        <Prompt inputs={MENU_INPUTS}>Cancel, or wait {left} s</Prompt>
      </div>
    </div>
  );
}
