import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ASSEMBLED_VERSION, assembleRuntime } from './assemble-runtime.ts';
import { cacheFolder, ROOT, SetupError } from './run.ts';
import { ensureSystemPackages } from './system-packages.ts';

const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;
const PACKAGE = join(ROOT, 'node_modules/electron');
const PROGRAMS: Record<string, string> = { win32: 'electron.exe', darwin: 'Electron.app/Contents/MacOS/Electron' };
const PROGRAM = PROGRAMS[process.platform] ?? 'electron';

/** Where a runtime can come from, best first. Each gives its program, null to pass, or throws why it failed. */
type Origin = [name: string, find: () => string | null];

function named(): string | null {
  const path = process.env.SUREFOOT_ELECTRON || process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!path) return null;
  const program = resolve(statSync(path, { throwIfNoEntry: false })?.isDirectory() ? join(path, PROGRAM) : path);
  if (!existsSync(program)) throw new SetupError(`The environment names ${program} as Electron, and it is not there.`);
  return program;
}

function downloaded(): string | null {
  // The installer writes path.txt last.
  return existsSync(join(PACKAGE, 'path.txt')) ? join(PACKAGE, 'dist', PROGRAM) : null;
}

function download(): string | null {
  console.error('Downloading Electron.');
  const install = spawnSync(process.execPath, [join(PACKAGE, 'install.js')], {
    encoding: 'utf8',
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  if (install.status !== 0) throw install.error ?? new Error(/^\w*Error.*/m.exec(install.stderr)?.[0] ?? 'it failed');
  return downloaded();
}

function assembledFolder(): string {
  return cacheFolder(`electron-${ASSEMBLED_VERSION}`);
}

function assembled(): string | null {
  const program = join(assembledFolder(), PROGRAM);
  if (!existsSync(program)) return null;
  ensureSystemPackages('assembledRuntime');
  return program;
}

function assemble(): string | null {
  console.error('Assembling Electron from conda-forge and Debian packages.');
  assembleRuntime(assembledFolder());
  return assembled();
}

const ORIGINS: Origin[] = [
  ['named in the environment', named],
  ['downloaded earlier', downloaded],
  ['assembled earlier', assembled],
  ['the official download', download],
  ['assembled from conda-forge and Debian', assemble],
];

/** Finds, fetches or assembles Electron, says which, and gives the path of its program. */
export function findRuntime(origins: Origin[] = ORIGINS): string {
  const failures: string[] = [];
  for (const [name, find] of origins) {
    try {
      const program = find();
      if (!program) continue;
      console.error(`Electron (${name}): ${program}`);
      return program;
    } catch (error) {
      if (error instanceof SetupError) throw error;
      failures.push(`  ${name}: ${(error as Error).message.trim()}`);
    }
  }
  throw new SetupError(
    [
      'No Electron runtime could be had.',
      ...failures,
      'Unpack a release of Electron 41 or later (https://github.com/electron/electron/releases) and set',
      'SUREFOOT_ELECTRON to its folder, or set ELECTRON_MIRROR to a mirror of those releases.',
    ].join('\n'),
  );
}

/** Chromium refuses to start as root with its sandbox on. Nobody else loses it. */
export function sandboxFlags(): string[] {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : [];
}
