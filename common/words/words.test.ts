import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { ACTIONS } from '../actions.ts';
import { MAPPING_STEPS } from '../pads/pads.ts';
import { SETTING_GROUPS, SETTINGS } from '../settings/settings.ts';
import { chooseLanguage } from './languages.ts';
import { inEnglish, showList, showNumber, speak, t } from './words.ts';

const ROOT = join(import.meta.dirname, '../..');
const sources = ['renderer', 'main', 'common'].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
    .map((name) => readFileSync(join(ROOT, folder, name), 'utf8')),
);

afterEach(() => speak('en'));

it('has every message that the code asks for', () => {
  const named = sources.flatMap((source) => [...source.matchAll(/\bt\('([^']+)'/g)].map(([, id]) => id));
  expect(named.length).toBeGreaterThan(100);
  const { language: _, ...settings } = SETTINGS;
  const built = [
    ...ACTIONS.names.map((name) => `action-${name}`),
    ...MAPPING_STEPS.map((step) => `mapping-ask-${step}`),
    ...Object.keys(SETTING_GROUPS).map((group) => `settings-group-${group}`),
    ...Object.keys(SETTINGS).flatMap((name) => [`setting-${name}`, `setting-${name}.about`]),
    ...Object.values(settings).flatMap(({ choices = [] }) => choices.map((choice) => `choice-${choice}`)),
  ];
  expect([...named, ...built].filter((id) => inEnglish(id) === undefined)).toEqual([]);
});

it('has no notice whose words are in the code', () => {
  const literal = /\b(tell\([^,]+, '\w+', |notify\()\s*['"`].*/g;
  expect(sources.flatMap((source) => source.match(literal) ?? [])).toEqual([]);
});

it.each([
  ['system', ['de-AT', 'en'], 'de'],
  ['system', ['fr-FR', 'es-419'], 'es'],
  ['system', ['en-GB', 'de'], 'en'],
  ['system', ['ja'], 'en'],
  ['system', [], 'en'],
  ['es', ['de'], 'es'],
])('takes %s on a system that prefers %j as %s', (setting, preferred, language) => {
  expect(chooseLanguage(setting, preferred)).toBe(language);
});

it("counts, lists, and leaves a user's text as it is", async () => {
  const conflict = (more) => t('controls-conflict', { input: 'Q', actions: showList(['A', 'B', 'C']), more });
  expect(conflict(0)).toBe('Q is shared by A, B and C.');
  expect(conflict(1)).toContain('1 more is marked');
  expect(conflict(2)).toContain('2 more are marked');
  await speak('pseudo');
  expect(t('notice-reloaded', { file: '{ $file } <b>.json' })).toBe('Řééłööááðééð { $file } <b>.json');
});

it('speaks the language that was asked for last', async () => {
  expect(await Promise.all([speak('pseudo'), speak('en')])).toEqual([false, true]);
  expect(t('back')).toBe('Back');
});

it('writes numbers and plurals as the language does, and changes back', async () => {
  await speak('de');
  expect([showNumber(7.5, 2), t('workshop-scaled', { scale: 0.0254 }).slice(-6)]).toEqual(['7,50', '0,0254']);
  await speak('es');
  expect([1, 2].map((count) => t('trial-unfinished', { count }))).toEqual(['Aún no: falta 1', 'Aún no: faltan 2']);
  await speak('en');
  expect(showNumber(7.5, 2)).toBe('7.50');
});
