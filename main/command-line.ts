import { basename, extname, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { isRunFile } from '../common/run-file.ts';
import { didYouMean, FileError, kindOf, limitFor, quote } from '../engine/config.ts';
import { CHROMIUM_FLAGS } from './chromium-flags.ts';
import { readSmallFile } from './files/disk.ts';
import { isManifest } from './manifest/read.ts';

export const helpFor = (command: string): string => `Usage: ${command} [options] [FILE...]

  --game FILE        Play the game that a manifest describes
  --level FILE       Play a level: .json, .glb or .gltf, or the name of a built-in one
  --character FILE   Play as a character: .glb, .gltf, .fbx, .vrm or .json
  --tuning FILE      Use a tuning file, and save the tuning panel to it
  --run FILE         Race or watch a run that a friend exported
  --play FILE...     Play playthrough files in the window, then quit
  --traces DIR       With --play, write DIR/NAME.jsonl for each NAME.json
  --fast             With --play, run as fast as the machine can
  --config-dir DIR   Keep keybinds, settings, records and the log in DIR
  --version          Print the version
  --help             Print this text

A FILE without a flag is taken for what it is: a manifest, level, character, tuning, run or playthrough.
Chromium's --no-sandbox and its GPU, display and debugging flags are passed on.

Exit status: 0 done, 1 a playthrough failed, 2 a flag or a file was refused,
3 the game crashed or was closed in the middle of --play.`;

export const EXIT = { done: 0, refused: 2, interrupted: 3 };

export interface Options {
  help: boolean;
  version: boolean;
  fast: boolean;
  game: string | null;
  level: string | null;
  character: string | null;
  tuning: string | null;
  run: string | null;
  traces: string | null;
  'config-dir': string | null;
  play: string[];
}

type PathFlag = 'game' | 'level' | 'character' | 'tuning' | 'run' | 'traces' | 'config-dir';

const FLAGS: Record<keyof Options, { type: 'string' | 'boolean'; short?: string }> = {
  game: { type: 'string' },
  level: { type: 'string' },
  character: { type: 'string' },
  tuning: { type: 'string' },
  run: { type: 'string' },
  traces: { type: 'string' },
  'config-dir': { type: 'string' },
  play: { type: 'string' },
  fast: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
};
const OWN_FLAGS = Object.keys(FLAGS).map((name) => `--${name}`);

export function traceName(playthrough: string): string {
  return `${basename(playthrough, extname(playthrough))}.jsonl`;
}

function checkTogether({ play, traces, ...options }: Options): void {
  if (play.length === 0) {
    if (traces || options.fast) throw new Error(`${traces ? '--traces' : '--fast'} needs --play`);
    return;
  }
  for (const name of ['level', 'character', 'tuning'] as const) {
    if (options[name]) throw new Error(`--${name} cannot go with --play: a playthrough names its own ${name}`);
  }
  if (options.run) throw new Error('--run cannot go with --play');
  const owners = new Map<string, string>();
  for (const file of traces ? play : []) {
    const owner = owners.get(traceName(file)) ?? file;
    if (owner !== file) throw new Error(`${owner} and ${file} would both write the trace ${traceName(file)}`);
    owners.set(traceName(file), file);
  }
}

function isOn(flag: string, value = 'true'): boolean {
  if (/^(false|no|off|0)$/i.test(value)) return false;
  if (/^(true|yes|on|1|)$/i.test(value)) return true;
  throw new Error(`${flag} is true or false, not ${quote(value)}`);
}

/** A file comes without its flag from "Open with", and from PowerShell, which lets npm take the flags. */
function flagFor(path: string): PathFlag | 'play' {
  if (isManifest(path)) return 'game';
  if (isRunFile(path)) return 'run';
  const bytes = readSmallFile(path, limitFor(path));
  // A built-in level goes by its name alone.
  if (!bytes && extname(path)) throw new FileError(path, 'there is no such file');
  const kind = bytes ? kindOf(path, bytes) : 'level';
  return kind === 'playthrough' ? 'play' : kind;
}

/** Paths come out absolute. Throws an Error whose message is for the user. */
export function parseCommandLine(args: string[], folder: string): Options {
  const options: Options = {
    help: false,
    version: false,
    fast: false,
    game: null,
    level: null,
    character: null,
    tuning: null,
    run: null,
    traces: null,
    'config-dir': null,
    play: [],
  };
  const take = (name: PathFlag | 'play', path: string): void => {
    if (name === 'play') options.play.push(path);
    else if (options[name]) throw new Error(`--${name} is given twice: ${options[name]} and ${path}`);
    else options[name] = path;
  };
  // Not strict, because Chromium's flags pass, and a slip deserves a suggestion.
  for (const token of parseArgs({ args, options: FLAGS, strict: false, tokens: true }).tokens) {
    if (token.kind === 'positional') {
      const path = resolve(folder, token.value);
      take(options.play.length > 0 ? 'play' : flagFor(path), path);
    } else if (token.kind === 'option') {
      const { name, value, inlineValue } = token;
      const [flag] = args[token.index].split('=');
      if (CHROMIUM_FLAGS.has(flag)) continue;
      if (flag !== '-h' && !OWN_FLAGS.includes(flag))
        throw new Error(`unknown flag ${quote(flag)}${didYouMean(flag, OWN_FLAGS)}`);
      if (name === 'fast' || name === 'help' || name === 'version') options[name] = isOn(flag, value);
      else if (!value || (!inlineValue && value.startsWith('--'))) throw new Error(`${flag} needs a path after it`);
      else take(name as PathFlag | 'play', resolve(folder, value));
    }
  }
  checkTogether(options);
  return options;
}
