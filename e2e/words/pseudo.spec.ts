import { expect, test } from '../support/test.ts';
import { LAYOUTS } from './reader.ts';
import { walk } from './walk.ts';

// Only the tightest layout. languages.slow.spec.ts has them all.
test('in the pseudo-locale no text is clipped, and none is left in English', async ({ launch, folder }) => {
  test.setTimeout(400_000);
  const reader = await walk(launch, folder, 'pseudo', LAYOUTS.slice(0, 1));
  const { page, errors } = reader.app;
  expect([...reader.untranslated(), ...reader.faults, ...errors]).toEqual([]);

  await test.step('text that is cut off or left in English on purpose is found', async () => {
    await page.evaluate(() => window.surefoot.stores.menus.set({ screens: ['fatal'], fatal: 'Plain words' }));
    await page.addStyleTag({ content: 'h2 { width: 3rem; overflow: hidden } .button { width: 1rem }' });
    await reader.read('spoilt');
    expect(reader.untranslated()).toEqual(['spoilt: "Plain words" is not translated']);
    for (const fault of ['leaves h2', 'leaves button', 'lies on']) expect(reader.faults.join()).toContain(fault);
  });
});
