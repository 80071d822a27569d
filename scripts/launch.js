// Runs in a fresh clone, before anything is installed, so it is plain JavaScript and imports only Node.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const modified = (path) => statSync(root + path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const [major, minor] = process.versions.node.split('.').map(Number);
// What Vite asks for.
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(`Surefoot needs Node.js 20 from 20.19 on, or 22.12 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

// npm writes this file last, so it is missing after an interrupted install and old after a pull.
if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
  console.error('Installing packages with npm ci.');
  const install = spawnSync('npm ci --include=dev --no-audit --no-fund', { cwd: root, stdio: [0, 2, 2], shell: true });
  if (install.status !== 0) process.exit(install.status ?? 1);
}

const { register } = await import('tsx/esm/api');
register();
await import(process.argv[2] === 'test' ? './setup/test.ts' : './setup/start.ts');
