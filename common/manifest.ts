import { z } from 'zod';
import { type Bindings, fileNameOf, tuningSchema } from '../engine/config.ts';
import type { Tuning } from '../engine/index.ts';
import type { LANGUAGES } from './words/languages.ts';

const MOST_ENTRIES = 500;

/** One line of text. It goes into a window's title, a desktop entry and a package's description. */
const line = (longest: number) =>
  z
    .string()
    .trim()
    .normalize()
    .min(1)
    .max(longest)
    .refine((text) => !/\p{Cc}/u.test(text), 'must be one line');

const file = (...endings: string[]) =>
  z
    .string()
    .trim()
    .max(4096)
    .refine(
      (path) => endings.some((ending) => path.toLowerCase().endsWith(ending)),
      `must name a file that ends in ${endings.join(', ')}`,
    );

const level = file('.json', '.jsonc', '.glb', '.gltf');
const picture = file('.png', '.jpg', '.jpeg', '.webp', '.svg');
const fluent = file('.ftl');
const music = z.array(file('.ogg', '.opus', '.mp3', '.flac', '.wav')).max(MOST_ENTRIES);
const color = z
  .string()
  .trim()
  .regex(/^#?([0-9a-fA-F]{3}){1,2}$/, 'must be a colour such as "#c8673f"')
  .overwrite((hex) => `#${hex.replace('#', '').toLowerCase()}`);

/** What Debian allows as a package's name, which also suits a command and a folder. */
export const ID = /^[a-z0-9][a-z0-9-]{1,59}$/;

const course = z.object({
  file: level,
  chapter: line(60).optional().describe('Courses of one chapter are listed together, under its name.'),
  title: line(100).optional().describe("Default: the level's own."),
  description: line(1000).optional().describe("Default: the level's own."),
  picture: picture.optional().describe('For its card.'),
  music: music.optional().describe("In place of the game's."),
});

const credit = z.object({ name: line(1000), role: line(100).optional() });

/** A manifest with its short forms written out. */
export const manifestSchema = z.object({
  version: z
    .literal(1, { error: 'is the format\'s, and must be 1; the game\'s own number goes in "release"' })
    .optional()
    .describe('Version of the format.'),
  name: line(60).describe("The game's name."),
  id: z
    .string()
    .trim()
    .toLowerCase()
    .regex(ID, 'must be 2 to 60 letters from a to z, digits and hyphens, such as "my-game"')
    .optional()
    .describe('Names the command, the package and the config folder. Default: made from the name.'),
  release: z
    .string()
    .trim()
    .regex(/^(0|[1-9]\d*)(\.(0|[1-9]\d*)){2}$/, 'must be three numbers, such as "1.0.0"')
    .optional()
    .describe("The game's own version. Default: Surefoot's."),
  author: line(200).optional(),
  tagline: line(120).optional().describe('Under the name on the title screen.'),
  icon: file('.png').optional().describe('A square PNG, best 512 pixels wide.'),
  logo: picture.optional().describe('Beside the name on the title screen. Default: the icon.'),
  colors: z
    .object({ accent: color.optional(), background: color.optional(), text: color.optional() })
    .optional()
    .describe('Of the menus.'),
  home: level.describe('The level behind the title screen, where Play begins.'),
  courses: z.array(course).max(MOST_ENTRIES).optional().describe('The time trials, in order.'),
  character: file('.glb', '.gltf', '.fbx', '.vrm', '.json', '.jsonc').optional().describe('Default: the android.'),
  tuning: tuningSchema.optional(),
  bindings: z
    .record(z.string(), z.array(z.string()).max(100))
    .optional()
    .describe('Default inputs of actions, named as in keybinds.toml.'),
  music: music.optional().describe("Played in turn, over and over. Default: Surefoot's own music."),
  credits: z.array(credit).max(MOST_ENTRIES).optional(),
  translations: z
    .object({ en: fluent, de: fluent.optional(), es: fluent.optional() } satisfies Record<
      keyof typeof LANGUAGES,
      unknown
    >)
    .optional()
    .describe('A Fluent file for each language. The English one repeats the texts of this file and of the levels.'),
});

/** A manifest as it may be written: a course or a credit as one text, one track without a list, a tuning as a file. */
export const manifestFileSchema = manifestSchema.extend({
  courses: z.array(z.union([level, course])).optional(),
  credits: z.array(z.union([credit.shape.name, credit])).optional(),
  music: z.union([music.element, music]).optional(),
  tuning: z.union([file('.json', '.jsonc'), tuningSchema]).optional(),
});

export type Course = z.output<typeof course>;
type Written = z.output<typeof manifestSchema>;
type Filled = 'id' | 'release' | 'colors' | 'courses' | 'credits';

/** What makes a game this game. Paths are absolute, with forward slashes. */
export interface Manifest extends Omit<Written, Filled | 'bindings'>, Required<Pick<Written, Filled>> {
  /** The game's own rules: runs under them count. */
  tuning: Partial<Tuning>;
  /** Only the actions that the manifest names. */
  bindings: Bindings;
}

export function stemOf(path: string): string {
  return fileNameOf(path).replace(/\.[^.]*$/, '');
}

export function levelsOf({ home, courses }: Manifest): string[] {
  return [home, ...courses.map(({ file }) => file)];
}

/** The manifest with each path changed. `at` is where the path stands in the file. */
export function mapPaths(manifest: Manifest, change: (path: string, at: (string | number)[]) => string): Manifest {
  const one = (path: string | undefined, ...at: (string | number)[]) => path && change(path, at);
  return {
    ...manifest,
    icon: one(manifest.icon, 'icon'),
    logo: one(manifest.logo, 'logo'),
    home: change(manifest.home, ['home']),
    courses: manifest.courses.map((course, index) => ({
      ...course,
      file: change(course.file, ['courses', index, 'file']),
      picture: one(course.picture, 'courses', index, 'picture'),
      music: course.music?.map((path, track) => change(path, ['courses', index, 'music', track])),
    })),
    character: one(manifest.character, 'character'),
    translations: manifest.translations && {
      en: change(manifest.translations.en, ['translations', 'en']),
      de: one(manifest.translations.de, 'translations', 'de'),
      es: one(manifest.translations.es, 'translations', 'es'),
    },
    music: manifest.music?.map((path, track) => change(path, ['music', track])),
  };
}

export function pathsOf(manifest: Manifest): string[] {
  const paths = new Set<string>();
  mapPaths(manifest, (path) => {
    paths.add(path);
    return path;
  });
  return [...paths];
}
