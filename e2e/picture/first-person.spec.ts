import { basename } from 'node:path';
import { FLOOR, levelOf, stateOf, writeJson } from '../support/game.ts';
import { expect, test } from '../support/test.ts';
import { CHARACTERS, freeze, optionsFor, paintCharacter } from './pixels.ts';

const box = (size, position, more = {}) => ({ shape: 'box', size, position, ...more });

/** The sun is behind a player who faces -Z, 45° up. Along X stands something for each move. */
const LEVEL = levelOf(
  [
    { ...FLOOR, material: 'plaster' },
    box([4, 3, 0.2], [20, 1.5, -2], { material: 'mirror' }),
    box([4, 2.6, 4], [40, 1.3, -3]),
    box([4, 6, 4], [60, 3, -3.1]),
    box([0.8, 6, 0.1], [60, 3, -1.05], { role: 'ladder' }),
    box([20, 3, 20], [90, 1.5, 0], { role: 'water' }),
    { shape: 'ramp', size: [4, 10, 14], position: [120, 5, 0], role: 'slide' },
  ],
  { sky: { sunYaw: 180, sunHeight: 45 } },
);

const forward = { forward: 1 };
/** Where each starts, a move that it must pass through, and its commands with their ticks. */
const SCENES = [
  {
    at: [0, 0, 0],
    move: 'stand',
    play: [
      [16, {}],
      [24, forward],
      [32, { ...forward, down: { sprint: true } }],
      [16, { forward: -1 }],
      [16, { right: 1 }],
    ],
  },
  { at: [0, 0, 0], move: 'air', play: [[56, { ...forward, down: { jump: true } }]] },
  { at: [0, 0, 0], move: 'crouch', play: [[40, { ...forward, down: { crouch: true } }]] },
  {
    at: [0, 0, 0],
    move: 'roll',
    play: [
      [8, forward],
      [48, { ...forward, down: { roll: true } }],
    ],
  },
  {
    at: [0, 0, 0],
    move: 'backflip',
    play: [
      [8, { forward: -1, down: { target: true } }],
      [40, { forward: -1, down: { target: true, jump: true } }],
    ],
  },
  {
    at: [40, 0, -0.5],
    move: 'climb',
    play: [
      [24, { ...forward, down: { jump: true } }],
      [88, forward],
    ],
  },
  // Off the ground, where one who looks down does not take a ladder.
  { at: [60, 2, -0.68], move: 'ladder', play: [[56, forward]] },
  { at: [90, 1.6, 0], move: 'swim', play: [[56, forward]] },
  { at: [120, 9, -5], move: 'slide', play: [[48, {}]] },
  {
    at: [0, 0, 0],
    move: 'stand',
    play: [
      [32, { down: { draw: true } }],
      [16, { down: { fire: true } }],
      [24, { down: { draw: true } }],
    ],
  },
];

async function checkFirstPerson(app, isAndroid) {
  const { page } = app;
  const lookDown = (x, pitch) =>
    page.evaluate(
      ([x, pitch]) => {
        window.surefoot.character.teleport([x, 0, 0], 0);
        window.surefoot.step([{ pitch }, ...Array(40).fill({})]);
        return window.pixels.count();
      },
      [x, pitch],
    );

  await test.step('the shadow has a head', async () => {
    await lookDown(0, -45);
    const { head, beside, headless } = await page.evaluate(() => {
      const { character, presenter, step } = window.surefoot;
      // At 45°, the shadow of the point between the eyes lies as far ahead as that is high.
      const { x, y, z } = character.camera.position;
      const brightness = (across) => window.pixels.at([x + across, 0, z - y])[1];
      step(1);
      const seen = { head: brightness(0), beside: brightness(1) };
      for (const mesh of presenter.view.figureOf(character).puppet.head) mesh.castShadow = false;
      step(1);
      for (const mesh of presenter.view.figureOf(character).puppet.head) mesh.castShadow = true;
      return { ...seen, headless: brightness(0) };
    });
    expect(head).toBeLessThan(beside * 0.85);
    expect(headless).toBeGreaterThan(beside * 0.95);
  });

  await paintCharacter(app);

  await test.step('looking down shows the chest and the legs', async () => {
    const { body, legs } = await lookDown(0, -85);
    expect(body).toBeGreaterThan(0.01);
    if (isAndroid) expect(legs).toBeGreaterThan(0.003);
    // A stout body hides its feet until they step out.
    const striding = await page.evaluate(() =>
      Array.from({ length: 10 }, () => {
        window.surefoot.step(4, { forward: 1 });
        return window.pixels.count().legs;
      }),
    );
    expect.soft(Math.max(...striding)).toBeGreaterThan(0.003);
  });

  await test.step('the mirror shows the head', async () => {
    expect((await lookDown(20, 0)).head).toBeGreaterThan(0.0002);
  });

  for (const stabilisation of [1, 0]) {
    await test.step(`no head and no inside of the neck, at stabilisation ${stabilisation}`, async () => {
      const faults = await page.evaluate(
        ({ scenes, stabilisation }) => {
          const { character, step } = window.surefoot;
          const faults = [];
          character.tuning.stabilisation = stabilisation;
          for (const { at, move, play } of scenes) {
            for (const pitch of stabilisation ? [-85, -45, 0, 85] : [-60]) {
              const moves = new Set();
              character.teleport(at, 0);
              step([{ pitch }, {}, {}]);
              for (const [ticks, order] of play) {
                for (let tick = 0; tick < ticks; tick += 8) {
                  step(8, order);
                  moves.add(character.move);
                  const { head, inside } = window.pixels.count();
                  if (head > 0 || inside > 0.001) faults.push({ move: character.move, tick, pitch, head, inside });
                }
              }
              if (!moves.has(move)) faults.push({ missed: move, pitch });
            }
          }
          return faults;
        },
        { scenes: SCENES, stabilisation },
      );
      expect.soft(faults).toEqual([]);
    });
  }

  await test.step('gliding out of the head and back never shows it from close by', async () => {
    const shares = await page.evaluate(() => {
      const { character, step } = window.surefoot;
      character.teleport([0, 0, 0], 0);
      return Array.from({ length: 50 }, (_, frame) => {
        step(2, { down: { view: frame % 25 === 0 } });
        return window.pixels.count().head;
      });
    });
    expect(shares[24]).toBeGreaterThan(0);
    expect(Math.max(...shares)).toBeLessThan(0.2);
    expect(shares[49]).toBe(0);
  });
}

for (const character of CHARACTERS) {
  const name = character ? basename(character) : 'the android';
  test(`first person shows ${name} with a whole shadow and reflection, and never its head`, async ({
    launch,
    folder,
  }) => {
    const app = await launch(optionsFor(folder, writeJson(folder, 'level.json', LEVEL), character));
    await freeze(app);
    if (character) expect((await stateOf(app)).characterPath).toContain(name);
    await checkFirstPerson(app, !character);
    expect(app.errors).toEqual([]);
  });
}
