import * as z from 'zod';
import type { Command } from '../../character/command.ts';
import type { Triple } from '../../maths/units.ts';
import type { Tuning } from '../../tuning/tuning.ts';
import type { Placement } from '../../world/piece.ts';
import type { Level } from '../level/level.ts';
import { MOST_JSON_BYTES } from '../level/limits.ts';
import { buildLevel, type LevelOptions, loadLevel } from '../level/load.ts';
import { resolvePath, type Source } from '../level/source.ts';
import { isRecord } from '../text/conform.ts';
import { FileError, quote } from '../text/file-error.ts';
import { checkDocument, type Locate, parseDocument } from '../text/json.ts';
import { didYouMean } from '../text/suggest.ts';
import { buttonsSchema, playthroughSchemaWith, type Step, ticksOf } from './schema.ts';

const MOST_TIMELESS = 20;
const PLAIN = playthroughSchemaWith([]);

/** @internal What a `travelTo` step needs of an agent. */
export interface Traveller {
  readonly status: string;
  goTo(point: Triple, options: { sprint: boolean }): void;
  command(): Command;
}

export interface Playthrough {
  path: string;
  level: Level;
  /** Absolute path of the character, or null for the default one. */
  character: string | null;
  start: Placement & { velocity: Triple };
  camera: 'first-person' | 'orbit';
  tuning: Partial<Tuning>;
  /** A game's own, beside the built-in ones. */
  buttons: string[];
  steps: Step[];
  /** Mostly the level's. A playthrough's own unknown properties are refused, or a misspelt check would pass unseen. */
  warnings: string[];
  /** Finds a step in the file, for a failure's message. */
  locate: Locate;
  /** @internal Makes a character's agent. It is there only if a step needs it. */
  createTraveller?(character: object): Traveller;
}

async function levelOf(
  source: Source,
  path: string,
  level: unknown,
  locate: Locate,
  options: LevelOptions,
): Promise<Level> {
  const within: Locate = (remarks) => locate(remarks.map(({ path, cause }) => ({ path: ['level', ...path], cause })));
  if (isRecord(level)) return buildLevel(source, path, { value: level, locate: within }, options);
  if (typeof level !== 'string' || !level) throw within([{ path: [], cause: 'level must be a path or a level' }])[0];
  return loadLevel(source, resolvePath(path, level), options).catch((error: unknown) => {
    throw error instanceof FileError
      ? within([{ path: [], cause: `its level is refused: ${error.message}` }])[0]
      : error;
  });
}

function checkNames(steps: Step[], level: Level, locate: Locate): void {
  const names = new Set(level.pieces.flatMap(({ name }) => name ?? []));
  steps.forEach((step, index) => {
    for (const kind of ['until', 'expect'] as const) {
      for (const key of step[kind] ? (['piece', 'on', 'target'] as const) : []) {
        const name = step[kind]?.[key];
        if (typeof name !== 'string' || names.has(name)) continue;
        const cause = `no piece is named ${quote(name)}${didYouMean(name, names)}`;
        throw locate([{ path: ['steps', index, kind, key], cause }])[0];
      }
    }
  });
}

/** Steps whose input is lost, because they round to no tick. */
function findTimeless(steps: Step[], locate: Locate): FileError[] {
  const remarks = steps.flatMap((step, index) => {
    const { move, turn, zoom, hold, press, respawn } = step;
    if (ticksOf(step) > 0 || !(move || turn || zoom || hold?.length || press?.length || respawn)) return [];
    return [
      { path: ['steps', index, 'seconds'], cause: `steps[${index}] lasts under half a tick, so it does nothing` },
    ];
  });
  return remarks.length > 0 ? locate(remarks.slice(0, MOST_TIMELESS)) : [];
}

/** Reads a playthrough and its level. Throws a FileError. */
export async function loadPlaythrough(source: Source, path: string, options: LevelOptions = {}): Promise<Playthrough> {
  const document = parseDocument(path, await source.read(path, { limit: MOST_JSON_BYTES }));
  const { locate } = document;
  const { buttons = [] } = checkDocument(document, z.object({ buttons: buttonsSchema })).value;
  const { value: file } = checkDocument(
    document,
    buttons.length > 0 ? playthroughSchemaWith(buttons) : PLAIN,
    'refuse',
  );
  const level = await levelOf(source, path, file.level, locate, options);
  checkNames(file.steps, level, locate);
  const { position = level.spawn.position, yaw = level.spawn.yaw, velocity = [0, 0, 0] } = file.start ?? {};
  const navigation = file.steps.some(({ travelTo }) => travelTo) ? await import('../../navigation.ts') : null;
  return {
    createTraveller: navigation?.createTraveller,
    path,
    level,
    character: file.character === undefined ? null : resolvePath(path, file.character),
    start: { position, yaw, velocity },
    camera: file.camera ?? 'first-person',
    tuning: file.tuning ?? {},
    buttons,
    steps: file.steps,
    warnings: [...level.warnings, ...findTimeless(file.steps, locate).map(({ message }) => message)],
    locate,
  };
}
