import fc from 'fast-check';
import { Quaternion, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { createPose, JOINT_COUNT } from '../../../engine/internal.ts';
import { FileError } from '../../../engine/node.ts';
import { Ghost, GhostRecorder } from './ghost.ts';
import { parseRecord, Records, withRun } from './records.ts';
import { medalFor, showGap, showTime } from './times.ts';

/** A figure 3 km out, which runs along X at 6 m/s and turns as it goes. */
function poseAt(tick, shift = 0) {
  const pose = createPose();
  for (let joint = 0; joint < JOINT_COUNT; joint++) {
    pose.positions.set([3000 + shift + tick / 10, 1 + joint / 30, -7.3], joint * 3);
    new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), tick / 5 + joint).toArray(pose.rotations, joint * 4);
  }
  pose.weapon.position.fromArray(pose.positions, 12);
  pose.weapon.out = 0.5;
  return pose;
}

function ghostOf(ticks, pose = poseAt) {
  const recorder = new GhostRecorder();
  for (let tick = 0; tick <= ticks; tick++) recorder.add(tick, pose(tick));
  return recorder.finish(ticks, pose(ticks));
}

function shelf(files) {
  return new Records({
    readRecord: async (name) => files[name] ?? null,
    writeRecord: async (name, text) => Boolean(Object.assign(files, { [name]: text })),
    setRecordAside: async (name, cause) => {
      files[`${name}: ${cause}`] = files[name];
      delete files[name];
    },
  });
}

describe('a ghost', () => {
  test.each([1, 9, 10, 11, 800])('of %i ticks comes back from its file within a millimetre', (ticks) => {
    const ghost = Ghost.parse('g', ghostOf(ticks).toText());
    for (let tick = Math.max(0, ticks - 12); tick <= ticks; tick++) {
      const [pose, truth] = [ghost.poseAt(tick), poseAt(tick)];
      expect(Math.max(...pose.positions.map((value, i) => Math.abs(value - truth.positions[i])))).toBeLessThan(1e-3);
      const [turn, trueTurn] = [pose, truth].map(({ rotations }) => new Quaternion().fromArray(rotations, 20));
      expect(turn.angleTo(trueTurn)).toBeLessThan(1e-3);
      expect(pose.weapon.position.distanceTo(truth.weapon.position)).toBeLessThan(1e-3);
      expect(pose.weapon.out).toBeCloseTo(0.5);
    }
    expect(ghost.poseAt(ticks + 1)).toBeNull();
  });

  test('does not glide across the level when its run respawned', () => {
    const ghost = ghostOf(12, (tick) => poseAt(tick, tick > 4 ? -50 : 0));
    expect([4, 5, 6].map((tick) => Math.round(ghost.poseAt(tick).positions[0]))).toEqual([3000, 3000, 2951]);
  });

  test('of version 1 keeps its layout', () => {
    const frame = new Int16Array(170);
    frame.set([12, 1, -3, 500, 0, -1000, 0, 0, 0, 0, 400, 0]);
    frame[169] = 32767;
    const frames = Buffer.concat([Buffer.from(frame.buffer), Buffer.from(frame.buffer)]).toString('base64');
    const pose = Ghost.parse('g', JSON.stringify({ version: 1, ticks: 3, frames })).poseAt(1);
    expect([...pose.positions.slice(0, 6), pose.weapon.out]).toEqual([12.25, 1, -3.5, 12.25, 1.2, -3.5, 1]);
  });

  test('is kept for ten minutes of play and no more', () => {
    const pose = poseAt(0);
    const longest = ghostOf(36000, () => pose);
    expect(Ghost.parse('g', longest.toText()).ticks).toBe(36000);
    expect(ghostOf(36001, () => pose)).toBeNull();
  });
});

