import { lstatSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { ACTIONS } from '../../common/actions.ts';
import { Queue } from '../files/queue.ts';
import { folderWith, itOnPosix, PATIENCE } from '../testing/folder.ts';
import { ConfigFile } from './config-file.ts';
import { keybindsFile } from './formats.ts';

async function open(at, configFolder = at()) {
  const notices = [];
  const queue = new Queue();
  const file = new ConfigFile(keybindsFile({}), {
    configFolder,
    stateFolder: at('state'),
    queue,
    notify: (n) => notices.push(n),
  });
  const seen = [];
  file.onChange = () => seen.push(file.values.jump.join());
  onTestFinished(() => {
    file.close();
    return queue.drain();
  });
  await queue.drain();
  return { file, notices, seen, queue, text: () => readFileSync(at('keybinds.toml'), 'utf8') };
}

it('writes the file on first run', async () => {
  const { file, text } = await open(folderWith());
  expect(text()).toContain('jump = ["Space", "PadSouth"]');
  expect(file.values).toEqual(ACTIONS.defaults);
});

it('follows one save by rename after another', async () => {
  const at = folderWith();
  const { seen } = await open(at);
  for (const key of ['KeyE', 'KeyG', 'KeyH']) {
    writeFileSync(at('swap'), `jump = "${key}"`);
    renameSync(at('swap'), at('keybinds.toml'));
    await expect.poll(() => seen.at(-1), PATIENCE).toBe(key);
  }
});

it('keeps the last good values through a mistake and a restart, and leaves the file alone', async () => {
  const at = folderWith({ 'keybinds.toml': 'jump = "E"' });
  const first = await open(at);
  writeFileSync(at('keybinds.toml'), 'jump = "Spcae"');
  await expect.poll(() => first.file.problems, PATIENCE).toEqual([expect.stringContaining('keybinds.toml:1:8: ')]);
  expect(first.file.values.jump).toEqual(['KeyE']);
  first.file.close();

  const { file, notices, text } = await open(at);
  await file.change({ roll: ['KeyZ'] });
  expect(file.values).toMatchObject({ jump: ['KeyE'], roll: ['KeyZ'] });
  expect(notices).toEqual([expect.stringContaining('left alone')]);
  expect(text()).toBe('jump = "Spcae"');

  writeFileSync(at('keybinds.toml'), 'jump = "G"');
  await expect.poll(() => file.problems, PATIENCE).toEqual([]);
  expect(file.values).toMatchObject({ jump: ['KeyG'], roll: ['KeyZ'] });
  await expect.poll(text, PATIENCE).toContain('roll = ["KeyZ"]');
});

it('does not write over an edit that it has not noticed yet, nor lose the last of a burst', async () => {
  const at = folderWith();
  const { file, text } = await open(at);
  writeFileSync(at('keybinds.toml'), '[bindings]\nroll = "Z" # mine\n');
  const saves = [];
  for (const key of ['KeyE', 'KeyG', 'Space', 'KeyE', 'KeyH']) {
    saves.push(file.change({ jump: [key] }));
    await new Promise(setImmediate);
  }
  await Promise.all(saves);
  expect(text()).toBe('[bindings]\nroll = "Z" # mine\njump = ["KeyH"]\n');
  expect(file.values).toMatchObject({ jump: ['KeyH'], roll: ['KeyZ'] });
});

it.each([
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('saves %s as it found it', async (_, encode) => {
  const at = folderWith({ 'keybinds.toml': encode('# größe\r\njump = "E"\r\n') });
  await (await open(at)).file.change({ jump: [] });
  expect(readFileSync(at('keybinds.toml'))).toEqual(encode('# größe\r\njump = []\r\n'));
});

itOnPosix('saves through a link, and sees its target change', async () => {
  const at = folderWith({ 'dotfiles/keys.toml': 'jump = "E"' });
  symlinkSync(at('dotfiles/keys.toml'), at('keybinds.toml'));
  const { file } = await open(at);
  await file.change({ jump: [] });
  expect(lstatSync(at('keybinds.toml')).isSymbolicLink()).toBe(true);
  writeFileSync(at('dotfiles/keys.toml'), 'jump = "G"');
  await expect.poll(() => file.values.jump, PATIENCE).toEqual(['KeyG']);
});

it('writes a vanished file again with all that it held', async () => {
  const at = folderWith({ 'keybinds.toml': 'jump = "E"' });
  const { file, text } = await open(at);
  rmSync(at('keybinds.toml'));
  await file.change({ roll: [] });
  expect(text()).toMatch(/jump = \["KeyE"\][\s\S]*roll = \[\]/);
});

it('applies a change that it cannot save, and says why', async () => {
  const at = folderWith({ file: '' });
  const { file, notices } = await open(at, at('file/config'));
  await file.change({ jump: [] });
  expect(file.values.jump).toEqual([]);
  const cause = process.platform === 'win32' ? 'its folder is missing' : 'a file stands where its folder should be';
  expect(notices.at(-1)).toContain(`Could not save ${at('file/config/keybinds.toml')}: ${cause}`);
});
