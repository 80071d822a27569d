import { Quaternion, Vector3 } from 'three';
import { type Character, Joint, type Model, maths, type Pose, Simulation } from '../../engine/index.ts';
import { commandsOf, copyState, createTuning, type TimedStep } from '../../engine/internal.ts';
import type { Row } from './rows/row.ts';
import { floor } from './scenes.ts';

/** All that is drawn of one tick. */
export interface Still {
  seconds: number;
  move: string;
  footstep: boolean;
  feet: Vector3;
  height: number;
  /** The top of the head. */
  crown: Vector3;
  pose: Pose;
  /** Where each of the row's pieces is. */
  places: Vector3[];
  eye: { position: Vector3; yaw: number; pitch: number; roll: number };
}

export interface Take {
  stills: Still[];
  /** Why the take does not show what its row is about. */
  fault: string | null;
}

/** Degrees: far enough down to see the arms and legs swing. */
const DEFAULT_LOOK = -72;
/** Time for the character to land and settle before a row's own steps. */
const SETTLE_SECONDS = 0.8;

function stillOf(character: Character, model: Model, seconds: number): Still {
  const { body, viewpoint } = character;
  const { move, motor, events, tuning } = character.actor;
  if (!body) throw new Error('A character without a body cannot be drawn');
  const pose = copyState(body.pose);
  const { position, yaw, pitch, roll } =
    viewpoint.firstPerson === 1 ? viewpoint : { ...body.eye, yaw: move.yaw, pitch: 0 };
  return {
    seconds,
    move: move.name,
    footstep: events.find('footstep') !== null,
    feet:
      move.name === 'limp'
        ? character.joint('hips').position.setY(motor.state.position.y)
        : motor.state.position.clone(),
    height: tuning.height,
    crown: new Vector3(0, (1 - model.rig.rest[Joint.head].y) * tuning.height, 0)
      .applyQuaternion(new Quaternion().fromArray(pose.rotations, 4 * Joint.head))
      .add(new Vector3().fromArray(pose.positions, 3 * Joint.head)),
    pose,
    places: character.actor.world.solids.map(({ position }) => position.clone()),
    eye: { position: position.clone(), yaw, pitch, roll },
  };
}

function cut(row: Row, stills: Still[]): Take {
  const first = stills.findIndex((still) => still.move === row.move);
  if (first < 0) return { stills, fault: `the move "${row.move}" never began` };
  if (row.show === 'move') {
    const after = stills.findIndex((still, tick) => tick > first && still.move !== row.move);
    return { stills: stills.slice(first, after < 0 ? undefined : after), fault: null };
  }
  if (row.show !== 'cycle') return { stills, fault: null };
  const footsteps = stills.flatMap((still, tick) => (still.footstep ? [tick] : []));
  if (footsteps.length < 3) return { stills, fault: 'there is no whole cycle of footsteps' };
  // Short of its last eighth, so that the last frame does not repeat the first.
  return {
    stills: stills.slice(footsteps[0], 1 + Math.round(footsteps[0] + 0.875 * (footsteps[2] - footsteps[0]))),
    fault: null,
  };
}

/** Plays a row through the game's own simulation, and keeps the ticks that it shows. */
export function playRow(row: Row, model: Model, camera: 'first-person' | 'orbit'): Take {
  const spawn = { position: row.start?.position ?? [0, 0, 0], yaw: row.start?.yaw ?? 0 };
  const simulation = new Simulation({ spawn, pieces: row.pieces ?? [floor()] }, createTuning(row.tuning), row.rules);
  const character = simulation.addCharacter({ model, camera });
  const inside = camera === 'first-person';

  const settle: TimedStep = { seconds: SETTLE_SECONDS, turn: [0, inside ? (row.look ?? DEFAULT_LOOK) : 0] };
  for (const command of [settle, ...(row.before ?? [])].flatMap(commandsOf)) simulation.step([command]);
  const stills = row.steps.flatMap(commandsOf).map((command, tick) => {
    row.direct?.(character, tick);
    simulation.step([command]);
    return stillOf(character, model, tick * maths.TICK);
  });
  return cut(row, stills.slice(Math.round((row.skip ?? 0) / maths.TICK)));
}
