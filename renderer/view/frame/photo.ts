import type { Stage } from '../stage.ts';

/** A PNG of what `draw` draws, with at least the window's own pixels, however few the settings draw in play. */
export async function takePhoto(stage: Stage, draw: () => void): Promise<Uint8Array> {
  const { options } = stage;
  const canvas = stage.screen.renderer.domElement;
  const lack = Math.max(1, (canvas.clientWidth * devicePixelRatio) / canvas.width);
  stage.options = { ...options, renderScale: options.renderScale * lack };
  draw();
  stage.options = options;
  // The canvas keeps a picture only until this task ends, and this copies it at once.
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error('The picture could not be read.');
  return new Uint8Array(await blob.arrayBuffer());
}
