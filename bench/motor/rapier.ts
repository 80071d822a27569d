import Rapier from '@dimforge/rapier3d-compat';
import { createTuning, Solid } from '../../engine/internal.ts';
import { maths } from '../../engine/node.ts';
import type { Runner, Track } from './tracks.ts';

await Rapier.init();

/** The gap that the controller keeps, and the least tread that it steps on, in metres. */
const OFFSET = 0.01;
const TREAD = 0.1;

/** The kinematic controller on a bare collider, with steps and ground-snapping. The world is stepped only to set up. */
export function rapierRunner({ pieces, start, velocities }: Track): Runner {
  const { radius, height, slopeLimit, stepUp, stepDown, gravity } = createTuning();
  const world = new Rapier.World({ x: 0, y: -gravity, z: 0 });
  for (const piece of pieces) {
    const { position, quaternion } = new Solid(piece, 0);
    const [x, y, z] = piece.size;
    const shape =
      piece.shape === 'box'
        ? Rapier.ColliderDesc.cuboid(x / 2, y / 2, z / 2)
        : Rapier.ColliderDesc.trimesh(Float32Array.from(piece.vertices), piece.indices);
    world.createCollider(shape.setTranslation(position.x, position.y, position.z).setRotation(quaternion));
  }
  const capsule = world.createCollider(
    Rapier.ColliderDesc.capsule(height / 2 - radius, radius).setTranslation(0, 50, 0),
  );
  world.step();
  const controller = world.createCharacterController(OFFSET);
  controller.setMaxSlopeClimbAngle(slopeLimit * maths.DEGREE);
  controller.setMinSlopeSlideAngle(slopeLimit * maths.DEGREE);
  controller.enableAutostep(stepUp, TREAD, false);
  controller.enableSnapToGround(stepDown);
  const [centre, motion] = [new Rapier.Vector3(0, 0, 0), new Rapier.Vector3(0, 0, 0)];
  let fall = 0;
  return {
    restart() {
      capsule.setTranslation(Object.assign(centre, { x: start[0], y: start[1] + height / 2, z: start[2] }));
      fall = 0;
    },
    tick(index) {
      fall = (controller.computedGrounded() ? 0 : fall) - gravity * maths.TICK;
      motion.x = velocities[index * 2] * maths.TICK;
      motion.y = fall * maths.TICK;
      motion.z = velocities[index * 2 + 1] * maths.TICK;
      controller.computeColliderMovement(capsule, motion);
      const moved = controller.computedMovement();
      centre.x += moved.x;
      centre.y += moved.y;
      centre.z += moved.z;
      capsule.setTranslation(centre);
    },
    feet: () => [centre.x, centre.y - height / 2, centre.z],
  };
}
