import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Document, NodeIO } from '@gltf-transform/core';
import { BoxGeometry } from 'three';
import { ensureIcon } from '../../assets/icon/build.ts';

/** A floor with a finish 8 m ahead of the spawn, as Blender would export it. */
export async function writeCourse(path: string, scale = 1): Promise<void> {
  const document = new Document();
  const buffer = document.createBuffer();
  const cube = new BoxGeometry().toNonIndexed().attributes.position.array as Float32Array<ArrayBuffer>;
  const positions = document.createAccessor().setType('VEC3').setArray(cube).setBuffer(buffer);
  const mesh = document.createMesh().addPrimitive(document.createPrimitive().setAttribute('POSITION', positions));
  const box = (name: string, size: [number, number, number], at: [number, number, number]) =>
    document.createNode(name).setMesh(mesh).setScale(size).setTranslation(at);
  const root = document
    .createNode('Course')
    .setScale([scale, scale, scale])
    .addChild(box('Floor', [30, 1, 30], [0, -0.5, 0]))
    .addChild(box('Goal', [4, 3, 1], [0, 1.5, -8]).setExtras({ role: 'finish' }))
    .addChild(document.createNode('Start').setExtras({ spawn: true }));
  const setting = { title: 'The Crater', medals: { gold: 5, silver: 10, bronze: 20 } };
  document.createScene().setExtras(setting).addChild(root);
  await new NodeIO().write(path, document);
}

/** A second of silence: 8 kHz, mono, 8 bits. */
function wav(): Buffer {
  const header = '52494646 641f0000 57415645 666d7420 10000000 01000100 401f0000 401f0000 01000800 64617461 401f0000';
  return Buffer.concat([Buffer.from(header.replaceAll(' ', ''), 'hex'), Buffer.alloc(8000, 128)]);
}

/** Writes a maker's game, and gives its manifest's path. Its home level uses a model from outside that folder. */
export async function writeSecondGame(folder: string): Promise<string> {
  for (const name of ['moon/levels', 'art']) mkdirSync(join(folder, name), { recursive: true });
  await writeCourse(join(folder, 'moon/levels/crater.glb'));
  await writeCourse(join(folder, 'art/backdrop.glb'));
  const pieces = [
    { shape: 'box', size: [20, 1, 20], position: [0, -0.5, 0] },
    { shape: 'model', file: '../../art/backdrop.glb', position: [0, 0, -40] },
  ];
  writeFileSync(join(folder, 'moon/levels/base.json'), JSON.stringify({ spawn: { position: [0, 0, 0] }, pieces }));
  copyFileSync(await ensureIcon(), join(folder, 'moon/icon.png'));
  writeFileSync(join(folder, 'moon/theme.wav'), wav());
  const manifest = {
    name: "Mo's Moon Hop",
    release: '1.2.3',
    tagline: 'Small steps & <giant> leaps',
    icon: 'icon.png',
    colors: { accent: '#7fd8ff', background: '#141230' },
    home: 'levels/base.json',
    courses: [{ file: 'levels/crater.glb', chapter: 'Near side' }],
    tuning: { gravity: 12 },
    bindings: { forward: ['E'] },
    music: ['theme.wav'],
    credits: [{ role: 'Levels', name: 'The maker' }],
  };
  const path = join(folder, 'moon/game.json');
  writeFileSync(path, JSON.stringify(manifest, null, 2));
  return path;
}
