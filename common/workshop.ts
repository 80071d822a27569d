import { z } from 'zod';

export const MOST_RECENT_FILES = 6;

const path = z.string().max(4096);

/** What the Workshop remembers from one start to the next. */
export const workshopSchema = z.object({
  /** Null for the game's own. */
  character: path.nullable(),
  /** The latest first. */
  recent: z
    .array(z.object({ kind: z.enum(['level', 'character']), path, scale: z.number().positive() }))
    .max(MOST_RECENT_FILES),
});

export type WorkshopMemory = z.output<typeof workshopSchema>;

export const EMPTY_WORKSHOP: WorkshopMemory = { character: null, recent: [] };
