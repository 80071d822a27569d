// The ways in which a run takes one piece.
import { Box3, Vector3 } from 'three';
import type { Triple } from '../../engine/internal.ts';
import type { Solid } from '../../engine/node.ts';
import type { Run, Step } from './run.ts';

/** In seconds: the longest journey, the longest fall, and the longest that it fires at one target from one place. */
const JOURNEY = 600;
const FALL = 20;
const VOLLEY = 15;
/** A target is tried from this many places, which are this far from it and from each other, in metres. */
const MOST_VANTAGES = 8;
const APART = 2;
const FURTHEST = 60;
/** `travelTo` may end this far from its point, in metres. */
const SLACK = 0.4;

const rounded = (point: Vector3): Triple =>
  point.toArray().map((metres) => Math.round(metres * 100) / 100 + 0) as Triple;
export const centreOf = (solid: Solid): Vector3 => solid.centre(new Vector3());
export const show = (point: Vector3): string => `[${rounded(point).join(', ')}]`;

export function nameOf(solid: Solid): string {
  const { role, name } = solid.piece;
  return `${role === 'checkpoint' ? 'the gate' : `the ${role ?? 'piece'}`}${name ? ` ${JSON.stringify(name)}` : ''} at ${show(centreOf(solid))}`;
}

/** Where the feet might be as the body touches a volume: on the ground if there is any, and else in the air. */
export function placesAt({ simulation, character }: Run, volume: Solid): Vector3[] {
  const { height } = character.tuning;
  const { min, max } = new Box3().setFromPoints(
    [volume.bounds.min, volume.bounds.max].map((corner) => volume.toWorld(corner.clone())),
  );
  const size = volume.bounds.getSize(new Vector3());
  const centre = centreOf(volume);
  const offsets = [
    [0, 0],
    [0.35, 0],
    [-0.35, 0],
    [0, 0.35],
    [0, -0.35],
  ];
  const grounds = offsets.flatMap(([x, z]) => {
    const over = volume.toWorld(volume.bounds.getCenter(new Vector3()).add(new Vector3(x * size.x, 0, z * size.z)));
    return [centre.y, max.y].flatMap(
      (y) => simulation.raycast([over.x, y, over.z], [over.x, min.y - height + SLACK, over.z])?.point ?? [],
    );
  });
  const heights = [centre.y - height / 2, min.y - height + SLACK, max.y - SLACK];
  return [...grounds, ...heights.map((y) => centre.clone().setY(y))].filter(
    (place, i, all) => all.findIndex((other) => other.distanceTo(place) < SLACK) === i,
  );
}

/** Goes into a volume. `isDone` tells whether that counted. */
export function touch(run: Run, volume: Solid, isDone: () => boolean): boolean {
  const { character } = run;
  const comment = `To ${nameOf(volume)}.`;
  return placesAt(run, volume).some((place) =>
    run.attempt(() => {
      const travel: Step = { comment, travelTo: rounded(place), seconds: JOURNEY };
      if (volume.piece.role === 'finish') travel.until = { finished: true };
      if (!run.play(travel) || !isDone()) return false;
      // A leap for it may end in a fall, which has to be over before the next thing is looked for.
      const isSettled = (): boolean =>
        character.grounded || character.actor.is('swimming') || character.actor.is('hanging');
      for (let second = 0; second < FALL && !isSettled() && !character.course.finished; second += 0.5)
        run.play({ seconds: 0.5 });
      return true;
    }),
  );
}

function fire(run: Run, piece: Solid, isDone: () => boolean): boolean {
  const { character } = run;
  const lookAt = rounded(centreOf(piece));
  const comment = `Shoot ${nameOf(piece)}.`;
  const isDrawn = run.steps.some(({ press }) => press?.includes('draw'));
  run.play({ comment, seconds: 0.5, lookAt, ...(isDrawn ? {} : { press: ['draw'] }) });
  if (piece.piece.role !== 'target') return run.play({ seconds: 0.5, lookAt, hold: ['fire'] });
  // A shot may hit another target first.
  while (!isDone())
    if (!run.play({ seconds: VOLLEY, lookAt, hold: ['fire'], until: { targets: character.course.targets + 1 } }))
      return false;
  return true;
}

/** Finds a place from which a piece is in sight, and shoots it. Shots may knock loose props out of the way. */
export function shoot(run: Run, piece: Solid, isDone: () => boolean): boolean {
  const { simulation, character, navigation } = run;
  const centre = centreOf(piece);
  const eye = character.actor.eyePosition(new Vector3()).y - character.position.y;
  const sees = (feet: Readonly<Vector3>, throughProps: boolean): boolean => {
    const filter = (solid: Solid): boolean => solid !== piece && !(throughProps && solid.piece.mass > 0);
    return (
      feet.distanceTo(centre) < FURTHEST && !simulation.raycast([feet.x, feet.y + eye, feet.z], centre, { filter })
    );
  };
  if (character.grounded && sees(character.position, false) && run.attempt(() => fire(run, piece, isDone))) return true;
  const places = navigation.findPlaces(character.position).filter((place) => place.distanceTo(centre) > APART);
  places.sort((a, b) => a.distanceTo(centre) - b.distanceTo(centre));
  return [false, true].some((throughProps) => {
    const tried: Vector3[] = [];
    return places.some((place) => {
      if (
        tried.length === MOST_VANTAGES ||
        tried.some((other) => other.distanceTo(place) < APART) ||
        !sees(place, throughProps)
      )
        return false;
      tried.push(place);
      return run.attempt(() => run.play({ travelTo: rounded(place), seconds: JOURNEY }) && fire(run, piece, isDone));
    });
  });
}
