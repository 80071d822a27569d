import { t } from '../../../common/words/words.ts';
import type { Challenge } from '../../game/replay/runs.ts';
import { showTime } from '../../game/trial/times.ts';
import { useGame, useGameState } from '../context.ts';
import { Gap } from '../parts/gap.tsx';
import { Panel } from '../parts/panel.tsx';
import { ActionRow } from '../parts/rows.tsx';

function Runner({ name }: Pick<Challenge, 'name'>) {
  return <bdi class="runner">{name || t('runs-nameless')}</bdi>;
}

/** A run that has just been opened. */
export function Offer() {
  const { runs } = useGame();
  const { offer } = useGameState();
  if (!offer) return null;
  const { title, best } = runs.venues.find(({ path }) => path === offer.path) ?? {};
  return (
    <Panel title={offer.isAuthors ? t('runs-authors') : t('offer')} class="offer">
      <div class="summary">
        <p class="kicker">{title}</p>
        <p class="who">
          <Runner name={offer.name} />
          <b>{showTime(offer.ghost.ticks)}</b>
        </p>
        <p class="own">
          <span>{t('runs-best')}</span>
          {best && <Gap ticks={best.ticks - offer.ghost.ticks} />}
          <span>{best ? showTime(best.ticks) : t('course-no-time')}</span>
        </p>
      </div>
      <ActionRow label={t('offer-race')} onClick={() => runs.race(offer)} />
      <ActionRow label={t('offer-watch')} onClick={() => runs.watchChallenge(offer)} />
    </Panel>
  );
}

/** On the starting line. */
export function ChallengeLine() {
  const { challenge } = useGameState();
  return (
    challenge && (
      <p class="flash">
        {t('offer-to-beat')} <Runner name={challenge.name} /> {showTime(challenge.ghost.ticks)}
      </p>
    )
  );
}

/** In the results of a run of so many ticks. */
export function ChallengeRow({ ticks }: { ticks: number }) {
  const { challenge } = useGameState();
  return (
    challenge && (
      <tr class="total">
        <th scope="row">
          <Runner name={challenge.name} />
        </th>
        <td>
          <Gap ticks={ticks - challenge.ghost.ticks} />
        </td>
        <td>{showTime(challenge.ghost.ticks)}</td>
      </tr>
    )
  );
}
