import { describe, expect, test } from 'vitest';
import { DEGREE } from '../../maths/units.ts';
import { block, box, flight, floor, profile, slope, terrain } from '../../testing/pieces.ts';
import { FORWARD, highest, lowest, SPRINT, stage, stayedGrounded, wander } from '../../testing/stage.ts';

const last = (frames) => frames.at(-1);

describe('level ground', () => {
  test.each([
    ['a walk', FORWARD, 3],
    ['a sprint', SPRINT, 6],
    ['half a stick', { forward: 0.5 }, 1.5],
    ['a diagonal', { forward: 1, right: 1 }, 3],
    ['backwards', { forward: -1 }, 3],
  ])('%s has its speed, and stops within 0.3 s', (_, input, speed) => {
    const { play } = stage([floor()]);
    expect(last(play(0.3, input)).speed).toBeCloseTo(speed, 9);
    expect(last(play(0.3)).speed).toBe(0);
  });

  test('the heading is the yaw of the view, whatever its pitch', () => {
    const { play } = stage([floor()], { yaw: 90 });
    play(0.5, { pitch: -2.5 });
    const { position, speed } = last(play(1, FORWARD));
    expect(speed).toBeCloseTo(3, 9);
    expect(position.x).toBeLessThan(-2.5);
    expect(position.z).toBeCloseTo(0, 9);
  });

  test('seams between tiles and triangles cost no speed', () => {
    const tiles = Array.from({ length: 20 }, (_, i) => block(i * 0.37 - 1, (i + 1) * 0.37 - 1, 0, { bottom: -1 }));
    for (const pieces of [tiles, [terrain(60, 0.21, () => 0)]]) {
      const { play } = stage(pieces, { yaw: 17 });
      play(0.3, FORWARD);
      for (const { speed } of play(1.2, FORWARD)) expect(speed).toBeCloseTo(3, 6);
    }
  });
});

describe('slopes', () => {
  test.each([10, 30, 49.5])('%d° is walked at full speed both ways, and stood on', (degrees) => {
    const { play } = stage([floor(), slope(1, degrees, 30)]);
    play(1, FORWARD);
    const up = play(1.5, FORWARD);
    for (const { speed } of up) expect(speed).toBeCloseTo(3, 4);
    expect(last(up).y - up[0].y).toBeCloseTo((3 * 89 * Math.sin(degrees * DEGREE)) / 60, 4);
    play(0.3);
    expect(wander(play(1))).toBe(0);
    const down = play(1, { forward: -1, hold: ['sprint'] });
    expect(stayedGrounded(down)).toBe(true);
    expect(down[20].speed).toBeCloseTo(6, 4);
  });

  test.each([50.5, 60, 80])('%d° is a wall, and cannot be hopped up', (degrees) => {
    const { play, frames } = stage([floor(), slope(1, degrees, 30)]);
    expect(highest(play(1.5, SPRINT))).toBeLessThan(0.01);
    for (let i = 0; i < 12; i++) {
      play(0.4, { forward: 1, hold: ['sprint', 'jump'] });
      play(1 / 60, SPRINT);
    }
    expect(highest(frames)).toBeLessThan(1.25);
  });

  test('a crest is followed at a sprint', () => {
    const points = [1, 4, 7].map((ahead, i) => [ahead, i === 1 ? 3 : 0]);
    const { play } = stage([floor(), profile(points)]);
    play(0.1);
    const frames = play(2.5, SPRINT);
    expect(stayedGrounded(frames)).toBe(true);
    expect(last(frames).ahead).toBeGreaterThan(8);
  });
});

describe('steps', () => {
  const ways = [0, 40, 70].flatMap((yaw) => [0.15, 1].map((forward) => [yaw, forward]));

  test.each(ways)('at %d° with the stick at %d, the limit is exact', (yaw, forward) => {
    for (const [height, top] of [
      [0.35, 0.35],
      [0.352, 0],
    ]) {
      const { play } = stage([floor(), block(0.4, 60, height)], { yaw });
      expect(last(play(3.5, { forward, hold: ['sprint'] })).y).toBeCloseTo(top, 2);
    }
  });

  test('a drop is followed up to its limit, and fallen beyond it', () => {
    const walkOff = (height) => {
      const { play } = stage([floor(), block(-5, 1, height)], { at: [0, height, 0] });
      play(0.1);
      return stayedGrounded(play(1, FORWARD));
    };
    expect([walkOff(0.35), walkOff(0.36)]).toEqual([true, false]);
  });

  test.each([
    [0.18, 0.28],
    [0.3, 0.12],
  ])('stairs of %d by %d m keep the level speed, up and down', (rise, tread) => {
    const { play } = stage([floor(), ...flight(2, rise, tread, 12)]);
    play(0.25, SPRINT);
    const up = play(1, SPRINT);
    expect(last(up).y).toBeCloseTo(12 * rise, 2);
    play(0.3, { forward: -1, hold: ['sprint'] });
    const down = play(1.2, { forward: -1, hold: ['sprint'] });
    expect(last(down).y).toBeCloseTo(0, 2);
    expect(stayedGrounded([...up, ...down])).toBe(true);
    for (const { levelSpeed } of [...up, ...down]) expect(levelSpeed).toBeCloseTo(6, 3);
  });

  test('a run of treads under 0.1 m deep is a wall', () => {
    const { play } = stage([floor(), ...flight(1, 0.2, 0.08, 15)]);
    expect(highest(play(3, SPRINT))).toBeLessThan(0.21);
  });

  test('a step without headroom is not taken', () => {
    const { play } = stage([floor(), block(1, 9, 0.3), block(0.5, 9, 2.5, { bottom: 1.95 })]);
    expect(last(play(2, FORWARD)).ahead).toBeLessThan(1);
  });
});

