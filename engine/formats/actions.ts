// Checks what a maker's code says of actions.
import * as z from 'zod';
import type { ActionTable, PlayOptions } from '../character/acting.ts';
import { LONGEST_CLIP } from './character/limits.ts';
import { documentOf } from './read/document.ts';
import { checkDocument } from './text/json.ts';

/** In body heights. Above a sprint through the longest clip. */
const FARTHEST_TRAVEL = 1000;
const MOST_PLACES = 10_000;

const distance = z.number().min(-FARTHEST_TRAVEL).max(FARTHEST_TRAVEL);
export const marksSchema = z.record(z.string().min(1), z.number().min(0).max(LONGEST_CLIP));

const tableSchema = z.record(
  z.string().min(1),
  z
    .object({
      seconds: z.number().min(0.001).max(LONGEST_CLIP),
      marks: marksSchema.optional(),
      travel: z
        .array(z.tuple([distance, distance]))
        .min(2)
        .max(MOST_PLACES)
        .optional(),
    })
    .refine(({ seconds, marks = {} }) => Object.values(marks).every((at) => at <= seconds), 'has a mark after its end'),
);

const optionsSchema = z.object({
  part: z.enum(['whole', 'upper']).optional(),
  fade: z.number().min(0).max(LONGEST_CLIP).optional(),
  loop: z.boolean().optional(),
  hold: z.boolean().optional(),
  speed: z.number().min(0.01).max(100).optional(),
});

/** Throws a FileError. */
export function toActionTable(table: ActionTable): ActionTable {
  return checkDocument(documentOf('actions', table), tableSchema, 'refuse').value;
}

/** Throws a FileError. */
export function toPlayOptions(options: PlayOptions): PlayOptions {
  return checkDocument(documentOf('play()', options), optionsSchema, 'refuse').value;
}
