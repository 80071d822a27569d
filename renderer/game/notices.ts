import type { Bridge } from '../../common/bridge.ts';
import { t } from '../../common/words/words.ts';
import type { GameState, Notice } from './state.ts';
import type { Store } from './store.ts';

/** Milliseconds on screen. An error stays until it is mended or dismissed. */
const LIFETIMES = { info: 5000, warning: 15000, error: null };
/** More would cover the game; the log has them all. */
const MOST_SHOWN = 4;
const PROBLEM = 'problem:';

/** Tells the player things, on screen and in the log. */
export class Notices {
  private problems: readonly string[] = [];

  constructor(
    private readonly store: Store<GameState>,
    private readonly desktop: Pick<Bridge, 'log'>,
  ) {}

  tell(key: string, tone: Notice['tone'], heading: string, text = ''): void {
    this.show({ key, tone, heading, text });
    if (tone !== 'info') void this.desktop.log(tone === 'error' ? 'error' : 'warn', `${heading}: ${text}`);
  }

  /** Without logging, for what the main process has logged already. */
  show(notice: Notice): void {
    const others = this.store.state.notices.filter(({ key }) => key !== notice.key);
    this.store.set({ notices: [...others, notice].slice(-MOST_SHOWN) });
    const lifetime = LIFETIMES[notice.tone];
    if (lifetime) setTimeout(() => this.store.state.notices.includes(notice) && this.dismiss(notice.key), lifetime);
  }

  dismiss(key: string): void {
    const { notices } = this.store.state;
    if (notices.some((notice) => notice.key === key)) {
      this.store.set({ notices: notices.filter((notice) => notice.key !== key) });
    }
  }

  /** Keeps one notice for each thing that is wrong with the user's files. */
  mirror(problems: readonly string[]): void {
    const before = this.problems;
    this.problems = problems;
    for (const text of before) if (!problems.includes(text)) this.dismiss(PROBLEM + text);
    for (const text of problems) {
      if (!before.includes(text))
        this.show({ key: PROBLEM + text, tone: 'error', heading: t('notice-check-file'), text });
    }
  }
}
