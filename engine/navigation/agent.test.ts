import { describe, expect, test } from 'vitest';
import { Agent } from '../navigation.ts';
import { away, block, floor, setUp } from './testing/set-up.ts';

const ladder = block([-0.4, 0.4], [0, 5], [3.9, 4], { role: 'ladder' });
const water = block([-3, 3], [-4, -0.3], [3, 11], { role: 'water' });
const SCENES = {
  'round a wall': [[floor(0, 9), block([-3, 1.5], [0, 5], [4, 4.3])], [0, 0, 8], 'stand'],
  'over a gap of 4 m': [[floor(0, 4), floor(8, 12)], [0, 0, 11], 'air'],
  'up a block of 1.5 m': [[floor(0, 4), floor(4, 8, 1.5)], [0, 1.5, 7], 'climb'],
  'up a wall of 3.3 m': [[floor(0, 4), floor(4, 8, 3.3)], [0, 3.3, 7], 'hang'],
  'down a drop': [[floor(0, 4), floor(4, 8, -3)], [0, -3, 7], 'air'],
  'up a ladder': [[floor(0, 4), floor(4, 8, 5), ladder], [2, 5, 7], 'ladder'],
  'through a crawl space': [[floor(0, 9), block([-4, 4], [1.3, 6], [3, 6])], [0, 0, 8], 'crouch'],
  'along a beam': [[floor(0, 2), block([1, 1.25], [-1, 0], [2, 12]), floor(12, 14)], [0, 0, 13], 'stand'],
  'under a sluice': [
    [floor(0, 3), floor(3, 11, -3.9), floor(11, 14), water, block([-4, 4], [-1.5, 6], [6, 8])],
    [0, 0, 13],
    'swim',
  ],
  'on a lift': [
    [
      floor(0, 6),
      floor(6, 9, 7),
      block([-1, 1], [0, 0.2], [4, 6], { motion: { path: [[0, 6.8, 0]], speed: 3, wait: 1 } }),
    ],
    [0, 7, 8],
    'waiting',
  ],
  'on a shuttle': [
    [
      floor(0, 3),
      floor(16, 19),
      block([-1, 1], [-0.2, 0], [3, 5], { motion: { path: [[0, 0, 11]], speed: 4, wait: 1 } }),
    ],
    [0, 0, 18],
    'waiting',
  ],
  'by a pad': [
    [floor(0, 6), floor(6, 12, 5), block([-1, 1], [0, 0.1], [3, 5], { launch: [0, 16, 3] })],
    [0, 5, 10],
    'air',
  ],
  'off a conveyor, over a gap': [
    [floor(0, 2), block([-3, 3], [-4, 0], [2, 8], { surfaceVelocity: [1, 0, 3] }), floor(11, 15)],
    [0, 0, 14],
    'air',
  ],
  'round a corner of ice': [
    [floor(0, 2), block([-1, 1], [-4, 0], [2, 10], { grip: 0.05 }), block([1, 9], [-4, 0], [8, 10], { grip: 0.05 })],
    [8, 0, 9],
    'stand',
  ],
  'through a door that opens': [
    [
      floor(0, 9),
      block([-3, 3], [0, 2], [2, 7], { role: 'trigger', name: 'porch' }),
      block([-4, 4], [0, 5], [4, 4.2], { motion: { path: [[0, 4, 0]], speed: 4, openedBy: ['porch'] } }),
    ],
    [0, 0, 8],
    'stand',
  ],
};

describe.each([
  { camera: false, tuning: {} },
  { camera: 'first-person', tuning: {} },
  { camera: 'orbit', tuning: { motor: 'rigid' } },
])('with %j', (options) => {
  test.each(Object.keys(SCENES))('it goes %s', async (name) => {
    const [pieces, goal, move] = SCENES[name];
    const { agent, character, moves, run } = await setUp(pieces, options);
    agent.goTo(goal);
    run(30);
    expect([agent.status, away(character, goal) < 0.5, character.actor.teleports]).toEqual(['arrived', true, 1]);
    expect(moves).toContain(move);
  });
});

