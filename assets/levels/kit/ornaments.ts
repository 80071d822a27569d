import { maths } from '../../../engine/node.ts';
import { CLAY, CLOTH, decor, METAL, PLASTER, WOOD } from './looks.ts';
import { column } from './masonry.ts';
import { extruded, type Outline } from './meshes.ts';
import {
  around,
  block,
  box,
  drum,
  lengthOf,
  middleOf,
  type Parts,
  type Span,
  spaced,
  type Triple,
  times,
  widened,
} from './pieces.ts';

/** Rafters on columns, along X. */
export function pergola(x: Span, y: number, z: Span, bays: number, height = 3.2): Parts {
  const top = y + height;
  return [
    z.map((south) => [
      spaced(x, bays + 1).map((east) => column([east, y, south], height, 0.36)),
      block(widened(x, 0.6), [top, top + 0.22], around(south, 0.2), WOOD),
    ]),
    spaced(x, bays * 4 + 1).map((east) =>
      block(around(east, 0.12), [top + 0.22, top + 0.38], widened(z, 0.6), decor(WOOD)),
    ),
  ];
}

/** Striped cloth on four poles, sloping down towards +Z. */
export function awning(x: Span, y: number, z: Span, height = 3): Parts {
  const tilt = 8;
  const heightAt = (south: number): number => y + height - (south - middleOf(z)) * Math.tan(tilt * maths.DEGREE);
  return [
    x.map((east) => z.map((south) => drum(east, [y, heightAt(south) + 0.15], south, 0.12, WOOD))),
    box([middleOf(x), y + height, middleOf(z)], [lengthOf(x) + 0.5, 0.04, lengthOf(z) + 0.5], {
      ...CLOTH,
      rotation: [tilt, 0, 0],
    }),
  ];
}

export function lantern([x, y, z]: Triple, height = 2.4): Parts {
  const top = y + height;
  return [
    drum(x, [y, top], z, 0.1, METAL),
    box([x, top + 0.17, z], [0.24, 0.34, 0.24], { material: 'glow', solid: false }),
    { shape: 'cone', position: [x, top + 0.45, z], size: [0.5, 0.22, 0.5], sides: 8, ...decor(METAL) },
  ];
}

/** A pole with a pennant that blows towards -X. */
export function flag([x, y, z]: Triple, height = 4): Parts {
  const cloth: Outline = [
    [0, -0.9],
    [0, -0.1],
    [-1.9, -0.3],
    [-1.3, -0.55],
    [-1.8, -0.85],
  ];
  return [
    drum(x, [y, y + height], z, 0.09, WOOD),
    extruded(cloth, [-0.01, 0.01], { ...decor(CLOTH), position: [x, y + height, z] }),
  ];
}

/** Pennants on a slack line from one point to another. */
export function bunting(from: Triple, to: Triple): Parts {
  const length = Math.hypot(to[0] - from[0], to[2] - from[2]);
  const count = Math.round(length / 0.5);
  const at = (place: number, drop = 0): number[] => {
    const share = place / count;
    const [x, y, z] = from.map((start, axis) => start + (to[axis] - start) * share);
    return [x, y - length * 0.24 * share * (1 - share) - drop, z];
  };
  return [CLAY, PLASTER].map((look, first): Parts => {
    const places = times(Math.ceil((count - first) / 2), (index) => 2 * index + first);
    const vertices = places.flatMap((place) => [...at(place), ...at(place + 1), ...at(place + 0.5, 0.45)]);
    return { shape: 'mesh', vertices, ...decor(look) };
  });
}
