import { describe, expect, test } from 'vitest';
import { DEGREE } from '../../maths/units.ts';
import { block, box, floor, mesh, profile, slope } from '../../testing/pieces.ts';
import { FORWARD, highest, stage } from '../../testing/stage.ts';

const JUMP = { hold: ['jump'] };

describe('jumps', () => {
  test.each([
    [1.2, 20],
    [0.5, 9.81],
    [4, 35],
  ])('reach %d m under a gravity of %d', (jumpHeight, gravity) => {
    const { play } = stage([floor()], { tuning: { jumpHeight, gravity } });
    play(0.1);
    const frames = play(2, JUMP);
    // The apex falls at most half a tick from a sample.
    expect(Math.abs(highest(frames) - jumpHeight)).toBeLessThan(gravity / 2 / 120 ** 2 + 0.001);
    const airborne = frames.filter(({ grounded }) => !grounded).length;
    expect(Math.abs(airborne - 120 * Math.sqrt((2 * jumpHeight) / gravity))).toBeLessThanOrEqual(1);
    expect(frames.flatMap(({ events }) => events)).toEqual(['jump', 'land']);
  });

  test('are lower the sooner the button is let go', () => {
    const heights = [1 / 60, 0.1, 0.2, 0.5].map((seconds) => {
      const { play } = stage([floor()]);
      play(0.1);
      return highest([...play(seconds, JUMP), ...play(1)]);
    });
    for (let i = 1; i < heights.length; i++) expect(heights[i]).toBeGreaterThan(heights[i - 1] + 0.05);
  });

  test('end at a ceiling, which is reported, and fall at once', () => {
    const { play, character } = stage([floor(), block(-5, 5, 3, { bottom: 2.2 })]);
    play(0.1);
    let ticks = 0;
    while (!character.actor.motor.state.touchesCeiling && ticks++ < 30) play(1 / 60, JUMP);
    expect(character.actor.motor.state.position.y).toBeCloseTo(0.4, 2);
    expect(play(0.25, JUMP).at(-1).grounded).toBe(true);
  });

  test('can be steered, and keep their speed without the stick', () => {
    const { play } = stage([floor()]);
    play(0.5, FORWARD);
    play(0.1, { ...FORWARD, ...JUMP });
    expect(play(0.2, JUMP).at(-1).levelSpeed).toBeCloseTo(3, 6);
    expect(play(0.25, { right: 1, ...JUMP }).at(-1).position.x).toBeGreaterThan(0.2);
  });

  test('get out of a wedge', () => {
    const vee = profile([
      [-1, 3],
      [0, 0],
      [1, 3],
    ]);
    const { play } = stage([vee], { at: [0, 2, 0] });
    const { y } = play(1.5).at(-1);
    expect(highest(play(0.5, JUMP)) - y).toBeCloseTo(1.2, 1);
  });
});

describe('nothing is passed through', () => {
  test.each([20, 200, 2000])('at %d m/s', (speed) => {
    const sheet = mesh([-99, -99, -3, 99, -99, -3, 0, 99, -3], [0, 1, 2]);
    const ground = mesh([-99, 0, -99, 99, 0, -99, 0, 0, 99], [0, 1, 2]);
    const { play } = stage([sheet, ground], { at: [0, 2, 0], velocity: [0, -speed / 3, -speed] });
    for (const { ahead, y } of play(1)) {
      expect(ahead).toBeLessThan(2.701);
      expect(y).toBeGreaterThan(-0.001);
    }
  });
});

describe('starting inside something', () => {
  test.each([
    ['a floor', [floor(0.4)], 0.4],
    ['a wall', [floor(), block(0.1, 3, 3)], 0.2],
    ['a large box', [floor(), box([0, 2, -1], [4, 8, 4])], 1.3],
  ])('%s is left by the shortest way', (_, pieces, distance) => {
    const { position, grounded } = stage(pieces).play(0.5).at(-1);
    expect(grounded).toBe(true);
    expect(Math.abs(position.length() - distance)).toBeLessThan(0.11);
  });
});

describe('the report', () => {
  test('names the ground, its normal and its piece', () => {
    const on = (degrees) => {
      const { play, character } = stage([slope(-2, degrees, 30, { name: 'hill' })], { at: [0, 4.5, 0] });
      const { ground } = character.actor.motor.state;
      expect(play(1 / 60)[0].ground).toBe('none');
      while (ground.kind === 'none') play(1 / 60);
      expect(ground.normal.y).toBeCloseTo(Math.cos(degrees * DEGREE), 6);
      return [ground.kind, ground.solid.piece.name];
    };
    expect(on(30)).toEqual(['walkable', 'hill']);
    expect(on(60)).toEqual(['steep', 'hill']);
  });

  test('a fall out of the level ends at the spawn', () => {
    const { play } = stage([block(-1, 1, 0, { bottom: -1 })]);
    play(1, FORWARD);
    const frames = play(3);
    expect(frames.filter(({ events }) => events.includes('respawn'))).toHaveLength(1);
    expect(frames.at(-1).position.length()).toBeLessThan(0.01);
  });
});
