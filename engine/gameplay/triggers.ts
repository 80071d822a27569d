import { Vector3 } from 'three';
import type { Actor, Solid, System } from '../character/toolkit.ts';

const centre = new Vector3();
const change = new Vector3();

/** The speed along the launch becomes the pad's, so that a throw is as high from a fall as from a walk. */
function launch(actor: Actor, pad: Solid): void {
  if (!pad.piece.launch) return;
  const { velocity, position } = actor.motor.state;
  const speed = change.fromArray(pad.piece.launch).length();
  const along = change.normalize().dot(velocity);
  actor.push(change.multiplyScalar(speed - along));
  actor.events.add('launch', position, pad).speed = speed;
}

/** Triggers with their `enter` and `leave` events, launch pads, and what opens doors. */
export const triggers: System<{ pad: number }> = {
  name: 'triggers',
  /** The id of the solid pad underfoot, or -1. */
  createState: () => ({ pad: -1 }),
  step(actor, state) {
    const { events, world, motor } = actor;
    const { entered, left, touching } = actor.volumes;
    for (let i = 0; i < events.count; i++) {
      const { name, solid } = events.at(i);
      if (name === 'hit' && solid && !solid.piece.motion?.openedBy) world.activate(solid);
    }
    const { solid } = motor.state.ground;
    if (solid?.piece.launch && solid.id !== state.pad) launch(actor, solid);
    state.pad = motor.state.ground.solid?.piece.launch ? motor.state.ground.solid.id : -1;
    if (touching.length + left.length === 0) return;
    for (const volume of left) if (volume.piece.role === 'trigger') events.add('leave', volume.centre(centre), volume);
    for (const volume of entered) {
      if (volume.piece.role === 'trigger') events.add('enter', volume.centre(centre), volume);
      launch(actor, volume);
    }
    for (const volume of touching) if (volume.piece.role === 'trigger') world.activate(volume);
  },
};
