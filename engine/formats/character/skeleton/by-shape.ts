import { type Object3D, Vector3 } from 'three';
import { DEGREE } from '../../../maths/units.ts';
import { type Bones, isCopy, isMesh, least, lineOf, nodesUnder, placeOf, type RestPose, SIDES } from './nodes.ts';

/** A left and a right limb differ in length by less than this share. */
const SYMMETRY = 0.12;
/** Pairs shorter than this share of the longest are fingers, ears or a skirt. */
const SHORTEST_LIMB = 0.4;
/** The foot leaves the line of the shin by more than this, and the thigh the line of the leg by less. */
const ANKLE_BEND = 35 * DEGREE;
/** Legs and arms of an upright body point the same way to within this. A quadruped's legs are square to its back. */
const UPRIGHT = 55 * DEGREE;

/** The longest line of nodes from one down to a tip. */
interface Chain {
  nodes: Object3D[];
  length: number;
}

interface Tree {
  place(node: Object3D): Vector3;
  children(node: Object3D): Object3D[];
  chain(node: Object3D): Chain;
}

/** The skeleton without copies, and without helpers: branches that move no skin. */
function treeOf(nodes: Object3D[], rest: RestPose, weights: Map<Object3D, number>): Tree {
  const skinned = [...weights].filter(([node, weight]) => weight > 0 && rest.has(node)).map(([node]) => node);
  const useful = new Set(skinned.length > 0 ? skinned.flatMap(lineOf) : nodes.filter((node) => !isMesh(node)));
  const place = (node: Object3D): Vector3 => placeOf(rest, node);
  const children = (node: Object3D): Object3D[] => node.children.filter((child) => useful.has(child) && !isCopy(child));
  const chains = new Map<Object3D, Chain>();
  const chain = (node: Object3D): Chain => chains.get(node) ?? { nodes: [node], length: 0 };
  for (const node of nodes.toReversed()) {
    const through = (child: Object3D): number => chain(child).length + place(child).distanceTo(place(node));
    const next = least(children(node), (child) => -through(child));
    if (next) chains.set(node, { nodes: [node, ...chain(next).nodes], length: through(next) });
  }
  return { place, children, chain };
}

interface Pair {
  fork: Object3D;
  limbs: Chain[];
  length: number;
}

/** At each fork, the two longest limbs that mirror each other. Shallowest first. */
function pairsOf(nodes: Object3D[], tree: Tree): Pair[] {
  const pairs = nodes.flatMap((fork): Pair[] => {
    const limbs = tree.children(fork).map(tree.chain);
    const long = limbs.filter((limb) => limb.nodes.length >= 3).sort((a, b) => b.length - a.length);
    // A spine can be as long as a leg, but its joints are not spaced like a leg's.
    const span = (limb: Chain, i: number): number =>
      tree.place(limb.nodes[i]).distanceTo(tree.place(limb.nodes[i - 1] ?? fork));
    const mirror = (a: Chain, b: Chain): boolean =>
      Math.abs(a.length - b.length) <= SYMMETRY * a.length &&
      [0, 1, 2].every((i) => Math.abs(span(a, i) - span(b, i)) <= (SYMMETRY / 3) * a.length);
    for (const [i, limb] of long.entries()) {
      const other = long.slice(i + 1, i + 3).find((candidate) => mirror(limb, candidate));
      if (other && limb.length > 0) return [{ fork, limbs: [limb, other], length: limb.length }];
    }
    return [];
  });
  const longest = Math.max(...pairs.map((pair) => pair.length));
  return pairs.filter((pair) => pair.length >= SHORTEST_LIMB * longest);
}

function midway(nodes: Object3D[], from: number, to: number, tree: Tree): Object3D | undefined {
  const middle = tree.place(nodes[from]).lerp(tree.place(nodes[to]), 0.5);
  return least(nodes.slice(from + 1, to), (node) => tree.place(node).distanceTo(middle));
}

