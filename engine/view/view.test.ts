import { Group, MeshBasicMaterial, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { createCommand, loadCharacter, loadLevel, Simulation, View } from '../node.ts';

const model = await loadCharacter();
const level = await loadLevel({
  version: 1,
  spawn: { position: [0, 0, 0], yaw: 0 },
  pieces: [
    { name: 'floor', shape: 'box', size: [60, 1, 60], position: [0, -0.5, 0] },
    { name: 'wall', shape: 'box', size: [60, 8, 1], position: [0, 4, -12] },
  ],
});
const TICK = 1 / 60;

function setUp(options?, tuning = {}) {
  const simulation = new Simulation(level, tuning);
  const player = simulation.addCharacter({ model });
  const view = new View(simulation, options);
  const run = (seconds, order = {}) => {
    const command = { ...createCommand(), ...order, down: { ...createCommand().down, ...order.down } };
    view.advance(seconds, () => simulation.step([command]));
  };
  return { simulation, player, view, run, camera: new PerspectiveCamera(70, 16 / 9, 0.01, 100) };
}

describe('the clock', () => {
  test.each([20, 75, 144, 240])('keeps an even pace at %i frames a second', (rate) => {
    const { simulation, view, run } = setUp();
    for (let frame = 1; frame <= rate; frame++) {
      run(1 / rate);
      if (simulation.ticks > 0) expect(simulation.ticks + view.fraction).toBeCloseTo((frame * 60) / rate, 5);
    }
    expect(simulation.ticks).toBe(60);
  });

  test.each([0.2, 0])('runs at a speed of %d', (speed) => {
    const { simulation, view, run } = setUp();
    view.speed = speed;
    for (let frame = 0; frame < 60; frame++) run(TICK);
    expect(simulation.ticks).toBe(60 * speed);
  });
});

test('draws only the characters, or a section as a maker does', () => {
  expect(setUp().view.object.children.map(({ name }) => name)).toEqual(['floor', 'wall', '']);
  const bare = setUp({ drawSection: () => null });
  expect(bare.view.object.children).toEqual([bare.view.figureOf(bare.player).object]);
  const calls = [];
  const { view, run } = setUp({
    drawSection(section, parent) {
      parent.add(Object.assign(new Group(), { name: section.solids[1].piece.name }));
      return { place: (fraction) => calls.push(fraction), dispose: () => calls.push('disposed') };
    },
  });
  run(1.5 * TICK);
  view.dispose();
  expect(view.object.children.map(({ name }) => name)).toEqual(['wall']);
  expect(calls).toEqual([1, expect.closeTo(0.5), 'disposed']);
});

test('dresses each character when it puts on a model, and not again for a restart', () => {
  const dressed = [];
  const { simulation, player, view, run } = setUp({
    dressCharacter(meshes, character) {
      dressed.push(character.id);
      for (const mesh of meshes) mesh.material = new MeshBasicMaterial();
    },
  });
  const other = simulation.addCharacter({ start: { position: [3, 0, 0] } });
  expect(view.figureOf(other)).toBeNull();
  other.wear(model);
  run(TICK);
  expect(view.figureOf(other).puppet.object.position.x).toBeCloseTo(3, 1);
  const again = new Simulation(level);
  const next = again.addCharacter({ model, start: { position: [-2, 0, 0] } });
  view.simulation = again;
  expect(dressed).toEqual([player.id, other.id]);
  expect(view.object.children).toHaveLength(3);
  expect(view.figureOf(next).puppet.object.position.x).toBeCloseTo(-2, 1);
  expect(view.figureOf(next).puppet.body[0].material).toBeInstanceOf(MeshBasicMaterial);
});

test('cuts after a short teleport, and hides only the head of the character that is looked from', () => {
  const { simulation, player, view, run, camera } = setUp();
  const other = simulation.addCharacter({ model, start: { position: [9, 0, 0] } });
  run(TICK);
  view.advance(1.1 * TICK, () => {
    simulation.step();
    player.teleport([1, 0, 0]);
  });
  view.aim(camera, other);
  view.aim(camera, player);
  expect(camera.position.x).toBeCloseTo(1, 2);
  expect([player, other].map((each) => view.figureOf(each).puppet.hideHeadFrom)).toEqual([camera, null]);
});

test('shows mouse look that no tick has taken', () => {
  const { player, view, run, camera } = setUp();
  run(TICK);
  view.aim(camera, player, { pendingLook: () => ({ yaw: 30, pitch: 0 }) });
  expect(camera.rotation.y).toBeCloseTo(Math.PI / 6);
  expect(view.crosshair(camera, player).length()).toBeLessThan(0.001);
});

test('puts the crosshair where shots land while the head sways', () => {
  const { simulation, player, view, run, camera } = setUp({}, { stabilisation: 0 });
  for (let i = 0; i < 2; i++) run(0.25, { down: { draw: true } });
  const offsets = [];
  for (let tick = 0; tick < 60; tick++) {
    simulation.step([{ ...createCommand(), forward: 1, down: { ...createCommand().down, fire: true } }]);
    const hit = player.events.find(({ name }) => name === 'hit');
    if (!hit) continue;
    view.advance(0, () => {});
    view.aim(camera, player);
    const crosshair = view.crosshair(camera, player);
    const { x, y } = new Vector3().copy(hit.position).project(camera);
    expect(crosshair.toArray()).toEqual([expect.closeTo(x, 4), expect.closeTo(y, 4)]);
    offsets.push(crosshair.length());
  }
  expect(Math.max(...offsets)).toBeGreaterThan(0.003);
});
