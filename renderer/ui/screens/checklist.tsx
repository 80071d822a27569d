import { useState } from 'preact/hooks';
import { t } from '../../../common/words/words.ts';
import type { Goal } from '../../game/progress.ts';
import { translated } from '../../game/translations.ts';
import { useGame, useGameState } from '../context.ts';
import { Icon } from '../parts/icons.tsx';
import { Panel } from '../parts/panel.tsx';

export const countDone = (goals: Goal[]): string => `${goals.filter(({ isDone }) => isDone).length} / ${goals.length}`;

function Goals({ title, icon, goals }: { title: string; icon: 'pickup' | 'tick'; goals: Goal[] }) {
  if (goals.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a pad scrolls by moving the focus.
    <section class="goals" aria-label={title} tabIndex={0}>
      <h3>
        {title} <b class="count">{countDone(goals)}</b>
      </h3>
      <ul>
        {goals.map(({ label, isDone }, index) => (
          <li key={index} class={isDone ? 'done' : ''}>
            <span role="img" aria-label={isDone ? t('checklist-done') : t('checklist-to-do')}>
              <Icon name={isDone ? icon : 'open'} />
            </span>
            {label ? translated(label) : t('checklist-gem', { number: index + 1 })}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function ChecklistScreen() {
  const { progress, director } = useGame();
  const { checklist } = useGameState();
  const [confirming, setConfirming] = useState(false);

  function startOver(): void {
    setConfirming(!confirming);
    if (!confirming) return;
    progress.forget();
    director.restart();
  }

  const actions = (
    <button type="button" class="button" onClick={startOver} onBlur={() => setConfirming(false)}>
      {confirming ? t('checklist-really-forget') : t('checklist-forget')}
    </button>
  );
  return (
    <Panel title={t('menu-checklist')} note={t('checklist-note')} actions={actions}>
      <Goals title={t('gems')} icon="pickup" goals={checklist?.gems ?? []} />
      <Goals title={t('checklist-stations')} icon="tick" goals={checklist?.stations ?? []} />
    </Panel>
  );
}
