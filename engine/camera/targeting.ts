import { MathUtils, Vector3 } from 'three';
import { atan2, cos, hypot, sin } from '../maths/portable.ts';
import { DEGREE, TICK, wrapAngle, yawOf } from '../maths/units.ts';
import { EASE, easeToRest, SWING_TICKS, swingBehind } from './easing.ts';
import { measureTarget, updateLock } from './lock-on.ts';
import { type CameraMode, HIGHEST_PITCH, LOWEST_PITCH, RESTING_PITCH } from './mode.ts';

/** Locked on, the camera moves this far to the right, in body heights, so that the character hides no target. */
const ASIDE = 0.3;
/** Locked on, the view tilts by this share of the way to the target, to keep both in frame. */
const TILT = 0.6;
/** Nearer than this to straight under or over the target, in metres, its bearing means nothing. */
const UNDERNEATH = 0.2;
/** The stick brings the character no nearer to that than this, in metres. Passing it would turn everything round. */
const NEAREST = 0.6;
const SLOWS_FROM = 1.2;
/** The most that the camera circles in a tick. The rest is left to its swing. */
const FASTEST_CIRCLE = 4 * DEGREE;
/** The most that the two turn it together, as when the target passes overhead, unless the stick circles it faster. */
const FASTEST_TURN = 5 * DEGREE;

const ahead = new Vector3();
const toTarget = new Vector3();

/** Behind the character, which strafes. `swing.yaw` is the facing that both keep. */
export const targeting: CameraMode = {
  name: 'targeting',
  starts: ({ actor }) => actor.intent.down.target,
  enter({ state, actor }) {
    state.swing.yaw = actor.move.yaw;
    state.swing.speed = 0;
    state.swing.ticks = SWING_TICKS;
    state.lock.restTicks = 0;
  },
  turn(camera, command) {
    const { state, actor } = camera;
    const { boom, swing, lock, target: before } = state;
    updateLock(camera, command);
    lock.turnLeft = FASTEST_TURN;
    if (!state.target) {
      swing.yaw += command.yaw * DEGREE;
      boom.yaw += command.yaw * DEGREE;
      boom.pitch = MathUtils.clamp(boom.pitch + command.pitch * DEGREE, LOWEST_PITCH, HIGHEST_PITCH);
      if (command.pitch !== 0) swing.ticks = 0;
      return;
    }
    const { x, z } = measureTarget(actor, state.target, toTarget);
    if (x * x + z * z < UNDERNEATH * UNDERNEATH) return;
    const change = wrapAngle(yawOf(x, z) - swing.yaw);
    swing.yaw += change;
    // The camera circles with the character, and swings only to a new target.
    const circled = state.target === before ? MathUtils.clamp(change, -FASTEST_CIRCLE, FASTEST_CIRCLE) : 0;
    const steered =
      (Math.abs(command.right) * actor.motor.state.velocity.length() * TICK) / Math.max(NEAREST, hypot(x, z));
    boom.yaw += circled;
    lock.turnLeft = Math.max(FASTEST_TURN, steered) - Math.abs(circled);
  },
  direct({ state, actor }, command) {
    const { intent, motor } = actor;
    intent.targeting = true;
    intent.holdsFacing = true;
    intent.facing = wrapAngle(state.swing.yaw);
    let turn = intent.facing - intent.viewYaw;
    if (state.target) {
      // Along the chord of the circle and not its tangent, or the character would spiral outwards.
      measureTarget(actor, state.target, toTarget);
      const radius = Math.max(UNDERNEATH, hypot(toTarget.x, toTarget.z));
      turn += (Math.sign(command.right) * motor.state.velocity.length() * TICK) / (2 * radius);
      const held = Math.max(0, intent.direction.dot(ahead.set(-sin(intent.viewYaw), 0, -cos(intent.viewYaw))));
      intent.direction.addScaledVector(ahead, -held * (1 - MathUtils.smoothstep(radius, NEAREST, SLOWS_FROM)));
      state.target.centre(intent.aimDirection).sub(intent.aimFrom.copy(motor.state.position).setY(state.boom.focus.y));
      intent.aimDirection.normalize();
    }
    const { x, z } = intent.direction;
    intent.direction.x = x * cos(turn) + z * sin(turn);
    intent.direction.z = z * cos(turn) - x * sin(turn);
  },
  follow(camera) {
    const { state, actor } = camera;
    const { boom, swing } = state;
    const before = boom.yaw;
    swingBehind(camera);
    const swung = wrapAngle(boom.yaw - before);
    // The first swing, which the player asked for, may be as fast as it likes.
    if (swing.ticks === 0 && Math.abs(swung) > state.lock.turnLeft) {
      boom.yaw = before + Math.sign(swung) * state.lock.turnLeft;
      swing.speed *= state.lock.turnLeft / Math.abs(swung);
    }
    boom.distance += (actor.tuning.cameraDistance - boom.distance) * EASE;
    if (state.target) {
      const { x, y, z } = measureTarget(actor, state.target, toTarget);
      const elevation = atan2(y, Math.sqrt(x * x + z * z) + boom.distance / 2);
      boom.pitch +=
        (MathUtils.clamp(RESTING_PITCH + elevation * TILT, LOWEST_PITCH, HIGHEST_PITCH) - boom.pitch) * EASE;
      boom.shoulder += (actor.tuning.height * ASIDE - boom.shoulder) * EASE;
    } else if (swing.ticks > 0) easeToRest(camera);
    if (swing.ticks > 0) swing.ticks--;
  },
  turnRate: ({ state }) => (state.target ? 0 : 1),
};
