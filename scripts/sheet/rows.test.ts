import { expect, test } from 'vitest';
import { ensureAssets } from '../../assets/build.ts';
import { loadCharacter } from '../../engine/node.ts';
import { MOVES } from '../../engine/testing/index.ts';
import { ROWS } from './rows.ts';
import { playRow } from './take.ts';

const model = await ensureAssets().then(() => loadCharacter());

test('every move has a row', () => {
  expect(new Set(ROWS.map((row) => row.move))).toEqual(new Set(MOVES.map((move) => move.name)));
});

test.each(ROWS)('the row $name shows its move', (row) => {
  for (const camera of row.camera ? [row.camera] : ['orbit', 'first-person']) {
    const { stills, fault } = playRow(row, model, camera);
    expect(fault).toBeNull();
    expect(stills.length).toBeGreaterThanOrEqual(8);
  }
});

test('a row whose move never begins says so', () => {
  const row = { name: 'dry', title: 'Swimming on land', steps: [{ seconds: 0.5 }], move: 'swim' };
  expect(playRow(row, model, 'orbit').fault).toBe('the move "swim" never began');
});
