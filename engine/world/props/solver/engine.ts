import { type Body, GSSolver, World } from 'cannon-es';
import { pow } from '../../../maths/portable.ts';
import { TICK } from '../../../maths/units.ts';
import { Row } from './row.ts';

/** Rows that the solver may visit for one island in a step: many passes for a stack, fewer for a great heap. */
const EFFORT = 40_000;
const FEWEST_PASSES = 12;
const MOST_PASSES = 250;
/** m/s. An island is solved once a whole pass changes its lightest body's speed by less than this. */
const SETTLED = 5e-4;
const NONE = -1;

/** Bodies that rows join. One body's slot leads the island, and holds the start of its two lists. */
interface Slot {
  body: Body;
  leader: number;
  firstBody: number;
  nextBody: number;
  firstRow: number;
}

/**
 * cannon-es's solver and integrator, told, for each step, which bodies are awake and what holds them. It carries nothing from
 * one step to the next, and never consults a body's id, which cannon-es counts across all worlds.
 */
export class Engine {
  private readonly solver = new GSSolver();
  /** Only holds an island's bodies for the solver. Its own step would look for contacts and events that are not there. */
  private readonly world = new World();
  private gravity = 0.5;
  private readonly slots: Slot[] = [];
  private readonly rows: Row[] = [];
  private readonly nextRow: number[] = [];
  private rowCount = 0;
  private bodyCount = 0;

  /** Has a body move in the coming step. */
  include(body: Body): void {
    body.index = this.bodyCount++;
    this.slots[body.index] ??= { body, leader: 0, firstBody: NONE, nextBody: NONE, firstRow: NONE };
    const slot = this.slots[body.index];
    slot.body = body;
    slot.leader = body.index;
    slot.firstBody = NONE;
    slot.firstRow = NONE;
  }

  /** A new equation for the coming step. Later rows have the last word. `other` is null for what cannot be moved. */
  row(own: Body, other: Body | null): Row {
    if (this.rowCount === this.rows.length) {
      this.rows.push(new Row());
      this.nextRow.push(NONE);
    }
    return this.rows[this.rowCount++].reset(own, other);
  }

  /** The `index` of one body of those that the last step solved together with this one. */
  islandOf(body: Body): number {
    const { slots } = this;
    let at = body.index;
    while (slots[at].leader !== at) {
      slots[at].leader = slots[slots[at].leader].leader;
      at = slots[at].leader;
    }
    return at;
  }

  /** Steps each island by itself, so that a crate at rest does not pay for the passes that a tall stack needs. */
  step(gravity: number): void {
    const { slots, rows } = this;
    this.gravity = gravity;
    for (let i = 0; i < this.rowCount; i++) {
      if (rows[i].isPair) slots[this.islandOf(rows[i].bi)].leader = this.islandOf(rows[i].bj);
    }
    for (let i = this.rowCount - 1; i >= 0; i--) {
      const island = slots[this.islandOf(rows[i].bi)];
      this.nextRow[i] = island.firstRow;
      island.firstRow = i;
    }
    for (let i = 0; i < this.bodyCount; i++) {
      const island = slots[this.islandOf(slots[i].body)];
      slots[i].nextBody = island.firstBody;
      island.firstBody = i;
    }
    for (let i = 0; i < this.bodyCount; i++) if (slots[i].leader === i) this.stepIsland(slots[i]);
    this.rowCount = 0;
    this.bodyCount = 0;
  }

  private stepIsland(island: Slot): void {
    const { world, solver, slots, rows } = this;
    const { bodies } = world;
    const { equations } = solver;
    let count = 0;
    let lightest = Infinity;
    for (let at = island.firstBody; at !== NONE; at = slots[at].nextBody) {
      const { body } = slots[at];
      bodies[count++] = body;
      body.force.y = -this.gravity * body.mass;
      lightest = Math.min(lightest, body.mass);
    }
    if (island.firstRow !== NONE) {
      if (bodies.length > count) bodies.length = count;
      let rowCount = 0;
      for (let at = island.firstRow; at !== NONE; at = this.nextRow[at]) {
        rows[at].begin();
        equations[rowCount++] = rows[at];
      }
      if (equations.length > rowCount) equations.length = rowCount;
      solver.tolerance = SETTLED * lightest;
      solver.iterations = Math.max(FEWEST_PASSES, Math.min(MOST_PASSES, Math.floor(EFFORT / rowCount)));
      solver.solve(TICK, world);
    }
    for (let i = 0; i < count; i++) {
      const { angularDamping, angularVelocity } = bodies[i];
      if (angularDamping > 0) angularVelocity.scale(pow(1 - angularDamping, TICK), angularVelocity);
      bodies[i].integrate(TICK, true, false);
      bodies[i].force.y = 0;
    }
  }
}
