// Random levels, random play, and what must hold through all of it.

import { Vector3 } from 'three';
import { ACTIONS, type Command, createCommand } from '../character/command.ts';
import type { MotorState } from '../character/motor/motor.ts';
import type { Triple } from '../maths/units.ts';
import type { Character } from '../simulation/character.ts';
import type { Simulation } from '../simulation/simulation.ts';
import { FLOW_KNOBS } from '../tuning/flow.ts';
import { MOVE_KNOBS } from '../tuning/moves.ts';
import type { Tuning } from '../tuning/tuning.ts';
import type { Layout, Piece } from '../world/piece.ts';
import { Kind } from '../world/solid.ts';
import { crossesSurface, depthInCapsule, roomAround } from './oracle.ts';
import { block, box, flight, moving, shuttling, terrain } from './pieces.ts';

/** Every switch on, and an air jump. */
export const EVERY_MOVE: Partial<Tuning> = {
  ...Object.fromEntries(
    Object.entries({ ...MOVE_KNOBS, ...FLOW_KNOBS }).flatMap(([name, { kind }]) =>
      kind === 'switch' ? [[name, true]] : [],
    ),
  ),
  airJumps: 1,
};

/** Gives a number between two, by default 0 and 1. */
export type Vary = (low?: number, high?: number) => number;

export function seeded(seed: number): Vary {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  return (low = 0, high = 1) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return low + ((high - low) * (state >>> 0)) / 2 ** 32;
  };
}

/** A walled yard, crowded with everything that has a move or a rule of its own. */
export function randomLevel(vary: Vary, { props = false } = {}): Layout {
  const spot = (y: number): Triple => [vary(-7, 7), y, vary(-7, 7)];
  const turned = (): Partial<Piece> => ({ rotation: [0, vary(0, 360), 0] });
  const tumbled = (): Partial<Piece> => ({ rotation: [vary(-70, 70), vary(0, 360), vary(-30, 30)] });
  const some = (count: number, make: () => Piece): Piece[] => Array.from({ length: count }, make);
  const [swell, wave] = [vary(0, 0.7), vary(0.5, 2)];
  const pieces = [
    terrain(20, 1, (x, z) => swell * (Math.sin(wave * x) * Math.cos(wave * z) - 1)),
    ...[-9, 9].flatMap((side) => [box([side, 2, 0], [0.02, 12, 18]), box([0, 2, side], [18, 12, 0.02])]),
    ...some(7, () => box(spot(0), [vary(0.3, 4), vary(0.1, 6), vary(0.3, 4)], turned())),
    ...some(6, () => box(spot(vary(-0.5, 2)), [vary(0.05, 4), vary(0.02, 1), vary(0.5, 5)], tumbled())),
    ...some(2, () => box(spot(vary(1.3, 2.6)), [vary(1, 4), 0.1, vary(1, 4)], turned())),
    ...some(2, () => box(spot(1), [0.06, 6, 0.06])),
    ...some(3, () => box(spot(1), [vary(0.5, 2.5), vary(3, 6), 0.1], { role: 'ladder', ...turned() })),
    ...some(2, () => box(spot(vary(1, 3)), [0.4, 0.4, 0.4], { role: 'target' })),
    ...flight(5, vary(0.1, 0.3), vary(0.08, 0.4), 5).map((step) =>
      block(-step.position[2] - step.size[2] / 2, 9, step.size[1], { width: 3 }),
    ),
    box(spot(0.3), [3, 0.2, 4], { role: 'slide', rotation: [vary(10, 30), vary(0, 360), 0] }),
    box(spot(0), [5, vary(3, 6), 5], { role: 'water', solid: false }),
    box(spot(0), [2, 0.2, 2], shuttling([vary(-3, 3), vary(0, 4), vary(-3, 3)], vary(1, 4))),
    box(spot(vary(0, 1)), [4, 0.3, 1], moving({ spin: [0, vary(-90, 90), 0] })),
    ...some(props ? 4 : 0, () => box(spot(6), [0.8, 0.8, 0.8], { mass: vary(5, 200) })),
  ];
  return { spawn: { position: [0, 7, 0], yaw: vary(0, 360) }, pieces };
}

