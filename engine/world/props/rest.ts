import { TICK, TICKS_PER_SECOND } from '../../maths/units.ts';
import { NOBODY, type Prop } from './prop.ts';
import type { Engine } from './solver/engine.ts';

/** Metres. A prop that stays this near one place is still. Speed would not tell: a crate can tremble in a hollow. */
const STILL = 0.004;
const TICKS_TO_SLEEP = TICKS_PER_SECOND / 2;
/** Ticks of stillness after which a push is over. */
const PUSH_LINGERS = 10;

/** For each island, whether all of its props have been still for long enough. */
const isRested: boolean[] = [];

/** Props that touch sleep together or not at all, so none is left hanging when its support goes. */
export function sleepStillIslands(awake: readonly Prop[], count: number, engine: Engine, gravity: number): void {
  for (let i = 0; i < count; i++) isRested[engine.islandOf(awake[i].body)] = true;
  for (let i = 0; i < count; i++) {
    const { body, state, reach, solid } = awake[i];
    const turned = 2 * Math.sqrt(Math.max(0, 1 - solid.quaternion.dot(state.stillQuaternion) ** 2));
    const isFalling = body.velocity.y < -0.5 * gravity * TICK;
    const isStill = !isFalling && state.stillPosition.distanceTo(body.position) + turned * reach < STILL;
    if (!isStill) {
      state.stillPosition.copy(body.position);
      state.stillQuaternion.copy(solid.quaternion);
    }
    state.stillTicks = isStill ? Math.min(TICKS_TO_SLEEP, state.stillTicks + 1) : 0;
    if (state.stillTicks > PUSH_LINGERS) state.pusher = NOBODY;
    if (state.stillTicks < TICKS_TO_SLEEP) isRested[engine.islandOf(body)] = false;
  }
  for (let i = 0; i < count; i++) {
    const { body, state } = awake[i];
    if (!isRested[engine.islandOf(body)]) continue;
    state.asleep = true;
    body.velocity.setZero();
    body.angularVelocity.setZero();
  }
}
