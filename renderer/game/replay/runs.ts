import { t } from '../../../common/words/words.ts';
import { messageOf, quote } from '../../../engine/config.ts';
import { FileError, type Level } from '../../../engine/index.ts';
import { appSource } from '../app-source.ts';
import type { Director } from '../director.ts';
import type { Parts } from '../parts.ts';
import { playerName } from '../player-name.ts';
import type { CourseCard } from '../state.ts';
import { translated } from '../translations.ts';
import type { Ghost } from '../trial/ghost.ts';
import { loadAuthorsRun } from './authors-run.ts';
import { loadRun, runToText, type SharedRun } from './run-file.ts';
import type { Showing, Theatre } from './theatre.ts';

/** A course that runs can be watched on. */
export type Venue = Pick<CourseCard, 'path' | 'name' | 'title' | 'best' | 'medals'>;

/** A friend's run or the author's, and the level that it is of. */
export interface Challenge extends Pick<SharedRun, 'name' | 'splits' | 'ghost'> {
  path: string;
  isAuthors?: boolean;
}

/** Finds runs to watch, and passes them between players as files. */
export class Runs {
  constructor(
    private readonly parts: Parts,
    private readonly director: Director,
    private readonly theatre: Theatre,
  ) {}

  /** The game's courses, after the level in use if that is another time trial. Titles are as they are shown. */
  get venues(): Venue[] {
    const { store, content } = this.parts;
    const courses = store.state.courses.map((card) => ({ ...card, title: translated(card.title) }));
    const { path = '', value } = content.level.current ?? {};
    if (!value?.standing || courses.some((card) => card.path === path)) return courses;
    const { title, medals } = value.loaded;
    return [{ path, name: value.standing.name, title, medals, best: value.standing.best }, ...courses];
  }

  async watchBest(venue: Venue): Promise<void> {
    const ghost = await this.bestGhost(venue);
    const { path, title, best } = venue;
    if (ghost && best) await this.watch({ path, title, runner: t('runs-best'), splits: best.splits, ghost });
  }

  /** The run that has just ended, record or not. */
  async watchLast(): Promise<void> {
    const { session, store } = this.parts;
    const { run, ghost } = session.attempt?.trial?.finish ?? {};
    const venue = this.venues.find(({ path }) => path === store.state.level?.path);
    if (venue && run && ghost) await this.watch({ ...venue, runner: t('results-run'), splits: run.splits, ghost });
  }

  async watchChallenge({ path, name, splits, ghost }: Challenge): Promise<void> {
    await this.watch({ path, title: this.titleOf(path), runner: name || t('runs-nameless'), splits, ghost });
  }

  /** It stays the run to beat until another level is entered. */
  async race(challenge: Challenge): Promise<void> {
    const { trials } = this.parts;
    trials.invited = challenge;
    await this.director.play(challenge.path);
    trials.invited = null;
  }

  async exportBest(venue: Venue): Promise<void> {
    const { desktop, notices, store } = this.parts;
    const ghost = await this.bestGhost(venue);
    if (!ghost || !venue.best) return;
    const { name: course, title, best } = venue;
    const run = { game: store.state.manifest?.id ?? '', course, title, name: playerName(), splits: best.splits, ghost };
    const path = await desktop.saveRun(course, runToText(run));
    if (path) notices.tell('run', 'info', t('runs-exported'), path);
  }

  async choose(): Promise<void> {
    const path = await this.parts.desktop.chooseFile('run');
    if (path) await this.open(path);
  }

  /** Offers to race or watch the run in a file. One that is refused gets a message, and changes nothing. */
  async open(path: string): Promise<void> {
    const { store, menus, notices, session } = this.parts;
    try {
      const run = await loadRun(appSource, path);
      const offer = { ...run, path: this.venueOf(path, run).path };
      if (session.attempt?.remote) throw new FileError(path, 'a run cannot be opened during a race');
      notices.dismiss('run');
      await this.theatre.close();
      store.set({ offer });
      menus.pause();
      if (menus.front !== 'offer') menus.open('offer');
    } catch (error) {
      notices.tell('run', 'error', t('runs-refused'), messageOf(error));
    }
  }

  /** Offers to race or watch the author's run of a course. */
  async offerAuthors({ path, medals }: Pick<Venue, 'path' | 'medals'>): Promise<void> {
    const { store, menus, notices, tunings } = this.parts;
    const { model } = this.director;
    if (!medals?.ghost || !model || store.state.loading) return;
    const name = t('runs-author');
    store.set({ loading: { name, share: 0.5 } });
    try {
      const { ghost, splits } = await loadAuthorsRun(appSource, medals.ghost, model, tunings.rules);
      store.set({ offer: { path, name, ghost, splits, isAuthors: true } });
      menus.open('offer');
    } catch (error) {
      notices.tell('run', 'error', t('runs-refused'), messageOf(error));
    } finally {
      store.set({ loading: null });
    }
  }

  titleOf(path: string): string {
    return this.venues.find((venue) => venue.path === path)?.title ?? '';
  }

  private venueOf(file: string, { game, course, title }: SharedRun): Venue {
    if (game !== this.parts.store.state.manifest?.id)
      throw new FileError(file, `it is a run of another game, ${quote(game)}`);
    const venue = this.venues.find(({ name }) => name === course);
    if (venue) return venue;
    const cause = `it is a run of ${quote(title || course)}, which is no course of this game; open that level first`;
    throw new FileError(file, cause);
  }

  private async bestGhost({ name, best }: Venue): Promise<Ghost | null> {
    const { trials, notices } = this.parts;
    const ghost = best && (await trials.records.ghost(name, best));
    if (!ghost) notices.tell('run', 'warning', t('runs-no-ghost'), t('runs-no-ghost.about'));
    return ghost;
  }

  private async watch(showing: Showing): Promise<void> {
    const { content, notices } = this.parts;
    const level = async (): Promise<Level> => (await content.peek(showing.path)).loaded;
    await this.theatre.open(showing, level).catch((error: unknown) => {
      notices.tell('run', 'error', t('notice-bad-course'), messageOf(error));
    });
  }
}
