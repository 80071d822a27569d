import { Quaternion, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { loadLevel, Simulation } from '../node.ts';
import { commandOf, FORWARD } from '../testing/stage.ts';

const box = (position, size, more = {}) => ({ shape: 'box', position, size, ...more });
const floor = (top = 0, more = {}) => box([0, top - 0.5, 0], [60, 1, 60], more);
const levelOf = (...pieces) => loadLevel({ spawn: { position: [0, 0, 0] }, pieces });
const at = (...position) => ({ start: { position } });

/** Gives the names of the first character's events. */
function run(simulation, ticks, input = {}) {
  return Array.from({ length: ticks }, (_, tick) => {
    simulation.step([commandOf(input, tick === 0)]);
    return simulation.characters[0]?.events.map(({ name }) => name) ?? [];
  }).flat();
}

describe.each(['kinematic', 'rigid'])('on the %s motor', (motor) => {
  const simulate = async (...pieces) => new Simulation(await levelOf(...pieces), { motor });

  test('an added wall stops a walker until it is removed', async () => {
    const simulation = await simulate(floor());
    const walker = simulation.addCharacter();
    run(simulation, 5);
    const wall = simulation.addPiece(box([0, 2, -1], [9, 4, 1]));
    run(simulation, 60, FORWARD);
    expect(walker.position.z).toBeCloseTo(-0.2, 2);
    simulation.removePiece(wall);
    simulation.removePiece(wall);
    run(simulation, 60, FORWARD);
    expect(walker.position.z).toBeLessThan(-2.9);
  });

  test('a piece that appears around a character puts it outside', async () => {
    const simulation = await simulate(floor());
    const { position } = simulation.addCharacter();
    simulation.addPiece(box([0.2, 3, 0], [2, 6, 9]));
    run(simulation, 30);
    expect(position.x).toBeLessThan(-1.09);
    expect(position.y).toBeCloseTo(0, 2);
  });

  test.each([{}, { mass: 500 }, { driven: true }])('what rested on a removed piece falls (%o)', async (kind) => {
    const deck = box([0, -1.5, 0], [6, 3, 6], { name: 'deck', ...kind });
    const simulation = await simulate(floor(-3), deck, box([2, 0.5, 0], [1, 1, 1], { name: 'crate', mass: 10 }));
    const walker = simulation.addCharacter();
    run(simulation, 90);
    simulation.removePiece(simulation.piece('deck'));
    run(simulation, 90);
    expect([walker.position.y, simulation.piece('crate').position.y]).toEqual([
      expect.closeTo(-3, 2),
      expect.closeTo(-2.5, 2),
    ]);
  });

  test.each(['removed', 'pushed'])('a character that hangs lets go when it or its ledge is %s', async (how) => {
    const simulation = await simulate(floor(), box([0, 3, -1.35], [9, 6, 2], { name: 'wall' }));
    const climber = simulation.addCharacter(at(0, 4.2, 0));
    run(simulation, 30);
    expect(climber.move).toBe('hang');
    if (how === 'removed') simulation.removePiece(simulation.piece('wall'));
    else simulation.push(climber, [0, 0, 2]);
    run(simulation, 60);
    expect([climber.move, climber.position.y]).toEqual(['stand', expect.closeTo(0, 2)]);
  });

  test('a driven deck carries and turns a rider and a crate', async () => {
    const deck = box([0, -0.1, 0], [6, 0.2, 6], { name: 'deck', driven: true });
    const simulation = await simulate(deck, box([0, 0.25, 0], [0.5, 0.5, 0.5], { name: 'crate', mass: 5 }));
    const rider = simulation.addCharacter(at(2, 0, 0));
    run(simulation, 60);
    for (let tick = 1; tick <= 90; tick++) {
      const turn = new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), (tick * Math.PI) / 180);
      simulation.movePiece(
        simulation.piece('deck'),
        new Vector3(0, -0.1 - tick / 90, 0),
        tick % 2 ? turn : [0, tick, 0],
      );
      simulation.step();
    }
    expect([...rider.position, rider.yaw]).toEqual([0, -1, -2, 90].map((value) => expect.closeTo(value, 1)));
    expect(simulation.piece('crate').position.y).toBeCloseTo(-0.75, 1);
  });

  test('an upward push rises as gravity says, and a prop takes one too', async () => {
    const simulation = await simulate(floor(), box([5, 0.5, 0], [1, 1, 1], { name: 'crate', mass: 80 }));
    const [jumper, crate] = [simulation.addCharacter({ camera: 'orbit' }), simulation.piece('crate')];
    run(simulation, 60);
    for (const target of [jumper, crate]) simulation.push(target, [0, 10, 0]);
    run(simulation, 30);
    expect([jumper.position.y, crate.position.y]).toEqual([expect.closeTo(2.5, 2), expect.closeTo(2.92, 1)]);
  });

  test.each([{}, { role: 'trigger' }])('a pad throws as high each time (%o)', async (kind) => {
    const simulation = await simulate(floor(-0.01), box([0, -0.1, 0], [2, 0.2, 2], { launch: [0, 10, 0], ...kind }));
    const { position } = simulation.addCharacter(at(0, 1, 0));
    const heights = Array.from({ length: 200 }, () => {
      simulation.step();
      return position.y;
    });
    const peaks = heights.filter((y, i) => y > heights[i - 1] && y >= heights[i + 1]);
    expect(peaks).toHaveLength(3);
    for (const peak of peaks) expect(Math.abs(peak - 2.5)).toBeLessThan(0.16);
  });

  test('characters of layers that pass through each other do, and others do not', async () => {
    const simulation = await simulate(floor());
    const walker = simulation.addCharacter({ layer: 'racer', passesThrough: ['racer'] });
    simulation.addCharacter({ ...at(0, 0, -1), layer: 'racer' });
    const guard = simulation.addCharacter(at(0, 0, -3));
    run(simulation, 90, FORWARD);
    expect(walker.position.distanceTo(guard.position)).toBeLessThan(0.7);
    expect(walker.position.z).toBeGreaterThan(-2.5);
    guard.relate({ passesThrough: ['racer'] });
    run(simulation, 60, FORWARD);
    expect(walker.position.z).toBeLessThan(-5);
  });
});

