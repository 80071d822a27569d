import { Line3, Vector3 } from 'three';
import type { Level, Solid, Tuning } from '../../engine/node.ts';
import { Run, type Step } from './run.ts';
import { centreOf, nameOf, placesAt, shoot, show, touch } from './tactics.ts';

export interface Exploration {
  /** It reached the finish, or in a level without one, everything. */
  isFinished: boolean;
  steps: Step[];
  summary: string;
  /** What it did not reach, the places that it could not leave, and what it tried. */
  findings: string[];
}

/** How long it waits for a door after its switch, in seconds. */
const DOOR = 3;
const MOVES = ['jump', 'ledges', 'ladders', 'swim', 'crouch', 'slide', 'vault', 'wallRun', 'wallKick'] as const;

function take(run: Run, piece: Solid): boolean {
  const isTaken = (): boolean => run.character.actor.taken.has(piece.id);
  return isTaken() || (piece.piece.role === 'target' ? shoot : touch)(run, piece, isTaken);
}

/** The triggers and the pieces to shoot that open doors. */
function switchesOf({ simulation }: Run): Solid[] {
  const names = new Set(simulation.level.pieces.flatMap(({ motion }) => motion?.openedBy ?? []));
  return [...names].flatMap((name) => simulation.piece(name) ?? []);
}

/** Takes a piece by any means: as things are, after working the switches of doors, or from the last gate. */
function insist(run: Run, piece: Solid): boolean {
  const { character } = run;
  const work = (lever: Solid): boolean =>
    lever.piece.role === 'trigger'
      ? touch(run, lever, () => character.actor.volumes.touching.includes(lever))
      : shoot(run, lever, () => character.actor.taken.has(lever.id));
  const afterSwitches = (): boolean => {
    const left = switchesOf(run).sort(nearestTo(character.position));
    for (let next = left.findIndex(work); next >= 0; next = left.findIndex(work)) {
      left.splice(next, 1);
      for (let second = 0; second < DOOR; second++) if (run.play({ seconds: 1 }) && take(run, piece)) return true;
    }
    return false;
  };
  const afterRespawn = (): boolean => run.play({ seconds: 0.5, respawn: true }) && take(run, piece);
  return take(run, piece) || run.attempt(afterSwitches) || run.attempt(afterRespawn);
}

function nearestTo(point: Readonly<Vector3>): (a: Solid, b: Solid) => number {
  return (a, b) => centreOf(a).distanceTo(point) - centreOf(b).distanceTo(point);
}

/** Which stretch between two gates a piece is nearest to. */
function legOf(piece: Solid, corners: Vector3[]): number {
  const centre = centreOf(piece);
  const gaps = corners
    .slice(1)
    .map((end, i) => new Line3(corners[i], end).closestPointToPoint(centre, true, new Vector3()).distanceTo(centre));
  return Math.max(0, gaps.indexOf(Math.min(...gaps)));
}

/** Takes what it can of some pieces, the nearest first. */
function collect(run: Run, pieces: Solid[], by: typeof take): void {
  for (const left = [...pieces]; left.length > 0; )
    by(run, left.sort(nearestTo(run.character.position)).shift() as Solid);
}

/** Plays a level from its spawn, through its gates, pickups and required targets, to its finish. */
export function explore(level: Level, tuning: Partial<Tuning>): Exploration {
  const run = new Run(level, tuning);
  const { simulation, character, navigation, start } = run;
  const { world } = simulation;
  const gates = world.withRole('checkpoint').toSorted((a, b) => a.piece.order - b.piece.order);
  const finishes = world.withRole('finish');
  const items = [...world.withRole('pickup'), ...world.withRole('target').filter(({ piece }) => piece.required)];
  const names = new Map([...gates, ...items, ...finishes].map((piece) => [piece, nameOf(piece)]));
  const isLeft = ({ id }: Solid): boolean => !character.actor.taken.has(id);
  const corners = [start, ...gates.map(centreOf), ...finishes.slice(0, 1).map(centreOf)];
  const traps = navigation.findTraps(
    start,
    finishes.flatMap((finish) => placesAt(run, finish)),
  );

  // A course may have no way back, so what lies along a leg is taken before its gate.
  let blocked: Solid | undefined;
  for (const [leg, gate] of gates.entries()) {
    collect(
      run,
      items.filter((item) => legOf(item, corners) === leg),
      (_, item) => (item.piece.required ? insist : take)(run, item),
    );
    if (!insist(run, gate) && gate.piece.required && finishes.length > 0) blocked = gate;
    if (blocked) break;
  }
  collect(run, items.filter(isLeft), insist);
  const missed = [...(blocked ? [blocked] : gates), ...items].filter(isLeft);
  const mayFinish = !missed.some(({ piece }) => piece.required);
  const isFinished =
    finishes.length > 0 ? mayFinish && finishes.some((finish) => insist(run, finish)) : missed.length === 0;
  if (mayFinish && !isFinished) missed.push(...finishes);

  const { pickups, targets, finished, splits } = character.course;
  run.steps.push({ expect: { pickups, targets, ...(finished ? { finished, checkpoints: splits.length } : {}) } });
  const count = (pieces: readonly Solid[], what: string): string[] =>
    pieces.length > 0 ? [`${pieces.filter((piece) => !isLeft(piece)).length} of ${pieces.length} ${what}`] : [];
  const moves = MOVES.filter((move) => simulation.tuning[move]).join(', ');
  const findings = [
    ...missed.map((piece) => `no way was found to ${piece.piece.role === 'target' ? 'shoot ' : ''}${names.get(piece)}`),
    ...traps.map((place) => `no way was found out of the place at ${show(place)}, which can be entered`),
  ];
  if (findings.length > 0)
    findings.push(
      `It tried walking, sprinting, drops, pads, moving pieces, the switches of doors, respawning and these moves: ${moves || 'none'}. It did not try to move props into place, so a player may still find a way.`,
    );
  const summary = [
    ...count(gates, 'gates'),
    ...count(world.withRole('pickup'), 'pickups'),
    ...count(
      items.filter(({ piece }) => piece.role === 'target'),
      'required targets',
    ),
    `${finished ? 'finished in' : 'played for'} ${Math.round(simulation.ticks / 60)} s`,
  ].join(', ');
  return { isFinished, steps: run.steps, summary, findings };
}
