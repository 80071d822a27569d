import { Vector3 } from 'three';
import { Joint, type Rig } from '../../body/rig.ts';
import type { CharacterSpec } from './character-file.ts';
import type { Humanoid } from './humanoid.ts';
import { eyesByNames } from './skeleton/by-names.ts';
import { nodesUnder } from './skeleton/nodes.ts';
import { boundsOf, guessEyes } from './skin/measure.ts';

/** Where the file puts the eyes, if it does, and if that is on the head. */
function statedEyes({ asset, frames, rest, surfaces }: Humanoid): Vector3[] {
  const head = frames[Joint.head];
  const bones = eyesByNames(nodesUnder(head.node ?? asset.scene));
  const eyes =
    asset.eyes.length > 0 || bones.length < 2 ? asset.eyes : bones.map((node) => ({ node, offset: [0, 0, 0] }));
  const places = eyes.map(({ node, offset }) =>
    new Vector3()
      .fromArray(offset)
      .applyMatrix4(rest.get(node) ?? node.matrixWorld)
      .applyMatrix4(head.toRig),
  );
  const skull = boundsOf(surfaces, [Joint.head]).expandByPoint(head.place).expandByScalar(0.02);
  return places.every((place) => skull.containsPoint(place)) ? places : [];
}

/** The first-person eye points, from the head joint. */
export function eyesOf(humanoid: Humanoid, spec: CharacterSpec): Pick<Rig, 'eye' | 'rightEye'> {
  const guess = guessEyes(humanoid.frames, humanoid.surfaces);
  const [left, right] = statedEyes(humanoid);
  const middle = guess.middle;
  if (spec.eye) middle.set(spec.eye[0], spec.eye[1], -spec.eye[2]);
  else if (right) middle.lerpVectors(left, right, 0.5);
  else if (left) middle.copy(left).setX(0);
  const eye = middle.sub(humanoid.frames[Joint.head].place);
  return { eye, rightEye: eye.clone().setX(eye.x + (right ? Math.abs(right.x - left.x) / 2 : guess.apart)) };
}
