import { Vector3 } from 'three';
import type { Body } from '../body/body.ts';
import type { Actor } from '../character/actor.ts';

const truePosition = new Vector3();

/** Poses a body where its character is drawn. It then sees an unbroken path, and its planted feet stay put. */
export function whereDrawn(
  { solid: { drift }, motor, move }: Actor,
  body: Body | null,
  pose: 'update' | 'reset' | 'refresh',
): void {
  if (!drift || !body) {
    body?.[pose]();
    return;
  }
  const { position } = motor.state;
  const { yaw } = move;
  truePosition.copy(position);
  position.add(drift.offset);
  move.yaw += drift.yaw;
  body[pose]();
  position.copy(truePosition);
  move.yaw = yaw;
}
