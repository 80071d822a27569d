import type { PieceEntry } from '../../../engine/internal.ts';
import { maths, type Tuning } from '../../../engine/node.ts';
import { METAL, PLASTER, STONE, WOOD } from './looks.ts';
import { extruded, type Outline } from './meshes.ts';
import {
  around,
  block,
  box,
  drum,
  type Parts,
  type Properties,
  placed,
  type Span,
  type Triple,
  times,
} from './pieces.ts';

const SIDES = [-1, 1];

/** A board on a wall. The first line of its text is the heading. */
export function plaque(at: Triple, yaw: number, text: string, width = 2.4): Parts {
  return placed(at, yaw, box([0, 0, 0.04], [width, width / 2, 0.08], { text }));
}

/** A board on two posts. */
export function sign(at: Triple, yaw: number, text: string, width = 2): Parts {
  const top = 0.95 + width / 2;
  return placed(
    at,
    yaw,
    plaque([0, top - width / 4, -0.04], 0, text, width),
    SIDES.map((side) => block(around(side * (width / 2 + 0.05), 0.12), [0, top + 0.1], [-0.07, 0.07], WOOD)),
  );
}

/** On the floor, in the colour of the gates, to point along a heading. */
export function arrow([x, y, z]: Triple, heading: number): Parts {
  const chevron: Outline = [
    [0, 0],
    [0.6, -0.6],
    [0.6, -0.05],
    [0, 0.55],
    [-0.6, -0.05],
    [-0.6, -0.6],
  ];
  const paint: Properties = { material: 'glow', color: '#35cfe6', solid: false, rotation: [-90, 0, 0] };
  return placed([x, y, z], heading, extruded(chevron, [-0.01, 0.015], paint));
}

/** A pickup that hangs at the waist of someone who stands at a point. */
export function gem([x, y, z]: Triple): Parts {
  return box([x, y + 1, z], [0.7, 0.7, 0.7], { role: 'pickup' });
}

/** A checkpoint across a heading. It is tall, so that its beam is above the view of one who starts again before it. */
export function gate(at: Triple, heading: number, width = 3.4, properties: Properties = {}): Parts {
  const respawn = { position: [0, 0, 1.6] as Triple, yaw: 0 };
  return placed(at, heading, box([0, 2.3, 0], [width, 4.6, 0.4], { role: 'checkpoint', respawn, ...properties }));
}

export function finish(at: Triple, heading: number, width = 4): Parts {
  return placed(at, heading, box([0, 1.6, 0], [width, 3.2, 0.4], { role: 'finish' }));
}

/** From its foot at a wall that faces `front`. */
export function ladder(at: Triple, front: number, height: number, name?: string): Parts {
  return placed(at, front, block([-0.45, 0.45], [0, height], [0, 0.12], { role: 'ladder', name }));
}

export function crate([x, y, z]: Triple, size: number, mass: number, name?: string): Parts {
  return box([x, y + size / 2, z], [size, size, size], { mass, name });
}

/** A disc that faces `front`. */
export function target(at: Triple, front: number, name: string, properties: Properties = {}): Parts {
  const rotation: Triple = [90, front, 0];
  return { shape: 'cylinder', position: at, size: [1, 0.12, 1], rotation, role: 'target', name, ...properties };
}

/** A target on a post that stands at a point. */
export function standingTarget(
  at: Triple,
  front: number,
  height: number,
  name: string,
  properties?: Properties,
): Parts {
  return placed(
    at,
    front,
    target([0, height, 0], 0, name, properties),
    block([-0.05, 0.05], [0, height], [-0.17, -0.07], WOOD),
    block([-0.25, 0.25], [0, 0.15], [-0.37, 0.13], STONE),
  );
}

/** A deck whose top starts at a point, and which goes to an offset and back. */
export function deck(
  [x, y, z]: Triple,
  [width, depth]: number[],
  to: Triple,
  speed: number,
  wait: number,
  name: string,
): PieceEntry {
  return box([x, y - 0.15, z], [width, 0.3, depth], { name, motion: { path: [[0, 0, 0], to], speed, wait } });
}

