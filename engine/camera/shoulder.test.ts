import { PerspectiveCamera } from 'three';
import { describe, expect, test } from 'vitest';
import { roomAround } from '../testing/oracle.ts';
import { box, floor } from '../testing/pieces.ts';
import { FORWARD, stage } from '../testing/stage.ts';
import { View } from '../view/view.ts';

const DRAW = { press: ['draw'] };
const armed = (pieces = [], tuning = {}) => {
  const scene = stage([floor(), ...pieces], { camera: 'orbit', tuning: { shoulderAim: true, ...tuning } });
  return { ...scene, start: scene.now(), drawing: scene.play(1, DRAW) };
};
const steps = (frames) => frames.slice(1).map(({ camera }, i) => camera.position.distanceTo(frames[i].camera.position));

describe.each(['kinematic', 'rigid'])('aiming over the shoulder, on the %s motor', (motor) => {
  test('glides in beside the body with the gun, and back without it', () => {
    const { start, drawing, play, character } = armed([], { motor });
    const { camera } = drawing.at(-1);
    expect(camera.position.x).toBeGreaterThan(character.tuning.radius + 0.2);
    expect(camera.reach).toBeCloseTo(2, 1);
    expect(camera.opacity).toBe(1);
    const away = play(1, DRAW);
    expect(away.at(-1).camera.position.distanceTo(start.camera.position)).toBeLessThan(0.01);
    expect(Math.max(...steps([start, ...drawing, ...away]))).toBeLessThan(0.15);
  });

  test('steers exactly as without it', () => {
    const [on, off] = [true, false].map((shoulderAim) => {
      const { play } = armed([], { motor, shoulderAim });
      return [...play(1, { right: 1, forward: 0.5 }), ...play(1, { ...FORWARD, yaw: 1 })].map(
        ({ position }) => position,
      );
    });
    expect(on).toEqual(off);
  });
});

test('is off by default, and takes the side of the shoulder offset', () => {
  expect(stage([floor()], { camera: 'orbit' }).play(1, DRAW).at(-1).camera.reach).toBeCloseTo(4, 6);
  expect(armed([], { shoulderOffset: -0.1 }).now().camera.position.x).toBeLessThan(-0.5);
});

test('keeps clear of a wall and its pillars while the view goes round, and leaves them gently', () => {
  const pillars = Array.from({ length: 6 }, (_, i) => box([0.55, 3, -2 * i], [0.3, 6, 0.4]));
  const { play, simulation } = armed([box([1.2, 3, 0], [1, 6, 40]), ...pillars]);
  const walk = play(3, FORWARD);
  for (const { camera } of [...walk, ...play(4, { yaw: 2, pitch: 0.2 })])
    expect(roomAround(simulation.world.solids, camera.position, 1)).toBeGreaterThan(0.15);
  const outwards = walk.slice(1).map(({ camera }, i) => camera.position.x - walk[i].camera.position.x);
  expect(Math.max(...outwards)).toBeLessThan(0.05);
});

test.each([
  ['in the open, in the middle', [], false],
  ['on cover that the camera sees past', [box([-0.8, 1.5, -1.5], [2.2, 3, 0.2])], true],
])('the crosshair is where the shot lands: %s', (_, cover, isOffCentre) => {
  const { simulation, character, play } = armed([box([0, 4, -12], [30, 8, 1]), ...cover]);
  play(0.2, { pitch: 1 });
  play(0.5);
  play(1 / 60, { press: ['fire'] });
  const [view, camera] = [new View(simulation), new PerspectiveCamera(70, 16 / 9, 0.01, 100)];
  view.aim(camera, character);
  const crosshair = view.crosshair(camera, character);
  camera.updateMatrixWorld();
  const { x, y } = character.events.find(({ name }) => name === 'hit').position.project(camera);
  expect(crosshair.toArray()).toEqual([expect.closeTo(x, 3), expect.closeTo(y, 3)]);
  expect(crosshair.length() > 0.05).toBe(isOffCentre);
});
