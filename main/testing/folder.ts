import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { it, onTestFinished } from 'vitest';

export const PATIENCE = { timeout: 60_000, interval: 20 };

/** For tests that make a link or a pipe. Windows has no `mkfifo`, and a link there takes a privilege. */
export const itOnPosix = it.skipIf(process.platform === 'win32');

/** A folder that lasts for one test, holding the given files. Gives the function that names a path in it. */
export function folderWith(files: Record<string, string | Buffer> = {}): (name?: string) => string {
  const folder = mkdtempSync(join(tmpdir(), 'surefoot-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), data);
  }
  return (name = '') => join(folder, name);
}
