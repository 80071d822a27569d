import { useState } from 'preact/hooks';
import { ACTIONS, type BindableAction, MENU_INPUTS } from '../../../common/actions.ts';
import { showList, t } from '../../../common/words/words.ts';
import { isPadInput } from '../../../engine/config.ts';
import { useGame, useGameState } from '../context.ts';
import { MENU_BINDINGS } from '../menu-input.ts';
import { Icon } from '../parts/icons.tsx';
import { Button, Panel } from '../parts/panel.tsx';
import { Prompt, useLabel } from '../parts/prompt.tsx';
import { Capture, type Slot } from './capture.tsx';

const namesOf = (actions: BindableAction[]): string => showList(actions.map((name) => t(`action-${name}`)));

function Cell({ action, pad, onPick }: Omit<Slot, 'old'> & { onPick(slot: Slot): void }) {
  const { desktop } = useGame();
  const { bindings } = useGameState();
  const label = useLabel();
  const conflicts = ACTIONS.conflicts(bindings);
  const name = t(`action-${action}`);

  function remove(event: Event, input: string): void {
    event.stopPropagation();
    void desktop.setBindings({ [action]: bindings[action].filter((bound) => bound !== input) });
  }

  // The last chip adds an input. Chips are keyed by place, so the focus stays put when one is replaced or removed.
  const chips = [...bindings[action].filter((input) => isPadInput(input) === pad), null].map((old, place) => {
    const conflict = old !== null && conflicts.get(old);
    const fixed = old !== null && MENU_INPUTS.includes(old);
    const about = old ? label(old) : t(pad ? 'controls-add-button' : 'controls-add-key');
    return (
      <button
        key={place}
        type="button"
        class={`chip ${old ? '' : 'add'} ${conflict ? 'conflict' : ''}`}
        aria-label={`${name}: ${conflict ? t('controls-shared-by', { input: about, actions: namesOf(conflict) }) : about}`}
        disabled={fixed}
        onClick={() => onPick({ action, pad, old })}
      >
        {conflict && <b>!</b>}
        {old ? label(old) : '+'}
        {old && !fixed && (
          <span data-remove aria-hidden="true" onClick={(event) => remove(event, old)}>
            <Icon name="close" />
          </span>
        )}
      </button>
    );
  });
  return <td>{chips}</td>;
}

function Note() {
  const label = useLabel();
  const conflicts = [...ACTIONS.conflicts(useGameState().bindings)];
  if (conflicts.length === 0) {
    return (
      <>
        <Prompt inputs={MENU_BINDINGS.select}>{t('controls-change')}</Prompt>
        <Prompt inputs={MENU_BINDINGS.remove}>{t('controls-remove')}</Prompt>
      </>
    );
  }
  const [input, actions] = conflicts[0];
  return (
    <span class="conflict">
      {t('controls-conflict', { input: label(input), actions: namesOf(actions), more: conflicts.length - 1 })}
    </span>
  );
}

export function ControlsScreen() {
  const { store, desktop } = useGame();
  const { bindings } = useGameState();
  const [slot, setSlot] = useState<Slot | null>(null);
  const [confirming, setConfirming] = useState(false);

  function bind(input: string | null): void {
    setSlot(null);
    if (!slot || !input) return;
    const before = bindings[slot.action];
    const after = slot.old ? before.map((bound) => (bound === slot.old ? input : bound)) : [...before, input];
    void desktop.setBindings({ [slot.action]: [...new Set(after)] });
  }

  function reset(): void {
    if (confirming) void desktop.setBindings({ ...ACTIONS.defaults, ...store.state.manifest?.bindings });
    setConfirming(!confirming);
  }

  const actions = (
    <>
      <Button onClick={() => desktop.openConfigFolder()}>{t('controls-folder')}</Button>
      <button type="button" class="button" onClick={reset} onBlur={() => setConfirming(false)}>
        {confirming ? t('controls-really-reset') : t('controls-reset')}
      </button>
    </>
  );

  return (
    <>
      <Panel title={t('menu-controls')} class="tall controls" note={<Note />} actions={actions}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t('controls-action')}</th>
              <th scope="col">{t('controls-keyboard')}</th>
              <th scope="col">{t('controls-pad')}</th>
            </tr>
          </thead>
          <tbody>
            {ACTIONS.names.map((action) => (
              <tr key={action} data-row>
                <th scope="row">{t(`action-${action}`)}</th>
                <Cell action={action} pad={false} onPick={setSlot} />
                <Cell action={action} pad onPick={setSlot} />
              </tr>
            ))}
          </tbody>
        </table>
      </Panel>
      {slot && <Capture slot={slot} onDone={bind} />}
    </>
  );
}
