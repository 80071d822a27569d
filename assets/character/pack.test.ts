import { readFileSync } from 'node:fs';
import { Quaternion, Vector3 } from 'three';
import { MeshoptDecoder } from 'three/examples/jsm/libs/meshopt_decoder.module.js';
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js';
import { expect, test } from 'vitest';
import { createCommand, Joint, loadCharacter, loadLevel, Simulation } from '../../engine/node.ts';
import { ensureAssets } from '../build.ts';
import { packForDownload } from './pack.ts';

const exact = new Uint8Array(readFileSync((await ensureAssets()).android));
const files = [exact, await packForDownload(exact.slice())];

test('packed, every key of the android is within 0.02° or 1 mm, and every vertex within 0.2 mm', async () => {
  const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder);
  const [before, after] = await Promise.all(files.map((bytes) => loader.parseAsync(bytes.slice().buffer, '')));
  const worst = { degrees: 0, hips: 0, vertex: 0 };
  const note = (what, error) => Object.assign(worst, { [what]: Math.max(worst[what], error) });
  const tracksOf = ({ animations }) => animations.flatMap(({ tracks }) => tracks);
  const packedTracks = tracksOf(after);
  for (const [index, track] of tracksOf(before).entries()) {
    for (const key of track.times.keys()) {
      const both = (Kind, size) =>
        [track, packedTracks[index]].map(({ values }) => new Kind().fromArray(values, size * key));
      const isTurn = track.getValueSize() === 4;
      const [a, b] = isTurn ? both(Quaternion, 4) : both(Vector3, 3);
      if (isTurn) note('degrees', (a.normalize().angleTo(b.normalize()) * 180) / Math.PI);
      else note('hips', a.distanceTo(b));
    }
  }
  const [places, packedPlaces] = [before, after].map(({ scene }) =>
    scene.getObjectsByProperty('isMesh', true).map(({ geometry }) => geometry.attributes.position),
  );
  const point = (attribute, i) => new Vector3().fromBufferAttribute(attribute, i);
  for (const [mesh, own] of places.entries())
    for (let i = 0; i < own.count; i++) note('vertex', point(own, i).distanceTo(point(packedPlaces[mesh], i)));
  expect(worst.degrees).toBeLessThan(0.02);
  expect(worst.hips).toBeLessThan(0.001);
  expect(worst.vertex).toBeLessThan(0.0002);
});

test('packed, the android walks, sprints, jumps and crouches within 3 mm, unless a foot is planted a tick apart', async () => {
  const level = await loadLevel({ pieces: [{ shape: 'box', size: [99, 1, 99], position: [0, -0.5, 0] }] });
  const models = await Promise.all(
    files.map((bytes) => loadCharacter('a.glb', { source: { read: async () => bytes } })),
  );
  const pair = models.map((model) => new Simulation(level).addCharacter({ model, camera: 'orbit' }));
  const command = createCommand();
  const [upper, whole] = [[], []];
  for (let tick = 0; tick < 300; tick++) {
    command.forward = tick < 30 ? 0 : 1;
    Object.assign(command.down, { sprint: tick > 90 && tick < 200, jump: tick === 150, crouch: tick > 230 });
    for (const { simulation } of pair) simulation.step([command]);
    const [a, b] = pair.map(({ pose }) => pose.positions);
    const errors = a.map((value, i) => Math.abs(value - b[i]));
    upper.push(Math.max(...errors.slice(0, 3 * Joint.leftUpperLeg)));
    whole.push(Math.max(...errors));
  }
  expect(Math.max(...upper)).toBeGreaterThan(0);
  expect(Math.max(...upper)).toBeLessThan(0.003);
  // The least difference can tip the choice of that tick, and the leg then differs for the rest of its step.
  expect(whole.filter((error) => error < 0.003).length).toBeGreaterThan(0.75 * whole.length);
});
