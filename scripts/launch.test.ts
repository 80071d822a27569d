import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ROOT } from './setup/run.ts';

test.each(['18.20.0', '20.18.3', '21.7.3', '22.11.0'])('Node %s is refused, as Vite would refuse it', (value) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '${value}' })`;
  const args = ['--import', pretend, 'scripts/launch.js', 'start', '--help'];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringContaining(`and this is ${value}`)]);
});
