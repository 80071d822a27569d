import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, relative, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { FileError, messageOf } from '../engine/config.ts';
import { loadTuning } from '../engine/internal.ts';
import { loadLevel, nodeSource } from '../engine/node.ts';
import { explore } from './explore/explore.ts';
import { typedPath } from './typed-path.ts';

const USAGE = 'Usage: npm run -s explore -- LEVEL [--out FILE] [--tuning FILE]';
const Status = { finished: 0, unfinished: 1, refused: 2 } as const;

function write(out: string, levelPath: string, tuning: object, steps: object[]): void {
  const level = relative(dirname(out), levelPath).replaceAll(sep, '/');
  const head = JSON.stringify({ version: 1, level, camera: 'first-person', tuning }, null, 2).slice(0, -2);
  const lines = steps.map((step) => `    ${JSON.stringify(step)}`).join(',\n');
  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(out, `${head},\n  "steps": [\n${lines}\n  ]\n}\n`);
}

async function main(): Promise<number> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { out: { type: 'string' }, tuning: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) {
    console.log(USAGE);
    return Status.finished;
  }
  if (positionals.length !== 1) throw new Error('Name one level.');
  const path = typedPath(positionals[0]);
  const [out, tuningPath] = [values.out, values.tuning].map((file) => (file === undefined ? null : typedPath(file)));
  const level = await loadLevel(path);
  if (out !== null && [path, tuningPath, ...level.files].includes(out))
    throw new FileError(out, 'the playthrough would overwrite it');
  const tuning = tuningPath === null ? { value: {}, warnings: [] } : await loadTuning(nodeSource, tuningPath);
  for (const message of [...level.warnings, ...tuning.warnings]) console.error(`${message} (warning)`);
  const { isFinished, steps, summary, findings } = explore(level, tuning.value);
  for (const finding of findings) (isFinished ? console.log : console.error)(`${path}: ${finding}`);
  console.log(`${isFinished ? 'ok  ' : 'FAIL'} ${path}: ${summary}`);
  if (out !== null && isFinished) write(out, path, tuning.value, steps);
  return isFinished ? Status.finished : Status.unfinished;
}

process.exitCode = await main().catch((error: unknown) => {
  console.error(
    error instanceof FileError || error instanceof RangeError ? error.message : `${messageOf(error)}\n${USAGE}`,
  );
  return Status.refused;
});
