import { fileURLToPath } from 'node:url';
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import game from '../../../assets/game.json';
import { createCommand, Joint, loadCharacter, loadLevel, maths, Simulation } from '../../../engine/node.ts';
import { LapRace } from './lap-race.ts';
import { roundsOf } from './markers.ts';
import { Troupe } from './troupe.ts';

const level = await loadLevel(fileURLToPath(new URL('../../../assets/levels/yard.json', import.meta.url)));
const rounds = roundsOf(level);
const model = await loadCharacter();
const troupe = new Troupe(level, game.tuning, rounds, model);
const hipsOf = ({ positions }) => new Vector3().fromArray(positions, Joint.hips * 3);
let frames = 0;
const play = (ticks, player, startsAt = null) => {
  frames += ticks;
  return troupe.play({ ticks, player, startsAt });
};

test("the Yard's inhabitants differ in colour, and those that stroll reach each stop, going round the player", () => {
  expect(new Set(rounds.map(({ color }) => color)).size).toBe(3);
  // Halfway along a straight leg.
  const player = [0, 0, 33];
  const seen = Array.from({ length: 240 }, () => play(15, player)).flat();
  for (const [index, { stops, races }] of rounds.entries()) {
    const path = seen.map(({ poses }) => hipsOf(poses[index]));
    const nearest = ([x, , z]) => Math.min(...path.map((hips) => Math.hypot(hips.x - x, hips.z - z)));
    if (!races) for (const stop of stops) expect(nearest(stop)).toBeLessThan(1.2);
    expect(nearest(player)).toBeGreaterThan(0.5);
    expect(Math.min(...path.map(({ y }) => y)), 'nobody swims or falls').toBeGreaterThan(0.5);
  }
});

/** A player who waits in the ring, and then steers straight from each of some points to the next. */
function race(points, sprint) {
  const lap = new LapRace(rounds.find(({ races }) => races));
  const simulation = new Simulation(level, game.tuning);
  const player = simulation.addCharacter({ start: { position: lap.ring.toArray() } });
  const [left, sounds] = [[...points], []];
  let startsAt = null;
  for (let tick = 0; tick < 3600 && !['won', 'lost'].includes(lap.hud?.phase); tick++) {
    const command = createCommand();
    if (lap.hud?.phase === 'racing' && left.length > 0) {
      const [x, z] = [left[0][0] - player.position.x, left[0][1] - player.position.z];
      command.yaw = maths.wrapAngle(maths.yawOf(x, z) - player.camera.yaw * maths.DEGREE) / maths.DEGREE;
      command.forward = 1;
      command.down.sprint = sprint;
      if (Math.hypot(x, z) < 0.3) left.shift();
    }
    simulation.step([command]);
    sounds.push(lap.step(player.position, play(1, player.position.toArray(), startsAt)[0].racer));
    startsAt = lap.ticksToStart === null ? null : (startsAt ?? frames + lap.ticksToStart);
  }
  expect(play(600, [0, 0, 24]).at(-1).racer).toBe('ready');
  return { ...lap.hud, sounds: sounds.filter(Boolean) };
}

const ROUND_THE_POOL = [
  [15.2, 5],
  [15.4, -9.9],
  [1.5, -11.4],
  [0, -18.6],
  [-1.5, -11.4],
  [-10, -13.2],
  [-15.2, -13.2],
  [-15.2, 5],
  [-2, 5.2],
  [1, 9],
];

test('a clean sprint round the pool beats the racer, and a walk does not', () => {
  const start = ['countdown', 'countdown', 'countdown', 'go'];
  const [sprinted, walked] = [race(ROUND_THE_POOL, true), race(ROUND_THE_POOL, false)];
  expect(sprinted.phase).toBe('won');
  expect(sprinted.sounds).toEqual([...start, 'checkpoint', 'checkpoint', 'checkpoint', 'finish']);
  expect(walked.phase).toBe('lost');
  expect(walked.clock - sprinted.clock, 'ticks to spare').toBeGreaterThan(30);
  expect(walked.clock / sprinted.clock).toBeLessThan(1.25);
});
