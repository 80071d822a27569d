import { Vector3 } from 'three';
import type { Actor, System } from '../character/toolkit.ts';
import { createHit, Kind, type Solid } from '../character/toolkit.ts';
import { DEGREE } from '../maths/index.ts';

/** How far below a checkpoint's own bottom the ground to respawn on may lie, in metres. */
const GROUND_SEARCH = 5;

const centre = new Vector3();
const down = new Vector3();
const hit = createHit();

/** One character's run. Times are in ticks. */
export interface CourseState {
  /** The time of the run. It stops at the finish. */
  ticks: number;
  /** The time at each checkpoint so far. One that was skipped has the time of the next. */
  splits: number[];
  pickups: number;
  targets: number;
  finished: boolean;
  /** How many required checkpoints, pickups and targets were left when it last touched the finish. */
  missing: number;
}

export function createCourseState(): CourseState {
  return { ticks: 0, splits: [], pickups: 0, targets: 0, finished: false, missing: 0 };
}

function inOrder(checkpoints: readonly Solid[]): Solid[] {
  return checkpoints.toSorted((first, second) => first.piece.order - second.piece.order);
}

function take({ taken, events }: Actor, solid: Solid, event: string): void {
  taken.add(solid.id);
  events.add(event, solid.centre(centre), solid);
}

function countHits(actor: Actor, run: CourseState): void {
  const { events, taken } = actor;
  for (let i = 0; i < events.count; i++) {
    const { name, solid } = events.at(i);
    if (name !== 'hit' || solid?.piece.role !== 'target' || taken.has(solid.id)) continue;
    run.targets++;
    take(actor, solid, 'target');
  }
}

/** Records the splits up to a checkpoint, unless a required one before it is left. */
function reach({ world, taken }: Actor, run: CourseState, checkpoint: Solid): boolean {
  if (run.finished || taken.has(checkpoint.id)) return false;
  const all = inOrder(world.withRole('checkpoint'));
  const skipped = all.slice(0, all.indexOf(checkpoint)).filter(({ id }) => !taken.has(id));
  if (skipped.some(({ piece }) => piece.required)) return false;
  for (const { id } of [...skipped, checkpoint]) {
    taken.add(id);
    run.splits.push(run.ticks);
  }
  return true;
}

function touchCheckpoint(actor: Actor, run: CourseState, checkpoint: Solid): void {
  const { world, volumes, motor, move } = actor;
  // Without a finish there is no order, and each entry counts.
  const hasFinish = world.withRole('finish').length > 0;
  if (!(hasFinish ? reach(actor, run, checkpoint) : volumes.entered.includes(checkpoint))) return;
  take(actor, checkpoint, 'checkpoint');
  down.set(0, -checkpoint.piece.size[1] / 2 - GROUND_SEARCH, 0);
  const hasGround = world.raycast(checkpoint.centre(centre), down, hit, Kind.fixed);
  const position = (hasGround ? hit.point : motor.state.position).toArray();
  actor.respawnAt = checkpoint.piece.respawn ?? { position, yaw: move.yaw / DEGREE };
}

function touchFinish(actor: Actor, run: CourseState, finish: Solid): void {
  const { world, taken, volumes, events } = actor;
  const counted = (['checkpoint', 'pickup', 'target'] as const).flatMap((role) => world.withRole(role));
  run.missing = counted.filter(({ piece, id }) => piece.required && !taken.has(id)).length;
  run.finished = run.missing === 0;
  if (run.finished) take(actor, finish, 'finish');
  else if (volumes.entered.includes(finish)) events.add('unfinished', finish.centre(centre), finish);
}

/** Checkpoints, pickups, targets and the finish. Each character runs the course for itself. */
export const course: System<CourseState> = {
  name: 'course',
  createState: createCourseState,
  step(actor, run) {
    const { touching } = actor.volumes;
    if (!run.finished) run.ticks++;
    countHits(actor, run);
    if (touching.length === 0) return;
    const touched = (role: string): Solid[] => touching.filter(({ piece }) => piece.role === role);
    for (const checkpoint of inOrder(touched('checkpoint'))) touchCheckpoint(actor, run, checkpoint);
    for (const pickup of touched('pickup')) {
      if (actor.taken.has(pickup.id)) continue;
      run.pickups++;
      take(actor, pickup, 'pickup');
    }
    // The finish comes last, so that all else that the tick touched counts for it.
    for (const finish of touched('finish')) if (!run.finished) touchFinish(actor, run, finish);
  },
};
