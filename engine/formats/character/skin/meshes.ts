import { type Mesh, Vector3 } from 'three';
import { JOINT_COUNT, Joint } from '../../../body/rig.ts';
import { quote } from '../../text/file-error.ts';
import { didYouMean, foldName } from '../../text/suggest.ts';
import type { CharacterSpec } from '../character-file.ts';
import { lineOf, nameOf, wordsOf } from '../skeleton/nodes.ts';
import type { BoneFrame } from '../skeleton/t-pose.ts';
import { boundsOf } from './measure.ts';
import type { Surface } from './survey.ts';

/** Worn on the head, but often weighted to the chest in part. */
const HEADWEAR = /^(hair|beard|helmet|hood|hat|mask|veil|wig)$/;
/** A rigid thing in a hand that is longer than this many forearms is a prop, and not the hand or a glove. */
const PROP_SIZE = 1.5;
/** A skinned one must also be this many times as long as it is thick, unlike a cartoon's huge hand. */
const PROP_SLIMNESS = 3;
const HANDS = [Joint.leftHand, Joint.rightHand];

/** Whether first person hides all of a mesh, none of it, or what belongs to the head. */
export type Hiding = 'all' | 'none' | 'head';

/** glTF makes a node with several materials into a group of meshes, and the maker knows only the group's name. */
export function meshName(mesh: Mesh): string {
  const isPrimitive = mesh.userData.name === undefined && mesh.userData.originalName === undefined;
  return (isPrimitive && mesh.parent?.type === 'Group' && mesh.parent.userData.name) || nameOf(mesh) || 'unnamed';
}

function namesOf(mesh: Mesh): string[] {
  return [
    meshName(mesh),
    ...lineOf(mesh).map(nameOf),
    ...[mesh.material].flat().map((material) => material.name),
  ].filter(Boolean);
}

/** The meshes that one of the maker's lists names: by their own name, a parent's, or their material's. */
function listed(meshes: Mesh[], spec: CharacterSpec, list: 'hide' | 'show' | 'remove' | 'keep'): Set<Mesh> {
  if (!spec[list]) return new Set();
  const folded = meshes.map((mesh) => new Set(namesOf(mesh).map(foldName)));
  return new Set(
    spec[list].flatMap((name, i) => {
      const named = meshes.filter((_, k) => folded[k].has(foldName(name)));
      if (named.length > 0) return named;
      throw spec.fault([list, i], `the model has no mesh ${quote(name)}${didYouMean(name, meshes.flatMap(namesOf))}`);
    }),
  );
}

/** Swords and shields go, since the hands are needed for the gun, ledges and ladders. */
export function sortMeshes(
  all: Surface[],
  frames: BoneFrame[],
  spec: CharacterSpec,
): { surfaces: Surface[]; removed: Mesh[]; held: Mesh[] } {
  const meshes = all.map(({ mesh }) => mesh);
  const [remove, keep] = [listed(meshes, spec, 'remove'), listed(meshes, spec, 'keep')];
  const forearm = frames[Joint.leftLowerArm].place.distanceTo(frames[Joint.leftHand].place);
  const isProp = (surface: Surface): boolean => {
    const { skinned, frames: movers } = surface;
    // What the fingers bend is a hand or a glove.
    if (!movers.every((frame) => HANDS.includes(frame) || (!skinned && frame >= JOINT_COUNT))) return false;
    return (skinned ? HANDS.map((hand) => [hand]) : [undefined]).some((joints) => {
      const sides = boundsOf([surface], joints).getSize(new Vector3()).toArray();
      const length = Math.max(...sides);
      return length > PROP_SIZE * forearm && (!skinned || length > PROP_SLIMNESS * Math.min(...sides));
    });
  };
  const held = all
    .filter(isProp)
    .map(({ mesh }) => mesh)
    .filter((mesh) => !keep.has(mesh) && !remove.has(mesh));
  const removed = [...remove, ...held];
  return { surfaces: all.filter(({ mesh }) => !removed.includes(mesh)), removed, held };
}

/** What first person hides of each mesh. `others` are the meshes that are not drawn, which a list may still name. */
export function hidingOf(
  surfaces: Surface[],
  others: Mesh[],
  stated: Mesh[],
  frames: BoneFrame[],
  spec: CharacterSpec,
): Hiding[] {
  const meshes = [...surfaces.map(({ mesh }) => mesh), ...others];
  const [hide, show] = [listed(meshes, spec, 'hide'), listed(meshes, spec, 'show')];
  return surfaces.map((surface) => {
    const { mesh } = surface;
    if (show.has(mesh)) return 'none';
    if (hide.has(mesh) || stated.includes(mesh)) return 'all';
    const isHeadwear = wordsOf(meshName(mesh)).some((word) => HEADWEAR.test(word));
    // A whole body can be named after its hood.
    return isHeadwear && boundsOf([surface]).min.y > frames[Joint.leftLowerLeg].place.y ? 'all' : 'head';
  });
}
