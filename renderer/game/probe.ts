import { type Character, type Command, createCommand, type Simulation } from '../../engine/index.ts';
import type { Presenter } from '../view/presenter.ts';
import type { Game } from './game.ts';

type Order = Partial<Omit<Command, 'down'>> & { down?: Record<string, boolean> };

function summarise({ store, hud, session, loop, theatre }: Game) {
  const { screens, loading, level, notices, locked, focused, device, bindings, characterPath, fatal, graphicsLost } =
    store.state;
  const { simulation, character, trial } = session.attempt ?? {};
  return {
    /** A level is loaded and has been drawn. */
    ready: !loading && level !== null && loop.frames > 0,
    /** The front menu, or null in play. */
    screen: screens.at(-1) ?? null,
    level: level?.path ?? null,
    characterPath,
    notices: notices.map(({ heading, text }) => `${heading}: ${text}`),
    fatal,
    graphicsLost,
    locked,
    focused,
    bindings,
    device,
    frames: loop.frames,
    ticks: simulation?.ticks ?? 0,
    position: character?.position.toArray() ?? [0, 0, 0],
    /** The view's, in degrees. */
    yaw: character?.camera.yaw ?? 0,
    pitch: character?.camera.pitch ?? 0,
    grounded: character?.grounded ?? false,
    move: hud.state.move,
    camera: hud.state.cameraMode,
    clock: trial?.clock ?? null,
    /** Null unless one is being watched. */
    replay: theatre.isOpen ? { ...theatre.store.state, showing: undefined } : null,
    /** Null outside a race against an inhabitant. */
    lap: hud.state.lap,
    hasGhost: Boolean(trial?.ghostPose),
  };
}

export type Summary = ReturnType<typeof summarise>;

/** `window.surefoot`: how specs, benches and scripts see the game, and drive it tick by tick. The game never uses it. */
export interface Probe {
  readonly presenter: Presenter | null;
  readonly simulation: Simulation | undefined;
  readonly character: Character | undefined;
  state(): Summary;
  /** While frozen, the game neither ticks nor draws by itself. */
  freeze(frozen?: boolean): void;
  /** Runs ticks with one command, or one tick for each of several, and draws the last. */
  step(ticks: number | Order[], order?: Order): void;
  /** What the interface draws from. While frozen, a spec can set them to show what is hard to reach in play. */
  readonly stores: { menus: Game['store']; hud: Game['hud']; room: Game['together']['store'] };
  /** As if chosen from the menu. Only files that the page may read can be opened. */
  open(files: { level?: string; character?: string }): Promise<boolean>;
}

declare global {
  interface Window {
    surefoot: Probe;
  }
}

export function createProbe(game: Game): Probe {
  const { session, loop, director } = game;
  return {
    get presenter() {
      return session.presenter;
    },
    get simulation() {
      return session.attempt?.simulation;
    },
    get character() {
      return session.attempt?.character;
    },
    stores: { menus: game.store, hud: game.hud, room: game.together.store },
    state: () => summarise(game),
    freeze(frozen = true) {
      loop.frozen = frozen;
    },
    step(ticks, order = {}) {
      for (const each of typeof ticks === 'number' ? Array<Order>(ticks).fill(order) : ticks) {
        const idle = createCommand();
        loop.tick({ ...idle, ...each, down: { ...idle.down, ...each.down } });
        session.presenter?.view?.advance(0, () => {});
      }
      loop.draw(performance.now());
    },
    async open({ level, character }) {
      return (!character || (await director.open('character', character))) && (!level || director.open('level', level));
    },
  };
}