/** How likely each action is to be down in a spell of play. */
const HABITS = { jump: 0.3, sprint: 0.3, crouch: 0.1, roll: 0.1, target: 0.15, view: 0.06, draw: 0.05, fire: 0.1 };

/** Returns a function that gives the next command. Each lasts a random spell. */
export function randomPlayer(vary: Vary): () => Command {
  const command = createCommand();
  let ticksLeft = 0;
  return () => {
    if (ticksLeft-- > 0) return command;
    ticksLeft = Math.floor(vary(0, 1) ** 2 * 70);
    const [heading, tilt] = [vary(0, 1) < 0.5 ? 0 : vary(0, 7), [0, vary(0, 0.5), 1, 1, 1][Math.floor(vary(0, 5))]];
    command.right = Math.sin(heading) * tilt;
    command.forward = Math.cos(heading) * tilt;
    const looks = vary() < 0.3;
    command.yaw = looks ? vary(-6, 6) : 0;
    command.pitch = looks ? vary(-2, 2) : 0;
    command.zoom = vary() < 0.05 ? vary(-0.3, 0.3) : 0;
    for (const action of ACTIONS) command.down[action] = vary() < HABITS[action];
    return command;
  };
}

export const middleOf = ({ position, height }: MotorState): Vector3 => new Vector3(0, height / 2, 0).add(position);

/** Returns a function to call after each tick, which names what is wrong, or gives null. */
export function watch({ world }: Simulation, character: Character): () => string | null {
  const fixed = world.solids.filter(({ kind }) => kind === Kind.fixed);
  const movers = world.solids.filter(({ kind }) => kind !== Kind.fixed);
  const { state } = character.actor.motor;
  let before = middleOf(state);
  return () => {
    const { camera, pose } = character;
    const radius = Math.min(character.tuning.radius, state.height / 2);
    const [from, to] = [before, middleOf(state)];
    before = to;
    const { position: view, yaw, pitch } = camera;
    const sum = to.lengthSq() + state.velocity.lengthSq() + view.lengthSq() + yaw + pitch;
    if (!Number.isFinite(sum) || pose?.positions.some((value) => !Number.isFinite(value))) return 'NaN';
    if (character.actor.events.find('respawn')) return null;
    if (depthInCapsule(fixed, state.position, radius, state.height) > 0.002) return 'inside a fixed solid';
    if (depthInCapsule(movers, state.position, radius, state.height) > radius / 3) return 'inside a mover';
    if (crossesSurface(fixed, from, to)) return 'through a solid';
    return roomAround(fixed, view, 0.05) < 0.02 ? 'camera inside a solid' : null;
  };
}

const MANNERS = ['walking', 'jumping', 'crouched', 'after letting go'];
/** Seconds. A piece that moves slowly can wall the character in for a while. */
const WAITS = [0, 15, 60, 240];

/** Tries eight headings in each manner; then the same, winding to the left and to the right. */
function findsWayOut(simulation: Simulation, isAway: () => boolean): boolean {
  const saved = simulation.save();
  for (let attempt = 0; attempt < 3 * 8 * MANNERS.length; attempt++) {
    const command = createCommand();
    const round = Math.floor(attempt / 8);
    const [manner, winding] = [MANNERS[round % MANNERS.length], [0, 1, -1][Math.floor(round / MANNERS.length)]];
    for (let tick = 0; tick < 120; tick++) {
      const heading = (attempt * Math.PI) / 4 + (winding * tick) / 40;
      command.right = Math.sin(heading);
      command.forward = Math.cos(heading);
      command.down.jump = manner === 'jumping' && tick % 40 > 0;
      command.down.crouch = manner === 'crouched' ? tick > 0 : manner === 'after letting go' && tick === 1;
      simulation.step([command]);
      if (isAway()) return true;
    }
    simulation.restore(saved);
  }
  return false;
}

/** Whether some way of playing gets the character half a metre from where it is. Leaves the simulation as it was. */
export function canGetAway(simulation: Simulation, character: Character): boolean {
  const saved = simulation.save();
  const start = character.position.clone();
  const isFree = WAITS.some((seconds) => {
    for (let tick = 0; tick < 60 * seconds; tick++) simulation.step();
    return findsWayOut(simulation, () => character.position.distanceTo(start) > 0.5);
  });
  simulation.restore(saved);
  return isFree;
}
