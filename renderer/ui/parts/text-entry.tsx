import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../common/words/words.ts';
import { useGameState } from '../context.ts';
import { focusOn } from '../focus.ts';
import { Button } from './panel.tsx';

const KEYS_IN_A_ROW = 10;

interface TextEntryProps {
  label: string;
  value: string;
  /** Those that a pad can choose from. A keyboard may type others. */
  keys: string;
  length: number;
  onChange(value: string): void;
  onDone(): void;
}

/** A text field, with keys on the screen for a pad. */
export function TextEntry({ label, value, keys, length, onChange, onDone }: TextEntryProps) {
  const { device } = useGameState();
  const scope = useRef<HTMLDivElement>(null);
  const rows = keys.match(new RegExp(`.{1,${KEYS_IN_A_ROW}}`, 'g')) ?? [];
  useLayoutEffect(() => {
    focusOn(scope.current?.querySelector<HTMLElement>(device === 'keyboard' ? 'input' : 'button') ?? undefined);
  }, []);
  const erase = () => onChange([...value].slice(0, -1).join(''));
  return (
    <div ref={scope} class="text-entry">
      <h3>{label}</h3>
      <input
        type="text"
        aria-label={label}
        value={value}
        maxLength={length}
        spellcheck={false}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.isComposing) return;
          // The same press must not also choose the row that gets the focus.
          event.preventDefault();
          onDone();
        }}
      />
      {rows.map((row) => (
        <div key={row} data-row translate={false}>
          {[...row].map((key) => (
            <Button key={key} onClick={() => onChange((value + key).slice(0, length))}>
              {key}
            </Button>
          ))}
        </div>
      ))}
      <div data-row class="wide">
        <Button onClick={onDone}>{t('text-done')}</Button>
        <Button onClick={erase}>{t('text-erase')}</Button>
      </div>
    </div>
  );
}
