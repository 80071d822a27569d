import { describe, expect, test } from 'vitest';
import { volumeOf } from './primitives.ts';
import { resolvePath } from './source.ts';
import { FLOOR, levelFrom, refusal } from './testing/files.ts';
import { extent, rounded } from './testing/models.ts';

const load = (pieces, more = {}) => levelFrom({ '/maps/a.json': { version: 1, pieces, ...more } });
const box = (position, size, more = {}) => ({ shape: 'box', position, size, ...more });
const CUBE = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((i) => [i & 1, (i >> 1) & 1, i >> 2]);

describe('shapes', () => {
  test.each([
    ['box', 'box', 48],
    ['ramp', 'hull', 24],
    ['cylinder', 'hull', (48 * Math.PI) / 4],
    ['cone', 'hull', (48 * Math.PI) / 12],
    ['sphere', 'hull', (48 * Math.PI) / 6],
  ])('a %s fills its size and faces outwards', async (shape, collider, volume) => {
    const [, piece] = (await load([FLOOR, { shape, size: [2, 4, 6], position: [1, 2, 3] }])).pieces;
    expect(piece.shape).toBe(collider);
    expect(extent(piece)).toEqual([0, 0, 0, 2, 4, 6]);
    expect(volumeOf(piece) / volume).toBeGreaterThan(0.97);
    expect(volumeOf(piece) / volume).toBeLessThan(1.000001);
  });

  test('a hull drops the points inside it, and a mesh with mass becomes one', async () => {
    const vertices = [...CUBE, 0.5, 0.5, 0.5];
    const level = await load([FLOOR, { shape: 'hull', vertices }, { shape: 'mesh', vertices, mass: 5 }]);
    for (const piece of level.pieces.slice(1)) {
      expect([piece.shape, piece.vertices.length]).toEqual(['hull', 24]);
      expect(volumeOf(piece)).toBeCloseTo(1, 9);
    }
  });

  test('a hull of very many points keeps its extent with few corners', async () => {
    const vertices = Array.from({ length: 5000 }, (_, i) => [4 * Math.cos(i), i % 2, Math.sin(i)]).flat();
    const [, piece] = (await load([FLOOR, { shape: 'hull', vertices }])).pieces;
    expect(piece.vertices.length / 3).toBeLessThanOrEqual(48);
    expect(extent(piece)).toEqual([-4, 0, -1, 4, 1, 1]);
  });
});

test('properties get their defaults, and a role decides what is solid', async () => {
  const level = await load([
    { ...FLOOR, material: 'Wood', color: '#F80', text: 'Press {jump}' },
    box([0, 5, 0], [1, 1, 1], { role: 'water' }),
    box([0, 5, 0], [1, 1, 1], { role: 'checkpoint' }),
    box([0, 5, 0], [1, 1, 1], { role: 'ladder', visible: false, motion: { spin: [0, 9, 0] } }),
    box([0, 5, 0], [1, 1, 1], { zone: { tuning: { gravity: 2 } } }),
  ]);
  expect(level.title).toBe('a');
  expect(level.pieces.map(({ solid }) => solid)).toEqual([true, false, false, true, false]);
  expect(level.pieces[0]).toMatchObject({ surface: 'wood', layer: 'default', mass: 0, name: null });
  expect(level.pieces[0].look).toMatchObject({
    material: 'wood',
    color: '#ff8800',
    text: 'Press {jump}',
    visible: true,
  });
  expect(level.pieces[2].required).toBe(true);
  expect(level.pieces[3].motion).toEqual({ path: [], speed: 1, wait: 0, spin: [0, 9, 0], keyframes: null });
  expect(level.pieces[4]).toMatchObject({ role: 'zone', zone: { mode: 'inside', tuning: { gravity: 2 } } });
});

test('scale multiplies places and sizes, and leaves speeds', async () => {
  const lift = box([1, 2, 3], [2, 2, 2], { motion: { path: [[0, 4, 0]], speed: 2 } });
  const level = await load([lift], { scale: 3, spawn: { position: [1, 3, 3], yaw: 20 } });
  expect(extent(level.pieces[0])).toEqual([0, 3, 6, 6, 9, 12]);
  expect(level.pieces[0].motion).toMatchObject({ path: [[0, 12, 0]], speed: 2 });
  expect(level.spawn).toEqual({ position: [3, 9, 9], yaw: 20 });
});

test('a misspelt property is a warning at its place', async () => {
  const text = `{ "pieces": [\n  { "shape": "box", "size": [9, 1, 9], "postion": [0, 1, 0] }\n] }`;
  const { warnings } = await levelFrom({ '/a.json': text });
  expect(warnings).toEqual(['/a.json:2:40: unknown property "postion"; did you mean "position"?']);
});

