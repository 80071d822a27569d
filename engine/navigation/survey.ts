import type { Triple } from '../maths/units.ts';
import { Area } from './areas.ts';
import { Deck } from './deck.ts';
import type { Graph } from './graph.ts';
import { type Link, works } from './link.ts';
import type { Cell, Mesh } from './mesh.ts';
import { between, distance, heading, moved, raised } from './points.ts';
import { accessFrom, findRoute, locate } from './route.ts';
import { search } from './search.ts';

type Node = Cell | Deck;

/** A deck, or cells that can be walked between. */
interface Place {
  nodes: Node[];
  links: Link[];
  /** It is known to have a way out. */
  isSafe: boolean;
}

/** Deeper than any level, in metres. */
const BOTTOMLESS = 2e6;

export function placesFrom(graph: Graph, from: Triple): Triple[] {
  const { reached } = search(graph, accessFrom(graph, from), null);
  const centres = [...reached.keys()].flatMap((node) => (node instanceof Deck ? [] : [node.centre]));
  return centres.sort((a, b) => distance(a, from) - distance(b, from));
}

/** A fall out of the level puts the character back. */
function bordersOnAbyss(mesh: Mesh, cell: Cell): boolean {
  const { stage } = mesh;
  const { radius, height } = stage.tuning;
  return mesh.rimOf(cell).some(([a, b]) => {
    const [x, , z] = heading(a, b);
    const rim = raised(between(a, b, 0.5), height / 2);
    const beyond = moved(rim, [-z, 0, x], 4 * radius);
    return stage.isClear(rim, beyond) && stage.isClear(beyond, raised(beyond, -BOTTOMLESS));
  });
}

/** Voxels leave slivers of mesh beside an edge, with no floor under them. */
function isReal({ stage }: Mesh, { area, centre }: Cell): boolean {
  const { radius } = stage.tuning;
  return area === Area.water || !stage.isClear(raised(centre, radius), raised(centre, -radius));
}

function groupPlaces(graph: Graph, nodes: Iterable<Node>): Map<Node, Place> {
  const places = new Map<Node, Place>();
  for (const first of nodes) {
    if (places.has(first)) continue;
    const place: Place = { nodes: [], links: [], isSafe: false };
    const members = new Set([first]);
    for (const node of members) {
      places.set(node, place);
      place.nodes.push(node);
      if (node instanceof Deck) {
        place.links.push(...graph.ridesOf(node).filter(({ fromDeck }) => fromDeck === node.id));
        continue;
      }
      place.links.push(...graph.linksFrom(node));
      place.isSafe ||= bordersOnAbyss(graph.mesh, node);
      for (const { to } of graph.mesh.portalsOf(node)) members.add(to);
    }
  }
  return places;
}

export function findTraps(graph: Graph, from: Triple, exits: Triple[]): Triple[] {
  const { mesh } = graph;
  const { stage } = mesh;
  const starts = accessFrom(graph, from);
  const placeOf = groupPlaces(graph, search(graph, starts, null).reached.keys());
  const places = [...new Set(placeOf.values())];
  for (const node of [starts[0]?.node, ...exits.map((exit) => locate(mesh, exit)?.cell)]) {
    const place = node && placeOf.get(node);
    if (place) place.isSafe = true;
  }
  const leadsOut = (link: Link): boolean => {
    if (link.ends === 'anywhere' && !works(stage, link)) return false;
    const end = stage.decks.get(link.toDeck ?? -1) ?? graph.spotOf(link.end)?.cell;
    return end !== undefined && placeOf.get(end)?.isSafe === true && works(stage, link);
  };
  const traps: Triple[] = [];
  const judged = new Set<Place>();
  for (let hasGrown = true; hasGrown; ) {
    const saved = places.filter(({ isSafe, links }) => !isSafe && links.some(leadsOut));
    for (const place of saved) place.isSafe = true;
    hasGrown = saved.length > 0;
  }
  for (const place of places) {
    const cells = place.nodes.filter((node): node is Cell => !(node instanceof Deck) && isReal(mesh, node));
    if (place.isSafe || judged.has(place) || cells.length === 0) continue;
    const { centre } = cells.reduce((largest, cell) => (cell.size > largest.size ? cell : largest));
    // A scrap of mesh may have no links, and yet be left.
    if ([from, ...exits].some((safe) => findRoute(graph, centre, safe))) continue;
    traps.push(centre);
    // The ledges and steps within a pit are the same trap.
    for (const node of search(graph, accessFrom(graph, centre), null).reached.keys())
      judged.add(placeOf.get(node) ?? place);
  }
  return traps;
}
