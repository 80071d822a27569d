import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { DEGREE, wrapAngle, yawOf } from '../maths/units.ts';
import { roomAround } from '../testing/oracle.ts';
import { block, box, flight, floor, shuttling } from '../testing/pieces.ts';
import { FORWARD, SPRINT, stage } from '../testing/stage.ts';

const TARGET = { hold: ['target'] };
const orbiting = (pieces = [], options = {}) => stage([floor(), ...pieces], { camera: 'orbit', ...options });
const modesOf = (frames) => frames.map(({ camera }) => camera.mode).filter((mode, i, all) => mode !== all[i - 1]);
const gap = ({ position, camera }) => Math.hypot(camera.position.x - position.x, camera.position.z - position.z);
const changes = (frames, measure) => frames.slice(1).map((frame, i) => measure(frame) - measure(frames[i]));
const mark = (name, x, z) => box([x, 1.5, z], [0.5, 0.5, 0.5], { role: 'target', name });

describe('orbit', () => {
  test('stays still while the character circles it', () => {
    const { play, now } = orbiting();
    const start = now();
    const frames = play(4, { right: 1 });
    for (const { camera } of frames) expect(camera.position.distanceTo(start.camera.position)).toBeLessThan(0.3);
    expect(Math.abs(wrapAngle(frames.at(-1).camera.yaw))).toBeGreaterThan(160 * DEGREE);
  });

  test('waits, follows, and backs off', () => {
    const { play, now } = orbiting();
    const [start, resting] = [now().camera.position, gap(now())];
    expect(play(0.15, FORWARD).at(-1).camera.position.distanceTo(start)).toBeLessThan(0.1);
    expect(gap(play(3, FORWARD).at(-1)) - resting).toBeGreaterThan(0.2);
    expect(gap(play(2).at(-1))).toBeCloseTo(resting, 1);
    expect(Math.min(...play(3, { forward: -1 }).map(gap))).toBeGreaterThan(2);
  });

  test('goes round to see a ladder taken from the top, while the held stick keeps its meaning', () => {
    const tower = [block(-5, 1, 6), box([0, 3, -1.05], [0.6, 6, 0.1], { role: 'ladder' })];
    const frames = orbiting(tower, { at: [0, 6, 0] }).play(4, FORWARD);
    expect(frames.at(-1)).toMatchObject({ move: 'stand', y: expect.closeTo(0, 2) });
    for (const { camera } of frames) expect(camera.reach).toBeGreaterThan(2);
  });

  test('rises evenly over stairs, and with a lift', () => {
    const climb = orbiting(flight(1, 0.18, 0.3, 30))
      .play(3, FORWARD)
      .slice(70);
    for (const rise of changes(climb, ({ camera }) => camera.position.y)) expect(rise).toBeCloseTo(0.03, 1.5);
    const lift = stage([box([0, -0.1, 0], [3, 0.2, 3], shuttling([0, 3, 0], 3))], { camera: 'orbit' });
    lift.play(2.5);
    for (const drift of changes(lift.play(2), ({ camera, y }) => camera.position.y - y))
      expect(drift).toBeCloseTo(0, 6);
  });
});

