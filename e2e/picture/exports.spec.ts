import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/test.ts';
import { freeze, optionsFor } from './pixels.ts';
import { showroom } from './showroom.ts';

test('KTX2 textures, old materials, glass and lamps are drawn at every quality', async ({ launch, folder }) => {
  const level = join(folder, 'showroom.glb');
  writeFileSync(level, await showroom());
  const app = await launch(optionsFor(folder, level));
  await freeze(app);
  for (const quality of ['low', 'medium', 'high']) {
    const [etc1s, uastc, old, behindGlass, lit] = await app.page.evaluate((quality) => {
      const { presenter } = window.surefoot;
      presenter.setOptions({ ...presenter.stage.options, quality });
      presenter.draw();
      return [
        [-3, 1, -6],
        [-1, 1, -6],
        [1, 1, -6],
        [3, 1, -6],
        [0, 0, -4],
      ].map((point) => window.pixels.at(point));
    }, quality);
    await app.page.screenshot({ path: test.info().outputPath(`${quality}.png`) });
    const lead = (color, channel) => color[channel] - Math.max(...color.filter((_, i) => i !== channel));
    const leads = [lead(etc1s, 1), lead(uastc, 2), lead(old, 0), lead(behindGlass, 1), lead(lit, 0)];
    expect(Math.min(...leads), `${quality}: ${leads}`).toBeGreaterThan(30);
  }
});
