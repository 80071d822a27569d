import type { Placement } from '../../engine/node.ts';
import { stationsOf } from '../../scripts/pictures/stations.ts';
import { inStudio } from '../../scripts/pictures/studio.ts';

/** Runs in the page. Stands at each place with the gun firing, and looks four ways. */
function mostCalls(places: Placement[]): { 'away from mirrors': number; 'at a mirror': number } {
  const { presenter, character, step } = window.surefoot;
  if (!presenter || !character) throw new Error('The level did not open.');
  const { stage } = presenter;
  presenter.setOptions({ ...stage.options, quality: 'high', shadows: true });
  // The calls are the same, and a CPU is spared their pixels.
  const gl = stage.screen.renderer.getContext() as WebGL2RenderingContext;
  gl.enable(gl.RASTERIZER_DISCARD);
  step(40, { down: { draw: character.pose?.weapon.out === 0 } });
  const most = { 'away from mirrors': 0, 'at a mirror': 0 };
  for (const { position, yaw } of places) {
    for (let turn = 0; turn < 360; turn += 90) {
      character.teleport(position, yaw + turn);
      step([{}, { down: { fire: true } }]);
      const where = stage.scenery?.mirrors.isReflecting ? 'at a mirror' : 'away from mirrors';
      most[where] = Math.max(most[where], presenter.stats().drawCalls);
    }
  }
  return most;
}

/** For each built-in level, the most draw calls in a frame with shadows, at its spawn and at each of its signs. */
export function countDrawCalls(levels: string[]): Promise<[level: string, most: Record<string, number>][]> {
  return inStudio({ level: levels[0] }, async ({ page }) => {
    const counts: [string, Record<string, number>][] = [];
    for (const level of levels) {
      if (!(await page.evaluate((level) => window.surefoot.open({ level }), level)))
        throw new Error(`${level} did not open.`);
      const places = (await stationsOf(level)).flatMap(([, { start }]) => start ?? []);
      const most = Object.entries(await page.evaluate(mostCalls, places));
      counts.push([level, Object.fromEntries(most.filter(([, calls]) => calls > 0))]);
    }
    return counts;
  });
}