describe('targeting', () => {
  test('a tap brings the camera behind without turning the character', () => {
    const { play } = orbiting();
    play(0.5, { right: 1 });
    const { yaw } = play(0.5).at(-1);
    const frames = play(0.6, { press: ['target'] });
    expect(modesOf(frames)).toEqual(['targeting', 'orbit']);
    expect(frames.at(-1).yaw).toBe(yaw);
    expect(Math.abs(wrapAngle(frames.at(-1).camera.yaw - yaw))).toBeLessThan(2 * DEGREE);
  });

  test('held, strafes in a straight line and drops a press of view', () => {
    const { play } = orbiting();
    const frames = [...play(1, { right: 1, ...TARGET }), ...play(1, { right: 1, ...TARGET, press: ['view'] })];
    for (const { position, yaw } of frames) expect(Math.abs(position.z) + Math.abs(yaw)).toBeLessThan(1e-9);
    expect(modesOf([...frames, ...play(1)])).toEqual(['targeting', 'orbit']);
  });

  test('circles a target at its distance, with both in frame', () => {
    const { play } = orbiting([mark('near', 0, -5)]);
    play(1, TARGET);
    for (const { position, camera } of play(6, { right: 1, ...TARGET })) {
      expect(camera.target.piece.name).toBe('near');
      expect(Math.hypot(position.x, position.z + 5)).toBeCloseTo(5, 1);
      for (const { x, z } of [position, new Vector3(0, 0, -5)]) {
        const bearing = yawOf(x - camera.position.x, z - camera.position.z);
        expect(Math.abs(wrapAngle(bearing - camera.yaw))).toBeLessThan(20 * DEGREE);
      }
    }
  });

  test('never whips round under a high target', () => {
    const { play } = orbiting([box([0, 3, -3], [0.5, 0.5, 0.5], { role: 'target' })]);
    const frames = play(3, { ...FORWARD, hold: ['target', 'sprint'] });
    for (const { camera } of frames) expect(Math.abs(camera.yaw)).toBeLessThan(DEGREE);
    expect(frames.at(-1).ahead).toBeGreaterThan(2);
  });

  test('a flick changes target, to its side', () => {
    const { play } = orbiting([mark('left', -4, -6), mark('middle', 0, -6), mark('right', 4, -6)]);
    const locked = (yaw) => [...play(0.1, { ...TARGET, yaw }), ...play(0.6, TARGET)].at(-1).camera.target.piece.name;
    expect([0, 4, -4, -4].map(locked)).toEqual(['middle', 'left', 'middle', 'right']);
  });

  test('the lock leaves a required target that has been hit for a fresh one, if there is one', () => {
    const required = [mark('first', 0, -6), mark('second', 4, -6)].map((piece) => ({ ...piece, required: true }));
    const { play, character } = orbiting(required);
    const locked = () => play(0.5, TARGET).at(-1).camera.target.piece.name;
    expect(locked()).toBe('first');
    character.actor.taken.add(1);
    expect(locked()).toBe('second');
    character.actor.taken.add(2);
    expect(locked()).toBe('second');
  });

  test('the lock needs range and sight', () => {
    const far = orbiting([mark('far', 0, -11)]);
    expect(far.play(0.2, TARGET).at(-1).camera.target).not.toBeNull();
    expect(far.play(1, { forward: -1, ...TARGET }).at(-1).camera.target).toBeNull();
    const hidden = orbiting([mark('hidden', 0, -6), box([7, 2, -3], [10, 4, 0.2], shuttling([-9, 0, 0], 4))]);
    expect(hidden.play(0.2, TARGET).at(-1).camera.target).not.toBeNull();
    expect(hidden.play(1.2, TARGET).at(-1).camera.target).toBeNull();
  });
});

describe('the free camera', () => {
  test('keeps its place relative to the character', () => {
    const { play } = orbiting();
    play(0.5, { yaw: 2, pitch: -0.5 });
    const offset = ({ camera, position }) => camera.position.clone().sub(position);
    const before = play(0.5).at(-1);
    const after = play(2, { right: 1 }).at(-1);
    expect(after.camera.mode).toBe('free');
    expect(after.camera.yaw).toBeCloseTo(60 * DEGREE, 9);
    expect(offset(after).distanceTo(offset(before))).toBeLessThan(0.001);
  });

  test('zooms between its limits, and turns at half the rate close up', () => {
    const { play } = orbiting();
    expect(play(3, { zoom: 1 }).at(-1).camera.reach).toBeCloseTo(9, 2);
    expect(play(3, { zoom: -1 }).at(-1).camera.reach).toBeCloseTo(1.5, 2);
    expect(play(1, { yaw: 1 }).at(-1).camera.yaw).toBeCloseTo(30 * DEGREE, 9);
  });

  test('with height and zoom merged, goes out as it goes up', () => {
    const { play } = orbiting([], { tuning: { mergeHeightAndZoom: true } });
    expect(play(3, { pitch: -1 }).at(-1).camera.reach).toBeCloseTo(9, 1);
    expect(play(3, { pitch: 1 }).at(-1).camera.reach).toBeCloseTo(1.5, 1);
  });

  test('looks over the shoulder', () => {
    const { play } = orbiting([], { tuning: { shoulderOffset: 0.6 } });
    play(0.1, { pitch: 0.1 });
    expect(play(2).at(-1).camera.position.x).toBeCloseTo(0.6, 3);
  });
});

