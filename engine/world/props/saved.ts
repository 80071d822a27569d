import type { Quaternion, Vector3 } from 'three';
import { copyState, restoreState } from '../state.ts';
import { MEMORY_STRIDE } from './contacts.ts';
import type { Prop, PropState } from './prop.ts';

/** All of a prop that carries from one tick to the next. It points at nothing, so any simulation of the level takes it. */
export interface SavedProp {
  state: PropState;
  /** The body's position, velocity, angular velocity and rotation. */
  body: number[];
  solid: Places;
}

interface Places {
  position: Vector3;
  quaternion: Quaternion;
  lastPosition: Vector3;
  lastQuaternion: Quaternion;
}

function placesOf({ position, quaternion, lastPosition, lastQuaternion }: Places): Places {
  return { position, quaternion, lastPosition, lastQuaternion };
}

export function saveProp({ state, body, solid }: Prop): SavedProp {
  return copyState({
    state: { ...state, memory: state.memory.slice(0, state.memoryCount * MEMORY_STRIDE) },
    body: [body.position, body.velocity, body.angularVelocity, body.quaternion].flatMap((part) => part.toArray()),
    solid: placesOf(solid),
  });
}

export function restoreProp(prop: Prop, saved: SavedProp): void {
  const { body } = prop;
  const numbers = saved.body;
  restoreState(prop.state, saved.state);
  restoreState(placesOf(prop.solid), saved.solid);
  [body.position, body.velocity, body.angularVelocity].forEach((part, i) => {
    part.set(numbers[3 * i], numbers[3 * i + 1], numbers[3 * i + 2]);
  });
  body.quaternion.set(numbers[9], numbers[10], numbers[11], numbers[12]);
  body.updateInertiaWorld();
  prop.placeShape();
}
