import { describe, expect, test, vi } from 'vitest';
import { createCommand, loadCharacter, loadLevel, Player, Recorder, Simulation, steer } from '../node.ts';
import { load } from '../playback/testing/play.ts';
import { randomLevel, randomPlayer, seeded } from '../testing/monkey.ts';
import { block, box, floor } from '../testing/pieces.ts';
import { commandOf, FORWARD, movesOf } from '../testing/stage.ts';

const levelOf = (...pieces) => ({ spawn: { position: [0, 0, 0], yaw: 0 }, pieces });

function run(simulation, ticks, input = {}) {
  const [character] = simulation.characters;
  return Array.from({ length: ticks }, (_, tick) => {
    simulation.step([commandOf(input, tick === 0)]);
    return { move: character.move, events: character.events };
  });
}

const glide = {
  name: 'glide',
  tags: ['airborne'],
  before: 'air',
  createState: () => ({ ticks: 0 }),
  starts: ({ intent, move, motor }) => intent.down.glide && !move.holds && motor.state.ground.kind === 'none',
  tick(actor, state) {
    state.ticks++;
    steer.inAir(actor);
    actor.motor.state.velocity.y = -1;
    actor.motor.fly(0);
  },
};
const GLIDING = { moves: [glide], buttons: ['glide'] };

describe.each(['kinematic', 'rigid'])("a maker's move on the %s motor", (motor) => {
  test.each(['first-person', 'orbit'])('catches a ledge by its tag, in %s', (camera) => {
    const simulation = new Simulation(levelOf(floor(), block(3, 9, 6)), { motor }, GLIDING);
    const character = simulation.addCharacter({ camera, start: { position: [0, 5.5, 0] } });
    expect(movesOf(run(simulation, 150, { ...FORWARD, hold: ['glide'] })).slice(0, 2)).toEqual(['glide', 'climb']);
    character.teleport([0, 4.3, -2.6]);
    expect(movesOf(run(simulation, 60, { hold: ['glide'] }))).toEqual(['glide', 'hang']);
  });
});

test("a move's state is each character's own, is restored, and is renewed by a teleport", () => {
  const simulation = new Simulation(levelOf(floor()), {}, GLIDING);
  const [first, second] = [0, 5].map((x) => simulation.addCharacter({ start: { position: [x, 9, 0] } }));
  const ticks = () => [first, second].map(({ actor }) => actor.stateOf(glide).ticks);
  run(simulation, 10, { hold: ['glide'] });
  const saved = simulation.save();
  run(simulation, 10, { hold: ['glide'] });
  expect(ticks()).toEqual([20, 0]);
  simulation.restore(saved);
  expect(ticks()).toEqual([10, 0]);
  first.teleport([0, 9, 0]);
  expect(ticks()).toEqual([0, 0]);
});

test("a maker's button is recorded, and a playthrough that declares it plays it", async () => {
  const level = { spawn: { position: [0, 9, 0] }, pieces: [{ shape: 'box', size: [9, 1, 9] }] };
  const simulation = new Simulation(await loadLevel(level), {}, GLIDING);
  simulation.addCharacter();
  const recorder = new Recorder(simulation, { level: 'b.json' });
  run(simulation, 60, { hold: ['glide'] });
  const player = new Player(await load(recorder.text(), { '/p/b.json': level }), null, { moves: [glide] });
  for (let command = player.next(); command; command = player.next()) player.simulation.step([command]);
  expect(player.character.position.y).toBeCloseTo(8, 9);
  const misspelt = load({ buttons: ['glide'], steps: [{ seconds: 1, hold: ['glyde'] }] });
  await expect(misspelt).rejects.toThrow(/"glyde".*did you mean "glide"/);
});

test("a maker's system runs for each character, and the gun can be left out", () => {
  const seen = [];
  const census = { name: 'census', step: ({ id }) => void seen.push(id) };
  const simulation = new Simulation(levelOf(floor()), {}, { systems: [census], without: ['gun'] });
  const ids = [0, 5].map((x) => simulation.addCharacter({ start: { position: [x, 0, 0] } }).id);
  expect(run(simulation, 1, { press: ['draw'] })[0].events).toEqual([]);
  expect(seen).toEqual(ids);
});

