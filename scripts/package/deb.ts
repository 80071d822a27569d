import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Manifest } from '../../common/manifest.ts';
import { iconSize } from '../check/game.ts';

type Installer = (options: object) => Promise<{ packagePaths: string[] }>;

/** The sizes that the hicolor theme has folders for. An icon of any other goes to pixmaps/. */
const THEME_SIZES = [16, 32, 48, 64, 128, 256, 512];
const ARCHITECTURES: Record<string, string> = { x64: 'amd64', arm64: 'arm64' };

/** Only Debian's build of ANGLE, in the assembled runtime, links to it. Electron has no libGLESv2.so from 44 on. */
export function needsXnvctrl(folder: string): boolean {
  const angle = join(folder, 'libGLESv2.so');
  return existsSync(angle) && spawnSync('ldd', [angle]).stdout.includes('libXNVCtrl');
}

/**
 * Makes a .deb of electron-builder's unpacked folder, and gives its path. electron-builder's own deb target
 * downloads its tools, and this needs only dpkg.
 */
export async function buildDeb(game: Manifest, icon: string, unpacked: string, destination: string): Promise<string> {
  const depends = ['libsdl2-2.0-0', 'libasound2t64 | libasound2', 'libcups2', 'libgl1'];
  if (needsXnvctrl(unpacked)) depends.push('libxnvctrl0');
  // dpkg's own level takes three times as long for a file hardly smaller.
  process.env.DPKG_DEB_COMPRESSOR_LEVEL ??= '3';
  const size = iconSize(icon);
  const installer = createRequire(import.meta.url)('electron-installer-debian') as Installer;
  const { packagePaths } = await installer({
    src: unpacked,
    dest: destination,
    arch: ARCHITECTURES[process.arch],
    bin: game.id,
    section: 'games',
    productDescription: `${game.name} is a platform game, played in first or third person.`,
    icon: THEME_SIZES.includes(size) ? { [`${size}x${size}`]: icon } : icon,
    desktopTemplate: join(import.meta.dirname, 'game.desktop'),
    depends,
    compression: 'gzip',
  });
  return packagePaths[0];
}
