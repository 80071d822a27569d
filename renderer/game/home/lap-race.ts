import { Vector3 } from 'three';
import { maths } from '../../../engine/index.ts';
import type { Round } from './markers.ts';
import type { RacerState } from './troupe.ts';

/** Metres from a stop within which it is passed, for the player and the racer alike. */
export const REACH = 2;
/** The ring's radius, and how far to the racer's right it lies, in metres. */
export const RING = 1;
const BESIDE = 2.2;
/** Running through the ring starts nothing: it takes this many ticks in it. */
const DWELL = 30;
const SECOND = maths.TICKS_PER_SECOND;
const COUNTDOWN = 3 * SECOND;
const RESULT_TICKS = 6 * SECOND;
/** The ring invites a player within this many metres. */
const INVITES = 5;

export interface LapHud {
  phase: 'invited' | 'counting' | 'racing' | 'won' | 'lost';
  rival: string;
  /** Ticks since the start, negative before it. Once the race is over, the winner's time. */
  clock: number;
  passed: number;
  stops: number;
}

/** The rules of a race round an inhabitant's stops. */
export class LapRace {
  readonly ring: Vector3;
  private readonly lap: Vector3[];
  private phase: LapHud['phase'] | 'idle' = 'idle';
  private clock = 0;
  private passed = 0;
  private dwelt = 0;
  private resultLeft = 0;
  private isOpen = false;
  private hasRacerLeft = false;

  constructor(readonly round: Round) {
    const [home, ...others] = round.stops.map((stop) => new Vector3(...stop));
    this.ring = new Vector3(BESIDE, 0, 0).applyAxisAngle(new Vector3(0, 1, 0), round.yaw * maths.DEGREE).add(home);
    this.lap = [...others, this.ring];
  }

  get isUnderWay(): boolean {
    return this.phase === 'counting' || this.phase === 'racing';
  }

  /** Negative from the start on. Null outside a race. */
  get ticksToStart(): number | null {
    return this.isUnderWay ? -this.clock : null;
  }

  /** Where the player should be next, if anywhere. */
  get beacon(): { position: Vector3; isGoal: boolean } | null {
    if (this.phase === 'racing') return { position: this.lap[this.passed], isGoal: true };
    return this.isOpen ? { position: this.ring, isGoal: false } : null;
  }

  get hud(): LapHud | null {
    const { phase, clock, passed } = this;
    return phase === 'idle' ? null : { phase, clock, passed, stops: this.lap.length, rival: this.round.name };
  }

  callOff(): void {
    this.phase = 'idle';
    this.dwelt = this.resultLeft = 0;
  }

  /** One tick. Gives the sound that it makes. */
  step(player: Vector3, racer: RacerState): 'countdown' | 'go' | 'checkpoint' | 'finish' | 'unfinished' | null {
    const range = Math.hypot(player.x - this.ring.x, player.z - this.ring.z);
    const isInRing = range < RING && Math.abs(player.y - this.ring.y) < REACH;
    this.isOpen = racer === 'ready' && this.resultLeft === 0;
    if (this.phase === 'racing') return this.run(player, racer);
    if (this.phase === 'counting') {
      if (!isInRing) this.callOff();
      else if (++this.clock === 0) this.phase = 'racing';
      if (!isInRing || this.clock % SECOND !== 0) return null;
      return this.clock === 0 ? 'go' : 'countdown';
    }
    if (this.resultLeft > 0 && --this.resultLeft > 0) return null;
    this.phase = this.isOpen && player.distanceTo(this.ring) < INVITES ? 'invited' : 'idle';
    // One who stays in the ring after a race has not asked for another.
    if (!isInRing) this.dwelt = 0;
    else if (this.isOpen) this.dwelt++;
    if (this.dwelt !== DWELL || !this.isOpen) return null;
    this.phase = 'counting';
    this.clock = -COUNTDOWN;
    this.passed = 0;
    this.hasRacerLeft = false;
    return 'countdown';
  }

  private run(player: Vector3, racer: RacerState): 'checkpoint' | 'finish' | 'unfinished' | null {
    this.clock++;
    const hasPassed = player.distanceTo(this.lap[this.passed]) < REACH;
    if (hasPassed) this.passed++;
    const hasWon = this.passed === this.lap.length;
    if (hasWon || racer === 'finished') {
      this.phase = hasWon ? 'won' : 'lost';
      this.resultLeft = RESULT_TICKS;
      return hasWon ? 'finish' : 'unfinished';
    }
    // It gave up on the way.
    if (racer === 'ready' && this.hasRacerLeft) this.callOff();
    this.hasRacerLeft = racer === 'racing';
    return hasPassed ? 'checkpoint' : null;
  }
}
