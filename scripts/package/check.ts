// Installs the .deb that `npm run package` made, uses it as a player would, and removes it again.
// Beside it goes a second game, packaged here from a manifest and a .glb.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { startDisplay } from '../../e2e/support/display.ts';
import { networkUseIn } from '../../e2e/support/net-log.ts';
import { writeSecondGame } from '../../e2e/support/second-game.ts';
import { command, ROOT, run, SetupError } from '../setup/run.ts';
import { aptGet, ensureSystemPackages } from '../setup/system-packages.ts';
import { needsXnvctrl } from './deb.ts';

const SECOND = 'mos-moon-hop';
const IDS = ['surefoot', SECOND];
const programOf = (id: string): string => `/usr/bin/${id}`;
const folderOf = (id: string): string => `/usr/lib/${id}`;
const INSTALLED = folderOf('surefoot');
const PLAYTHROUGH = join(ROOT, 'e2e/playthroughs/climb-first-person.json');
/** The user and group `nobody`. */
const NOBODY = 65534;
const LONGEST_RUN_MS = 300_000;

const output = (program: string, ...args: string[]): string => execFileSync(program, args, { encoding: 'utf8' });

function findPackage(id: string, ending: string): string {
  const release = join(ROOT, 'release');
  const name =
    existsSync(release) &&
    readdirSync(release).find((entry) => new RegExp(`^${id}[-_]\\d`).test(entry) && entry.endsWith(ending));
  if (!name) throw new SetupError(`There is no ${ending} in release/. Run npm run package first.`);
  return join(release, name);
}

function checkContents(deb: string): void {
  const depends = output('dpkg-deb', '--field', deb, 'Depends');
  assert.match(depends, /libsdl2/);
  if (needsXnvctrl(INSTALLED)) assert.match(depends, /libxnvctrl0/);
  assert.match(readFileSync('/usr/share/applications/surefoot.desktop', 'utf8'), /^Exec=surefoot$/m);
  assert.ok(existsSync('/usr/share/icons/hicolor/512x512/apps/surefoot.png'), 'The icon is installed.');
  const archived = output('tar', '--list', '--file', findPackage('surefoot', '.tar.gz'));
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

/** Its files are gone afterwards, so that the package can only use its own copies. */
async function packageSecondGame(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'surefoot-maker-'));
  try {
    const args = ['--import=tsx', 'scripts/package.ts', '--game', await writeSecondGame(folder), '--deb'];
    assert.equal(await run(process.execPath, args), 0, 'The second game is packaged.');
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  return findPackage(SECOND, '.deb');
}

function checkSecondGame(home: string): void {
  const entry = readFileSync(`/usr/share/applications/${SECOND}.desktop`, 'utf8');
  for (const line of ["Name=Mo's Moon Hop", 'Comment=Small steps & <giant> leaps', `Exec=${SECOND}`]) {
    assert.ok(entry.includes(`\n${line}\n`), `The menu entry has ${line}.`);
  }
  assert.ok(existsSync(`/usr/share/icons/hicolor/512x512/apps/${SECOND}.png`), 'The icon is installed.');
  const assets = join(folderOf(SECOND), 'resources/assets');
  const files = readdirSync(assets, { recursive: true, encoding: 'utf8' }).filter((name) => name.includes('.'));
  const named = [
    'art/backdrop.glb',
    'moon/icon.png',
    'moon/levels/base.json',
    'moon/levels/crater.glb',
    'moon/theme.wav',
  ];
  assert.deepEqual(files.sort(), named);
  const steps = [{ seconds: 10, move: [0, 1], until: { finished: true } }];
  playCourse(SECOND, { level: join(assets, 'moon/levels/crater.glb'), tuning: { gravity: 12 }, steps }, home);
  assert.match(readFileSync(join(home, '.config', SECOND, 'keybinds.toml'), 'utf8'), /^forward *= \["KeyE"\]/m);
}

/** With Chromium's sandbox on, and with nothing of the checkout in reach. */
function playCourse(id: string, playthrough: object, home: string): void {
  writeFileSync(join(home, 'course.json'), JSON.stringify(playthrough));
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(home, NOBODY, NOBODY);

  // The fuses must make the program deaf to these two, and to --inspect.
  const tampering = { ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: '--require=/nowhere.js' };
  const env = { PATH: '/usr/bin:/bin', HOME: home, DISPLAY: process.env.DISPLAY, ...tampering };
  const args = ['--play', 'course.json', '--fast', '--traces', '.', '--inspect=0', `--log-net-log=${home}/net.json`];
  const played = spawnSync(programOf(id), args, { ...user, env, cwd: home, encoding: 'utf8', timeout: LONGEST_RUN_MS });
  assert.equal(played.status, 0, `${played.error ?? ''}${played.stdout}${played.stderr}`);
  assert.doesNotMatch(played.stderr, /Debugger listening/);
  assert.ok(/"events":\[[^\]]*"finish"/.test(readFileSync(join(home, 'course.jsonl'), 'utf8')), 'It finishes.');
  assert.match(readFileSync(join(home, `.config/${id}/logs/${id}.log`), 'utf8'), /Gamepads: SDL \d/);
  assert.deepEqual(networkUseIn(join(home, 'net.json')), []);
}

await command(async () => {
  const deb = findPackage('surefoot', '.deb');
  const present = IDS.find((id) => existsSync(programOf(id)));
  if (present) throw new SetupError(`${present} is installed already, and this check would remove it.`);
  ensureSystemPackages('comfort', 'tests');
  const second = await packageSecondGame();
  const home = mkdtempSync(join(tmpdir(), 'surefoot-home-'));
  const stopDisplay = await startDisplay();
  try {
    if (!aptGet('update') || !aptGet('install', '-y', '--no-install-recommends', deb, second)) {
      throw new SetupError('The .deb could not be installed. That needs root, or sudo without a password.');
    }
    try {
      checkContents(deb);
      checkSecondGame(home);
      assert.ok(!existsSync(join(home, '.config/surefoot')), "The second game leaves Surefoot's folder alone.");
      const climb = JSON.parse(readFileSync(PLAYTHROUGH, 'utf8'));
      playCourse('surefoot', { ...climb, level: join(INSTALLED, 'resources/assets/levels/climb.json') }, home);
    } finally {
      aptGet('purge', '-y', ...IDS);
    }
    assert.deepEqual(
      [...IDS.map(programOf), ...IDS.map(folderOf)].filter(existsSync),
      [],
      'Uninstalling removes the program.',
    );
    for (const name of ['keybinds.toml', 'settings.toml']) {
      assert.ok(existsSync(join(home, '.config/surefoot', name)), `Uninstalling leaves ${name}.`);
    }
  } finally {
    stopDisplay();
    rmSync(second);
    rmSync(home, { recursive: true, force: true });
  }
  console.log(`${basename(deb)} and ${basename(second)} install side by side, each finish a course, and uninstall.`);
  return 0;
});
