// Four characters play at random among tumbling props and moving pieces. Any JavaScript engine must end on one checksum.
import { createCommand, loadLevel, Simulation } from '../../engine/index.ts';

const SHAPES = ['box', 'sphere', 'cylinder', 'cone'];
const ODDS = { jump: 0.3, sprint: 0.5, crouch: 0.1, roll: 0.1, target: 0.1, view: 0.1, draw: 0.1, fire: 0.4 };

const box = (position, size, more = {}) => ({ shape: 'box', position, size, ...more });
const pieces = [
  box([0, -0.5, 0], [16, 1, 16]),
  ...[-8, 8].flatMap((side) => [box([side, 3, 0], [1, 8, 16]), box([0, 3, side], [16, 8, 1])]),
  box([0, 0.3, 0], [9, 0.5, 0.4], { motion: { spin: [0, 35, 0] } }),
  box([5, 0.2, 5], [3, 0.3, 3], { rotation: [8, 20, 0], motion: { path: [[0, 3, -4]], speed: 1.3, wait: 0.4 } }),
  box([-5, 0.6, 4], [4, 0.1, 1], { mass: 30, hinge: { axis: [0, 0, 1], limits: [-15, 15] } }),
  { shape: 'ramp', position: [-5, 1, -5], size: [3, 2, 4], rotation: [0, 40, 0] },
  ...Array.from({ length: 12 }, (_, i) => ({
    shape: SHAPES[i % 4],
    size: [0.7, 0.7, 0.7],
    position: [(i % 4) * 2 - 3, 2 + i / 2, (i % 3) * 2 - 2],
    rotation: [i * 23, i * 41, i * 7],
    mass: 3 + i,
  })),
];

export async function play(): Promise<string> {
  const source = { read: () => Promise.reject(new Error('The level names no file.')) };
  const simulation = new Simulation(await loadLevel({ spawn: { position: [0, 2, 6] }, pieces }, { source }));
  const commands = ['first-person', 'orbit', 'orbit', false].map((camera, i) => {
    simulation.addCharacter({
      camera,
      start: { position: [i * 2 - 3, 0, 3] },
      tuning: { motor: i === 2 ? 'rigid' : 'kinematic' },
    });
    return createCommand();
  });
  let seed = 1;
  const random = () => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return seed / 0x100000000;
  };
  for (let tick = 0; tick < 3600; tick++) {
    for (const command of commands) {
      if (random() > 0.05) continue;
      for (const axis of ['right', 'forward', 'yaw', 'pitch', 'zoom']) command[axis] = random() * 2 - 1;
      for (const [button, odds] of Object.entries(ODDS)) command.down[button] = random() < odds;
    }
    simulation.step(commands);
  }
  return `${simulation.checksum()}\n`;
}
