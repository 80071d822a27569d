import type { Step } from '../../../engine/internal.ts';
import type { Triple } from '../kit/pieces.ts';

/** One stroke of a way through a trial: what the player does, and the place that it is aimed at. */
export interface Stroke {
  does: 'run' | 'slide' | 'jump' | 'leap' | 'kick' | 'wall' | 'fall' | 'roll';
  to: Triple;
}

const stroke =
  (does: Stroke['does']) =>
  (...to: Triple): Stroke => ({ does, to });

/** It vaults and mantles whatever is in the way. */
export const run = stroke('run');
export const slide = stroke('slide');
/** These three end at the landing, unless a wall, a kick or a roll comes next. */
export const jump = stroke('jump');
/** A jump out of a short slide. */
export const leap = stroke('leap');
export const kick = stroke('kick');
export const wall = stroke('wall');
/** Off an edge, a wall or a launch pad, until the landing. */
export const fall = stroke('fall');
export const roll = stroke('roll');

/** How a player strays from a way. */
export interface Manner {
  /** Metres by which every jump and slide comes late. */
  late?: number;
  /** Sprints only for a wall run, and never rolls. */
  walks?: boolean;
}

/** A playthrough can wait for a sphere but not for a plane. One this large is flat enough. */
const FAR = 10_000;
/** The stick is let go within 0.2 m of its aim, so a stroke ends before that. */
const SHORT = 0.35;
/** Metres above the ground at which `roll` is pressed. */
const ROLL_HEIGHT = 1.4;
/** In seconds: the longest step, and the age of the level when a player's run starts. */
const PATIENCE = 20;
const LEAD_IN = 1.5;

function headingOf([x, , z]: Triple, [toX, , toZ]: Triple): Triple {
  const length = Math.hypot(toX - x, toZ - z);
  return [(toX - x) / length, 0, (toZ - z) / length];
}

const along = (from: Triple, way: Triple, metres: number): Triple =>
  from.map((start, axis) => start + way[axis] * metres) as Triple;

const past = (point: Triple, way: Triple): Step['until'] => ({ near: along(point, way, FAR), within: FAR });

/** The steps of a playthrough that follows a way from the origin to the finish, without a fall. */
export function stepsOf(way: Stroke[], manner: Manner = {}): Step[] {
  return [{ seconds: LEAD_IN }, ...follow(way, manner), { expect: { finished: true, respawns: 0 } }];
}

function follow(way: Stroke[], { late = 0, walks = false }: Manner): Step[] {
  return way.flatMap(({ does, to }, index): Step[] => {
    const [before, next] = [way[index - 1], way[index + 1]?.does];
    const heading = headingOf(before?.to ?? [0, 0, 0], to);
    const isTakeOff = (next === 'jump' || next === 'slide' || (next === 'kick' && does === 'wall')) && next !== does;
    const goTo = along(to, heading, isTakeOff ? late : 0);
    const isNearWall = way.slice(Math.max(0, index - 1), index + 3).some((each) => each.does === 'wall');
    const pace = walks && !isNearWall ? [] : ['sprint'];
    const step = (until: Step['until'], ...hold: string[]): Step => ({
      seconds: PATIENCE,
      goTo,
      hold: [...pace, ...hold],
      until,
    });
    const arrival = past(along(goTo, heading, -SHORT), heading);
    const flight = (...hold: string[]): Step[] => {
      if (next === 'roll') return [];
      if (next === 'wall') return [step({ move: 'wall-run' }, ...hold)];
      return [step(next === 'kick' ? arrival : { grounded: true }, ...hold)];
    };
    const held = before?.does === 'jump' || before?.does === 'leap' ? ['jump'] : [];
    // A button that is still down cannot be pressed.
    const release: Step[] = held.map(() => ({ seconds: 1 / 60, move: [0, 1], hold: pace }));
    switch (does) {
      case 'slide':
        return [step(arrival, 'crouch')];
      case 'jump':
        return [...release, step({ grounded: false }, 'jump'), ...flight('jump')];
      case 'leap':
        return [
          step({ move: 'ground-slide' }, 'crouch'),
          { seconds: 0.1, move: [0, 1], hold: pace },
          step({ grounded: false }, 'jump'),
          ...flight('jump'),
        ];
      case 'kick':
        return [...release, step({ event: 'wall-kick' }, 'jump'), ...flight()];
      case 'fall':
        return [step({ grounded: false }), ...flight()];
      case 'roll':
        if (walks) return [step({ grounded: false }, ...held), step({ grounded: true }, ...held)];
        return [
          step(past(along(to, [0, 1, 0], ROLL_HEIGHT), [0, -1, 0]), ...held),
          { ...step({ event: 'landing-roll' }), press: ['roll'] },
        ];
      default:
        return [step(arrival)];
    }
  });
}
