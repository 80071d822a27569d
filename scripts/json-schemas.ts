import { z } from 'zod';
import { manifestFileSchema } from '../common/manifest.ts';
import {
  characterSchema,
  levelSchema,
  pathSchema,
  playthroughSchemaWith,
  tuningFileSchema,
} from '../engine/internal.ts';

export const SCHEMA_FOLDER = new URL('../docs/schemas/', import.meta.url);

const SCHEMAS = {
  level: levelSchema,
  playthrough: playthroughSchemaWith(null).extend({ level: z.union([pathSchema, levelSchema]) }),
  tuning: tuningFileSchema,
  character: characterSchema,
  game: manifestFileSchema,
};

/** The text of each JSON Schema, by its file's name. */
export function jsonSchemas(): Map<string, string> {
  const entries = Object.entries(SCHEMAS).map(([name, schema]): [string, string] => {
    const json = z.toJSONSchema(schema, {
      io: 'input',
      override: ({ jsonSchema }) => {
        if (!jsonSchema.properties) return;
        // So that an editor marks a misspelt property, but not a remark.
        jsonSchema.additionalProperties = false;
        jsonSchema.patternProperties = { '^(\\$schema|comment|note)$': {} };
      },
    });
    return [`${name}.schema.json`, `${JSON.stringify({ title: `Surefoot ${name}`, ...json }, null, 2)}\n`];
  });
  return new Map(entries);
}
