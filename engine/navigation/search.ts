import type { Triple } from '../maths/units.ts';
import { Area } from './areas.ts';
import { Deck } from './deck.ts';
import type { Graph } from './graph.ts';
import { Heap } from './heap.ts';
import { type Link, works } from './link.ts';
import type { Cell, Portal } from './mesh.ts';
import { between, distance, levelDistance, shareAlong } from './points.ts';

/** A place that the search has come to, and how. */
export interface Visit {
  /** Null at the goal. */
  node: Cell | Deck | null;
  point: Triple;
  /** In metres of plain walking. */
  cost: number;
  rank: number;
  before: Visit | null;
  link: Link | null;
  /** Its link has not been checked, so its cost is the least that it could be. */
  isGuess: boolean;
}

/** A way onto the mesh from a start, or off it to a goal: on foot, or by a link. */
export interface Access {
  node: Cell | Deck;
  point: Triple;
  link: Link | null;
}

/** What an agent has found not to work after all. */
export interface Setback {
  link: Link | null;
  places: Triple[];
}

/** What a metre costs on each kind of floor. */
const TOLL: Record<number, number> = {
  [Area.ground]: 1,
  [Area.zone]: 1,
  [Area.hazard]: 8,
  [Area.water]: 2,
  [Area.crawl]: 2.5,
};
/** In metres of walking: what any link costs for its risk, and what each setback adds. */
const RISK = 4;
const SETBACK = 40;
/** Without a goal, a link is played only once there is nowhere left to walk to. */
const LAST = 1e9;
/** A portal this near to where an agent was stuck, in metres, is shunned. */
const SHUNNED = 0.7;
/** A portal under this many radii wide, as on a handrail, is as risky as a link. */
const NARROW = 0.5;

/** Where the line between two points crosses a portal, or else the end of it that is nearer to that. */
function crossingOf({ left, right }: Portal, from: Triple, to: Triple): Triple {
  const side = ([x, , z]: Triple): number => (to[0] - from[0]) * (z - from[2]) - (to[2] - from[2]) * (x - from[0]);
  const [a, b] = [side(left), side(right)];
  if (a * b < 0) return between(left, right, Math.min(0.9, Math.max(0.1, a / (a - b))));
  const detour = (end: Triple): number => levelDistance(from, end) + levelDistance(end, to);
  return between(left, right, detour(left) < detour(right) ? 0.1 : 0.9);
}

/**
 * A* over cells, decks and links. A link is played only when it is the best way left to somewhere new.
 * Without a goal it visits all that can be reached.
 */
export function search(
  graph: Graph,
  starts: Access[],
  goal: { point: Triple; ways: Access[] } | null,
  setbacks: Setback[] = [],
): { last: Visit | null; reached: Map<Cell | Deck, Visit> } {
  const { mesh } = graph;
  const { stage } = mesh;
  const shunned = setbacks.flatMap(({ places }) => places);
  const open = new Heap<Visit>();
  const reached = new Map<Cell | Deck, Visit>();
  const add = (
    before: Visit | null,
    node: Visit['node'],
    point: Triple,
    cost: number,
    link: Link | null,
    isGuess = false,
  ): void => {
    if (node && reached.has(node)) return;
    const ahead = goal ? distance(point, goal.point) : isGuess ? LAST : 0;
    open.push({ node, point, cost, rank: cost + ahead, before, link, isGuess });
  };
  const walked = ({ node, point, cost }: Visit, to: Triple): number =>
    node instanceof Deck || !node ? cost : cost + distance(point, to) * TOLL[node.area];
  const take = (before: Visit | null, link: Link, node: Visit['node'], isGuess: boolean): void => {
    if (link.untried.length === 0 && link.seconds === null && !isGuess) return;
    const failures = setbacks.filter((other) => other.link === link).length;
    const length = link.ends === 'anywhere' && isGuess ? 0 : distance(link.from, link.end);
    const effort = isGuess
      ? length
      : Math.max(length, (link.seconds ?? 0) * stage.tuning.walkSpeed) + (link.technique === 'leap' ? length : 0);
    const cost = (before ? walked(before, link.from) : 0) + RISK + effort + failures * SETBACK;
    add(before, node, length === 0 ? link.from : link.end, cost, link, isGuess);
  };
  const endOf = (link: Link): Visit['node'] =>
    stage.decks.get(link.toDeck ?? -1) ?? graph.spotOf(link.end)?.cell ?? null;

  for (const { node, point, link } of starts) {
    if (link) take(null, link, node, true);
    else add(null, node, point, 0, null);
  }
  for (let visit = open.pop(); visit; visit = open.pop()) {
    const { node, link } = visit;
    if (node && reached.has(node)) continue;
    if (link && visit.isGuess) {
      if (!works(stage, link)) continue;
      const end = link.ends === 'anywhere' ? endOf(link) : node;
      if (end || link.ends !== 'anywhere') take(visit.before, link, end, false);
      continue;
    }
    if (!node) return { last: visit, reached };
    reached.set(node, visit);
    for (const way of goal?.ways ?? []) {
      if (way.node !== node) continue;
      if (way.link) take(visit, way.link, null, true);
      else add(visit, null, way.point, walked(visit, way.point), null);
    }
    const links =
      node instanceof Deck ? graph.ridesOf(node).filter(({ fromDeck }) => fromDeck === node.id) : graph.linksFrom(node);
    for (const next of links) {
      const end = next.ends === 'anywhere' ? null : endOf(next);
      if (end || next.ends === 'anywhere') take(visit, next, end, true);
    }
    if (node instanceof Deck) continue;
    for (const portal of mesh.portalsOf(node)) {
      if (reached.has(portal.to)) continue;
      const { left, right } = portal;
      const point = goal ? crossingOf(portal, visit.point, goal.point) : between(left, right, 0.5);
      const risk = levelDistance(left, right) < NARROW * stage.tuning.radius ? RISK : 0;
      const stuck = shunned.filter(
        (place) => distance(place, between(left, right, shareAlong(left, right, place[0], place[2]))) < SHUNNED,
      );
      add(visit, portal.to, point, walked(visit, point) + risk + stuck.length * SETBACK, null);
    }
  }
  return { last: null, reached };
}