test.each([
  ['a gap of 8 m', [floor(0, 4), floor(12, 16)], [0, 0, 14], {}],
  ['a wall of 4 m', [floor(0, 4), floor(4, 8, 4)], [0, 4, 7], {}],
  ['a ladder that is switched off', SCENES['up a ladder'][0], [0, 5, 7], { ladders: false }],
  ['a slit of 0.5 m', [floor(0, 9), block([-9, 0], [0, 5], [4, 5]), block([0.5, 9], [0, 5], [4, 5])], [0, 0, 8], {}],
])('it says at once that %s is no way', async (_, pieces, goal, tuning) => {
  const { agent } = await setUp(pieces, { tuning });
  agent.goTo(goal);
  agent.command();
  expect(agent.status).toBe('no-way');
});

test('it goes round a crate without moving it', async () => {
  const { simulation, agent, run } = await setUp([
    floor(0, 9),
    block([-0.5, 0.5], [0, 1], [4, 5], { mass: 10, name: 'crate' }),
  ]);
  agent.goTo([0, 0, 8]);
  run(10);
  expect(agent.status).toBe('arrived');
  expect(away(simulation.piece('crate'), [0, 0.5, 4.5])).toBeLessThan(0.05);
});

test('it plans again round a wall that appears, and only the tiles at the wall are rebuilt', async () => {
  const { simulation, navigation, agent, run } = await setUp([floor(0, 40)]);
  agent.goTo([0, 0, 38]);
  run(1);
  const { built } = navigation.current().mesh;
  simulation.addPiece(block([-3, 2], [0, 5], [20, 21]));
  run(20);
  expect(agent.status).toBe('arrived');
  expect(navigation.current().mesh.built - built).toBe(2);
});

test('it patrols its stops in order', async () => {
  const stops = [
    [2, 0, 1],
    [2, 1.5, 7],
    [-2, 0, 2],
  ];
  const { agent, character, run } = await setUp(SCENES['up a block of 1.5 m'][0]);
  agent.patrol([stops[0], { position: stops[1] }, stops[2]], { wait: 0.5 });
  for (const stop of [...stops, ...stops]) {
    run(1, () => agent.status === 'moving');
    run(15, () => agent.status === 'waiting');
    expect(away(character, stop)).toBeLessThan(0.5);
  }
});

test('it follows another over a gap, the same way each time', async () => {
  const play = async () => {
    const { simulation, navigation, agent, character } = await setUp(SCENES['over a gap of 4 m'][0]);
    const leader = new Agent(navigation, simulation.addCharacter({ camera: false, start: { position: [1, 0, 2] } }));
    leader.goTo([-2, 0, 11.5]);
    agent.follow(leader.character);
    for (let tick = 0; tick < 600; tick++) simulation.step([agent.command(), leader.command()]);
    expect([agent.status, away(character, [-2, 0, 11.5]) < 3]).toEqual(['arrived', true]);
    return simulation.checksum();
  };
  expect(await play()).toBe(await play());
});

test('a level of over 1 km² is refused', async () => {
  await expect(setUp([block([-600, 600], [-1, 0], [-600, 600])])).rejects.toThrow(
    /1200 by 1200 m, and the limit is 1 km²/,
  );
});

const side = (x0, x1, z0, z1) => block([x0, x1], [-4, 12], [z0, z1]);
test.each([
  ['wallRun', [floor(0, 5), floor(13.5, 22), side(3, 4, 0, 22)], [0, 0, 20]],
  ['wallKick', [floor(0, 2.2), floor(2.2, 6, 6), side(-3, 3, -1, 0)], [0, 6, 5]],
])('there is a way that needs %s only where that is on', async (move, pieces, goal) => {
  expect((await setUp(pieces)).navigation.findPath([0, 0, 1], goal)).toBeNull();
  const { agent, character, run } = await setUp(pieces, { tuning: { [move]: true } });
  agent.goTo(goal);
  run(20);
  expect([agent.status, character.actor.teleports]).toEqual(['arrived', 1]);
});

