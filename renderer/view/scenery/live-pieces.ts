import { Euler, Matrix4, Quaternion, Vector3 } from 'three';
import { placeSolid, type Section, type Solid } from '../../../engine/index.ts';
import type { Follower } from './batch.ts';

/** Seconds for which a target shakes after a hit. */
const SHAKE_TIME = 0.5;

const UNSCALED = new Vector3(1, 1, 1);
const position = new Vector3();
const quaternion = new Quaternion();
const centre = new Vector3();
const angles = new Euler();
const matrix = new Matrix4();
const flourish = new Matrix4();

interface LivePiece {
  always: Follower[];
  states: [waiting: Follower, done: Follower] | null;
  struckAt: number;
}

/** Turns `matrix` by `angles` about the solid's middle. */
function turnAboutMiddle({ bounds }: Solid): void {
  bounds.getCenter(centre);
  matrix.multiply(flourish.makeRotationFromEuler(angles).setPosition(centre));
  matrix.multiply(flourish.makeTranslation(centre.negate()));
}

/** Pieces that move or change: keeps what is drawn for each where its solid is, and as the course has it. */
export class LivePieces {
  private readonly pieces = new Map<number, LivePiece>();

  add(index: number, always: Follower[], states: LivePiece['states']): void {
    this.pieces.set(index, { always, states, struckAt: -Infinity });
  }

  strike(solid: Solid, time: number): void {
    const piece = this.pieces.get(solid.id);
    if (piece && solid.piece.role === 'target') piece.struckAt = time;
  }

  /** `taken` is the course's. `time` is in seconds. */
  place(section: Section, taken: ReadonlySet<number> | undefined, fraction: number, time: number): void {
    for (const [index, { always, states, struckAt }] of this.pieces) {
      const solid = section.solidAt(index);
      const isPickup = solid.piece.role === 'pickup';
      placeSolid(solid, fraction, { position, quaternion });
      if (isPickup) position.y += 0.06 * Math.sin(time * 2.2 + index);
      matrix.compose(position, quaternion, UNSCALED);
      const shake = 1 - (time - struckAt) / SHAKE_TIME;
      if (isPickup) angles.set(0, time * 1.8 + index, 0);
      else if (shake > 0)
        angles.set(0.22 * shake ** 2 * Math.sin(shake * 22), 0, 0.12 * shake ** 2 * Math.sin(shake * 17));
      if (isPickup || shake > 0) turnAboutMiddle(solid);
      const shown = section.removed.has(index) ? null : matrix;
      for (const follower of always) follower.place(isPickup && taken?.has(index) ? null : shown);
      states?.[0].place(taken?.has(index) ? null : shown);
      states?.[1].place(taken?.has(index) ? shown : null);
    }
  }
}
