import type { Object3D } from 'three';
import { isCopy, isMesh, least, nameOf, nodesUnder, placeOf, type RestPose, wordsOf } from './nodes.ts';

/** Up to three bones, from the knuckle out, and the node beyond them if the model has one. */
export interface Finger {
  thumb: boolean;
  bones: Object3D[];
  tip: Object3D | undefined;
}

const FINGER_WORD = /^(thumb|index|middle|mid|ring|pinky|little|finger|fingers)$/;
const PALM_WORD = /^(metacarpal|carpal|palm)$/;
const MOST_FINGERS = 5;

const bonesBelow = (node: Object3D): Object3D[] => node.children.filter((child) => !isMesh(child) && !isCopy(child));
const says = (node: Object3D, word: RegExp): boolean => wordsOf(nameOf(node)).some((each) => word.test(each));

function chainFrom(first: Object3D): Object3D[] {
  const chain = [first];
  for (const node of chain)
    chain.push(
      ...(least(
        bonesBelow(node).map((child) => [child]),
        ([child]) => -bonesBelow(child).length,
      ) ?? []),
    );
  return chain;
}

/** The chains that branch from a hand, or from the palm bones within it. */
function chainsUnder(node: Object3D): Object3D[][] {
  return bonesBelow(node).flatMap((child) => {
    const forks = bonesBelow(child).filter((below) => bonesBelow(below).length > 0).length > 1;
    return forks ? chainsUnder(child) : [chainFrom(child)];
  });
}

/** The thumb first, where there is one, then the fingers from its side outwards. */
export function fingersOf(hand: Object3D, rest: RestPose, weights: Map<Object3D, number>): Finger[] {
  const named = nodesUnder(hand).some((node) => node !== hand && !isCopy(node) && says(node, FINGER_WORD));
  const isFinger = (chain: Object3D[]): boolean =>
    named ? chain.some((node) => says(node, FINGER_WORD)) : chain.filter((node) => weights.get(node)).length > 1;
  const all = chainsUnder(hand).filter(isFinger);
  // A control rig repeats each finger several times, and only one of them moves the skin.
  const skinning = all.filter((chain) => chain.some((node) => weights.get(node)));
  const chains = (skinning.length > 0 ? skinning : all).slice(0, MOST_FINGERS);
  const reach = (chain: Object3D[]): number => placeOf(rest, chain[1] ?? chain[0]).distanceTo(placeOf(rest, hand));
  const thumb =
    chains.find((chain) => chain.some((node) => says(node, /^thumb$/))) ??
    (chains.length > 2 ? least(chains, (chain) => reach([chain[0]])) : undefined);

  const fingers = chains.map((chain): Finger => {
    const skinned = chain.filter((node) => weights.get(node)).length;
    const inPalm =
      chain !== thumb &&
      chain.length > 1 &&
      (says(chain[0], PALM_WORD) || (skinned > 3 && reach([chain[0]]) < reach(chain) / 2));
    const bones = chain.slice(inPalm ? 1 : 0);
    return { thumb: chain === thumb, bones: bones.slice(0, 3), tip: bones[3] };
  });
  const fromThumb = (finger: Finger): number =>
    thumb && !finger.thumb ? placeOf(rest, finger.bones[0]).distanceTo(placeOf(rest, thumb[1] ?? thumb[0])) : 0;
  return fingers.sort((a, b) => fromThumb(a) - fromThumb(b));
}
