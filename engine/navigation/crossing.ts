import type { Actor } from '../character/actor.ts';
import { TICK, TICKS_PER_SECOND, type Triple } from '../maths/units.ts';
import type { Tuning } from '../tuning/tuning.ts';
import type { Deck } from './deck.ts';
import { type Drive, push, release } from './drive.ts';
import { distance, levelDistance } from './points.ts';

/**
 * How to play a passage. All of them mantle, pull up from a hang and climb a ladder where they meet one.
 * `walk` is too slow for the automatic jump, so it does the same in both views. `hop` jumps after the run-up, and `leap`
 * at the last moment. `kick` goes up between two walls.
 */
export type Technique = 'walk' | 'crawl' | 'hop' | 'leap' | 'dive' | 'kick';

/** A way from one place to another that is not over the mesh. */
export interface Passage {
  technique: Technique;
  to: Triple;
  /** Metres before a hop. */
  runUp: number;
  /** Headed for first: a ladder, a pad, or the top of a slide. */
  via?: Triple;
  /** It ends `on` its feet at `to`, on `touch`ing that even in the air, or `anywhere` that a slide or a throw leads. */
  ends: 'on' | 'touch' | 'anywhere';
  fromDeck?: number;
  toDeck?: number;
}

/** In metres: how near the end counts as there, sideways and in height, and how near counts as touching. */
const THERE = 0.2;
const LEVEL = 0.4;
const TOUCH = 0.35;
/** It has failed after this many ticks without coming 5 cm nearer, or this many in all. */
const PATIENCE = 30;
const GAIN = 0.05;
const LONGEST = 60 * TICKS_PER_SECOND;
/** So many landings may be no nearer than an earlier one. */
const MOST_RELAPSES = 1;
/** A velocity in the air within this of the wanted one, in m/s, is left alone. */
const CLOSE_ENOUGH = 0.25;

/** How far above the feet a ledge can be caught, in body heights. */
export const GRASP = 1.22;

/** Seconds until a body that rises at a speed comes down to a height above it. NaN if it never gets so high. */
export function flightTime(gravity: number, speed: number, rise: number): number {
  return (speed + Math.sqrt(speed * speed - 2 * gravity * rise)) / gravity;
}

export function jumpSpeed({ gravity, jumpHeight, jump }: Tuning): number {
  return jump ? Math.sqrt(2 * gravity * jumpHeight) : 0;
}

/** Plays one passage. A trial and the real journey both use it, so what worked in the one works in the other. */
export class Crossing {
  outcome: 'going' | 'done' | 'failed' = 'going';
  ticks = 0;
  private readonly passage: Passage;
  private readonly actor: Actor;
  private readonly deck: Deck | undefined;
  private readonly start: Triple;
  private readonly teleports: number;
  private hasJumped = false;
  private hasLeft = false;
  private isPastVia = false;
  private nearest = Infinity;
  private idleTicks = 0;
  private isAloft = false;
  private nearestLanding = Infinity;
  private relapses = 0;

  constructor(passage: Passage, actor: Actor, deck: Deck | undefined) {
    this.passage = passage;
    this.actor = actor;
    this.deck = deck;
    this.start = actor.motor.state.position.toArray();
    this.teleports = actor.teleports;
  }

  steer(drive: Drive): Crossing['outcome'] {
    const { actor, passage, deck } = this;
    const here = actor.motor.state.position.toArray();
    const to = deck?.topAt(actor.world.props.tick) ?? passage.to;
    const isOnFoot = actor.grounded && actor.is('onFoot');
    this.hasLeft ||= !isOnFoot;
    this.isPastVia ||=
      !passage.via || actor.is('mantling') || actor.is('onLadder') || levelDistance(here, passage.via) < THERE / 2;
    this.isPastVia ||= passage.ends === 'anywhere' && this.hasLeft;
    const aim = this.isPastVia ? to : (passage.via ?? to);
    release(drive);
    this.outcome = this.judge(here, to, isOnFoot);
    if (this.outcome !== 'going') return this.outcome;
    this.ticks++;
    push(drive, aim[0] - here[0], aim[2] - here[2]);
    if (actor.is('hanging') || actor.is('onLadder')) this.holdOn(drive, to[1] > here[1]);
    else if (actor.is('swimming')) this.swim(drive, here, to);
    else if (isOnFoot) this.run(drive, here, aim);
    else if (actor.is('sliding') && passage.ends === 'anywhere') release(drive);
    else if (passage.technique === 'kick' && actor.is('airborne')) this.kick(drive, here, to);
    else if (!actor.is('mantling')) this.fly(drive, here, aim);
    return 'going';
  }

  private judge(here: Triple, to: Triple, isOnFoot: boolean): Crossing['outcome'] {
    const { actor, passage, deck } = this;
    const isSettled = isOnFoot || actor.is('swimming');
    if (actor.teleports !== this.teleports || this.ticks > LONGEST) return 'failed';
    const isThere = levelDistance(here, to) < THERE && Math.abs(here[1] - to[1]) < LEVEL;
    if (deck) {
      if (isOnFoot && actor.motor.state.ground.solid?.id === deck.id) return 'done';
    } else if (passage.ends === 'touch') {
      if (distance(here, to) < TOUCH) return 'done';
    } else if (isSettled && (passage.ends === 'on' ? isThere : this.hasLeft)) return 'done';
    const isFalling = actor.is('airborne') && actor.velocity.y < 0;
    const lowest = Math.min(to[1], this.start[1]) - 1.5 * actor.tuning.height;
    if (isFalling && passage.ends !== 'anywhere' && here[1] < lowest) return 'failed';
    const left = distance(here, to);
    if (isSettled && this.isAloft) {
      // Climbing up and sliding back could go on for ever.
      if (left > this.nearestLanding - GAIN && ++this.relapses > MOST_RELAPSES) return 'failed';
      this.nearestLanding = Math.min(left, this.nearestLanding);
      const hasFallenShort = isOnFoot && !passage.via && to[1] - here[1] > actor.tuning.height;
      if (hasFallenShort && passage.ends === 'on' && !deck && this.ticks > PATIENCE / 2) return 'failed';
    }
    this.isAloft = !isSettled;
    const isCarried = !isSettled && actor.velocity.lengthSq() > GAIN;
    if (left < this.nearest - GAIN || isCarried) {
      this.nearest = left;
      this.idleTicks = 0;
    }
    const patience = PATIENCE * (passage.technique === 'dive' ? 4 : 1) + actor.tuning.mantleDelay * TICKS_PER_SECOND;
    return this.idleTicks++ > patience ? 'failed' : 'going';
  }

