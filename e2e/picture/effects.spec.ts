import { join } from 'node:path';
import { Document, NodeIO } from '@gltf-transform/core';
import { KHRMaterialsUnlit } from '@gltf-transform/extensions';
import { FLOOR, levelOf, writeJson } from '../support/game.ts';
import { expect, test } from '../support/test.ts';
import { freeze, optionsFor, paintCharacter } from './pixels.ts';

const box = (size, position, more = {}) => ({ shape: 'box', size, position, ...more });
const SURFACES = ['stone', 'wood', 'metal', 'grass', 'sand'];

/** The sun is behind a player who faces -Z, 45° up. Along X stands something for each check. */
const LEVEL = levelOf(
  [
    { ...FLOOR, material: 'plaster' },
    box([4, 4, 0.2], [0, 2, -2.1], { material: 'plaster' }),
    box([1, 1, 0.2], [20, 1.5, -6], { role: 'target' }),
    box([4, 6, 0.2], [40, 3, 0.5], { material: 'plaster' }),
    { shape: 'model', file: 'unlit.glb', position: [-60, 0.1, 0] },
    ...SURFACES.map((surface, i) => box([3, 0.1, 30], [60 + 5 * i, 0.05, -10], { surface })),
  ],
  { sky: { sunYaw: 180, sunHeight: 45 } },
);

/** A grey floor, 20 m square, whose material takes no light and which has no normals. */
function writeUnlitFloor(path) {
  const document = new Document();
  const corners = new Float32Array([-10, 0, -10, -10, 0, 10, 10, 0, 10, -10, 0, -10, 10, 0, 10, 10, 0, -10]);
  const positions = document.createAccessor().setType('VEC3').setArray(corners).setBuffer(document.createBuffer());
  const unlit = document.createExtension(KHRMaterialsUnlit).createUnlit();
  const grey = document
    .createMaterial()
    .setBaseColorFactor([0.5, 0.5, 0.5, 1])
    .setExtension('KHR_materials_unlit', unlit);
  const mesh = document
    .createMesh()
    .addPrimitive(document.createPrimitive().setAttribute('POSITION', positions).setMaterial(grey));
  document.createScene().addChild(document.createNode().setMesh(mesh));
  return new NodeIO().registerExtensions([KHRMaterialsUnlit]).write(path, document);
}

/** Runs in the page. Walks along a strip, and gives each footstep that reached Web Audio. */
function walk(x) {
  const { character, step, presenter } = window.surefoot;
  const heard = [];
  const { connect } = AudioNode.prototype;
  let source = null;
  AudioNode.prototype.connect = function (next) {
    if (this instanceof AudioBufferSourceNode) source = this;
    if (next instanceof PannerNode && character.actor.events.find('footstep')) {
      const place = [next.positionX.value, next.positionY.value, next.positionZ.value];
      heard.push({ place, samples: source.buffer.getChannelData(0) });
    }
    return connect.call(this, next);
  };
  character.teleport([x, 0.1, 0], 0);
  step(150, { forward: 1 });
  AudioNode.prototype.connect = connect;
  presenter.draw();
  const energy = (samples) => samples.reduce((sum, sample) => sum + sample * sample, 0);
  // A bird may sing, overhead, in the tick of a step.
  return heard
    .filter(({ place }) => place[1] < 2)
    .map(({ place, samples }) => ({ place, length: samples.length, energy: energy(samples) }));
}

