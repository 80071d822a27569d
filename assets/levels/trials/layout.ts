import type { Setting } from '../../../engine/internal.ts';
import { maths } from '../../../engine/node.ts';
import { CLIFF_FOOT } from '../kit/nature.ts';
import { around, flatten, type Parts, type Plan, placed, type Triple, turned } from '../kit/pieces.ts';
import type { TrialKit } from '../kit/trial-kit.ts';
import { run, type Stroke } from './route.ts';
import { arrows, LANDING, ornaments, type Stretch } from './stretch.ts';

/** What the trials of one chapter share. */
export interface Scenery extends Pick<TrialKit, 'sky' | 'gate' | 'finish' | 'backdrop'> {
  scatter?: TrialKit['scatter'];
  /** The landing is a square, and not a circle. */
  isSquare: boolean;
  /** A floor 8 m wide whose top is 6 cm above a point, so that any other may run into it. */
  landing(at: Triple): Parts;
}

export function sceneryOf(kit: TrialKit): Scenery {
  return { ...kit, isSquare: true, landing: ([x, y, z]) => kit.platform(around(x, 8), y + LANDING.top, around(z, 8)) };
}

export interface Trial {
  /** Of its file. */
  name: string;
  plan: Plan;
  sure: Stroke[];
  fast: Stroke[];
}

const GATE_WIDTH = 7.2;
/** Each takes about 10 kB of a level's file. */
const BACKDROP_SITES = 18;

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

/** Halfway round the turn, so that it faces those who come as much as those who go. */
function gateOf({ gate, isSquare }: Scenery, turn: number): Parts {
  const width = GATE_WIDTH / (isSquare ? Math.cos((turn / 2) * maths.DEGREE) : 1);
  const respawn = { position: turned([0, 0, 1.6], turn / 2), yaw: turn / 2 };
  return gate([0, LANDING.top, 0], -turn / 2, width, { required: false, respawn });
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
    const line = scenery.finish([0, LANDING.top, 0], 0, GATE_WIDTH);
    course.push(
      raised(origin, heading, [
        scenery.landing([0, 0, 0]),
        index > 0 ? gateOf(scenery, heading - stretches[index - 1].heading) : [],
        stretch.parts,
        arrows(stretch),
        scenery.scatter ? ornaments(stretch, scenery.scatter) : [],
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
