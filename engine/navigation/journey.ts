import type { Actor } from '../character/actor.ts';
import type { Triple } from '../maths/units.ts';
import { Kind } from '../world/solid.ts';
import { findDetour, LOOKS, SIGHT, stands, walkerOf } from './avoid.ts';
import { Crossing } from './crossing.ts';
import { type Drive, push } from './drive.ts';
import { GLANCE, isDue, type Link, patienceFor, playAt, startOf } from './link.ts';
import type { Mesh } from './mesh.ts';
import { circlesOf, covers, isFree, obstaclesNear } from './obstacles.ts';
import { between, heading, levelDistance, moved, shareAlong } from './points.ts';
import type { Waypoint } from './route.ts';
import { skirt } from './skirt.ts';

/** `lost` calls for a new plan. So do the others after it, which are also setbacks. */
export type Progress = 'moving' | 'waiting' | 'done' | 'lost' | 'stuck' | 'fell';

/** In metres: how near a corner and a link's start count as there, and how far from its line it is lost. */
const AT_CORNER = 0.15;
const AT_START = 0.05;
const ASTRAY = 1.5;
/** The mesh may be this far from the floor, in metres. */
const AT_LEVEL = 0.4;
/** Without coming this much nearer, in metres, it tries a crouch, then a jump, and is then stuck, after so many ticks. */
const GAIN = 0.05;
const DUCKS = 15;
const JUMPS = 40;
const STUCK = 80;
/** On ground with less grip than this it brakes for every corner. Ground faster than this, in m/s, carries it. */
const SLIPPERY = 0.5;
const ADRIFT = 0.05;
/** Its bearing is to the point of its route that is this many metres on. */
const HORIZON = 5;
/** Having found no way round what stands in its way, it looks for one again after this many ticks. */
const PRESSES = 30;

/** Follows one route. */
export class Journey {
  readonly route: Waypoint[];
  /** The waypoint that it heads for. */
  index = 0;
  private readonly actor: Actor;
  private readonly mesh: Mesh;
  private crossing: Crossing | null = null;
  private last: Triple;
  private detour: Triple | null = null;
  private nearest = Infinity;
  private idleTicks = 0;
  private waitedTicks = 0;
  private pressesUntil = 0;
  private bentAt: Triple | null = null;
  private isCrowded = false;

  constructor(route: Waypoint[], actor: Actor, mesh: Mesh) {
    this.route = route;
    this.actor = actor;
    this.mesh = mesh;
    this.last = actor.motor.state.position.toArray();
  }

  /** In the middle of a link or a ride, a new plan would do harm. */
  get isCommitted(): boolean {
    return this.crossing !== null || this.route[this.index]?.link?.fromDeck !== undefined;
  }

  steer(drive: Drive, sprints: boolean): Progress {
    const here = this.actor.motor.state.position.toArray();
    if (this.crossing) {
      const outcome = this.crossing.steer(drive);
      if (outcome !== 'done') return outcome === 'going' ? 'moving' : 'fell';
      this.crossing = null;
      this.pass(here);
    }
    while (this.index < this.route.length - 1 && this.hasPassed(here)) this.pass(this.route[this.index].point);
    if (this.index === this.route.length) return 'done';
    if ((this.actor.world.props.tick + this.actor.id) % LOOKS === 0 && this.waitedTicks === 0)
      this.lookRound(here, this.goal);
    const [{ link }, goal] = [this.route[this.index], this.goal];
    const left = levelDistance(here, goal);
    const { height, stepUp } = this.actor.tuning;
    const isLevel = Math.abs(here[1] - goal[1]) < (link ? height / 2 : Math.max(AT_LEVEL, stepUp));
    const isAsNearAsItGets = this.idleTicks > GLANCE && left < this.actor.tuning.radius;
    if (!link && isLevel && (left < AT_CORNER || isAsNearAsItGets) && this.index === this.route.length - 1)
      return 'done';
    if (link?.gap !== undefined && isLevel && left < 3 * AT_START) return this.awaitDeck(link, drive, here);
    const isSteady = this.actor.velocity.lengthSq() < 1 || this.idleTicks > GLANCE;
    if (link && link.gap === undefined && isLevel && ((left < AT_START && isSteady) || isAsNearAsItGets))
      return this.cross(link, drive);
    return this.walk(drive, here, goal, sprints);
  }

