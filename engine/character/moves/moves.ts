import type { Move } from '../toolkit.ts';
import { action } from './action.ts';
import { air } from './air.ts';
import { climb } from './climb.ts';
import { crouch } from './crouch.ts';
import { backflip, hop } from './dodge.ts';
import { groundSlide } from './ground-slide.ts';
import { hang } from './hang.ts';
import { ladder } from './ladder.ts';
import { limp } from './limp.ts';
import { roll } from './roll.ts';
import { slide } from './slide.ts';
import { stand } from './stand.ts';
import { swim } from './swim.ts';
import { vault } from './vault.ts';
import { wallRun } from './wall-run.ts';

/** By precedence. */
export const MOVES: readonly Move[] = [
  limp,
  climb,
  ladder,
  swim,
  hang,
  action,
  hop,
  backflip,
  roll,
  vault,
  groundSlide,
  wallRun,
  slide,
  air,
  crouch,
  stand,
];
