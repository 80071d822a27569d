import * as z from 'zod';
import { degreesSchema, pointSchema } from './level/schema.ts';
import { tuningChangeSchema, tuningSchema } from './level/tuning-schema.ts';

/** Of pieces and levels that were added, of pieces that were removed or have moved, and of characters. */
const MOST_ITEMS = 1_000_000;
const MOST_CHARACTERS = 100_000;

const id = z.int().min(0).max(0x7fffffff);
const ticks = z.int().min(0);
const share = z.number().min(0).max(1);
const names = z.array(z.string().min(1).max(100)).max(100);
const speed = z.number().min(-10_000).max(10_000);
const velocity = z.tuple([speed, speed, speed]);
const unit = z.number().min(-1.001).max(1.001);
const quaternion = z
  .tuple([unit, unit, unit, unit])
  .refine((parts) => parts.some((part) => Math.abs(part) > 0.4), 'is no rotation');
const placement = z.object({ position: pointSchema, yaw: degreesSchema });
const json = z.record(z.string(), z.unknown());

const section = z.union([
  z.object({ id, since: ticks, piece: json }),
  z.object({ id, since: ticks, level: z.number(), count: id, position: pointSchema, yaw: degreesSchema }),
]);

const character = z.object({
  id,
  motor: z.enum(['kinematic', 'rigid']),
  hasCamera: z.boolean(),
  moves: names,
  cameraModes: names,
  data: json,
});

/** Who and what is in a simulation. A snapshot begins with the same. */
export const contentsSchema = z.object({
  sections: z.array(section).max(MOST_ITEMS),
  removed: z.array(id).max(MOST_ITEMS),
  characters: z.array(character).max(MOST_CHARACTERS),
});

/** A prop, a driven piece or a door. */
const pieceState = z.object({
  id,
  position: pointSchema,
  quaternion,
  velocity: velocity.optional(),
  /** Radians a second. */
  spin: velocity.optional(),
  door: z.object({ isOpening: z.boolean(), travelled: z.number().min(0), waitedTicks: ticks }).optional(),
});

/** The built-in systems' states are checked here. A maker's need only keep the types that `createState` gives. */
const builtInSystems = z.looseObject({
  gun: z.object({ drawn: z.boolean(), out: share, raised: share, ticksSinceShot: ticks }).optional(),
  course: z
    .object({ ticks, splits: z.array(ticks), pickups: ticks, targets: ticks, finished: z.boolean(), missing: ticks })
    .optional(),
  zones: z.object({ on: z.array(z.object({ id, mode: z.string(), tuning: tuningChangeSchema })) }).optional(),
});

const characterState = placement.extend({
  velocity,
  height: z.number().min(0.1).max(10),
  camera: z.object({ mode: z.string(), yaw: degreesSchema, pitch: z.number().min(-90).max(90) }).nullable(),
  /** What it hangs from or climbs. */
  hold: z
    .object({
      move: z.string(),
      solid: id,
      progress: share,
      point: pointSchema,
      normal: pointSchema,
      from: pointSchema,
      to: pointSchema,
    })
    .nullable(),
  respawn: placement,
  relations: z.object({ layer: z.string(), passesThrough: names, lockable: z.boolean() }),
  /** Its own tuning, as changes to the simulation's. */
  tuning: tuningSchema.nullable(),
  overrides: tuningChangeSchema,
  taken: z.array(id).max(MOST_ITEMS),
  touching: z.array(id).max(MOST_ITEMS),
  // Piped, or the reader would drop a maker's systems as unknown properties.
  systems: json.pipe(builtInSystems),
});

export const savedGameSchema = z.object({
  version: z.literal(1, { error: 'must be 1; was the game saved by a later release?' }),
  level: z.number(),
  ticks,
  nextId: id,
  lowest: z.number(),
  contents: contentsSchema,
  pieces: z.array(pieceState).max(MOST_ITEMS),
  /** In the order of `contents.characters`. */
  characters: z.array(characterState).max(MOST_CHARACTERS),
});

export type SavedGameFile = z.output<typeof savedGameSchema>;
