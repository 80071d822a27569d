import { readFileSync } from 'node:fs';
import { Vector3 } from 'three';
import { MeshoptDecoder } from 'three/examples/jsm/libs/meshopt_decoder.module.js';
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js';
import { expect, test } from 'vitest';
import { createCommand, loadCharacter, loadLevel, Simulation } from '../../engine/node.ts';
import { ensureAssets } from '../build.ts';
import { packForDownload } from './pack.ts';

const exact = new Uint8Array(readFileSync((await ensureAssets()).android));
const files = [exact, await packForDownload(exact.slice())];

test('packed, the android has the same keys and vertices, and its normals are within a degree', async () => {
  const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder);
  const [before, after] = await Promise.all(files.map((bytes) => loader.parseAsync(bytes.slice().buffer, '')));
  const keysOf = ({ animations }) => animations.flatMap(({ tracks }) => tracks.map(({ values }) => values));
  const packedKeys = keysOf(after);
  expect(keysOf(before).every((keys, track) => keys.every((value, i) => value === packedKeys[track][i]))).toBe(true);
  const [meshes, packed] = [before, after].map(({ scene }) =>
    scene.getObjectsByProperty('isMesh', true).map(({ geometry }) => geometry.attributes),
  );
  const point = (attribute, i) => new Vector3().fromBufferAttribute(attribute, i);
  const worst = { metres: 0, radians: 0 };
  for (const [mesh, { position, normal }] of meshes.entries()) {
    for (let i = 0; i < position.count; i++) {
      worst.metres = Math.max(worst.metres, point(position, i).distanceTo(point(packed[mesh].position, i)));
      worst.radians = Math.max(worst.radians, point(normal, i).angleTo(point(packed[mesh].normal, i)));
    }
  }
  expect(worst.metres).toBe(0);
  expect(worst.radians).toBeLessThan(Math.PI / 180);
});

test('packed, the android walks, sprints, jumps and crouches in the very same poses', async () => {
  const level = await loadLevel({ pieces: [{ shape: 'box', size: [99, 1, 99], position: [0, -0.5, 0] }] });
  const models = await Promise.all(
    files.map((bytes) => loadCharacter('a.glb', { source: { read: async () => bytes } })),
  );
  const pair = models.map((model) => new Simulation(level).addCharacter({ model, camera: 'orbit' }));
  const command = createCommand();
  for (let tick = 0; tick < 300; tick++) {
    command.forward = tick < 30 ? 0 : 1;
    Object.assign(command.down, { sprint: tick > 90 && tick < 200, jump: tick === 150, crouch: tick > 230 });
    for (const { simulation } of pair) simulation.step([command]);
    expect(pair[1].pose.positions).toEqual(pair[0].pose.positions);
  }
});
