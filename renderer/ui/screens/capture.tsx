import { useLayoutEffect, useRef } from 'preact/hooks';
import { type BindableAction, MENU_INPUTS } from '../../../common/actions.ts';
import { t } from '../../../common/words/words.ts';
import { isPadInput } from '../../../engine/config.ts';
import { useGame } from '../context.ts';
import { Prompt } from '../parts/prompt.tsx';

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
  const cancel = useRef<HTMLButtonElement>(null);

  useLayoutEffect(() => {
    devices.capture = (input) => {
      // Every button of a mouse can be bound, so its way out is a place.
      const backsOut = MENU_INPUTS.includes(input) || (input === 'MouseLeft' && cancel.current?.matches(':hover'));
      onDone(backsOut || isPadInput(input) !== slot.pad ? null : input);
    };
    return () => {
      devices.capture = null;
    };
  });

  return (
    <div class="screen shaded" role="alertdialog" aria-label={t('capture')}>
      <div class="ask">
        <p class="kicker">{t(`action-${slot.action}`)}</p>
        <h2>{slot.pad ? t('capture-pad') : t('capture-key')}</h2>
        <button ref={cancel} type="button" class="button" tabIndex={-1} onClick={() => onDone(null)}>
          <Prompt inputs={MENU_INPUTS}>{t('capture-cancel')}</Prompt>
        </button>
      </div>
    </div>
  );
}
