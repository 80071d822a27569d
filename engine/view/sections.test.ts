import { BoxGeometry, Group, Mesh, Raycaster, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { loadCharacter, loadLevel, Simulation, View } from '../node.ts';

const box = (position, more = {}) => ({ shape: 'box', size: [1, 1, 1], position, ...more });
const level = await loadLevel({
  spawn: { position: [0, 0, 0] },
  pieces: [box([0, -0.5, 0], { name: 'floor', size: [20, 1, 20] }), box([4, 1, 0], { name: 'wall' })],
});

function setUp(options?) {
  const simulation = new Simulation(level);
  const view = new View(simulation, options);
  const frame = () => view.advance(1 / 60, () => simulation.step());
  const meshes = () => view.object.getObjectsByProperty('isMesh', true);
  const names = () => view.object.children.map(({ name }) => name).sort();
  return { simulation, view, frame, meshes, names };
}

test('follows pieces and characters as they come and go, and through a restore', async () => {
  const { simulation, view, frame, meshes, names } = setUp();
  const start = simulation.snapshot();
  const lift = simulation.addPiece(box([0, 5, 0], { name: 'lift', driven: true, color: '#123456' }));
  simulation.addPiece(box([0, 1, 0], { name: 'porch', role: 'trigger' }));
  simulation.addCharacter({ model: await loadCharacter() });
  simulation.removePiece(simulation.piece('wall'));
  simulation.movePiece(lift, [1, 5, 0]);
  frame();
  frame();
  expect(names()).toEqual(['', 'floor', 'lift']);
  const { position, children } = view.object.getObjectByName('lift');
  expect([position.x, children[0].material.color.getHexString()]).toEqual([1, '123456']);
  const freed = [];
  for (const mesh of meshes())
    for (const each of [mesh.geometry, mesh.material].flat()) each.addEventListener('dispose', () => freed.push(each));
  const [floor] = view.object.getObjectByName('floor').children;
  simulation.restore(start);
  frame();
  expect(names()).toEqual(['floor', 'wall']);
  expect([children[0].geometry, children[0].material, floor.material].map((each) => freed.includes(each))).toEqual([
    true,
    true,
    false,
  ]);
  view.dispose();
  expect([meshes().length, simulation.world.listeners.size]).toEqual([0, 0]);
});

test('draws a large level over several frames in few meshes, and takes one piece out of it', async () => {
  const { simulation, view, frame, meshes } = setUp();
  const pieces = Array.from({ length: 2000 }, (_, i) => box([2 * i, 0, 0]));
  const added = simulation.addLevel(await loadLevel({ spawn: { position: [0, 1, 0] }, pieces }), {
    position: [0, 0, 50],
  });
  const isDrawn = (i) => {
    view.object.updateMatrixWorld();
    return (
      new Raycaster(new Vector3(2 * i + 0.1, 5, 50), new Vector3(0, -1, 0)).intersectObject(view.object).length > 0
    );
  };
  frame();
  expect([0, 1999].map(isDrawn)).toEqual([true, false]);
  const before = simulation.snapshot();
  for (const i of [1998, 1]) simulation.removePiece(added.pieces[i]);
  for (let i = 0; i < 6; i++) frame();
  expect([0, 1, 2, 1998, 1999].map(isDrawn)).toEqual([true, false, true, false, true]);
  expect(meshes().length).toBeLessThan(10);
  simulation.restore(before);
  frame();
  expect([1, 1998].map(isDrawn)).toEqual([true, true]);
  added.remove();
  frame();
  expect(meshes()).toHaveLength(2);
});

test('frees what two copies of a level share when the second goes', async () => {
  const { simulation, frame } = setUp();
  const hut = await loadLevel(new Group().add(new Mesh(new BoxGeometry(4, 1, 4))));
  let freed = 0;
  hut.pieces[0].look.parts[0].geometry.addEventListener('dispose', () => freed++);
  const copies = [30, 60].map((x) => simulation.addLevel(hut, { position: [x, 0, 0] }));
  frame();
  const counts = copies.map((copy) => {
    copy.remove();
    frame();
    return freed;
  });
  expect(counts).toEqual([0, 1]);
});

test("draws a maker's section anew when it loses a piece", () => {
  const calls = [];
  const { simulation, frame } = setUp({
    drawSection(section) {
      calls.push(section.solids.length);
      return { place() {}, dispose: () => calls.push('disposed') };
    },
  });
  simulation.removePiece(simulation.piece('wall'));
  frame();
  expect(calls).toEqual([2, 'disposed', 1]);
});