  private get goal(): Triple {
    const { point, link } = this.route[this.index];
    return link ? startOf(this.mesh.stage, link, this.actor.world.props.tick) : point;
  }

  private pass(point: Triple): void {
    this.index++;
    this.last = point;
    this.nearest = Infinity;
    this.idleTicks = this.waitedTicks = 0;
    this.detour = null;
  }

  /** A corner is passed once it is near, or once the character is beside the next stretch. */
  private hasPassed(here: Triple): boolean {
    const { point, link } = this.route[this.index];
    if (link || Math.abs(here[1] - point[1]) > this.actor.tuning.height / 2) return false;
    const left = levelDistance(here, point);
    if (left < AT_CORNER || (this.idleTicks > GLANCE && left < this.actor.tuning.radius)) return true;
    const next = this.route[this.index + 1].point;
    return (
      left < ASTRAY &&
      shareAlong(this.last, point, here[0], here[2]) === 1 &&
      shareAlong(point, next, here[0], here[2]) > 0
    );
  }

  private cross(link: Link, drive: Drive): Progress {
    this.crossing = new Crossing(link, this.actor, this.mesh.stage.decks.get(link.toDeck ?? -1));
    this.crossing.steer(drive);
    return 'moving';
  }

  /** It sets off only at a moment at which a trial has just worked. */
  private awaitDeck(link: Link, drive: Drive, here: Triple): Progress {
    const { stage } = this.mesh;
    const { tick } = this.actor.world.props;
    this.idleTicks = 0;
    if (++this.waitedTicks > patienceFor(stage, link)) return 'fell';
    const isTime = this.waitedTicks % GLANCE === 0 && isDue(stage, link, tick);
    return isTime && playAt(stage, link, here, tick) ? this.cross(link, drive) : 'waiting';
  }

  private lookRound(here: Triple, goal: Triple): void {
    const { actor } = this;
    const walker = walkerOf(actor);
    let [far, left] = [here, HORIZON];
    for (let i = this.index; i < this.route.length && left > 0; i++) {
      const length = levelDistance(far, this.route[i].point);
      far = between(far, this.route[i].point, Math.min(1, left / (length || 1)));
      left -= length;
    }
    walker.bearing = heading(here, far);
    walker.isHeldUp = this.idleTicks > DUCKS;
    walker.tick = this.actor.world.props.tick;
    const near = obstaclesNear(actor, SIGHT);
    this.isCrowded = near.some(({ kind }) => kind === Kind.character);
    const standing = near.flatMap((other) => (stands(other, walker.tick) ? circlesOf(other, actor) : []));
    const straight = heading(here, goal);
    const isBlocked = !isFree(standing, here, moved(here, straight, Math.min(SIGHT, levelDistance(here, goal))));
    const isNew = isBlocked && !walker.isYielding && walker.tick >= this.pressesUntil;
    if (isNew && this.goRound(here)) return;
    if (isNew) this.pressesUntil = walker.tick + PRESSES;
    const end = this.route[this.route.length - 1].point;
    // Whoever stands on its goal was there first.
    const isTaken = levelDistance(here, end) < HORIZON && standing.some((circle) => covers(circle, end));
    walker.pressing = isBlocked && !isTaken ? straight : null;
    this.detour = findDetour(walker, this.mesh, here, goal, near);
    if (walker.isYielding) this.nearest = Infinity;
  }

