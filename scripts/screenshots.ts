import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { withWorkbench } from '../e2e/support/workbench.ts';
import { lookingFrom, type Photo, photosSchema, standingAt } from './pictures/photo.ts';
import { README_PHOTOS } from './pictures/readme.ts';
import { stationsOf } from './pictures/stations.ts';
import { inStudio, photograph } from './pictures/studio.ts';
import { ROOT } from './setup/run.ts';
import { typedPath } from './typed-path.ts';

const HELP = `Takes pictures of the real game, all in one launch.

  npm run screenshots                     the README's, into docs/images/
  npm run screenshots -- --out FOLDER     of a level: the spawn, the whole of it, and each sign and gate

With --out:
  --level FILE, --character FILE   in place of the Yard and the android
  --size WIDTHxHEIGHT              default 1280x720; several with commas
  --quality low|medium|high        default medium; several with commas
  --only TEXT,TEXT                 only pictures with one of these in their name

Pictures of your own choice, in place of the signs'. The first three may be repeated:
  --stand=X,Y,Z,YAW[,PITCH]        standing there, in third person
  --eye=X,Y,Z,YAW[,PITCH]          standing there, in first person
  --look=X,Y,Z,X,Y,Z               from one point towards another
  --shots FILE                     JSON: { "name": { "start": { "position": [0, 0, 0], "yaw": 0 }, "firstPerson": false,
                                     "play": [[30, { "forward": 1, "down": { "sprint": true } }]],
                                     "camera": { "from": [0, 2, 5], "to": [0, 1, 0], "fieldOfView": 50 } } }`;

const text = { type: 'string' } as const;
const texts = { ...text, multiple: true } as const;
const FLAGS = {
  ...{ out: text, level: text, character: text, size: text, quality: text, only: text, shots: text },
  ...{ stand: texts, eye: texts, look: texts },
  help: { type: 'boolean' },
} as const;

const list = z.string().transform((items) => items.split(','));
const numbers = (least: number, most: number) =>
  z.array(list.pipe(z.array(z.coerce.number<string>()).min(least).max(most))).default([]);
const path = z.string().transform(typedPath);
const optionsSchema = z.object({
  out: path.optional(),
  level: path.default(builtIn('yard')),
  character: path.optional(),
  size: list.pipe(z.array(z.string().regex(/^\d{3,4}x\d{3,4}$/, 'Expected such as 1280x720'))).default(['1280x720']),
  quality: list.pipe(z.array(z.enum(['low', 'medium', 'high']))).default(['medium']),
  only: list.default(['']),
  shots: path.optional(),
  stand: numbers(4, 5),
  eye: numbers(4, 5),
  look: numbers(6, 6),
  help: z.boolean().optional(),
});
type Options = z.output<typeof optionsSchema>;

function builtIn(level: string): string {
  return join(ROOT, `assets/levels/${level}.json`);
}

function named(photos: [string, Photo][], only: string[]): [string, Photo][] {
  return photos.filter(([name]) => only.some((part) => name.includes(part)));
}

async function takeReadme({ only }: Options): Promise<void> {
  for (const [level, all] of Object.entries(README_PHOTOS)) {
    const photos = named(Object.entries(all), only);
    if (photos.length === 0) continue;
    await inStudio({ level: builtIn(level) }, async (app) => {
      const print = { size: [1280, 720], quality: 'high', oversampling: 1.5 } as const;
      for (const [name, photo] of photos) await photograph(app, photo, print, join(ROOT, `docs/images/${name}.jpg`));
    });
  }
}

async function photosOf({ level, shots: file, stand, eye, look }: Options): Promise<[string, Photo][]> {
  const chosen = [
    ...Object.entries(file ? photosSchema.parse(JSON.parse(readFileSync(file, 'utf8'))) : {}),
    ...stand.map((place, i): [string, Photo] => [`stand-${i + 1}`, standingAt(place, false)]),
    ...eye.map((place, i): [string, Photo] => [`eye-${i + 1}`, standingAt(place, true)]),
    ...look.map((line, i): [string, Photo] => [`look-${i + 1}`, lookingFrom(line)]),
  ];
  return chosen.length > 0 ? chosen : stationsOf(level);
}

async function takeLevel(folder: string, options: Options): Promise<void> {
  const photos = named(await photosOf(options), options.only);
  await inStudio(options, async (app) => {
    for (const quality of options.quality) {
      for (const size of options.size) {
        const [width, height] = size.split('x').map(Number);
        const print = { size: [width, height], quality, oversampling: 1 } as const;
        for (const [name, photo] of photos)
          await photograph(app, photo, print, join(folder, `${name}-${quality}-${size}.jpg`));
      }
    }
  });
}

try {
  const options = optionsSchema.parse(parseArgs({ options: FLAGS }).values);
  if (options.help) console.log(HELP);
  else await withWorkbench(() => (options.out ? takeLevel(options.out, options) : takeReadme(options)));
} catch (error) {
  console.error(error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message);
  process.exitCode = 2;
}
