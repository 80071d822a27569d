import type { Level, Placement } from '../../../engine/index.ts';
import type { Triple } from '../../../engine/internal.ts';

/** More would cost a level its frame rate. */
const MOST_INHABITANTS = 8;
/** For those that name no colour. */
const COLORS = ['#2f6fe0', '#3da04a', '#9450d0', '#d23c50', '#e0b020', '#20a8a8', '#e070b0', '#707880'];

export interface Round {
  name: string;
  color: string;
  /** It waits at its first stop for a race round the others. At most one of a level does. */
  races: boolean;
  /** Of the first stop, in degrees. */
  yaw: number;
  stops: Triple[];
}

export interface PortalPlace extends Placement {
  /** The name of a course's file. */
  course: string;
}

type Marked = Pick<Level, 'markers'>;

/** Markers with the same `inhabitant` are its stops, in the order of the file. */
export function roundsOf({ markers }: Marked): Round[] {
  const marked = markers.filter(({ data }) => typeof data.inhabitant === 'string');
  const groups = [...new Set(marked.map(({ data }) => String(data.inhabitant)))]
    .slice(0, MOST_INHABITANTS)
    .map((name) => ({ name, stops: marked.filter(({ data }) => data.inhabitant === name) }));
  const racer = groups.find(({ stops }) => stops.length > 1 && stops.some(({ data }) => data.races));
  return groups.map(({ name, stops }, index) => ({
    name,
    color:
      stops.map(({ data }) => String(data.color)).find((hex) => /^#([\da-f]{3}){1,2}$/i.test(hex)) ?? COLORS[index],
    races: name === racer?.name,
    yaw: stops[0].yaw,
    stops: stops.map(({ position }) => position.toArray()),
  }));
}

export function portalsOf({ markers }: Marked): PortalPlace[] {
  return markers.flatMap(({ position, yaw, data: { portal } }) =>
    typeof portal === 'string' ? { course: portal, position: position.toArray(), yaw } : [],
  );
}
