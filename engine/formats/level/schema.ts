import * as z from 'zod';
import { hypot } from '../../maths/portable.ts';
import { MATERIALS } from '../../world/look.ts';
import { versionSchema } from '../text/json.ts';
import { FARTHEST, MOST_MARKERS, MOST_PIECES, SMALLEST } from './limits.ts';
import { tuningChangeSchema } from './tuning-schema.ts';

const MOST_DEGREES = 1e6;
const MOST_PATH_POINTS = 10_000;

function triple(item: z.ZodNumber): z.ZodTuple<[z.ZodNumber, z.ZodNumber, z.ZodNumber], null> {
  return z.tuple([item, item, item], { error: 'must be three numbers, as in [1, 2, 3]' });
}

const coordinate = z.number().min(-FARTHEST).max(FARTHEST);
const length = z.number().min(SMALLEST).max(FARTHEST);
const factor = z.number().min(1e-6).max(1e6);
const seconds = z.number().min(0).max(86_400);
const word = z.string().min(1).max(100);
export const degreesSchema = z.number().min(-MOST_DEGREES).max(MOST_DEGREES);
export const pointSchema = triple(coordinate).meta({ id: 'point' });
export const pathSchema = z.string().min(1).max(4096);

const placement = z
  .object({
    position: pointSchema.describe('The point between the soles.'),
    yaw: degreesSchema.optional().describe('0 faces -Z; positive turns left.'),
  })
  .meta({ id: 'placement' });

const motion = z
  .object({
    path: z.array(pointSchema).max(MOST_PATH_POINTS).optional().describe('Offsets from the position, out and back.'),
    speed: z.number().min(0).max(1000).optional().describe('Along the path, in m/s. Default 1.'),
    wait: seconds
      .optional()
      .describe('Seconds of rest at each end of the path. A door stays open so long, or else for good.'),
    openedBy: z
      .array(word)
      .min(1)
      .max(100)
      .optional()
      .describe('Makes it a door, which these triggers or shot pieces open.'),
    spin: triple(z.number().min(-3600).max(3600)).optional().describe('Degrees a second added to the rotation.'),
  })
  .meta({ id: 'motion' });

const hinge = z
  .object({
    axis: pointSchema.refine((axis) => hypot(...axis) > SMALLEST, 'must have a direction'),
    pivot: pointSchema.optional().describe('A point on the axis.'),
    limits: z
      .tuple([z.number().min(-180).max(0), z.number().min(0).max(180)], { error: 'must be [least, greatest]' })
      .optional()
      .describe('Least and greatest turn from the start, in degrees.'),
  })
  .meta({ id: 'hinge', description: "Pins a prop to the world. Axis and pivot are in the piece's own frame." });

const zone = z
  .object({ tuning: tuningChangeSchema, mode: z.enum(['inside', 'toggle', 'set']).optional() })
  .meta({ id: 'zone', description: 'Makes the piece a volume that changes the tuning.' });

export const ROLES = [
  'slide',
  'target',
  'ladder',
  'water',
  'checkpoint',
  'finish',
  'pickup',
  'zone',
  'trigger',
] as const;

/** What a piece does: the same in a JSON level and on a glTF node. */
export const BEHAVIOUR = {
  role: z.enum(ROLES).optional(),
  motion: motion.optional(),
  mass: z.number().min(0).max(1e6).optional().describe('Kilograms. Above 0 the piece is a prop.'),
  hinge: hinge.optional(),
  layer: word.optional().describe('The character pushes the props whose layer is in its pushLayers.'),
  surface: word.optional().describe('What it sounds like underfoot.'),
  solid: z.boolean().optional().describe('False for decoration.'),
  visible: z.boolean().optional().describe('False for collision only.'),
  order: z.number().optional().describe('Checkpoints count from the lowest up.'),
  required: z.boolean().optional().describe('Whether the finish waits for this checkpoint, pickup or target.'),
  zone: zone.optional(),
  driven: z.boolean().optional().describe('Code moves it.'),
  launch: triple(z.number().min(-200).max(200)).optional().describe('Throws a character that steps on it, in m/s.'),
  oneWay: z.boolean().optional().describe('Characters pass through it from below and from the side.'),
  grip: z.number().min(0.01).max(10).optional().describe('Of feet and props on it. Default 1; ice is about 0.05.'),
  surfaceVelocity: triple(z.number().min(-50).max(50)).optional().describe('Makes it a conveyor, in m/s.'),
};

