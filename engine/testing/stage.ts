import { expect } from 'vitest';
import { createCommand } from '../character/command.ts';
import { Simulation } from '../simulation/simulation.ts';
import { createTuning } from '../tuning/tuning.ts';
import { Kind } from '../world/solid.ts';
import { depthInCapsule } from './oracle.ts';

export const FORWARD = { forward: 1 };
export const SPRINT = { forward: 1, hold: ['sprint'] };

export function commandOf({ hold = [], press = [], ...axes } = {}, isFirstTick = true) {
  const command = { ...createCommand(), ...axes };
  for (const action of isFirstTick ? [...hold, ...press] : hold) command.down[action] = true;
  return command;
}

function frameOf(character) {
  const { position, ground } = character.actor.motor.state;
  const { state } = character.cameraRig;
  return {
    position: position.clone(),
    y: position.y,
    ahead: -position.z,
    speed: character.velocity.length(),
    levelSpeed: Math.hypot(character.velocity.x, character.velocity.z),
    grounded: character.grounded,
    ground: ground.kind,
    move: character.move,
    yaw: character.actor.move.yaw,
    events: character.actor.events.names(),
    camera: {
      ...state,
      ...character.viewpoint,
      position: character.viewpoint.position.clone(),
      reach: state.boom.reach,
    },
  };
}

/** One character in a scene. Every tick checks that it is in no fixed solid. Ledges and the automatic jump start off. */
export function stage(pieces, { at = [0, 0, 0], yaw = 0, velocity, tuning = {}, ...options } = {}) {
  const level = { spawn: { position: at, yaw }, pieces };
  const simulation = new Simulation(level, createTuning({ ledges: false, autoJump: false, ...tuning }));
  const character = simulation.addCharacter({ start: { velocity }, ...options });
  const fixed = simulation.world.solids.filter(({ kind, piece }) => kind === Kind.fixed && !piece.oneWay);
  const frames = [];

  /** Plays the same input for some seconds, and returns those ticks' frames. */
  function play(seconds, input = {}) {
    const first = frames.length;
    for (let tick = 0; tick < Math.round(seconds * 60); tick++) {
      simulation.step([commandOf(input, tick === 0)]);
      const { position, height } = character.actor.motor.state;
      const { motor, stepUp, radius } = character.tuning;
      // The rigid motor's body floats a step above its feet, and enough to clear a slope.
      const raise = motor === 'rigid' ? Math.max(stepUp, 0.6 * radius) : 0;
      const depth = depthInCapsule(
        fixed,
        position.clone().setY(position.y + raise),
        Math.min(radius, height / 2),
        height - raise,
      );
      if (!(depth < 0.002)) expect.fail(`${depth} m inside a solid in tick ${simulation.ticks}`);
      frames.push(frameOf(character));
    }
    return frames.slice(first);
  }

  return { simulation, character, frames, play, now: () => frameOf(character) };
}

export const highest = (frames) => Math.max(...frames.map(({ y }) => y));
export const lowest = (frames) => Math.min(...frames.map(({ y }) => y));
export const movesOf = (frames) => frames.map(({ move }) => move).filter((move, i, all) => move !== all[i - 1]);
export const stayedGrounded = (frames) => frames.every(({ grounded }) => grounded);
export const wander = (frames) => Math.max(...frames.map(({ position }) => position.distanceTo(frames[0].position)));
