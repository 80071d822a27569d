import { ACTING } from './rows/acting.ts';
import { FLOW } from './rows/flow.ts';
import { MOVES } from './rows/moves.ts';
import { GAITS, GROUND } from './rows/on-foot.ts';
import type { Row } from './rows/row.ts';
import { WEAPON } from './rows/weapon.ts';

export const ROWS: readonly Row[] = [...GAITS, ...GROUND, ...MOVES, ...FLOW, ...WEAPON, ...ACTING];
