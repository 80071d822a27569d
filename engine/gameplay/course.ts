import { Vector3 } from 'three';
import type { Actor } from '../character/actor.ts';
import { DEGREE } from '../maths/units.ts';
import { createHit } from '../world/collision/hit.ts';
import { Kind, type Solid } from '../world/collision/solid.ts';
import type { World } from '../world/collision/world.ts';
import type { Placement } from '../world/level.ts';
import { Overrides } from './overrides.ts';
import { touched } from './touch.ts';

/** How far below a checkpoint's own bottom the ground to respawn on may lie, in metres. */
const GROUND_SEARCH = 5;

const centre = new Vector3();
const down = new Vector3();
const hit = createHit();

/** What a course needs of a character. */
export interface Racer extends Actor {
  respawnAt: Placement;
}

export interface CourseState {
  /** The time of the run. It stops at the finish. */
  ticks: number;
  /** The time at each checkpoint so far. One that was skipped has the time of the next. */
  splits: number[];
  pickups: number;
  targets: number;
  finished: boolean;
  /** By a solid's index: a checkpoint or finish passed, a pickup collected, a target hit, a zone that is on. */
  readonly taken: boolean[];
  /** By a solid's index: the character touched it in the last tick. */
  readonly touching: boolean[];
  /** Indices of the zones that are on, the latest last. */
  zonesOn: number[];
  readonly lastPosition: Vector3;
}

function middleOf(solid: Solid): Vector3 {
  return solid.toWorld(solid.bounds.getCenter(centre));
}

/** Checkpoints, pickups, targets, zones and the finish, for the first character that it is given. */
export class Course {
  readonly state: CourseState;
  readonly totals: { checkpoints: number; pickups: number; targets: number };
  private readonly world: World;
  private readonly checkpoints: Solid[];
  private readonly finishes: readonly Solid[];
  /** Finishes come last, so that all else that a tick touches counts for them. */
  private readonly volumes: Solid[];
  private readonly required: Solid[];
  private readonly overrides = new Overrides();
  private racer: Racer | null = null;

  constructor(world: World) {
    this.world = world;
    this.checkpoints = world.withRole('checkpoint').toSorted((a, b) => a.piece.order - b.piece.order);
    this.finishes = world.withRole('finish');
    const [pickups, targets] = [world.withRole('pickup'), world.withRole('target')];
    this.volumes = [...this.checkpoints, ...pickups, ...world.withRole('zone'), ...this.finishes];
    this.required = [...this.checkpoints, ...pickups, ...targets].filter(({ piece }) => piece.required);
    this.totals = { checkpoints: this.checkpoints.length, pickups: pickups.length, targets: targets.length };
    this.state = {
      ticks: 0,
      splits: [],
      pickups: 0,
      targets: 0,
      finished: false,
      taken: world.taken,
      touching: world.solids.map(() => false),
      zonesOn: [],
      lastPosition: new Vector3(),
    };
  }

  /** The checkpoint to head for, or else the finish. Null in a level without a finish, and after it. */
  get next(): Solid | null {
    const { splits, finished } = this.state;
    if (finished || this.finishes.length === 0) return null;
    return splits.length < this.checkpoints.length ? this.checkpoints[splits.length] : this.finishes[0];
  }

  /** How many required checkpoints, pickups and targets are left. */
  get missing(): number {
    let count = 0;
    for (let i = 0; i < this.required.length; i++) if (!this.state.taken[this.required[i].index]) count++;
    return count;
  }

  step(racer: Racer): void {
    this.racer ??= racer;
    if (racer !== this.racer) return;
    const { state, volumes } = this;
    const { position } = racer.motor.state;
    // A respawn is a leap, and passes through nothing on the way.
    if (state.ticks === 0 || racer.events.find('respawn')) state.lastPosition.copy(position);
    if (!state.finished) state.ticks++;
    this.countHits(racer);
    for (let i = 0; i < volumes.length; i++) {
      const volume = volumes[i];
      const touches = touched(volume, racer, state.lastPosition);
      const touchedBefore = state.touching[volume.index];
      state.touching[volume.index] = touches;
      if (touches) this.touch(racer, volume, !touchedBefore);
      else if (touchedBefore && volume.piece.zone?.mode === 'inside') this.switchZone(racer, volume, false);
    }
    state.lastPosition.copy(position);
  }

  /** Call after `state` has been restored, so that the tuning follows the zones that are on in it. */
  restored(): void {
    const layers = this.state.zonesOn.map((index) => this.world.solids[index].piece.zone?.tuning ?? {});
    if (this.racer) this.overrides.set(this.racer.tuning, layers);
  }

  private take(racer: Racer, solid: Solid, event: string): void {
    this.state.taken[solid.index] = true;
    racer.events.add(event, middleOf(solid), solid);
  }

  private countHits(racer: Racer): void {
    const { events } = racer;
    for (let i = 0; i < events.count; i++) {
      const { name, solid } = events.at(i);
      if (name !== 'hit' || solid?.piece.role !== 'target' || this.state.taken[solid.index]) continue;
      this.state.targets++;
      this.take(racer, solid, 'target');
    }
  }

  private touch(racer: Racer, volume: Solid, enters: boolean): void {
    const { state } = this;
    const { role, zone } = volume.piece;
    const isTaken = state.taken[volume.index];
    if (zone) {
      if (enters) this.switchZone(racer, volume, zone.mode !== 'toggle' || !isTaken);
    } else if (role === 'pickup') {
      if (isTaken) return;
      state.pickups++;
      this.take(racer, volume, 'pickup');
    } else if (role === 'checkpoint') {
      if (this.finishes.length === 0 ? enters : !isTaken && this.reach(volume)) this.pass(racer, volume);
    } else if (!state.finished) {
      state.finished = this.missing === 0;
      if (state.finished) this.take(racer, volume, 'finish');
      else if (enters) racer.events.add('unfinished', middleOf(volume), volume);
    }
  }

  /** Records the splits up to a checkpoint, unless a required one before it is left. */
  private reach(checkpoint: Solid): boolean {
    const { splits, taken, ticks, finished } = this.state;
    const place = this.checkpoints.indexOf(checkpoint);
    for (let i = splits.length; i < place; i++) if (this.checkpoints[i].piece.required) return false;
    if (finished) return false;
    while (splits.length <= place) taken[this.checkpoints[splits.push(ticks) - 1].index] = true;
    return true;
  }

  private pass(racer: Racer, checkpoint: Solid): void {
    this.take(racer, checkpoint, 'checkpoint');
    down.set(0, -checkpoint.piece.size[1] / 2 - GROUND_SEARCH, 0);
    const hasGround = this.world.raycast(middleOf(checkpoint), down, hit, Kind.fixed);
    const position = (hasGround ? hit.point : racer.motor.state.position).toArray();
    racer.respawnAt = checkpoint.piece.respawn ?? { position, yaw: racer.move.yaw / DEGREE };
  }

  private switchZone(racer: Racer, volume: Solid, on: boolean): void {
    const { state } = this;
    const values = volume.piece.zone?.tuning ?? {};
    state.zonesOn = state.zonesOn.filter((index) => {
      const other = this.world.solids[index].piece.zone;
      const isReplaced =
        volume.piece.zone?.mode === 'set' &&
        other?.mode === 'set' &&
        Object.keys(other.tuning).every((name) => name in values);
      state.taken[index] = index !== volume.index && !isReplaced;
      return state.taken[index];
    });
    if (on) state.zonesOn.push(volume.index);
    state.taken[volume.index] = on;
    racer.events.add('zone', middleOf(volume), volume);
    this.restored();
  }
}
