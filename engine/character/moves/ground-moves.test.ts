import { describe, expect, test } from 'vitest';
import { block, floor, slope } from '../../testing/pieces.ts';
import { FORWARD, highest, movesOf, SPRINT, stage } from '../../testing/stage.ts';

const JUMP = { hold: ['jump'] };
const cliff = (height) => [floor(-height), block(-9, 2, 0, { bottom: -height })];
const eventsOf = (frames) => frames.flatMap(({ events }) => events);

function playUntil({ play }, input, isThere) {
  for (let tick = 0; tick < 600; tick++) if (isThere(play(1 / 60, input)[0])) return;
  expect.fail('It never got there.');
}

describe('the button jump', () => {
  test.each([
    [0.1, true],
    [0.2, false],
  ])('%d s after an edge: %s', (late, counts) => {
    const scene = stage(cliff(10));
    scene.play(0.1);
    playUntil(scene, FORWARD, ({ grounded }) => !grounded);
    scene.play(late - 1 / 60, FORWARD);
    expect(eventsOf(scene.play(0.2, JUMP)).includes('jump')).toBe(counts);
  });

  test.each([
    [0.1, true],
    [0.2, false],
  ])('%d s before a landing: %s', (early, counts) => {
    // A fall of 2.5 m takes half a second.
    const { play } = stage([floor()], { at: [0, 2.5, 0] });
    play(0.5 - early);
    expect(eventsOf(play(0.5, JUMP)).includes('jump')).toBe(counts);
  });

  test('held down, happens once', () => {
    const { play } = stage([floor()]);
    play(0.1);
    expect(eventsOf(play(3, JUMP))).toEqual(['jump', 'land']);
  });
});

describe('the automatic jump', () => {
  const runOff = (height, input, camera = 'orbit') =>
    highest(stage(cliff(height), { camera, tuning: { autoJump: true } }).play(3, input));

  test('leaves at 6 m/s at a sprint, and slower at a walk', () => {
    expect(runOff(3, SPRINT)).toBeCloseTo(6 ** 2 / (2 * 20), 1);
    expect(runOff(3, FORWARD)).toBeGreaterThan(0.5);
    expect(runOff(3, FORWARD)).toBeLessThan(0.8);
  });

  test('needs speed, a drop and third person', () => {
    expect(runOff(3, { forward: 0.7 })).toBeLessThan(0.01);
    expect(runOff(0.45, SPRINT)).toBeLessThan(0.01);
    expect(runOff(3, SPRINT, 'first-person')).toBeLessThan(0.01);
  });
});

describe('a roll', () => {
  test('goes at one and a half times a run without the stick, and under a low roof', () => {
    const { play } = stage([floor(), block(1, 1.5, 3, { bottom: 1.3 })]);
    play(0.1);
    const frames = play(1.2, { press: ['roll'] });
    expect(movesOf(frames)).toEqual(['roll', 'stand']);
    expect(frames[10].speed).toBeCloseTo(4.5, 6);
    expect(frames.at(-1).ahead).toBeGreaterThan(2.5);
  });

  test('can be the very first thing done', () => {
    const { play, now } = stage([floor()]);
    expect(now()).toMatchObject({ grounded: true, move: 'stand' });
    expect(movesOf(play(0.2, { press: ['roll'] }))).toEqual(['roll']);
  });

  test('stops at a wall', () => {
    const { play } = stage([floor(), block(1, 2, 3)], { yaw: 15 });
    play(0.1);
    const frames = play(1, { press: ['roll'] });
    expect(frames[25]).toMatchObject({ move: 'roll', speed: 0 });
    expect(frames.at(-1).ahead).toBeCloseTo(0.7, 2);
  });
});