test('shots, locks, ghosts, shade and footsteps reach the eye and the ear', async ({ launch, folder }) => {
  await writeUnlitFloor(join(folder, 'unlit.glb'));
  const app = await launch(optionsFor(folder, writeJson(folder, 'level.json', LEVEL)));
  await freeze(app);
  const { page } = app;
  const standAt = (x, y, order = {}) =>
    page.evaluate(
      ({ x, y, order }) => {
        window.surefoot.character.teleport([x, y, 0], 0);
        window.surefoot.step([order, ...Array(60).fill({})]);
      },
      { x, y, order },
    );

  await test.step('a shot leaves a lasting mark under the crosshair', async () => {
    await standAt(0, 0, { down: { draw: true } });
    const { before, after, beside } = await page.evaluate(() => {
      const { character, step } = window.surefoot;
      const { x, y } = character.camera.position;
      step(1);
      const before = window.pixels.at([x, y, -2]);
      step([{ down: { fire: true } }, ...Array(200).fill({})]);
      return { before, after: window.pixels.at([x, y, -2]), beside: window.pixels.at([x - 0.3, y, -2]) };
    });
    for (const [red, , blue] of [before, beside]) expect(red).toBeGreaterThan(blue);
    expect(after[2]).toBeGreaterThan(after[0] + 100);
  });

  await test.step('an unlit floor keeps its colour, and takes the shadow', async () => {
    await standAt(-60, 0.1, { pitch: -45, down: { draw: true } });
    const [shadow, open] = await page.evaluate(() => {
      window.surefoot.step(1);
      return [0, 1.2].map((across) => window.pixels.at([-60 + across, 0.1, -1.2])[1]);
    });
    // Half the light is 188 in sRGB. The haze adds a little.
    expect(Math.abs(open - 188)).toBeLessThan(8);
    expect(shadow).toBeLessThan(open * 0.85);
  });

  await test.step('footsteps are placed at each foot in turn, and differ by surface', async () => {
    const lengths = [];
    for (const i of SURFACES.keys()) {
      const x = 60 + 5 * i;
      const steps = await page.evaluate(walk, x);
      expect(steps.length, SURFACES[i]).toBeGreaterThan(3);
      for (const [n, { place, energy }] of steps.entries()) {
        expect(energy).toBeGreaterThan(0);
        expect(Math.abs(place[1] - 0.1)).toBeLessThan(0.15);
        if (n > 0) expect((place[0] - x) * (steps[n - 1].place[0] - x)).toBeLessThan(0);
      }
      expect(new Set(steps.map(({ energy }) => energy)).size).toBeGreaterThan(1);
      lengths.push(steps[0].length);
    }
    expect(new Set(lengths).size).toBe(SURFACES.length);
  });

  await standAt(20, 0, { down: { view: true } });

  await test.step('a patch of shade lies under a jump', async () => {
    const [under, beside] = await page.evaluate(() => {
      window.surefoot.step(18, { down: { jump: true } });
      return [0, 1].map((across) => window.pixels.at([20 + across, 0, 0])[1]);
    });
    expect(under).toBeLessThan(beside * 0.9);
  });

  await test.step('a marker shows while the camera is locked on', async () => {
    await standAt(20, 0);
    const [locked, released] = await page.evaluate(() =>
      [true, false].map((target) => {
        window.surefoot.step(40, { down: { target } });
        const { data } = window.pixels.read();
        const isGold = (i) => data[i] > 235 && Math.abs(data[i + 1] - 189) < 10 && data[i + 2] < 80;
        return data.filter((_, i) => i % 4 === 0 && isGold(i)).length;
      }),
    );
    expect(locked).toBeGreaterThan(8);
    expect(released).toBe(0);
  });

  await test.step('a ghost is drawn where its pose is, and the wall shows through it', async () => {
    await standAt(0, 0);
    const [wall, ghost] = await page.evaluate(() => {
      const { character, presenter } = window.surefoot;
      const { pose } = character;
      const aside = { ...pose, positions: pose.positions.map((value, i) => (i % 3 === 0 ? value + 1 : value)) };
      return [null, aside].map((shown) => {
        presenter.capture(shown);
        presenter.draw();
        return window.pixels.at([1, 1.3, 0]);
      });
    });
    expect(ghost[0]).toBeLessThan(wall[0] - 25);
    expect(ghost[0]).toBeGreaterThan(wall[0] * 0.4);
  });

  await test.step('the character fades when a wall pushes the camera close', async () => {
    await paintCharacter(app);
    await standAt(40, 0);
    const { faded, whole } = await page.evaluate(() => {
      const { presenter } = window.surefoot;
      const cover = () => Object.values(window.pixels.count()).reduce((sum, share) => sum + share);
      presenter.draw();
      const faded = cover();
      presenter.drawFromStage();
      return { faded, whole: cover() };
    });
    expect(whole).toBeGreaterThan(0.02);
    expect(faded).toBeLessThan(whole * 0.6);
  });
  expect(app.errors).toEqual([]);
});
