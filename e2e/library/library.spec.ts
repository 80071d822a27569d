import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { _electron } from '@playwright/test';
import { build, preview } from 'vite';
import { ROOT } from '../../scripts/setup/run.ts';
import { sandboxFlags } from '../../scripts/setup/runtime.ts';
import { removeFolder, temporaryFolder } from '../support/app.ts';
import { expect, test } from '../support/test.ts';

// What `npm run` and Electron-based editors leave in the environment is not in a maker's.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_config_local_prefix|ELECTRON_RUN_AS_NODE|GIT_(DIR|INDEX_FILE))$/.test(name),
  ),
);

async function sh(cwd, program, ...args) {
  const shell = process.platform === 'win32' && program === 'npm';
  const { stdout } = await promisify(execFile)(program, args, { cwd, env, shell }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout.trim();
}

function ourVersion(folder) {
  const { name, version } = JSON.parse(readFileSync(join(ROOT, 'node_modules', folder, 'package.json')));
  return `${name}@${version}`;
}

let top: string;
test.beforeAll(() => {
  top = temporaryFolder();
});
test.afterAll(() => removeFolder(top));
test.describe.configure({ mode: 'serial', timeout: 400_000 });

/** A maker's project, with the library from `origin` and a copy of the examples. */
async function install(name, origin, ...others) {
  const project = join(top, name);
  cpSync(join(ROOT, 'examples'), project, { recursive: true });
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  await sh(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', origin, ...others.map(ourVersion));
  expect(readdirSync(join(project, 'node_modules')).filter((each) => /electron|koffi|vite/.test(each))).toEqual([]);
  return project;
}

/** 10 m at 4 m/s, of which 4 m are a ramp that rises 1 m. */
async function expectNodeExample(project) {
  const [, seconds, footsteps] = /^Finished after (.*) s and (.*) footsteps, 1\.00 m up\.$/.exec(
    await sh(project, process.execPath, 'node/run.js'),
  );
  expect(Number(seconds)).toBeCloseTo(2.5, 0);
  expect(Number(footsteps)).toBeGreaterThan(4);
}

/** Type-checks the whole project, and runs the named programs. Each says in comments what it prints. */
async function expectPrograms(project, names) {
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', types: [], outDir: 'built' };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  await sh(project, process.execPath, join(ROOT, 'node_modules/typescript/bin/tsc'));
  for (const name of names) {
    const text = readFileSync(join(project, `${name}.ts`), 'utf8');
    const promised = [...text.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, line]) => line);
    expect(await sh(project, process.execPath, `built/${name}.js`)).toBe(promised.join('\n'));
  }
}

test('the library installs from npm pack, and runs the Node example', async () => {
  const tarball = (await sh(ROOT, 'npm', 'pack', '--silent', '--pack-destination', top)).split('\n').at(-1);
  await expectNodeExample(await install('packed', join(top, tarball), 'three', '@types/three'));
});

test('the examples and the manual’s programs type-check against it, and print what the manual says', async () => {
  const project = join(top, 'packed');
  const manual = ['library', 'extending', 'world']
    .map((page) => readFileSync(join(ROOT, `docs/${page}.md`), 'utf8'))
    .join('');
  const programs = [...manual.matchAll(/```ts\n(import [^`]*)```/g)];
  expect(programs.length).toBeGreaterThanOrEqual(5);
  for (const [i, [, text]] of programs.entries()) writeFileSync(join(project, `manual-${i}.ts`), text);
  const wrong = "import { createCommand } from 'surefoot';\n// @ts-expect-error\ncreateCommand().forward = 'fast';";
  writeFileSync(join(project, 'wrong.ts'), wrong);
  await expectPrograms(
    project,
    programs.map((_, i) => `manual-${i}`),
  );
});

async function expectPageExample(root) {
  const text = readdirSync(root).map((name) => readFileSync(join(root, name), 'utf8'));
  expect(text.join('').split('\n').length).toBeLessThan(60);
  const config = { root, configFile: false, logLevel: 'error', preview: { host: '127.0.0.1', port: 0 } } as const;
  await build(config);
  const server = await preview(config);
  const flags = ['--ignore-gpu-blocklist', '--use-angle=gl', `--user-data-dir=${join(top, 'profile')}`];
  const args = [...sandboxFlags(), ...flags, join(import.meta.dirname, 'window.js')];
  const electron = await _electron.launch({ executablePath: process.env.SUREFOOT_ELECTRON, args, env });
  try {
    const page = await electron.firstWindow();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.goto(server.resolvedUrls.local[0]);
    await page.waitForSelector('canvas');
    // Read within a frame, after the example has drawn it. Under the middle, only the android's joints are dark.
    const darkShare = () =>
      page.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        const canvas = document.querySelector('canvas');
        const context = new OffscreenCanvas(40, 40).getContext('2d');
        const { width, height } = canvas;
        context.drawImage(canvas, width / 2 - height / 8, height / 2, height / 4, height / 2, 0, 0, 40, 40);
        const { data } = context.getImageData(0, 0, 40, 40);
        return data.filter((red, i) => i % 4 === 0 && red < 70 && data[i + 3] > 0).length / 1600;
      });
    await expect.poll(darkShare).toBeGreaterThan(0.01);
    await page.keyboard.press('KeyV');
    await expect.poll(darkShare).toBe(0);
    await page.keyboard.down('KeyW');
    await expect(page).toHaveTitle('Finished!');
    expect(errors).toEqual([]);
  } finally {
    await electron.close();
    await server.close();
  }
}

test('the page example is under 60 lines, and is played to its finish in a browser', () =>
  expectPageExample(join(top, 'packed/vite')));

test('the programs and examples of 0.1.0 still type-check and run', async () => {
  // Inside the project, whose node_modules they share.
  const project = join(top, 'packed/released');
  cpSync(join(ROOT, 'e2e/released/0.1.0/programs'), project, { recursive: true });
  await expectPrograms(project, ['first', 'move', 'camera-mode']);
  await expectNodeExample(project);
  await expectPageExample(join(project, 'vite'));
});

test('the library installs from a git URL, and runs the Node example on the oldest three', async () => {
  // A repository of the files as they are now, committed or not.
  const repository = join(top, 'surefoot.git');
  mkdirSync(repository);
  await sh(repository, 'git', 'init', '--bare');
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false'];
  const git = (...args) => sh(ROOT, 'git', `--git-dir=${repository}`, `--work-tree=${ROOT}`, ...identity, ...args);
  await git('add', '--all');
  await git('commit', '--quiet', '--no-verify', '--message=Test');
  await expectNodeExample(await install('cloned', `git+${pathToFileURL(repository)}`, 'three-oldest'));
});
