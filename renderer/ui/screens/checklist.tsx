import { useState } from 'preact/hooks';
import type { Goal } from '../../game/progress.ts';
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
            <span role="img" aria-label={isDone ? 'Done' : 'To do'}>
              <Icon name={isDone ? icon : 'open'} />
            </span>
            {label}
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
      {confirming ? 'Really forget all?' : 'Start over'}
    </button>
  );
  return (
    <Panel title="Checklist" note="Saved as you go. Each gem is named after the sign nearest to it." actions={actions}>
      <Goals title="Gems" icon="pickup" goals={checklist?.gems ?? []} />
      <Goals title="Stations visited" icon="tick" goals={checklist?.stations ?? []} />
    </Panel>
  );
}
