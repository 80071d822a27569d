import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { ensureAssets } from '../assets/build.ts';
import { FLOOR, ModelMaker } from '../engine/testing/index.ts';
import { kindOf } from './check/kind.ts';
import { REPORTS } from './check/reports.ts';

const folder = mkdtempSync(join(tmpdir(), 'surefoot-commands-'));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name, content) {
  writeFileSync(join(folder, name), content.constructor === Object ? JSON.stringify(content) : content);
  return join(folder, name);
}

/** As npm runs it, when the command is typed in the scratch folder. */
function run(script, ...args) {
  const file = fileURLToPath(new URL(`${script}.ts`, import.meta.url));
  const options = { env: { ...process.env, INIT_CWD: folder }, encoding: 'utf8', timeout: 100_000 };
  return spawnSync(process.execPath, ['--import', 'tsx', file, ...args], options);
}

function examplesIn(page) {
  const text = readFileSync(new URL(`../docs/${page}`, import.meta.url), 'utf8');
  return [...text.matchAll(/```json\r?\n([^`]*)```/g)].map(([, json]) => json);
}

const level = { pieces: [FLOOR] };
write('example.json', examplesIn('playthroughs.md')[0]);
write('course.json', examplesIn('levels.md')[0]);
write('race.json', { level: 'course.json', steps: [{ goTo: [0, 0, -26], seconds: 20, expect: { finished: true } }] });
write('fails.json', { level, steps: [{ seconds: 0.5, expect: { grounded: false } }] });
write('broken.json', '{ "steps": [\n  { "seconds": 1 ');

test("play exits with 0 for the manual's examples, and traces the default character", () => {
  expect(run('play', 'example.json', 'race.json', '--traces', 'good')).toMatchObject({ status: 0, stderr: '' });
  const first = JSON.parse(readFileSync(join(folder, 'good/race.jsonl'), 'utf8').split('\n')[0]);
  expect(Object.keys(first).join(' ')).toBe(
    'tick position velocity yaw grounded move camera bones weapon pieces events',
  );
  expect(first.bones.head[1]).toBeGreaterThan(1.4);
  expect(Object.keys(first.pieces)).toEqual(['crate']);
});

test('play exits with 1 for a failure and 2 for a refusal, which stops no other file', () => {
  expect(run('play', 'fails.json').status).toBe(1);
  const { status, stderr } = run('play', 'broken.json', 'fails.json', '--traces', 'bad');
  expect(status).toBe(2);
  expect(stderr).toMatch(/broken\.json:2:18: .*cut short[\s\S]*fails\.json:1:\d+: expect failed/);
  expect(readFileSync(join(folder, 'bad/fails.jsonl'), 'utf8').trim().split('\n')).toHaveLength(30);
  expect(existsSync(join(folder, 'bad/broken.jsonl'))).toBe(false);
});

test('check prints what it understood and exits with 0, or the place of a fault and 2', () => {
  write('keybinds.toml', '[bindings]\njump = "spacebar"\n');
  const good = run('check', 'keybinds.toml');
  expect([good.status, JSON.parse(good.stdout).bindings.jump]).toEqual([0, ['Space']]);
  expect(run('check', 'broken.json')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('broken.json:2:18: '),
  });
});

test('check tells each kind of file, and reports on it', async () => {
  const shop = new ModelMaker();
  shop.floor().setExtras({ surfase: 'wood' });
  const expected = [
    [write('a.toml', 'fieldOfView = 80\n'), 'settings', { settings: { fieldOfView: 80 } }],
    [write('t.json', { StepUp: 0.5 }), 'tuning', { tuning: { stepUp: 0.5 } }],
    [join(folder, 'course.json'), 'level', { title: 'First steps', triangles: 48, warnings: [] }],
    [join(folder, 'fails.json'), 'playthrough', { ticks: 30 }],
    [write('m.glb', await shop.glb()), 'level', { warnings: [expect.stringContaining('did you mean "surface"?')] }],
    [(await ensureAssets()).android, 'character', { restPose: 'T' }],
  ];
  for (const [path, kind, report] of expected) {
    expect(await kindOf(path)).toBe(kind);
    expect(await REPORTS[kind](path)).toMatchObject(report);
  }
});
