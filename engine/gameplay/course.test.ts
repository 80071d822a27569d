import { describe, expect, test } from 'vitest';
import { createCommand } from '../character/command.ts';
import { play } from '../playback/testing/play.ts';
import { course } from './course.ts';

const gate = (role, z, more = {}) => ({ shape: 'box', size: [4, 3, 0.001], position: [0, 1.5, z], role, ...more });
const to = (z, x = 0) => ({ goTo: [x, 0, z], seconds: 20 });
const COURSE_EVENTS = ['checkpoint', 'pickup', 'target', 'finish', 'unfinished'];
const eventsOf = ({ trace }) => trace.flatMap(({ events }) => events.filter((name) => COURSE_EVENTS.includes(name)));

test('splits and the time are the ticks in which the capsule first touches each gate', async () => {
  const pieces = [gate('finish', -9), gate('checkpoint', -6, { order: 2 }), gate('checkpoint', -3, { order: 1 })];
  const { trace, simulation } = await play({ pieces, steps: [to(-12)] });
  const reaches = (z) => trace.find(({ position }) => position[2] - 0.3 <= z + 0.0005).tick;
  expect(simulation.course).toMatchObject({
    splits: [reaches(-3), reaches(-6)],
    ticks: reaches(-9),
    finished: true,
  });
});

test('checkpoints count only in order, and the finish only after them', async () => {
  const pieces = [gate('checkpoint', -6), gate('checkpoint', -3), gate('finish', -9)];
  const early = await play({ pieces, steps: [to(-10)] });
  expect([eventsOf(early), early.simulation.course.missing]).toEqual([['checkpoint', 'unfinished'], 1]);
  const whole = await play({ pieces, steps: [to(-7), to(-2), to(-10)] });
  expect(eventsOf(whole)).toEqual(['checkpoint', 'checkpoint', 'finish']);
});

test('a checkpoint that is not required may be skipped', async () => {
  const aside = gate('checkpoint', 9, { required: false });
  const { simulation } = await play({ pieces: [aside, gate('checkpoint', -3), gate('finish', -5)], steps: [to(-6)] });
  const { splits, finished } = simulation.course;
  expect([splits.length, splits[0] === splits[1], finished]).toEqual([2, true, true]);
});

test('a thin gate is not missed at 5 m a tick, and one beside the way is not touched', async () => {
  const pieces = [gate('pickup', -7.5), gate('pickup', -7.5, { position: [2.35, 1.5, -7.5] })];
  const start = { position: [0, 0.5, 0], velocity: [0, 0, -300] };
  const { character, last } = await play({ pieces, start, steps: [{ seconds: 0.05 }] });
  expect(last.position[2]).toBeLessThan(-9);
  expect([...character.actor.taken]).toEqual([1]);
});

test('a pickup that flies through a standing character is collected once', async () => {
  const pieces = [gate('pickup', -7, { motion: { path: [[0, 0, 20]], speed: 300 } })];
  expect(eventsOf(await play({ pieces, steps: [{ seconds: 1 }] }))).toEqual(['pickup']);
});

test('a fall ends at the last checkpoint, and the way back collects nothing', async () => {
  const sheet = { shape: 'box', size: [8, 0.1, 30], position: [0, -3, -3], role: 'pickup' };
  const steps = [to(-5), { seconds: 20, move: [0, 1], hold: ['sprint'], until: { event: 'respawn' } }];
  const pieces = [gate('checkpoint', -4, { position: [1, 1.5, -4] }), sheet];
  const { last, failures, simulation } = await play({ pieces, steps, tuning: { ledges: false } });
  expect([failures, simulation.course.pickups]).toEqual([[], 0]);
  expect(Math.hypot(last.position[0] - 1, last.position[1], last.position[2] + 4)).toBeLessThan(0.05);
});

test('a required target holds the finish until it is hit, and counts once', async () => {
  const target = { shape: 'box', size: [1, 1, 1], position: [9, 1, 0], role: 'target', required: true };
  const { simulation, character } = await play({ pieces: [target, gate('finish', 0)], steps: [{ seconds: 0.1 }] });
  const { world } = simulation;
  expect(character.course.finished).toBe(false);
  for (let shot = 0; shot < 2; shot++) character.actor.events.add('hit', world.solids[1].position, world.solids[1]);
  course.step(character.actor, character.course);
  expect(character.actor.events.names()).toEqual(['hit', 'hit', 'target', 'finish']);
  expect(character.course.targets).toBe(1);
});

describe('a zone', () => {
  const zone = (z, mode, gravity) => gate('zone', z, { size: [4, 3, 1], zone: { mode, tuning: { gravity } } });
  const gravityAfter = async (pieces, ...places) =>
    (await play({ pieces, steps: places.map((z) => to(z)) })).character.tuning.gravity;

  test('changes the tuning while the character is inside', async () => {
    const pieces = [zone(-2, 'inside', 5)];
    expect([await gravityAfter(pieces, -2), await gravityAfter(pieces, -4)]).toEqual([5, 20]);
  });

  test('toggles it at each entry', async () => {
    const pieces = [zone(-2, 'toggle', 5)];
    expect([await gravityAfter(pieces, -4), await gravityAfter(pieces, -4, 0)]).toEqual([5, 20]);
  });

  test('sets it until another does', async () => {
    const pieces = [zone(-2, 'set', 5), zone(-5, 'set', 9)];
    expect([await gravityAfter(pieces, -7), await gravityAfter(pieces, -7, 0)]).toEqual([9, 5]);
  });

  test('leaves a value that the player changed meanwhile', async () => {
    const steps = [to(-2), { tuning: { gravity: 7 } }, to(-4)];
    expect((await play({ pieces: [zone(-2, 'inside', 5)], steps })).character.tuning.gravity).toBe(7);
  });

  test('is undone by restoring an earlier state', async () => {
    const { simulation, character } = await play({ pieces: [zone(-2, 'set', 5)], steps: [{ seconds: 0.1 }] });
    const saved = simulation.save();
    for (let tick = 0; tick < 60; tick++) simulation.step([{ ...createCommand(), forward: 1 }]);
    expect(character.tuning.gravity).toBe(5);
    simulation.restore(saved);
    expect(character.tuning.gravity).toBe(20);
  });
});
