import { Vector3 } from 'three';
import { type Command, createCommand } from '../character/command.ts';
import { TICKS_PER_SECOND, type Triple } from '../maths/units.ts';
import { checkOptions, type Point, toTriple } from '../simulation/arguments.ts';
import { Character } from '../simulation/character.ts';
import { forgetWalker, LOOKS, makeRoom } from './avoid.ts';
import { createDrive, push, release, toCommand } from './drive.ts';
import { Journey } from './journey.ts';
import { Navigation } from './navigation.ts';
import { distance } from './points.ts';
import { findRoute } from './route.ts';
import type { Setback } from './search.ts';

/** `waiting` is for a lift, or at a stop of a patrol. `no-way` means that none was found, or that none of them worked. */
export type AgentStatus = 'idle' | 'moving' | 'waiting' | 'arrived' | 'no-way';

export interface TravelOptions {
  /** How near counts as there, in metres. By default 0.3, and 2 for `follow`. */
  within?: number;
  sprint?: boolean;
}

/** It gives up after this many setbacks on the way to one goal. */
const MOST_SETBACKS = 8;
/** Ticks between plans for a character that moves, and before a goal without a way is tried again. */
const FOLLOWS = 30;
const RETRIES = 2 * TICKS_PER_SECOND;
/** The tilt of the stick in a step aside. It goes back only if it was still within this of its goal, in metres. */
const ASIDE = 0.6;
const AT_POST = 0.5;

/** @internal The latest agent of each character, for drawing. */
export const agents = new WeakMap<Character, Agent>();

/** Turns a goal into the commands that a player would give. It keeps no clock and draws no lots. */
export class Agent {
  readonly navigation: Navigation;
  readonly character: Character;
  #status: AgentStatus = 'idle';
  #stops: Triple[] = [];
  #stop = 0;
  #leader: Character | null = null;
  #options = { within: 0, sprint: false, wait: 0, repeats: false };
  #journey: Journey | null = null;
  #setbacks: Setback[] = [];
  /** Ticks since it planned, ticks still to rest, and the world and the character as they were at the plan. */
  #age = 0;
  #rest = 0;
  #planned = { version: 0, teleports: 0 };
  /** Where it last stood or swam. */
  #foothold: Triple = [0, 0, 0];
  /** The goal that it has come to, and where it is stepping to let another by. */
  #post: Triple | null = null;
  #aside: Triple | null = null;
  readonly #drive = createDrive();

  constructor(navigation: Navigation, character: Character) {
    if (!(navigation instanceof Navigation && character instanceof Character))
      throw new TypeError('An Agent takes a Navigation and a character.');
    if (character.simulation !== navigation.simulation) throw new Error('This character is of another simulation.');
    this.navigation = navigation;
    this.character = character;
    agents.set(character, this);
  }

  get status(): AgentStatus {
    return this.#status;
  }

  /** The corners that are still ahead. */
  get path(): Vector3[] {
    const ahead = this.#journey?.route.slice(this.#journey.index) ?? [];
    return ahead
      .flatMap(({ point, link }) => (link ? [point, link.end] : [point]))
      .map((point) => new Vector3(...point));
  }

  goTo(point: Point, options: TravelOptions = {}): void {
    this.#begin([toTriple('A goal', point)], null, options, false);
  }

  /** Keeps near another character, for as long as that is in the simulation. */
  follow(leader: Character, options: TravelOptions = {}): void {
    if (!(leader instanceof Character)) throw new TypeError('follow() takes a character.');
    this.#begin([leader.position.toArray()], leader, { within: 2, ...options }, true);
  }

