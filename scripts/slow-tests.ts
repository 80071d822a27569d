// The tests that take too long for `npm test`: those named `*.slow.*`.
import { ensureAssets } from '../assets/build.ts';
import { command, run } from './setup/run.ts';
import { ensureSystemPackages } from './setup/system-packages.ts';

await command(async () => {
  ensureSystemPackages('electron', 'comfort', 'tests', 'redis');
  await ensureAssets();
  const options = { shell: true, env: { ...process.env, SLOW_TESTS: '1' } };
  const unit = await run('npm run -s unit -- .slow.test', [], options);
  if (unit > 128) return unit;
  // The kills start the game 200 times, so they are run by hand.
  return (await run('npm run -s e2e -- slow.spec --grep-invert kills', [], options)) || unit;
});
