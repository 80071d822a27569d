import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type App, launchApp, removeFolder, resize, temporaryFolder } from '../../e2e/support/app.ts';
import type { Quality } from '../../renderer/view/options.ts';
import type { Photo } from './photo.ts';

/** A high preset on a CPU, with other work going on, takes its time. */
const PATIENCE_MS = 300_000;

interface Subject {
  level: string;
  character?: string;
  camera?: 'first-person' | 'orbit';
}

interface Print {
  size: readonly [width: number, height: number];
  quality: Quality;
  /** Drawn pixels for each one of the picture, along one side. */
  oversampling: number;
}

/** Opens a level in the real app, frozen, for the length of `work`. Call it inside `withWorkbench`. */
export async function inStudio<Result>(subject: Subject, work: (app: App) => Promise<Result>): Promise<Result> {
  const configFolder = temporaryFolder();
  // The game starts cheaply, since it draws by itself until it is frozen.
  writeFileSync(
    join(configFolder, 'settings.toml'),
    `[graphics]\nquality = "low"\nrenderScale = 25\ninhabitants = false\n[camera]\nstartingCamera = "${subject.camera ?? 'first-person'}"\n`,
  );
  const args = ['--level', subject.level, ...(subject.character ? ['--character', subject.character] : [])];
  const app = await launchApp({ args, configFolder });
  try {
    app.page.setDefaultTimeout(PATIENCE_MS);
    await app.page.waitForFunction(() => window.surefoot?.state().ready || window.surefoot?.state().notices.length);
    const { level, notices } = await app.page.evaluate(() => window.surefoot.state());
    for (const notice of notices) console.error(notice);
    if (notices.length > 0 && !level?.endsWith(basename(subject.level)))
      throw new Error(`${subject.level} did not open.`);
    await app.page.evaluate(async () => {
      window.surefoot.freeze();
      await document.fonts.ready;
    });
    const result = await work(app);
    for (const error of app.errors) console.error(error);
    return result;
  } finally {
    await app.close();
    removeFolder(configFolder);
  }
}

/** Runs in the page. Ticks are not drawn, since only the last one shows. */
function act({ start, firstPerson = false, play = [] }: Photo): void {
  const { character, presenter, step } = window.surefoot;
  if (!character || !presenter) return;
  const { draw } = presenter;
  Object.assign(presenter, { draw: Function.prototype });
  if ((character.camera.mode === 'first-person') !== firstPerson) step([{ down: { view: true } }, {}]);
  if (character.pose?.weapon.out) step([{ down: { draw: true } }, {}]);
  if (start) character.teleport(start.position, start.yaw);
  step(45);
  for (const [ticks, order] of play) step(ticks, order);
  presenter.draw = draw;
}

/** Runs in the page. Gives the picture as a JPEG in base 64. */
function expose({ camera }: Photo): string {
  const { presenter } = window.surefoot;
  if (!presenter) return '';
  const { stage } = presenter;
  const { options } = stage;
  if (camera) {
    presenter.setOptions({ ...options, fieldOfView: camera.fieldOfView ?? 50 });
    stage.camera.position.set(...camera.from);
    stage.camera.lookAt(...camera.to);
    presenter.drawFromStage();
    presenter.setOptions(options);
  } else presenter.draw();
  const print = Object.assign(document.createElement('canvas'), { width: innerWidth, height: innerHeight });
  const context = print.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(stage.screen.renderer.domElement, 0, 0, innerWidth, innerHeight);
  return print.toDataURL('image/jpeg', 0.84).split(',')[1];
}

export async function photograph(app: App, photo: Photo, print: Print, file: string): Promise<void> {
  await resize(app, ...print.size);
  await app.page.evaluate(({ quality, oversampling }) => {
    const { presenter } = window.surefoot;
    presenter?.setOptions({ ...presenter.stage.options, quality, renderScale: oversampling });
  }, print);
  await app.page.evaluate(act, photo);
  const jpeg = await app.page.evaluate(expose, photo);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, Buffer.from(jpeg, 'base64'));
  console.log(file);
}
