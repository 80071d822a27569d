import type { ComponentChildren } from 'preact';
import { t } from '../../../common/words/words.ts';
import { isPadInput, promptInput } from '../../../engine/config.ts';
import { movingInputs, nameOf } from '../../game/input-names.ts';
import { useGame, useGameState } from '../context.ts';

/** Names inputs as they are printed on the player's keyboard and pad. */
export function useLabel(): (input: string) => string {
  const { input: devices } = useGame();
  const { layout } = useGameState();
  return (input) => nameOf(input, devices.padKind, layout);
}

/** An input, drawn as a key or as a pad's button. */
export function Cap({ input }: { input: string }) {
  const label = useLabel()(input);
  return <kbd class={isPadInput(input) ? 'cap pad' : 'cap'}>{label}</kbd>;
}

/** The cap of whichever of the inputs is on the device in hand. */
export function CapInHand({ inputs }: { inputs: readonly string[] }) {
  const input = promptInput(inputs, useGameState().device);
  return input ? <Cap input={input} /> : <kbd class="cap">{t('input-none')}</kbd>;
}

export function Prompt({ inputs, children }: { inputs: readonly string[]; children: ComponentChildren }) {
  return (
    <span class="prompt">
      <CapInHand inputs={inputs} />
      {children}
    </span>
  );
}

/** Four directions at once: one cap for a whole stick, else one for each key. */
export function MovePrompt({ children }: { children: ComponentChildren }) {
  const { bindings, device } = useGameState();
  const { inputs, stick } = movingInputs(bindings, device);
  return (
    <span class="prompt">
      <span class="caps">
        {stick ? <kbd class="cap pad">{stick}</kbd> : inputs.map((input) => <Cap key={input} input={input} />)}
      </span>
      {children}
    </span>
  );
}
