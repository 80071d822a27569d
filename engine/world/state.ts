import { Quaternion, Vector3 } from 'three';

// State is plain data: objects, arrays, Float64Arrays, Sets of numbers, vectors and quaternions. An instance of any other
// class, such as a Solid, is something that the state points at, and is not copied.

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** A deep copy of plain state. */
export function copyState<State>(state: State): State {
  if (state instanceof Vector3 || state instanceof Quaternion) return state.clone() as State;
  if (state instanceof Float64Array) return state.slice() as State;
  if (state instanceof Set) return new Set(state) as State;
  if (Array.isArray(state)) return state.map(copyState) as State;
  if (!isRecord(state)) return state;
  return Object.fromEntries(Object.entries(state).map(([key, value]) => [key, copyState(value)])) as State;
}

/** Makes `live` equal to `saved`, in place where the two are of one kind, and returns it or else a copy. */
export function restored(live: unknown, saved: unknown): unknown {
  if (live instanceof Vector3 && saved instanceof Vector3) return live.copy(saved);
  if (live instanceof Quaternion && saved instanceof Quaternion) return live.copy(saved);
  if (live instanceof Float64Array && saved instanceof Float64Array && live.length === saved.length) {
    live.set(saved);
  } else if (live instanceof Set && saved instanceof Set) {
    live.clear();
    for (const item of saved) live.add(item);
  } else if (Array.isArray(live) && Array.isArray(saved)) {
    live.length = saved.length;
    for (let i = 0; i < saved.length; i++) live[i] = restored(live[i], saved[i]);
  } else if (isRecord(live) && isRecord(saved)) {
    // The order of keys is state too, since a snapshot follows it.
    if (String(Object.keys(live)) !== String(Object.keys(saved))) return copyState(saved);
    for (const key of Object.keys(saved)) live[key] = restored(live[key], saved[key]);
  } else {
    return copyState(saved);
  }
  return live;
}

/** Writes a copy back in place, so that references into `live` stay good. */
export function restoreState<State extends object>(live: State, saved: State): void {
  for (const key in saved) live[key] = restored(live[key], saved[key]) as State[typeof key];
}
