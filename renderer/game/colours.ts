import { showList, t } from '../../common/words/words.ts';
import type { Figure } from '../../engine/index.ts';
import { FACTORY_LIVERY, type Livery, paint } from '../view/home/paint.ts';
import type { Notices } from './notices.ts';
import type { GameState } from './state.ts';
import type { Store } from './store.ts';
import type { Records, Wardrobe } from './trial/records.ts';
import { type Medal, marksOf } from './trial/times.ts';

export interface Colour extends Livery {
  /** As it is saved. */
  id: string;
  /** Gems of the home level, or courses with this medal or a better one. */
  needs: 'gems' | Medal;
  count: number;
}

const COLOURS: readonly Colour[] = [
  { id: 'ivory', ...FACTORY_LIVERY, needs: 'gems', count: 0 },
  { id: 'lagoon', shell: '#eef3f0', trim: '#0fa8b0', needs: 'gems', count: 3 },
  { id: 'blossom', shell: '#f2b4c4', trim: '#b02860', needs: 'gems', count: 7 },
  { id: 'jade', shell: '#2c9c80', trim: '#f2d272', needs: 'gems', count: 12 },
  { id: 'copper', shell: '#c4763e', trim: '#48c8b0', needs: 'bronze', count: 1 },
  { id: 'glacier', shell: '#b4d8f2', trim: '#2450c0', needs: 'bronze', count: 8 },
  { id: 'crimson', shell: '#c02830', trim: '#f6efe0', needs: 'silver', count: 3 },
  { id: 'midnight', shell: '#283258', trim: '#38d8f0', needs: 'silver', count: 10 },
  { id: 'ember', shell: '#2c2a2e', trim: '#ff6a1c', needs: 'gold', count: 3 },
  { id: 'gold', shell: '#eab630', trim: '#fffaf0', needs: 'gold', count: 15 },
  { id: 'aurora', shell: '#5a38b0', trim: '#5fe0b0', needs: 'author', count: 3 },
];

export interface Offer extends Colour {
  earned: number;
  isUnlocked: boolean;
}

type Achievements = Pick<GameState, 'courses' | 'gems'>;

function tally({ needs }: Colour, { courses, gems }: Achievements): { earned: number; possible: number } {
  if (needs === 'gems') return gems;
  const results = courses.flatMap(({ best, medals }) => {
    const mark = marksOf(medals).find(({ medal }) => medal === needs);
    return mark ? (best?.ticks ?? Infinity) <= mark.ticks : [];
  });
  return { earned: results.filter(Boolean).length, possible: results.length };
}

/** The colours that this game has enough gems and courses for. */
export function offersOf(state: Achievements & Pick<GameState, 'wardrobe'>): Offer[] {
  return COLOURS.flatMap((colour) => {
    const { earned, possible } = tally(colour, state);
    const isUnlocked = earned >= colour.count || state.wardrobe.unlocked.includes(colour.id);
    return isUnlocked || possible >= colour.count ? { ...colour, earned, isUnlocked } : [];
  });
}

/** Unlocks the android's colours, keeps the player's choice, and paints it on. */
export class Colours {
  private painted: Figure | null = null;

  constructor(
    private readonly store: Store<GameState>,
    private readonly records: Pick<Records, 'wardrobe' | 'saveWardrobe'>,
    private readonly notices: Pick<Notices, 'tell'>,
  ) {}

  async load(): Promise<void> {
    const { store } = this;
    const saved = await this.records.wardrobe();
    if (saved) store.set({ wardrobe: { chosen: saved.chosen, unlocked: saved.unlocked } });
    store.subscribe(() => this.unlock());
  }

  /** It does nothing for one that is locked. */
  choose(id: string): void {
    const { state } = this.store;
    if (offersOf(state).some((offer) => offer.id === id && offer.isUnlocked))
      this.keep({ ...state.wardrobe, chosen: id });
  }

  /** Before each drawing, with the player's figure if that is the android. */
  dress(figure: Figure | null): void {
    if (this.painted && this.painted !== figure) paint(this.painted.object, FACTORY_LIVERY);
    this.painted = figure;
    const { chosen } = this.store.state.wardrobe;
    if (figure) paint(figure.object, COLOURS.find(({ id }) => id === chosen) ?? FACTORY_LIVERY);
  }

  private unlock(): void {
    const { state } = this.store;
    const { wardrobe, manifest } = state;
    const fresh = offersOf(state).filter(
      ({ id, count, isUnlocked }) => isUnlocked && count > 0 && !wardrobe.unlocked.includes(id),
    );
    if (fresh.length === 0 || manifest?.character) return;
    this.keep({ ...wardrobe, unlocked: [...wardrobe.unlocked, ...fresh.map(({ id }) => id)] });
    const names = showList(fresh.map(({ id }) => t(`colour-${id}`)));
    this.notices.tell(
      'colour',
      'info',
      t('colours-unlocked', { names, count: fresh.length }),
      t('colours-unlocked.where'),
    );
  }

  private keep(wardrobe: Wardrobe): void {
    this.store.set({ wardrobe });
    void this.records.saveWardrobe(wardrobe);
  }
}
