import { Vector3 } from 'three';
import {
  type Character,
  type Command,
  type Level,
  type Model,
  maths,
  Simulation,
  type Tuning,
} from '../../../engine/index.ts';
import type { Triple } from '../../../engine/internal.ts';
import { Agent, Navigation } from '../../../engine/navigation.ts';
import { REACH } from './lap-race.ts';
import type { Round } from './markers.ts';

/** Seconds of rest at each stop. */
const REST = 4;
/** Metres within which they look at the player. */
const NOTICE = 7;
/** The racer's share of the player's sprint, so that a clean lap beats it and a sloppy one does not. */
const PACE = 0.88;
/** Degrees a tick at which a waiting racer turns to the player. */
const TURN = 2;
/** Trying these is most of the cost of finding ways, and no round needs them. */
const PLAIN_MOVES = { wallRun: false, wallKick: false, groundSlide: false };

/** `stuck` has found no way round the lap. */
export type RacerState = 'ready' | 'racing' | 'finished' | 'returning' | 'stuck';

export interface Frame {
  /** In the order of the rounds. */
  poses: { positions: Float64Array; rotations: Float64Array; leftCurl: number; rightCurl: number }[];
  racer: RacerState;
}

export interface Cue {
  ticks: number;
  player: Triple;
  /** The number of the frame in which the racer sets off. Null calls a race off. */
  startsAt: number | null;
}

/** What stays put. Their clock is not the player's, so what moves would be elsewhere for them. */
function stillParts({ spawn, pieces }: Level): Pick<Level, 'spawn' | 'pieces'> {
  const still = pieces.filter(({ solid, role, motion, driven }) => (solid || role === 'water') && !motion && !driven);
  return { spawn, pieces: still.map((piece) => (piece.mass > 0 ? { ...piece, mass: 0, hinge: null } : piece)) };
}

/** The inhabitants, in a simulation of their own. Nothing that they do can reach the player's. */
export class Troupe {
  private readonly simulation: Simulation;
  private readonly agents: Agent[];
  /** Stands where the player is, so that they walk round. */
  private readonly standIn: Character;
  private readonly racer: { agent: Agent; lap: Triple[]; passed: number; state: RacerState } | null = null;
  private lastStart = -1;

  /** Works out every way first, which takes seconds, so that nobody is later seen to stop and think. */
  constructor(level: Level, rules: Partial<Tuning>, rounds: Round[], model: Model) {
    const simulation = new Simulation(stillParts(level), { ...rules, ...PLAIN_MOVES });
    simulation.retune({ sprintSpeed: simulation.tuning.sprintSpeed * PACE });
    const navigation = new Navigation(simulation);
    this.simulation = simulation;
    this.agents = [];
    for (const { stops, yaw, races } of rounds) {
      const start = { position: stops[0], yaw };
      const passesThrough = races ? ['player', 'default'] : [];
      const character = simulation.addCharacter({ model, camera: false, start, respawn: start, passesThrough });
      const agent = new Agent(navigation, character);
      const lap = [...stops.slice(1), stops[0]];
      const ways = lap.map((stop, leg) => navigation.findPath(stops[leg], stop));
      if (races) this.racer = { agent, lap, passed: 0, state: ways.every(Boolean) ? 'ready' : 'stuck' };
      else agent.patrol(stops, { wait: REST, within: 1 });
      this.agents.push(agent);
    }
    this.standIn = simulation.addCharacter({ camera: false, layer: 'player' });
  }

  play({ ticks, player, startsAt }: Cue): Frame[] {
    const { simulation, agents, standIn } = this;
    const face = new Vector3(...player);
    standIn.teleport(player);
    for (const { character } of agents) {
      const isNear = character.position.distanceTo(face) < NOTICE;
      character.lookAt(isNear ? [face.x, face.y + standIn.tuning.height * 0.9, face.z] : null);
    }
    return Array.from({ length: ticks }, () => {
      this.race(startsAt);
      simulation.step(agents.map((agent) => this.commandOf(agent)));
      const poses = agents.flatMap(({ character: { pose } }) =>
        pose
          ? {
              positions: pose.positions.slice(),
              rotations: pose.rotations.slice(),
              leftCurl: pose.leftCurl,
              rightCurl: pose.rightCurl,
            }
          : [],
      );
      return { poses, racer: this.racer?.state ?? 'stuck' };
    });
  }

  private commandOf(agent: Agent): Command {
    const command = agent.command();
    if (agent !== this.racer?.agent || this.racer.state !== 'ready') return command;
    const { position, yaw } = agent.character;
    const { x, z } = this.standIn.position;
    const gap = maths.wrapAngle(maths.yawOf(x - position.x, z - position.z) - yaw * maths.DEGREE) / maths.DEGREE;
    command.yaw = Math.max(-TURN, Math.min(TURN, gap));
    return command;
  }

  private race(startsAt: number | null): void {
    const { racer } = this;
    if (!racer || racer.state === 'stuck') return;
    const { agent, lap, state } = racer;
    const home = lap[lap.length - 1];
    if (state === 'ready') {
      if (startsAt === null || startsAt > this.simulation.ticks || startsAt === this.lastStart) return;
      this.lastStart = startsAt;
      racer.state = 'racing';
      racer.passed = 0;
      agent.goTo(lap[0], { sprint: true });
    } else if (agent.status === 'no-way') {
      agent.stop();
      agent.character.teleport(home);
      racer.state = 'ready';
    } else if (state !== 'racing') {
      if (agent.status === 'arrived') racer.state = 'ready';
    } else if (startsAt === null) {
      racer.state = 'returning';
      agent.goTo(home, { sprint: true });
    } else if (agent.character.position.distanceTo(new Vector3(...lap[racer.passed])) < REACH) {
      if (++racer.passed === lap.length) racer.state = 'finished';
      else agent.goTo(lap[racer.passed], { sprint: true });
    }
  }
}
