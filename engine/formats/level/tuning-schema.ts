import * as z from 'zod';
import type { Knob } from '../../tuning/knob.ts';
import { KNOBS, type Tuning } from '../../tuning/tuning.ts';

const MOST_NAMES = 256;

function schemaOf(knob: Knob): z.ZodType {
  switch (knob.kind) {
    case 'number':
      return z.number().min(knob.min).max(knob.max);
    case 'switch':
      return z.boolean();
    case 'choice':
      return z.enum(knob.choices);
    case 'names':
      return z.array(z.string()).max(MOST_NAMES);
  }
}

/** Every knob, each optional. */
export const TUNING_SHAPE: z.ZodRawShape = Object.fromEntries(
  Object.entries<Knob>(KNOBS).map(([name, knob]) => {
    const description = knob.kind === 'number' && knob.unit ? `${knob.about} (${knob.unit})` : knob.about;
    return [name, schemaOf(knob).optional().meta({ description, default: knob.value })];
  }),
);

export const tuningSchema = z.object(TUNING_SHAPE).meta({ id: 'tuning' }) as z.ZodType<Partial<Tuning>>;

/** For changes in mid-play. */
export const tuningChangeSchema = tuningSchema.refine(({ motor }) => motor === undefined, {
  path: ['motor'],
  error: 'cannot change in mid-play',
});