  private holdOn(drive: Drive, goesUp: boolean): void {
    const { actor } = this;
    const { x, z } = actor.move.grip.normal;
    push(drive, -x, -z, goesUp ? 1 : -1);
    drive.crouch = !goesUp && actor.is('hanging') && !actor.intent.down.crouch;
  }

  /** A dive stays down until it is under its end. */
  private swim(drive: Drive, here: Triple, to: Triple): void {
    const { technique, ends, via = to } = this.passage;
    const left = levelDistance(here, to);
    drive.sprint = true;
    if (technique !== 'dive') return;
    drive.crouch =
      left > THERE
        ? here[1] > via[1] || this.actor.motor.state.wall.solid !== null
        : ends === 'touch' && here[1] > to[1];
    if (left < THERE) drive.x = drive.z = 0;
  }

  private run(drive: Drive, here: Triple, aim: Triple): void {
    const { actor, passage } = this;
    const { tuning, motor } = actor;
    const { technique } = passage;
    const left = levelDistance(here, aim);
    let speed = Math.min(0.9 * tuning.autoJumpSpeed, 0.9 * tuning.walkSpeed);
    if (technique === 'crawl') {
      drive.crouch = true;
      return;
    }
    if (!this.hasJumped && technique !== 'walk' && technique !== 'dive') {
      const ahead = technique === 'hop' ? passage.runUp - levelDistance(here, this.start) : 0;
      const needed = (left - ahead) / flightTime(tuning.gravity, jumpSpeed(tuning), aim[1] - here[1]);
      speed = technique === 'hop' && needed >= 0 ? Math.max(speed / 2, needed) : tuning.sprintSpeed;
      const isBlocked =
        this.ticks > 1 && motor.state.wall.solid !== null && actor.velocity.lengthSq() < (speed * speed) / 2;
      this.hasJumped = drive.jump = isBlocked || (technique === 'hop' && ahead <= 0);
    }
    drive.sprint = speed > tuning.walkSpeed;
    const tilt = Math.min(1, Math.max(0.5, speed / (drive.sprint ? tuning.sprintSpeed : tuning.walkSpeed)));
    push(drive, drive.faceX, drive.faceZ, tilt);
  }

  /** From wall to wall, until it flies towards the end with the ledge in reach. */
  private kick(drive: Drive, here: Triple, to: Triple): void {
    const { move, motor, intent, tuning } = this.actor;
    const { velocity, wall } = motor.state;
    const { x, z } = move.flow.wall;
    const isLeaving = move.flow.hasKicked && x * drive.x + z * drive.z < 0;
    const apex = here[1] + Math.max(0, velocity.y) ** 2 / (2 * tuning.gravity);
    if (isLeaving) push(drive, x, z);
    const kicks = wall.solid !== null && velocity.y <= 1 && (isLeaving || apex + GRASP * tuning.height < to[1]);
    drive.sprint = true;
    drive.jump = kicks ? !intent.down.jump : intent.down.jump;
  }

  /** Steers so as to come down on the end. Where that is out of reach, it heads there at full speed for the ledge. */
  private fly(drive: Drive, here: Triple, aim: Triple): void {
    const { actor, passage, deck } = this;
    const { tuning, motor, world } = actor;
    const { velocity, inherited } = motor.state;
    const jumps = passage.technique === 'hop' || passage.technique === 'leap';
    drive.jump = jumps && (!this.hasJumped || actor.intent.down.jump);
    drive.sprint = true;
    this.hasJumped ||= jumps;
    if (passage.ends === 'anywhere') {
      if (passage.runUp === 0) drive.x = drive.z = 0;
      return;
    }
    const seconds = flightTime(tuning.gravity, velocity.y + inherited.y, aim[1] - here[1]);
    if (!(seconds > TICK) || !this.isPastVia) return;
    const [x, , z] = deck?.topAt(world.props.tick + Math.round(seconds * TICKS_PER_SECOND)) ?? aim;
    const east = (x - here[0]) / seconds - inherited.x - velocity.x;
    const south = (z - here[2]) / seconds - inherited.z - velocity.z;
    const error = Math.sqrt(east * east + south * south);
    drive.x = drive.z = 0;
    if (error < CLOSE_ENOUGH) return;
    // The stick asks for a velocity, so it points at the one of full speed that lies in the error's direction.
    const along = (velocity.x * east + velocity.z * south) / error;
    const spare = tuning.sprintSpeed ** 2 - velocity.x ** 2 - velocity.z ** 2;
    const reach = Math.max(error, Math.sqrt(Math.max(0, along * along + spare)) - along) / error;
    const { faceX, faceZ } = drive;
    push(drive, velocity.x + east * reach, velocity.z + south * reach);
    drive.faceX = faceX;
    drive.faceZ = faceZ;
  }
}
