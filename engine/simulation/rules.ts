import type { CameraMode } from '../camera/mode.ts';
import { type ActionTable, acting } from '../character/acting.ts';
import type { Move } from '../character/move.ts';
import type { System } from '../character/system.ts';
import { toActionTable } from '../formats/actions.ts';
import { course } from '../gameplay/course.ts';
import { gun } from '../gameplay/gun.ts';
import { triggers } from '../gameplay/triggers.ts';
import { zones } from '../gameplay/zones.ts';
import { checkNames, checkOptions, checkParts } from './arguments.ts';

/** What a game adds to every character of a simulation. */
export interface Rules {
  moves?: readonly Move[];
  cameraModes?: readonly CameraMode[];
  /** They run after the built-in ones, in their order. */
  systems?: readonly System[];
  /** Names of further buttons, which commands then carry in `down`. */
  buttons?: readonly string[];
  /** The timing of actions, such as a model's `actions`, for characters without that model. It overrules a model's. */
  actions?: ActionTable;
  /** Built-in systems to leave out. */
  without?: readonly ('gun' | 'course' | 'zones' | 'triggers')[];
}

/** @internal */
export type CompleteRules = Required<Omit<Rules, 'without'>>;

const SYSTEMS: readonly System[] = [gun, course, zones, triggers];

/** @internal With nothing left out. Throws for a mistake. */
export function completeRules(rules: Rules): CompleteRules {
  checkOptions('The rules', rules, ['moves', 'cameraModes', 'systems', 'buttons', 'actions', 'without']);
  const { moves = [], cameraModes = [], systems = [], buttons = [], actions = {}, without = [] } = rules;
  const names = SYSTEMS.map(({ name }) => name);
  checkParts('moves', moves, ['starts', 'tick']);
  checkParts('cameraModes', cameraModes, ['starts']);
  checkParts('systems', systems, ['step']);
  checkNames('buttons', buttons);
  checkNames('without', without, names);
  const kept = SYSTEMS.filter(({ name }) => !without.some((left) => left === name));
  return { moves, cameraModes, systems: [acting, ...kept, ...systems], buttons, actions: toActionTable(actions) };
}
