import { BufferGeometry, Float32BufferAttribute } from 'three';

const SQUARE = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** A square that a shader turns to the camera. */
export interface Card {
  centre: number[];
  radius: number;
  /** The shader's to use. */
  extra: number;
}

/** Each vertex has its card's centre as `position`, and `corner`: x and y of ±1, the radius and the extra. */
export function cardGeometry(cards: Card[]): BufferGeometry {
  const centres = cards.flatMap(({ centre }) => SQUARE.flatMap(() => centre));
  const corners = cards.flatMap(({ radius, extra }) => SQUARE.flatMap(([x, y]) => [x, y, radius, extra]));
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(centres, 3))
    .setAttribute('corner', new Float32BufferAttribute(corners, 4))
    .setIndex(cards.flatMap((_, i) => [0, 1, 2, 0, 2, 3].map((corner) => i * 4 + corner)));
}
