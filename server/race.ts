import { holdAtStart, MOST_RACERS, RACE_RULES, type RaceNotice, START_TICK } from '../common/race.ts';
import { Host, type Seat } from '../engine/net.ts';
import { type Level, maths, Simulation, type Tuning } from '../engine/node.ts';

/** A race starts without those who take longer than this to load it. They join in when they can. */
const LOADING_TICKS = 30 * maths.TICKS_PER_SECOND;
/** It ends this long after its winner has finished. */
const STRAGGLING_TICKS = 90 * maths.TICKS_PER_SECOND;
/** The leader's choices are taken no faster than this, since each makes every client load a level. */
const CHOICE_TICKS = maths.TICKS_PER_SECOND / 2;
const RACER = { layer: 'racer', passesThrough: ['racer'], lockable: false };

/** A game's levels. A scene is `home`, or `course/` and a course's name. */
export interface Venue {
  scenes: ReadonlyMap<string, Level>;
  tuning: Partial<Tuning>;
}

type Racer = RaceNotice['racers'][number];

/** One room's game: players meet at home, and the first of them sends everybody to a course. */
export class Race {
  readonly host: Host;
  private phase: RaceNotice['phase'] = 'lobby';
  private scene = 'home';
  private chosen: string | null = null;
  /** In the order of their finish. They stay in the results when they leave. */
  private finishers: Racer[] = [];

  constructor(private readonly venue: Venue) {
    this.host = new Host(this.simulate(), {
      scene: this.scene,
      character: () => (this.phase === 'lobby' ? {} : RACER),
      steer: ({ simulation }, command) => holdAtStart(command, this.phase, simulation.ticks),
      onRequest: (seat, scene) => {
        if (seat === this.leader && venue.scenes.has(scene)) this.chosen = scene;
      },
      onAdvance: () => {
        this.proceed();
        this.host.announce(this.notice());
      },
    });
  }

  private get leader(): Seat | undefined {
    return this.host.seats.find(({ isConnected }) => isConnected);
  }

  private simulate(): Simulation {
    return new Simulation(this.venue.scenes.get(this.scene) as Level, this.venue.tuning, RACE_RULES);
  }

  private proceed(): void {
    const { seats, simulation } = this.host;
    const present = seats.filter(({ isConnected }) => isConnected);
    if (this.chosen && simulation.ticks >= CHOICE_TICKS) {
      this.scene = this.chosen;
      this.chosen = null;
      this.begin(this.scene === 'home' ? 'lobby' : 'loading');
    } else if (this.phase === 'loading') {
      // The race has a simulation of its own, so that its moving pieces are at the same places in every race.
      if (present.every(({ isReady }) => isReady) || simulation.ticks > LOADING_TICKS) this.begin('racing');
    } else if (this.phase === 'racing' && this.finishers.length > 0) {
      const isLate = simulation.ticks - START_TICK > (this.finishers[0].ticks ?? 0) + STRAGGLING_TICKS;
      if (isLate || seats.every(({ character }) => character.course.finished)) this.phase = 'results';
    }
  }

  private begin(phase: RaceNotice['phase']): void {
    const simulation = this.simulate();
    this.phase = phase;
    this.finishers = [];
    simulation.on('finish', (_, { id, data, course }) => {
      if (this.phase !== 'racing' || this.finishers.length >= MOST_RACERS) return;
      const ticks = simulation.ticks - START_TICK;
      this.finishers.push({ id, name: String(data.name), isConnected: true, gates: course.splits.length, ticks });
    });
    this.host.play(simulation, this.scene);
  }

  private notice(): RaceNotice {
    const { simulation, seats } = this.host;
    const running = seats
      .filter(({ character }) => !this.finishers.some(({ id }) => id === character.id))
      .map(({ name, isConnected, character: { id, course } }) => ({
        racer: { id, name, isConnected, gates: course.splits.length, ticks: null },
        // One who joined late has a clock of their own that began late.
        reachedAt: (course.splits.at(-1) ?? 0) + simulation.ticks - course.ticks,
      }))
      .sort((a, b) => b.racer.gates - a.racer.gates || a.reachedAt - b.reachedAt);
    const racers = [...this.finishers, ...running.map(({ racer }) => racer)];
    return { phase: this.phase, leader: this.leader?.character.id ?? -1, racers };
  }
}
