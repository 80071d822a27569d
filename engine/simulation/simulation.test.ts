import { describe, expect, test } from 'vitest';
import { characterAt } from '../../scripts/characters.ts';
import { createCommand } from '../character/command.ts';
import { canGetAway, EVERY_MOVE, randomLevel, randomPlayer, seeded, watch } from '../testing/monkey.ts';
import { floor } from '../testing/pieces.ts';
import { commandOf, FORWARD, movesOf, stage } from '../testing/stage.ts';
import { createTuning } from '../tuning/tuning.ts';
import { Simulation } from './simulation.ts';

const model = await characterAt(null);

function randomGame(seed, { props = false, tuning = {}, ...options } = {}) {
  const vary = seeded(seed);
  const simulation = new Simulation(randomLevel(vary, { props }), createTuning({ ...EVERY_MOVE, ...tuning }));
  const character = simulation.addCharacter({ camera: seed % 2 ? 'orbit' : 'first-person', ...options });
  return { simulation, character, next: randomPlayer(vary) };
}

const bitsOf = ({ characters, world }) =>
  JSON.stringify([
    characters.map(({ position, camera, pose }) => [position, camera.position, pose?.positions]),
    world.solids.map(({ position, quaternion }) => [position, quaternion]),
  ]);

describe('random play on random levels', () => {
  test('is never NaN, inside a solid, through one or stuck, in any move or camera mode', () => {
    const seen = new Set();
    for (let seed = 1; seed <= 14; seed++) {
      const { simulation, character, next } = randomGame(seed, { props: seed % 4 === 0 });
      const fault = watch(simulation, character);
      for (let tick = 1; tick <= 2400; tick++) {
        simulation.step([next()]);
        const found = fault() ?? (tick % 400 === 0 && !canGetAway(simulation, character) ? 'stuck' : null);
        if (found) expect.fail(`Seed ${seed}, tick ${tick}: ${found}`);
        seen.add(character.move).add(character.camera.mode);
      }
    }
    const moves = ['stand', 'air', 'crouch', 'slide', 'roll', 'hop', 'backflip', 'hang', 'climb', 'ladder', 'swim'];
    expect([...seen].sort()).toEqual(
      [...moves, 'vault', 'ground-slide', 'wall-run', 'first-person', 'orbit', 'targeting', 'free'].sort(),
    );
  });

  test.each(['kinematic', 'rigid'])('replays to the same bits from a saved state, on the %s motor', (motor) => {
    for (const seed of [21, 22]) {
      const { simulation, next } = randomGame(seed, { props: true, model, tuning: { motor } });
      simulation.addCharacter({ model, start: { position: [2, 7, 2] } });
      for (let round = 0; round < 3; round++) {
        const commands = Array.from({ length: 150 }, () => structuredClone(next()));
        const saved = simulation.save();
        const replay = () =>
          commands.map((command) => {
            simulation.step([command, command]);
            return bitsOf(simulation);
          });
        const first = replay();
        simulation.restore(saved);
        expect(replay()).toEqual(first);
      }
    }
  });

  test('is the same with another simulation running between its ticks', () => {
    const [alone, shared, other] = [31, 31, 32].map((seed) => randomGame(seed, { props: true, model }));
    for (let tick = 0; tick < 500; tick++) alone.simulation.step([alone.next()]);
    for (let tick = 0; tick < 500; tick++) {
      for (const { simulation, next } of [shared, other]) simulation.step([next()]);
    }
    expect(bitsOf(shared.simulation)).toBe(bitsOf(alone.simulation));
  });
});

test.each(['kinematic', 'rigid'])('characters block each other on the %s motor', (motor) => {
  const simulation = new Simulation(
    { spawn: { position: [0, 0, 0], yaw: 0 }, pieces: [floor()] },
    createTuning({ motor }),
  );
  const pair = [0, 180].map((yaw) => simulation.addCharacter({ start: { position: [0, 0, -yaw / 60], yaw } }));
  const [a, b] = pair.map(({ position }) => position);
  let nearest = Infinity;
  for (let tick = 0; tick < 90; tick++) {
    simulation.step([commandOf(FORWARD), commandOf(FORWARD)]);
    nearest = Math.min(nearest, a.distanceTo(b));
  }
  expect(nearest).toBeCloseTo(0.6, 1);
});

test('a command that is no number is refused, and changes nothing', () => {
  const { simulation } = stage([floor()]);
  expect(() => simulation.step([{ ...createCommand(), yaw: Number.NaN }])).toThrow(/Command 0/);
  expect(simulation.ticks).toBe(0);
});

test("a maker's move takes precedence, and gives control back", () => {
  const hover = {
    name: 'hover',
    starts: ({ intent }) => intent.down.roll,
    tick({ motor }) {
      motor.state.velocity.set(0, 2, 0);
      motor.fly(0);
    },
  };
  const { play, frames } = stage([floor()], { moves: [hover] });
  expect(play(1, { hold: ['roll'] }).at(-1).y).toBeCloseTo(2, 6);
  play(1);
  expect(movesOf(frames)).toEqual(['hover', 'air', 'stand']);
});

test("a maker's camera mode sets the boom, and the stick follows it", () => {
  const side = {
    name: 'side',
    follows: ['orbit'],
    starts: ({ actor }) => actor.intent.down.draw,
    turn({ state }) {
      state.boom.yaw = Math.PI / 2;
    },
  };
  const { play } = stage([floor()], { camera: 'orbit', cameraModes: [side] });
  const { camera, position } = play(1, { ...FORWARD, hold: ['draw'] }).at(-1);
  expect(camera.mode).toBe('side');
  expect(position.x).toBeLessThan(-2.5);
  expect(camera.position.x - position.x).toBeGreaterThan(3.5);
});
