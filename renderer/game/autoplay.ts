import type { Launch } from '../../common/bridge.ts';
import { FileError, loadCharacter, loadPlaythrough, type Model, Player, type Playthrough } from '../../engine/index.ts';
import { fileNameOf, traceLine } from '../../engine/internal.ts';
import { appSource } from './app-source.ts';
import type { Loop } from './loop.ts';
import type { Parts } from './parts.ts';
import { isTrial } from './trial/courses.ts';
import { Trial } from './trial/trial.ts';

/** As `npm run play` has them. */
const Status = { held: 0, failed: 1, refused: 2 } as const;
/** A trace crosses the bridge in stretches of this many characters. */
const STRETCH = 1 << 18;

async function modelOf({ character, locate }: Playthrough): Promise<Model> {
  if (character === null) return loadCharacter();
  return loadCharacter(character, { source: appSource }).catch((error: unknown) => {
    if (!(error instanceof FileError)) throw error;
    throw locate([{ path: ['character'], cause: `its character is refused: ${error.message}` }])[0];
  });
}

/** Resolves when the player has no more commands, to whether all of the trace was written. */
async function watch(
  loop: Loop,
  player: Player,
  write: ((lines: string) => Promise<boolean>) | null,
): Promise<boolean> {
  const writes: Promise<boolean>[] = [];
  let lines = '';
  await new Promise<void>((resolve) => {
    loop.pilot = {
      next() {
        const command = player.next();
        if (!command) resolve();
        return command;
      },
      afterTick() {
        if (!write) return;
        lines += traceLine(player.simulation, player.character);
        if (lines.length < STRETCH) return;
        writes.push(write(lines));
        lines = '';
      },
    };
  });
  if (write) writes.push(write(lines));
  return (await Promise.all(writes)).every(Boolean);
}

async function playOne(parts: Parts, loop: Loop, launch: Launch, index: number): Promise<number> {
  const { desktop, store, session } = parts;
  const path = launch.play[index];
  const onProgress = (share: number) => store.set({ loading: { name: fileNameOf(path), share } });
  onProgress(0);
  const playthrough = await loadPlaythrough(path, { source: appSource, onProgress });
  for (const message of playthrough.warnings) void desktop.log('warn', `${message} (warning)`);
  const model = await modelOf(playthrough);
  const player = new Player(playthrough, model);
  const { simulation, character } = player;
  const { level: loaded } = playthrough;
  const trial = isTrial(loaded) ? new Trial(character, { best: null, ghost: null }, false) : null;
  session.begin({ loaded, simulation, character, trial, introduces: false });
  store.set({ loading: null, level: { path, title: loaded.title, description: '', isTrial: trial !== null } });

  const isTraced = await watch(loop, player, launch.traces ? (lines) => desktop.writeTrace(index, lines) : null);
  const { failures } = player;
  for (const { message } of failures) void desktop.log('error', message);
  void desktop.log('info', `${failures.length > 0 ? 'FAIL' : 'ok  '} ${path} (${simulation.ticks} ticks)`);
  if (!isTraced) return Status.refused;
  return failures.length > 0 ? Status.failed : Status.held;
}

/** Plays the files of `--play` in the window, one after another. Gives the worst exit status. */
export async function autoplay(parts: Parts, loop: Loop, launch: Launch): Promise<number> {
  let worst: number = Status.held;
  loop.hurries = launch.fast;
  for (const index of launch.play.keys()) {
    const status = await playOne(parts, loop, launch, index).catch((error: unknown) => {
      if (!(error instanceof FileError)) throw error;
      void parts.desktop.log('error', error.message);
      return Status.refused;
    });
    worst = Math.max(worst, status);
  }
  return worst;
}
