// Takes a scene, tells its progress as numbers, and ends with the cache.
import { buildAll } from './build.ts';
import { writeCache } from './cache.ts';
import { Graph } from './graph.ts';
import type { Scene } from './scene.ts';
import { Stage } from './stage.ts';

addEventListener('message', ({ data: scene }: MessageEvent<Scene>) => {
  const graph = new Graph(new Stage(scene));
  buildAll(graph, (share) => postMessage(share));
  postMessage(writeCache(scene, graph));
});
