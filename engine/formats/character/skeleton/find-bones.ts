import type { Object3D } from 'three';
import { JOINT_NAMES, type JointName } from '../../../body/rig.ts';
import { bonesByNames } from './by-names.ts';
import { bonesByShape } from './by-shape.ts';
import { type Bones, commonAncestor, isCopy, lineOf, placeOf, type RestPose, SIDES } from './nodes.ts';

const REQUIRED = JOINT_NAMES.filter((name) => /^(hips|head)$|Arm|Hand|Leg|Foot/.test(name));

export interface Found {
  bones: Bones;
  by: 'VRM' | 'names' | 'shape';
  missing: JointName[];
}

/** What a file says of its own bones, and what the maker says; null means that the model has no such joint. */
export interface Stated {
  inFile: Bones;
  byMaker: Partial<Record<JointName, Object3D | null>>;
}

export function findBones(nodes: Object3D[], rest: RestPose, weights: Map<Object3D, number>, stated: Stated): Found {
  const attempt = (by: Found['by'], guesses: Bones): Found => {
    const bones = overridden(guesses, stated.byMaker);
    if (bones.leftUpperLeg && bones.rightUpperLeg)
      bones.hips ??= commonAncestor(bones.leftUpperLeg, bones.rightUpperLeg);
    if (by !== 'VRM') addSpine(bones, rest);
    const all = overridden(bones, stated.byMaker);
    return { bones: all, by, missing: REQUIRED.filter((name) => !all[name]) };
  };
  if (stated.inFile.hips) {
    const declared = attempt('VRM', stated.inFile);
    if (declared.missing.length === 0) return declared;
  }
  const named = attempt('names', bonesByNames(nodes, weights));
  if (named.missing.length === 0) return named;
  const guesses = bonesByShape(nodes, rest, weights);
  const shaped = attempt('shape', takesSidesAmiss(guesses, overridden(named.bones, {})) ? swapSides(guesses) : guesses);
  return shaped.missing.length < named.missing.length ? shaped : named;
}

/** A node that the maker gives to one joint is not also another's. */
function overridden(guesses: Bones, byMaker: Stated['byMaker']): Bones {
  const given = new Set(Object.values(byMaker));
  const bones: Bones = {};
  for (const name of JOINT_NAMES) {
    const guess = given.has(guesses[name] ?? null) ? undefined : guesses[name];
    const node = byMaker[name] === undefined ? guess : byMaker[name];
    if (node) bones[name] = node;
  }
  return bones;
}

function takesSidesAmiss(guesses: Bones, known: Bones): boolean {
  const swapped = swapSides(guesses);
  return JOINT_NAMES.some((name) => known[name] && known[name] !== guesses[name] && known[name] === swapped[name]);
}

export function swapSides(bones: Bones): Bones {
  const mirror = (name: string): string =>
    name.replace(/^(left|right)/, (side) => (side === 'left' ? 'right' : 'left'));
  return Object.fromEntries(Object.entries(bones).map(([name, node]) => [mirror(name), node]));
}

/** Shares the nodes between hips and head out among spine, chest, upper chest and neck. */
function addSpine(bones: Bones, rest: RestPose): void {
  const { hips, head } = bones;
  const [left, right] = SIDES.map((side) => bones[`${side}UpperArm`]);
  if (!hips || !head || !left || !right) return;
  const belowHips = new Set(lineOf(hips));
  const column = lineOf(head)
    .filter((node) => node !== head && !belowHips.has(node) && !isCopy(node))
    .reverse();
  const height = (node: Object3D): number => placeOf(rest, node).distanceTo(placeOf(rest, hips));

  const fork = column.indexOf(commonAncestor(left, right));
  const shoulders = placeOf(rest, left).lerp(placeOf(rest, right), 0.5).distanceTo(placeOf(rest, hips));
  bones.neck ??= fork >= 0 ? column[fork + 1] : column.find((node) => height(node) > shoulders);
  const neck = bones.neck ? column.indexOf(bones.neck) : -1;
  const torso = neck >= 0 ? column.slice(0, neck) : column;
  bones.spine ??= torso[0];
  bones.chest ??= torso.length > 1 ? torso[Math.floor(torso.length / 2)] : undefined;
  bones.upperChest ??= torso.length > 2 ? torso.at(-1) : undefined;
}
