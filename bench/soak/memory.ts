import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

export async function bytesInUse(): Promise<number> {
  // Array buffers are given back a turn after the collection that finds them.
  for (let i = 0; i < 3; i++) await new Promise((resolve) => setTimeout(resolve, 20, collectGarbage()));
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