describe('first person', () => {
  test('limits the pitch and wraps the yaw', () => {
    const { camera } = stage([floor()]).play(1, { yaw: 7, pitch: 3 }).at(-1);
    expect(camera.pitch).toBeCloseTo(85 * DEGREE, 9);
    expect(camera.yaw).toBeCloseTo(60 * DEGREE, 9);
  });

  test('is reached and left in a glide', () => {
    const { play, frames, character } = orbiting();
    expect(play(1, { press: ['view'] }).at(-1).camera.position).toEqual(character.actor.eyePosition(new Vector3()));
    expect(gap(play(1.5, { press: ['view'] }).at(-1))).toBeGreaterThan(3.8);
    expect(modesOf(frames)).toEqual(['first-person', 'orbit']);
    for (const change of changes(frames, gap)) expect(Math.abs(change)).toBeLessThan(12 / 60);
  });
});

describe('walls', () => {
  test('a low one does not move the camera', () => {
    expect(
      orbiting([block(-1.2, -1, 1.4)])
        .play(1)
        .at(-1).camera.reach,
    ).toBeCloseTo(4, 6);
  });

  test('a near one brings it in at once and fades the character; then it eases out', () => {
    const { play } = orbiting([block(-1, -0.4, 5)]);
    const [{ camera }] = play(1 / 60);
    expect(camera.position.z).toBeLessThan(0.4 - 0.08);
    expect(camera.opacity).toBeLessThan(0.1);
    const away = play(4, FORWARD);
    for (const change of changes(away, ({ camera }) => camera.reach)) expect(change).toBeLessThan(12 / 60);
    expect(away.at(-1).camera.opacity).toBe(1);
  });

  test('a row of thin poles is never entered, and moves it in once', () => {
    const poles = Array.from({ length: 14 }, (_, i) => box([1 + i * 0.8, 3, 2], [0.03, 6, 0.03]));
    const { play, simulation } = orbiting(poles);
    const frames = play(3.5, { right: 1, ...TARGET });
    for (const { camera } of frames)
      expect(roomAround(simulation.world.solids, camera.position, 1)).toBeGreaterThan(0.08);
    expect(Math.max(...changes(frames, ({ camera }) => camera.reach))).toBeLessThan(0.02);
    expect(frames.at(-1).camera.reach).toBeLessThan(2.1);
  });
});

test.each(['kinematic', 'rigid'])(
  'after a slide under a bar the character is soon in view, on the %s motor',
  (motor) => {
    const { play, simulation } = orbiting([box([0, 3.3, -9], [8, 4, 0.4])], { tuning: { motor, groundSlide: true } });
    const frames = [...play(1.3, SPRINT), ...play(0.5, { forward: 1, hold: ['sprint', 'crouch'] }), ...play(2, SPRINT)];
    const reaches = frames.map(({ camera }) => camera.reach);
    expect(Math.min(...reaches)).toBeLessThan(0.5);
    // At 6 m/s the bar is 1.1 m behind in 11 ticks, and passing under it takes 7 more.
    expect(reaches.filter((reach) => reach < 1.1).length).toBeLessThanOrEqual(20);
    expect(Math.max(...changes(frames, ({ camera }) => camera.reach))).toBeLessThan(7 / 60 + 1e-6);
    expect(reaches.at(-1)).toBeGreaterThan(simulation.tuning.cameraDistance);
    for (const { camera } of frames)
      expect(roomAround(simulation.world.solids, camera.position, 1)).toBeGreaterThan(0.1);
  },
);