const simulate = async (...pieces) => new Simulation(await levelOf(...pieces));

test('an added level is turned and moved, with its lifts, pads and checkpoints', async () => {
  const lift = box([0, 0, -4], [2, 1, 2], { name: 'lift', motion: { path: [[0, 0, -2]], speed: 2 } });
  const gate = box([3, 1, 0], [1, 1, 1], {
    role: 'checkpoint',
    respawn: { position: [3, 0, 0], yaw: 10 },
    launch: [1, 0, 0],
  });
  const annex = await levelOf(box([5, 1, 0], [2, 2, 2]), lift, gate);
  const simulation = await simulate(floor(-9));
  run(simulation, 45);
  const added = simulation.addLevel(annex, { position: [100, 0, 0], yaw: 90 });
  run(simulation, 30);
  const near = (...values) => values.map((value) => expect.closeTo(value, 9));
  expect([...simulation.piece('lift').position]).toEqual(near(95, 0, 0));
  expect([...simulation.raycast([100, 1, -20], [100, 1, 0]).point]).toEqual(near(100, 1, -6));
  expect(added.pieces[2].piece).toMatchObject({
    respawn: { position: near(100, 0, -3), yaw: 100 },
    launch: near(0, 0, -1),
  });
  added.remove();
  added.remove();
  expect([added.pieces, simulation.piece('lift'), simulation.raycast([100, 1, -20], [100, 1, 0])]).toEqual([
    [],
    null,
    null,
  ]);
});

describe('a door', () => {
  const door = (more) => box([9, 1, 0], [1, 2, 1], { name: 'door', motion: { path: [[0, 2, 0]], speed: 4, ...more } });

  test('opens while its trigger is stood in, and closes after its wait', async () => {
    const plate = box([0, 1, -2], [2, 2, 2], { role: 'trigger', name: 'plate' });
    const simulation = await simulate(floor(), plate, door({ openedBy: ['plate'], wait: 1 }));
    const [player, { position }] = [simulation.addCharacter(), simulation.piece('door')];
    run(simulation, 60);
    expect(position.y).toBe(1);
    expect([...run(simulation, 40, FORWARD), ...run(simulation, 200), position.y]).toEqual(['enter', 3]);
    player.teleport([0, 0, 5]);
    expect([...run(simulation, 55), position.y]).toEqual(['leave', 3]);
    run(simulation, 40);
    expect(position.y).toBe(1);
  });

  test('opens for good when its piece is shot, or when code activates it', async () => {
    const [shot, told] = await Promise.all(
      [0, 1].map(() => simulate(floor(), box([0, 1.6, -5], [1, 1, 1], { name: 'eye' }), door({ openedBy: ['eye'] }))),
    );
    shot.addCharacter();
    run(shot, 30, { press: ['draw'] });
    run(shot, 600, { press: ['fire'] });
    told.world.activate(told.piece('door'));
    run(told, 30);
    expect([shot, told].map((simulation) => simulation.piece('door').position.y)).toEqual([3, expect.closeTo(3, 9)]);
  });
});

