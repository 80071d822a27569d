import { createHash } from 'node:crypto';
import { accessSync, constants, existsSync, mkdirSync, mkdtempSync, realpathSync, statSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { dirname, join } from 'node:path';

/** The manifest of the game that this is: beside the app's archive when packaged, else in the project that holds this build. */
export function findManifest(isPackaged: boolean): string {
  if (isPackaged) return join(process.resourcesPath, 'game.json');
  let folder = import.meta.dirname;
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) folder = dirname(folder);
  return join(folder, 'assets/game.json');
}

function makeWritable(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * Where the game keeps what is not the user's to edit: Chromium's caches, the window's place, the last good files.
 * The one-instance lock lives there too, so a config folder that is read-only still gets one of its own.
 */
export function makeStateFolder(configFolder: string): string {
  const inside = join(configFolder, '.state');
  if (makeWritable(inside)) return inside;
  const real = existsSync(configFolder) ? realpathSync(configFolder) : configFolder;
  const { uid } = userInfo();
  const digest = createHash('sha256').update(`${uid}:${real}`).digest('hex').slice(0, 16);
  const outside = join(tmpdir(), `surefoot-${digest}`);
  // The name can be foreseen, so a folder that another user made there is not trusted.
  const isOurs = makeWritable(outside) && (uid < 0 || statSync(outside).uid === uid);
  return isOurs ? outside : mkdtempSync(`${outside}-`);
}

/** The form that the page gets. */
export function withForwardSlashes(path: string): string {
  return process.platform === 'win32' ? path.replaceAll('\\', '/') : path;
}
