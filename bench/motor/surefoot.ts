import { Vector3 } from 'three';
import { createTuning, World } from '../../engine/internal.ts';
import { createCommand, Simulation } from '../../engine/node.ts';
import { KinematicMotor } from '../../engine/testing/index.ts';
import { LAP_TICKS, type Runner, type Track } from './tracks.ts';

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
  const commands = Array.from({ length: LAP_TICKS }, (_, tick) => {
    const [x, z] = velocities.subarray(tick * 2);
    const speed = Math.hypot(x, z);
    const command = { ...createCommand(), right: x / speed, forward: -z / speed };
    command.down.sprint = speed > (character.tuning.walkSpeed + character.tuning.sprintSpeed) / 2;
    return [command];
  });
  return {
    restart: () => character.teleport(start, 0),
    tick: (index) => simulation.step(commands[index]),
    feet: () => character.position.toArray(),
  };
}