test('a zone that is removed ends, unless it was set for good', async () => {
  const zone = (mode, tuning) => box([0, 1, 0], [2, 2, 2], { name: mode, zone: { mode, tuning } });
  const simulation = await simulate(floor(), zone('inside', { gravity: 5 }), zone('set', { walkSpeed: 1 }));
  const [inside, outside] = [simulation.addCharacter(), simulation.addCharacter(at(9, 0, 0))];
  run(simulation, 2);
  expect([inside.tuning.gravity, outside.tuning.gravity, simulation.tuning.gravity]).toEqual([5, 20, 20]);
  for (const name of ['inside', 'set']) simulation.removePiece(simulation.piece(name));
  run(simulation, 1);
  expect(inside.tuning).toMatchObject({ gravity: 20, walkSpeed: 1 });
});

test('each character has its own run and its own way back, and a teleport touches nothing', async () => {
  const gem = box([0, 1, -3], [9, 2, 0.2], { role: 'pickup' });
  const simulation = await simulate(floor(), gem);
  const [walker, porter] = [
    simulation.addCharacter(),
    simulation.addCharacter({ ...at(3, 0, 0), respawn: { position: [7, 0, 7] } }),
  ];
  run(simulation, 90, FORWARD);
  porter.teleport([3, 0, -9]);
  run(simulation, 2);
  porter.respawn();
  run(simulation, 1);
  expect([walker.course.pickups, porter.course.pickups, porter.position.x]).toEqual([1, 0, 7]);
});

test('a character is locked on to and shot, unless it is not lockable or is gone', async () => {
  const simulation = await simulate(floor());
  const [player, guard] = [simulation.addCharacter({ camera: 'orbit' }), simulation.addCharacter(at(2, 0, -6))];
  const hits = [];
  simulation.on('hit', (event, shooter) => hits.push([event.character === guard, shooter === player]));
  run(simulation, 40, { press: ['draw'], hold: ['target'] });
  run(simulation, 1, { hold: ['target', 'fire'] });
  expect([simulation.characterOf(player.camera.target) === guard, hits]).toEqual([true, [[true, true]]]);
  guard.relate({ lockable: false });
  run(simulation, 2, { hold: ['target'] });
  expect(player.camera.target).toBeNull();
  guard.relate({ lockable: true });
  run(simulation, 2, { hold: ['target'] });
  simulation.removeCharacter(guard);
  expect(player.camera.target).toBeNull();
});

test('rays, sweeps and overlaps take filters', async () => {
  const simulation = await simulate(
    floor(),
    box([0, 1, -4], [2, 2, 2], { name: 'glass', layer: 'glass' }),
    box([0, 1, -9], [2, 2, 2]),
  );
  const [guard, glass] = [simulation.addCharacter(at(0, 0, -1.3)), simulation.piece('glass')];
  const line = [[0, 1, 0], new Vector3(0, 1, -20)];
  expect(simulation.raycast(...line, { characters: true })).toMatchObject({
    point: { z: expect.closeTo(-1, 9) },
    character: { id: guard.id },
  });
  expect(simulation.raycast(...line, { characters: true, ignore: [guard, glass] }).point.z).toBeCloseTo(-8, 9);
  expect(simulation.sweep(...line, 0.5).fraction).toBeCloseTo(2.5 / 20, 6);
  expect(simulation.sweep(...line, 0.5, { filter: ({ piece }) => piece.layer !== 'glass' }).fraction).toBeCloseTo(
    7.5 / 20,
    6,
  );
  const ids = (...query) => simulation.overlap(...query).map(({ id }) => id);
  expect([ids([0, 1, -4], 0.1), ids([0, 1, -1.3], 0.1), ids([0, 1, -2.3], 0.69), ids([0, 1, -2.3], 0.71)]).toEqual([
    [glass.id],
    [guard.id],
    [],
    [glass.id, guard.id],
  ]);
  expect(ids([0, 1, -2.3], 0.71, { characters: false })).toEqual([glass.id]);
});

