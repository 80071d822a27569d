import { FLOOR, levelOf, writeJson } from '../support/game.ts';
import { expect, test } from '../support/test.ts';
import { freeze, optionsFor, paintCharacter } from './pixels.ts';

const box = (size, position, more = {}) => ({ shape: 'box', size, position, ...more });

/** At night, along X: a green block, a hedge behind the character, and a lamp over a white slab with its unlit twin. */
const LEVEL = levelOf(
  [
    { ...FLOOR, material: 'plaster' },
    box([2, 3, 1], [0, 1.5, -4], { name: 'block', material: 'plaster', color: '#00ff00' }),
    box([8, 8, 0.2], [20, 4, 1.2], { material: 'foliage', solid: false }),
    ...[40, 70].map((x) => box([2, 0.2, 2], [x, 0.1, -5], { material: 'plaster' })),
    box([0.3, 0.3, 0.3], [40, 2.5, -5], { material: 'glow', solid: false }),
  ],
  { sky: { mood: 'night', sunYaw: 180, horizon: 'stacks' } },
);

test('lamps shine, leaves clear the view, and a removed piece is gone', async ({ launch, folder }) => {
  const app = await launch(optionsFor(folder, writeJson(folder, 'level.json', LEVEL)));
  await freeze(app);
  const { page } = app;

  await test.step('a removed piece leaves the picture', async () => {
    const [before, after] = await page.evaluate(() => {
      const { simulation, step } = window.surefoot;
      const look = () => {
        step(1);
        return window.pixels.at([0, 1, -3.5]);
      };
      const first = look();
      simulation.removePiece(simulation.world.named('block'));
      return [first, look()];
    });
    expect(before[1]).toBeGreaterThan(before[0] + 60);
    expect(after[1]).toBeLessThan(after[0] + 30);
  });

  await test.step('a lamp lights the floor under it', async () => {
    const [lit, unlit] = await page.evaluate(() =>
      [40, 70].map((x) => {
        window.surefoot.character.teleport([x, 0, 0], 0);
        window.surefoot.step(40);
        return window.pixels.at([x, 0.2, -5])[0];
      }),
    );
    expect(lit).toBeGreaterThan(unlit + 40);
  });

  await test.step('the character shows through a hedge, unless the player turns that off', async () => {
    await paintCharacter(app);
    const [faded, whole] = await page.evaluate(() => {
      const { character, presenter, step } = window.surefoot;
      character.teleport([20, 0, 0], 0);
      step([{ down: { view: true } }, ...Array(60).fill({})]);
      return [true, false].map((foliageFade) => {
        presenter.extras = { ...presenter.extras, foliageFade };
        presenter.draw();
        return Object.values(window.pixels.count()).reduce((sum, share) => sum + share);
      });
    });
    expect(faded).toBeGreaterThan(0.004);
    expect(whole).toBe(0);
  });
  expect(app.errors).toEqual([]);
});
