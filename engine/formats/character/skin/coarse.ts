import { type Camera, type Object3D, Vector3, Vector4, type WebGLRenderer } from 'three';
import type { Part } from './parts.ts';

/** A coarser mesh is drawn where it departs from the model by no more than this many pixels. */
const MOST_PIXELS = 0.3;
/** Pixels, for a renderer that does not tell. */
const USUAL_HEIGHT = 1080;

const making = new WeakMap<readonly Part[], Promise<void>>();
const viewport = new Vector4();
const place = new Vector3();

async function make(parts: readonly Part[]): Promise<void> {
  const { addLevels } = await import('./simplifier.ts');
  for (const part of parts.filter((each) => !parts.some(({ head }) => head === each))) {
    // One part at a time, so that no frame waits for them all.
    await new Promise((resolve) => setTimeout(resolve));
    await addLevels(part);
  }
}

/** Makes a model's levels of detail, once. Should that fail, as for a lost connection, it is drawn as it is. */
export function makeLevels(parts: readonly Part[]): Promise<void> {
  const made = making.get(parts) ?? make(parts).catch(() => {});
  making.set(parts, made);
  return made;
}

/** Has a part draw the coarsest triangles that will do for a camera. `body` stands at the hips, and is scaled by the height. */
export function drawCoarsely(part: Part, body: Object3D, renderer: WebGLRenderer, camera: Camera): void {
  const { elements } = camera.projectionMatrix;
  const height = body.scale.y;
  const depth = -place.setFromMatrixPosition(body.matrixWorld).applyMatrix4(camera.matrixWorldInverse).z - height / 2;
  const lines = renderer.getCurrentViewport?.(viewport).w ?? USUAL_HEIGHT;
  const pixels = (height * Math.abs(elements[5]) * lines) / 2 / (elements[15] || Math.max(depth, Number.EPSILON));
  const coarse = part.levels.findLast(({ error }) => error * pixels <= MOST_PIXELS);
  if (coarse) part.geometry.setDrawRange(coarse.start, coarse.count);
}
