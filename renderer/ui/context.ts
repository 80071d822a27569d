import { createContext } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import type { Game } from '../game/game.ts';
import type { GameState } from '../game/state.ts';
import type { Store } from '../game/store.ts';
import { translated } from '../game/translations.ts';

export const GameContext = createContext<Game | null>(null);

export function useGame(): Game {
  return useContext(GameContext) as Game;
}

/** The store's state; the component draws again when it changes. */
export function useStore<State extends object>(store: Store<State>): Readonly<State> {
  const [, setSeen] = useState(store.state);
  useLayoutEffect(() => {
    setSeen(store.state);
    return store.subscribe(() => setSeen(store.state));
  }, [store]);
  return store.state;
}

export function useGameState(): Readonly<GameState> {
  return useStore(useGame().store);
}

/** The title and description of the level in use. One from outside the game is shown as it was written. */
export function useLevelText(): { title: string; description: string } {
  const { workshop } = useGame();
  const { path = '', title = '', description = '' } = useGameState().level ?? {};
  if (workshop.isMakers(path)) return { title, description };
  return { title: translated(title), description: translated(description) };
}
