import { describe, expect, test } from 'vitest';
import { block, floor, shuttling } from '../../testing/pieces.ts';
import { changes, jointAt, least, most, SIDES } from '../testing/measures.ts';
import { rehearse } from '../testing/rehearse.ts';
import { ANDROID, STUBBY } from '../testing/rigs.ts';

const CATCH = [
  { seconds: 0.4, move: [0, 1] },
  { seconds: 1.2, hold: ['jump'] },
];
const wrists = (frame) => SIDES.map((side) => jointAt(frame, `${side}Hand`));
const offLedge = ({ y, z }) => Math.hypot(y - 2.8, z + 1);

describe.each([
  ['the android', ANDROID],
  ['short arms', STUBBY],
])('with %s', (_, rig) => {
  test.each(['first-person', 'orbit'])('in %s the wrists are on the ledge, hanging and pulling up', (camera) => {
    const { play } = rehearse({ pieces: [floor(), block(1, 9, 2.8)], rig, camera });
    play(...CATCH);
    const frames = play({ seconds: 1 }, { seconds: 0.45, move: [0, 1] });
    expect(new Set(frames.map(({ move }) => move.name))).toEqual(new Set(['hang', 'climb']));
    // In first person the hands leave a ledge that sinks out of view.
    const held = frames.filter(({ move }) => camera !== 'first-person' || move.name === 'hang');
    expect(most(held.flatMap(wrists).map(offLedge))).toBeLessThan(0.08);
  });
});

test('shimmying goes hand over hand, and the hands never meet', () => {
  const { play } = rehearse({ pieces: [floor(), block(1, 9, 2.8)] });
  play(...CATCH, { seconds: 0.3, move: [1, 0] });
  const hands = play({ seconds: 1.5, move: [1, 0] }).map(wrists);
  expect(hands.at(-1)[0].x - hands[0][0].x).toBeGreaterThan(1);
  const stillest = changes(hands, (now, before) => least([0, 1].map((side) => Math.abs(now[side].x - before[side].x))));
  expect(most(stillest)).toBeLessThan(0.004);
  expect(least(hands.map(([left, right]) => right.x - left.x))).toBeGreaterThan(0.2);
});

test('hands ride a ledge that moves', () => {
  const { play, simulation } = rehearse({ pieces: [floor(), block(1, 9, 2.8, shuttling([20, 0, 0], 1))] });
  play(...CATCH);
  const place = () => simulation.world.solids[1].toLocal(wrists(play({ seconds: 0.5 }).at(-1))[0]);
  expect(place().distanceTo(place())).toBeLessThan(0.002);
});

describe('on a ladder of 6 m', () => {
  const pieces = [floor(), block(1.1, 9, 6), block(1, 1.1, 6, { role: 'ladder', width: 0.7 })];
  /** Rungs are at 0.21, 0.51 and so on. */
  const offRung = (y) => Math.abs((y - 0.21) / 0.3 - Math.round((y - 0.21) / 0.3)) * 0.3;
  const holds = (frame) => ({
    feet: SIDES.map((side) => offRung(jointAt(frame, `${side}Toes`).y - 0.022)),
    hands: wrists(frame).map(({ y }) => offRung(y + 0.055)),
  });

  test.each([1, -1])('going at %d, a foot and a hand are always on rungs; at rest, all four', (forward) => {
    const { play } = rehearse({ pieces });
    play({ seconds: forward > 0 ? 0.9 : 2.6, move: [0, 1] });
    const frames = play({ seconds: 1.1, move: [0, forward] });
    expect(new Set(frames.map(({ move }) => move.name))).toEqual(new Set(['ladder']));
    expect(most(frames.map(holds).flatMap(({ feet, hands }) => [least(feet), least(hands)]))).toBeLessThan(0.03);
    const { feet, hands } = holds(play({ seconds: 0.5 }).at(-1));
    expect(most([...feet, ...hands])).toBeLessThan(0.03);
  });

  test('no hand reaches for a rung above the top', () => {
    const frames = rehearse({ pieces })
      .play({ seconds: 4, move: [0, 1] })
      .filter(({ move }) => move.name === 'ladder');
    expect(most(frames.flatMap(wrists).map(({ y }) => y))).toBeCloseTo(5.91 - 0.055, 2);
  });
});
