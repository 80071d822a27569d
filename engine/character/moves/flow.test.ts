import { describe, expect, test } from 'vitest';
import { cylinderGeometry } from '../../formats/level/primitives.ts';
import { block, box, flight, floor, mesh, profile, shuttling, slope } from '../../testing/pieces.ts';
import { FORWARD, highest, movesOf, SPRINT, stage } from '../../testing/stage.ts';
import { createPiece } from '../../world/shapes.ts';

const FLOW = { vault: true, groundSlide: true, wallRun: true, wallKick: true, landingRoll: true };
const sprintWith = (action) => ({ forward: 1, hold: ['sprint', action] });
const sideWall = (x, more = {}) => box([x + Math.sign(x) * 0.5, 10, 0], [1, 40, 160], more);
const ticksIn = (frames, name) => frames.filter(({ move }) => move === name).length;
const count = (frames, name) => frames.filter(({ events }) => events.includes(name)).length;

/** A wall on the right that bends left, or for a negative radius right, from 5 m ahead. */
function curvedWall(radius) {
  const corners = Array.from({ length: 41 }, (_, i) => [
    0.5 - radius * (1 - Math.cos(i / 2 / radius)),
    -5 - radius * Math.sin(i / 2 / radius),
  ]);
  return mesh(
    corners.flatMap(([x, z]) => [x, 0, z, x, 8, z]),
    corners.slice(1).flatMap((_, i) => [2 * i, 2 * i + 1, 2 * i + 2, 2 * i + 1, 2 * i + 3, 2 * i + 2]),
  );
}

