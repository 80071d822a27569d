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

/** Settles once the page as it is now has been painted, or after a while in a window that is hidden. */
function painted(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, SOON.timeout);
  });
}

/** Reads the first files, all at once, and starts their level. Resolves to whether that is the one that was named. */
async function build(parts: Parts, director: Director, launch: Launch, openPicture: () => void): Promise<boolean> {
  const reading = Promise.all([
    openFirstLevel(parts, launch),
    openFirstCharacter(parts, launch),
    launch.tuning && parts.content.open('tuning', launch.tuning),
    parts.progress.load(launch.manifest.home),
    parts.colours.load(),
    director.loadAndroid(),
  ]);
  // The files are on their way while WebGL starts.
  const [[isNamed]] = await Promise.all([reading, Promise.resolve().then(openPicture)]);
  director.adoptFirst();
  await parts.session.presenter?.prepare();
  return isNamed;
}

/** Ends in the level that the command line names. Without one the title comes first, and its level is built behind it. */
export async function startUp(
  parts: Parts,
  director: Director,
  launch: Launch,
  openPicture: () => void,
): Promise<void> {
  const { menus, store, trials } = parts;
  if (!launch.level && !launch.run) {
    return director.startAtTitle(async () => {
      // The first painting asks for the font, and the second shows it.
      await painted();
      await document.fonts.ready;
      await painted();
      await build(parts, director, launch, openPicture);
      await trials.listCourses();
    });
  }
  const isNamed = await build(parts, director, launch, openPicture);
  if (!isNamed) menus.show('title');
  store.set({ loading: null });
  // Only a menu shows the courses, so reading them must not hold up the first frame of play.
  if (isNamed) await new Promise((resolve) => requestAnimationFrame(() => requestIdleCallback(resolve, SOON)));
  await trials.listCourses();
}
