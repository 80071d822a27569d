import { expect, test } from 'vitest';
import { Agent } from '../navigation.ts';
import { seeded } from '../testing/monkey.ts';
import { away, block, setUp } from './testing/set-up.ts';

/** Sends an agent on each trip, and plays until all have arrived or the time is up. */
async function play(pieces, trips, seconds, { tuning = {}, sprint = false } = {}) {
  const { simulation, navigation, character } = await setUp(pieces, { tuning });
  simulation.removeCharacter(character);
  const agents = trips.map(([position, goal]) => {
    const agent = new Agent(navigation, simulation.addCharacter({ camera: false, start: { position } }));
    agent.goTo(goal, { sprint });
    return agent;
  });
  while (simulation.ticks < seconds * 60 && agents.some(({ status }) => status !== 'arrived'))
    simulation.step(agents.map((agent) => agent.command()));
  return agents.filter(({ status, character }, i) => status !== 'arrived' || away(character, trips[i][1]) > 0.5).length;
}

test.each([
  { depth: 0.3, sprint: false, tuning: {} },
  { depth: 0.1, sprint: false, tuning: { motor: 'rigid' } },
  { depth: 2, sprint: true, tuning: {} },
])('thirty pass a door of 1.2 m from both sides within 30 s, with %j', async ({ depth, ...options }) => {
  const vary = seeded(depth * 10);
  const walls = [-9, 0.6].map((x) => block([x, x + 8.4], [0, 5], [-depth / 2, depth / 2]));
  // The goals are so close that the last to come must go through those that stand.
  const trips = Array.from({ length: 30 }, (_, i) => {
    const [x, z] = [((i >> 1) % 5) - 2, (i % 2 ? 1 : -1) * (3 + Math.floor(i / 10))];
    return [
      [x + vary(-0.1, 0.1), 0, z],
      [x, 0, -z],
    ];
  });
  expect(await play([block([-5, 5], [-1, 0], [-9, 9]), ...walls], trips, 30, options)).toBe(0);
});

test('one that has arrived in a doorway makes room, and then goes back', async () => {
  const walls = [-9, 0.6].map((x) => block([x, x + 8.4], [0, 5], [-0.15, 0.15]));
  const trips = [
    [
      [0, 0, 1],
      [0, 0, 0],
    ],
    [
      [0, 0, 5],
      [2, 0, -5],
    ],
  ];
  expect(await play([block([-5, 5], [-1, 0], [-9, 9]), ...walls], trips, 10)).toBe(0);
});
