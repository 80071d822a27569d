import { describe, expect, test } from 'vitest';
import { DEGREE } from '../../maths/units.ts';
import { box, floor, slope, terrain } from '../../testing/pieces.ts';
import { FORWARD, movesOf, SPRINT, stage, stayedGrounded, wander } from '../../testing/stage.ts';
import { ball, crate } from './testing/yard.ts';

/** The prop is the last piece. */
function meet(motor, pieces, { tuning = {}, ...options } = {}) {
  const scene = stage(pieces, { ...options, tuning: { motor, ...tuning } });
  return { ...scene, prop: scene.simulation.world.solids[pieces.length - 1] };
}

describe.each(['kinematic', 'rigid'])('on the %s motor', (motor) => {
  test('a crate is pushed straight ahead, on a mesh too', () => {
    const { play, prop } = meet(motor, [terrain(60, 0.5), crate([0.2, 0.5, -1.5])]);
    play(3, FORWARD);
    expect(prop.position.z).toBeLessThan(-7);
    expect(prop.position.x).toBeCloseTo(0.2, 1);
  });

  test.each([2, 5, 10, 15, 20])('two stacked crates of %d kg are pushed straight ahead', (mass) => {
    const { play, prop } = meet(motor, [floor(), crate([0, 1.5, -2], { mass }), crate([0, 0.5, -2], { mass })]);
    expect(Math.abs(play(3, FORWARD).at(-1).position.x)).toBeLessThan(0.05);
    expect(prop.position.z).toBeLessThan(-4);
    expect(Math.abs(prop.position.x)).toBeLessThan(0.05);
  });

  test.each([
    ['a crate', [crate([0, 0.5, -2], { mass: 10 })]],
    ['a row of crates', [crate([0, 0.5, -2], { mass: 10 }), crate([0, 0.5, -3.2], { mass: 10 })]],
    ['a ball', [ball([0, 0.5, -2], 0.5)]],
  ])('%s moves what is in the push layers, and stops at what is not', (_, between) => {
    const shoved = (layer) => {
      const { play, prop } = meet(motor, [floor(), ...between, crate([0, 0.5, -5], { mass: 10, layer })]);
      play(3, SPRINT);
      return prop.position.distanceTo(prop.position.clone().set(0, 0.5, -5));
    };
    expect(shoved('default')).toBeGreaterThan(0.5);
    expect(shoved('scenery')).toBeLessThan(0.01);
  });

  // 600 N against a friction of 0.6 × 20 m/s² moves up to 50 kg.
  test.each([
    [45, 'default', true],
    [55, 'default', false],
    [5, 'scenery', false],
  ])('a crate of %d kg in the layer %s gives way: %s', (mass, layer, moves) => {
    const { play, prop } = meet(motor, [floor(), crate([0, 0.5, -1.5], { mass, layer })]);
    play(2, SPRINT);
    expect(prop.position.z < -1.52).toBe(moves);
  });

  test('a crate that gives way is mantled only with jump, and one that does not, by pushing', () => {
    const light = meet(motor, [floor(), crate([0, 0.5, -1.5])], { tuning: { ledges: true } });
    expect(movesOf(light.play(1.5, FORWARD))).toEqual(['stand']);
    expect(movesOf(light.play(0.5, { ...FORWARD, press: ['jump'] }))).toEqual(['climb']);
    const heavy = meet(motor, [floor(), crate([0, 0.5, -1.5], { mass: 200 })], { tuning: { ledges: true } });
    expect(movesOf(heavy.play(1, FORWARD))).toEqual(['stand', 'climb']);
  });

  test.each([
    ['light crate', crate([0, 0.5, 0], { mass: 2 })],
    ['ball', ball([0, 0.5, 0], 0.5)],
  ])('a %s is stood on calmly, and cannot be surfed', (_, piece) => {
    const { play, prop } = meet(motor, [floor(), piece], { at: [0, 1.05, 0] });
    play(1);
    const still = play(2);
    expect(stayedGrounded(still)).toBe(true);
    expect(wander(still)).toBeLessThan(0.002);
    play(0.25, SPRINT);
    expect(Math.hypot(prop.position.x, prop.position.z)).toBeLessThan(0.05);
  });

  // The 30 kg crate at 2 m balances 75 kg at 0.8 m.
  test.each([
    [0.5, -10],
    [1.2, 10],
  ])('weight presses where the feet are: %d m out on a seesaw', (out, degrees) => {
    const hinge = { pivot: [0, 0, 0], axis: [0, 0, 1], limits: [-10, 10] };
    const plank = box([0, 1, 0], [6, 0.1, 1.4], { mass: 30, hinge });
    const { play, prop } = meet(motor, [floor(), crate([2, 1.55, 0], { mass: 30 }), plank], { at: [-out, 1.05, 0] });
    expect(stayedGrounded(play(4).slice(5))).toBe(true);
    expect((2 * Math.asin(prop.quaternion.z)) / DEGREE).toBeCloseTo(degrees, 0);
  });
});

test.each([
  ['kinematic', false],
  ['rigid', true],
])('a heavy ball that rolls into the %s motor knocks it back: %s', (motor, isKnocked) => {
  const { play } = meet(motor, [floor(), slope(2, 30, 10), ball([0, 4.2, -8], 0.6, { mass: 200 })]);
  expect(play(3).at(-1).position.length() > 0.5).toBe(isKnocked);
});
