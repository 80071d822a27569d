import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ACTIONS } from '../common/actions.ts';
import { readMappings } from '../common/pads/mapping-lines.ts';
import { SETTINGS } from '../common/settings/settings.ts';
import { readKeybinds } from '../engine/config.ts';
import { CHROMIUM_FLAGS } from './chromium-flags.ts';
import { helpFor } from './command-line.ts';

const page = (name) => readFileSync(new URL(`../docs/${name}.md`, import.meta.url), 'utf8');
const configuration = page('configuration');
const example = (language) => configuration.split(`\`\`\`${language}`)[1].split('```')[0];

it('the manual names every action and flag, and gives each setting its default', () => {
  for (const action of ACTIONS.names) expect(page('playing')).toContain(`\`${action}\``);
  for (const flag of [...CHROMIUM_FLAGS, ...helpFor('surefoot').match(/--[a-z-]+/g)])
    expect(configuration).toContain(`\`${flag}`);
  for (const [name, { value }] of Object.entries(SETTINGS)) {
    expect(configuration).toMatch(new RegExp(`\`${name}\` +\\|[^|]+\\| \`${JSON.stringify(value)}\``));
  }
});

it("the manual's examples are read as it says", () => {
  expect(readKeybinds(example('toml'), 'example', ACTIONS)).toMatchObject({ crouch: ['ControlLeft'], roll: [] });
  expect(readMappings(example('text'), 'example', 'linux')).toEqual({ lines: [expect.any(String)], mistakes: [] });
});
