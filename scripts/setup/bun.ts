import { execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder } from './run.ts';

const VERSION = '1.5.0';

/** Bun runs on JavaScriptCore, which makes it a second engine to test on. Only tests need it, so it is no dependency. */
export function findBun(): string {
  const system = process.platform === 'win32' ? 'windows' : process.platform;
  const name = `@oven/bun-${system}-${process.arch === 'arm64' ? 'aarch64' : process.arch}`;
  const folder = cacheFolder(`bun-${VERSION}`);
  const program = join(folder, 'node_modules', name, 'bin', system === 'windows' ? 'bun.exe' : 'bun');
  if (existsSync(program)) return program;
  mkdirSync(folder, { recursive: true });
  execSync(`npm install --prefix . --no-audit --no-fund ${name}@${VERSION}`, { cwd: folder });
  return program;
}
