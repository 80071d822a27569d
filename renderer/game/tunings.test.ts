import { expect, test, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../common/settings/settings.ts';
import { Tunings } from './tunings.ts';

function setUp() {
  const tunings = new Tunings();
  tunings.prefer(DEFAULT_SETTINGS, 'keyboard');
  const heard = vi.fn();
  tunings.subscribe(heard);
  return { tunings, heard };
}

test('height and zoom merge while a pad is in hand, and nothing else is touched', () => {
  const { tunings, heard } = setUp();
  tunings.prefer(DEFAULT_SETTINGS, 'xbox');
  tunings.prefer({ ...DEFAULT_SETTINGS, mergeHeightAndZoom: 'never' }, 'xbox');
  expect(heard.mock.calls).toEqual([[{ mergeHeightAndZoom: true }], [{ mergeHeightAndZoom: false }]]);
});

test("a maker's value beats a setting, until that setting is changed", () => {
  const { tunings } = setUp();
  tunings.customise({ stabilisation: 0.2, mergeHeightAndZoom: false });
  tunings.prefer({ ...DEFAULT_SETTINGS, landingDip: false }, 'xbox');
  expect(tunings.create()).toMatchObject({ stabilisation: 0.2, mergeHeightAndZoom: false, landingDip: false });
  tunings.prefer({ ...DEFAULT_SETTINGS, stabilisation: 50 }, 'xbox');
  expect(tunings.create().stabilisation).toBe(0.5);
});

test('a value that leaves the file goes back to its default', () => {
  const { tunings, heard } = setUp();
  const { jumpHeight } = tunings.create();
  tunings.customise({ jumpHeight: 5 });
  tunings.customise({});
  expect(heard).toHaveBeenLastCalledWith({ jumpHeight });
});

test('only changes to movement and props keep a run from counting', () => {
  const { tunings } = setUp();
  tunings.customise({ cameraDistance: 7, eye: 'right', walkSpeed: tunings.create().walkSpeed });
  expect(tunings.changesTheRules).toBe(false);
  tunings.customise({ sprintSpeed: 9 });
  expect(tunings.changesTheRules).toBe(true);
});

test("a game's own rules count as a run, and outrank only the settings that the player has left alone", () => {
  const tunings = new Tunings();
  tunings.rules = { gravity: 12, shoulderOffset: 0.5 };
  tunings.prefer(DEFAULT_SETTINGS, 'keyboard');
  expect(tunings.create()).toMatchObject(tunings.rules);
  expect(tunings.changesTheRules).toBe(false);
  tunings.prefer({ ...DEFAULT_SETTINGS, shoulderOffset: -1 }, 'keyboard');
  expect(tunings.create().shoulderOffset).toBe(-1);
  tunings.customise({ gravity: new Tunings().create().gravity });
  expect(tunings.changesTheRules).toBe(true);
});