/** A square deck on a shaft that fills the space under it, so that nobody can be crushed there. */
export function piston(
  [x, y, z]: Triple,
  width: number,
  rise: number,
  speed: number,
  wait: number,
  name: string,
): Parts {
  const top = deck([x, y, z], [width, width], [0, rise, 0], speed, wait, name);
  const shaft: Span = [y - 0.3 - Math.abs(rise), y - 0.3];
  return [top, block(around(x, width - 0.04), shaft, around(z, width - 0.04), { ...WOOD, motion: top.motion })];
}

/** A piston between two masts, which stand to either side along X. */
export function lift([x, y, z]: Triple, width: number, rise: number, speed: number, name: string): Parts {
  const top = y + rise + 3.4;
  const reach = width / 2 + 0.14;
  return [
    piston([x, y, z], width, rise, speed, 1.5, name),
    SIDES.map((side) => block(around(x + side * reach, 0.2), [y - 0.4, top], around(z, 0.3), METAL)),
    block(around(x, 2 * reach + 0.6), [top, top + 0.3], around(z, 0.4), WOOD),
  ];
}

/** A plank along Z that rests on its +Z end, on a trestle. */
export function seesaw(at: Triple, heading: number, length: number, height: number, name: string): Parts {
  const tilt = Math.asin((height - 0.1) / (length / 2)) / maths.DEGREE;
  const hinge = { axis: [1, 0, 0] as Triple, limits: [-2 * tilt, 0] as [number, number] };
  const trestle: Outline = [
    [-0.6, 0],
    [0.6, 0],
    [0.12, height + 0.12],
    [-0.12, height + 0.12],
  ];
  return placed(
    at,
    heading,
    box([0, height, 0], [1.5, 0.14, length], { name, mass: 60, hinge, rotation: [tilt, 0, 0] }),
    SIDES.map((side) => placed([side * 0.92, 0, 0], 90, extruded(trestle, [-0.12, 0.12], STONE))),
  );
}

/** A plate on which the tuning is different. */
export function pad([x, y, z]: Triple, width: number, text: string, tuning: Partial<Tuning>, mode?: 'toggle'): Parts {
  return [
    block(around(x, width - 0.2), [y - 0.05, y + 0.04], around(z, width - 0.2), { ...METAL, text }),
    block(around(x, width), [y + 0.04, y + 1.8], around(z, width), { zone: { tuning, mode } }),
  ];
}

/** A jump from it is this many metres high. */
export function spring(at: Triple, heading: number, jumpHeight: number): Parts {
  return placed(at, heading, pad([0, 0, 0], 2.2, 'Spring\n{jump}', { jumpHeight }));
}

/** A slide between walls, from the origin down towards -Z. */
export function chute(width: number, drop: number, run: number, name?: string): Parts {
  const slope = Math.atan2(drop, run);
  const along = (x: number, above: number, size: [number, number], properties: Properties): Parts =>
    box(
      [x, -drop / 2 + above * Math.cos(slope), -run / 2 - above * Math.sin(slope)],
      [...size, Math.hypot(drop, run)],
      { ...properties, rotation: [-slope / maths.DEGREE, 0, 0] },
    );
  return [
    along(0, -0.15, [width, 0.3], { role: 'slide', name }),
    SIDES.map((side) => along(side * (width / 2 + 0.12), 0.05, [0.24, 0.8], PLASTER)),
  ];
}

/** A round deck that turns on a shaft, with its top at a point. */
export function turntable([x, y, z]: Triple, width: number, spin: number, name: string): Parts {
  return drum(x, [y - 0.3, y], z, width, { name, motion: { spin: [0, spin, 0] } });
}

/** Arrows along a line of [x, z] points: one at each, towards the next. */
export function trail(y: number, ...points: Span[]): Parts {
  return points.slice(1).map(([toX, toZ], index) => {
    const [x, z] = points[index];
    return arrow([x, y, z], Math.atan2(x - toX, z - toZ) / maths.DEGREE);
  });
}

/** Rows of crates along X, one fewer in each. The top one has the name. */
export function pyramid([x, y, z]: Triple, rows: number, size: number, mass: number, name?: string): Parts {
  return times(rows, (row) =>
    times(rows - row, (place) =>
      crate(
        [x + (place - (rows - row - 1) / 2) * size * 1.1, y + row * size, z],
        size,
        mass,
        row === rows - 1 ? name : undefined,
      ),
    ),
  );
}
