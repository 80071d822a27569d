import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { findOnPath, SetupError } from './run.ts';

/** Debian's package names, each with a library, program or Mesa driver that shows it is there. */
const NEEDS = {
  electron: {
    'libgtk-3-0': 'libgtk-3.so.0',
    libnss3: 'libnss3.so',
    libasound2: 'libasound.so.2',
    libgbm1: 'libgbm.so.1',
    libcups2: 'libcups.so.2',
  },
  /** The game runs without these, on SwiftShader and the Gamepad API. */
  comfort: {
    libgl1: 'libGL.so.1',
    'libgl1-mesa-dri': 'dri/swrast_dri.so',
    'libsdl2-2.0-0': 'libSDL2-2.0.so.0',
  },
  assembledRuntime: { libxnvctrl0: 'libXNVCtrl.so.0' },
  tests: { xvfb: 'Xvfb', xdotool: 'xdotool', openbox: 'openbox' },
  redis: { 'redis-server': 'redis-server' },
  packaging: { '7zip': '7zz', fakeroot: 'fakeroot' },
};
type Purpose = keyof typeof NEEDS;

function isPresent(sign: string, libraries: string): boolean {
  if (sign.startsWith('lib')) return libraries.includes(`\t${sign} `);
  if (!sign.includes('/')) return findOnPath(sign) !== undefined;
  const folders = ['/usr/lib', '/usr/lib64', ...readdirSync('/usr/lib').map((name) => `/usr/lib/${name}`)];
  return folders.some((folder) => existsSync(`${folder}/${sign}`));
}

function findMissing(purposes: Purpose[]): string[] {
  const libraries = spawnSync('/sbin/ldconfig', ['-p'], { encoding: 'utf8' }).stdout;
  // Without a library cache (NixOS, musl) there is no telling, so the program is left to try.
  if (!libraries) return [];
  return purposes
    .flatMap((purpose) => Object.entries(NEEDS[purpose]))
    .filter(([, sign]) => !isPresent(sign, libraries))
    .map(([name]) => name);
}

/** Runs apt-get as root, or through sudo where that asks for no password. False where it is not allowed or fails. */
export function aptGet(...args: string[]): boolean {
  if (!findOnPath('apt-get')) return false;
  const line = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
  if (process.getuid?.() !== 0) {
    if (spawnSync('sudo', ['-n', 'true']).status !== 0) return false;
    line.unshift('sudo', '-n');
  }
  return spawnSync(line[0], line.slice(1), { stdio: ['ignore', 2, 2] }).status === 0;
}

/** Debian 13 and Ubuntu 24.04 renamed libraries for their move to 64-bit time. */
function presentName(name: string): string {
  return spawnSync('apt-cache', ['show', `${name}t64`]).status === 0 ? `${name}t64` : name;
}

/** Installs what is missing on Linux, where that is allowed. Otherwise throws an error that names it. */
export function ensureSystemPackages(...purposes: Purpose[]): void {
  if (process.platform !== 'linux') return;
  const wanted = findMissing(purposes);
  if (wanted.length === 0) return;
  if (aptGet('update')) {
    console.error(`Installing system packages: ${wanted.join(' ')}`);
    aptGet('install', '-y', '--no-install-recommends', ...wanted.map(presentName));
  }
  const missing = findMissing(purposes).map(presentName).join(' ');
  if (missing) {
    throw new SetupError(
      `These system packages are missing: ${missing}\nOn Debian or Ubuntu: sudo apt-get install ${missing}`,
    );
  }
}