  /** Bends the next few metres of the route round all that stands there. Returns whether there is room for that. */
  private goRound(here: Triple): boolean {
    const { actor, route, index, mesh } = this;
    const { tick } = actor.world.props;
    // Bending it anew on one spot would hide that it is stuck.
    if (route[index].link?.fromDeck !== undefined || (this.bentAt && levelDistance(this.bentAt, here) < GAIN))
      return false;
    const circles = obstaclesNear(actor, HORIZON).flatMap((other) =>
      stands(other, tick) ? circlesOf(other, actor) : [],
    );
    const isCovered = (point: Triple): boolean => circles.some((circle) => covers(circle, point));
    let last = index;
    const isBend = ({ point, link, isBend }: Waypoint): boolean => !link && (isBend || isCovered(point));
    while (last < route.length - 1 && isBend(route[last])) last++;
    const { point, isLow } = route[last];
    const [from, share] = [last > index ? route[last - 1].point : here, HORIZON / levelDistance(here, point)];
    const goal = share < 1 ? between(from, point, Math.min(1, HORIZON / levelDistance(from, point))) : point;
    const [start] = mesh.spotsNear(here, actor.tuning.radius, 2 * actor.tuning.stepUp);
    const others = circles.filter((circle) => !covers(circle, goal));
    const hints = route.slice(index, last).map(({ point }) => point);
    const corners = start && skirt(mesh, start, goal, others, hints);
    if (!corners?.length) return false;
    if (goal !== point) corners.push(goal);
    route.splice(index, last - index, ...corners.map((point) => ({ point, isLow, link: null, isBend: true })));
    this.last = this.bentAt = here;
    this.nearest = Infinity;
    this.detour = walkerOf(actor).pressing = null;
    return true;
  }

  private walk(drive: Drive, here: Triple, goal: Triple, sprints: boolean): Progress {
    const { actor, route, index, last } = this;
    const { tuning } = actor;
    const { link, isLow } = route[index];
    const left = levelDistance(here, goal);
    const line = between(last, goal, shareAlong(last, goal, here[0], here[2]));
    const isBelow = here[1] < Math.min(last[1], goal[1]) - tuning.height - levelDistance(last, goal) / 4;
    if (link?.fromDeck === undefined && (levelDistance(here, line) > ASTRAY || isBelow)) return 'lost';
    if (actor.is('hanging') || actor.is('onLadder')) return 'lost';
    if (left < this.nearest - GAIN) [this.nearest, this.idleTicks] = [left, 0];
    if (++this.idleTicks > STUCK)
      return obstaclesNear(actor, 2 * tuning.radius).some(({ kind }) => kind === Kind.character) ? 'lost' : 'stuck';
    if (this.detour) this.last = here;
    // It heads for its line a little ahead, which keeps it on a beam.
    const [x, , z] = this.detour
      ? moved(here, this.detour, 1)
      : link?.fromDeck === undefined
        ? between(line, goal, Math.min(1, 1 / (left || 1)))
        : goal;
    this.pace(drive, heading(here, [x, 0, z]), left, sprints);
    const isBalked = this.idleTicks > DUCKS && actor.motor.state.wall.solid?.relations === null && !this.isCrowded;
    drive.crouch =
      !actor.is('swimming') &&
      (isLow || (route[index + 1]?.isLow && left < tuning.radius) || (isBalked && this.idleTicks < JUMPS));
    drive.jump = this.idleTicks >= JUMPS && (isBalked || actor.intent.down.jump) && this.idleTicks < JUMPS + 20;
    return 'moving';
  }

  /** Brakes in time for a stop, and makes up for ice and for ground that carries it. */
  private pace(drive: Drive, [x, , z]: Triple, left: number, sprints: boolean): void {
    const { actor, route, index } = this;
    const { walkSpeed, sprintSpeed, accelerationTime } = actor.tuning;
    const { ground, inherited } = actor.motor.state;
    const { link } = route[index];
    const grip = Math.min(1, ground.solid?.piece.grip ?? 1);
    const braking = Math.max(0.1, accelerationTime / grip);
    const stops = link !== null || index === route.length - 1 || grip < SLIPPERY;
    const most = stops ? left / braking : Infinity;
    const isCarried =
      actor.grounded && link?.fromDeck === undefined && inherited.x ** 2 + inherited.z ** 2 > ADRIFT ** 2;
    drive.sprint = isCarried || (sprints && left > sprintSpeed * braking * 1.5);
    const full = drive.sprint ? sprintSpeed : walkSpeed;
    if (!isCarried) {
      push(drive, x, z, Math.min(1, Math.max(0.15, most / full)));
      return;
    }
    const speed = Math.min(most, (sprints ? sprintSpeed : walkSpeed) + Math.max(0, inherited.x * x + inherited.z * z));
    const [east, south] = [x * speed - inherited.x, z * speed - inherited.z];
    push(drive, east, south, Math.min(1, Math.sqrt(east * east + south * south) / full));
  }
}
