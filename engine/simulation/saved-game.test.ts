import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadLevel, Simulation } from '../node.ts';
import { changingGame } from '../testing/changing-game.ts';
import { seeded } from '../testing/monkey.ts';
import { commandOf, FORWARD } from '../testing/stage.ts';

const box = (position, size, more = {}) => ({ shape: 'box', position, size, ...more });
const level = await loadLevel({
  spawn: { position: [0, 0, 0] },
  pieces: [
    box([0, -0.5, 0], [60, 1, 60]),
    box([0, 1, -1], [1, 1, 0.2], { role: 'pickup' }),
    box([0, 1, -1], [1, 1, 0.2], { role: 'trigger', name: 'plate' }),
    box([0, 1, -1], [1, 1, 0.2], { zone: { mode: 'set', tuning: { jumpHeight: 3 } } }),
    box([0, 0.5, -3], [1, 1, 1], { name: 'crate', mass: 10 }),
    box([9, 1, 0], [1, 2, 1], { name: 'door', motion: { path: [[0, 2, 0]], openedBy: ['plate'] } }),
    box([-9, 1, 0], [1, 2, 1], { name: 'gate' }),
    box([20, 3, -1.35], [4, 6, 2]),
    box([-20, 3, -0.4], [1, 6, 0.1], { role: 'ladder' }),
    box([0, 1.8, 20], [4, 1, 4]),
  ],
});
const annex = await loadLevel({ pieces: [box([0, 0, 0], [2, 1, 2], { name: 'annex' })] });
const run = (simulation, ticks, ...inputs) => {
  for (let tick = 0; tick < ticks; tick++) simulation.step(inputs.map((input) => commandOf(input)));
};

function play() {
  const simulation = new Simulation(level);
  for (const position of [
    [0, 0, 0],
    [20, 4.2, 0],
    [-20, 0, 0],
    [0, 0, 22.6],
  ])
    simulation.addCharacter({ start: { position }, camera: 'orbit' });
  run(simulation, 100, FORWARD, {}, FORWARD, { ...FORWARD, hold: ['crouch'] });
  run(simulation, 60);
  simulation.removePiece(simulation.piece('gate'));
  simulation.addPiece(box([5, 0.5, 5], [1, 1, 1], { name: 'chest', data: { gold: 7 } }));
  simulation.addLevel(annex, { position: [0, 9, 0] });
  return simulation;
}

function expectAsPlayed(opened) {
  const played = play();
  for (const simulation of [played, opened]) run(simulation, 30);
  expect(opened.characters.map(({ move }) => move)).toEqual(['stand', 'hang', 'ladder', 'crouch']);
  const places = ({ characters, world }) => [...characters, ...world.solids].flatMap(({ position }) => [...position]);
  expect(places(opened)).toEqual(places(played).map((value) => expect.closeTo(value, 1)));
  expect([opened.course.pickups, opened.characters[0].tuning.jumpHeight, opened.ticks]).toEqual([1, 3, 190]);
  expect([opened.piece('gate'), opened.piece('chest').piece.data, opened.piece('door').position.y]).toEqual([
    null,
    { gold: 7 },
    3,
  ]);
}

test('a saved game opens in a new simulation, and in one that has played on', () => {
  const used = play();
  const text = JSON.stringify(used.saveGame());
  const [first] = used.characters;
  run(used, 60, FORWARD);
  used.removePiece(used.piece('crate'));
  used.addCharacter();
  for (const simulation of [new Simulation(level), used]) {
    simulation.loadGame(JSON.parse(text));
    expectAsPlayed(simulation);
  }
  expect(used.characters[0]).toBe(first);
});

test('a stored saved game of version 1 opens', () => {
  const simulation = new Simulation(level);
  simulation.loadGame(readFileSync(new URL('../testing/saved-game-1.json', import.meta.url), 'utf8'));
  expectAsPlayed(simulation);
});

test('one that is foreign, later or no saved game is refused by name, and changes nothing', () => {
  const simulation = play();
  const [game, before] = [simulation.saveGame(), simulation.checksum()];
  for (const [bad, cause] of [
    [new Simulation(annex).saveGame(), /saved in another level/],
    [{ ...game, version: 2 }, /later release/],
    [{ ...game, pieces: [{ ...game.pieces[0], id: 0 }] }, /piece 0 is no prop/],
    [{ ...game, contents: { ...game.contents, removed: Array(1_000_001).fill(0) } }, /removed/],
    ['{\n"version": 1,', /saved game:2:/],
    [null, /saved game/],
  ])
    expect(() => simulation.loadGame(bad)).toThrow(cause);
  expect(simulation.checksum()).toBe(before);
});

test('one that is damaged at random is refused and changes nothing, or else plays on soundly', async () => {
  const game = await changingGame(6);
  const { simulation } = game;
  for (let tick = 0; tick < 200; tick++) game.step();
  const [text, present, checksum] = [
    JSON.stringify(simulation.saveGame()),
    simulation.snapshot(),
    simulation.checksum(),
  ];
  const tokens = [...text.matchAll(/-?[\d.]+(e-\d+)?|"[^"]*"|true|false|null/g)];
  const [vary, outcomes] = [seeded(2), { refused: 0, accepted: 0 }];
  const rubbish = ['0', '-1', '3', '0.5', '1e300', '"x"', '[]', '{}', 'null', 'true', '{"$vector":[1]}'];
  for (let round = 0; round < 300; round++) {
    const { 0: token, index } = tokens[Math.floor(vary(0, tokens.length))];
    const damaged = text.slice(0, index) + rubbish[round % rubbish.length] + text.slice(index + token.length);
    try {
      simulation.loadGame(damaged);
    } catch (error) {
      expect(error.message).toMatch(/^(This saved game is refused|saved game:|piece:)/);
      expect(simulation.checksum()).toBe(checksum);
      outcomes.refused++;
      continue;
    }
    outcomes.accepted++;
    run(simulation, 3, FORWARD);
    for (const { position } of [...simulation.characters, ...simulation.world.solids])
      expect(position.length()).toBeLessThan(1e7);
    simulation.restore(present);
  }
  expect(Math.min(outcomes.accepted, outcomes.refused)).toBeGreaterThan(30);
});
