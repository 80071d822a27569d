import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ACTIONS, createCommand } from '../character/command.ts';
import { FLOOR, memorySource, refusal } from '../formats/level/testing/files.ts';
import { loadTuning, tuningText } from '../formats/tuning-file.ts';
import { Simulation } from '../simulation/simulation.ts';
import { floor } from '../testing/pieces.ts';
import { stage } from '../testing/stage.ts';
import { createTuning } from '../tuning/tuning.ts';
import { Recorder } from './recorder.ts';
import { load, play } from './testing/play.ts';
import { traceLine } from './trace.ts';

const LIFT = {
  shape: 'box',
  name: 'lift',
  size: [2, 0.2, 2],
  position: [9, 0, 0],
  motion: { path: [[0, 4, 0]], speed: 2 },
};

test('steps last round(seconds × 60) ticks, and spread their turn and zoom', async () => {
  const { commands, trace } = await play({
    steps: [
      { seconds: 0.008, press: ['fire'] },
      { seconds: 0.06, move: [0.5, 1], turn: [90, -20], zoom: 2, hold: ['sprint'], press: ['jump'] },
      { expect: { respawns: 0 } },
      { seconds: 0.009 },
    ],
  });
  expect(trace.map(({ tick }) => tick)).toEqual([1, 2, 3, 4, 5]);
  expect(commands[3]).toMatchObject({ right: 0.5, forward: 1, yaw: 22.5, pitch: -5, zoom: 0.5 });
  const down = commands.map((command) => ACTIONS.filter((action) => command.down[action]).join());
  expect(down).toEqual(['jump,sprint', 'sprint', 'sprint', 'sprint', '']);
  expect(trace[4].yaw).toBeCloseTo(90, 9);
});

test.each(['first-person', 'orbit'])('goTo ends within 0.2 m, by a nearly straight line, in %s', async (camera) => {
  const { last, trace, failures } = await play({ camera, steps: [{ goTo: [6, 0, 8], seconds: 10 }] });
  const away = ({ position }) => Math.hypot(position[0] - 6, position[2] - 8);
  expect([failures, away(last) <= 0.2, away(trace.at(-2)) > 0.2]).toEqual([[], true, true]);
  expect(trace.length).toBeLessThan((10 / 3 + 0.5) * 60);
});

test('lookAt puts the crosshair on a point', async () => {
  const { yaw, pitch, position } = (await play({ steps: [{ seconds: 0.5, lookAt: [-5, 6, -5] }] })).last.camera;
  expect(yaw).toBeCloseTo(45, 1);
  expect(pitch).toBeCloseTo(
    (Math.atan2(6 - position[1], Math.hypot(5 + position[0], 5 + position[2])) * 180) / Math.PI,
    1,
  );
});

test('until waits for a piece, which the trace follows', async () => {
  const until = { piece: 'lift', near: [9, 3, 0], within: 0.01 };
  const { last, failures } = await play({ pieces: [LIFT], steps: [{ seconds: 9, until }] });
  expect([last.tick, failures]).toEqual([90, []]);
  expect(last.pieces).toEqual({ lift: { position: [9, 3, 0], quaternion: [0, 0, 0, 1] } });
});

test('play goes on after a failed expectation and ends at a failed goTo, each told at its line', async () => {
  const { failures, trace } = await play(`{ "level": ${JSON.stringify({ pieces: [FLOOR] })}, "steps": [
    { "seconds": 1, "expect": { "grounded": true, "move": "Stand", "camera": "first person", "target": null } },
    { "expect": { "near": [3, 0, 4], "grounded": false, "event": "jump" } },
    { "goTo": [0, 0, -15], "seconds": 1 },
    { "seconds": 1 } ] }`);
  expect(trace).toHaveLength(120);
  expect(failures).toEqual([
    expect.stringMatching(/^\/p\/a.json:3:7: expect failed at tick 60: grounded is true.*no "jump" event.*5.00 m from/),
    expect.stringMatching(/^\/p\/a.json:4:7: goTo failed at tick 120/),
  ]);
});

