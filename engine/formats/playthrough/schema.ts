import * as z from 'zod';
import { ACTIONS } from '../../character/command.ts';
import { TICKS_PER_SECOND } from '../../maths/units.ts';
import { degreesSchema, pathSchema, pointSchema } from '../level/schema.ts';
import { tuningChangeSchema, tuningSchema } from '../level/tuning-schema.ts';
import { versionSchema } from '../text/json.ts';

/** Longest playthrough, all steps together: a day. */
const MOST_SECONDS = 86_400;
const MOST_BUTTONS = 64;
const MOST_STEPS = 1_000_000;
/** In m/s. Far above any throw, and low enough that one tick's sweep stays within a level. */
const FASTEST = 10_000;

const count = z.int().min(0);
const metres = z.number().min(0);
const speed = z.number().min(-FASTEST).max(FASTEST);
const stick = z.number().min(-1e6).max(1e6);

const expectation = z
  .object({
    near: pointSchema.optional().describe('Where the character is, or the named piece.'),
    within: metres.optional().describe('How near, in metres. Default 0.5.'),
    piece: z.string().optional().describe('Makes "near" speak of this piece.'),
    grounded: z.boolean().optional(),
    move: z.string().optional().describe('Such as stand, air, hang or swim.'),
    camera: z.string().optional().describe('first-person, orbit, targeting or free.'),
    target: z.string().nullable().optional().describe('Name of the locked piece, or null for none.'),
    on: z.string().optional().describe('Name of the piece underfoot.'),
    event: z.string().optional().describe('It happened in this step, or in the last one that took time.'),
    finished: z.boolean().optional(),
    checkpoints: count.optional().describe('How many have been passed.'),
    pickups: count.optional().describe('How many have been collected.'),
    targets: count.optional().describe('How many have been hit.'),
    respawns: count.optional().describe('How many there have been.'),
  })
  .refine((value) => Object.keys(value).length > 0, 'is empty, so it checks nothing')
  .refine(({ near, within, piece }) => near || (within === undefined && piece === undefined), 'needs "near"')
  .meta({ id: 'expectation' });

const stepWith = (actions: z.ZodType<string[]>) =>
  z
    .object({
      seconds: z
        .number()
        .min(0)
        .max(MOST_SECONDS)
        .optional()
        .describe('Its length; with goTo, travelTo or until, the most.'),
      move: z.tuple([stick, stick], { error: 'must be [right, forward]' }).optional(),
      turn: z.tuple([degreesSchema, degreesSchema], { error: 'must be [yaw, pitch]' }).optional(),
      zoom: stick.optional().describe('Notches of the wheel, spread over the step. Positive moves the camera away.'),
      hold: actions.optional().describe('Down for the whole step.'),
      press: actions.optional().describe('Down for the first tick.'),
      goTo: pointSchema.optional().describe('Steers at this point until it is reached.'),
      travelTo: pointSchema.optional().describe('Finds its own way to this point, with every move that is on.'),
      lookAt: pointSchema.optional().describe('Turns the view to this point in each tick.'),
      until: expectation.optional().describe('Ends the step as soon as this holds.'),
      expect: expectation.optional().describe('Checked at the end of the step.'),
      tuning: tuningChangeSchema.optional().describe('Changes the tuning from this step on.'),
      respawn: z.boolean().optional().describe('Goes back to the spawn or the last checkpoint, in the first tick.'),
    })
    .superRefine((value, context) => {
      const refuse = (key: string, message: string): void => context.addIssue({ code: 'custom', path: [key], message });
      const { seconds, expect, tuning, ...timed } = value;
      if (seconds === undefined && (Object.keys(timed).length > 0 || !(expect || tuning)))
        refuse('seconds', 'is missing');
      if (value.goTo && value.move) refuse('move', 'cannot go with "goTo", which steers by itself');
      for (const key of value.travelTo ? (['move', 'turn', 'goTo', 'lookAt'] as const) : [])
        if (value[key]) refuse(key, 'cannot go with "travelTo", which steers by itself');
      if (value.lookAt && value.turn) refuse('turn', 'cannot go with "lookAt", which turns by itself');
    });

export type Step = z.output<ReturnType<typeof stepWith>>;
export type Expectation = z.output<typeof expectation>;

export function ticksOf({ seconds = 0 }: Step): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

export const buttonsSchema = z
  .array(z.string().regex(/^[A-Za-z][\w-]{0,39}$/, 'must be a name of up to 40 letters and digits'))
  .max(MOST_BUTTONS)
  .optional()
  .describe("Names of a game's own buttons, which hold and press then take too.");

/** `level` is checked apart, since it may be a path or a whole level. Without `buttons`, a step may name any. */
export const playthroughSchemaWith = (buttons: readonly string[] | null) =>
  z.object({
    version: versionSchema,
    level: z.unknown().refine((level) => level !== undefined, 'is missing'),
    character: pathSchema.optional().describe('Path of a model or a character file.'),
    start: z
      .object({
        position: pointSchema.optional(),
        yaw: degreesSchema.optional(),
        velocity: z.tuple([speed, speed, speed], { error: 'must be three numbers, as in [1, 2, 3]' }).optional(),
      })
      .optional()
      .describe("What is left out comes from the level's spawn."),
    camera: z.enum(['first-person', 'orbit']).optional(),
    tuning: tuningSchema.optional(),
    buttons: buttonsSchema,
    steps: z
      .array(
        stepWith(z.array(buttons ? z.enum([...ACTIONS, ...buttons]) : z.union([z.enum(ACTIONS), z.string()])).max(100)),
      )
      .max(MOST_STEPS)
      .refine(
        (steps) => steps.reduce((sum, each) => sum + ticksOf(each), 0) <= MOST_SECONDS * TICKS_PER_SECOND,
        `must last at most ${MOST_SECONDS} seconds in all`,
      ),
  });
