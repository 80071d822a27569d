import type { Triple } from '../maths/units.ts';
import { Area } from './areas.ts';
import { Deck } from './deck.ts';
import { reachFromDeck } from './fittings.ts';
import { hasWayOver } from './gaps.ts';
import type { Graph } from './graph.ts';
import { createLink, type Link, reachOf, techniquesFor, works } from './link.ts';
import type { Cell, Mesh, Spot } from './mesh.ts';
import { distance, heading, levelDistance, moved, raised } from './points.ts';
import { type Access, type Setback, search, type Visit } from './search.ts';
import { TILE } from './tile.ts';

/** The end of a straight stretch of a route. */
export interface Waypoint {
  point: Triple;
  /** Whether the stretch that ends here needs a crouch. */
  isLow: boolean;
  /** The link that starts here. */
  link: Link | null;
  /** It was put in on the way, to go round something. */
  isBend?: boolean;
}

/** A point this near the mesh, in metres, is on it: sideways, and in height. */
const BESIDE = 0.25;
const ABOVE = 0.4;
/** A point off the mesh is tried from this many places, this far apart in metres. */
const MOST_APPROACHES = 14;
const APART = 0.6;
/** A route keeps this much further from corners than the mesh does, in metres, where there is room. */
const BERTH = 0.2;

/** The spot that a point is on. */
export function locate(mesh: Mesh, point: Triple): Spot | null {
  const knee = mesh.stage.tuning.radius * 1.5;
  const spots = mesh.spotsNear(point, BESIDE, ABOVE);
  return (
    spots.find(
      (spot) =>
        distance(spot.point, point) < ABOVE && mesh.stage.isClear(raised(point, knee), raised(spot.point, knee)),
    ) ?? null
  );
}

/** Links between a point that is off the mesh and the spots around it. */
function approaches(mesh: Mesh, point: Triple, isGoal: boolean): Access[] {
  const { stage } = mesh;
  const { height, jumpHeight, radius } = stage.tuning;
  const found: Access[] = [];
  for (const near of mesh.spotsNear(point, TILE, 3 * TILE)) {
    if (found.length === MOST_APPROACHES) break;
    const away = heading(point, levelDistance(point, near.point) > 0.01 ? near.point : near.cell.centre);
    const spot = mesh.advance(near, away, 2 * radius);
    if (found.some((other) => distance(other.point, spot.point) < APART)) continue;
    const [from, to] = isGoal ? [spot.point, point] : [point, spot.point];
    const tuning = stage.tuningAt(from);
    const [gap, rise] = [levelDistance(near.point, point), to[1] - from[1]];
    const dives = spot.cell.area === Area.water && point[1] < spot.point[1] + ABOVE;
    if (
      !dives &&
      (gap > reachOf(tuning, rise) || !hasWayOver(stage, from, to, [0.4 * height, 0.4 * height + jumpHeight]))
    )
      continue;
    const link = createLink(from, to, dives ? ['dive'] : techniquesFor(tuning, gap, rise), {
      ends: isGoal ? 'touch' : 'on',
      runUp: isGoal ? levelDistance(spot.point, near.point) : 0,
    });
    found.push({ node: spot.cell, point: spot.point, link });
  }
  return found;
}

export function accessFrom({ mesh }: Graph, from: Triple | Deck): Access[] {
  if (from instanceof Deck) return [{ node: from, point: from.topAt(0), link: null }];
  const spot = locate(mesh, from);
  return spot ? [{ node: spot.cell, point: spot.point, link: null }] : approaches(mesh, from, false);
}

function accessTo({ mesh }: Graph, to: Triple): Access[] {
  const spot = locate(mesh, to);
  if (spot) return [{ node: spot.cell, point: spot.point, link: null }];
  const rides = [...mesh.stage.decks.values()].flatMap((deck) =>
    reachFromDeck(mesh.stage, deck, to).map((link) => ({ node: deck, point: link.from, link })),
  );
  return [...approaches(mesh, to, true), ...rides];
}

function walk(mesh: Mesh, from: Triple, to: Triple, row: Cell[]): Waypoint[] {
  const spots = mesh.pull(from, to, row);
  return spots.slice(1).map(({ point, cell }, i) => {
    const next = spots[i + 2];
    const isLow = spots[i].cell.area === Area.crawl;
    if (!next) return { point, isLow, link: null };
    const outward = moved(heading(spots[i].point, point), heading(next.point, point), 1);
    const bends = levelDistance(outward, [0, 0, 0]) > 0.05;
    const room = bends ? mesh.advance({ point, cell }, heading([0, 0, 0], outward), 2 * BERTH).point : point;
    return { point: [(point[0] + room[0]) / 2, (point[1] + room[1]) / 2, (point[2] + room[2]) / 2], isLow, link: null };
  });
}

function waypointsOf(mesh: Mesh, last: Visit): Waypoint[] {
  const visits: Visit[] = [];
  for (let visit: Visit | null = last; visit; visit = visit.before) visits.push(visit);
  const waypoints: Waypoint[] = [];
  let row: Cell[] = [];
  let start = last.point;
  for (const { node, point, link } of visits.reverse()) {
    if (link || !node) {
      const end = link?.from ?? point;
      if (row.length > 0) waypoints.push(...walk(mesh, start, end, row).slice(0, -1));
      waypoints.push({ point: end, isLow: row.at(-1)?.area === Area.crawl, link });
      row = [];
    }
    if (row.length === 0) start = point;
    if (node && !(node instanceof Deck)) row.push(node);
  }
  return waypoints;
}

export function findRoute(graph: Graph, from: Triple | Deck, to: Triple, setbacks?: Setback[]): Waypoint[] | null {
  const { mesh } = graph;
  const ways = accessTo(graph, to);
  // Where no approach works, that is known without a search of the whole level.
  if (!ways.some(({ link }) => !link || works(mesh.stage, link))) return null;
  const goal = { point: to, ways };
  let { last, reached } = search(graph, accessFrom(graph, from), goal, setbacks);
  // A scrap of mesh may have no links of its own, although the character can get on and off it.
  if (!last) {
    const [leaves, arrives] = [
      from instanceof Deck || reached.size > MOST_APPROACHES ? [] : approaches(mesh, from, false),
      approaches(mesh, to, true),
    ];
    if (leaves.length > 0 || arrives.some(({ node }) => reached.has(node)))
      ({ last } = search(
        graph,
        [...accessFrom(graph, from), ...leaves],
        { point: to, ways: [...ways, ...arrives] },
        setbacks,
      ));
  }
  return last && waypointsOf(mesh, last);
}
