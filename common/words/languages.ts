/** The folders of `locales/`, each with the language's name for itself. */
export const LANGUAGES = { en: 'English', de: 'Deutsch', es: 'Español' };

/** `pseudo` is English with accents and padding, to find text that is clipped or comes from no Fluent file. */
export type Language = keyof typeof LANGUAGES | 'pseudo';

export const TRANSLATED = Object.keys(LANGUAGES) as (keyof typeof LANGUAGES)[];

/** The language that the setting means, on a system that prefers these. */
export function chooseLanguage(setting: Language | 'system', preferred: readonly string[]): Language {
  if (setting !== 'system') return setting;
  return preferred.flatMap((tag) => TRANSLATED.filter((language) => tag.split(/[-_.]/)[0] === language))[0] ?? 'en';
}
