import type { Body } from 'cannon-es';
import { Vector3 } from 'three';
import { TICKS_PER_SECOND } from '../../maths/units.ts';
import { type PropTouch, tangentsOf } from './contacts/touches.ts';
import type { Prop } from './prop.ts';
import type { Engine } from './solver/engine.ts';
import type { Row } from './solver/row.ts';

/** Metres that props keep from what they rest on, so that rounding never puts them behind a seam. */
const SKIN = 0.0005;
/** Metres past the skin that are left alone. Correcting every hair sets a tall stack rocking. */
const SLOP = 0.0015;
/** The share of an overlap that one tick undoes, and the fastest that it does so, in m/s. */
const RECOVERY = 0.2;
const FASTEST_RECOVERY = 1;
/** Metres. A gap that ends the tick under this may well bear a load. */
const NEAR = 0.004;
/** m/s. Faster than this, friction acts straight against the sliding. */
const SLIDING = 0.01;
/** As a share of a prop's reach: a contact this near one of the last tick is the same. */
const SAME_CONTACT = 0.15;
/** The share of its speed that a ball keeps in a bounce, and the m/s below which it does not bounce. */
const BOUNCE = 0.45;
const SLOWEST_BOUNCE = 1.5;
/** Numbers in a prop's memory for each contact: the other solid, the place (3), the load, the friction (3). */
export const MEMORY_STRIDE = 8;

/** What a prop touches. */
export class Partner {
  /** Tells its contacts from those with anything else. */
  id = 0;
  /** Null for what cannot be moved. */
  body: Body | null = null;
  /** At the touch, for what has no body. */
  readonly velocity = new Vector3();
  friction = 0.5;
}

interface Contact {
  prop: Prop;
  partner: number;
  /** In the prop's own frame. */
  readonly place: Vector3;
  load: Row;
  across: Row | null;
  along: Row | null;
  /** The speed that a ball is to leave with, if it hits. -Infinity for no bounce. */
  rebound: number;
}

const across = new Vector3();
const along = new Vector3();
const slip = new Vector3();
const arm = new Vector3();
const friction = new Vector3();

/** Sets the speed at which a row may close a touch's gap, or must open it. */
function holdApart(row: Row, touch: PropTouch): void {
  const gap = touch.gap - SKIN;
  const push = Math.min(FASTEST_RECOVERY, Math.max(0, -gap - SLOP) * RECOVERY * TICKS_PER_SECOND);
  row.target = gap > 0 ? -gap * TICKS_PER_SECOND : push;
  row.least = 0;
}

/** Turns touches into the solver's rows, and remembers their impulses as the next tick's first guess. */
export class Contacts {
  private readonly engine: Engine;
  private readonly list: Contact[] = [];
  private count = 0;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  add(prop: Prop, partner: Partner, touch: PropTouch): void {
    const { engine } = this;
    const { point, normal } = touch;
    // A touch that the tick's motion does not come near gets no friction, which saves two rows in three.
    const rubs = partner.friction > 0 && touch.finalGap < NEAR + prop.turning;
    const first = rubs ? engine.row(prop.body, partner.body) : null;
    const second = rubs ? engine.row(prop.body, partner.body) : null;
    const load = engine.row(prop.body, partner.body).through(point, normal);
    holdApart(load, touch);
    const carried = partner.velocity.dot(normal);
    load.target += carried;
    if (this.count === this.list.length) {
      this.list.push({ prop, partner: 0, place: new Vector3(), load, across: null, along: null, rebound: 0.5 });
    }
    const contact = this.list[this.count++];
    contact.prop = prop;
    contact.partner = partner.id;
    contact.load = load;
    contact.across = first;
    contact.along = second;
    // A ball's contact stays under it while its own frame turns.
    if (prop.hull) prop.solid.toLocal(contact.place.copy(point));
    else contact.place.subVectors(point, prop.body.position);
    const approach = prop.hull || prop.axis || partner.body ? 0 : carried - load.speed();
    contact.rebound = approach > SLOWEST_BOUNCE ? carried + BOUNCE * approach : -Infinity;
    this.recall(contact);
    if (!first || !second) return;
    prop.velocityAt(point, slip).sub(partner.velocity);
    const other = partner.body;
    if (other) slip.sub(other.velocity).add(arm.subVectors(point, other.position).cross(other.angularVelocity));
    slip.addScaledVector(normal, -slip.dot(normal));
    if (slip.lengthSq() > SLIDING * SLIDING) along.crossVectors(normal, across.copy(slip).normalize());
    else tangentsOf(normal, across, along);
    rub(first.through(point, across), load, partner);
    rub(second.through(point, along), load, partner);
  }

  /** After the solver's step. The props that took part must have had their `memoryCount` cleared. */
  remember(): void {
    for (let i = 0; i < this.count; i++) {
      const { prop, partner, place, load, across, along, rebound } = this.list[i];
      if (load.impulse <= 0) continue;
      if (rebound > -Infinity) {
        const { velocity } = prop.body;
        slip.copy(velocity).addScaledVector(load.direction, Math.max(0, rebound - load.speed()));
        velocity.set(slip.x, slip.y, slip.z);
        continue;
      }
      friction.set(0, 0, 0);
      if (across && along) {
        friction.addScaledVector(across.direction, across.impulse).addScaledVector(along.direction, along.impulse);
      }
      const { memory } = prop.state;
      const at = MEMORY_STRIDE * prop.state.memoryCount++;
      memory[at] = partner;
      memory[at + 1] = place.x;
      memory[at + 2] = place.y;
      memory[at + 3] = place.z;
      memory[at + 4] = load.impulse;
      memory[at + 5] = friction.x;
      memory[at + 6] = friction.y;
      memory[at + 7] = friction.z;
    }
    this.count = 0;
  }

  /** Takes the nearest remembered contact's load, and leaves its friction in `friction`. */
  private recall(contact: Contact): void {
    const { memory, memoryCount } = contact.prop.state;
    let least = (SAME_CONTACT * contact.prop.reach) ** 2;
    const { x, y, z } = contact.place;
    let found = -1;
    for (let at = 0; at < MEMORY_STRIDE * memoryCount; at += MEMORY_STRIDE) {
      if (memory[at] !== contact.partner || memory[at + 4] === 0) continue;
      const squared = (memory[at + 1] - x) ** 2 + (memory[at + 2] - y) ** 2 + (memory[at + 3] - z) ** 2;
      if (squared >= least) continue;
      least = squared;
      found = at;
    }
    friction.set(0, 0, 0);
    if (found < 0) return;
    contact.load.impulse = memory[found + 4];
    memory[found + 4] = 0;
    friction.x = memory[found + 5];
    friction.y = memory[found + 6];
    friction.z = memory[found + 7];
  }
}

function rub(row: Row, load: Row, partner: Partner): void {
  row.load = load;
  row.friction = partner.friction;
  row.target = partner.velocity.dot(row.direction);
  row.impulse = friction.dot(row.direction);
}
