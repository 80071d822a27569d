import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Game } from '../game/game.ts';
import type { Screen } from '../game/state.ts';
import { GameContext, useStore } from './context.ts';
import { controlAt, controlsIn, focusOn } from './focus.ts';
import { Hud } from './hud/hud.tsx';
import { RaceHud } from './hud/race-hud.tsx';
import { menuInput } from './menu-input.ts';
import { DropZone } from './parts/drop-zone.tsx';
import { NoticeList } from './parts/notice-list.tsx';
import { ChecklistScreen } from './screens/checklist.tsx';
import { ColoursScreen } from './screens/colours.tsx';
import { ControlsScreen } from './screens/controls.tsx';
import { Courses } from './screens/courses.tsx';
import { Credits } from './screens/credits.tsx';
import { Fatal } from './screens/fatal.tsx';
import { Loading } from './screens/loading.tsx';
import { Mapping, useUnknownPad } from './screens/mapping.tsx';
import { Offer } from './screens/offer.tsx';
import { Races } from './screens/races.tsx';
import { ReplayScreen } from './screens/replay.tsx';
import { ResultsScreen } from './screens/results.tsx';
import { PauseOrRoom } from './screens/room.tsx';
import { RunsScreen } from './screens/runs.tsx';
import { SettingsScreen } from './screens/settings.tsx';
import { Title } from './screens/title.tsx';
import { TogetherScreen } from './screens/together.tsx';
import { Workshop } from './screens/workshop.tsx';
import { applyManifest } from './theme.ts';
import { Tools } from './tools/tools.tsx';

const SCREENS: Record<Screen, FunctionComponent> = {
  title: Title,
  courses: Courses,
  together: TogetherScreen,
  races: Races,
  pause: PauseOrRoom,
  checklist: ChecklistScreen,
  colours: ColoursScreen,
  results: ResultsScreen,
  runs: RunsScreen,
  offer: Offer,
  replay: ReplayScreen,
  workshop: Workshop,
  settings: SettingsScreen,
  controls: ControlsScreen,
  mapping: Mapping,
  credits: Credits,
  fatal: Fatal,
};

/** A click on nothing must not take the focus away from the menu, and one on a slider's label gives it to the slider. */
function keepFocus(event: MouseEvent): void {
  const control = controlAt(event.target);
  if (control?.contains(event.target as Node)) return;
  event.preventDefault();
  control?.focus({ preventScroll: true });
}

function Menus({ game }: { game: Game }) {
  const { screens, loading, manifest } = useStore(game.store);
  const scope = useRef<HTMLDivElement>(null);
  /** Which control had the focus in each open menu, for coming back to it. */
  const places = useRef(new Map<Screen, number>()).current;
  const front = loading ? undefined : screens.at(-1);
  const Front = front && SCREENS[front];
  useUnknownPad();

  useLayoutEffect(() => {
    game.onMenuPress = menuInput(game, scope.current as HTMLElement);
  }, [game]);

  useLayoutEffect(() => {
    for (const screen of places.keys()) if (!screens.includes(screen)) places.delete(screen);
    if (!front) return;
    const controls = controlsIn(scope.current as HTMLElement);
    const first = controls.find((control) => control.hasAttribute('data-first')) ?? controls[0];
    focusOn(controls[places.get(front) ?? -1] ?? first);
  }, [front]);

  function follow(event: PointerEvent): void {
    const control = controlAt(event.target);
    // A list that scrolls under a still pointer reports a move too.
    if (!Front || !control || control === document.activeElement || !(event.movementX || event.movementY)) return;
    control.focus({ preventScroll: true });
    game.sound('move');
  }

  function remember(event: FocusEvent): void {
    if (front) places.set(front, controlsIn(scope.current as Element).indexOf(event.target as HTMLElement));
  }

  return (
    <div
      ref={scope}
      class="menus"
      onPointerMove={follow}
      onFocusIn={remember}
      onMouseDownCapture={keepFocus}
      onClickCapture={(event) => controlAt(event.target) && game.sound('select')}
    >
      {Front && <Front />}
      {loading && manifest && <Loading {...loading} />}
      <NoticeList />
    </div>
  );
}

export function App({ game }: { game: Game }) {
  const { settings, screens, loading, isStarting, level, device, manifest, language } = useStore(game.store);
  useLayoutEffect(() => {
    if (manifest) applyManifest(document, manifest);
  }, [manifest]);
  useLayoutEffect(() => {
    const { style, dataset } = document.documentElement;
    style.setProperty('--scale', String(settings.interfaceScale / 100));
    dataset.contrast = settings.highContrast ? 'high' : 'usual';
    dataset.device = device;
    document.documentElement.lang = language === 'pseudo' ? 'en-XA' : language;
    // Until the manifest comes, the page stays as dark as the window, and no loading screen flashes before the title.
    if (manifest) dataset.level = level && !isStarting ? 'loaded' : 'none';
  }, [settings.interfaceScale, settings.highContrast, device, level, isStarting, manifest, language]);

  return (
    <GameContext.Provider value={game}>
      {!loading && <RaceHud isPlaying={screens.length === 0} />}
      {level && !loading && screens.length === 0 && <Hud />}
      <Menus game={game} />
      <Tools />
      <DropZone />
    </GameContext.Provider>
  );
}
