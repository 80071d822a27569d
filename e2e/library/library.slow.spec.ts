import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { _electron } from '@playwright/test';
import { build, createLogger, createServer, preview } from 'vite';
import { ROOT } from '../../scripts/setup/run.ts';
import { sandboxFlags } from '../../scripts/setup/runtime.ts';
import { showroom } from '../picture/showroom.ts';
import { removeFolder, temporaryFolder } from '../support/app.ts';
import { expect, test } from '../support/test.ts';
import { handOver, playAdventure } from './adventure.ts';
import { checkNavigationPage, writeNavigationPage } from './navigation.ts';

// What `npm run`, Playwright and Electron-based editors leave in the environment is not in a maker's.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_config_local_prefix|ELECTRON_RUN_AS_NODE|FORCE_COLOR|GIT_(DIR|INDEX_FILE))$/.test(name),
  ),
);

function run(cwd, program, ...args) {
  const shell = process.platform === 'win32' && program === 'npm';
  return promisify(execFile)(program, args, { cwd, env, shell }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
}

const sh = async (...command) => (await run(...command)).stdout.trim();

function ourVersion(folder) {
  const { name, version } = JSON.parse(readFileSync(join(ROOT, 'node_modules', folder, 'package.json')));
  return `${name}@${version}`;
}

const REACT = ['react', 'react-dom', '@react-three/fiber', '@types/react', '@types/react-dom'];

let top: string;
let tarball: string;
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
  const flags = ['--prefer-offline', '--no-audit', '--no-fund', '--loglevel=warn'];
  const { stderr } = await run(project, 'npm', 'install', ...flags, origin, ...others.map(ourVersion));
  // npm itself warns of every git dependency that it cannot check its integrity.
  expect(stderr.split('\n').filter((line) => /warn/.test(line) && !/integrity check|^npm warn cli/.test(line))).toEqual(
    [],
  );
  expect(
    readdirSync(join(project, 'node_modules')).filter((each) => /colyseus|electron|koffi|vite/.test(each)),
  ).toEqual([]);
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
async function expectPrograms(project, names, more = {}) {
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', types: [], outDir: 'built', ...more };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, exclude: ['online', 'built'] }));
  await sh(project, process.execPath, join(ROOT, 'node_modules/typescript/bin/tsc'));
  for (const name of names) {
    const text = readFileSync(join(project, `${name}.ts`), 'utf8');
    const promised = [...text.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, line]) => line);
    expect(await sh(project, process.execPath, `built/${name}.js`)).toBe(promised.join('\n'));
  }
}

test('the library installs from npm pack, and runs the Node example', async () => {
  tarball = join(top, (await sh(ROOT, 'npm', 'pack', '--silent', '--pack-destination', top)).split('\n').at(-1));
  await expectNodeExample(await install('packed', tarball, 'three', '@types/three'));
});

test('the package passes publint and attw', async () => {
  expect(await sh(ROOT, 'npm', 'exec', '--', 'publint', '--strict', tarball)).not.toMatch(/warning|error/i);
  expect(await sh(ROOT, 'npm', 'exec', '--', 'attw', tarball, '--profile', 'esm-only', '--format', 'ascii')).toContain(
    'node16 (from ESM): 🟢 (ESM)',
  );
});

