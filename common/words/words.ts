import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import type { Language } from './languages.ts';
import { pseudo } from './pseudo.ts';

export type Variables = Record<string, FluentVariable>;

let english: FluentBundle | undefined;
let chosen: FluentBundle | undefined;
let asked: Language = 'en';

export function bundleOf(language: Language, files: readonly string[]): FluentBundle {
  // Marks that isolate a variable's direction would end up in the log and on signs. Names stand in <bdi> instead.
  const options = { useIsolating: false, transform: language === 'pseudo' ? pseudo : undefined };
  const bundle = new FluentBundle(language === 'pseudo' ? 'en' : language, options);
  for (const file of files) bundle.addResource(new FluentResource(file));
  return bundle;
}

// Only Vite has import.meta.glob. It is kept inside functions, so that scripts can import what imports this file.
function englishFiles(): string[] {
  return Object.values(
    import.meta.glob<string>('../../locales/en/*.ftl', { query: '?raw', import: 'default', eager: true }),
  );
}

async function filesOf(language: Language): Promise<string[]> {
  if (language === 'pseudo') return englishFiles();
  const files = import.meta.glob<string>(['../../locales/*/*.ftl', '!**/en/*'], { query: '?raw', import: 'default' });
  return Promise.all(Object.entries(files).flatMap(([path, read]) => (path.includes(`/${language}/`) ? read() : [])));
}

/** Resolves to whether `t` now speaks it. A later call takes over from this one. */
export async function speak(language: Language): Promise<boolean> {
  asked = language;
  const bundle = language === 'en' ? undefined : bundleOf(language, await filesOf(language));
  if (asked === language) chosen = bundle;
  return asked === language;
}

/** `id` is a message, or `message.attribute`. */
function format(bundle: FluentBundle | undefined, id: string, variables?: Variables): string | undefined {
  const [name, attribute] = id.split('.');
  const message = bundle?.getMessage(name);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  // With a list for its errors, Fluent shows the name of a missing variable instead of throwing.
  return pattern ? bundle?.formatPattern(pattern, variables, []) : undefined;
}

export function inEnglish(id: string, variables?: Variables): string | undefined {
  english ??= bundleOf('en', englishFiles());
  return format(english, id, variables);
}

/** For a message that need not exist. */
export function lookUp(id: string, variables?: Variables): string | undefined {
  return format(chosen, id, variables) ?? inEnglish(id, variables);
}

/** A message of `locales/` in the player's language, else in English. */
export function t(id: string, variables?: Variables): string {
  return lookUp(id, variables) ?? id;
}

const locale = (): string => chosen?.locales[0] ?? 'en';
const numberFormats = new Map<string, Intl.NumberFormat>();

/** A number that stands alone, with this many decimals after the language's point or comma. */
export function showNumber(value: number, decimals: number): string {
  const key = `${locale()} ${decimals}`;
  const options = { minimumFractionDigits: decimals, maximumFractionDigits: decimals, useGrouping: false };
  const numbers = numberFormats.get(key) ?? new Intl.NumberFormat(locale(), options);
  numberFormats.set(key, numbers);
  return numbers.format(value);
}

/** `Roll, Fire and Jump` */
export function showList(items: string[]): string {
  return items.reduce((list, item, index) => t(index < items.length - 1 ? 'list-next' : 'list-last', { list, item }));
}