describe('edges', () => {
  test('hold a flat base until the whole of it is past them', () => {
    const { play } = stage([floor(-5), block(-5, 1, 0, { bottom: -5 })]);
    play(0.1);
    const held = play(6, { forward: 0.1 }).filter(({ grounded, y }) => grounded && y > -1);
    expect(lowest(held)).toBeGreaterThan(-1e-4);
    expect(last(held).ahead).toBeCloseTo(1.3, 1);
  });

  test('are walked off, and back on to, under a roof that leaves room for the round base alone', () => {
    const pieces = [floor(-3), block(-5, 1, 0, { bottom: -3 }), block(-5, 5, 2, { bottom: 1.76 })];
    const { play } = stage(pieces, { at: [0, -0.07, -1.2] });
    expect(last(play(0.2))).toMatchObject({ grounded: true, ahead: 1.2 });
    const sunk = last(play(0.6, { forward: 0.04 }));
    expect(sunk.y).toBeLessThan(-0.15);
    expect(last(play(0.5, { forward: -0.3 })).ahead).toBeLessThan(1.2);
    expect(last(play(1.5, FORWARD)).y).toBeCloseTo(-3, 2);
  });

  test('a gap narrower than the body is crossed without a dip', () => {
    const { play } = stage([block(-5, 1, 0, { bottom: -1 }), block(1.5, 9, 0, { bottom: -1 })]);
    play(0.1);
    expect(lowest(play(2, { forward: 0.5 }))).toBeGreaterThan(-1e-4);
  });

  test('the top of a ramp that ends in the air lifts nobody above it', () => {
    const { play } = stage([floor(), slope(1, 40, 2)]);
    const frames = play(3, { forward: 0.5 });
    expect(highest(frames)).toBeLessThan(2 * Math.sin(40 * DEGREE) + 0.005);
    expect(last(frames).ahead).toBeGreaterThan(1 + 2 * Math.cos(40 * DEGREE) + 0.3);
  });
});

describe('walls', () => {
  test.each([20, 45, 70])('met at %d°, leave the speed along them', (yaw) => {
    const { play } = stage([floor(), block(1, 2, 3)], { yaw });
    const { ahead, speed } = last(play(2, FORWARD));
    expect(ahead).toBeCloseTo(0.7, 2);
    expect(speed).toBeGreaterThan(3 * Math.sin(yaw * DEGREE) - 0.4);
    expect(speed).toBeLessThan(3 * Math.sin(yaw * DEGREE) + 1e-6);
  });

  test.each([30, 90, 140])('a corner of %d° is calm', (degrees) => {
    const wall = (side) => box([0, 1, -3], [0.02, 4, 30], { rotation: [0, (side * degrees) / 2, 0] });
    const { play, character } = stage([floor(), wall(1), wall(-1)], { yaw: 4 });
    play(3, SPRINT);
    expect(wander(play(1, SPRINT))).toBeLessThan(1e-6);
    expect(character.actor.motor.state.touchesSides).toBe(true);
  });

  test('a sloping ceiling stops the head, and presses nobody into the floor', () => {
    const roof = profile([
      [0, 3],
      [6, 0],
    ]);
    const { play } = stage([floor(), roof]);
    play(2, SPRINT);
    const frames = play(1, SPRINT);
    expect(wander(frames)).toBeLessThan(1e-6);
    // The centre of the head's sphere, at 1.5 m, is one radius from the roof.
    expect(last(frames).ahead).toBeCloseTo(2 * (1.5 - 0.3 * Math.hypot(1, 0.5)), 2);
    expect(last(frames).y).toBeCloseTo(0, 2);
  });
});
