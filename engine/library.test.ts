import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { Box3, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ensureAssets } from '../assets/build.ts';
import * as page from './index.ts';
import * as library from './node.ts';

const { createCommand, FileError, loadCharacter, loadLevel, Simulation, steer, View } = library;
const { android } = await ensureAssets();
const floor = { shape: 'box', size: [100, 1, 100], position: [0, -0.5, 0], name: 'floor' };
const lift = {
  shape: 'box',
  size: [2, 1, 2],
  position: [9, 0, 0],
  name: 'lift',
  motion: {
    path: [
      [0, 0, 0],
      [0, 9, 0],
    ],
  },
};
const gem = { shape: 'sphere', radius: 0.3, position: [0, 1, -2], name: 'gem', role: 'pickup' };
const level = await loadLevel({ spawn: { position: [0, 0, 0] }, pieces: [floor, lift, gem] });
const model = await loadCharacter();
const forward = { ...createCommand(), forward: 1 };

function run(simulation, ticks, ...commands) {
  for (let tick = 0; tick < ticks; tick++) simulation.step(commands);
}

test('both entries export the same few names', () => {
  const names = [
    'Actions',
    'FileError',
    'Joint',
    'Kind',
    'Player',
    'Recorder',
    'SKIN',
    'Simulation',
    'View',
    'createCapsule',
    'createCommand',
    'createHit',
    'createInput',
    'loadCharacter',
    'loadLevel',
    'loadPlaythrough',
    'maths',
    'placeSolid',
    'steer',
  ];
  expect(Object.keys(library).sort()).toEqual([...names, 'nodeSource'].sort());
  expect(Object.keys(page).sort()).toEqual(names);
});

describe('a simulation', () => {
  test('gives a character its own tuning on top of the shared one', () => {
    const simulation = new Simulation(level, { version: 1, walkSpeed: 2, jumpHeight: 2 });
    const slow = simulation.addCharacter();
    const fast = simulation.addCharacter({ tuning: { walkSpeed: 5 }, start: { position: [3, 0, 0], yaw: 180 } });
    run(simulation, 60, forward, forward);
    expect([slow.velocity.z, fast.velocity.z]).toEqual([expect.closeTo(-2), expect.closeTo(5)]);
    expect(fast.tuning.jumpHeight).toBe(2);
  });

  test('returns to a saved moment, and plays on as before', () => {
    const simulation = new Simulation(level);
    const player = simulation.addCharacter({ model });
    const moment = simulation.save();
    const play = () => {
      run(simulation, 60, forward);
      return [...player.position, simulation.course.pickups, simulation.piece('lift').position.y];
    };
    const first = play();
    expect(first.slice(3)).toEqual([1, expect.closeTo(1)]);
    simulation.restore(moment);
    expect(play()).toEqual(first);
    expect(() => new Simulation(level).restore(moment)).toThrow('another simulation');
  });

  test('casts rays, teleports and respawns', () => {
    const simulation = new Simulation(level);
    const player = simulation.addCharacter();
    const hit = simulation.raycast(new Vector3(0, 5, 0), new Vector3(0, -5, 0));
    expect([hit.solid.piece.name, hit.point.y, hit.normal.y]).toEqual(['floor', expect.closeTo(0), 1]);
    expect(simulation.raycast(new Vector3(0, 5, 0), new Vector3(0, 1, 0))).toBeNull();
    player.teleport([4, 0, 5], 90);
    expect([player.position.x, player.yaw]).toEqual([expect.closeTo(4), expect.closeTo(90)]);
    player.respawn();
    simulation.step();
    expect(player.events).toMatchObject([{ name: 'respawn', position: { x: 0, z: 0 } }]);
  });

  test('runs a move of a fixed length, which a wall stops', async () => {
    const dash = {
      name: 'dash',
      starts: ({ intent, move }) => intent.pressed.roll || (move.name === 'dash' && move.ticks < 12),
      tick(actor) {
        steer.face(actor);
        actor.motor.state.velocity.set(0, 0, -20);
        actor.motor.walk();
      },
    };
    const wall = { shape: 'box', size: [4, 6, 1], position: [10, 0, -2.5] };
    const simulation = new Simulation(await loadLevel({ pieces: [floor, wall] }));
    const players = [0, 10].map((x) =>
      simulation.addCharacter({ model, moves: [dash], start: { position: [x, 0, 0], yaw: 0 } }),
    );
    run(simulation, 5);
    const roll = { ...createCommand(), down: { ...createCommand().down, roll: true } };
    run(simulation, 12, roll, roll);
    expect(players.map(({ position }) => position.z)).toEqual([
      expect.closeTo(-4),
      expect.closeTo(simulation.tuning.radius - 2, 1),
    ]);
    run(simulation, 1);
    expect(players[0].move).toBe('stand');
  });

  test.each([
    [() => new Simulation(level, { walkSped: 4 }), /"walkSped".*did you mean "walkSpeed"/],
    [() => new Simulation(level, { gravity: Number.NaN }), /gravity must be a number/],
    [() => new Simulation(Promise.resolve(level)), /await loadLevel\(\)/],
    [() => new Simulation(level).addCharacter({ model: {} }), /await loadCharacter\(\)/],
    [() => new Simulation(level).addCharacter({ start: { position: [1, 2] } }), /is \[x, y, z\]/],
    [() => new Simulation(level).addCharacter({ camera: 'drone' }), /no camera mode "drone"/],
    [() => new Simulation(level).step(forward), /list of commands/],
  ])('names a mistake (%#)', (mistake, message) => expect(mistake).toThrow(message));
});

