import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { LapRace } from './lap-race.ts';
import { portalsOf, roundsOf } from './markers.ts';
import { linkPortals, Threshold } from './portals.ts';

const marker = (position, data, yaw = 0) => ({ name: 'marker', position: new Vector3(...position), yaw, data });

test('markers make rounds, with one racer, and a colour for one that names none that is valid', () => {
  const markers = [
    marker([0, 0, 0], { inhabitant: 'Ann', color: 'url(x)', races: true }),
    marker([1, 0, 0], { inhabitant: 'Bo', color: '#123456', races: true }),
    marker([2, 0, 0], { inhabitant: 7 }),
    marker([3, 0, 0], { inhabitant: 'Bo' }),
  ];
  expect(roundsOf({ markers })).toMatchObject([
    { name: 'Ann', color: expect.stringMatching(/^#\w{6}$/), races: false, stops: [[0, 0, 0]] },
    {
      name: 'Bo',
      color: '#123456',
      races: true,
      stops: [
        [1, 0, 0],
        [3, 0, 0],
      ],
    },
  ]);
});

describe('a lap', () => {
  const stops = [
    [0, 0, 0],
    [0, 0, -20],
  ];
  const [turn, outside] = [new Vector3(0, 0, -19), new Vector3(2.2, 0, 1.5)];
  function setUp() {
    const lap = new LapRace({ name: 'Bo', yaw: 0, stops });
    const stand = (ticks, place, racer = 'ready') =>
      Array.from({ length: ticks }, () => lap.step(place, racer)).filter(Boolean);
    return { lap, stand };
  }

  test('is not begun by running through the ring, and is called off by leaving it early', () => {
    const { lap, stand } = setUp();
    expect([...stand(20, lap.ring), ...stand(1, outside), ...stand(20, lap.ring)]).toEqual([]);
    stand(120, lap.ring);
    expect(lap.hud.phase).toBe('counting');
    expect(stand(300, outside)).toEqual([]);
    expect(lap.hud.phase).toBe('invited');
  });

  test('is won only by way of each stop, and the winner is not sent off again unasked', () => {
    const { lap, stand } = setUp();
    expect(stand(210, lap.ring)).toEqual(['countdown', 'countdown', 'countdown', 'go']);
    expect(stand(60, lap.ring, 'racing')).toEqual([]);
    expect([...stand(60, turn, 'racing'), ...stand(1, lap.ring, 'racing')]).toEqual(['checkpoint', 'finish']);
    expect(lap.hud).toMatchObject({ phase: 'won', clock: 121, rival: 'Bo' });
    expect(stand(1000, lap.ring)).toEqual([]);
  });

  test('is lost when the racer is home first', () => {
    const { lap, stand } = setUp();
    stand(210, lap.ring);
    expect(stand(1, outside, 'finished')).toEqual(['unfinished']);
    expect(lap.hud.phase).toBe('lost');
  });
});

describe('a portal', () => {
  const cards = [{ path: '/game/levels/Rim.glb' }];
  const markers = ['rim', 'lost'].map((portal, i) => marker([10, 0, 20 * i], { portal }, -90));
  const portals = linkPortals(portalsOf({ markers }), cards);
  function walk(from, to) {
    const threshold = new Threshold();
    const at = (tick) => new Vector3(...from).lerp(new Vector3(...to), tick / 100);
    return Array.from({ length: 101 }, (_, tick) => threshold.cross(portals, at(tick), true)).filter(Boolean);
  }

  test('is entered once, and leads back to where it was walked at', () => {
    const [crossing, ...more] = walk([0, 0, 0], [11, 0, 0]);
    expect([portals.length, crossing.portal.card, more]).toEqual([1, cards[0], []]);
    expect(crossing.back).toEqual({ position: [expect.closeTo(7, 0), 0, 0], yaw: expect.closeTo(-90) });
  });

  test.each([
    ['passing beside it', [0, 0, 1.5], [15, 0, 1.5]],
    ['passing over it', [0, 4, 0], [15, 4, 0]],
    ['starting in it', [10, 0, 0], [15, 0, 0]],
  ])('is not entered by %s', (_, from, to) => {
    expect(walk(from, to)).toEqual([]);
  });
});