  /** Goes round markers or points for ever, and rests for `wait` seconds at each. One without a way is skipped. */
  patrol(stops: readonly (Point | { position: Point })[], options: TravelOptions & { wait?: number } = {}): void {
    if (!Array.isArray(stops) || stops.length === 0) throw new TypeError('patrol() takes a list of markers or points.');
    this.#begin(
      stops.map((stop) => toTriple('A stop', stop?.position ?? stop)),
      null,
      options,
      true,
    );
  }

  stop(): void {
    this.#status = 'idle';
    this.#stops = [];
    this.#leader = this.#journey = this.#post = this.#aside = null;
  }

  /** The command for the next tick. Call it once for each. */
  command(): Command {
    const command = createCommand();
    release(this.#drive);
    if (this.#leader && !this.navigation.simulation.has(this.#leader)) this.stop();
    if (this.#stepsAside()) this.#rest--;
    else if (this.#stops.length > 0 && this.#rest-- <= 0) {
      const status = this.#travel();
      if (status === 'arrived' || status === 'no-way') this.#end(status);
      else this.#status = status;
    }
    toCommand(this.#drive, this.character, command);
    return command;
  }

  #begin(
    stops: Triple[],
    leader: Character | null,
    options: TravelOptions & { wait?: number },
    repeats: boolean,
  ): void {
    checkOptions("An agent's options", options, ['within', 'sprint', 'wait']);
    const { within = 0.3, sprint = false, wait = 0 } = options;
    if (![within, wait].every((value) => Number.isFinite(value) && value >= 0))
      throw new RangeError('"within" and "wait" must be numbers from 0 up.');
    this.#options = { within, sprint, wait, repeats };
    forgetWalker(this.character.actor);
    this.#stops = stops;
    this.#leader = leader;
    this.#post = this.#aside = null;
    this.#stop = this.#rest = 0;
    this.#setbacks = [];
    this.#status = 'moving';
    // A jump that is under way is finished first.
    if (this.#journey?.isCommitted) this.#planned.version = -1;
    else this.#journey = null;
  }

  /** At rest, it lets through a walker that has no way round. From a `goTo`'s goal, it then goes back there. */
  #stepsAside(): boolean {
    const { actor, position } = this.character;
    if (!this.#post || this.#journey) return false;
    if ((actor.world.props.tick + actor.id) % LOOKS === 0)
      this.#aside = actor.grounded ? makeRoom(actor, this.navigation.graph.mesh) : null;
    if (!this.#aside) return false;
    push(this.#drive, this.#aside[0], this.#aside[2], ASIDE);
    if (this.#stops.length === 0 && distance(position.toArray(), this.#post) <= this.#options.within + AT_POST) {
      this.#stops = [this.#post];
      this.#status = 'moving';
    }
    if (!this.#options.repeats) this.#rest = FOLLOWS;
    return true;
  }

  #travel(): AgentStatus {
    const { actor, position } = this.character;
    const here = position.toArray();
    const isSettled = (actor.grounded && actor.is('onFoot')) || actor.is('swimming');
    const isFree = isSettled && !this.#journey?.isCommitted;
    this.#age++;
    if (this.#journey && actor.events.find('respawn')) this.#setbacks.push({ link: null, places: [this.#foothold] });
    if (actor.teleports !== this.#planned.teleports) this.#journey = null;
    if (isSettled) this.#foothold = here;
    if (isFree && this.#isOutdated()) this.#journey = null;
    const goal = this.#leader?.position.toArray() ?? this.#stops[this.#stop];
    // Having stopped, a follower lets its leader get a little ahead.
    const slack = this.#leader && this.#status === 'arrived' ? 1.3 : 1;
    if (isFree && distance(here, goal) <= this.#options.within * slack) return 'arrived';
    if (!this.#journey && !isSettled) {
      this.#recover();
      return 'moving';
    }
    this.#journey ??= this.#plan(here);
    if (!this.#journey) return 'no-way';
    const progress = this.#journey.steer(this.#drive, this.#options.sprint);

    if (progress === 'moving' || progress === 'waiting') return progress;
    const { link = null, point = here } = this.#journey.route[this.#journey.index] ?? {};
    if (progress === 'fell') this.#setbacks.push({ link, places: [] });
    // It may have slipped off its way, so where it was heading is shunned too.
    if (progress === 'stuck' || (progress === 'lost' && !isSettled))
      this.#setbacks.push({ link, places: [this.#foothold, point] });
    this.#journey = null;
    return progress === 'done' && !this.#leader && this.#planned.version >= 0 ? 'arrived' : 'moving';
  }

  /** Also notes where a leader last stood, since a point in its jump is no goal. */
  #isOutdated(): boolean {
    const leader = this.#leader;
    if (leader && (this.#age >= FOLLOWS || !this.#journey) && (leader.grounded || leader.actor.is('swimming'))) {
      const place = leader.position.toArray();
      if (distance(place, this.#stops[0]) > this.#options.within / 2) {
        this.#stops = [place];
        this.#setbacks = [];
        return true;
      }
    }
    return this.#planned.version !== this.character.actor.world.fixedVersion;
  }

  #plan(here: Triple): Journey | null {
    const { actor } = this.character;
    if (this.#setbacks.length > MOST_SETBACKS) return null;
    const graph = this.navigation.current();
    const deck = graph.mesh.stage.decks.get(actor.motor.state.ground.solid?.id ?? -1);
    const goal = this.#stops[this.#stop];
    const route =
      (deck && findRoute(graph, deck, goal, this.#setbacks)) || findRoute(graph, here, goal, this.#setbacks);
    this.#age = 0;
    this.#planned = { version: actor.world.fixedVersion, teleports: actor.teleports };
    return route && new Journey(route, actor, graph.mesh);
  }

  /** In the air it waits to land. From a ledge or a ladder it climbs up, and lets go if that leads nowhere. */
  #recover(): void {
    const { actor } = this.character;
    if (!actor.is('hanging') && !actor.is('onLadder')) return;
    push(this.#drive, -actor.move.grip.normal.x, -actor.move.grip.normal.z);
    this.#drive.crouch = actor.move.ticks > TICKS_PER_SECOND && actor.velocity.y <= 0 && !actor.intent.down.crouch;
  }

  #end(status: 'arrived' | 'no-way'): void {
    const { repeats, wait } = this.#options;
    this.#status = status === 'arrived' && repeats && !this.#leader ? 'waiting' : status;
    this.#journey = null;
    this.#post = status === 'arrived' ? this.#stops[this.#stop] : null;
    this.#setbacks = [];
    this.#rest = status === 'no-way' ? RETRIES : Math.round(wait * TICKS_PER_SECOND);
    if (repeats) this.#stop = (this.#stop + 1) % this.#stops.length;
    else this.#stops = [];
  }
}

/** @internal For a playthrough's `travelTo`. */
export function createTraveller(character: Character): Agent {
  return agents.get(character) ?? new Agent(new Navigation(character.simulation), character);
}
