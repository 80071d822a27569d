import type { Course } from '../../../common/manifest.ts';
import { t } from '../../../common/words/words.ts';
import { messageOf } from '../../../engine/config.ts';
import type { Level, Source } from '../../../engine/index.ts';
import type { Notices } from '../notices.ts';
import type { Challenge } from '../replay/runs.ts';
import type { GameState } from '../state.ts';
import type { Store } from '../store.ts';
import { isTrial, readCard, recordName } from './courses.ts';
import { type BestRun, type Records, withRun } from './records.ts';
import type { Finish, Rival } from './trial.ts';

/** A course's run to beat, with the name that it is kept under. */
export interface Standing extends Rival {
  name: string;
  best: BestRun | null;
}

/** The list of courses, and what becomes of a finished run. */
export class Trials {
  /** A friend's run to race, while its level loads. */
  invited: Challenge | null = null;

  constructor(
    private readonly store: Store<GameState>,
    private readonly source: Source,
    readonly records: Records,
    private readonly notices: Notices,
  ) {}

  /** As the manifest lists them. */
  get courses(): readonly Course[] {
    return this.store.state.manifest?.courses ?? [];
  }

  async listCourses(): Promise<void> {
    const cards = this.courses.map((course) =>
      readCard(this.source, course, this.records).catch((error: unknown) => {
        this.notices.tell(course.file, 'error', t('notice-bad-course'), messageOf(error));
        return [];
      }),
    );
    this.store.set({ courses: (await Promise.all(cards)).flat() });
  }

  /** Null for a level without a finish. */
  async standingOf(path: string, level: Level): Promise<Standing | null> {
    if (!isTrial(level)) return null;
    const name = recordName(path, level, this.courses);
    const best = await this.records.best(name);
    return { name, best, ghost: best && (await this.records.ghost(name, best)) };
  }

  /** Entering a level ends a challenge, unless it is entered for one. */
  arrive(path: string): void {
    this.store.set({ challenge: this.invited?.path === path ? this.invited : null });
  }

  /** Whose ghost runs, and whose splits the gates tell of. */
  rivalFor(standing: Standing): Rival {
    const { challenge } = this.store.state;
    if (!challenge) return standing;
    const { ghost, splits } = challenge;
    return { ghost, best: { ticks: ghost.ticks, splits } };
  }

  /** Saves at the finish line itself, so that restarting or quitting before the results loses nothing. */
  conclude(standing: Standing, loaded: Level, { run, ghost }: Finish, practice: string | null): void {
    const before = standing.best;
    const isRecord = !practice && (!before || run.ticks < before.ticks);
    const pickups = loaded.pieces.filter(({ role }) => role === 'pickup').length;
    this.store.set({ results: { run, before, isRecord, practice, pickups, medals: loaded.medals } });
    if (practice) return;
    const best = withRun(before, run);
    standing.best = best;
    if (isRecord) standing.ghost = ghost;
    void this.records.save(standing.name, best, isRecord ? ghost : null);
    const courses = this.store.state.courses.map((card) => (card.name === standing.name ? { ...card, best } : card));
    this.store.set({ courses });
  }
}