test.each(['first-person', 'orbit', false])('without a model, a shot knocks a crate, with camera %s', (camera) => {
  const simulation = new Simulation(levelOf(floor(), box([0, 1, -5], [2, 2, 2], { mass: 10, name: 'crate' })));
  simulation.addCharacter({ camera });
  run(simulation, 30, { press: ['draw'] });
  const hit = run(simulation, 1, { press: ['fire'] })[0].events.find(({ name }) => name === 'hit');
  expect([hit.solid.piece.name, hit.position.z]).toEqual(['crate', expect.closeTo(-4, 2)]);
  run(simulation, 30);
  expect(simulation.piece('crate').position.z).toBeLessThan(-5.2);
});

test('a model changes nothing of where characters and props end', async () => {
  const ends = [null, await loadCharacter()].map((model) => {
    const simulation = new Simulation(randomLevel(seeded(5), { props: true }));
    const players = ['first-person', 'orbit'].map((camera, index) => {
      simulation.addCharacter({ model, camera, start: { position: [index, 7, 0] } });
      return randomPlayer(seeded(index + 1));
    });
    for (let tick = 0; tick < 1500; tick++) simulation.step(players.map((next) => next()));
    return [...simulation.characters, ...simulation.world.solids].map(({ position }) => position.toArray());
  });
  expect(ends[1]).toEqual(ends[0]);
});

test('without a camera, the stick is in the axes of the world', () => {
  const simulation = new Simulation(levelOf(floor()));
  const character = simulation.addCharacter({ camera: false, start: { yaw: 130 } });
  run(simulation, 60, { right: 1 });
  expect([character.velocity, character.yaw]).toMatchObject([
    { x: expect.closeTo(3, 9), z: 0 },
    expect.closeTo(-90, 9),
  ]);
});

test("the tuning is live, and a character's own is apart from it", () => {
  const simulation = new Simulation(levelOf(floor()));
  const [follower, apart] = [0, 5].map((x) => simulation.addCharacter({ start: { position: [x, 0, 0] } }));
  apart.retune({ walkSpeed: 1 });
  follower.tuning.walkSpeed = 5;
  for (let tick = 0; tick < 60; tick++) simulation.step([commandOf(FORWARD), commandOf(FORWARD)]);
  expect([follower, apart].map(({ velocity }) => velocity.length())).toEqual([expect.closeTo(5), expect.closeTo(1)]);
  expect(structuredClone(simulation.tuning).walkSpeed).toBe(5);
  expect(() => simulation.retune({ walkSpeed: -1 })).toThrow(/walkSpeed/);
});

test.each(['kinematic', 'rigid'])(
  'nothing calls a function that engines round differently, on the %s motor',
  async (motor) => {
    const pieces = randomLevel(seeded(3), { props: true }).pieces;
    const hinge = { axis: [0, 1, 0], pivot: [-0.5, 0, 0] };
    const names = 'sin cos tan asin acos atan atan2 sinh cosh tanh exp expm1 log log2 log10 log1p pow hypot cbrt'.split(
      ' ',
    );
    const spies = names.map((name) => vi.spyOn(Math, name));
    const shapes = await loadLevel({
      spawn: { position: [0, 7, 0] },
      pieces: [
        ...['sphere', 'cylinder', 'cone'].map((shape, x) => ({ shape, size: [1, 1, 1], position: [x, 9, 2], mass: 5 })),
        { shape: 'box', size: [1, 2, 0.1], position: [0, 2, -1], rotation: [0, 20, 0], mass: 9, hinge },
      ],
    });
    const simulation = new Simulation({ ...shapes, pieces: [...pieces, ...shapes.pieces] }, { motor });
    simulation.addCharacter({ camera: 'orbit' });
    const [vary, command] = [seeded(9), createCommand()];
    for (let tick = 0; tick < 1200; tick++) {
      if (tick % 20 === 0) {
        for (const axis of ['right', 'forward', 'yaw', 'pitch', 'zoom']) command[axis] = vary(-1, 1);
        for (const button in command.down) command.down[button] = vary() < 0.25;
      }
      simulation.step([command]);
    }
    const called = names.filter((_, index) => spies[index].mock.calls.length > 0);
    vi.restoreAllMocks();
    expect(called).toEqual([]);
  },
);
