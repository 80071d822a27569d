// Damages good files at random and reads them. Each must load as something sound, or be refused with a FileError.
// It runs as a process of its own, so that its time and memory can be capped. Arguments: seed, rounds.

import assert from 'node:assert/strict';
import type { Level } from '../../formats/level/level.ts';
import { loadLevel } from '../../formats/level/load.ts';
import { bytesOf, FLOOR, memorySource } from '../../formats/level/testing/files.ts';
import { ModelMaker, yawQuaternion } from '../../formats/level/testing/models.ts';
import { loadPlaythrough } from '../../formats/playthrough/load.ts';
import { FileError } from '../../formats/text/file-error.ts';
import { loadTuning } from '../../formats/tuning-file.ts';

const [seed, rounds] = process.argv.slice(2).map(Number);
let state = seed;

function below(limit: number): number {
  state = (Math.imul(state, 1664525) + 1013904223) | 0;
  return Math.floor(((state >>> 8) / 2 ** 24) * limit);
}

const pick = (list) => list[below(list.length)];
const ODD = [
  null,
  true,
  0,
  -1,
  1,
  2,
  0.5,
  1e-300,
  1e5,
  2 ** 31,
  -1e308,
  '',
  '1',
  'a',
  '__proto__',
  '..',
  [],
  {},
  [[]],
  [0, 0, 0],
];

function withOddValues(original) {
  const copy = structuredClone(original);
  const places = [];
  const walk = (parent) => {
    for (const key of Object.keys(parent)) {
      places.push([parent, key]);
      if (parent[key] && typeof parent[key] === 'object') walk(parent[key]);
    }
  };
  walk(copy);
  for (let changes = 1 + below(2); changes > 0; changes--) {
    const [[parent, key], [other, otherKey]] = [pick(places), pick(places)];
    parent[key] = structuredClone(pick([pick(ODD), pick(ODD), other[otherKey], undefined]));
  }
  return bytesOf(JSON.stringify(copy));
}

function withOddBytes(original) {
  const bytes = bytesOf(original).slice();
  for (let changes = 1 + below(4); changes > 0; changes--)
    bytes[below(bytes.length)] = pick([0, 255, 127, 34, 57, below(256)]);
  return below(8) ? bytes : bytes.slice(0, below(bytes.length));
}

function assertSound(level: Level): void {
  const finite = (numbers = []) => assert(numbers.every(Number.isFinite), 'a number is not finite');
  finite([...level.spawn.position, level.spawn.yaw]);
  for (const { position, rotation, size, vertices, indices, motion, hinge } of level.pieces) {
    finite([...position, ...rotation, ...size, ...vertices, ...(hinge ? [...hinge.axis, ...hinge.pivot] : [])]);
    for (const numbers of [motion?.path.flat(), motion?.keyframes?.positions, motion?.keyframes?.quaternions])
      finite(numbers);
    assert(indices.length > 0 && indices.length % 3 === 0 && indices.every((index) => index < vertices.length / 3));
  }
}

const shop = new ModelMaker();
const deck = shop.node('deck', { mesh: shop.box([9, 1, 9]), extras: { surface: 'wood' } });
shop.animate(deck, 'rotation', [0, 0.1], [0, 90].map(yawQuaternion));
shop.node('door', { mesh: shop.box(), parent: deck, extras: { mass: 2, 'hinge.axis': [0, 1, 0] } });
shop.node('gate', { scale: [2, 2, 2], extras: { checkpoint: 1, 'motion.path': [0, 0, 0, 1, 1, 1] } });
shop.instance(shop.floor(), [
  [0, 0, 0],
  [1, 0, 0],
]);
const glb = await shop.glb();
const { json: gltf, bin } = await shop.gltf();
const vertices = [0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 1, 0];
const level = {
  version: 1,
  scale: 1,
  medals: { gold: 1, silver: 2, bronze: 3 },
  pieces: [
    { ...FLOOR, name: 'floor', motion: { path: [[0, 1, 0]], speed: 1, spin: [0, 1, 0] } },
    { shape: 'mesh', vertices, indices: [0, 1, 2], color: '#fff' },
    { shape: 'hull', vertices, mass: 1, hinge: { axis: [1, 0, 0], limits: [-9, 9] } },
    { shape: 'cylinder', size: [1, 1, 1], sides: 5, zone: { tuning: { gravity: 3 } } },
    { shape: 'model', file: 'good.glb', scale: [1, 2, 1], rotation: [0, 9, 0] },
  ],
};
const tuning = { stepUp: 0.3, ledges: true, pushLayers: ['a'], motor: 'rigid' };
const playthrough = {
  level: { spawn: { position: [0, 0, 0], yaw: 0 }, pieces: [{ ...FLOOR, name: 'floor' }] },
  start: { velocity: [0, 0, 0] },
  tuning,
  steps: [
    { seconds: 1, move: [0, 1], hold: ['jump'] },
    { goTo: [1, 0, 1], seconds: 1, expect: { on: 'floor' } },
  ],
};
const good = { '/good.glb': glb, '/a.gltf': gltf, '/data.bin': bin };
const readLevel = async (source, path) => assertSound(await loadLevel(source, path));
const CASES = [
  ['/a.json', level, readLevel],
  ['/a.gltf', gltf, readLevel],
  ['/a.gltf', gltf, readLevel],
  ['/a.glb', glb, readLevel],
  ['/data.bin', bin, (source) => readLevel(source, '/a.gltf')],
  ['/a.json', playthrough, async (source, path) => assertSound((await loadPlaythrough(source, path)).level)],
  ['/a.json', tuning, loadTuning],
];

// Three's loader remarks on the console about odd files.
console.warn = () => {};
const tally = { loaded: 0, refused: 0, megabytes: 0 };
for (let round = 0; round < rounds; round++) {
  const [path, original, read] = CASES[round % CASES.length];
  const damaged = original instanceof Uint8Array || below(4) === 0 ? withOddBytes(original) : withOddValues(original);
  try {
    await read(memorySource({ ...good, [path]: damaged }), path);
    tally.loaded++;
  } catch (error) {
    if (!(error instanceof FileError))
      throw new Error(`Round ${round}: ${new TextDecoder().decode(damaged)}`, { cause: error });
    tally.refused++;
  }
}
tally.megabytes = process.resourceUsage().maxRSS / 1024;
console.log(JSON.stringify(tally));