const COMMON = {
  name: word.optional().describe('Unique. Named pieces appear in traces.'),
  position: pointSchema.optional().describe("A shape's centre; the origin of a hull, mesh or model."),
  rotation: triple(degreesSchema).meta({ id: 'angles' }).optional().describe('Euler angles in degrees, in order YXZ.'),
  ...BEHAVIOUR,
  respawn: placement.optional().describe('Where a checkpoint puts the character back.'),
  data: z.record(z.string(), z.unknown()).optional().describe("The maker's own properties."),
  material: z.enum(MATERIALS).meta({ id: 'material' }).optional(),
  color: z
    .string()
    .regex(/^#?([0-9a-fA-F]{3}){1,2}$/, 'must be a colour such as "#c8673f"')
    .optional(),
  text: z.string().max(300).optional().describe("Written on the +Z face. {jump} shows that action's binding."),
};

const size = triple(length).meta({ id: 'size', description: 'Full extents.' });
const sides = z.int().min(3).max(64).optional().describe('Default 24.');
// For a list of millions, one plain loop is far quicker than a schema for each item.
const numbers = z
  .unknown()
  .refine((list) => Array.isArray(list) && list.every(Number.isFinite), {
    error: 'must be a list of numbers',
    abort: true,
  })
  .meta({ type: 'array', items: { type: 'number' } }) as z.ZodType<number[]>;
const vertices = numbers
  .refine((list) => list.length >= 9, 'must hold at least three vertices')
  .refine((list) => list.length % 3 === 0, 'must hold three numbers for each vertex')
  .refine((list) => list.every((value) => Math.abs(value) <= FARTHEST), `must lie within ${FARTHEST} m`);
const stretch = z.union([factor, triple(z.number().min(-1e6).max(1e6))], { error: 'must be above 0, or [x, y, z]' });

export const pieceSchema = z.discriminatedUnion('shape', [
  z.object({ shape: z.enum(['box', 'ramp']), size, ...COMMON }),
  z.object({ shape: z.enum(['cylinder', 'cone']), size, sides, ...COMMON }),
  z.object({ shape: z.literal('sphere'), size: size.optional(), radius: length.optional(), ...COMMON }),
  z.object({ shape: z.literal('hull'), vertices, ...COMMON }),
  z.object({ shape: z.literal('mesh'), vertices, indices: numbers.optional(), ...COMMON }),
  z.object({ shape: z.literal('model'), file: pathSchema, scale: stretch.optional(), ...COMMON }),
]);

/** What holds for a whole level: the top of a JSON level, or the extras of a glTF scene. */
export const SETTING = {
  title: word.optional(),
  description: z.string().max(1000).optional(),
  scale: factor.optional().describe('Multiplies every place and size in the level.'),
  spawn: placement.optional().describe('Left out, an open spot on the main floor is found.'),
  sky: z
    .object({
      mood: z.enum(['day', 'morning', 'evening', 'night', 'overcast', 'winter', 'furnace']).optional(),
      horizon: z.enum(['mesas', 'peaks', 'stacks']).optional().describe('What stands in the distance.'),
      sunYaw: degreesSchema.optional(),
      sunHeight: z.number().min(-90).max(90).optional(),
      cloudLevel: coordinate.optional(),
    })
    .optional(),
  medals: z
    .object({
      author: seconds.optional().describe('A medal above gold.'),
      gold: seconds,
      silver: seconds,
      bronze: seconds,
      ghost: pathSchema.optional().describe("The author's run, to race: an exported run, or a playthrough."),
    })
    .refine(({ author = 0, gold }) => author <= gold, "must not have an author's time that is slower than gold")
    .refine(({ gold, silver, bronze }) => gold <= silver && silver <= bronze, 'must get slower from gold to bronze')
    .optional()
    .describe('The slowest time that earns each medal, in seconds.'),
};

const marker = z.object({ name: word, position: pointSchema, yaw: placement.shape.yaw, data: COMMON.data });

export const levelSchema = z.object({
  version: versionSchema,
  ...SETTING,
  pieces: z.array(pieceSchema).max(MOST_PIECES),
  markers: z.array(marker).max(MOST_MARKERS).optional().describe("Named places, for the maker's code."),
});

export type LevelFile = z.output<typeof levelSchema>;
export type PieceEntry = z.output<typeof pieceSchema>;
export type Properties = z.output<z.ZodObject<typeof COMMON>>;
export type Setting = z.output<z.ZodObject<typeof SETTING>>;
