import { z } from 'zod';
import { ACTIONS } from '../../engine/internal.ts';

const triple = z.tuple([z.number(), z.number(), z.number()]);
const number = z.number().optional();
const order = z.strictObject({
  ...{ right: number, forward: number, yaw: number, pitch: number, zoom: number },
  down: z.partialRecord(z.enum(ACTIONS), z.boolean()).optional(),
});

const photoSchema = z.strictObject({
  /** Where the character starts, and what it does from there: so many ticks of each command. */
  start: z.strictObject({ position: triple, yaw: z.number() }).optional(),
  firstPerson: z.boolean().optional(),
  play: z.array(z.tuple([z.int().nonnegative(), order])).optional(),
  /** A camera of the photographer's own, in place of the player's. */
  camera: z.strictObject({ from: triple, to: triple, fieldOfView: number }).optional(),
});

/** One picture of the running game. */
export type Photo = z.output<typeof photoSchema>;

export const photosSchema = z.record(z.string().regex(/^[\w-]+$/), photoSchema);

export function standingAt([x, y, z, yaw, pitch = 0]: number[], firstPerson: boolean): Photo {
  const play: Photo['play'] = [
    [1, { pitch }],
    [20, {}],
  ];
  return { start: { position: [x, y, z], yaw }, firstPerson, play };
}

export function lookingFrom([a, b, c, x, y, z]: number[]): Photo {
  return { camera: { from: [a, b, c], to: [x, y, z] } };
}
