import { describe, expect, test } from 'vitest';
import { DEGREE, wrapAngle } from '../../maths/units.ts';
import { block, box, flight, floor, mesh, profile, shuttling, slope, terrain } from '../../testing/pieces.ts';
import { FORWARD, highest, lowest, movesOf, SPRINT, stage } from '../../testing/stage.ts';

const JUMP = { hold: ['jump'] };
const pool = () => block(-20, 20, 0, { bottom: -6, role: 'water', solid: false });
const rungs = (bottom, top, more) => block(1.5, 1.6, top, { bottom, width: 0.6, role: 'ladder', ...more });
const run = (degrees) => 1 / Math.tan(degrees * DEGREE);

/** An upright drum whose near side is 1 m ahead. */
function drum(radius, top, sides = 48) {
  const corners = Array.from({ length: sides }, (_, i) => ((i + 0.5) * 2 * Math.PI) / sides);
  const ring = corners.flatMap((a) => [0, top].flatMap((y) => [radius * Math.sin(a), y, radius * Math.cos(a)]));
  const faces = corners.flatMap((_, i) => {
    const [a, b] = [2 * i, 2 * ((i + 1) % sides)];
    return [a, b, a + 1, b, b + 1, a + 1, a + 1, b + 1, 2 * sides];
  });
  return mesh([...ring, 0, top, 0], faces, { position: [0, 0, -1 - radius] });
}

