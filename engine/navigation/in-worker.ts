import type { Scene } from './scene.ts';

/** What a worker is given: a scene, and the cache of what is known of it. */
export interface Job {
  scene: Scene;
  known: string;
}

/** Resolves with the cache of the whole scene. */
export function buildInWorker(
  { scene, known }: Job,
  onProgress: (share: number) => void,
  signal?: AbortSignal,
): Promise<string> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  // Materials and a maker's data cannot be sent, and play no part.
  const sections = scene.sections.map((section) => ({
    ...section,
    pieces: section.pieces.map((piece) => ({ ...piece, look: {}, data: {} })),
  }));
  return new Promise<string>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason), { once: true });
    worker.onerror = ({ message }) =>
      reject(new Error(`The navigation worker failed: ${message ?? 'it could not be loaded'}`));
    worker.onmessage = ({ data }: MessageEvent<number | string>) =>
      typeof data === 'number' ? onProgress(data) : resolve(data);
    worker.postMessage({ scene: { ...scene, sections }, known });
  }).finally(() => worker.terminate());
}
