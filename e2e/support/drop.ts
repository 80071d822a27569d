import type { App } from './app.ts';

type Stage = 'dragEnter' | 'dragOver' | 'drop';

/** Drags a file from the desktop onto the window. */
export async function drop(
  { page }: App,
  path: string,
  stages: Stage[] = ['dragEnter', 'dragOver', 'drop'],
): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of stages) {
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  }
  await session.detach();
}
