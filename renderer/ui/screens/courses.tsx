import { t } from '../../../common/words/words.ts';
import type { CourseCard } from '../../game/state.ts';
import { translated } from '../../game/translations.ts';
import { marksOf, nextMark, showTime } from '../../game/trial/times.ts';
import { useGame, useGameState } from '../context.ts';
import { Icon, MedalIcon } from '../parts/icons.tsx';
import { Button, Panel } from '../parts/panel.tsx';
import { Picture } from '../parts/picture.tsx';
import { CourseArt } from './course-art.tsx';

/** The medals with their times, lit where `ticks` earns them. */
export function MedalTimes({ medals, ticks }: { medals: CourseCard['medals']; ticks: number | undefined }) {
  return (
    medals && (
      <span class="medal-times">
        {marksOf(medals).map(({ medal, ticks: slowest }) => (
          <span key={medal}>
            <MedalIcon medal={medal} earned={ticks !== undefined && ticks <= slowest} />
            {showTime(slowest).replace(/[.,]00$/, '')}
          </span>
        ))}
      </span>
    )
  );
}

/** What is left to do on a course. */
function Aims({ medals, best, gems }: Pick<CourseCard, 'medals' | 'best' | 'gems'>) {
  const next = nextMark(best?.ticks, medals);
  const found = best?.mostPickups ?? 0;
  const count = gems ? `${Math.min(found, gems)} / ${gems}` : String(found);
  return (
    <span class="aims">
      <span>
        {next
          ? t(`medal-${next.medal}.next`, { time: showTime(next.ticks) })
          : best && t('course-next-best', { time: showTime(best.ticks) })}
      </span>
      {(gems ?? found) > 0 && (
        <span role="img" aria-label={`${t('gems')} ${count}`}>
          <Icon name="pickup" /> {count}
        </span>
      )}
    </span>
  );
}

function Card({ path, name, picture, title, description, medals, best, gems }: CourseCard) {
  const game = useGame();
  return (
    <button type="button" class="card" onClick={() => game.director.play(path)}>
      {picture ? <Picture path={picture} class="art" /> : <CourseArt name={name} />}
      <strong>{translated(title)}</strong>
      <span class="about">{translated(description)}</span>
      <span class="best">
        {t('course-best')} {best ? <b>{showTime(best.ticks)}</b> : <span>{t('course-no-time')}</span>}
      </span>
      <Aims medals={medals} best={best} gems={gems} />
      <MedalTimes medals={medals} ticks={best?.ticks} />
    </button>
  );
}

/** Each row is an element, so that up and down lead from one to the next. */
function Chapter({ title, cards, across }: { title: string | undefined; cards: CourseCard[]; across: number }) {
  const starts = [...cards.keys()].filter((index) => index % across === 0);
  return (
    <>
      {title && <h3>{translated(title)}</h3>}
      {starts.map((start) => (
        <div key={start} class="cards" data-row style={{ '--cards': across }}>
          {cards.slice(start, start + across).map((card) => (
            <Card key={card.path} {...card} />
          ))}
        </div>
      ))}
    </>
  );
}

export function Courses() {
  const { courses } = useGameState();
  const { menus } = useGame();
  const chapters = [...new Set(courses.map(({ chapter }) => chapter))].map((title) => ({
    title,
    cards: courses.filter(({ chapter }) => chapter === title),
  }));
  const across = chapters.some(({ cards }) => cards.length > 3) ? 4 : 3;
  return (
    <Panel
      title={t('menu-trials')}
      class="courses"
      note={t('courses-note')}
      actions={<Button onClick={() => menus.open('runs')}>{t('runs')}</Button>}
    >
      {chapters.map(({ title, cards }) => (
        <Chapter key={title} title={title} cards={cards} across={across} />
      ))}
    </Panel>
  );
}
