import { TRANSLATED } from '../../common/words/languages.ts';
import { expect, test } from '../support/test.ts';
import { LAYOUTS } from './reader.ts';
import { walk } from './walk.ts';

for (const language of ['pseudo', ...TRANSLATED] as const) {
  test(`no text is clipped in ${language}, in any layout`, async ({ launch, folder }) => {
    test.setTimeout(900_000);
    const reader = await walk(launch, folder, language, LAYOUTS);
    expect([...reader.faults, ...(language === 'pseudo' ? reader.untranslated() : [])]).toEqual([]);
  });
}
