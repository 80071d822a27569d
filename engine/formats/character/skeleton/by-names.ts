import type { Object3D } from 'three';
import { type Bones, isCopy, isMesh, isSkinned, least, lineOf, nameOf, SIDES, type Side, wordsOf } from './nodes.ts';

/** Words that mark a control, a helper or the tip of a chain: never a joint. */
const HELPER_WORDS = new Set(
  'ik fk pole target ctrl control mch vis wgt tweak twist roll end top nub tip share helper slot socket adj'.split(' '),
);
const SIDE_WORDS: Record<string, Side> = { left: 'left', l: 'left', right: 'right', r: 'right' };
/** Words that say nothing of the body part. */
const FILLER_WORDS = new Set(['jnt', 'joint', 'bone', 'bind', 'def', 'bend', 'j', 'm', 'c', 'x', 'stretch']);

/** What each part is called, best first. Some names serve two parts, and go to the first that wants them. */
const NAMES = {
  hips: ['hips', 'hip', 'pelvis'],
  neck: ['neck', 'necklower'],
  head: ['head'],
  Hand: ['wrist', 'hand', 'palm'],
  LowerArm: ['forearm', 'lowerarm', 'armlower', 'lowarm', 'loarm', 'elbow'],
  UpperArm: ['upperarm', 'armupper', 'uparm', 'shldr', 'arm', 'shoulder'],
  Shoulder: ['clavicle', 'collar', 'scapula', 'shoulder'],
  Foot: ['ankle', 'foot'],
  Toes: ['toebase', 'toes', 'toe', 'ball', 'foot'],
  UpperLeg: ['upleg', 'upperleg', 'legupper', 'thigh', 'hip', 'leg'],
  LowerLeg: ['lowerleg', 'leglower', 'lowleg', 'loleg', 'calf', 'shin', 'knee', 'leg'],
  eye: ['eye', 'faceeye'],
};
const LIMB_PARTS = ['Hand', 'LowerArm', 'UpperArm', 'Shoulder', 'Foot', 'Toes', 'UpperLeg', 'LowerLeg'] as const;
const KNOWN = new Set(Object.values(NAMES).flat());

/** Rigify's spine is numbered from the hips to the head. */
const RIGIFY_SPINE = { hips: /^(DEF-)?spine$/, neck: /^(DEF-)?spine\.004$/, head: /^(DEF-)?spine\.006$/ };

/** Nodes by `side:part`. */
type Index = Map<string, Object3D[]>;

/** A skinned mesh, or the group of its materials' meshes, is often named after the part that it covers. */
function isSkin(node: Object3D): boolean {
  return node.type !== 'Bone' && (isSkinned(node) || (node.children.length > 0 && node.children.every(isSkinned)));
}

function keyOf(node: Object3D): string | null {
  const words = wordsOf(nameOf(node).replace(/^.*[:|]/, ''));
  if (isCopy(node) || isSkin(node) || words.some((word) => HELPER_WORDS.has(word))) return null;
  const side = words.findLast((word) => Object.hasOwn(SIDE_WORDS, word));
  const meant = words.filter((word) => word !== side && !FILLER_WORDS.has(word) && !/^\d/.test(word));
  // Whatever comes before the part's name is the rig's own prefix.
  const part = [meant.slice(-2).join(''), meant.at(-1) ?? ''].find((name) => KNOWN.has(name));
  return part ? `${side ? SIDE_WORDS[side] : ''}:${part}` : null;
}

function indexOf(nodes: Object3D[]): Index {
  const index: Index = new Map();
  for (const node of nodes) {
    const key = keyOf(node);
    if (key) index.get(key)?.push(node) ?? index.set(key, [node]);
  }
  return index;
}

/** Among namesakes, bones that move the skin come first, then other bones, then the nearest to the root. */
function best(nodes: Object3D[], weights: Map<Object3D, number>): Object3D | undefined {
  const rank = (node: Object3D): number => {
    if (nameOf(node).startsWith('DEF')) return 0;
    if (weights.has(node)) return 1;
    return isMesh(node) ? 3 : 2;
  };
  return least(nodes, (node) => rank(node) * 1000 + lineOf(node).length);
}

/** Hips, neck, head and limbs. The spine between them is read from the hierarchy. */
export function bonesByNames(nodes: Object3D[], weights: Map<Object3D, number>): Bones {
  const index = indexOf(nodes);
  const taken = new Set<Object3D>();
  const take = (side: Side | '', names: string[]): Object3D | undefined => {
    for (const name of names) {
      const node = best(index.get(`${side}:${name}`) ?? [], weights);
      if (node && !taken.has(node)) {
        taken.add(node);
        return node;
      }
    }
  };
  const bones: Bones = {};
  for (const part of ['hips', 'neck', 'head'] as const) {
    const numbered = nodes.filter((node) => RIGIFY_SPINE[part].test(nameOf(node)));
    const isRigify = nodes.some((node) => RIGIFY_SPINE.head.test(nameOf(node)));
    bones[part] = (isRigify ? best(numbered, weights) : undefined) ?? take('', NAMES[part]);
  }
  for (const side of SIDES) {
    for (const part of LIMB_PARTS) bones[`${side}${part}`] = take(side, NAMES[part]);
    // Where bones are named for joints, a `hand` after the `wrist` is the knuckles. Where they are named for the parts
    // between, it is the hand, and the `wrist` is the forearm's cuff.
    const [forearm, wrist] = [bones[`${side}LowerArm`], bones[`${side}Hand`]];
    const hand = best(index.get(`${side}:hand`) ?? [], weights);
    if (forearm && keyOf(forearm) !== `${side}:elbow` && hand?.parent === wrist) bones[`${side}Hand`] = hand;
  }
  return bones;
}

export function eyesByNames(nodes: Object3D[]): Object3D[] {
  const index = indexOf(nodes.filter((node) => !isMesh(node)));
  return SIDES.flatMap((side) => NAMES.eye.flatMap((name) => index.get(`${side}:${name}`) ?? []).slice(0, 1));
}
