import { DEGREE } from '../maths/units.ts';
import type { CameraMode } from './mode.ts';

/** From this share of the glide on, the body turns with the view at once. Before it, the body turns to meet it. */
const AT_THE_EYE = 0.5;

export const firstPerson: CameraMode = {
  name: 'first-person',
  starts: ({ actor }) => actor.intent.pressed.view,
  enter({ state }) {
    state.swing.ticks = 0;
  },
  turn({ state, actor }, command) {
    const { boom } = state;
    const limit = actor.tuning.pitchLimit * DEGREE;
    boom.yaw += command.yaw * DEGREE;
    boom.pitch = Math.min(limit, Math.max(-limit, boom.pitch + command.pitch * DEGREE));
  },
  direct({ state, actor }) {
    const { intent } = actor;
    intent.holdsFacing = true;
    intent.firstPerson = state.glide >= AT_THE_EYE;
    // `target` changes no camera here, but still makes a jump a side hop or a backflip.
    intent.targeting = intent.down.target;
  },
  turnRate: () => 1,
};
