import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type App, launchApp, removeFolder, temporaryFolder } from '../../e2e/support/app.ts';
import { cheaply, until } from '../../e2e/support/game.ts';
import { withWorkbench } from '../../e2e/support/workbench.ts';
import { ModelMaker, terrain } from '../../engine/testing/index.ts';
import { ROOT } from '../../scripts/setup/run.ts';
import { round } from '../measure.ts';
import { terrainHeight } from '../motor/tracks.ts';
import type { Figures } from '../print.ts';

const CHANGES = 100;
/** Changes before the first count, which fill caches and let the compiler settle. */
const WARM_UP = 15;
/** Megabytes over all changes. Keeping even the smallest level or character each time would cost ten times this. */
const MOST_HEAP_GROWTH = 5;
/** Cells along a side, for about 100,000, 300,000 and a million triangles. */
const SIZES = [224, 387, 708];
/** Milliseconds in which the page handles no input. The longest is the first drawing, which waits for the driver. */
const LONGEST_STALL = 1000;
const GPU_OBJECTS = ['Buffer', 'Texture', 'Program', 'Shader', 'Framebuffer', 'Renderbuffer', 'VertexArray'];

async function writeTerrain(path: string, cells: number): Promise<string> {
  const workshop = new ModelMaker();
  workshop.node('terrain', { mesh: workshop.mesh(terrain(cells, 0.5, terrainHeight)) });
  const pixel = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mOYtWrVfwAGVwLuPRkXVAAAAABJRU5ErkJggg==';
  const { document } = workshop;
  const texture = document.createTexture().setImage(Buffer.from(pixel, 'base64')).setMimeType('image/png');
  const [primitive] = document.getRoot().listMeshes()[0].listPrimitives();
  primitive.setMaterial(document.createMaterial().setBaseColorTexture(texture));
  writeFileSync(path, await workshop.glb());
  return path;
}

/** Follows what WebGL makes and deletes from now on, which shows what three's own books leave out. */
async function followGpuObjects({ page }: App): Promise<() => Promise<Record<string, number>>> {
  const live = await page.evaluateHandle((kinds) => {
    const context = WebGL2RenderingContext.prototype as unknown as Record<string, (...args: object[]) => object>;
    return kinds.map((kind) => {
      const [create, remove] = [context[`create${kind}`], context[`delete${kind}`]];
      const references = new WeakMap<object, WeakRef<object>>();
      const undeleted = new Set<WeakRef<object> | undefined>();
      context[`create${kind}`] = function (...args) {
        const made = create.apply(this, args);
        references.set(made, new WeakRef(made));
        undeleted.add(references.get(made));
        return made;
      };
      context[`delete${kind}`] = function (made) {
        undeleted.delete(references.get(made));
        return remove.call(this, made);
      };
      // three leaves the shaders of a program that never drew to the garbage collector, which frees them too.
      return () => [kind, [...undeleted].filter((reference) => kind !== 'Shader' || reference?.deref()).length];
    });
  }, GPU_OBJECTS);
  return () => live.evaluate((counters) => Object.fromEntries(counters.map((count) => count())));
}

async function heapMegabytes({ page }: App): Promise<number> {
  const session = await page.context().newCDPSession(page);
  // Array buffers are given back a collection after the one that finds them.
  for (let i = 0; i < 3; i++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return (usedSize + backingStorageSize) / 2 ** 20;
}

async function open({ page }: App, files: { level: string; character?: string }): Promise<void> {
  const failure = await page.evaluate(async (files) => {
    const { surefoot } = window;
    if (!(await surefoot.open(files))) return surefoot.state().notices.join('\n') || 'no message';
    // Under way, in third person and armed, so that all of the character is drawn.
    surefoot.step([{ down: { view: true, draw: true } }, ...Array(100).fill({ forward: 1, down: { fire: true } })]);
    return null;
  }, files);
  if (failure) throw new Error(`${JSON.stringify(files)} did not open: ${failure}`);
}

async function soakChanges(app: App, levels: string[], characters: string[]): Promise<Figures> {
  const countGpuObjects = await followGpuObjects(app);
  const change = async (count: number) => {
    // Counted down, so that both counts are taken with the same files open.
    for (let left = count - 1; left >= 0; left--) {
      await open(app, { level: levels[left % levels.length], character: characters[left % characters.length] });
    }
    return { heap: await heapMegabytes(app), gpu: await countGpuObjects() };
  };
  const [before, after] = [await change(WARM_UP), await change(CHANGES)];
  const grown = GPU_OBJECTS.filter((kind) => after.gpu[kind] > before.gpu[kind]);
  const figures = {
    heap: `${round(before.heap)} MB before, ${round(after.heap)} MB after`,
    gpuObjectsAdded: Object.fromEntries(GPU_OBJECTS.map((kind) => [kind, after.gpu[kind] - before.gpu[kind]])),
  };
  if (after.heap - before.heap <= MOST_HEAP_GROWTH && grown.length === 0) return figures;
  throw new Error(`${CHANGES} changes of level and character leak: ${JSON.stringify(figures)}`);
}

/** From the choice of a file to its first drawing, with the longest wait of a timer that asks to run all the time. */
function timeLoading({ page }: App, level: string): Promise<{ total: number; stall: number; opened: boolean }> {
  return page.evaluate(async (level) => {
    const began = performance.now();
    let [last, stall] = [began, 0];
    const beat = (): void => {
      stall = Math.max(stall, performance.now() - last);
      last = performance.now();
    };
    const timer = setInterval(beat);
    const opened = await window.surefoot.open({ level });
    window.surefoot.step(1);
    clearInterval(timer);
    beat();
    return { total: last - began, stall, opened };
  }, level);
}

async function soakLoading(app: App, folder: string, small: string): Promise<Figures> {
  const figures: Figures = {};
  for (const cells of SIZES) {
    await open(app, { level: small });
    const { total, stall, opened } = await timeLoading(app, await writeTerrain(join(folder, `${cells}.glb`), cells));
    figures[2 * cells * cells] = `${round(total)} ms, longest stall ${round(stall)} ms`;
    if (!opened || stall > LONGEST_STALL) throw new Error(`Loading fails or freezes: ${JSON.stringify(figures)}`);
  }
  return figures;
}

/** In the real window: changes of level and character leak nothing, and large levels load without freezing it. */
export function run(): Promise<Figures> {
  return withWorkbench(async () => {
    const folder = temporaryFolder();
    const characters = ['one.glb', 'two.glb', 'three.glb'].map((name) => join(folder, name));
    for (const path of characters) copyFileSync(join(ROOT, 'assets/built/android.glb'), path);
    // Opening one model lets the page read the others in its folder.
    const small = await writeTerrain(join(folder, 'small.glb'), 60);
    const builtIn = ['yard', 'climb', 'crossing', 'range'].map((name) => join(ROOT, `assets/levels/${name}.json`));
    const app = await launchApp(cheaply(folder, '--level', small));
    try {
      await until(app, { ready: true });
      await app.page.evaluate(() => {
        window.surefoot.freeze();
        return window.desktop.setSettings({ quality: 'auto', shadows: true });
      });
      const loading = await soakLoading(app, folder, small);
      // From this preset up, makers' materials are used in full.
      await app.page.evaluate(() => window.desktop.setSettings({ quality: 'medium' }));
      const changes = await soakChanges(app, [small, ...builtIn], characters);
      if (app.errors.length > 0) throw new Error(`The page reported: ${app.errors.join('\n')}`);
      return { loading, changes };
    } finally {
      await app.close();
      removeFolder(folder);
    }
  });
}
