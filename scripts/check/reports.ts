import { ACTIONS } from '../../common/actions.ts';
import { readSettings } from '../../common/settings/read.ts';
import { type FileError, readKeybinds } from '../../engine/config.ts';
import { loadTuning, ticksOf } from '../../engine/internal.ts';
import { type Level, loadLevel, loadPlaythrough, nodeSource } from '../../engine/node.ts';
import { loadRun } from '../../renderer/game/replay/run-file.ts';
import { type FileKind, readConfigText } from './kind.ts';

/** What was understood of a file, as plain JSON. */
export type Report = Record<string, unknown> & { warnings?: string[] };

const messages = (warnings: FileError[]): string[] => warnings.map(({ message }) => message);

/** Without what is null, or as it is by default. */
function pieceReport(level: Level, index: number): object {
  const { vertices, indices, motion, shape, position, rotation, size, look: whole, ...piece } = level.pieces[index];
  const { form, parts, ...look } = whole;
  const defaults: Record<string, unknown> = {
    solid: true,
    visible: true,
    mass: 0,
    order: 0,
    required: false,
    layer: 'default',
  };
  const told = Object.entries({ ...piece, ...look }).filter(([key, value]) => value !== (defaults[key] ?? null));
  const seconds = motion?.keyframes?.times.at(-1);
  return {
    shape: form,
    collidesAs: shape === form ? undefined : shape,
    position,
    rotation,
    size,
    triangles: indices.length / 3,
    ...Object.fromEntries(told),
    motion: motion ? { ...motion, keyframes: undefined, animatedSeconds: seconds } : undefined,
  };
}

function levelReport(level: Level): Report {
  const { title, description, sky, medals } = level;
  return {
    title,
    description: description || undefined,
    sky,
    medals: medals ?? undefined,
    spawn: level.spawn,
    triangles: level.pieces.reduce((sum, { indices, solid }) => sum + (solid ? indices.length / 3 : 0), 0),
    pieces: level.pieces.map((_, index) => pieceReport(level, index)),
  };
}

async function characterReport(path: string): Promise<Report> {
  // Only a character needs the default one built.
  const { characterAt } = await import('../characters.ts');
  return { ...(await characterAt(path)).report };
}

export const REPORTS: Record<FileKind, (path: string) => Promise<Report>> = {
  keybinds: async (path) => ({ bindings: readKeybinds(await readConfigText(path), path, ACTIONS) }),
  settings: async (path) => {
    const { settings, warnings } = readSettings(await readConfigText(path), path);
    return { settings, warnings: messages(warnings) };
  },
  level: async (path) => {
    const loaded = await loadLevel(path);
    return { kind: 'level', ...levelReport(loaded), warnings: [...loaded.warnings] };
  },
  playthrough: async (path) => {
    const { level, character, start, camera, tuning, steps, warnings } = await loadPlaythrough(path);
    const worn = character === null ? [] : ((await characterReport(character)).warnings ?? []);
    const ticks = steps.reduce((sum, step) => sum + ticksOf(step), 0);
    const { title, ...understood } = levelReport(level);
    const all = [...warnings, ...worn];
    return { kind: 'playthrough', level: understood, character, start, camera, tuning, ticks, steps, warnings: all };
  },
  tuning: async (path) => {
    const { value, warnings } = await loadTuning(nodeSource, path);
    return { kind: 'tuning', tuning: value, warnings: messages(warnings) };
  },
  game: async (path) => {
    const { checkGame } = await import('./game.ts');
    const { manifest, files, warnings } = await checkGame(path);
    return { kind: 'game', ...manifest, files, warnings };
  },
  run: async (path) => {
    const { ghost, ...run } = await loadRun(nodeSource, path);
    return { kind: 'run', ...run, ticks: ghost.ticks };
  },
  character: async (path) => ({ kind: 'character', ...(await characterReport(path)) }),
};
