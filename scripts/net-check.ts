// The checks of multiplayer that take too long for `npm test`: more seeds, Redis, and races in real windows.
import { ensureAssets } from '../assets/build.ts';
import { command, run } from './setup/run.ts';
import { ensureSystemPackages } from './setup/system-packages.ts';

await command(async () => {
  ensureSystemPackages('electron', 'comfort', 'tests', 'redis');
  await ensureAssets();
  const options = { shell: true, env: { NET_SEEDS: '5', ...process.env, SLOW_TESTS: '1' } };
  return (
    (await run('npm run -s unit -- engine/net server', [], options)) || run('npm run -s e2e -- e2e/online', [], options)
  );
});
