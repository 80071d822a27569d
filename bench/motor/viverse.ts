import { BvhCharacterPhysics, BvhPhysicsWorld } from '@pmndrs/viverse';
import { BufferAttribute, BufferGeometry, Group, Mesh, Object3D } from 'three';
import { createTuning, Solid } from '../../engine/internal.ts';
import { maths } from '../../engine/node.ts';
import type { Runner, Track } from './tracks.ts';

/** The physics of @pmndrs/viverse, with the level as one fixed body. It pushes out of overlaps, and does not sweep. */
export function viverseRunner({ pieces, start, velocities }: Track): Runner {
  const { radius, height, slopeLimit, gravity } = createTuning();
  const level = new Group();
  for (const piece of pieces) {
    const geometry = new BufferGeometry().setIndex(new BufferAttribute(Uint32Array.from(piece.indices), 1));
    const mesh = new Mesh(geometry.setAttribute('position', new BufferAttribute(Float32Array.from(piece.vertices), 3)));
    const { position, quaternion } = new Solid(piece, 0);
    mesh.position.copy(position);
    mesh.quaternion.copy(quaternion);
    level.add(mesh);
  }
  const world = new BvhPhysicsWorld();
  world.addBody(level, false);
  const model = new Object3D();
  // It reads the model's place only through a parent.
  new Group().add(model);
  const options = {
    capsuleRadius: radius,
    capsuleHeight: height,
    gravity: -gravity,
    maxGroundSlope: Math.tan(slopeLimit * maths.DEGREE),
  };
  let physics = new BvhCharacterPhysics(world);
  return {
    restart() {
      model.position.fromArray(start);
      physics = new BvhCharacterPhysics(world);
    },
    tick(index) {
      physics.inputVelocity.set(velocities[index * 2], 0, velocities[index * 2 + 1]);
      physics.update(model, maths.TICK, options);
    },
    feet: () => model.position.toArray(),
  };
}
