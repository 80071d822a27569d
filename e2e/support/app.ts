import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { sandboxFlags } from '../../scripts/setup/runtime.ts';

const LAUNCH_TIMEOUT_MS = 120_000;

export interface AppOptions {
  args?: string[];
  /** Default: a new, empty folder that is removed when the app is closed. */
  configFolder?: string;
  /** A script that starts Electron in some special way. */
  program?: string;
  cwd?: string;
  env?: Record<string, string>;
}

export interface App {
  electron: ElectronApplication;
  page: Page;
  configFolder: string;
  /** Uncaught exceptions and console errors of the page. */
  errors: string[];
  close(): Promise<void>;
}

export function temporaryFolder(): string {
  return mkdtempSync(join(tmpdir(), 'surefoot-'));
}

export function removeFolder(folder: string): void {
  // Chromium's helpers may still be writing their last files.
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
}

function commandLine(options: AppOptions, configFolder: string) {
  const { SUREFOOT_ELECTRON: program, SUREFOOT_MAIN: main, ELECTRON_RUN_AS_NODE: _, ...inherited } = process.env;
  if (!program || !main) throw new Error('Run specs with `npm run e2e`, and scripts inside withWorkbench().');
  return {
    program: options.program ?? program,
    args: [...sandboxFlags(), main, '--config-dir', configFolder, ...(options.args ?? [])],
    // Specs look for English text, whatever the system speaks.
    env: { ...inherited, LANGUAGE: 'en', ...options.env } as Record<string, string>,
  };
}

/** Starts the app under Playwright, and waits for its page. */
export async function launchApp(options: AppOptions = {}): Promise<App> {
  const configFolder = options.configFolder ?? temporaryFolder();
  const { program, args, env } = commandLine(options, configFolder);
  const electron = await _electron.launch({
    executablePath: program,
    args,
    env,
    cwd: options.cwd,
    timeout: LAUNCH_TIMEOUT_MS,
  });
  const errors: string[] = [];
  electron.context().on('weberror', (error) => errors.push(String(error.error().stack)));
  electron.context().on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  const page = await electron.firstWindow({ timeout: LAUNCH_TIMEOUT_MS });
  await page.waitForURL('app://**', { waitUntil: 'domcontentloaded', timeout: LAUNCH_TIMEOUT_MS });
  await page.waitForFunction('innerWidth > 0', null, { timeout: LAUNCH_TIMEOUT_MS });
  // tsx wraps named functions in this helper, also those that a script sends to the app to be evaluated.
  const helper = 'void (globalThis.__name = (named) => named)';
  await Promise.all([electron.evaluate(helper), page.evaluate(helper)]);
  const close = async (): Promise<void> => {
    await electron.close();
    if (!options.configFolder) removeFolder(configFolder);
  };
  return { electron, page, configFolder, errors, close };
}

export interface Run {
  process: ChildProcessWithoutNullStreams;
  ended: Promise<{ status: number | null; stdout: string; stderr: string }>;
}

/** Starts the app as a user's shell would, with no debugger attached: for `--play`, `--help` and exit statuses. */
export function runApp(options: AppOptions = {}): Run {
  const configFolder = options.configFolder ?? temporaryFolder();
  const { program, args, env } = commandLine(options, configFolder);
  const child = spawn(program, args, { env, cwd: options.cwd });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => {
      output[name] += text;
    });
  }
  const ended = once(child, 'close').then(([status]) => {
    if (!options.configFolder) removeFolder(configFolder);
    return { status, ...output };
  });
  return { process: child, ended };
}

/** Sets the size of the page, in CSS pixels, and waits until it has it. */
export async function resize(app: App, width: number, height: number): Promise<void> {
  await app.electron.evaluate(
    ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(size.width, size.height),
    { width, height },
  );
  await app.page.waitForFunction(([w, h]) => innerWidth === w && innerHeight === h, [width, height]);
}
