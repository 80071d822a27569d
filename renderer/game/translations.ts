import type { Manifest } from '../../common/manifest.ts';
import { MOST_FLUENT_BYTES, pairTexts, plainly, readGameTexts } from '../../common/words/game-texts.ts';
import type { Language } from '../../common/words/languages.ts';
import type { Source } from '../../engine/index.ts';

let known = new Map<string, string>();

/** A text of the manifest or of one of its levels, in the player's language if the game has it so. */
export function translated(written = ''): string {
  return known.get(plainly(written)) ?? written;
}

/** Reads nothing for English, which the game's files are written in. `use` makes `translated` give what was read. */
export async function readTranslations(source: Source, { translations }: Manifest, language: Language) {
  const path = translations?.[language === 'pseudo' ? 'en' : language];
  const read = async (file: string, as: Language) =>
    readGameTexts(file, await source.read(file, { limit: MOST_FLUENT_BYTES }), as);
  const files = path && language !== 'en' ? [read(translations.en, 'en'), read(path, language)] : [];
  const results = await Promise.allSettled(files);
  const [english, other] = results.map((result) => (result.status === 'fulfilled' ? result.value.texts : undefined));
  return {
    mistakes: results.flatMap((result): unknown[] =>
      result.status === 'fulfilled' ? result.value.mistakes : [result.reason],
    ),
    use(): void {
      known = english && other ? pairTexts(english, other) : new Map();
    },
  };
}
