import { mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureAssets } from '../assets/build.ts';
import { didYouMean, FileError, foldName, messageOf } from '../engine/config.ts';
import { loadCharacter } from '../engine/node.ts';
import { command, SetupError } from './setup/run.ts';
import { ROWS } from './sheet/rows.ts';

const NAMES = ROWS.map((row) => row.name);
const USAGE = `Usage: npm run contact-sheet -- [--character FILE] [--out DIR] [--only ROW,ROW]

Plays every gait and move, and draws each from the side, the front, behind and the eye.

  --character FILE  a model or a character file (default: the android)
  --out DIR         where ROW.png and overview.png go (default: sheets)
  --only ROW,ROW    only these rows, and no overview

Rows: ${NAMES.join(', ')}`;

function readOptions(): { character?: string; out: string; only?: string; help?: boolean } {
  try {
    return parseArgs({
      options: {
        character: { type: 'string' },
        out: { type: 'string', default: 'sheets' },
        only: { type: 'string' },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    throw new SetupError(`${messageOf(error)}\n\n${USAGE}`);
  }
}

function rowNamed(word: string): string {
  const name = NAMES.find((known) => foldName(known) === foldName(word.trim()));
  if (!name) throw new SetupError(`There is no row called "${word}"${didYouMean(word, NAMES)}\n\n${USAGE}`);
  return name;
}

/** npm moves to the project's root, and the user's paths are relative to where they typed the command. */
function typedPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? '.', path);
}

await command(async () => {
  const options = readOptions();
  if (options.help) {
    console.log(USAGE);
    return 0;
  }
  const names = options.only?.split(',').map(rowNamed) ?? NAMES;
  await ensureAssets();
  const character = options.character === undefined ? null : typedPath(options.character);
  if (character) {
    // Read here first, so that a bad file is refused before Electron starts.
    try {
      const { report } = await loadCharacter(character);
      for (const warning of report.warnings) console.error(warning);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      console.error(error.message);
      return 2;
    }
  }

  const folder = typedPath(options.out);
  await mkdir(folder, { recursive: true }).catch((error: unknown) => {
    throw new SetupError(`${folder} cannot hold the sheets: ${messageOf(error)}`);
  });
  const save = async (name: string, base64: string): Promise<void> => {
    await writeFile(join(folder, `${name}.png`), base64, 'base64');
    console.log(join(folder, `${name}.png`));
  };
  // Loaded only now, so that help and refusals need not wait for Vite and Playwright.
  const { withStudio } = await import('./sheet/launch.ts');
  return withStudio(async (page) => {
    await page.evaluate((file) => window.sheet.open(file), character);
    let status = 0;
    for (const name of names) {
      const { png, fault } = await page.evaluate((row) => window.sheet.drawRow(row), name);
      await save(name, png);
      if (fault) console.error(`${name}: ${fault}`);
      if (fault) status = 1;
    }
    if (options.only === undefined) await save('overview', await page.evaluate(() => window.sheet.drawOverview()));
    return status;
  });
});