describe('a view', () => {
  function stage(camera) {
    const simulation = new Simulation(level);
    const player = simulation.addCharacter({ model, camera });
    return { simulation, player, view: new View(simulation) };
  }

  test.each([20, 60, 144])('at %i frames a second runs 60 ticks in one, and moves evenly', (rate) => {
    const { simulation, view } = stage();
    const heights = Array.from({ length: rate }, () => {
      view.advance(1 / rate, () => simulation.step([forward]));
      return view.object.getObjectByName('lift').position.y;
    });
    expect(simulation.ticks).toBe(60);
    for (let frame = 5; frame < rate; frame++) expect(heights[frame] - heights[frame - 1]).toBeCloseTo(1 / rate, 6);
    expect(view.object.getObjectByName('gem').visible).toBe(false);
  });

  test('drops a stall, and holds still while the game does not step', () => {
    const { simulation, view } = stage();
    view.advance(30, () => simulation.step());
    expect(simulation.ticks).toBe(15);
    for (let frame = 0; frame < 5; frame++) view.advance(0.01, () => {});
    expect(view.object.getObjectByName('lift').position.y).toBe(simulation.piece('lift').position.y);
  });

  test('draws the character where it is, and looks from its eye', () => {
    const { simulation, player, view } = stage('first-person');
    const camera = new PerspectiveCamera();
    player.teleport([5, 0, 20], 90);
    view.advance(0.2, () => simulation.step());
    view.aim(camera, player);
    view.object.updateMatrixWorld();
    const body = new Box3().setFromObject(view.object.children.at(-1).children[0], true);
    expect([body.min.y, body.max.y]).toEqual([expect.closeTo(0, 1), expect.closeTo(player.tuning.height, 1)]);
    expect(body.containsPoint(camera.position)).toBe(true);
    expect(camera.getWorldDirection(new Vector3()).x).toBeCloseTo(-1);
  });
});

describe('loading', () => {
  async function serve(files) {
    const server = createServer(({ url }, response) => {
      const file = files[url];
      response.writeHead(200, { 'content-type': file ? 'application/octet-stream' : 'text/html' });
      response.end(typeof file === 'object' && !(file instanceof Buffer) ? JSON.stringify(file) : file || '<html>');
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close().closeAllConnections());
    return `http://127.0.0.1:${server.address().port}`;
  }

  test('fetches a file with its query, and what it names by plain names', async () => {
    const site = await serve({
      '/my%20game/me.json?v=2': { model: 'models/no #1 100%.glb', hieght: 2 },
      '/my%20game/models/no%20%231%20100%25.glb': readFileSync(android),
    });
    const { warnings } = await loadCharacter(`${site}/my game/me.json?v=2`);
    expect(warnings).toEqual([expect.stringContaining('unknown property "hieght"')]);
  });

  test('takes a server’s page in place of a file for a missing file', async () => {
    const site = await serve({});
    await expect(loadLevel(`${site}/a.json`)).rejects.toThrow(`${site}/a.json:1:1: there is no such file`);
  });

  test('tells the kind of a data or blob URL by its content', async () => {
    const text = JSON.stringify({ title: 'Inlined', pieces: [floor] });
    expect((await loadLevel(new URL(`data:application/json;base64,${btoa(text)}`))).title).toBe('Inlined');
    expect((await loadCharacter(URL.createObjectURL(new Blob([readFileSync(android)])))).warnings).toEqual([]);
  });

  test('refuses a bad object with a FileError that names the property', async () => {
    const error = await loadLevel({ pieces: [{ shape: 'box', size: [1, 1] }] }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(FileError);
    expect(error.cause).toContain('pieces[0].size');
  });
});
