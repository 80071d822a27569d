import { join } from 'node:path';
import { app, protocol } from 'electron';
import type { Manifest } from '../common/manifest.ts';
import { messageOf } from '../engine/config.ts';
import { version } from '../package.json';
import { EXIT, helpFor, type Options, parseCommandLine } from './command-line.ts';
import { Desktop } from './desktop.ts';
import { findManifest, makeStateFolder } from './folders.ts';
import { log, startLog } from './log.ts';
import { readManifest } from './manifest/read.ts';
import { hardenApp } from './security.ts';

function ownArguments(): string[] {
  const args = process.argv.slice(1);
  // Unpackaged, the first word that is no flag is the script that Electron runs.
  const script = process.defaultApp ? args.findIndex((word) => !word.startsWith('-')) : -1;
  return args.filter((_, index) => index !== script);
}

function finish(stream: NodeJS.WriteStream, text: string, status: number): void {
  stream.write(`${text}\n`);
  app.exit(status);
}

function start(options: Options, manifest: Manifest): void {
  const { name, id, release } = manifest;
  const configFolder = options['config-dir'] ?? join(app.getPath('appData'), id);
  app.setName(name);
  app.setPath('userData', makeStateFolder(configFolder));
  const files = { level: options.level, character: options.character, run: options.run };
  if (options.play.length === 0 && !app.requestSingleInstanceLock(files)) {
    finish(process.stderr, `${name} is already running with the config folder ${configFolder}.`, EXIT.done);
    return;
  }

  startLog(configFolder, id);
  const system = `Electron ${process.versions.electron}, ${process.platform} ${process.arch}`;
  log.info(`${name} ${release}, on Surefoot ${version}, ${system}`);
  // Electron's own answer is a dialog, which would hang a playthrough and which a pad cannot close.
  process.on('uncaughtException', (error) => {
    log.error(error);
    console.error(error);
    if (options.play.length > 0) app.exit(EXIT.interrupted);
  });
  app.on('child-process-gone', (_, { type, reason }) => log.warn(`The ${type} process is gone: ${reason}`));

  // The blocklist guards against hostile pages, and there are none here. Without it a blocklisted GPU, or Mesa's
  // software driver, still draws; where even that fails, SwiftShader does.
  app.commandLine.appendSwitch('ignore-gpu-blocklist');
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  // On a Windows laptop with two GPUs, WebGL's powerPreference does not choose between them.
  if (!app.commandLine.hasSwitch('force_low_power_gpu')) app.commandLine.appendSwitch('force_high_performance_gpu');
  // Menus are painted by the CPU. On a GPU each new shape first compiles a shader, for seconds on a software driver.
  app.commandLine.appendSwitch('disable-gpu-rasterization');
  // Otherwise Chromium refuses WebGL for good after a few GPU resets.
  app.disableDomainBlockingFor3DAPIs();
  hardenApp();
  protocol.registerSchemesAsPrivileged([
    {
      scheme: 'app',
      privileges: { standard: true, secure: true, supportFetchAPI: true, stream: true, codeCache: true },
    },
  ]);

  const ready = app.whenReady().then(() => new Desktop(options, manifest, configFolder));
  ready.catch((error) => finish(process.stderr, `${name} could not start: ${messageOf(error)}`, EXIT.interrupted));
  app.on('second-instance', (_, _argv, _folder, data) => void ready.then((one) => one.takeOver(data as typeof files)));
}

function main(): void {
  // A reader that went away, as in `surefoot --play x | head`, is no reason to fail.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  let manifest: Manifest | undefined;
  let options: Options;
  try {
    manifest = readManifest(findManifest(app.isPackaged), { mayLackFiles: true });
    options = parseCommandLine(ownArguments(), process.cwd());
    if (options.game) manifest = readManifest(options.game);
  } catch (error) {
    const command = manifest?.id ?? app.name;
    finish(process.stderr, `${command}: ${messageOf(error)}\nRun ${command} --help for the options.`, EXIT.refused);
    return;
  }
  if (options.help) finish(process.stdout, helpFor(manifest.id), EXIT.done);
  else if (options.version) finish(process.stdout, `${manifest.name} ${manifest.release}`, EXIT.done);
  else start(options, manifest);
}

main();
