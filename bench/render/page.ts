import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { build, type PreviewServer, preview } from 'vite';
import { ROOT } from '../../scripts/setup/run.ts';
import { median, round } from '../measure.ts';
import { runElectron } from './first-frame.ts';

/** The first lap fills the shader caches, and is reported apart. */
const LAPS = 8;

/** Builds a page as a maker would, and serves it. */
async function publish(root: string, outDir: string): Promise<PreviewServer> {
  const config = { root, configFile: false, logLevel: 'error', build: { outDir } } as const;
  await build(config);
  return preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
}

/** A first visit to the page example, built against the built library, beside one to a page that draws one cube. */
export async function timePage(): Promise<Record<string, number>> {
  // The build's folder goes when the bench ends.
  const folder = dirname(dirname(process.env.SUREFOOT_MAIN ?? ''));
  execFileSync(process.execPath, [...process.execArgv, join(ROOT, 'scripts/library.ts')], { stdio: ['ignore', 2, 2] });
  const servers = [
    await publish(import.meta.dirname, join(folder, 'cube-page')),
    await publish(join(ROOT, 'examples/vite'), join(folder, 'example-page')),
  ];
  try {
    const addresses = servers.map(({ resolvedUrls }) => resolvedUrls?.local[0] ?? '');
    const order = { profile: join(folder, 'browser'), visits: Array(LAPS).fill(addresses).flat() };
    const printed = await runElectron(join(import.meta.dirname, 'browser.js'), [JSON.stringify(order)]);
    const times = [...printed.matchAll(/drawn after (\d+)/g)].map(([, time]) => Number(time));
    const [cube, page] = [0, 1].map((turn) => times.filter((_, visit) => visit % 2 === turn));
    const [cubeTime, pageTime] = [cube, page].map((laps) => median(laps.slice(1)));
    return {
      'page, ms': pageTime,
      'three.js alone, ms': cubeTime,
      ratio: round(pageTime / cubeTime),
      'page, with a new profile, ms': page[0],
      'three.js alone, with a new profile, ms': cube[0],
    };
  } finally {
    await Promise.all(servers.map((server) => server.close()));
  }
}