test('the examples and the manual’s programs type-check against it, and print what the manual says', async () => {
  const project = join(top, 'packed');
  // React's example is checked in a project of its own.
  removeFolder(join(project, 'react'));
  const manual = ['library', 'extending', 'world', 'navigation']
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

/** Builds a page as a maker would, and hands it to `play` in a browser. Neither may complain. `serve` is Vite's dev server. */
async function inBrowser(root, play, mode = 'production') {
  const warnings = [];
  const warn = (message) => warnings.push(message);
  const config = {
    root,
    configFile: false,
    customLogger: { ...createLogger('error'), warn, warnOnce: warn },
    // React runs effects twice only in its development build.
    define: { 'process.env.NODE_ENV': JSON.stringify(mode) },
    // three alone is past Vite's 500 kB.
    build: { chunkSizeWarningLimit: Infinity },
    preview: { host: '127.0.0.1', port: 0 },
    server: { host: '127.0.0.1', port: 0 },
  } as const;
  if (mode !== 'serve') await build(config);
  expect(warnings).toEqual([]);
  const server = await (mode === 'serve' ? (await createServer(config)).listen() : preview(config));
  const flags = ['--ignore-gpu-blocklist', '--use-angle=gl', `--user-data-dir=${join(top, 'profile')}`];
  const args = [...sandboxFlags(), ...flags, join(import.meta.dirname, 'window.js')];
  const electron = await _electron.launch({ executablePath: process.env.SUREFOOT_ELECTRON, args, env });
  try {
    const page = await electron.firstWindow();
    const [errors, fetched] = [[], []];
    page.on('pageerror', (error) => errors.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('request', (request) => request.url().startsWith('http') && fetched.push(new URL(request.url()).pathname));
    await page.goto(server.resolvedUrls.local[0]);
    await play(page, fetched);
    expect(errors).toEqual([]);
  } finally {
    await electron.close();
    await server.close();
  }
}

/** The same, once the page shows the android. */
function withPage(root, play, mode = 'production') {
  const playOnceDrawn = async (page, fetched) => {
    await page.waitForSelector('canvas');
    await expect.poll(() => darkShare(page)).toBeGreaterThan(0.01);
    await page.screenshot({ path: test.info().outputPath('start.png') });
    await play(page, fetched);
  };
  return inBrowser(root, playOnceDrawn, mode);
}

/** Read within a frame, after the example has drawn it. Under the middle, only the android's joints are dark. */
const darkShare = (page) =>
  page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const canvas = document.querySelector('canvas');
    const context = new OffscreenCanvas(40, 40).getContext('2d');
    const { width, height } = canvas;
    context.drawImage(canvas, width / 2 - height / 8, height / 2, height / 4, height / 2, 0, 0, 40, 40);
    const { data } = context.getImageData(0, 0, 40, 40);
    return data.filter((red, i) => i % 4 === 0 && red < 70 && data[i + 3] > 0).length / 1600;
  });

async function playByKeys(page) {
  await page.keyboard.press('KeyV');
  await expect.poll(() => darkShare(page)).toBe(0);
  await page.keyboard.down('KeyW');
  await expect(page).toHaveTitle('Finished!');
}

async function playByTouch(page) {
  const devTools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await devTools.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  await touch('touchStart', { x: 200, y: 40 });
  await touch('touchEnd');
  const button = page.getByRole('button', { name: 'First or third person' });
  await expect(button).toBeVisible();
  await page.screenshot({ path: test.info().outputPath('touch.png') });
  // One thumb rests on the stick while another presses a button.
  const { x, y } = await button.boundingBox();
  const thumb = { id: 0, x: 100, y: 200 };
  await touch('touchStart', thumb);
  await touch('touchStart', thumb, { id: 1, x: x + 30, y: y + 30 });
  await expect.poll(() => darkShare(page)).toBe(0);
  await touch('touchMove', { ...thumb, y: 120 }, { id: 1, x: x + 30, y: y + 30 });
  await expect(page).toHaveTitle('Finished!');
  await touch('touchEnd');
  expect(await page.evaluate(() => document.pointerLockElement)).toBeNull();
  await page.keyboard.press('KeyS');
  await expect(button).toBeHidden();
}

test('the page example is 25 lines, fetches the touch sticks only when touched, and is finished by touch', async () => {
  const root = join(top, 'packed/vite');
  expect(readFileSync(join(root, 'main.ts'), 'utf8').trim().split('\n').length).toBeLessThanOrEqual(25);
  await withPage(root, async (page, fetched) => {
    expect(fetched.join()).not.toMatch(/touch|level-models/);
    await playByTouch(page);
    expect(fetched.join()).toContain('touch');
  });
});

test('gzipped, a page takes at most 250 kB beside three, and the android at most 250 kB more', async () => {
  const options = { write: false, rolldownOptions: { external: /^three(\/|$)/ } };
  const { output } = await build({
    root: join(top, 'packed/vite'),
    configFile: false,
    logLevel: 'error',
    build: options,
  });
  const kilobytes = (names) =>
    output.reduce((sum, { name, code }) => sum + (code && names(name) ? gzipSync(code).length / 1000 : 0), 0);
  const isAndroid = (name) => name === 'built-in';
  // Beside the `three` package, and the parts that are fetched only for a file or a touch screen that needs them.
  const [page, android] = [
    kilobytes(
      (name) => !isAndroid(name) && !/^(draco|ktx2|fbx|vrm|navigation|touch|simplifier|level-models)/.test(name),
    ),
    kilobytes(isAndroid),
  ];
  console.log(`The page takes ${page.toFixed(0)} kB, and the android ${android.toFixed(0)} kB.`);
  expect(page).toBeLessThanOrEqual(250);
  expect(android).toBeGreaterThan(0);
  expect(android).toBeLessThanOrEqual(250);
});

test('a maker’s own scene, with only the character drawn by us, is played to its finish', () =>
  withPage(join(top, 'packed/own-scene'), playByKeys));

test('the adventure is under 500 lines, and is played to its end, the last part by touch', async () => {
  const root = join(top, 'packed/adventure');
  const files = readdirSync(root).map((name) => readFileSync(join(root, name), 'utf8'));
  expect(files.join('').split('\n').length).toBeLessThan(500);
  expect(files.join('')).not.toContain('surefoot/internal');
  handOver(root);
  await inBrowser(root, playAdventure);
});

for (const mode of ['production', 'serve'])
  test(`a maker’s page builds its navigation in a worker, caches it and mends it (${mode})`, () =>
    inBrowser(writeNavigationPage(join(top, 'packed/navigation')), checkNavigationPage, mode));

test('a maker’s page decodes Draco meshes and KTX2 textures', async () => {
  const root = join(top, 'packed/decoders');
  cpSync(join(top, 'packed/vite'), root, { recursive: true });
  writeFileSync(join(root, 'showroom.glb'), await showroom());
  const program = readFileSync(join(root, 'main.ts'), 'utf8').replace('../level.json', './showroom.glb');
  const report =
    "document.title = ['etc1s', 'uastc'].map((name) => scene.getObjectByName(name).children[0].material.map.image.width);";
  writeFileSync(join(root, 'main.ts'), program + report);
  await withPage(root, (page) => expect(page).toHaveTitle('16,16'));
});

test('the react-three-fiber example type-checks, and is played to its finish in StrictMode', async () => {
  const project = await install('fiber', tarball, 'three', '@types/three', ...REACT);
  await expectPrograms(project, [], { jsx: 'react-jsx', skipLibCheck: true });
  await withPage(join(project, 'react'), playByKeys, 'development');
});

test('the programs and examples of 0.1.0 still type-check and run', async () => {
  // Inside the project, whose node_modules they share.
  const project = join(top, 'packed/released');
  cpSync(join(ROOT, 'e2e/released/0.1.0/programs'), project, { recursive: true });
  await expectPrograms(project, ['first', 'move', 'camera-mode']);
  await expectNodeExample(project);
  await withPage(join(project, 'vite'), playByKeys);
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