test.each([false, 'first-person', 'orbit'])(
  'it runs along a wall that it could kick off, with the camera %s',
  async (camera) => {
    const pieces = [floor(0, 5), floor(13.5, 16), side(3, 4, 0, 22)];
    const { agent, character, run } = await setUp(pieces, { camera, tuning: { wallRun: true, wallKick: true } });
    agent.goTo([0, 0, 15]);
    run(20);
    expect([agent.status, character.actor.teleports]).toEqual(['arrived', 1]);
  },
);

test('a cache gives the same paths with no work, and one that does not fit is refused', async () => {
  const [pieces, goal] = SCENES['up a ladder'];
  const [lazy, built, loaded] = [await setUp(pieces), await setUp(pieces), await setUp(pieces)].map(
    ({ navigation }) => navigation,
  );
  const shares = [];
  await built.build({ onProgress: (share) => shares.push(share) });
  expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
  const cache = built.save();
  expect(loaded.load(cache.slice(0, -1))).toBe(false);
  expect((await setUp(pieces, { tuning: { radius: 0.4 } })).navigation.load(cache)).toBe(false);
  expect(loaded.load(cache)).toBe(true);
  expect(loaded.findPath([0, 0, 1], goal)).toEqual(lazy.findPath([0, 0, 1], goal));
  expect(loaded.graph.mesh.stage.trials).toBe(0);
});

test('a pit is a trap until it has a ladder', async () => {
  const rim = [floor(4, 8, 5), floor(-4, 0, 5), block([-6, -3], [-4, 5], [-4, 8]), block([3, 6], [-4, 5], [-4, 8])];
  const { simulation, navigation } = await setUp([floor(0, 4), ...rim], { start: [0, 5, 6] });
  expect(navigation.findTraps([0, 5, 6]).map(({ y }) => Math.round(y))).toEqual([0]);
  simulation.addPiece(ladder);
  expect(navigation.findTraps([0, 5, 6])).toEqual([]);
});

test('it crosses a wide floor in a nearly straight line, and finds no way up a tower there', async () => {
  const { navigation, agent, run } = await setUp([
    block([-60, 60], [-1, 0], [-60, 60]),
    block([20, 24], [0, 9], [20, 24]),
  ]);
  expect(navigation.findPath([0, 0, 1], [22, 9, 22])).toBeNull();
  agent.goTo([-41, 0, -29], { sprint: true });
  run((1.15 * Math.hypot(41, 30)) / 6);
  expect(agent.status).toBe('arrived');
});

/** A scene and a tuning, both so many times as large. */
function scaled(pieces, scale) {
  const times = (point) => point.map((metres) => metres * scale);
  const sizes = { height: 1.8, radius: 0.3, crouchHeight: 1.2, stepUp: 0.35, jumpHeight: 1.2 };
  const speeds = {
    walkSpeed: 3,
    sprintSpeed: 6,
    crouchSpeed: 1.5,
    gravity: 20,
    airAcceleration: 14,
    autoJumpSpeed: 2.4,
  };
  return {
    times,
    tuning: Object.fromEntries(Object.entries({ ...sizes, ...speeds }).map(([name, value]) => [name, value * scale])),
    pieces: pieces.map(({ size, position, motion, launch, surfaceVelocity, ...rest }) => ({
      ...rest,
      size: times(size),
      position: times(position),
      ...(launch && { launch: times(launch) }),
      ...(surfaceVelocity && { surfaceVelocity: times(surfaceVelocity) }),
      ...(motion && { motion: { ...motion, path: motion.path.map(times), speed: motion.speed * scale } }),
    })),
  };
}

describe.each([0.4, 1.7])('at %d times the size', (scale) => {
  test.each(Object.keys(SCENES))('it goes %s', async (name) => {
    const { pieces, tuning, times } = scaled(SCENES[name][0], scale);
    const { agent, character, run } = await setUp(pieces, { tuning, start: times([0, 0, 1]) });
    const goal = times(SCENES[name][1]);
    agent.goTo(goal);
    run(40);
    expect([agent.status, away(character, goal) < 0.5, character.actor.teleports]).toEqual(['arrived', true, 1]);
  });
});

