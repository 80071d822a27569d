import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CODE_LENGTH, CODE_LETTERS, MOST_RACERS } from '../../../common/race.ts';
import { t } from '../../../common/words/words.ts';
import { NAME_FIELD, playerName, setPlayerName } from '../../game/player-name.ts';
import { useGame, useStore } from '../context.ts';
import { controlsIn, focusOn } from '../focus.ts';
import { Panel } from '../parts/panel.tsx';
import { ActionRow } from '../parts/rows.tsx';
import { TextEntry } from '../parts/text-entry.tsx';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const FIELDS = {
  name: NAME_FIELD,
  address: { keys: `1234567890.:/-${LETTERS}`, length: 200 },
  code: { keys: CODE_LETTERS, length: 2 * CODE_LENGTH },
};
type Field = keyof typeof FIELDS;

const ADDRESS_KEY = 'together.address';

/** Hosting and joining. */
export function TogetherScreen() {
  const { together, desktop } = useGame();
  const { isJoining, refusal } = useStore(together.store);
  const [addresses, setAddresses] = useState<string[]>([]);
  const [texts, setTexts] = useState({
    name: playerName(),
    address: localStorage.getItem(ADDRESS_KEY) ?? '',
    code: '',
  });
  const [editing, setEditing] = useState<Field | null>(null);
  const edited = useRef<Field | null>(null);
  const rows = useRef<HTMLDivElement>(null);
  const { name, address } = texts;
  const code = texts.code.replace(/[^a-z]/gi, '').toUpperCase();

  useEffect(() => {
    void desktop.ownAddresses().then(setAddresses);
    return () => together.cancel();
  }, []);
  useLayoutEffect(() => {
    const label = !editing && edited.current && t(`together-${edited.current}`);
    if (label && rows.current) focusOn(controlsIn(rows.current).find((row) => row.textContent?.startsWith(label)));
    edited.current = editing;
  }, [editing]);

  function change(field: Field, text: string): void {
    setTexts({ ...texts, [field]: text });
    if (field === 'name') setPlayerName(text);
    else if (field === 'address') localStorage.setItem(ADDRESS_KEY, text);
  }
  const row = (field: Field) => (
    <ActionRow label={t(`together-${field}`)} value={texts[field]} onClick={() => setEditing(field)} />
  );
  const note = isJoining ? t('together-connecting') : refusal || t('together-note', { most: MOST_RACERS });

  return (
    <Panel title={t('menu-together')} class="together" note={note}>
      {editing ? (
        <TextEntry
          {...FIELDS[editing]}
          label={t(`together-${editing}`)}
          value={texts[editing]}
          onChange={(text) => change(editing, text)}
          onDone={() => setEditing(null)}
        />
      ) : (
        <div ref={rows}>
          {row('name')}
          <h3>{t('together-join')}</h3>
          {row('address')}
          {row('code')}
          <ActionRow
            label={code || !address ? t('together-join-room') : t('together-make-room')}
            onClick={() => together.enter({ name, address, code })}
          />
          <h3>{t('together-host')}</h3>
          {addresses.map((hostAt) => (
            <ActionRow
              key={hostAt}
              label={hostAt === '127.0.0.1' ? t('together-host-here') : t('together-host-network')}
              value={hostAt}
              onClick={() => together.enter({ name, hostAt })}
            />
          ))}
        </div>
      )}
    </Panel>
  );
}
