import type { Setting } from '../../../engine/internal.ts';
import { maths } from '../../../engine/node.ts';
import { arrow } from '../kit/fittings.ts';
import type { Leg } from '../kit/legs.ts';
import { CLIFF_FOOT } from '../kit/nature.ts';
import { around, flatten, type Parts, type Plan, placed, type Triple, times, turned } from '../kit/pieces.ts';
import type { TrialKit } from '../kit/trial-kit.ts';
import { run, type Stroke } from './route.ts';

/** A leg with its two ways, each from the middle of one landing to the middle of the next. */
export interface Stretch extends Leg {
  sure: Stroke[];
  fast: Stroke[];
}

/** What the trials of one chapter share. */
export interface Scenery extends Pick<TrialKit, 'sky' | 'gate' | 'finish' | 'backdrop'> {
  /** A floor 8 m wide whose top is 6 cm above a point, so that any other may run into it. */
  landing(at: Triple): Parts;
}

export function sceneryOf(kit: TrialKit): Scenery {
  return { ...kit, landing: ([x, y, z]) => kit.platform(around(x, 8), y + LANDING.top, around(z, 8)) };
}

export interface Trial {
  /** Of its file. */
  name: string;
  plan: Plan;
  sure: Stroke[];
  fast: Stroke[];
}

const LANDING = { top: 0.06, radius: 4 };
const GATE = { ahead: 0.6, width: 7.4 };
const ARROW_SPACING = 10;
/** Each takes about 10 kB of a level's file. */
const BACKDROP_SITES = 18;

const apart = ([x, , z]: Triple, [toX, , toZ]: Triple): number => Math.hypot(toX - x, toZ - z);

/** As `placed`, but cliffs and legs that reached down into the clouds still do. */
function raised(at: Triple, heading: number, parts: Parts): Parts {
  const rise = at[1];
  const rooted = flatten(parts).map((piece) => {
    if (!('size' in piece && piece.size && piece.position)) return piece;
    const [[x, y, z], [width, height, depth]] = [piece.position, piece.size];
    if (Math.abs(y - height / 2 - CLIFF_FOOT) > 0.01) return piece;
    return { ...piece, position: [x, y - rise / 2, z] as Triple, size: [width, height + rise, depth] as Triple };
  });
  return placed(at, heading, rooted);
}

/** To a centimetre, which is enough from afar. */
function coarse(parts: Parts): Parts {
  return flatten(parts).map((piece) =>
    'vertices' in piece ? { ...piece, vertices: piece.vertices.map((value) => Math.round(value * 100) / 100) } : piece,
  );
}

/** Along each level run of the sure way, so that the arrows cannot lead anywhere else. */
function arrows({ sure, end }: Stretch): Parts {
  return sure.map(({ does, to }, index) => {
    const from = sure[index - 1]?.to ?? [0, 0, 0];
    const length = apart(from, to);
    if (does !== 'run' || from[1] !== to[1] || length < 2.5) return [];
    const count = Math.ceil(length / ARROW_SPACING);
    return times(count, (place) => {
      const share = (place + 0.3) / count;
      const at = from.map((start, axis) => start + (to[axis] - start) * share) as Triple;
      if (Math.min(apart(at, [0, 0, 0]), apart(at, end)) < LANDING.radius + 0.5) at[1] += LANDING.top;
      return arrow(at, Math.atan2(from[0] - to[0], from[2] - to[2]) / maths.DEGREE);
    });
  });
}

interface Design extends Setting {
  name: string;
  medals: NonNullable<Setting['medals']>;
  scenery: Scenery;
  /** Of the start, in metres. A trial that leads down needs room above the clouds. */
  altitude?: number;
  stretches: Stretch[];
  /** It stands about the finish, in the last stretch's direction. */
  goal: Parts;
}

/** Stretches end to end, with a gate between each two. */
export function trial({ name, scenery, altitude = 0, stretches, goal, medals, ...setting }: Design): Trial {
  const [course, sure, fast]: [Parts[], Stroke[], Stroke[]] = [[], [], []];
  let start: Triple = [0, altitude, 0];
  for (const [index, stretch] of stretches.entries()) {
    const { heading, end } = stretch;
    const origin = start;
    const inLevel = (point: Triple): Triple => turned(point, heading).map((at, axis) => at + origin[axis]) as Triple;
    const isLast = index === stretches.length - 1;
    const exit = run(end[0], end[1], end[2] - (isLast ? 2 : 0));
    const followed = (way: Stroke[]): Stroke[] => [...way, exit].map(({ does, to }) => ({ does, to: inLevel(to) }));
    const line = scenery.finish([0, LANDING.top, 0], 0, GATE.width);
    course.push(
      raised(origin, heading, [
        scenery.landing([0, 0, 0]),
        index > 0 ? scenery.gate([0, LANDING.top, -GATE.ahead], 0, GATE.width) : [],
        stretch.parts,
        arrows({ ...stretch, sure: [...stretch.sure, run(...end)] }),
        isLast ? raised(end, 0, [scenery.landing([0, 0, 0]), line, goal]) : [],
      ]),
    );
    sure.push(...followed(stretch.sure));
    fast.push(...followed(stretch.fast));
    start = inLevel(end);
  }
  const spawn = { position: [0, altitude + LANDING.top, 0] as Triple, yaw: 0 };
  const sky = { ...scenery.sky, ...setting.sky };
  const parts = [course, coarse(scenery.backdrop(course, BACKDROP_SITES))];
  const plan = { ...setting, sky, spawn, medals: { ...medals, ghost: `ghosts/${name}.json` }, parts };
  return { name, plan, sure, fast };
}
