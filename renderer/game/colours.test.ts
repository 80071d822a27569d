import { expect, test } from 'vitest';
import { Colours, offersOf } from './colours.ts';
import { createGameState } from './state.ts';
import { Store } from './store.ts';

const course = (seconds?) => ({
  medals: { gold: 10, silver: 20, bronze: 30 },
  best: seconds && { ticks: seconds * 60 },
});

async function setUp(saved = null) {
  const store = new Store(createGameState());
  const [written, told] = [[], []];
  const records = { wardrobe: async () => saved, saveWardrobe: async (wardrobe) => void written.push(wardrobe) };
  const colours = new Colours(store, records, { tell: (_key, _tone, heading) => told.push(heading) });
  await colours.load();
  return { store, colours, written, told };
}

test('a better medal counts for a lesser one, and a game offers only what it can give', async () => {
  const { store, told } = await setUp();
  store.set({ courses: [course(10), course(20), course(20.1)], gems: { earned: 2, possible: 5 } });
  expect(offersOf(store.state).map(({ id, earned, isUnlocked }) => [id, earned, isUnlocked])).toEqual([
    ['ivory', 2, true],
    ['lagoon', 2, false],
    ['copper', 3, true],
    ['crimson', 2, false],
    ['ember', 1, false],
  ]);
  expect(told).toEqual(['New colour: Copper']);
});

test('only an unlocked colour can be chosen, and it outlasts the gems that won it', async () => {
  const { store, colours, written } = await setUp();
  store.set({ gems: { earned: 3, possible: 12 } });
  colours.choose('jade');
  store.set({ gems: { earned: 0, possible: 12 } });
  colours.choose('lagoon');
  expect(written).toEqual([
    { chosen: 'ivory', unlocked: ['lagoon'] },
    { chosen: 'lagoon', unlocked: ['lagoon'] },
  ]);
  const later = await setUp(written[1]);
  later.store.set({ gems: { earned: 3, possible: 12 } });
  expect([later.store.state.wardrobe.chosen, later.told, later.written]).toEqual(['lagoon', [], []]);
});
