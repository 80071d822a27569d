import { expect, test } from 'vitest';
import { FileError } from '../../engine/node.ts';
import { Notices } from './notices.ts';
import { Slot } from './slot.ts';
import { createGameState } from './state.ts';
import { Store } from './store.ts';

/** Each file on the disk is a promise of its value, or of a refusal. */
function setUp(disk) {
  const store = new Store(createGameState());
  const load = async (path) => {
    if (!disk[path]) throw new FileError(path, 'there is no such file');
    return { value: await disk[path], files: [path, `${path}.bin`], warnings: [] };
  };
  const notices = new Notices(store, { log() {} });
  return { slot: new Slot('level', load, notices), notices, shown: () => store.state.notices.map(({ text }) => text) };
}

test('a file that vanishes leaves the last good one, and a message until it is back', async () => {
  const disk = { a: 1 };
  const { slot, shown } = setUp(disk);
  await slot.open('a');
  disk.a = undefined;
  expect(await slot.open(slot.staleAfter(['a.bin']))).toBe(false);
  expect([slot.current.value, shown()]).toEqual([1, ['a:1:1: there is no such file']]);
  disk.a = 2;
  await slot.open(slot.staleAfter(['a']));
  expect([slot.current.value, shown()]).toEqual([2, []]);
});

test('a file that never opened is still watched behind its stand-in, until another is chosen', async () => {
  const { slot, shown } = setUp({ home: 1, other: 2 });
  await slot.open('mine');
  await slot.open('home', { asFallback: true });
  expect([slot.staleAfter(['mine']), shown().length]).toEqual(['mine', 1]);
  await slot.open('other');
  expect([slot.staleAfter(['mine']), shown().length]).toEqual([null, 0]);
});

test('a slow file never overtakes one that was chosen later, nor does a save', async () => {
  const gate = {};
  const { slot, shown } = setUp({ first: 1, slow: new Promise((arrive) => Object.assign(gate, { arrive })), quick: 3 });
  await slot.open('first');
  const slow = slot.open('slow');
  expect(slot.staleAfter(['first'])).toBeNull();
  await slot.open('quick');
  gate.arrive(2);
  expect([await slow, slot.current.value, shown()]).toEqual([false, 3, []]);
});

test('a problem that was dismissed stays so, and one that is mended goes', () => {
  const { notices, shown } = setUp({});
  notices.mirror(['a', 'b']);
  notices.dismiss('problem:a');
  notices.mirror(['a', 'b', 'c']);
  expect(shown()).toEqual(['b', 'c']);
  notices.mirror(['c']);
  expect(shown()).toEqual(['c']);
});
