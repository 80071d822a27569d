import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer';
import { ModelMaker, terrain } from '../engine/testing/index.ts';
import { afterTicks, cheaply, until, writeJson } from './support/game.ts';
import { expect, test } from './support/test.ts';

/** A floor whose top is at this height, so that standing on it shows which file is open. */
function floorAt(height: number): ModelMaker {
  const shop = new ModelMaker();
  shop.node('floor', { mesh: shop.box([40, 1, 40]), at: [0, height - 0.5, 0] });
  return shop;
}

test("glTF levels load under the page's security policy, with progress", async ({ launch, folder }) => {
  const at = (name: string) => join(folder, name);
  const { json, bin } = await floorAt(1).gltf();
  writeFileSync(at('data.bin'), bin);
  const app = await launch(cheaply(folder, '--level', writeJson(folder, 'plain.gltf', json)));
  const { page } = app;
  const open = (name: string) => page.evaluate((level) => window.surefoot.open({ level }), at(name));
  const standsAt = (y: number) => until(app, ({ grounded, position }) => grounded && Math.abs(position[1] - y) < 0.03);
  await standsAt(1);

  await test.step('a saved buffer reloads its model', async () => {
    writeFileSync(at('data.bin'), bin);
    await expect(page.getByText('Reloaded plain.gltf')).toBeVisible();
  });

  await test.step('Draco and meshopt', async () => {
    await MeshoptEncoder.ready;
    const encoders = { 'draco3d.encoder': await draco.createEncoderModule(), 'meshopt.encoder': MeshoptEncoder };
    for (const [index, extension] of [KHRDracoMeshCompression, EXTMeshoptCompression].entries()) {
      const shop = floorAt(2 + index);
      shop.io.registerDependencies(encoders);
      shop.document.createExtension(extension).setRequired(true);
      writeFileSync(at(`${index}.glb`), await shop.glb());
      expect(await open(`${index}.glb`)).toBe(true);
      await standsAt(2 + index);
    }
  });

  await test.step('an oversized file is refused unread, and play goes on', async () => {
    writeFileSync(at('huge.glb'), '');
    truncateSync(at('huge.glb'), 3 * 2 ** 30);
    expect(await open('huge.glb')).toBe(false);
    await expect(page.getByRole('alert')).toContainText(/larger than the limit.*huge\.glb/);
    expect((await afterTicks(app, 2)).level).toBe(at('1.glb'));
  });

  await test.step('a large level shows its progress', async () => {
    const shop = new ModelMaker();
    shop.node('terrain', { mesh: shop.mesh(terrain(224, 0.5, () => 5)) });
    writeFileSync(at('large.glb'), await shop.glb());
    const shares = await page.evaluateHandle(() => {
      // Loading yields, and the bar moves, by the clock. With one that leaps they do at every chance, on any machine.
      let time = performance.now();
      performance.now = () => (time += 1000);
      const shares = new Set();
      const watch = () => shares.add(document.querySelector('progress')?.value ?? 0);
      new MutationObserver(watch).observe(document.body, { subtree: true, childList: true, attributes: true });
      return shares;
    });
    expect(await open('large.glb')).toBe(true);
    const seen = await shares.evaluate((shares) => [...shares]);
    expect(seen.length).toBeGreaterThan(2);
    expect(seen).toEqual(seen.toSorted((a, b) => a - b));
  });
  expect(app.errors).toEqual([]);
});
