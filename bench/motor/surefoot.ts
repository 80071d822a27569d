import { Vector3 } from 'three';
import { createTuning, World } from '../../engine/internal.ts';
import { createCommand, Simulation } from '../../engine/node.ts';
import { KinematicMotor } from '../../engine/testing/index.ts';
import type { Runner, Track } from './tracks.ts';

/** The motor alone, which is what the peers are. */
export function surefootRunner({ pieces, start, velocities }: Track): Runner {
  const tuning = createTuning();
  const motor = new KinematicMotor(new World({ spawn: { position: start, yaw: 0 }, pieces }), tuning, null);
  const { position, velocity, ground } = motor.state;
  return {
    restart() {
      motor.place(new Vector3(...start));
      velocity.set(0, 0, 0);
    },
    tick(index) {
      velocity.x = velocities[index * 2];
      velocity.z = velocities[index * 2 + 1];
      if (ground.kind === 'walkable') motor.walk();
      else motor.fly(tuning.gravity);
      motor.follow(ground.solid);
    },
    feet: () => position.toArray(),
  };
}

/** A whole `simulation.step` of one capsule, as a maker calls it: intent, moves, motor, systems and any camera. */
export function stepRunner({ pieces, start, velocities }: Track, camera: 'first-person' | false): Runner {
  const simulation = new Simulation({ spawn: { position: start, yaw: 0 }, pieces });
  const character = simulation.addCharacter({ camera });
  const { walkSpeed, sprintSpeed } = character.tuning;
  const command = createCommand();
  const commands = [command];
  return {
    restart: () => character.teleport(start, 0),
    tick(index) {
      const x = velocities[index * 2];
      const z = velocities[index * 2 + 1];
      const speed = Math.sqrt(x * x + z * z);
      command.right = x / speed;
      command.forward = -z / speed;
      command.down.sprint = speed > (walkSpeed + sprintSpeed) / 2;
      simulation.step(commands);
    },
    feet: () => character.position.toArray(),
  };
}
