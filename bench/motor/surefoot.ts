import { Vector3 } from 'three';
import { createTuning, World } from '../../engine/internal.ts';
import { KinematicMotor } from '../../engine/testing/index.ts';
import type { Runner, Track } from './tracks.ts';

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