describe.each(['orbit', 'first-person'])('while targeting in %s', (camera) => {
  test.each([
    ['hop', { right: 1 }, [6.7, 0], 2.8],
    ['hop', { right: -1 }, [-6.7, 0], 2.8],
    ['backflip', { forward: -1 }, [0, 4.8], 4.6],
  ])('a %s to %o is whole after a tap', (name, stick, [x, z], up) => {
    const { play } = stage([floor()], { camera });
    play(0.6, { hold: ['target'] });
    const frames = [...play(1 / 60, { ...stick, hold: ['target', 'jump'] }), ...play(1, { hold: ['target'] })];
    expect(movesOf(frames)).toEqual([name, 'stand']);
    expect(highest(frames)).toBeCloseTo(up ** 2 / 40, 2);
    expect(frames[5].position.x).toBeCloseTo(x / 10, 6);
    expect(frames[5].position.z).toBeCloseTo(z / 10, 6);
    expect(frames.at(-1).yaw).toBeCloseTo(0, 6);
  });
});

test('a crouch gets through a crawl space, and lasts until there is room', () => {
  const { play } = stage([floor(), block(1, 4, 3, { bottom: 1.25 })]);
  expect(play(1, FORWARD).at(-1).ahead).toBeCloseTo(0.7, 1);
  expect(play(1, { ...FORWARD, hold: ['crouch'] }).at(-1).speed).toBeCloseTo(1.5, 6);
  expect(movesOf(play(0.3, JUMP))).toEqual(['crouch']);
  const out = play(2, FORWARD);
  expect(out.find(({ move }) => move === 'stand').ahead).toBeGreaterThan(4.2);
});

test.each([
  { crouchHeight: 0.7, radius: 0.3 },
  { crouchHeight: 1.2, radius: 0.5 },
  { crouchHeight: 0.5, radius: 0.3 },
])('a squat crouch of %o gets through a gap that fits it, and still takes a step', (tuning) => {
  const { play } = stage([floor(), block(1, 2, 3, { bottom: tuning.crouchHeight + 0.02 }), block(3.5, 30, 0.24)], {
    tuning,
  });
  expect(play(3.5, { ...FORWARD, hold: ['crouch'] }).at(-1).y).toBeCloseTo(0.24, 2);
});

test('a hollow with no room to stand can be jumped out of at a crouch', () => {
  const pieces = [
    floor(-0.5),
    block(-5, 1, 0, { bottom: -1 }),
    block(2, 9, 3, { bottom: -1 }),
    block(0, 9, 3, { bottom: 1.25 }),
  ];
  const { play } = stage(pieces, { at: [0, 0, 1] });
  expect(play(2.5, { ...FORWARD, hold: ['crouch'] }).at(-1).y).toBeCloseTo(-0.5, 2);
  expect(play(0.6, { forward: -1 }).at(-1)).toMatchObject({ move: 'crouch', speed: 0 });
  expect(play(2, { forward: -1, hold: ['jump'] }).at(-1).ahead).toBeLessThan(0);
});

describe('a slide', () => {
  test.each([
    ['a steep slope', slope(1, 60, 12), [0, 7.6, -5]],
    ['a slide piece', slope(1, 20, 12, { role: 'slide' }), [0, 2.6, -8]],
  ])('down %s cannot be stopped by the stick', (_, hill, at) => {
    const { play } = stage([floor(), hill], { at });
    const frames = play(3, SPRINT);
    const arrives = frames.findIndex(({ grounded }) => grounded);
    expect(movesOf(frames.slice(0, arrives + 1)).slice(-2)).toEqual(['slide', 'stand']);
    expect(frames[arrives].y).toBeLessThan(0.05);
  });

  test('that halts at a wall can crawl back a little way, and no further', () => {
    const pieces = [slope(-2, 20, 20, { role: 'slide' }), block(-1, 0, 9, { bottom: -1 })];
    const { play } = stage(pieces, { at: [0, 1.6, -2] });
    const halted = play(2).at(-1);
    const crawled = Math.max(...play(3, FORWARD).map(({ position }) => position.distanceTo(halted.position)));
    expect(crawled).toBeCloseTo(1.5 * 1.5, 0);
  });
});

test.each([
  ['jump', { hold: ['jump'] }],
  ['roll', { press: ['roll'] }],
  ['crouch', { hold: ['crouch'] }],
])('%s can be switched off', (knob, input) => {
  const { play } = stage([floor()], { tuning: { [knob]: false } });
  play(0.1);
  expect(movesOf(play(0.5, input))).toEqual(['stand']);
});