test.each(Object.keys(SCENES))('from a game saved at any moment, it goes %s', async (name) => {
  const [pieces, goal] = SCENES[name];
  const { simulation, agent, character, run } = await setUp(pieces);
  const saves = [];
  agent.goTo(goal);
  while (agent.status !== 'arrived') {
    run(0.7);
    saves.push(simulation.saveGame());
  }
  for (const saved of saves) {
    simulation.loadGame(saved);
    agent.goTo(goal);
    run(40);
    expect([agent.status, away(character, goal) < 0.5]).toEqual(['arrived', true]);
  }
});

test.each([0.52, 0.56, 0.59, 0.62, 0.66])(
  'a slit of %d m is a way if the body fits, however it lies',
  async (width) => {
    for (const x of [0, 0.03, 0.06]) {
      const walls = [block([-9, x], [0, 5], [4, 4.1]), block([x + width, 9], [0, 5], [4, 4.1])];
      const { agent, run, simulation } = await setUp([floor(0, 7), ...walls]);
      agent.goTo([2, 0, 6]);
      run(10);
      expect([agent.status, simulation.ticks > 1]).toEqual(width > 0.6 ? ['arrived', true] : ['no-way', false]);
    }
  },
);

test('a steep coping has no floor along its ridge', async () => {
  const coping = { shape: 'box', size: [6, 0.4, 0.4], position: [0, 1, 4], rotation: [45, 0, 0] };
  const { navigation } = await setUp([floor(0, 7), block([-3, 3], [0, 1], [3.75, 4.25]), coping], {
    tuning: { slopeLimit: 40 },
  });
  expect(navigation.graph.mesh.spotsNear([0, 1.2, 4], 0.1, 0.5).map(({ point }) => point)).toEqual([]);
});

test('it reaches a point that only a shuttle passes', async () => {
  const { agent, character, run } = await setUp(SCENES['on a shuttle'][0]);
  agent.goTo([0, 0, 10]);
  run(20);
  expect([agent.status, away(character, [0, 0, 10]) < 0.5]).toEqual(['arrived', true]);
});

test('it goes back out of a pocket of crates and round a plank, and moves none', async () => {
  const crates = [-1.1, 0, 1.1].flatMap((x) => (x === 0 ? [[x, 4]] : [2.9, 4].map((z) => [x, z])));
  const { simulation, agent, run } = await setUp([
    floor(0, 10),
    ...crates.map(([x, z]) => block([x - 0.45, x + 0.45], [0, 0.9], [z - 0.45, z + 0.45], { mass: 10 })),
    block([-2, 2], [0, 0.6], [6.5, 7], { mass: 10 }),
  ]);
  const props = simulation.world.solids.filter(({ piece }) => piece.mass > 0);
  agent.goTo([0, 0, 9]);
  run(10);
  expect(agent.status).toBe('arrived');
  expect(Math.max(...props.map((prop) => away(prop, prop.piece.position)))).toBeLessThan(0.05);
});

test.each(['kinematic', 'rigid'])('with the %s motor, it pushes a crate out of a doorway', async (motor) => {
  const walls = [block([-9, -0.6], [0, 5], [4, 4.3]), block([0.6, 9], [0, 5], [4, 4.3])];
  const crate = block([-0.4, 0.4], [0, 0.8], [3.7, 4.5], { mass: 10 });
  const { agent, run } = await setUp([floor(0, 9), ...walls, crate], { tuning: { motor } });
  agent.goTo([2, 0, 8]);
  run(15);
  expect(agent.status).toBe('arrived');
});

test('a door is no way until its switch has opened it', async () => {
  const door = block([-4, 4], [0, 5], [4, 4.2], { motion: { path: [[0, 4, 0]], speed: 4, openedBy: ['plate'] } });
  const plate = block([2, 3], [0, 1], [0, 1], { role: 'trigger', name: 'plate' });
  const { agent, run } = await setUp([floor(0, 9), door, plate]);
  const statuses = [
    [0, 0, 8],
    [2.5, 0, 0.5],
    [0, 0, 8],
  ].map((goal) => {
    agent.goTo(goal);
    run(10);
    return agent.status;
  });
  expect(statuses).toEqual(['no-way', 'arrived', 'arrived']);
});
