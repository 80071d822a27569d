import { Joint } from '../body/rig.ts';
import { DEGREE } from '../maths/units.ts';
import type { Character } from '../simulation/character.ts';
import type { Simulation } from '../simulation/simulation.ts';

const BONES = ['hips', 'head', 'leftHand', 'rightHand', 'leftFoot', 'rightFoot', 'leftToes', 'rightToes'] as const;

function bodyFields({ pose, model }: Character): object {
  if (!pose || !model) return {};
  const { positions, weapon } = pose;
  const bones = BONES.filter((name) => model.rig.has[Joint[name]]).map((name) => {
    const offset = 3 * Joint[name];
    return [name, [positions[offset], positions[offset + 1], positions[offset + 2]]];
  });
  return {
    bones: Object.fromEntries(bones),
    weapon: weapon.out > 0 ? { muzzle: weapon.muzzle.toArray(), direction: weapon.direction.toArray() } : null,
  };
}

/** The state after a tick as one line of JSON, with its line end. */
export function traceLine(simulation: Simulation, character: Character): string {
  const { mode, position, yaw, pitch, target } = character.camera;
  const pieces = simulation.world.solids
    .filter(({ piece }) => piece.name !== null)
    .map(({ piece, position, quaternion }) => [
      piece.name,
      { position: position.toArray(), quaternion: quaternion.toArray() },
    ]);
  const line = {
    tick: simulation.ticks,
    position: character.position.toArray(),
    velocity: character.velocity.toArray(),
    yaw: character.yaw,
    grounded: character.grounded,
    move: character.move,
    camera: {
      mode,
      position: position.toArray(),
      yaw,
      pitch,
      roll: character.viewpoint.roll / DEGREE,
      target: target?.piece.name ?? null,
    },
    ...bodyFields(character),
    pieces: Object.fromEntries(pieces),
    events: character.actor.events.names(),
  };
  return `${JSON.stringify(line)}\n`;
}