describe.each(['kinematic', 'rigid'])('on the %s motor', (motor) => {
  const flow = (pieces, { tuning, ...more } = {}) => stage(pieces, { ...more, tuning: { ...FLOW, motor, ...tuning } });

  test.each([
    ['a wall of 1.1 m', block(6, 6.3, 1.1)],
    ['a kerb just over a step', block(6, 6.3, 0.45)],
    ['a rail', block(6, 6.05, 1, { bottom: 0.95 })],
    [
      'a sheet',
      profile([
        [6, 0],
        [6, 0.9],
      ]),
    ],
    ['a wall at 40°', block(6, 6.3, 0.9, { rotation: [0, 40, 0] })],
    [
      'a bank of 65°',
      profile([
        [6, 0],
        [6.45, 0.96],
        [7, 0.96],
      ]),
    ],
    ['a log', createPiece(cylinderGeometry([0.9, 8, 0.9], 16), { position: [0, 0.45, -6.5], rotation: [0, 0, 90] })],
    ['a window', block(6, 6.3, 0.9), block(6, 6.3, 4, { bottom: 2.25 })],
    ['a wall that moves', block(6, 6.3, 0.9, shuttling([0, 0, -20], 0.8))],
  ])('a sprint vaults %s, and is no slower for it', (_, ...pieces) => {
    const frames = flow([floor(), ...pieces]).play(3, SPRINT);
    expect(count(frames, 'vault')).toBe(1);
    expect(frames.at(-1).ahead).toBeGreaterThan(17);
    expect(frames.at(-1).y).toBeCloseTo(0, 1);
  });

  test.each([
    ['stairs', SPRINT, ...flight(4, 0.2, 0.25, 12)],
    ['a ramp', SPRINT, slope(4, 40, 10)],
    ['a wall of 1.2 m', SPRINT, block(4, 4.3, 1.2)],
    ['a slot too low for a crouch', SPRINT, block(4, 4.3, 0.9), block(4, 4.3, 4, { bottom: 1.9 })],
    ['anything at a walk', FORWARD, block(4, 4.3, 0.8)],
  ])('there is no vault of %s', (_, input, ...pieces) => {
    expect(movesOf(flow([floor(), ...pieces]).play(2, input))).not.toContain('vault');
  });

  test.each([
    [5, 1],
    [6, 0],
  ])('a rail before a drop of %d m is vaulted %d times', (drop, vaults) => {
    const roof = [floor(-drop), block(-5, 6.5, 0, { bottom: -1 }), block(6, 6.3, 1)];
    expect(count(flow(roof).play(1.2, SPRINT), 'vault')).toBe(vaults);
  });

  test('a vault on a moving deck ends where it would on a still one', () => {
    const end = (speed) => {
      const moves = speed ? shuttling([0, 0, -200], speed) : {};
      const { play } = flow([block(-9, 60, 0, { bottom: -1, ...moves }), block(6, 6.3, 1, moves)]);
      play(0.5);
      return play(2.5, SPRINT).at(-1).ahead - 3 * speed;
    };
    expect(end(5)).toBeCloseTo(end(0), 0);
  });

  test('a slide gains speed down 8° as far as the cap, and goes on under a roof without the button', () => {
    const hill = flow(
      [
        profile([
          [-5, 0],
          [4, 0],
          [84, -11.2],
        ]),
      ],
      { tuning: { flowCap: 1.6 } },
    );
    hill.play(1, SPRINT);
    expect(hill.play(3, sprintWith('crouch')).at(-1).speed).toBeCloseTo(9.6, 1);
    const tunnel = flow([floor(), block(7, 11, 4, { bottom: 1.25 })]);
    tunnel.play(1, SPRINT);
    tunnel.play(0.3, sprintWith('crouch'));
    expect(movesOf(tunnel.play(1, SPRINT))).toEqual(['ground-slide', 'stand']);
  });

  test('slides and jumps in a chain beat a sprint by a fifth, within the cap', () => {
    const { play, frames } = flow([floor()]);
    play(0.5, SPRINT);
    for (let i = 0; i < 9; i++) {
      play(0.4, sprintWith('crouch'));
      play(0.65, sprintWith('jump'));
    }
    expect(frames.at(-1).ahead).toBeGreaterThan(1.2 * 6 * (frames.length / 60));
    expect(Math.max(...frames.map(({ levelSpeed }) => levelSpeed))).toBeLessThan(9.01);
  });

  test.each([
    ['running', [[3, SPRINT]]],
    ['hopping', Array.from({ length: 30 }, (_, i) => [0.1, i % 2 ? SPRINT : sprintWith('jump')])],
  ])('earned speed fades in plain %s', (_, steps) => {
    const { play, now } = flow([floor()]);
    play(1, SPRINT);
    expect(play(0.3, sprintWith('crouch')).at(-1).levelSpeed).toBeGreaterThan(6.5);
    for (const [seconds, input] of steps) play(seconds, input);
    expect(now().levelSpeed).toBeCloseTo(6, 1);
  });

  test.each([
    ['straight', sideWall(-0.5), 0],
    ['moving along', sideWall(0.5, shuttling([0, 0, 30], 1)), 0],
    ['moving away', sideWall(0.4, shuttling([9, 0, 0], 0.2)), 0],
    ['hollow', curvedWall(20), 0.4],
    ['bulging', curvedWall(-20), -0.3],
  ])('a run on a wall that is %s lasts 1.5 s, once', (_, wall, yaw) => {
    const { play } = flow([floor(), wall]);
    play(1, SPRINT);
    const frames = play(2.2, { ...sprintWith('jump'), yaw });
    expect(movesOf(frames)).toEqual(['air', 'wall-run', 'air', 'stand']);
    expect(ticksIn(frames, 'wall-run') / 60).toBeCloseTo(1.5, 1);
  });

  test('a kick out of a wall run keeps its speed, and reaches a run on the wall opposite', () => {
    const { play } = flow([floor(), sideWall(0.5), sideWall(-2.5)]);
    play(1, SPRINT);
    play(0.6, sprintWith('jump'));
    play(0.1, SPRINT);
    const frames = play(1.2, sprintWith('jump'));
    expect(movesOf(frames)).toEqual(['air', 'wall-run']);
    expect(frames.at(-1).levelSpeed).toBeGreaterThan(8);
  });

  test.each([1, 2, 3, 4])('a jump pressed %i ticks past an edge beside a wall is a wall run, and no kick', (late) => {
    const pieces = [floor(-9), block(-2, 5, 0, { bottom: -1 }), sideWall(0.5)];
    const { play, frames } = flow(pieces, { camera: 'orbit', tuning: { autoJump: true } });
    while (play(1 / 60, SPRINT)[0].grounded);
    play((late - 1) / 60, SPRINT);
    play(0.5, sprintWith('jump'));
    expect(count(frames, 'wall-kick')).toBe(0);
    expect(frames.at(-1).move).toBe('wall-run');
  });

  test('kicks climb two facing walls, but not one, nor a corner', () => {
    const climbed = (...walls) => {
      const { play, frames } = flow([floor(), block(0.35, 2, 40), ...walls]);
      for (let i = 0; i < 30; i++)
        play(0.1, walls[0]?.position[0] ? { forward: 0.7, right: 0.7, press: ['jump'] } : { press: ['jump'] });
      return highest(frames);
    };
    expect(climbed(block(-3, -1.6, 40))).toBeGreaterThan(6);
    expect(climbed()).toBeLessThan(2.5);
    expect(climbed(sideWall(0.35))).toBeLessThan(2.5);
  });

  test('a roll just before a hard landing turns the fall into speed', () => {
    const rolled = (height, early) => {
      const { play } = flow([floor()], { at: [0, height, 0], tuning: { gravity: 20 } });
      play(Math.sqrt(height / 10) - early);
      return play(early + 0.3, { press: ['roll'] }).at(-1);
    };
    expect(rolled(5, 0.15)).toMatchObject({ move: 'roll', levelSpeed: expect.closeTo(9, 1) });
    expect(rolled(5, 0.5).move).toBe('stand');
    expect(rolled(1, 0.15).move).toBe('stand');
  });

  test.each([0, 1, 2])('%i air jumps add as many heights, and come back on landing', (airJumps) => {
    const { play } = flow([floor()], { tuning: { airJumps } });
    for (let round = 0; round < 2; round++) {
      const frames = [0, 1, 2, 3].flatMap(() => [...play(1 / 3, { hold: ['jump'] }), ...play(1 / 60)]);
      expect(highest(frames)).toBeCloseTo(1.2 * (1 + airJumps), 1);
      play(2);
    }
  });
});