describe('loading', () => {
  test("finds files from the playthrough's folder, and fills the start from the spawn", async () => {
    const level = { spawn: { position: [1, 2, 3], yaw: 40 }, pieces: [FLOOR] };
    const file = { level: '../maps/b.json', character: 'me.glb', start: { yaw: 5 }, steps: [] };
    expect(await load(file, { '/maps/b.json': level })).toMatchObject({
      character: '/p/me.glb',
      camera: 'first-person',
      start: { position: [1, 2, 3], yaw: 5, velocity: [0, 0, 0] },
    });
  });

  test.each([
    [{ steps: [{ secnds: 1 }] }, 'unknown property "secnds"; did you mean "seconds"?'],
    [{ steps: [{ move: [0, 1] }] }, 'steps[0].seconds is missing'],
    [{ steps: [{ seconds: -1 }] }, 'steps[0].seconds must be at least 0, not -1'],
    [{ steps: [{ seconds: 1, hold: ['jmup'] }] }, 'did you mean "jump"?'],
    [{ steps: [{ seconds: 1, move: [0, 1], goTo: [0, 0, 0] }] }, 'steps[0].move cannot go with "goTo"'],
    [{ steps: [{ expect: {} }] }, 'checks nothing'],
    [{ steps: [{ expect: { within: 1 } }] }, 'needs "near"'],
    [{ pieces: [LIFT], steps: [{ expect: { on: 'lfit' } }] }, 'no piece is named "lfit"; did you mean "lift"?'],
    [{ steps: [{ seconds: 80_000 }, { seconds: 80_000 }] }, 'at most 86400 seconds in all'],
    [{ steps: [], tuning: { gravity: -20 } }, 'tuning.gravity must be at least'],
    [{ steps: [], level: undefined }, 'level is missing'],
    [{ steps: [], level: 'gone.json' }, '/p/gone.json:1:1: there is no such file'],
    [{}, 'steps is missing'],
  ])('refuses %j', async (file, cause) => {
    expect(await refusal(load(file))).toContain(cause);
  });

  test('places a fault of an inline level in the playthrough', async () => {
    const text = '{ "steps": [],\n "Level": { "pieces": [\n  { "shape": "box", "size": [1, 1] } ] } }';
    expect(await refusal(load(text))).toMatch(/^\/p\/a.json:3:21: pieces\[0\].size must be three numbers/);
  });
});

test('a tuning file holds only what differs from the defaults, and reads back', async () => {
  const changes = { stepUp: 0.5, ledges: false, pushLayers: ['a', 'b'] };
  const source = memorySource({ '/t.json': tuningText(createTuning(changes)) });
  expect(await loadTuning(source, '/t.json')).toEqual({ value: changes, warnings: [] });
});

test('any recording replays to the same bits', async () => {
  const zone = { shape: 'box', size: [9, 3, 2], position: [0, 1, -1.5], zone: { tuning: { walkSpeed: 5 } } };
  const level = { pieces: [FLOOR, LIFT, zone, { shape: 'box', size: [1, 1, 1], position: [1, 0.5, -2], mass: 9 }] };
  const axis = (most) => fc.oneof(fc.constantFrom(0, -0), fc.double({ min: -most, max: most, noNaN: true }));
  const input = fc.record({ right: axis(1), forward: axis(1), yaw: axis(9), pitch: axis(3), zoom: axis(1) });
  const stretch = fc.tuple(
    input,
    fc.subarray([...ACTIONS], { maxLength: 2 }),
    fc.integer({ min: 1, max: 20 }),
    fc.constantFrom(1.2, 2),
  );
  const property = fc.asyncProperty(
    fc.array(stretch, { minLength: 8, maxLength: 12 }),
    fc.boolean(),
    async (stretches, orbit) => {
      const [camera, tuning] = [orbit ? 'orbit' : 'first-person', createTuning({ gravity: 15 })];
      const simulation = new Simulation((await load({ level, steps: [] })).level, tuning);
      const character = simulation.addCharacter({ camera });
      const recorder = new Recorder(simulation, { level: 'b.json' });
      const lines = stretches.flatMap(([axes, actions, ticks, jumpHeight]) =>
        Array.from({ length: ticks }, () => {
          const command = Object.assign(createCommand(), axes);
          for (const action of actions) command.down[action] = true;
          character.tuning.jumpHeight = jumpHeight;
          if (simulation.ticks % 50 === 49) character.respawn();
          simulation.step([command]);
          return traceLine(simulation, character);
        }),
      );
      expect((await play(recorder.text(), { '/p/b.json': level })).lines).toEqual(lines);
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 15 });
});

test('a recording writes a steady stretch as one step', () => {
  const { simulation } = stage([floor()]);
  const recorder = new Recorder(simulation, { level: 'b.json' });
  for (let tick = 0; tick < 100; tick++) simulation.step([{ ...createCommand(), forward: 1 }]);
  expect(JSON.parse(recorder.text()).steps).toEqual([{ seconds: 1.667, move: [0, 1] }]);
});