test('a handler may change the world, and a system is told not to', async () => {
  const level = await levelOf(floor(), box([0, 1, 0], [30, 2, 2], { role: 'trigger' }));
  const simulation = new Simulation(level);
  for (const x of [0, 3, 6]) simulation.addCharacter(at(x, 0, 0));
  simulation.on('enter', ({ solid }, character) => {
    simulation.removePiece(solid);
    simulation.removeCharacter(character);
    simulation.addPiece(box([character.position.x, 5, 0], [1, 1, 1]));
  });
  simulation.step();
  expect([simulation.characters.length, simulation.world.solids.length]).toEqual([0, 4]);
  const meddling = new Simulation(
    level,
    {},
    { systems: [{ name: 'meddler', step: () => void meddling.addCharacter() }] },
  );
  meddling.addCharacter();
  expect(() => meddling.step()).toThrow(/addCharacter\(\) cannot be called from a move or a system/);
});

test("a piece takes typed arrays, and keeps a maker's data as it is", async () => {
  const simulation = await simulate(floor(-9));
  const data = { onUse() {} };
  const vertices = new Float32Array([-1, 0, -1, -1, 0, 1, 2, 0, 0]);
  expect(
    simulation.addPiece({ shape: 'mesh', vertices, indices: new Uint16Array([0, 1, 2]), data }).piece.data,
  ).toEqual(data);
  expect(simulation.raycast([0, 1, 0], [0, -1, 0]).point.y).toBe(0);
});

test.each([
  [(simulation) => simulation.addCharacter({ position: [0, 0, 0] }), /"position" belongs in "start"/],
  [(simulation) => simulation.addCharacter({ camra: 'orbit' }), /did you mean "camera"/],
  [(simulation) => simulation.addCharacter({ camera: 'drone' }), /no camera mode/],
  [(simulation) => simulation.addCharacter({ moves: [{ name: 'fly' }] }), /needs a function "starts"/],
  [(simulation) => simulation.addPiece({ shape: 'box', sise: [1, 1, 1] }), /did you mean "size"/],
  [(simulation) => simulation.addPiece({ shape: 'model', file: 'a.glb' }), /addLevel/],
  [(simulation) => simulation.addPiece(floor(0, { name: 'floor' })), /another piece is named/],
  [(simulation) => simulation.addLevel({ pieces: [floor()] }), /await loadLevel/],
  [(simulation) => simulation.removePiece(simulation.piece('flor')), /got null/],
  [(simulation) => simulation.removeCharacter(0), /result of addCharacter/],
  [(simulation) => simulation.movePiece(simulation.piece('floor'), [0, 0, 0]), /"driven": true/],
  [(simulation) => simulation.push(simulation.piece('floor'), [0, 1, 0]), /with a mass/],
  [(simulation) => simulation.raycast([0, 0], [0, 1, 0]), /is \[x, y, z\]/],
  [(simulation) => simulation.overlap([0, 0, 0]), /radius/],
])('a mistake is named, and changes nothing (%#)', async (mistake, message) => {
  const simulation = await simulate(floor(0, { name: 'floor' }));
  const before = simulation.checksum();
  expect(() => mistake(simulation)).toThrow(message);
  expect(simulation.checksum()).toBe(before);
});

test('an added level goes with its last piece, and a snapshot brings it back', async () => {
  const simulation = new Simulation(await levelOf(floor()));
  const added = simulation.addLevel(await levelOf(box([0, 1, 0], [1, 1, 1], { mass: 5 }), box([4, 1, 0], [1, 1, 1])));
  const [crate, block] = added.pieces;
  simulation.removePiece(block);
  const before = simulation.snapshot();
  simulation.removePiece(crate);
  expect(simulation.world.sections).toHaveLength(1);
  expect(simulation.saveGame().contents).toMatchObject({ sections: [], removed: [] });
  simulation.restore(before);
  expect(added.pieces.map(({ id }) => id)).toEqual([crate.id]);
  simulation.removePiece(simulation.world.solids[0]);
  expect(simulation.world.sections).toHaveLength(2);
});
