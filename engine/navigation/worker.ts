// Takes a job, tells its progress as numbers, and ends with the cache.
import { buildAll } from './build.ts';
import { readCache, writeCache } from './cache.ts';
import type { Graph } from './graph.ts';
import type { Job } from './in-worker.ts';

addEventListener('message', ({ data: { scene, known } }: MessageEvent<Job>) => {
  const graph = readCache(scene, known) as Graph;
  buildAll(graph, (share) => postMessage(share));
  postMessage(writeCache(scene, graph));
});