describe.each(['kinematic', 'rigid'])('on the %s motor', (motor) => {
  const scene = (pieces, { tuning, ...options } = {}) =>
    stage(pieces, { ...options, tuning: { motor, ledges: true, ...tuning } });

  /** Scenery that moves as one, and where the character is on it in each of some ticks. */
  function aboard(velocity, build, options) {
    const motion = shuttling(
      velocity.map((part) => part * 30),
      Math.hypot(...velocity),
    );
    const ride = scene([box([0, -0.1, 0], [12, 0.2, 12], motion), ...build(motion), floor(-400)], options);
    const [deck] = ride.simulation.world.solids;
    ride.play(1.2);
    return (seconds, input) =>
      Array.from({ length: Math.round(seconds * 60) }, () => {
        const [frame] = ride.play(1 / 60, input);
        return { ...frame, position: frame.position.sub(deck.position), y: frame.y - deck.position.y - 0.1 };
      });
  }

  test('a ledge that sinks sets its hanger down on the floor, and not in it', () => {
    const { play } = scene([floor(), block(0.4, 6, 3.2, { bottom: -3, ...shuttling([0, -2.6, 0], 0.7) })], {
      at: [0, 1.3, 0],
    });
    const frames = play(3);
    expect(movesOf(frames)).toEqual(expect.arrayContaining(['hang', 'stand']));
    expect(lowest(frames)).toBeGreaterThan(-0.002);
  });

  describe.each([[[0, 0, -6]], [[0, 0, 6]], [[4, 0, -4]], [[0, 5, 0]], [[0, -8, 0]]])('aboard at %j', (velocity) => {
    test('a jump beside the end wall comes down where it left', () => {
      const play = aboard(velocity, (motion) => [block(1, 1.2, 5, motion)]);
      const { position } = play(0.5, FORWARD).at(-1);
      const frames = play(0.9, JUMP);
      expect(highest(frames)).toBeCloseTo(1.2, 1);
      expect(frames.at(-1).position.distanceTo(position)).toBeLessThan(0.02);
    });

    test('a jump reaches the ceiling, and falls from it', () => {
      const frames = aboard(velocity, (motion) => [box([0, 2.6, 0], [12, 0.2, 12], motion)])(0.6, JUMP);
      expect(highest(frames)).toBeCloseTo(2.5 - 1.8, 1);
      // Up 0.7 m from 6.93 m/s takes 0.123 s, and down from rest 0.265 s.
      expect(Math.abs(frames.filter(({ grounded }) => !grounded).length - 0.388 * 60)).toBeLessThan(2.5);
    });

    test('a ledge is caught at the top of the jump, and dropped from to the same spot', () => {
      const play = aboard(velocity, (motion) => [block(1, 3, 3.1, motion)]);
      const { position } = play(0.5, FORWARD).at(-1);
      const frames = play(0.7, JUMP);
      expect(Math.abs(frames.findIndex(({ move }) => move === 'hang') - 0.346 * 60)).toBeLessThan(2);
      play(0.1, { hold: ['crouch'] });
      expect(play(0.5).at(-1).position.distanceTo(position)).toBeLessThan(0.02);
    });

    test('a leap off a ladder goes straight back', () => {
      const play = aboard(velocity, (motion) => [rungs(0, 6, motion)]);
      const held = play(0.8, FORWARD).at(-1);
      const frames = play(0.35, JUMP);
      expect(held.move).toBe('ladder');
      expect(highest(frames) - held.y).toBeCloseTo(4 ** 2 / 40, 1);
      expect(frames.at(-1).position.x).toBeCloseTo(held.position.x, 2);
      expect(frames.at(-1).position.z - held.position.z).toBeCloseTo(3 * (0.35 - 1 / 60), 1);
    });
  });

  test.each(['orbit', 'first-person'])('a held shimmy keeps its speed, straight and round a drum, in %s', (camera) => {
    for (const piece of [block(1, 5, 3), drum(1.5, 3)]) {
      const { play, character } = scene([floor(), piece], { camera, at: [0, 0, -0.65] });
      play(0.1);
      play(1, JUMP);
      const frames = play(6, { right: 1 });
      const way = frames.slice(1).reduce((sum, { position }, i) => sum + position.distanceTo(frames[i].position), 0);
      expect(movesOf(frames)).toEqual(['hang']);
      expect(way / 6 / character.tuning.shimmySpeed).toBeGreaterThan(0.9);
    }
  });

  test('a ladder of several pieces, with gaps, is climbed up and down', () => {
    const { play } = scene([floor(), block(1.6, 30, 5), rungs(3.2, 5), rungs(0, 1.5), rungs(1.5, 3)]);
    const up = play(2.5, FORWARD);
    expect(highest(up)).toBeGreaterThan(3);
    expect(movesOf([...up, ...play(2.5, { forward: -1 })])).toEqual(['stand', 'ladder', 'stand']);
    expect(play(5, FORWARD).at(-1).y).toBeCloseTo(5, 2);
  });

  test('a ladder is left once, when it is gone down into water by looking down', () => {
    const { play } = scene([floor(-6), pool(), rungs(-5, 5)], { at: [0, 0.5, -1.19] });
    play(0.3, FORWARD);
    play(1 / 60, { pitch: -60 });
    expect(movesOf(play(2.5, FORWARD))).toEqual(['ladder', 'swim']);
  });

  test.each([14, 25, 36])('a wall that leans back %d° is mantled', (lean) => {
    const wall = profile([
      [1, 0],
      [1 + 1.5 * run(90 - lean), 1.5],
      [30, 1.5],
    ]);
    const frames = scene([floor(), wall]).play(2, FORWARD);
    expect(movesOf(frames)).toEqual(['stand', 'climb', 'stand']);
    expect(frames.at(-1).y).toBeCloseTo(1.5, 2);
  });

  test.each([0.3, 0.5, 0.85])('a log of radius %d m is mantled', (radius) => {
    const turns = Array.from({ length: 25 }, (_, i) => (i * Math.PI) / 12);
    const log = profile(turns.map((a) => [2 - radius * Math.sin(a), radius - radius * Math.cos(a)]));
    const frames = scene([floor(), log]).play(2.5, FORWARD);
    expect(movesOf(frames)).toContain('climb');
    expect(frames.at(-1).ahead).toBeGreaterThan(2 + radius);
  });

  test('a top of 49° is mantled on to, and one of 52° is not', () => {
    const roof = (degrees) =>
      profile([
        [1, 0],
        [1, 1],
        [1 + 20 * run(degrees), 21],
      ]);
    expect(movesOf(scene([floor(), roof(49)]).play(1.6, FORWARD)).at(1)).toBe('climb');
    expect(movesOf(scene([floor(), roof(52)]).play(1.6, FORWARD))).toEqual(['stand']);
  });

  test.each([
    ...[51, 62, 75].map((angle) => [
      `a bank of ${angle}°`,
      profile([
        [1, -3],
        [1 + 3.6 * run(angle), 0.6],
        [40, 0.6],
      ]),
      0.6,
    ]),
    ...[0.15, 0.3, 0.45, 0.75].map((top) => [`a jetty at ${top} m`, block(2, 40, top, { bottom: top - 0.1 }), top]),
  ])('a swimmer leaves by %s', (_, shore, top) => {
    const frames = scene([floor(-3), pool(), shore], { at: [0, -1.44, 0] }).play(3, FORWARD);
    expect(movesOf(frames)).toEqual(['swim', 'climb', 'stand']);
    expect(frames.at(-1).y).toBeCloseTo(top, 2);
  });

  test('a cornice with no room on top is caught, and not climbed', () => {
    const { play } = scene([floor(), block(1.15, 9, 8), block(1, 2, 2.7)], { at: [0, 0, -0.68] });
    play(0.1);
    play(0.8, JUMP);
    expect(play(1, FORWARD).at(-1)).toMatchObject({ move: 'hang', y: expect.closeTo(2.7 - 1.8 * 1.12, 2) });
  });

  test.each([0, 180])('a take-off on 45°, facing %d°, keeps the level speed', (yaw) => {
    const { play } = scene([slope(-30, 45, 90)], { at: [0, 30.2, 0], yaw });
    play(0.3);
    play(0.6, SPRINT);
    for (const { levelSpeed } of play(0.1, { forward: 1, hold: ['sprint', 'jump'] }))
      expect(levelSpeed).toBeCloseTo(6 * Math.SQRT1_2, 2);
  });

  test.each([
    ['up 40° at a sprint', () => [floor(), slope(0.5, 40, 90)], 'sprint', 6 * Math.cos(40 * DEGREE)],
    ['at a crouch', () => [floor()], 'crouch', 1.5],
    ['under a roof', () => [floor(), block(1, 40, 3, { bottom: 1.55 })], 'crouch', 1.5],
  ])('hopping %s gains nothing', (_, pieces, held, speed) => {
    const { play, now } = scene(pieces());
    const { ahead } = play(1, { forward: 1, hold: [held] }).at(-1);
    for (let hop = 0; hop < 10; hop++) {
      play(0.15, { forward: 1, hold: [held, 'jump'] });
      play(0.05, { forward: 1, hold: [held] });
    }
    expect((now().ahead - ahead) / 2 / speed).toBeLessThan(1.01);
  });

  test.each([0.3, 0.2])('a character %d times as tall climbs stairs to its scale', (k) => {
    const sizes = { height: 1.8, radius: 0.3, crouchHeight: 1.2, stepUp: 0.35, stepDown: 0.35, walkSpeed: 3 };
    const tuning = Object.fromEntries(Object.entries(sizes).map(([name, size]) => [name, size * k]));
    const { play } = scene([floor(), ...flight(k, 0.18 * k, 0.25 * k, 8)], { tuning: { ...tuning, ledges: false } });
    expect(play(1.5, FORWARD).at(-1).y).toBeCloseTo(8 * 0.18 * k, 2);
  });

  test.each([0, 0.05])('with a stepUp of %d a 10 cm kerb is a wall, and a ramp is not', (stepUp) => {
    const tuning = { stepUp, ledges: false };
    expect(
      scene([floor(), block(1, 30, 0.1)], { tuning })
        .play(1, FORWARD)
        .at(-1).ahead,
    ).toBeLessThan(0.8);
    const ramp = [floor(), slope(1, 30, 2), block(1 + Math.sqrt(3), 30, 1)];
    expect(scene(ramp, { tuning }).play(1.5, FORWARD).at(-1).y).toBeCloseTo(1, 2);
  });
});

test('speed over creases is even in every tick', () => {
  const ground = terrain(30, 1, (x, z) => 0.4 * (Math.cos(1.2 * x) * Math.cos(1.2 * z) - 1));
  const { play } = stage([ground], { yaw: 17 });
  play(0.5, FORWARD);
  for (const { speed } of play(2.5, FORWARD)) expect(Math.abs(speed / 3 - 1)).toBeLessThan(0.03);
});

test.each([0, 0.3])('a target that passes overhead, %d m aside, turns the camera at 300° a second', (x) => {
  const target = box([x, 4, -6], [0.5, 0.5, 0.5], { role: 'target', ...shuttling([0, 0, 16], 4) });
  const frames = stage([floor(), target], { camera: 'orbit' }).play(3, { hold: ['target'] });
  const turns = frames.slice(1).map(({ camera }, i) => Math.abs(wrapAngle(camera.yaw - frames[i].camera.yaw)));
  expect((Math.max(...turns) * 60) / DEGREE).toBeLessThan(300.01);
  expect(Math.abs(frames.at(-1).camera.yaw) / DEGREE).toBeGreaterThan(170);
});
