import { rotateY, TICK } from '../../maths/index.ts';
import type { Actor, Move } from '../toolkit.ts';
import { standUp } from './posture.ts';
import { face, fall } from './steering.ts';

type Playing = Actor['acting']['playing'][number];

const STRAIGHT_ON = { x: 0, z: 0 };

/** The topmost action whose root motion is not over. */
function travelling({ acting: { playing } }: Actor): Playing | null {
  for (let i = playing.length - 1; i >= 0; i--) {
    const { travel, stopped, loop, time, seconds } = playing[i];
    if (travel.length > 1 && !stopped && (loop || time < seconds)) return playing[i];
  }
  return null;
}

/** How far an action has gone by a time, in body heights: to the right for axis 0, and forwards for 1. */
function covered({ travel, seconds, loop }: Playing, time: number, axis: number): number {
  const last = travel.length - 1;
  const laps = loop ? Math.floor(time / seconds) : 0;
  const place = Math.max(0, Math.min(1, time / seconds - laps)) * last;
  const before = Math.min(Math.floor(place), last - 1);
  const from = travel[before][axis];
  return laps * (travel[last][axis] - travel[0][axis]) + from + (travel[before + 1][axis] - from) * (place - before);
}

/** An action's root motion takes the stick's place. It goes through the motor, so walls, steps and drops all count. */
export const action: Move = {
  name: 'action',
  starts: (actor) => travelling(actor) !== null && !actor.is('handsBusy') && !actor.is('sliding'),
  tick(actor) {
    const { motor, move, wanted, tuning } = actor;
    const playing = travelling(actor);
    standUp(actor);
    face(actor, playing?.loop ? actor.intent.direction : STRAIGHT_ON);
    if (playing) {
      const next = playing.time + TICK * playing.speed;
      wanted.x = covered(playing, next, 0) - covered(playing, playing.time, 0);
      wanted.z = covered(playing, playing.time, 1) - covered(playing, next, 1);
      rotateY(wanted.multiplyScalar(tuning.height / TICK), move.yaw);
      motor.state.velocity.setX(wanted.x).setZ(wanted.z);
    }
    if (actor.grounded) motor.walk();
    else fall(actor);
  },
};
