import type { Launch } from '../../common/bridge.ts';
import type { Director } from './director.ts';
import type { Parts } from './parts.ts';
import { loadingName } from './state.ts';

/** Milliseconds to wait for an idle moment, which a slow machine never has. */
const SOON = { timeout: 500 };

async function openFirstLevel({ content, store }: Parts, launch: Launch): Promise<boolean> {
  if (launch.level) {
    store.set({ loading: { name: loadingName(store.state, launch.level), share: 0 } });
    if (await content.open('level', launch.level)) return true;
  }
  await content.open('level', launch.manifest.home, { asFallback: true });
  return false;
}

async function openFirstCharacter({ content }: Parts, launch: Launch): Promise<void> {
  const { manifest } = launch;
  const character = launch.character ?? launch.workshop.character;
  if (character && (await content.open('character', character))) return;
  if (manifest.character) await content.open('character', manifest.character, { asFallback: true });
}

/** Loads what the command line names, all at once, and ends in its level or else on the title screen. */
export async function startUp(
  parts: Parts,
  director: Director,
  launch: Launch,
  builtIns: Promise<unknown>,
): Promise<void> {
  const { content, session, menus, store, trials } = parts;
  const [isNamed] = await Promise.all([
    openFirstLevel(parts, launch),
    openFirstCharacter(parts, launch),
    launch.tuning && content.open('tuning', launch.tuning),
    parts.progress.load(launch.manifest.home),
    parts.colours.load(),
    builtIns,
  ]);
  director.adopt('tuning', false);
  director.adopt('character', false);
  director.adopt('level', false);
  await session.presenter?.prepare();
  if (!isNamed) menus.show('title');
  store.set({ loading: null });
  // Only a menu shows the courses, so reading them must not hold up the first frame of play.
  if (isNamed) await new Promise((resolve) => requestAnimationFrame(() => requestIdleCallback(resolve, SOON)));
  await trials.listCourses();
}
