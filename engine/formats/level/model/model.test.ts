import { Box3, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { rampGeometry, volumeOf } from '../primitives.ts';
import { FLOOR, levelFrom, refusal } from '../testing/files.ts';
import { extent, ModelMaker, rounded, yawQuaternion } from '../testing/models.ts';
import { matrixOf } from '../transform.ts';

async function build(fill: (shop: ModelMaker) => void, piece?: object) {
  const shop = new ModelMaker();
  fill(shop);
  const model = { '/m.glb': await shop.glb() };
  const json = { '/a.json': { pieces: [{ shape: 'model', file: 'm.glb', ...piece }, FLOOR] } };
  const loaded = await levelFrom(piece ? { ...json, ...model } : model);
  const { pieces } = loaded;
  const index = (name) => pieces.findIndex((each) => each.name === name);
  return { ...loaded, pieces, named: (name) => pieces[index(name)], lookOf: (name) => pieces[index(name)].look };
}

function drawnExtent(piece, { parts }) {
  const box = new Box3();
  for (const { geometry, matrix } of parts) {
    const { position } = geometry.attributes;
    const toLevel = matrixOf(piece).multiply(matrix);
    for (let i = 0; i < position.count; i++)
      box.expandByPoint(new Vector3().fromBufferAttribute(position, i).applyMatrix4(toLevel));
  }
  return rounded([...box.min, ...box.max]);
}

describe('collision is what is drawn', () => {
  const nested = (shop) => {
    const parent = shop.node('parent', { at: [10, 0, 0], yaw: 90, scale: [-2, 1, 3] });
    shop.node('child', { mesh: shop.box(), at: [4, 1, 1], parent });
  };

  test('for a nested, turned, stretched and mirrored mesh', async () => {
    const { pieces } = await build(nested);
    // The child's centre is (-8, 1, 3) after scaling, and (3, 1, 8) after the turn.
    expect(extent(pieces[0])).toEqual([11.5, 0.5, 7, 14.5, 1.5, 9]);
    expect(drawnExtent(pieces[0], pieces[0].look)).toEqual(extent(pieces[0]));
    expect(volumeOf(pieces[0])).toBeCloseTo(6, 5);
  });

  test('for a model that a level places, turns and scales', async () => {
    const { named, lookOf } = await build(nested, {
      name: 'hut',
      position: [0, 100, 0],
      rotation: [0, 180, 0],
      scale: 2,
    });
    expect(extent(named('hut'))).toEqual([-29, 101, -18, -23, 103, -14]);
    expect(drawnExtent(named('hut'), lookOf('hut'))).toEqual(extent(named('hut')));
    expect(named('hut').position).toEqual([0, 100, 0]);
  });

  test('for instances, which share their geometry', async () => {
    const { pieces } = await build((shop) => {
      shop.instance(shop.node('posts', { mesh: shop.box(), scale: [2, 2, 2] }), [
        [0, 0, 0],
        [5, 0, 0],
        [0, 0, 7],
      ]);
    });
    expect([extent(pieces[0]), pieces[0].indices.length / 3]).toEqual([[-1, -1, -1, 11, 1, 15], 36]);
    expect(new Set(pieces[0].look.parts.map(({ geometry }) => geometry)).size).toBe(1);
  });

  test('without triangles that are damaged', async () => {
    const vertices = [0, 0, 0, 0, 0, 9, 9, 0, 0, NaN, 0, 0];
    const { pieces, warnings } = await build((shop) => {
      shop.node('torn', { mesh: shop.mesh({ vertices, indices: [0, 1, 2, 0, 1, 3, 0, 1, 99, 0, 0, 1] }) });
    });
    expect([[...pieces[0].indices], pieces[0].size]).toEqual([
      [0, 1, 2],
      [9, 0, 9],
    ]);
    expect(warnings[0]).toContain('2 damaged triangles are not solid');
  });
});

describe('custom properties', () => {
  test.each([
    {
      motion: {
        path: [
          [0, 0, 0],
          [0, 4, 0],
        ],
        speed: 2,
      },
    },
    { 'motion.path': [0, 0, 0, 0, 4, 0], 'motion.speed': 2 },
    { Motion_Path: '(0, 0, 0), (0, 4, 0)', Motion_Speed: '2' },
    { motion: '{"path": [[0, 0, 0], [0, 4, 0]], "speed": 2}' },
  ])('give motion as %j', async (extras) => {
    const { named, warnings } = await build((shop) => shop.node('lift', { mesh: shop.box(), at: [1, 2, 3], extras }));
    expect(named('lift')).toMatchObject({
      position: [1, 2, 3],
      motion: {
        path: [
          [0, 0, 0],
          [0, 4, 0],
        ],
        speed: 2,
      },
    });
    expect(warnings).toEqual([]);
  });

  test('give the spawn, and the scene its scale and title', async () => {
    const level = await build((shop) => {
      shop.floor();
      shop.node('start', { at: [1, 0, 2], yaw: 30, extras: { spawn: 1 } });
      shop.scene.setExtras({ scale: 2, title: 'Hut' });
    });
    expect([rounded([...level.spawn.position, level.spawn.yaw]), level.title]).toEqual([[2, 0, 4, 30], 'Hut']);
    expect(extent(level.pieces[0])).toEqual([-40, -2, -40, 40, 0, 40]);
  });

  test('part what collides from what shows', async () => {
    const { pieces } = await build((shop) => {
      shop.node('', { mesh: shop.box([4, 4, 4]), extras: { collision_only: true } });
      shop.node('', { mesh: shop.box(), parent: shop.node('plants', { at: [9, 0, 0], extras: { solid: 0 } }) });
    });
    expect(extent(pieces[0])).toEqual([-2, -2, -2, 2, 2, 2]);
    expect(drawnExtent(pieces[0], pieces[0].look)).toEqual([8.5, -0.5, -0.5, 9.5, 0.5, 0.5]);
  });

  test('pass down to children, which move about their mover', async () => {
    const { named } = await build((shop) => {
      const parent = shop.node('deck', {
        mesh: shop.box(),
        at: [5, 0, 0],
        extras: { surface: 'metal', 'motion.spin': [0, 9, 0] },
      });
      shop.node('rail', { mesh: shop.box(), at: [0, 0, 3], parent });
      shop.node('rungs', { mesh: shop.box(), at: [2, 0, 0], parent, extras: { role: 'Ladder' } });
    });
    expect(extent(named('deck'))).toEqual([4.5, -0.5, -0.5, 5.5, 0.5, 3.5]);
    expect(extent(named('rungs'))).toEqual([6.5, -0.5, -0.5, 7.5, 0.5, 0.5]);
    expect(named('rungs')).toMatchObject({
      role: 'ladder',
      surface: 'metal',
      position: [5, 0, 0],
      motion: { spin: [0, 9, 0] },
    });
  });

  test('make a prop of each mesh under an empty with mass, about its own middle', async () => {
    const { named, lookOf } = await build((shop) => {
      shop.floor();
      const parent = shop.node('crates', { extras: { mass: 20 } });
      const raised = shop.mesh({
        ...rampGeometry([2, 2, 2]),
        vertices: rampGeometry([2, 2, 2]).vertices.map((v) => v + 1),
      });
      shop.node('crate', { mesh: shop.box(), at: [3, 1, 0], scale: [1, 2, 1], parent });
      shop.node('crate', { mesh: raised, at: [6, 0, 0], parent, extras: { 'hinge.axis': [1, 0, 0] } });
    });
    expect(named('crate')).toMatchObject({ shape: 'box', mass: 20, size: [1, 2, 1], position: [3, 1, 0] });
    expect(named('crate 2')).toMatchObject({ shape: 'hull', position: [7, 1, 1], hinge: { pivot: [-1, -1, -1] } });
    expect(drawnExtent(named('crate 2'), lookOf('crate 2'))).toEqual([6, 0, 0, 8, 2, 2]);
    expect(extent(named('crate 2'))).toEqual([6, 0, 0, 8, 2, 2]);
  });

  test('make volumes of empties, sheets and instances', async () => {
    const { named, pieces } = await build((shop) => {
      shop.floor();
      shop.node('gate', { at: [0, 2, -9], scale: [3, 2, 0.1], extras: { checkpoint: 2 } });
      const sheet = shop.mesh({ vertices: [0, 0, 0, 0, 0, 4, 4, 0, 0], indices: [0, 1, 2] });
      shop.node('pool', { mesh: sheet, at: [30, 1, 0], extras: { role: 'water' } });
      shop.instance(shop.node('coin', { mesh: shop.box(), extras: { role: 'pickup' } }), [
        [1, 1, 1],
        [2, 1, 1],
      ]);
      shop.node('moon', { extras: { 'zone.tuning.gravity': 3, 'zone.mode': 'toggle' } });
    });
    expect(named('gate')).toMatchObject({ role: 'checkpoint', order: 2, solid: false });
    expect(extent(named('gate'))).toEqual([-3, 0, -9.1, 3, 4, -8.9]);
    expect(extent(named('pool'))).toEqual([30, -9, 0, 34, 1, 4]);
    expect(pieces.filter(({ role }) => role === 'pickup').map(({ position }) => position)).toEqual([
      [1, 1, 1],
      [2, 1, 1],
    ]);
    expect(named('moon').zone).toEqual({ tuning: { gravity: 3 }, mode: 'toggle' });
  });

  test("earn a warning when misspelt, and none when they are another tool's", async () => {
    const { warnings } = await build((shop) => shop.floor().setExtras({ surfce: 'wood', cycles: { samples: 4 } }));
    expect(warnings.map((warning) => warning.replace(/^.*?:1:1: /, ''))).toEqual([
      'node "floor": unknown property "surfce"; did you mean "surface"?',
    ]);
  });

  test('are refused with their node when they make no sense', async () => {
    const message = await refusal(build((shop) => shop.floor().setExtras({ mass: 'heavy' })));
    expect(message).toBe('/m.glb:1:1: node "floor": mass must be a number, not "heavy"');
  });
});

describe('animated nodes', () => {
  test('become movers, in the frame of the level', async () => {
    const { named } = await build(
      (shop) =>
        shop.animate(
          shop.node('lift', { mesh: shop.box() }),
          'translation',
          [0, 2],
          [
            [0, 1, 0],
            [4, 1, 0],
          ],
        ),
      { position: [0, 0, 10], rotation: [0, 90, 0], scale: 2, name: 'hoist' },
    );
    const { times, positions } = named('hoist').motion.keyframes;
    expect([times.length, times[120]]).toEqual([241, 2]);
    expect([0, 60, 120].map((i) => rounded(positions.slice(3 * i, 3 * i + 3)))).toEqual([
      [0, 2, 10],
      [0, 2, 6],
      [0, 2, 2],
    ]);
    expect(extent(named('hoist'))).toEqual([-1, 1, 9, 1, 3, 11]);
  });

  test('follow an animated parent, until both clips repeat', async () => {
    const { named } = await build((shop) => {
      const parent = shop.node('arm');
      shop.animate(parent, 'rotation', [0, 1, 2, 3], [0, 120, 240, 360].map(yawQuaternion));
      shop.animate(
        shop.node('car', { mesh: shop.box(), parent }),
        'translation',
        [0, 1, 2],
        [
          [5, 0, 0],
          [5, 4, 0],
          [5, 0, 0],
        ],
      );
    });
    const { times, positions } = named('car').motion.keyframes;
    expect(times.at(-1)).toBe(6);
    // After 3.75 s the arm has turned 450°, and the car is a quarter of a second from the bottom.
    expect(rounded(positions.slice(3 * 225, 3 * 226))).toEqual([0, 1, -5]);
  });

  test('stay fixed when their keys change nothing, or only the scale', async () => {
    const { pieces, warnings } = await build((shop) => {
      const floor = shop.floor();
      shop.animate(
        floor,
        'translation',
        [0, 1],
        [
          [0, -0.5, 0],
          [0, -0.5, 0],
        ],
      );
      shop.animate(
        floor,
        'scale',
        [0, 1],
        [
          [1, 1, 1],
          [2, 2, 2],
        ],
      );
    });
    expect(pieces.map(({ motion }) => motion)).toEqual([null]);
    expect(warnings[0]).toContain('node "floor": animated scale is ignored');
  });
});
