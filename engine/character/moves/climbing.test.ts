import { describe, expect, test } from 'vitest';
import { block, box, floor, profile, shuttling } from '../../testing/pieces.ts';
import { FORWARD, highest, movesOf, stage, wander } from '../../testing/stage.ts';

const withLedges = (pieces, options = {}) => stage(pieces, { ...options, tuning: { ledges: true, ...options.tuning } });

/** Hanging from the ledge at 3 m of a wall that begins 1 m ahead. */
function hanging(pieces = [block(1, 5, 3)], options = {}) {
  const scene = withLedges([floor(), ...pieces], { at: [0, 0, -0.65], ...options });
  scene.play(0.1);
  scene.play(1.2, { hold: ['jump'] });
  return scene;
}

describe.each(['first-person', 'orbit'])('a mantle in %s', (camera) => {
  test.each([0.4, 1, 1.75])('climbs %d m after a short push', (top) => {
    const { play } = withLedges([floor(), block(1, 30, top)], { camera });
    const frames = play(2.2, FORWARD);
    expect(movesOf(frames)).toEqual(['stand', 'climb', 'stand']);
    const pushed = frames.findIndex(({ move }) => move === 'climb') - frames.findIndex(({ ahead }) => ahead > 0.69);
    expect(pushed / 60).toBeGreaterThanOrEqual(0.15);
    expect(pushed / 60).toBeLessThanOrEqual(0.3);
    expect(frames.at(-1).y).toBeCloseTo(top, 2);
  });
});

describe('a mantle', () => {
  test('is found in a bare sheet of triangles', () => {
    const sheet = profile([
      [1, 0],
      [1.1, 1.2],
      [30, 1.4],
    ]);
    expect(withLedges([floor(), sheet]).play(2.5, FORWARD).at(-1).y).toBeGreaterThan(1.2);
  });

  test.each([
    ['over head height', [block(1, 9, 1.9)], {}],
    ['where the body does not fit', [block(1, 9, 1), block(1, 9, 3, { bottom: 1.9 })], {}],
    ['with ledges off', [block(1, 9, 1)], { ledges: false }],
  ])('does not start %s', (_, pieces, tuning) => {
    expect(movesOf(withLedges([floor(), ...pieces], { tuning }).play(1.5, FORWARD))).toEqual(['stand']);
  });

  describe.each(['kinematic', 'rigid'])('on the %s motor', (motor) => {
    test.each([-1, 1])('leaves a corner of 75° on side %d', (side) => {
      // The wall's face passes through the origin, and leans 15° across the way ahead.
      const [sine, cosine] = [Math.sin(Math.PI / 12), Math.cos(Math.PI / 12)];
      const wall = box([side * 0.5 * cosine, 3, -0.5 * sine], [1, 6, 12], { rotation: [0, side * 15, 0] });
      const { play } = withLedges([floor(), block(1, 9, 1.2), wall], { at: [-side * 0.5, 0, -0.6], tuning: { motor } });
      const frames = play(2, FORWARD);
      expect(movesOf(frames)).toContain('climb');
      expect(frames.at(-1).y).toBeCloseTo(1.2, 2);
    });
  });

  test('ends in a crouch under a low roof', () => {
    const { play } = withLedges([floor(), block(1, 9, 1), block(1, 9, 4, { bottom: 2.4 })]);
    expect(movesOf(play(2, FORWARD))).toEqual(['stand', 'climb', 'crouch']);
  });
});

describe('a hang', () => {
  test('is caught in a jump, and is still', () => {
    const { play, character } = hanging();
    const frames = play(1, { forward: -1, hold: ['jump'] });
    expect(movesOf(frames)).toEqual(['hang']);
    expect(wander(frames)).toBeLessThan(1e-9);
    expect(character.actor.move.grip.point.y).toBeCloseTo(3, 6);
    expect(character.actor.move.grip.point.z).toBeCloseTo(-1, 6);
  });

  test('is climbed from with the stick', () => {
    const frames = hanging().play(1.4, FORWARD);
    expect(movesOf(frames)).toEqual(['climb', 'stand']);
    expect(frames.at(-1).y).toBeCloseTo(3, 2);
  });

  test('shimmies to the end of the ledge and no further', () => {
    const frames = hanging([block(1, 5, 3, { width: 3 })]).play(3, { right: 1 });
    expect(movesOf(frames)).toEqual(['hang']);
    expect(frames[30].speed).toBeCloseTo(0.9, 3);
    expect(frames.at(-1).position.x).toBeGreaterThan(1.1);
    expect(frames.at(-1).position.x).toBeLessThan(1.5);
  });

  test.each([0.01, 0.1])('shimmies over a crack of %d m', (crack) => {
    const blocks = [block(1, 5, 3, { width: 2 }), block(1, 5, 3, { width: 2, x: 2 + crack })];
    expect(hanging(blocks).play(2.5, { right: 1 }).at(-1)).toMatchObject({
      move: 'hang',
      position: { x: expect.closeTo(2.25, 1) },
    });
  });

  test.each([0, 30])('is caught on the edge of a sheet with no thickness, at %d°, and climbed', (yaw) => {
    const sheet = profile([
      [1, 3],
      [30, 3],
    ]);
    const { play, character } = hanging([sheet], { yaw });
    expect(character.move).toBe('hang');
    expect(character.actor.move.grip.point.z).toBeCloseTo(-1, 2);
    expect(character.actor.move.grip.normal.z).toBeCloseTo(1, 3);
    expect(play(1.5, FORWARD).at(-1).y).toBeCloseTo(3, 2);
  });

  test('is dropped with crouch, and not caught again', () => {
    expect(movesOf(hanging().play(1, { press: ['crouch'] }))).toEqual(['air', 'stand']);
  });

  test('rides a moving ledge', () => {
    const { play, simulation } = hanging([block(1, 5, 3, shuttling([20, 0, 0], 1))]);
    const offset = ({ position }) => position.x - simulation.world.solids[1].position.x;
    const before = offset(play(0.1).at(-1));
    expect(play(2).at(-1).move).toBe('hang');
    expect(offset(play(0.1).at(-1))).toBeCloseTo(before, 6);
  });

  test.each([
    [3, 'hang'],
    [1.5, 'stand'],
  ])('creeping off a drop of %d m ends in %s', (drop, move) => {
    const { play } = withLedges([floor(-drop), block(-9, 1, 0, { bottom: -drop })], { camera: 'orbit' });
    play(1.6, { forward: 0.3 });
    expect(play(1).at(-1).move).toBe(move);
  });
});

