import { type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { constants, homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Something that the machine lacks. Its message says what to do, and a stack would only bury that. */
export class SetupError extends Error {}

/** Runs a program in the foreground and gives its exit status, 128 plus the signal if one ended it. */
export async function run(command: string, args: string[], options: SpawnOptions = {}): Promise<number> {
  const child = spawn(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
  const passOn = (signal: NodeJS.Signals): boolean => child.kill(signal);
  process.on('SIGINT', passOn).on('SIGTERM', passOn);
  try {
    const [status, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals];
    return status ?? 128 + constants.signals[signal];
  } finally {
    process.off('SIGINT', passOn).off('SIGTERM', passOn);
  }
}

export function findOnPath(program: string): string | undefined {
  const candidates = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, program));
  return candidates.find((path) => existsSync(path));
}

/** The body of a command: what it returns is the exit status. */
export async function command(body: () => Promise<number>): Promise<void> {
  try {
    process.exitCode = await body();
  } catch (error) {
    const isForUser = error instanceof SetupError || (error instanceof Error && error.name === 'FileError');
    console.error(isForUser ? error.message : error);
    process.exitCode = 1;
  }
}

/** Where a download is kept, for every checkout of this user's. */
export function cacheFolder(name: string): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'surefoot', name);
}
