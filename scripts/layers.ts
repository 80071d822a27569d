// Part of `npm run lint`: checks who imports whom, and what the simulation may call. docs/architecture.md has the reasons.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { faultsIn } from './layers/rules.ts';
import { ROOT } from './setup/run.ts';

const FOLDERS = ['engine', 'renderer', 'main', 'preload', 'common', 'scripts', 'bench', 'assets', 'e2e'];

const files = FOLDERS.flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
);
const faults = files.flatMap((file) => faultsIn(file, readFileSync(join(ROOT, file), 'utf8')));
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
