import { finish, gate } from './fittings.ts';
import { LEDGE } from './looks.ts';
import {
  block,
  lengthOf,
  type Parts,
  type Plan,
  type Properties,
  ramp,
  type Span,
  sorted,
  type Triple,
  times,
} from './pieces.ts';
import { type Site, sitesAround } from './sites.ts';

/** Metres of solid under a platform's top, and under a bridge's. */
const PLATFORM_DEPTH = 2;
const BRIDGE_DEPTH = 0.3;
/** The highest step of a flight, in metres. */
const RISER = 0.2;

/** A box by its extents, each from low to high. */
export type Extents = [x: Span, y: Span, z: Span];

type Shape = (x: Span, y: Span, z: Span, properties?: Properties) => Parts;
type Floor = (x: Span, top: number | Span, z: Span, properties?: Properties) => Parts;

/**
 * What a trial is built from. Only the shape that is asked for is solid, and it takes the `properties`, such as a name,
 * `grip` or `surfaceVelocity`. All else is decoration, so a trial plays the same in every setting.
 */
export interface TrialKit {
  sky: Plan['sky'];
  /** A floor on supports that reach down to the clouds. It is 2 m deep, or as deep as a span says. */
  platform: Floor;
  /** A platform whose lip is marked for climbing. */
  ledge: Floor;
  /** A floor 0.3 m deep with nothing under it. It leads along its longer side. */
  bridge: Floor;
  /** Each rises towards -Z, on supports. `placed` turns it. */
  ramp: Shape;
  stairs: Shape;
  /** Marked for running along and kicking off, on supports. */
  wall: Shape;
  /** Unmarked, and without supports: a barrier, a ceiling or a pillar. */
  block: Shape;
  /** Marked for vaulting. It stands on a floor. */
  hurdle: Shape;
  /** Marked for sliding under. `y` is the bar itself, and its posts reach down to `floor`. */
  lowBar(x: Span, y: Span, z: Span, floor: number, properties?: Properties): Parts;
  /** A checkpoint, and the finish, each in an archway. */
  gate(at: Triple, heading: number, width?: number, properties?: Properties): Parts;
  finish(at: Triple, heading: number, width?: number): Parts;
  /** Lamps and small things at the corners of a floor. */
  scatter(x: Span, top: number, z: Span): Parts;
  /** A building that stands in the clouds, with its ground floor at `floor`. */
  building(x: Span, floor: number, z: Span): Parts;
  /** Buildings and landscape all round a course, well clear of it. Give it all of the course's parts. */
  backdrop(course: Parts, mostSites?: number): Parts;
}

/** What makes a setting of a kit. Nothing that its functions give is solid. */
export interface Dressing extends Pick<TrialKit, 'sky'> {
  looks: Record<'floor' | 'ledge' | 'bridge' | 'block', Properties>;
  /** From the underside of a box down to the clouds. */
  supports(...box: Extents): Parts;
  /** Marks the edges of a floor's top. */
  rim(...box: Extents): Parts;
  /** On a platform's sides. */
  facing(...box: Extents): Parts;
  bridge(...box: Extents): Parts;
  wall(...box: Extents): Parts;
  post(x: number, y: Span, z: number): Parts;
  archway(at: Triple, heading: number, width: number, height: number): Parts;
  scatter: TrialKit['scatter'];
  building: TrialKit['building'];
  backdrop(sites: Site[]): Parts;
}

function extents(x: Span, y: number | Span, z: Span, depth = 0): Extents {
  return [sorted(x), typeof y === 'number' ? [y - depth, y] : sorted(y), sorted(z)];
}

/** Ice, conveyors and one-way floors have looks of their own. */
function floorOf(box: Extents, look: Properties, properties: Properties): Parts {
  const isPlain = !(properties.grip || properties.surfaceVelocity || properties.oneWay || properties.motion);
  return block(...box, isPlain ? { ...look, ...properties } : properties);
}

