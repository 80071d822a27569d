import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../common/words/words.ts';
import { NAME_FIELD, playerName, setPlayerName } from '../../game/player-name.ts';
import type { Venue } from '../../game/replay/runs.ts';
import { showTime } from '../../game/trial/times.ts';
import { useGame, useGameState } from '../context.ts';
import { controlsIn, focusOn } from '../focus.ts';
import { Button, Panel } from '../parts/panel.tsx';
import { ActionRow } from '../parts/rows.tsx';
import { TextEntry } from '../parts/text-entry.tsx';

function VenueRow({ venue }: { venue: Venue }) {
  const { runs } = useGame();
  const { title, best, medals } = venue;
  return (
    <fieldset class="venue" aria-label={title} data-row>
      <span class="label">{title}</span>
      <span class="value">{best ? showTime(best.ticks) : t('course-no-time')}</span>
      <Button disabled={!best} onClick={() => runs.watchBest(venue)}>
        {t('runs-watch')}
      </Button>
      <Button disabled={!best} onClick={() => runs.exportBest(venue)}>
        {t('runs-export')}
      </Button>
      {medals?.ghost && <Button onClick={() => runs.offerAuthors(venue)}>{t('runs-author')}</Button>}
    </fieldset>
  );
}

/** Every best run, to watch or to export, and the way to open a friend's. */
export function RunsScreen() {
  const { runs, desktop } = useGame();
  const { level } = useGameState();
  const [name, setName] = useState(playerName);
  const [isNaming, setNaming] = useState<boolean | null>(null);
  const rows = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isNaming === false && rows.current) focusOn(controlsIn(rows.current).at(-1));
  }, [isNaming]);

  function rename(text: string): void {
    setName(text);
    setPlayerName(text);
  }
  const isHere = ({ path }: Venue): number => Number(path === level?.path);
  const folder = <Button onClick={() => desktop.openConfigFolder()}>{t('runs-folder')}</Button>;
  return (
    <Panel title={t('runs')} class="runs" note={t('runs-note')} actions={folder}>
      {isNaming ? (
        <TextEntry
          {...NAME_FIELD}
          label={t('runs-name')}
          value={name}
          onChange={rename}
          onDone={() => setNaming(false)}
        />
      ) : (
        <>
          <div ref={rows}>
            <ActionRow label={t('runs-open')} onClick={() => runs.choose()} />
            <ActionRow label={t('runs-name')} value={name} onClick={() => setNaming(true)} />
          </div>
          <h3>{t('runs-list')}</h3>
          {runs.venues
            .toSorted((a, b) => isHere(b) - isHere(a))
            .map((venue) => (
              <VenueRow key={venue.path} venue={venue} />
            ))}
        </>
      )}
    </Panel>
  );
}