describe('records', () => {
  const first = withRun(null, { ticks: 600, splits: [200, 400], pickups: 3 });

  test('keep the fastest run and the most pickups', () => {
    const slower = withRun(first, { ticks: 700, splits: [100, 500], pickups: 5 });
    expect(slower).toEqual({ ticks: 600, splits: [200, 400], mostPickups: 5, finishes: 2 });
    const faster = withRun(slower, { ticks: 599, splits: [300, 400], pickups: 0 });
    expect(faster).toEqual({ ticks: 599, splits: [300, 400], mostPickups: 5, finishes: 3 });
  });

  test('of version 1 open', () => {
    expect(parseRecord('r', '{"version":1,"ticks":600,"splits":[200,400],"mostPickups":3,"finishes":1}')).toEqual(
      first,
    );
  });

  test('a damaged one is set aside with its cause, and the rest open', async () => {
    const files = {};
    const records = shelf(files);
    for (const course of ['a', 'b', 'c']) await records.save(course, first, ghostOf(600));
    files['a.json'] = files['a.json'].replace('400', '900');
    files['b.ghost.json'] = files['b.ghost.json'].replace('600', '300');
    expect(await Promise.all(['a', 'b', 'd'].map((course) => records.best(course)))).toEqual([null, first, null]);
    expect(await records.ghost('b', first)).toBeNull();
    expect((await records.ghost('c', first)).ticks).toBe(600);
    expect(Object.keys(files).filter((name) => name.includes(':'))).toEqual([
      'a.json: the splits are out of order',
      'b.ghost.json: the frames do not match the length of the run',
    ]);
  });

  test('the ghost of another run is not shown', async () => {
    const records = shelf({});
    await records.save('a', first, ghostOf(601));
    expect(await records.ghost('a', first)).toBeNull();
  });
});

describe('fuzzing', () => {
  const edit = fc.tuple(fc.nat(), fc.nat(8), fc.oneof(fc.string({ unit: 'binary', maxLength: 4 }), fc.base64String()));
  const spliced = (text, [at, cut, added]) => {
    // Half of the edits go to the head of the file, where its structure is.
    const start = (at >> 1) % (at % 2 ? 40 : text.length || 1);
    return text.slice(0, start) + added + text.slice(start + cut);
  };
  const damaged = (text) =>
    fc.oneof(
      fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => edits.reduce(spliced, text)),
      fc.nat(text.length).map((length) => text.slice(0, length)),
      fc
        .tuple(fc.constantFrom(...Object.keys(JSON.parse(text))), fc.jsonValue())
        .map(([key, value]) => JSON.stringify({ ...JSON.parse(text), [key]: value })),
    );
  const opensOrExplains = (texts, open, check) => {
    let accepted = 0;
    const property = fc.property(texts, (text) => {
      let value: unknown;
      try {
        value = open('file', text);
      } catch (error) {
        return error instanceof FileError;
      }
      accepted++;
      return check(value);
    });
    fc.assert(property, { seed: 3, numRuns: 1000 });
    expect(accepted).toBeGreaterThanOrEqual(20);
  };

  test('a record opens with sound times, or is refused with a cause', () => {
    const text = '{"version":1,"ticks":600,"splits":[200,400],"mostPickups":3,"finishes":1}';
    opensOrExplains(damaged(text), parseRecord, ({ ticks, splits }) => [ticks, ...splits].every(Number.isSafeInteger));
  });

  test('a ghost gives finite poses, or is refused with a cause', () => {
    const noise = fc
      .uint8Array({ minLength: 680, maxLength: 680 })
      .map((bytes) => JSON.stringify({ ticks: 3, frames: Buffer.from(bytes).toString('base64') }));
    opensOrExplains(fc.oneof({ arbitrary: damaged(ghostOf(3).toText()), weight: 9 }, noise), Ghost.parse, (ghost) =>
      [0, 1, ghost.ticks].every((tick) => {
        const { positions, rotations } = ghost.poseAt(tick);
        return [...positions, ...rotations].every(Number.isFinite);
      }),
    );
  });
});

test('times read as a stopwatch does', () => {
  expect([0, 1, 3599, 3600, 4035].map(showTime)).toEqual(['0:00.00', '0:00.02', '0:59.98', '1:00.00', '1:07.25']);
  expect([-21, 72].map(showGap)).toEqual(['−0.35', '+1.20']);
});

test('a medal is earned at its very tick', () => {
  const medals = { gold: 60, silver: 70.1, bronze: 90 };
  const earned = [3600, 3601, 4206, 4207, 5401].map((ticks) => medalFor(ticks, medals));
  expect(earned).toEqual(['gold', 'silver', 'silver', 'bronze', null]);
});
