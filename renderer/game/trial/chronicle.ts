import { z } from 'zod';
import type { Simulation, Solid } from '../../../engine/index.ts';
import { lastingFingerprint, type TickEvent } from '../../../engine/internal.ts';

/** Ticks between two places of a piece that is moving. */
const EVERY = 3;
/** A run that has more of either keeps the first so many. */
const MOST_EVENTS = 20_000;
const MOST_PLACES = 40_000;
const LONGEST_NAME = 40;
const FARTHEST = 1e6;
const FASTEST = 1000;

const tick = z.int().min(0);
const id = z.int().min(0);
const metres = z.number().min(-FARTHEST).max(FARTHEST);
const unit = z.number().min(-1).max(1);
const speed = z.number().min(0).max(FASTEST);

/** What went on around a ghost. Pieces on a timetable are left out, since the tick tells where they are. */
export const chronicleSchema = z.object({
  /** The level's fingerprint. Ids mean nothing in another version of it. */
  level: z.int().min(0),
  /** In the order of time, as `taken` is, and the places of any one piece. A piece of -1 is none. The two triples are a place and a normal. */
  events: z
    .array(
      z.tuple([tick, z.string().max(LONGEST_NAME), z.int().min(-1), speed, metres, metres, metres, unit, unit, unit]),
    )
    .max(MOST_EVENTS),
  /** Gems, gates and targets. */
  taken: z.array(z.tuple([tick, id])).max(MOST_EVENTS),
  /** Of props and doors: a position and a quaternion. */
  places: z.array(z.tuple([tick, id, metres, metres, metres, unit, unit, unit, unit])).max(MOST_PLACES),
});

export type Chronicle = z.output<typeof chronicleSchema>;
export type Place = Chronicle['places'][number];

/** To a tenth of a millimetre, and never -0, which JSON would not give back. */
const within = (value: number, most: number): number =>
  Math.round(Math.max(-most, Math.min(most, value)) * 1e4) / 1e4 || 0;

function placeOf(at: number, { id, position: { x, y, z }, quaternion: turn }: Solid): Place {
  const [far, near] = [(value: number) => within(value, FARTHEST), (value: number) => within(value, 1)];
  return [at, id, far(x), far(y), far(z), near(turn.x), near(turn.y), near(turn.z), near(turn.w)];
}

export function loosePieces({ world: { props } }: Simulation): Solid[] {
  return [...props.props, ...props.movers.filter(({ next }) => next.state)].map(({ solid }) => solid);
}

/** Keeps the chronicle of one run. Make it when the world is as it will be at the start. */
export class Chronicler {
  readonly chronicle: Chronicle;
  /** Each piece's place at the last look, and whether that has been written down. */
  private readonly pieces: { solid: Solid; last: Place; isWritten: boolean }[];
  private readonly taken = new Set<number>();

  constructor(simulation: Simulation) {
    this.chronicle = { level: lastingFingerprint(simulation.level.pieces), events: [], taken: [], places: [] };
    this.pieces = loosePieces(simulation).map((solid) => ({ solid, last: placeOf(0, solid), isWritten: false }));
  }

  hear(at: number, { name, solid, speed, position: { x, y, z }, normal }: TickEvent): void {
    const { events } = this.chronicle;
    if (events.length === MOST_EVENTS || name.length > LONGEST_NAME) return;
    const place = [within(x, FARTHEST), within(y, FARTHEST), within(z, FARTHEST)] as const;
    const facing = [within(normal.x, 1), within(normal.y, 1), within(normal.z, 1)] as const;
    events.push([at, name, solid?.id ?? -1, within(Math.abs(speed), FASTEST), ...place, ...facing]);
  }

  /** After every tick of the run, with all that has been taken so far. */
  follow(at: number, taken: ReadonlySet<number>, isLast: boolean): void {
    const { places } = this.chronicle;
    for (const id of taken.size === this.taken.size ? [] : taken) {
      if (!this.taken.has(id) && this.taken.size < MOST_EVENTS) this.chronicle.taken.push([at, id]);
      this.taken.add(id);
    }
    for (const piece of at % EVERY === 0 || isLast ? this.pieces : []) {
      const now = placeOf(at, piece.solid);
      const writes = now.some((value, i) => i > 0 && value !== piece.last[i]) && places.length + 2 <= MOST_PLACES;
      // Where it last rested comes first, or it would be shown creeping all through its rest.
      if (writes) places.push(...(piece.isWritten ? [now] : [piece.last, now]));
      piece.last = now;
      piece.isWritten = writes;
    }
  }
}
