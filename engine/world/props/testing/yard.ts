import { IcosahedronGeometry, Vector3 } from 'three';
import type { Triple } from '../../../maths/units.ts';
import { box } from '../../../testing/pieces.ts';
import { createTuning, type Tuning } from '../../../tuning/tuning.ts';
import type { Piece } from '../../piece.ts';
import { createPiece, meshGeometry } from '../../shapes.ts';
import { TapeReader, TapeWriter } from '../../tape.ts';
import { World } from '../../world.ts';

export const crate = (position: Triple, more: Partial<Piece> = {}) => box(position, [1, 1, 1], { mass: 20, ...more });
export const mesh = (points: number[][], indices: number[], more: Partial<Piece> = {}) =>
  createPiece(meshGeometry(new Float64Array(points.flat()), new Uint32Array(indices)), more);

export function ball(position: Triple, radius: number, more: Partial<Piece> = {}) {
  const { array } = new IcosahedronGeometry(radius, 3).attributes.position;
  const indices = Uint32Array.from({ length: array.length / 3 }, (_, i) => i);
  return createPiece(meshGeometry(Float64Array.from(array), indices), { shape: 'sphere', position, mass: 10, ...more });
}

export const motion = (changes: Partial<Piece['motion']>): Piece['motion'] => ({
  path: [],
  speed: 1,
  wait: 0,
  spin: [0, 0, 0],
  keyframes: null,
  ...changes,
});

/** A level's moving parts, with no character. */
export function yard(pieces: Piece[], changes: Partial<Tuning> = {}) {
  const world = new World({ spawn: { position: [0, 0, 0], yaw: 0 }, pieces }, createTuning(changes));
  const { props } = world;
  return {
    world,
    props,
    last: world.solids[pieces.length - 1],
    run(seconds: number, each?: () => void) {
      for (let i = Math.round(seconds * 60); i > 0; i--) {
        props.step();
        each?.();
      }
    },
    save() {
      const tape = new TapeWriter(world);
      props.write(tape);
      return tape.numbers.slice(0, tape.length);
    },
    restore: (numbers: Float64Array) => props.read(new TapeReader(world, numbers)),
    allAsleep: () => props.props.every(({ state }) => state.asleep),
    /** Sets a prop going. It must be the level's only one, or its place among the props given. */
    launch(velocity: Triple, index = 0) {
      props.props[index].body.velocity.set(...velocity);
      props.props[index].disturb();
    },
  };
}

/** Degrees between a solid's own Y and the world's. */
export const tilt = ({ quaternion }) =>
  (new Vector3(0, 1, 0).applyQuaternion(quaternion).angleTo(new Vector3(0, 1, 0)) * 180) / Math.PI;
