import { expect, test } from 'vitest';
import { kindOf } from './kind.ts';

const gltf = (nodes, skins = []) => ({ asset: { version: '2.0' }, nodes, skins });
const skinned = [{ mesh: 0, skin: 0 }, { children: [2, 3] }, { mesh: 1 }, { mesh: 1 }];

test.each([
  ['a.VRM', {}, 'character'],
  ['a.json', { pieces: [] }, 'level'],
  ['a.json', { Model: 'knight.glb' }, 'character'],
  ['a.json', { version: 1, jump_height: 2 }, 'tuning'],
  ['a.json', { level: 'x.json', steps: [] }, 'playthrough'],
  ['a.json', { peices: [] }, 'level'],
  ['a.json', { stepUp: 0.5 }, 'tuning'],
  ['a.json', { version: 1 }, 'tuning'],
  ['room.gltf', gltf([{ mesh: 0 }]), 'level'],
  ['knight with sword and shield.gltf', gltf(skinned, [{ joints: [1] }]), 'character'],
  ['hall with a knight.gltf', gltf([...skinned, ...Array(9).fill({ mesh: 2 })], [{ joints: [1] }]), 'level'],
  ['broken.gltf', gltf([], [{ joints: [8] }]), 'level'],
])('%s holding %j is a %s', (path, content, kind) => {
  expect(kindOf(path, Buffer.from(JSON.stringify(content)))).toBe(kind);
});

test('JSON that does not tell is refused with the keys that would', () => {
  expect(() => kindOf('a.json', Buffer.from('[]'))).toThrow('it has no "pieces" (level)');
});
