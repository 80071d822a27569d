import { t } from '../../../common/words/words.ts';
import { translated } from '../../game/translations.ts';
import { medalFor, showTime } from '../../game/trial/times.ts';
import { useGame, useGameState, useLevelText } from '../context.ts';
import { Gap } from '../parts/gap.tsx';
import { Icon, MedalIcon } from '../parts/icons.tsx';
import { MenuItem } from '../parts/panel.tsx';
import { WayOut } from '../parts/way-out.tsx';
import { MedalTimes } from './courses.tsx';
import { ChallengeRow } from './offer.tsx';

export function ResultsScreen() {
  const game = useGame();
  const { results, level, courses } = useGameState();
  const { title } = useLevelText();
  if (!results) return null;
  const { run, before, isRecord, practice, pickups, medals } = results;
  const medal = practice ? null : medalFor(run.ticks, medals);
  const index = courses.findIndex(({ path }) => path === level?.path);
  const next = index < 0 ? undefined : courses[index + 1];
  return (
    <div class="screen side results">
      <nav aria-label={t('results')}>
        <p class="kicker">{title}</p>
        <h1>{isRecord ? t('results-record') : t('results-finished')}</h1>
        <MenuItem onClick={() => game.director.restart()}>{t('results-again')}</MenuItem>
        {next && (
          <MenuItem onClick={() => game.director.play(next.path)}>
            {t('results-next', { title: translated(next.title) })}
          </MenuItem>
        )}
        {game.session.attempt?.trial?.finish?.ghost && (
          <MenuItem onClick={() => game.runs.watchLast()}>{t('runs-watch-last')}</MenuItem>
        )}
        {level && medals?.ghost && (
          <MenuItem onClick={() => game.runs.offerAuthors({ path: level.path, medals })}>{t('runs-authors')}</MenuItem>
        )}
        <MenuItem onClick={() => game.menus.open('runs')}>{t('runs')}</MenuItem>
        {courses.length > 0 && <MenuItem onClick={() => game.menus.open('courses')}>{t('menu-trials')}</MenuItem>}
        <WayOut />
      </nav>
      <aside class="score" aria-label={t('results-run')}>
        <div class="headline">
          {medal && <MedalIcon medal={medal} earned />}
          <div>
            <p class="kicker">{medal ? t(`medal-${medal}`) : t('results-time')}</p>
            <p class="time">{showTime(run.ticks)}</p>
          </div>
        </div>
        {practice && <p class="practice-note">{t('results-practice', { reason: t(practice) })}</p>}
        <MedalTimes medals={medals} ticks={practice ? undefined : run.ticks} />
        <table>
          <tbody>
            {run.splits.map((split, i) => (
              <tr key={i}>
                <th scope="row">
                  <Icon name="checkpoint" /> {t('trial-gate', { count: i + 1 })}
                </th>
                <td>{before?.splits[i] !== undefined && <Gap ticks={split - before.splits[i]} />}</td>
                <td>{showTime(split)}</td>
              </tr>
            ))}
            {pickups > 0 && (
              <tr>
                <th scope="row">
                  <Icon name="pickup" /> {t('gems')}
                </th>
                <td>
                  {before &&
                    t('results-most-gems', { count: Math.max(before.mostPickups, practice ? 0 : run.pickups) })}
                </td>
                <td>
                  {run.pickups} / {pickups}
                </td>
              </tr>
            )}
            {before && (
              <tr class="total">
                <th scope="row">{isRecord ? t('results-old-best') : t('course-best')}</th>
                <td>
                  <Gap ticks={run.ticks - before.ticks} />
                </td>
                <td>{showTime(before.ticks)}</td>
              </tr>
            )}
            <ChallengeRow ticks={run.ticks} />
          </tbody>
        </table>
      </aside>
    </div>
  );
}
