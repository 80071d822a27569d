// Makes the README's moving picture: stretches of playthroughs, drawn by the real game.
import { join } from 'node:path';
import sharp from 'sharp';
import { type App, resize } from '../e2e/support/app.ts';
import { withWorkbench } from '../e2e/support/workbench.ts';
import { type Command, loadPlaythrough, maths, Player } from '../engine/node.ts';
import { inStudio } from './pictures/studio.ts';
import { ROOT } from './setup/run.ts';

interface Take {
  level: string;
  camera: 'orbit' | 'first-person';
  /** Seconds into the playthrough. */
  from: number;
  to: number;
}

const TAKES: Take[] = [
  { level: 'long-wall', camera: 'orbit', from: 2.8, to: 5.6 },
  { level: 'great-bell', camera: 'orbit', from: 3.2, to: 7 },
  { level: 'last-whistle', camera: 'first-person', from: 3.3, to: 6.5 },
];
const TICKS_PER_FRAME = 3;
/** The window is larger than the film, which smooths its edges. */
const [WINDOW, WIDTH] = [[960, 540] as const, 720];
const FILE = join(ROOT, 'docs/images/film.webp');

async function commandsOf({ level, camera }: Take): Promise<Command[]> {
  const player = new Player(await loadPlaythrough(join(ROOT, `e2e/playthroughs/trials/${level}-${camera}.json`)));
  const commands = [];
  for (let command = player.next(); command; command = player.next()) {
    commands.push(structuredClone(command));
    player.simulation.step([command]);
  }
  return commands;
}

/** Runs in the page. Gives the picture as a PNG in base 64. */
function playAndExpose(commands: Command[]): string {
  window.surefoot.step(commands);
  return document.querySelector('canvas')?.toDataURL().split(',')[1] ?? '';
}

async function shoot(app: App, take: Take): Promise<Buffer[]> {
  const commands = await commandsOf(take);
  const [first, last] = [take.from, take.to].map((seconds) => seconds * maths.TICKS_PER_SECOND);
  await resize(app, ...WINDOW);
  await app.page.evaluate(() => {
    const { presenter } = window.surefoot;
    presenter?.setOptions({ ...presenter.stage.options, quality: 'medium', renderScale: 1 });
  });
  await app.page.evaluate(playAndExpose, commands.slice(0, first));
  const frames = [];
  for (let tick = first; tick < last; tick += TICKS_PER_FRAME) {
    const png = await app.page.evaluate(playAndExpose, commands.slice(tick, tick + TICKS_PER_FRAME));
    frames.push(await sharp(Buffer.from(png, 'base64')).resize(WIDTH).toBuffer());
  }
  return frames;
}

const frames: Buffer[] = [];
await withWorkbench(async () => {
  for (const take of TAKES) {
    const subject = { level: join(ROOT, `assets/levels/${take.level}.json`), camera: take.camera };
    frames.push(...(await inStudio(subject, (app) => shoot(app, take))));
  }
});
const delay = frames.map(() => 1000 * TICKS_PER_FRAME * maths.TICK);
await sharp(frames, { join: { animated: true } })
  .webp({ delay, quality: 55 })
  .toFile(FILE);
console.log(FILE);
