// Servers and players for tests and the bench. All of it is on loopback.

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { ROOT } from '../../scripts/setup/run.ts';

export interface Started {
  child: ChildProcess;
  /** The first group of the pattern that was waited for. */
  found: string;
  output(): string;
  /** Resolves to the exit status. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Starts a program, and waits until it has printed something. */
export function start(program: string, args: string[], ready: RegExp): Promise<Started> {
  const child = spawn(program, args, { cwd: ROOT, env: { ...process.env, SUREFOOT_REDIS: '' } });
  const closed = new Promise<number | null>((resolve) => child.on('close', resolve));
  let output = '';
  const stop = (signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> => {
    child.kill(signal);
    return closed;
  };
  return new Promise((resolve, reject) => {
    const hear = (text: Buffer): void => {
      output += text;
      const match = ready.exec(output);
      if (match) resolve({ child, found: match[1], output: () => output, stop });
    };
    child.stdout.on('data', hear);
    child.stderr.on('data', hear);
    child.on('error', reject).on('close', () => reject(new Error(`${program} ended: ${output}`)));
  });
}

/** What `npm run server` runs. `found` is its address. */
export function runServer(...args: string[]): Promise<Started> {
  return start(process.execPath, ['--import', 'tsx', 'server/run.ts', ...args], /listens on (\S+)\n/);
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
