import type { Vector3 } from 'three';
import type { MoveState } from '../../character/actor.ts';
import type { Command } from '../../character/command.ts';
import type { TickEvent } from '../../character/events.ts';
import type { Triple } from '../../maths/units.ts';
import { commandsOf, type TimedStep } from '../../playback/steps.ts';
import { Simulation } from '../../simulation/simulation.ts';
import { floor } from '../../testing/pieces.ts';
import { createTuning, type Tuning } from '../../tuning/tuning.ts';
import type { Piece } from '../../world/piece.ts';
import { Kind } from '../../world/solid.ts';
import type { Body } from '../body.ts';
import type { Foot } from '../legs/foot.ts';
import type { Pose } from '../pose.ts';
import type { Rig } from '../rig.ts';
import { ANDROID } from './rigs.ts';

export interface PosedTick {
  pose: Pose;
  eye: Eye;
  feet: Pick<Foot, 'planted' | 'pitch'>[];
  position: Vector3;
  move: Pick<MoveState, 'name' | 'previous' | 'ticks'>;
  events: TickEvent[];
}

export interface Scene {
  pieces?: Piece[];
  rig?: Rig;
  at?: Triple;
  yaw?: number;
  camera?: string;
  tuning?: Partial<Tuning>;
}

/** One level deep. */
function cloned<Item extends object>(item: Item): Item {
  const copy = { ...item };
  for (const key in copy) copy[key] = copy[key]?.clone?.() ?? copy[key];
  return copy;
}

/** A character with a body that has stood for a second, and ways to play on that keep every tick's pose. */
export function rehearse({ pieces = [floor()], rig = ANDROID, at = [0, 0, 0], yaw = 0, camera, tuning }: Scene = {}) {
  const simulation = new Simulation({ spawn: { position: at, yaw }, pieces }, createTuning(tuning));
  const character = simulation.addCharacter({ model: { rig }, camera });
  const body = character.body as Body;
  const tick = (command: Command): PosedTick => {
    simulation.step([command]);
    const { pose, eye, feet } = body.state as PosedTick;
    const { name, previous, ticks } = character.actor.move;
    return {
      pose: {
        ...pose,
        positions: pose.positions.slice(),
        rotations: pose.rotations.slice(),
        weapon: cloned(pose.weapon),
      },
      eye: cloned(eye),
      feet: feet.map(({ planted, pitch }) => ({ planted, pitch })),
      position: character.actor.motor.state.position.clone(),
      move: { name, previous, ticks },
      events: character.actor.events.names().map((_, i) => cloned(character.actor.events.at(i))),
    };
  };
  const play = (...steps: TimedStep[]): PosedTick[] => steps.flatMap(commandsOf).map(tick);
  const fixed = simulation.world.solids.filter(({ kind }) => kind === Kind.fixed);
  return { simulation, character, body, fixed, tick, play, rest: play({ seconds: 1 })[59] };
}
