import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { Box3, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { ACTIONS } from '../../common/actions.ts';
import { levelsOf } from '../../common/manifest.ts';
import { createTuning, fileNameOf } from '../../engine/internal.ts';
import { createCommand, loadLevel, Simulation } from '../../engine/node.ts';
import { readManifest } from '../../main/manifest/read.ts';
import { levelFiles } from './files.ts';
import { playthroughFiles } from './playthroughs.ts';

const files = levelFiles();
const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
const [home, ...courses] = levelsOf(readManifest(pathOf('../game.json'), { mayLackFiles: true })).map(fileNameOf);

const written = new Map([...files, ...playthroughFiles()]);

test.each([...written.keys()])('%s is as `npm run levels` writes it', async (name) => {
  const committed = await readFile(pathOf(name), 'utf8');
  expect(committed.split(/\r?\n/)).toEqual(written.get(name).split('\n'));
});

/** The boxes that are square to the axes and stay put. */
function fixedBoxes(pieces) {
  return pieces.flatMap((piece) => {
    const { shape, position, size, rotation = [0, 0, 0], role, zone, motion, mass } = piece;
    const isSquare = rotation[0] === 0 && rotation[2] === 0 && rotation[1] % 90 === 0;
    const isCrag = piece.solid === false && piece.material === 'rock';
    if (shape !== 'box' || !isSquare || isCrag || role || zone || motion || mass) return [];
    const extents = new Vector3(...(rotation[1] % 180 ? size.toReversed() : size));
    const box = new Box3().setFromCenterAndSize(new Vector3(...position), extents);
    return [{ box, look: [piece.material, piece.color].join() }];
  });
}

/** Places where faces of different looks lie in one plane, in the open. They would flicker. */
function flickers(pieces) {
  const boxes = fixedBoxes(pieces);
  const found = [];
  for (const [index, first] of boxes.entries()) {
    for (const second of boxes.slice(index + 1)) {
      if (first.look === second.look || !first.box.intersectsBox(second.box)) continue;
      const shared = first.box.clone().intersect(second.box);
      if (Math.min(...shared.getSize(new Vector3())) < 0.01) continue;
      for (const [end, axis, out] of [...'xyz'].flatMap((axis) => [
        ['min', axis, -0.01],
        ['max', axis, 0.01],
      ])) {
        if (Math.abs(first.box[end][axis] - second.box[end][axis]) > 0.001 || (end === 'min' && axis === 'y')) continue;
        const before = Object.assign(shared.getCenter(new Vector3()), { [axis]: shared[end][axis] + out });
        if (!boxes.some(({ box }) => box.containsPoint(before)))
          found.push(`${first.look} and ${second.look} at ${before.toArray()}`);
      }
    }
  }
  return found;
}

test('the search for flicker finds two floors at one height, and not one that lies on the other', () => {
  const floor = (y, material) => ({ shape: 'box', position: [0, y, 0], size: [material.length, 1, 2 + y], material });
  expect(flickers([floor(0, 'sand'), floor(0, 'paving')])).toContain('sand, and paving, at 0,0.51,0');
  expect(flickers([floor(0.1, 'sand'), floor(0, 'paving')])).toEqual([]);
});

describe.each([home, ...courses])('%s', (name) => {
  const { pieces, description } = JSON.parse(files.get(name));

  test('signs name only real actions, and the description fits its card', () => {
    const named = pieces.flatMap(({ text = '' }) => [...text.matchAll(/\{(\w+)\}/g)].map((match) => match[1]));
    expect(ACTIONS.names).toEqual(expect.arrayContaining(named));
    expect(description.length).toBeLessThanOrEqual(110);
  });

  test('no two faces flicker', () => {
    expect(flickers(pieces)).toEqual([]);
  });

  test('it opens without a warning, and all that is put down in it stays there', async () => {
    const level = await loadLevel(pathOf(name));
    expect(level.warnings).toEqual([]);
    const simulation = new Simulation(level, createTuning());
    const starts = [level.spawn, ...pieces.flatMap(({ respawn }) => respawn ?? [])];
    const characters = starts.map((start) => simulation.addCharacter({ start }));
    for (let tick = 0; tick < 120; tick++) simulation.step(characters.map(createCommand));
    const props = simulation.world.solids.filter(({ piece }) => piece.mass > 0);
    const moved = [
      ...characters.map(({ position }, index) => [starts[index].position, position]),
      ...props.map(({ piece, position }) => [piece.position, position]),
    ].filter(([from, to]) => to.distanceTo(new Vector3(...from)) > 0.05);
    expect(moved).toEqual([]);
  });
});

test.each([
  ['yard.json', 'pickup', 12, 'Twelve gems'],
  ['range.json', 'target', 20, 'twenty targets'],
])('%s has as many of role %s as its sign says', (name, role, count, words) => {
  expect(JSON.parse(files.get(name)).pieces.filter((piece) => piece.role === role)).toHaveLength(count);
  expect(files.get(name)).toContain(words);
});
