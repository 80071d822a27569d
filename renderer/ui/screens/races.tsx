import { Fragment } from 'preact';
import { t } from '../../../common/words/words.ts';
import { translated } from '../../game/translations.ts';
import { useGame, useGameState } from '../context.ts';
import { Panel } from '../parts/panel.tsx';
import { ActionRow } from '../parts/rows.tsx';

/** Where the leader of a room chooses the next race. */
export function Races() {
  const { together } = useGame();
  const { courses } = useGameState();
  const chapters = [...new Set(courses.map(({ chapter }) => chapter))];
  return (
    <Panel title={t('room-choose')} note={t('room-choose.about')}>
      {chapters.map((name) => (
        <Fragment key={name}>
          {name && <h3>{translated(name)}</h3>}
          {courses
            .filter(({ chapter }) => chapter === name)
            .map(({ path, title }) => (
              <ActionRow key={path} label={translated(title)} onClick={() => together.choose(path)} />
            ))}
        </Fragment>
      ))}
    </Panel>
  );
}
