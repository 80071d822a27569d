import * as z from 'zod';
import { CLIP_SLOTS, JOINT_NAMES } from '../../body/rig.ts';
import { marksSchema } from '../actions.ts';
import { versionSchema } from '../text/json.ts';
import { MOST_ACTIONS, MOST_CLIP_FILES, MOST_MESHES } from './limits.ts';
import { AXIS_NAMES } from './skeleton/axes.ts';

const name = z.string().min(1);
const off = z.literal(false);
const meshes = z.array(name).max(MOST_MESHES).optional();
const share = z.number().min(0).max(1);
const stance = z.tuple([share, share]).optional();

function eachOf<Key extends string, Value extends z.ZodType>(
  keys: readonly Key[],
  value: Value,
): z.ZodOptional<z.ZodObject<Record<Key, z.ZodOptional<Value>>>> {
  const shape = Object.fromEntries(keys.map((key) => [key, value.optional()]));
  return z.object(shape as Record<Key, z.ZodOptional<Value>>).optional();
}

const clipChoice = z.object({
  file: name.optional().describe('The file that holds the clip. Default: the model or any of clipFiles.'),
  name: name.optional().describe("The clip's name. Default: the file's longest clip."),
  speed: z.number().min(0.01).max(20).optional().describe('How fast a gait covers ground, in heights a second.'),
  leftFoot: stance.describe('When the left foot lands and lifts, in shares of a clip of one cycle.'),
  rightFoot: stance.describe('When the right foot lands and lifts, in shares of a clip of one cycle.'),
});
export type ClipChoice = z.output<typeof clipChoice>;

const actionChoice = clipChoice.pick({ file: true, name: true }).extend({
  marks: marksSchema.optional().describe("Events, each with its time in seconds from the clip's start."),
  rootMotion: z.boolean().optional().describe("Whether the clip's travel moves the character. Default false."),
});
export type ActionChoice = z.output<typeof actionChoice>;

export const characterSchema = z
  .object({
    version: versionSchema,
    model: name.describe('A .glb, .gltf, .fbx or .vrm file.'),
    up: z.enum(AXIS_NAMES).optional().describe("The file's axis that points from the feet to the head."),
    facing: z.enum(AXIS_NAMES).optional().describe("The file's axis that the model faces along."),
    heightInFile: z
      .number()
      .positive()
      .optional()
      .describe("The height from the soles, in the file's units, that is scaled to the character's height."),
    restPose: z
      .enum(['T', 'A'])
      .optional()
      .describe('T: the limbs are taken as they are. A: they are straightened first.'),
    armHang: z
      .number()
      .min(0)
      .max(80)
      .optional()
      .describe('Degrees from the vertical at which a hanging arm clears the body.'),
    bones: eachOf(JOINT_NAMES, z.union([off, name], { error: "must be a bone's name, or false" })).describe(
      "The model's bone for a joint, or false if it has none.",
    ),
    eye: z
      .tuple([z.number().min(-0.5).max(0.5), z.number().min(0).max(2), z.number().min(-0.5).max(0.5)])
      .optional()
      .describe('The point between the eyes: right, up and forward from the soles, in shares of the height.'),
    hide: meshes.describe('Meshes that first person hides wholly.'),
    show: meshes.describe('Meshes that first person shows wholly.'),
    remove: meshes.describe('Meshes that are never drawn.'),
    keep: meshes.describe('Meshes that are drawn although a hand holds them.'),
    clipFiles: z
      .array(name)
      .max(MOST_CLIP_FILES)
      .optional()
      .describe('Further files, whose clips take slots by their own or their file’s name.'),
    clipsByName: z.boolean().optional().describe('Whether clips take slots by their names. Default true.'),
    clips: eachOf(
      CLIP_SLOTS,
      z.union([off, name, clipChoice], {
        error: "must be a clip's name, a file, false, or { file, name, speed (0.01 to 20), leftFoot, rightFoot }",
      }),
    ).describe("What plays in a slot: a clip's name, a file, false for the default clip, or the details."),
    actions: z
      .record(
        name,
        z.union([name, actionChoice], { error: "must be a clip's name, a file, or { file, name, marks, rootMotion }" }),
      )
      .refine((actions) => Object.keys(actions).length <= MOST_ACTIONS, `must hold at most ${MOST_ACTIONS} actions`)
      .optional()
      .describe("Names for clips that code plays: each a clip's name, a file, or the details."),
  })
  .describe('A Surefoot character: a model, and whatever about it should not be guessed.');

export type CharacterFile = z.output<typeof characterSchema>;

/** What the maker asked for, and a way to complain of one of its values at its place in the file. */
export interface CharacterSpec extends CharacterFile {
  fault(path: PropertyKey[], cause: string): Error;
}