function legOf({ nodes, length }: Chain, tree: Tree): (Object3D | undefined)[] {
  const step = (i: number): Vector3 => tree.place(nodes[i + 1]).sub(tree.place(nodes[i]));
  const bend = nodes.findIndex(
    (node, i) =>
      i >= 2 &&
      i < nodes.length - 1 &&
      tree.chain(node).length < 0.45 * length &&
      step(i).angleTo(step(i - 1)) > ANKLE_BEND,
  );
  const ankle = bend >= 0 ? bend : nodes.length - 1;
  const down = tree.place(nodes[ankle]).sub(tree.place(nodes[0]));
  const thigh = ankle > 2 && step(0).angleTo(down) > ANKLE_BEND ? 1 : 0;
  return [nodes[thigh], midway(nodes, thigh, ankle, tree), nodes[ankle], nodes[ankle + 1]];
}

function armOf({ nodes }: Chain, tree: Tree): (Object3D | undefined)[] {
  const span = (i: number): number => tree.place(nodes[i + 1]).distanceTo(tree.place(nodes[i]));
  // The upper arm and the forearm are the two longest bones in a row.
  const upper = least([...nodes.slice(2).keys()], (i) => -Math.min(span(i), span(i + 1))) ?? 0;
  const hasFingers = (node: Object3D): boolean =>
    tree.children(node).filter((child) => tree.chain(child).nodes.length > 1).length > 1;
  const palm = nodes.findIndex((node, i) => i >= upper + 2 && hasFingers(node));
  if (palm < 5) return [nodes[upper - 1], nodes[upper], nodes[upper + 1], nodes[upper + 2]];
  // So long a chain has twist bones within it.
  return [nodes[0], nodes[1], midway(nodes, 1, palm, tree), nodes[palm]];
}

/** Hips, head and limbs from the way the skeleton branches. Which side is which is settled later, by the feet. */
export function bonesByShape(nodes: Object3D[], rest: RestPose, weights: Map<Object3D, number>): Bones {
  const tree = treeOf(nodes, rest, weights);
  const [legs, ...others] = pairsOf(nodes, tree);
  if (!legs) return {};
  const middleOf = (pair: Pair, index: number): Vector3 =>
    pair.limbs.reduce(
      (sum, limb) => sum.addScaledVector(tree.place(limb.nodes.at(index) ?? pair.fork), 0.5),
      new Vector3(),
    );
  const standing = middleOf(legs, 0).sub(middleOf(legs, -1));
  const arms = others.find((pair) => middleOf(pair, 0).sub(middleOf(legs, 0)).angleTo(standing) < UPRIGHT);
  if (!arms) return {};

  const bones: Bones = { hips: legs.fork };
  const across = (pair: Pair): Vector3 => tree.place(pair.limbs[1].nodes[1]).sub(tree.place(pair.limbs[0].nodes[1]));
  if (across(arms).dot(across(legs)) < 0) arms.limbs.reverse();
  SIDES.forEach((side, i) => {
    [bones[`${side}UpperLeg`], bones[`${side}LowerLeg`], bones[`${side}Foot`], bones[`${side}Toes`]] = legOf(
      legs.limbs[i],
      tree,
    );
    [bones[`${side}Shoulder`], bones[`${side}UpperArm`], bones[`${side}LowerArm`], bones[`${side}Hand`]] = armOf(
      arms.limbs[i],
      tree,
    );
  });

  const heightOf = (node: Object3D): number => tree.place(node).sub(tree.place(arms.fork)).dot(standing);
  const rising = tree.children(arms.fork).filter((node) => arms.limbs.every((limb) => limb.nodes[0] !== node));
  const skinUnder = (node: Object3D): number =>
    nodesUnder(node).reduce((sum, part) => sum + (weights.get(part) ?? 0), 0);
  const neck = least(
    rising.filter((node) => heightOf(node) > 0),
    (node) => -skinUnder(node) - heightOf(node) * 1e-9,
  );
  if (!neck) return bones;
  // Of the first few bones up from the shoulders, the head carries the most skin.
  const column = tree.chain(neck).nodes.slice(0, 4);
  bones.head = weights.size > 0 ? least(column, (node) => -(weights.get(node) ?? 0)) : (column[1] ?? neck);
  return bones;
}
