import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { type Figures, print } from './print.ts';

const BENCHES: Record<string, () => Promise<{ run(): Promise<Figures> }>> = {
  motor: () => import('./motor/motor.ts'),
  tick: () => import('./tick.ts'),
  pose: () => import('./pose.ts'),
  crowd: () => import('./crowd.ts'),
  props: () => import('./props.ts'),
  world: () => import('./world.ts'),
  net: () => import('./net.ts'),
  navigation: () => import('./navigation.ts'),
  androids: () => import('./androids.ts'),
  render: () => import('./render.ts'),
  start: () => import('./start.ts'),
};

const USAGE = `npm run bench -- [${Object.keys(BENCHES).join(' ')}] [--json]`;

/** Each bench gets a process of its own, so that none inherits another's compiled code or heap. */
function runApart(name: string): Figures {
  const command = [...process.execArgv, fileURLToPath(import.meta.url), name, '--json'];
  return JSON.parse(
    execFileSync(process.execPath, command, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }),
  );
}

async function runHere(name: string): Promise<Figures> {
  // Whatever a peer or the set-up prints must stay out of the figures.
  const { log } = console;
  console.log = console.error;
  const figures = await (await BENCHES[name]()).run();
  console.log = log;
  return { [name]: figures };
}

const { values, positionals } = parseArgs({ allowPositionals: true, strict: false });
const unknown = [
  ...Object.keys(values).filter((flag) => flag !== 'json'),
  ...positionals.filter((name) => !Object.hasOwn(BENCHES, name)),
];
if (unknown.length > 0) {
  console.error(`Unknown: ${unknown.join(', ')}\n${USAGE}`);
  process.exit(2);
}

const all: Figures = {};
const names = positionals.length > 0 ? positionals : Object.keys(BENCHES);
for (const name of names) {
  let figures: Figures;
  try {
    figures = names.length === 1 ? await runHere(name) : runApart(name);
  } catch (error) {
    // One bench that cannot run, as for want of a display, loses no other's figures.
    figures = { [name]: { failed: error instanceof Error ? error.message.split('\n')[0] : String(error) } };
    console.error(error);
    process.exitCode = 1;
  }
  Object.assign(all, figures);
  if (!values.json) print(figures);
}
if (values.json) process.stdout.write(`${JSON.stringify(all)}\n`);
