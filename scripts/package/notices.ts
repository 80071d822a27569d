import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../setup/run.ts';

/** As Vite lists them. */
interface Dependency {
  name: string;
  version: string;
  identifier?: string;
  text?: string;
}

/** What the bundler does not list: native code, the typeface, and two libraries that three carries copies of. */
const UNLISTED = ['koffi', '@fontsource-variable/outfit', 'fflate', 'meshoptimizer'];

/** three carries a copy of this too, and no package of ours has it. */
const BASIS: Dependency = {
  name: 'Basis Universal transcoder, by Binomial LLC',
  version: 'as in three',
  identifier: 'Apache-2.0',
};

function readPackage(name: string): Dependency {
  const folder = join(ROOT, 'node_modules', name);
  const { version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return { name, version, identifier: license, text: file && readFileSync(join(folder, file), 'utf8') };
}

/** Draco's and Tweakpane's packages name their licences without holding them. */
function licenceOf({ name, identifier, text }: Dependency): string {
  if (text?.trim()) return text.trim();
  if (identifier === 'Apache-2.0') return readFileSync(join(import.meta.dirname, 'Apache-2.0.txt'), 'utf8').trim();
  const { author } = JSON.parse(readFileSync(join(ROOT, 'node_modules', name, 'package.json'), 'utf8'));
  if (identifier !== 'MIT' || typeof author !== 'string') throw new Error(`${name} has no licence text to ship.`);
  const ours = readFileSync(join(ROOT, 'LICENSE'), 'utf8').trim();
  return ours.replace(/^Copyright.*/m, `Copyright (c) ${author}`);
}

/** The licence of every package that is in a build. */
export function thirdPartyNotices(build: string): string {
  const bundled = ['main', 'renderer'].flatMap(
    (part) => JSON.parse(readFileSync(join(build, part, 'licenses.json'), 'utf8')) as Dependency[],
  );
  const byName = new Map([...bundled, ...UNLISTED.map(readPackage), BASIS].map((entry) => [entry.name, entry]));
  const sections = [...byName.values()]
    .sort((a, b) => a.name.localeCompare(b.name))
    .map((entry) => `${entry.name} ${entry.version} (${entry.identifier})\n\n${licenceOf(entry)}`);
  const head = `This game is built on Surefoot, whose licence is in LICENSE, and contains the following software.
The licences of Electron and Chromium are in LICENSE.electron.txt and LICENSES.chromium.html.`;
  return `${[head, ...sections].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
