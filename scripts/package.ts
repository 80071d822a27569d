import { copyFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { brotliCompressSync, constants } from 'node:zlib';
import { ensureIcon } from '../assets/icon/build.ts';
import type { Manifest } from '../common/manifest.ts';
import { checkGame } from './check/game.ts';
import { buildDeb } from './package/deb.ts';
import { layOutGame } from './package/game.ts';
import { thirdPartyNotices } from './package/notices.ts';
import { buildApp } from './setup/build-app.ts';
import { command, findOnPath, ROOT, run, SetupError } from './setup/run.ts';
import { findRuntime } from './setup/runtime.ts';
import { ensureSystemPackages } from './setup/system-packages.ts';
import { typedPath } from './typed-path.ts';

const RELEASE = join(ROOT, 'release');
const SUREFOOT = join(ROOT, 'assets/game.json');
/** All that Surefoot adds to Electron. A maker's game is as large as its files. */
const LARGEST_APP_BYTES = 15_000_000;

/** The page's files shrink to a quarter. main/files/serve.ts undoes it. */
function compressFiles(folder: string): void {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9 };
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const path = join(folder, name);
    if (statSync(path).isFile()) writeFileSync(path, brotliCompressSync(readFileSync(path), { params }));
  }
}

/** A folder with nothing but what ships, so that no source file or tool can slip into a package. */
async function layOutApp(game: Manifest, folder: string): Promise<void> {
  await buildApp(join(folder, 'out'));
  const { id, name, release, tagline = name, author = name } = game;
  const named = { name: id, productName: name, version: release, description: tagline, author: { name: author } };
  const shipped = { ...named, type: 'module', main: 'out/main/index.js', desktopName: `${id}.desktop` };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(shipped));
  writeFileSync(join(folder, 'THIRD-PARTY-NOTICES.txt'), thirdPartyNotices(join(folder, 'out')));
  compressFiles(join(folder, 'out/renderer'));
  const scope = id === 'surefoot' ? '' : `${name} is built on Surefoot. This licence covers only Surefoot.\n\n`;
  writeFileSync(join(folder, 'LICENSE'), scope + readFileSync(join(ROOT, 'LICENSE'), 'utf8'));
}

/** Writes electron-builder's settings for one game, on top of electron-builder.yml. Gives their path. */
function configure({ id }: Manifest, icon: string): string {
  const settings = {
    extends: `file:${join(ROOT, 'electron-builder.yml')}`,
    appId: `games.${id}.app`,
    executableName: id,
    icon,
    directories: { app: join(RELEASE, 'app'), output: RELEASE },
    // Ordinary files, so that a recording can name a level and a maker can copy one.
    extraResources: [{ from: join(RELEASE, 'game'), to: '.' }],
    extraFiles: [{ from: join(RELEASE, 'app'), to: '.', filter: ['LICENSE', 'THIRD-PARTY-NOTICES.txt'] }],
  };
  const path = join(RELEASE, 'electron-builder.json');
  writeFileSync(path, JSON.stringify(settings));
  return path;
}

/** The manifest's path, and the words that are for electron-builder. PowerShell leaves the file without its flag. */
function readArguments(args: string[]): { path: string; targets: string[] } {
  const { tokens } = parseArgs({ args, options: { game: { type: 'string' } }, strict: false, tokens: true });
  for (const token of tokens) {
    const isFlag = token.kind === 'option' && token.name === 'game';
    if (!isFlag && !(token.kind === 'positional' && /\.jsonc?$/i.test(token.value))) continue;
    if (!token.value) throw new SetupError('--game needs a path after it');
    const words = isFlag && !token.inlineValue ? 2 : 1;
    return { path: typedPath(token.value), targets: args.toSpliced(token.index, words) };
  }
  return { path: SUREFOOT, targets: args };
}

function runElectronBuilder(runtime: string, targets: string[]): Promise<number> {
  const version = readFileSync(join(runtime, 'version'), 'utf8').trim().replace(/^v/, '');
  const program = createRequire(import.meta.url).resolve('electron-builder/cli.js');
  const flags = [`-c.electronDist=${runtime}`, `-c.electronVersion=${version}`, '--publish=never'];
  // The system's 7-Zip saves a download. Its highest level takes far longer for a file hardly smaller.
  const sevenZip = findOnPath('7zz');
  const env = { ELECTRON_BUILDER_7ZIP_PATH: sevenZip, ELECTRON_BUILDER_COMPRESSION_LEVEL: '3', ...process.env };
  return run(process.execPath, [program, ...targets, ...flags], { env });
}

function bytesIn(folder: string): number {
  const sizes = readdirSync(folder, { recursive: true }).map((name) => statSync(join(folder, String(name))));
  return sizes.reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0);
}

await command(async () => {
  const { path, targets } = readArguments(process.argv.slice(2));
  const checked = await checkGame(path);
  for (const warning of checked.warnings) console.error(`${warning} (warning)`);
  const game = checked.manifest;
  const icon = game.icon ?? (await ensureIcon());
  const isDebOnly = targets.join() === '--deb';
  const isUsualLinux = process.platform === 'linux' && (targets.length === 0 || isDebOnly);
  if (isUsualLinux) ensureSystemPackages('packaging');
  const runtime = resolve(findRuntime(), process.platform === 'darwin' ? '../../../..' : '..');
  // The packages of other games stay.
  for (const name of ['app', 'game']) rmSync(join(RELEASE, name), { recursive: true, force: true });
  await layOutGame(checked, join(RELEASE, 'game'));
  await layOutApp(game, join(RELEASE, 'app'));
  const settings = `--config=${configure(game, icon)}`;
  const status = await runElectronBuilder(runtime, [
    settings,
    ...(isUsualLinux ? ['--linux', isDebOnly ? 'dir' : 'tar.gz'] : targets),
  ]);
  if (status !== 0 || !isUsualLinux) return status;

  const unpacked = join(RELEASE, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`);
  const size = bytesIn(join(unpacked, 'resources'));
  console.log(`The game adds ${(size / 1e6).toFixed(1)} MB to the runtime.`);
  if (path === SUREFOOT && size > LARGEST_APP_BYTES)
    throw new SetupError(`That is over the limit of ${LARGEST_APP_BYTES / 1e6} MB.`);
  if (!findOnPath('dpkg-deb')) throw new SetupError('The tar.gz is in release/. The .deb needs dpkg-deb as well.');
  copyFileSync(join(runtime, 'version'), join(unpacked, 'version'));
  const deb = await buildDeb(game, icon, unpacked, RELEASE);
  if (!isDebOnly) console.log(`Made release/${game.id}-${game.release}-linux-${process.arch}.tar.gz`);
  console.log(`Made release/${basename(deb)}`);
  return 0;
});
