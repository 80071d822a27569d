import type { CameraMode } from './mode.ts';

/** For each mode, those that may follow it. A request for any other is dropped, not kept for later. */
const CHANGES: Record<string, readonly string[] | undefined> = {
  orbit: ['targeting', 'first-person', 'free'],
  free: ['targeting', 'first-person'],
  targeting: ['orbit'],
  'first-person': ['orbit'],
};

export function mayChange(from: CameraMode, to: CameraMode): boolean {
  return Boolean(
    CHANGES[from.name]?.includes(to.name) || from.leadsTo?.includes(to.name) || to.follows?.includes(from.name),
  );
}
