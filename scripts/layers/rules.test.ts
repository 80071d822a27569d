import { expect, test } from 'vitest';
import { faultsIn } from './rules.ts';

const importing = (path) => `import { a } from ${JSON.stringify(path).replaceAll('"', "'")};`;

test.each([
  ['engine/gameplay/gun.ts', importing('../body/pose.ts'), /a maker could not/],
  ['engine/camera/orbit.ts', importing('../body/pose.ts'), /camera may not import body/],
  ['engine/view/view.ts', importing('../../renderer/game/game.ts'), /nothing of the game/],
  ['renderer/game/loop.ts', importing('../../engine/world/solid.ts'), /no entry point/],
  ['engine/world/world.ts', 'const now = performance.now();', /no clock/],
  ['engine/body/body.ts', 'const blink = Math.random();', /no randomness/],
  ['engine/camera/orbit.ts', 'const x = Math.sin(a);', /engine\/maths/],
  ['engine/camera/orbit.ts', 'const x = a ** 2.5;', /pow/],
  ['engine/world/props/hub.ts', 'spoke.applyAxisAngle(axis, 1);', /rotation\.ts/],
])('%s may not say %s', (file, line, cause) => {
  expect(faultsIn(file, `\n${line}`)).toEqual([expect.stringMatching(new RegExp(`^${file}:2: .*${cause.source}`))]);
});

test.each([
  ['engine/camera/orbit.ts', importing('../character/actor.ts')],
  ['renderer/game/loop.ts', importing('../../engine/index.ts')],
  ['engine/camera/orbit.ts', 'const x = Math.sqrt(a ** 2);'],
  ['engine/body/body.ts', 'const x = Math.sin(a);'],
])('%s may say %s', (file, line) => expect(faultsIn(file, line)).toEqual([]));