test.each([
  [{ shape: 'bocks' }, 'pieces[1].shape must be one of box, ramp'],
  [{ size: [1, 1, 1] }, 'pieces[1].shape is missing'],
  [{ shape: 'box' }, 'pieces[1].size must be three numbers'],
  [box([0, 0, 0], [1, 0, 1]), 'pieces[1].size[1] must be at least 0.0001, not 0'],
  [box([0, 1e9, 0], [1, 1, 1]), 'pieces[1].position[1] must be at most 1000000'],
  [{ ...FLOOR, role: 'watter' }, 'did you mean "water"?'],
  [{ ...FLOOR, name: 'floor' }, 'another piece is named "floor"'],
  [{ ...FLOOR, mass: 1, motion: { spin: [0, 1, 0] } }, '"mass" or "motion", not both'],
  [{ ...FLOOR, hinge: { axis: [1, 0, 0] } }, 'needs "mass"'],
  [{ ...FLOOR, zone: { tuning: { motor: 'rigid' } } }, 'motor cannot change in mid-play'],
  [{ shape: 'mesh', vertices: CUBE, indices: [0, 1, 8] }, 'indices[2] is 8, but the vertices are 0 to 7'],
  [{ shape: 'mesh', vertices: [...CUBE, 1] }, 'three numbers for each vertex'],
  [{ shape: 'hull', vertices: CUBE.slice(0, 12) }, 'must not lie in one plane'],
  [{ shape: 'model', file: '../gone.glb' }, '/gone.glb: there is no such file'],
])('refuses %j', async (piece, cause) => {
  const message = await refusal(load([{ ...FLOOR, name: 'floor' }, piece]));
  expect(message).toContain(cause);
  expect(Number(/^\/maps\/a\.json:(\d+):\d+: /.exec(message)?.[1])).toBeGreaterThan(17);
});

test('a level with nothing in it, or of another kind, is refused', async () => {
  expect(await refusal(load([]))).toContain('nothing solid');
  expect(await refusal(levelFrom({ '/a.obj': 'v 0 0 0' }))).toContain('a level is a .json, .glb or .gltf file');
  expect(await refusal(levelFrom({ '/a.json': new Uint8Array([137, 80, 0, 0, 0, 0, 1, 2]) }))).toContain('not a text');
});

describe('a spawn is found', () => {
  const spawnIn = async (pieces) => rounded((await load(pieces)).spawn.position);

  test('away from the origin, facing what there is to see', async () => {
    const level = await load([box([500, 0, 0], [8, 1, 8]), box([600, 5, 0], [1, 1, 1])]);
    expect(level.spawn.yaw).toBeCloseTo(-90, -1);
  });

  test('over the origin where there is room', async () => {
    expect(await spawnIn([box([3, 4, 0], [20, 6, 20])])).toEqual([0, 7, 0]);
  });

  test('beside a block that stands on the origin, and not inside it', async () => {
    const [x, y, z] = await spawnIn([FLOOR, box([0, 3, 0], [10, 8, 10])]);
    expect(y).toBe(0);
    expect(Math.max(Math.abs(x), Math.abs(z))).toBeGreaterThan(5.3);
  });

  test("on a far house's floor, and not on its roof", async () => {
    const [x, y, z] = await spawnIn([box([500, 9.5, 0], [8, 1, 8]), box([500, 13, 0], [9, 0.2, 9])]);
    expect(y).toBe(10);
    expect(Math.hypot(x - 500, z)).toBeLessThan(1);
  });

  test('on the roof where the room is too low', async () => {
    expect(await spawnIn([FLOOR, box([0, 1.5, 0], [41, 0.2, 41])])).toEqual([0, 1.6, 0]);
  });

  test('on the bank, and not under water', async () => {
    const pool = [box([0, -3.5, 0], [40, 1, 40]), box([0, -1.5, 0], [41, 3, 41], { role: 'water' })];
    expect((await spawnIn([...pool, box([30, 0, 0], [8, 1, 8])]))[1]).toBe(0.5);
  });

  test('on a sheet that faces down', async () => {
    expect(await spawnIn([{ shape: 'mesh', vertices: [-9, 2, -9, 9, 2, -9, 0, 2, 9] }])).toEqual([0, 2, 0]);
  });

  test('or, with a warning, the top of a level without floors', async () => {
    const level = await load([{ shape: 'cone', size: [1, 10, 1] }]);
    expect(rounded(level.spawn.position)).toEqual([0, 5, 0]);
    expect(level.warnings[0]).toContain('give a "spawn"');
  });
});

test('progress rises from 0 to 1, and a load can be called off', async () => {
  const files = { '/a.json': { pieces: Array(20).fill(FLOOR) } };
  const shares: number[] = [];
  await levelFrom(files, { onProgress: (share) => shares.push(share) });
  expect([shares[0], shares.at(-1), shares.length > 10]).toEqual([0, 1, true]);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  const control = new AbortController();
  const onProgress = (share) => share > 0.5 && control.abort();
  await expect(levelFrom(files, { signal: control.signal, onProgress })).rejects.toHaveProperty('name', 'AbortError');
});

test.each([
  ['/a/b/c.json', '../d/./e.glb', '/a/d/e.glb'],
  ['/a/c.json', '../../../e.glb', '/e.glb'],
  ['/a/c.json', '/x/e.glb', '/x/e.glb'],
  ['C:\\maps\\c.json', 'art\\e.glb', 'C:/maps/art/e.glb'],
  ['C:/maps/c.json', 'D:\\e.glb', 'D:/e.glb'],
  ['c.json', '../e.glb', '../e.glb'],
])('from %s, %s is %s', (from, path, resolved) => {
  expect(resolvePath(from, path)).toBe(resolved);
});