describe('a ladder', () => {
  const tower = [floor(), block(1, 9, 5), box([0, 2.5, -0.95], [0.6, 5, 0.1], { role: 'ladder' })];

  test('is climbed by walking into it, and tops out with ledges off', () => {
    const frames = stage(tower).play(4, FORWARD);
    expect(movesOf(frames)).toEqual(['stand', 'ladder', 'climb', 'stand']);
    expect(frames[90].y - frames[30].y).toBeCloseTo(1.8, 3);
    expect(frames.at(-1).y).toBeCloseTo(5, 2);
  });

  test('is taken from the top, and left at the bottom', () => {
    const frames = stage(tower, { at: [0, 5, -2], yaw: 180 }).play(4.5, { forward: 0.8 });
    expect(movesOf(frames)).toEqual(['stand', 'ladder', 'stand']);
    expect(frames.at(-1).y).toBeCloseTo(0, 2);
  });

  test.each([0.2, 0.9])('that ends %d m under its platform still tops out', (short) => {
    const ladder = box([0, (5 - short) / 2, -0.95], [0.6, 5 - short, 0.1], { role: 'ladder' });
    expect(
      stage([floor(), block(1, 30, 5), ladder])
        .play(4, FORWARD)
        .at(-1).y,
    ).toBeCloseTo(5, 2);
  });

  test('is a wall when ladders are off', () => {
    expect(highest(stage(tower, { tuning: { ladders: false } }).play(2, FORWARD))).toBeLessThan(0.01);
  });
});

describe('water', () => {
  const pool = [
    floor(-5),
    block(3, 9, 0.3, { bottom: -5 }),
    block(-9, 3, 0, { bottom: -5, role: 'water', solid: false }),
  ];

  test('floats the head, is dived in, and is left by a bank', () => {
    const { play, frames } = stage(pool, { at: [0, 2, 0] });
    const afloat = play(4).at(-1);
    expect(afloat.move).toBe('swim');
    expect(afloat.y + 1.8).toBeGreaterThan(0.2);
    expect(afloat.y + 1.8).toBeLessThan(0.5);
    expect(play(1, { hold: ['crouch'] }).at(-1).y).toBeLessThan(afloat.y - 1.5);
    expect(play(4).at(-1).y).toBeCloseTo(afloat.y, 2);
    expect(play(3.5, FORWARD).at(-1).y).toBeCloseTo(0.3, 2);
    expect(movesOf(frames)).toEqual(['air', 'swim', 'climb', 'stand']);
  });

  describe.each(['kinematic', 'rigid'])('on the %s motor, a diver on the bottom', (motor) => {
    function diveAt(gap, tuning = {}) {
      const pieces = [pool[0], pool[2], block(1, 2, 3, { bottom: gap - 5 })];
      const { play, character } = stage(pieces, { at: [0, -5, 0], tuning: { motor, ...tuning } });
      const { ahead } = play(1.5, { forward: 1, hold: ['crouch'] }).at(-1);
      return { ahead, height: character.actor.motor.state.height };
    }

    test('ducks through a gap that a crouch fits', () => {
      expect(diveAt(1.3).ahead).toBeGreaterThan(2);
    });

    test.each([
      ['at a wall', 0, {}],
      ['with crouching off', 1.3, { crouch: false }],
    ])('stays upright %s', (_, gap, tuning) => {
      expect(diveAt(gap, tuning)).toEqual({ ahead: expect.closeTo(0.7, 2), height: 1.8 });
    });
  });

  test('in stacked volumes has one surface', () => {
    const layers = [-3, 0].map((top) => block(-9, 9, top, { bottom: top - 3, role: 'water', solid: false }));
    expect(
      stage([floor(-6), ...layers], { at: [0, -6, 0] })
        .play(7)
        .at(-1).y,
    ).toBeCloseTo(-0.8 * 1.8, 1);
  });

  test.each([400, 3000])('is left by a raft of %d kg, in one climb', (mass) => {
    const lake = [floor(-5), block(-30, 30, 0, { bottom: -5, role: 'water', solid: false })];
    const { play } = stage([...lake, box([0, 0, -4], [3, 0.4, 5], { mass })], { at: [0, -1.4, 0] });
    play(2);
    expect(movesOf(play(1.8, FORWARD)).filter((move) => move !== 'air')).toEqual(['swim', 'climb', 'stand']);
  });

  test('is sunk through when swimming is off', () => {
    expect(
      stage(pool, { tuning: { swim: false } })
        .play(1.5)
        .at(-1).y,
    ).toBeCloseTo(-5, 2);
  });
});
