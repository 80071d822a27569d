// Installs the .deb that `npm run package` made, uses it as a player would, and removes it again.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { startDisplay } from '../../e2e/support/display.ts';
import { networkUseIn } from '../../e2e/support/net-log.ts';
import { command, ROOT, SetupError } from '../setup/run.ts';
import { aptGet, ensureSystemPackages } from '../setup/system-packages.ts';
import { needsXnvctrl } from './deb.ts';

const PROGRAM = '/usr/bin/surefoot';
const INSTALLED = '/usr/lib/surefoot';
const PLAYTHROUGH = join(ROOT, 'e2e/playthroughs/climb-first-person.json');
/** The user and group `nobody`. */
const NOBODY = 65534;
const LONGEST_RUN_MS = 300_000;

const output = (program: string, ...args: string[]): string => execFileSync(program, args, { encoding: 'utf8' });

function findPackage(ending: string): string {
  const release = join(ROOT, 'release');
  const name = existsSync(release) && readdirSync(release).find((entry) => entry.endsWith(ending));
  if (!name) throw new SetupError(`There is no ${ending} in release/. Run npm run package first.`);
  return join(release, name);
}

function checkContents(deb: string): void {
  const depends = output('dpkg-deb', '--field', deb, 'Depends');
  assert.match(depends, /libsdl2/);
  if (needsXnvctrl(INSTALLED)) assert.match(depends, /libxnvctrl0/);
  assert.match(readFileSync('/usr/share/applications/surefoot.desktop', 'utf8'), /^Exec=surefoot$/m);
  assert.ok(existsSync('/usr/share/icons/hicolor/512x512/apps/surefoot.png'), 'The icon is installed.');
  const archived = output('tar', '--list', '--file', findPackage('.tar.gz'));
  for (const name of ['surefoot', 'LICENSE.electron.txt', 'LICENSES.chromium.html', 'THIRD-PARTY-NOTICES.txt']) {
    assert.ok(existsSync(join(INSTALLED, name)), `The .deb has ${name}.`);
    assert.ok(archived.includes(`/${name}\n`), `The tar.gz has ${name}.`);
  }
  assert.ok(archived.includes('/LICENSE\n'), "The tar.gz has the game's licence.");
  assert.match(output('dpkg', '--listfiles', 'surefoot'), /doc\/surefoot\/copyright/);
  const notices = readFileSync(join(INSTALLED, 'THIRD-PARTY-NOTICES.txt'), 'utf8');
  for (const name of ['three', 'cannon-es', 'koffi', 'draco3dgltf', '@fontsource-variable/outfit']) {
    assert.ok(notices.includes(`\n${name} `), `The notices name ${name}.`);
  }
}

/** With Chromium's sandbox on, and with nothing of the checkout in reach. */
function playCourse(home: string): void {
  const playthrough = JSON.parse(readFileSync(PLAYTHROUGH, 'utf8'));
  playthrough.level = join(INSTALLED, 'resources/assets/levels', basename(playthrough.level));
  writeFileSync(join(home, 'course.json'), JSON.stringify(playthrough));
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(home, NOBODY, NOBODY);

  // The fuses must make the program deaf to these two, and to --inspect.
  const tampering = { ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: '--require=/nowhere.js' };
  const env = { PATH: '/usr/bin:/bin', HOME: home, DISPLAY: process.env.DISPLAY, ...tampering };
  const args = ['--play', 'course.json', '--fast', '--traces', '.', '--inspect=0', `--log-net-log=${home}/net.json`];
  const run = spawnSync(PROGRAM, args, { ...user, env, cwd: home, encoding: 'utf8', timeout: LONGEST_RUN_MS });
  assert.equal(run.status, 0, `${run.error ?? ''}${run.stdout}${run.stderr}`);
  assert.doesNotMatch(run.stderr, /Debugger listening/);
  assert.ok(/"events":\[[^\]]*"finish"/.test(readFileSync(join(home, 'course.jsonl'), 'utf8')), 'It finishes.');
  assert.match(readFileSync(join(home, '.config/surefoot/logs/surefoot.log'), 'utf8'), /Gamepads: SDL \d/);
  assert.deepEqual(networkUseIn(join(home, 'net.json')), []);
}

await command(async () => {
  const deb = findPackage('.deb');
  if (existsSync(PROGRAM)) throw new SetupError('Surefoot is installed already, and this check would remove it.');
  ensureSystemPackages('comfort', 'tests');
  const home = mkdtempSync(join(tmpdir(), 'surefoot-home-'));
  const stopDisplay = await startDisplay();
  try {
    if (!aptGet('update') || !aptGet('install', '-y', '--no-install-recommends', deb)) {
      throw new SetupError('The .deb could not be installed. That needs root, or sudo without a password.');
    }
    try {
      checkContents(deb);
      playCourse(home);
    } finally {
      aptGet('purge', '-y', 'surefoot');
    }
    assert.deepEqual([PROGRAM, INSTALLED].filter(existsSync), [], 'Uninstalling removes the program.');
    for (const name of ['keybinds.toml', 'settings.toml']) {
      assert.ok(existsSync(join(home, '.config/surefoot', name)), `Uninstalling leaves ${name}.`);
    }
  } finally {
    stopDisplay();
    rmSync(home, { recursive: true, force: true });
  }
  console.log(`${basename(deb)} installs, finishes a course and uninstalls.`);
  return 0;
});
