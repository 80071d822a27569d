import { basename, extname, resolve } from 'node:path';
import { didYouMean, quote } from '../engine/config.ts';
import { CHROMIUM_FLAGS } from './chromium-flags.ts';

export const HELP = `Usage: surefoot [options]

  --level FILE       Play a level: .json, .glb or .gltf, or the name of a built-in one
  --character FILE   Play as a character: .glb, .gltf, .fbx, .vrm or .json
  --tuning FILE      Use a tuning file, and save the tuning panel to it
  --play FILE...     Play playthrough files in the window, then quit
  --traces DIR       With --play, write DIR/NAME.jsonl for each NAME.json
  --fast             With --play, run as fast as the machine can
  --config-dir DIR   Keep keybinds, settings, records and the log in DIR
  --version          Print the version
  --help             Print this text

Chromium's --no-sandbox and its GPU, display and debugging flags are passed on.

Exit status: 0 done, 1 a playthrough failed, 2 a flag or a file was refused,
3 the game crashed or was closed in the middle of --play.`;

export const EXIT = { done: 0, refused: 2, interrupted: 3 };

export interface Options {
  help: boolean;
  version: boolean;
  fast: boolean;
  level: string | null;
  character: string | null;
  tuning: string | null;
  traces: string | null;
  'config-dir': string | null;
  play: string[];
}

const PATH_FLAGS = ['level', 'character', 'tuning', 'traces', 'config-dir'] as const;
const OWN_FLAGS = [...PATH_FLAGS, 'play', 'fast', 'help', 'version'].map((name) => `--${name}`);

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
  const owners = new Map<string, string>();
  for (const file of traces ? play : []) {
    const owner = owners.get(traceName(file)) ?? file;
    if (owner !== file) throw new Error(`${owner} and ${file} would both write the trace ${traceName(file)}`);
    owners.set(traceName(file), file);
  }
}

/** Paths come out absolute. Throws an Error whose message is for the user. */
export function parseCommandLine(args: readonly string[], folder: string): Options {
  const options: Options = {
    help: false,
    version: false,
    fast: false,
    level: null,
    character: null,
    tuning: null,
    traces: null,
    'config-dir': null,
    play: [],
  };
  const words = [...args];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const [, flag, attached] = /^(-[^=]*)(?:=(.*))?$/s.exec(word) ?? [];
    const path = (): string => {
      const value = attached ?? (words[0]?.startsWith('--') ? undefined : words.shift());
      if (!value) throw new Error(`${flag} needs a path after it`);
      return resolve(folder, value);
    };
    const name = PATH_FLAGS.find((name) => flag === `--${name}`);
    if (name) {
      if (options[name]) throw new Error(`${flag} is given twice`);
      options[name] = path();
    } else if (flag === '--play') options.play.push(path());
    else if (flag === '--help' || flag === '-h') options.help = true;
    else if (flag === '--fast') options.fast = true;
    else if (flag === '--version') options.version = true;
    else if (flag === undefined && options.play.length > 0) options.play.push(resolve(folder, word));
    else if (flag === undefined) throw new Error(`${quote(word)} needs --level, --character or --play before it`);
    else if (!CHROMIUM_FLAGS.has(flag)) throw new Error(`unknown flag ${quote(flag)}${didYouMean(flag, OWN_FLAGS)}`);
  }
  checkTogether(options);
  return options;
}