export function trialKit(dressing: Dressing): TrialKit {
  const { sky, looks, supports, rim, facing, post, archway } = dressing;
  /** Decoration would be left behind by a piece that moves. */
  const unlessMoving = ({ motion }: Properties, ...parts: Parts[]): Parts => (motion ? [] : parts);
  return {
    sky,
    platform(x, top, z, properties = {}) {
      const box = extents(x, top, z, PLATFORM_DEPTH);
      return [
        floorOf(box, looks.floor, properties),
        unlessMoving(properties, rim(...box), facing(...box), supports(...box)),
      ];
    },
    ledge(x, top, z, properties = {}) {
      const box = extents(x, top, z, PLATFORM_DEPTH);
      return [
        block(...box, { ...looks.ledge, ...LEDGE, ...properties }),
        unlessMoving(properties, facing(...box), supports(...box)),
      ];
    },
    bridge(x, top, z, properties = {}) {
      const box = extents(x, top, z, BRIDGE_DEPTH);
      return [
        floorOf(box, looks.bridge, properties),
        properties.oneWay ? [] : unlessMoving(properties, dressing.bridge(...box)),
      ];
    },
    ramp(x, y, z, properties = {}) {
      const box = extents(x, y, z);
      const look = properties.role || properties.grip || properties.surfaceVelocity ? {} : looks.floor;
      return [ramp(...box, { ...look, ...properties }), supports(...box)];
    },
    stairs(x, y, z, properties = {}) {
      const box = extents(x, y, z);
      const [[low], [, near]] = [box[1], box[2]];
      const steps = Math.ceil(lengthOf(y) / RISER - 1e-9);
      const [rise, tread] = [lengthOf(y) / steps, lengthOf(z) / steps];
      const step = (index: number): Parts =>
        block(x, [low, low + rise * (index + 1)], [near - tread * index, near - tread * (index + 1)], {
          ...looks.floor,
          ...properties,
          name: index === 0 ? properties.name : undefined,
        });
      return [times(steps, step), supports(...box)];
    },
    wall(x, y, z, properties = {}) {
      const box = extents(x, y, z);
      return [block(...box, { material: 'wallrun', ...properties }), unlessMoving(properties, dressing.wall(...box))];
    },
    block: (x, y, z, properties) => block(x, y, z, { ...looks.block, ...properties }),
    hurdle: (x, y, z, properties) => block(x, y, z, { material: 'hurdle', ...properties }),
    lowBar(x, y, z, floor, properties = {}) {
      const box = extents(x, y, z);
      const height: Span = [floor - 0.5, box[1][1] + 0.15];
      const isAlongX = lengthOf(x) >= lengthOf(z);
      const ends = (span: Span): number[] => [span[0] - 0.09, span[1] + 0.09];
      const sides = (span: Span): number[] =>
        lengthOf(span) > 1.2 ? [span[0] + 0.2, span[1] - 0.2] : [(span[0] + span[1]) / 2];
      const [easts, souths] = isAlongX ? [ends(box[0]), sides(box[2])] : [sides(box[0]), ends(box[2])];
      return [
        block(...box, { material: 'lowbar', ...properties }),
        unlessMoving(
          properties,
          easts.map((east) => souths.map((south) => post(east, height, south))),
        ),
      ];
    },
    gate: (at, heading, width = 3.4, properties = {}) => [
      gate(at, heading, width, properties),
      archway(at, heading, width, 5.7),
    ],
    finish: (at, heading, width = 4) => [finish(at, heading, width), archway(at, heading, width, 4.5)],
    scatter: (x, top, z) => dressing.scatter(sorted(x), top, sorted(z)),
    building: (x, floor, z) => dressing.building(sorted(x), floor, sorted(z)),
    backdrop: (course, mostSites) => dressing.backdrop(sitesAround(course).slice(0, mostSites)),
  };
}
