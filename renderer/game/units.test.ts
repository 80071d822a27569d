import { expect, it } from 'vitest';
import { doubtUnits } from './units.ts';

const box = (size, rotation = [0, 0, 0]) => {
  const vertices = new Float32Array([0, 0, 0, ...size]);
  return { files: ['/level.glb'], pieces: [{ solid: true, vertices, position: [0, 0, 0], rotation }] };
};

it.each([
  ['a diorama', box([550, 420, 550]), /550 m across and 420 m high.*scale of 0.05 /],
  ['a yard in centimetres', box([3000, 100, 3000]), /scale of 0.01 /],
  ['a yard a hundred times too small', box([0.3, 0.05, 0.3]), /scale of 100 /],
])('doubts %s', (_, level, warning) => expect(doubtUnits(level)).toMatch(warning));

it.each([
  ['a room', box([6, 3, 5])],
  ['a landscape', box([1000, 80, 1000])],
  ['a landscape that was modelled with Z up', box([1000, 1000, 80], [-90, 0, 0])],
  ['a tower', box([40, 300, 40])],
  ['typed sizes', { ...box([3000, 1, 3000]), files: ['/level.json'] }],
])('believes %s', (_, level) => expect(doubtUnits(level)).toBeNull());
