import type { Bridge } from '../../common/bridge.ts';
import type { Input } from '../../engine/index.ts';
import type { Colours } from './colours.ts';
import type { Content } from './content.ts';
import type { Home } from './home/home.ts';
import type { Menus } from './menus.ts';
import type { Music } from './music.ts';
import type { Notices } from './notices.ts';
import type { Progress } from './progress.ts';
import type { Session } from './session.ts';
import type { GameState, HudState } from './state.ts';
import type { Store } from './store.ts';
import type { Trials } from './trial/trials.ts';
import type { Tunings } from './tunings.ts';
import type { Workshop } from './workshop.ts';

/** What the director, the tools and the loop work with. `Game` makes one of each. */
export interface Parts {
  readonly desktop: Bridge;
  readonly store: Store<GameState>;
  readonly hud: Store<HudState>;
  readonly notices: Notices;
  readonly input: Input;
  readonly menus: Menus;
  readonly session: Session;
  readonly content: Content;
  readonly tunings: Tunings;
  readonly music: Music;
  readonly workshop: Workshop;
  readonly trials: Trials;
  readonly progress: Progress;
  readonly colours: Colours;
  readonly home: Home;
}
