import { parseArgs } from 'node:util';
import { FileError, messageOf } from '../engine/config.ts';
import { KINDS, kindOf } from './check/kind.ts';
import { REPORTS } from './check/reports.ts';
import { typedPath } from './typed-path.ts';

const USAGE = `Usage: npm run -s check -- FILE [--as ${KINDS.join('|')}]`;
const REFUSED = 2;

/** Indented, with each list of numbers on one line. A line break in a string is escaped, so none is touched. */
function pretty(report: object): string {
  return JSON.stringify(report, null, 2).replace(/\[\n[-+\d.e,\s]+\]/g, (list) => `[${JSON.parse(list).join(', ')}]`);
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { as: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return console.log(USAGE);
  if (positionals.length !== 1) throw new Error('Name one file.');
  const given = KINDS.find((kind) => kind === values.as);
  if (values.as !== undefined && !given) throw new Error(`There is no kind of file called "${values.as}".`);
  const path = typedPath(positionals[0]);
  const report = await REPORTS[given ?? (await kindOf(path))](path);
  console.log(pretty(report));
  for (const warning of report.warnings ?? []) console.error(`${warning} (warning)`);
}

// A reader such as `head` may stop early.
process.stdout.on('error', () => {});

await main().catch((error: unknown) => {
  console.error(error instanceof FileError ? error.message : `${messageOf(error)}\n${USAGE}`);
  process.exitCode = REFUSED;
});
