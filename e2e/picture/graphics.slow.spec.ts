import { fileURLToPath } from 'node:url';
import { FLOOR, levelOf, until, writeJson } from '../support/game.ts';
import { expect, test } from '../support/test.ts';
import { freeze, optionsFor, paintCharacter } from './pixels.ts';

const ANDROID = fileURLToPath(new URL('../../assets/built/android.glb', import.meta.url));
const box = (size, position, more = {}) => ({ shape: 'box', size, position, ...more });

/** One of everything that holds something on the GPU. */
const FURNISHED = levelOf([
  FLOOR,
  box([2, 1, 0.1], [-2, 2, -5], { text: 'Press {jump}' }),
  box([1, 1, 1], [0, 0.5, -4], { mass: 20 }),
  box([2, 3, 0.2], [3, 1.5, -5], { material: 'mirror' }),
  box([2, 0.3, 2], [-3, 0.15, -3], { role: 'water' }),
  box([1, 4, 1], [2, 2, -2]),
  { shape: 'model', file: ANDROID, position: [-1, 0, -7], solid: false },
]);

/** Runs in the page. Counts WebGL's own objects as they come and go, since three's figures leave some kinds out. */
function countGpuObjects() {
  const gl = window.surefoot.presenter.stage.screen.renderer.getContext();
  window.gpuObjects = {};
  for (const kind of ['Buffer', 'Texture', 'Framebuffer', 'Renderbuffer', 'Program', 'VertexArray']) {
    const alive = new Set();
    const [create, remove] = [gl[`create${kind}`].bind(gl), gl[`delete${kind}`].bind(gl)];
    Object.defineProperty(window.gpuObjects, kind, { enumerable: true, get: () => alive.size });
    gl[`create${kind}`] = () => {
      const object = create();
      alive.add(object);
      return object;
    };
    gl[`delete${kind}`] = (object) => {
      alive.delete(object);
      remove(object);
    };
  }
}

test('the picture comes back after the GPU resets, and changes of level, character and quality leak nothing', async ({
  launch,
  folder,
}) => {
  const level = writeJson(folder, 'level.json', FURNISHED);
  const app = await launch(optionsFor(folder, level));
  await freeze(app);
  const { page } = app;

  await page.evaluate(countGpuObjects);
  const held = [];
  for (let round = 0; round < 3; round++) {
    held.push(
      await page.evaluate(
        async ({ level, character }) => {
          const { surefoot } = window;
          const { presenter } = surefoot;
          if (!(await surefoot.open({ level, character }))) throw new Error(surefoot.state().notices.join());
          surefoot.step(40, { down: { draw: true } });
          for (const quality of ['high', 'low']) {
            presenter.setOptions({ ...presenter.stage.options, quality });
            surefoot.step([{}, { down: { fire: true } }]);
          }
          return { ...window.gpuObjects };
        },
        { level, character: ANDROID },
      ),
    );
  }
  expect(held[0].Buffer).toBeGreaterThan(20);
  expect(held[2]).toEqual(held[1]);

  for (const quality of ['low', 'high']) {
    await page.evaluate((quality) => {
      const { presenter } = window.surefoot;
      presenter.setOptions({ ...presenter.stage.options, quality });
      presenter.draw();
      window.before = window.pixels.read();
      window.loser = presenter.stage.screen.renderer.getContext().getExtension('WEBGL_lose_context');
      window.loser.loseContext();
    }, quality);
    await until(app, { graphicsLost: true });
    await page.evaluate(() => window.loser.restoreContext());
    await until(app, { graphicsLost: false });
    const { changed, colors } = await page.evaluate(() => {
      window.surefoot.presenter.draw();
      const colors = new Set(new Uint32Array(window.before.data.buffer)).size;
      return { changed: window.pixels.changedSince(window.before), colors };
    });
    expect(colors).toBeGreaterThan(500);
    expect(changed, quality).toBeLessThan(0.001);
  }
  expect(app.errors).toEqual([]);
});

/** Far from the origin, a white wall hides a black one that is 1 cm behind it, 80 m from the eye. */
const TWO_WALLS = levelOf(
  [
    box([10, 1, 10], [3000, -0.5, 3000]),
    box([60, 30, 1], [3000, 0, 2920], { material: 'glow', color: '#000000', rotation: [0, 20, 0], solid: false }),
    box([70, 40, 1], [3000, 0, 2920.01], { material: 'glow', color: '#ffffff', rotation: [0, 20, 0], solid: false }),
  ],
  { spawn: { position: [3000, 0, 3000], yaw: 0 }, sky: { cloudLevel: -100 } },
);

test('depth holds from 1 cm to 80 m, 3 km from the origin, with reversed depth and without', async ({
  launch,
  folder,
}) => {
  const app = await launch(optionsFor(folder, writeJson(folder, 'level.json', TWO_WALLS)));
  const { page } = app;
  const check = async () => {
    await freeze(app);
    const { darkest, reversedDepth } = await page.evaluate(() => {
      const { presenter } = window.surefoot;
      let darkest = 255;
      for (let yaw = -5; yaw <= 5; yaw += 2.5) {
        presenter.draw({ pendingLook: () => ({ yaw, pitch: 0 }) });
        for (let x = -20; x <= 20; x += 4)
          darkest = Math.min(darkest, window.pixels.at([3000 + x, 4 + x / 4, 2920])[1]);
      }
      return { darkest, ...presenter.stats() };
    });
    expect(darkest).toBeGreaterThan(200);

    await paintCharacter(app);
    const { body } = await page.evaluate(() => {
      const { presenter, character } = window.surefoot;
      const { camera } = presenter.stage;
      // From inside the hips, all that there is to see lies nearer than an ordinary near plane.
      camera.position.fromArray(character.pose.positions);
      presenter.drawFromStage();
      const { body, inside } = window.pixels.count();
      return { body: body + inside };
    });
    expect(body).toBeGreaterThan(0.9);
    return reversedDepth;
  };

  await check();
  await page.addInitScript(() => {
    const { getExtension } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return name === 'EXT_clip_control' ? null : getExtension.call(this, name);
    };
  });
  await page.reload();
  expect(await check()).toBe(false);
  expect(app.errors).toEqual([]);
});
