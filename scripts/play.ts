import { closeSync, mkdirSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { parseArgs } from 'node:util';
import { FileError, messageOf } from '../engine/config.ts';
import { type LevelOptions, traceLine } from '../engine/internal.ts';
import { loadPlaythrough, type Model, Player, type Playthrough } from '../engine/node.ts';
import { characterAt } from './characters.ts';
import { typedPath } from './typed-path.ts';

const USAGE = 'Usage: npm run -s play -- A.json B.json ... [--traces DIR]';
const Status = { held: 0, failed: 1, refused: 2 } as const;
/** A trace goes to the disk in stretches of this many characters, so that a long one needs no more memory. */
const STRETCH = 1 << 20;

async function modelOf({ character, locate }: Playthrough): Promise<Model> {
  try {
    return await characterAt(character);
  } catch (error) {
    if (character === null || !(error instanceof FileError)) throw error;
    throw locate([{ path: ['character'], cause: `its character is refused: ${error.message}` }])[0];
  }
}

function run(player: Player, tracePath: string | null): void {
  const { simulation, character } = player;
  const trace = tracePath === null ? null : openSync(tracePath, 'w');
  let lines = '';
  try {
    for (let command = player.next(); command; command = player.next()) {
      simulation.step([command]);
      if (trace === null) continue;
      lines += traceLine(simulation, character);
      if (lines.length < STRETCH) continue;
      writeFileSync(trace, lines);
      lines = '';
    }
  } finally {
    if (trace !== null) {
      writeFileSync(trace, lines);
      closeSync(trace);
    }
  }
}

async function play(path: string, tracePath: string | null, options: LevelOptions): Promise<number> {
  try {
    // A refused file must not leave an earlier run's trace to be taken for its own.
    if (tracePath !== null && tracePath !== path) rmSync(tracePath, { force: true });
    if (tracePath === path) throw new FileError(path, 'its trace would overwrite it; name it .json');
    const playthrough = await loadPlaythrough(path, options);
    for (const message of playthrough.warnings) console.error(`${message} (warning)`);
    const player = new Player(playthrough, await modelOf(playthrough));
    run(player, tracePath);
    const { failures } = player;
    for (const { message } of failures) console.error(message);
    console.log(`${failures.length > 0 ? 'FAIL' : 'ok  '} ${path} (${player.simulation.ticks} ticks)`);
    return failures.length > 0 ? Status.failed : Status.held;
  } catch (error) {
    const isOurFault = error instanceof Error && !(error instanceof FileError) && !('syscall' in error);
    console.error(
      error instanceof FileError ? error.message : `${path}: ${isOurFault ? error.stack : messageOf(error)}`,
    );
    return Status.refused;
  }
}

async function main(): Promise<number> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { traces: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) {
    console.log(USAGE);
    return Status.held;
  }
  if (positionals.length === 0) throw new Error('Name at least one playthrough.');
  const folder = values.traces === undefined ? null : typedPath(values.traces);
  if (folder !== null) mkdirSync(folder, { recursive: true });
  const options: LevelOptions = { models: new Map() };
  const owners = new Map<string, string>();
  let status: number = Status.held;
  for (const path of new Set(positionals.map(typedPath))) {
    const tracePath = folder === null ? null : join(folder, `${parse(path).name}.jsonl`);
    const owner = owners.get(tracePath ?? path);
    if (owner) console.error(new FileError(path, `its trace would overwrite that of ${owner}`).message);
    else owners.set(tracePath ?? path, path);
    status = Math.max(status, owner ? Status.refused : await play(path, tracePath, options));
  }
  return status;
}

process.exitCode = await main().catch((error: unknown) => {
  console.error(`${messageOf(error)}\n${USAGE}`);
  return Status.refused;
});
