import { BoxGeometry, Group, InstancedMesh, Matrix4, Mesh, MeshBasicMaterial, Object3D, PointLight } from 'three';
import { expect, test } from 'vitest';
import { loadLevel, Simulation } from '../../../node.ts';

function put(object, name, position, userData = {}, scale = [1, 1, 1]) {
  object.position.fromArray(position);
  object.scale.fromArray(scale);
  return Object.assign(object, { name, userData });
}
const box = (...rest) => put(new Mesh(new BoxGeometry()), ...rest);
const empty = (...rest) => put(new Object3D(), ...rest);
const floor = () => box('floor', [0, -0.5, 0], {}, [40, 1, 40]);
const topAt = (simulation, x, z) => simulation.raycast([x, 20, z], [x, -1, z]).point.y;
const near = (list) => list.map((value) => expect.closeTo(value, 5));

test('meshes collide where they are, and the scene stays as it was', async () => {
  const posts = put(new InstancedMesh(new BoxGeometry(), new MeshBasicMaterial(), 2), '', [0, 1, 0]);
  for (const i of [0, 1]) posts.setMatrixAt(i, new Matrix4().makeTranslation(5 + 2 * i, i, 0));
  const painted = box('', [-5, 1, 0]);
  painted.material = Array.from({ length: 6 }, () => new MeshBasicMaterial());
  const hidden = Object.assign(box('', [-8, 3, 0]), { visible: false });
  const nested = put(new Group(), '', [0, 0, 5], {}, [2, 2, 2]).add(box('', [1, 1, 0]));
  const scene = new Group().add(floor(), posts, painted, hidden, nested);
  scene.userData.title = 'Town';
  const before = JSON.stringify(scene);
  const level = await loadLevel(scene);
  const simulation = new Simulation(level);
  const tops = [
    [5, 0],
    [7, 0],
    [-5, 0],
    [-8, 0],
    [2, 5],
  ].map(([x, z]) => topAt(simulation, x, z));
  expect(tops).toEqual(near([1.5, 2.5, 1.5, 3.5, 3]));
  expect([level.title, level.warnings, level.pieces.length]).toEqual(['Town', [], 2]);
  expect(level.pieces[0].indices).toHaveLength(5 * 36);
  expect(level.pieces[0].look.parts).toHaveLength(2 + 6 + 1);
  expect(JSON.stringify(scene)).toBe(before);
});

test('own properties and markers arrive, scaled and placed', async () => {
  const loot = { gold: 3 };
  const post = empty('post', [3, 0, 0], { spawn_rate: 2 });
  post.rotation.y = Math.PI / 2;
  const coin = box('coin', [0, 1, 9], { role: 'pickup' }).add(box('rim', [0, 0, 0], { shine: 1 }));
  const lamp = put(new PointLight(), 'lamp', [0, 3, 0]);
  const scene = new Group().add(floor(), box('chest', [0, 1, 5], { loot, mas: 4 }), post, coin, lamp);
  const level = await loadLevel(scene, { scale: 2 });
  const simulation = new Simulation(level);
  expect(level.pieces.map(({ name }) => name)).toEqual(['floor', 'chest', 'coin']);
  expect(simulation.piece('chest').piece.data.loot).toBe(loot);
  expect(level.warnings).toEqual([expect.stringContaining('did you mean "mass"')]);
  const flat = ({ name, position, yaw, data }) => [name, ...position, yaw, data];
  expect(level.markers.map(flat)).toEqual([['post', ...near([6, 0, 0, 90]), { spawn_rate: 2 }]]);
  const { markers } = simulation.addLevel(level, { position: [100, 1, 0], yaw: 90 });
  expect(markers.map(flat)).toEqual([['post', ...near([100, 1, -6, 180]), { spawn_rate: 2 }]]);
  const pieces = [{ shape: 'box', size: [9, 1, 9] }];
  const json = await loadLevel({ scale: 2, pieces, markers: [{ name: 'a', position: [1, 2, 3] }] });
  expect(json.markers.map(flat)).toEqual([['a', 2, 4, 6, 0, {}]]);
});

test('flat properties make triggers, doors, pads and driven pieces', async () => {
  const door = { 'motion.path': '0 3 0', motion_speed: 6, 'motion.openedBy': 'porch, lever, levver' };
  const level = await loadLevel(
    new Group().add(
      floor(),
      empty('porch', [0, 1, 0], { trigger: 1 }),
      box('lever', [9, 1, 0]),
      box('door', [0, 1, -5], door),
      empty('vent', [5, 1, 5], { launch: '0 12 0' }),
      box('lift', [-9, 1, 0], { driven: 'true' }),
    ),
  );
  expect(level.warnings).toEqual([expect.stringMatching(/"door".*"levver".*did you mean "lever"/)]);
  const simulation = new Simulation(level);
  simulation.addCharacter({ start: { position: [0, 0, 0] } });
  const thrown = simulation.addCharacter({ start: { position: [5, 0, 5] } });
  simulation.movePiece(simulation.piece('lift'), [-9, 2, 0]);
  for (let tick = 0; tick < 35; tick++) simulation.step();
  expect([topAt(simulation, 0, -5), topAt(simulation, -9, 0)]).toEqual(near([4.5, 2.5]));
  expect(thrown.position.y).toBeGreaterThan(2);
});
