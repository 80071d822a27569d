// Suggests the links that a piece is there for: ladders, pads, seesaws, lifts and shuttles.
import { Vector3 } from 'three';
import { createRungs, measureRungs } from '../character/moves/rungs.ts';
import type { Triple } from '../maths/units.ts';
import type { Solid } from '../world/solid.ts';
import { Area } from './areas.ts';
import type { Deck } from './deck.ts';
import { createLink, GLANCE, gapAt, type Link, LONGEST_WAIT, reachOf } from './link.ts';
import { type Mesh, type Spot, type Tile, tileOf } from './mesh.ts';
import { distance, heading, levelDistance, moved, raised } from './points.ts';
import type { Stage } from './stage.ts';
import { boxOf } from './tile.ts';

const COMPASS: Triple[] = [
  [1, 0, 0],
  [0, 0, 1],
  [-1, 0, 0],
  [0, 0, -1],
];
/** In metres: the widest gap to or from a deck, and how far apart its landings are. */
const DECK_GAP = 3;
const LANDINGS_APART = 2.5;
const MOST_LANDINGS = 12;

const centreOf = (solid: Solid): Triple => solid.centre(new Vector3()).toArray();

function ladderLinks(mesh: Mesh, ladder: Solid): Link[] {
  const { radius, height, jumpHeight } = mesh.stage.tuning;
  const centre = centreOf(ladder);
  const rungs = createRungs();
  const faces = new Map<string, Link[]>();
  for (const way of COMPASS) {
    measureRungs(
      ladder,
      new Vector3(...way)
        .multiplyScalar(100)
        .applyQuaternion(ladder.quaternion)
        .add(new Vector3(...centre)),
      rungs,
    );
    const [out, up] = [rungs.out.toArray(), rungs.up.toArray()];
    const face = moved(centre, out, rungs.half.out);
    const [foot, head] = [moved(face, up, -rungs.half.up), moved(face, up, rungs.half.up)];
    const [top] = mesh.spotsNear(moved(head, out, -2 * rungs.half.out - 2 * radius), 2 * radius, 0.7 * height);
    const bottoms = mesh
      .spotsNear(
        moved(moved(centre, out, rungs.half.out + 2.5 * radius), up, -rungs.half.up),
        3 * radius,
        2 * rungs.half.up + height + jumpHeight,
      )
      .filter(({ point }) => point[1] < head[1] - height / 2 && point[1] > foot[1] - height - jumpHeight)
      .filter((spot, i, all) => all.findIndex(({ point }) => Math.abs(point[1] - spot.point[1]) < height / 2) === i);
    const links = bottoms.flatMap(({ point }) =>
      top
        ? [
            createLink(point, top.point, ['walk', 'hop'], { via: foot }),
            createLink(top.point, point, ['walk'], { via: moved(head, out, 2 * radius) }),
          ]
        : [],
    );
    faces.set(out.join(), links);
  }
  return [...faces.values()].flat();
}

/** From each side: with the stick let go, and with it held in each direction. */
function padLinks(mesh: Mesh, pad: Solid): Link[] {
  const { radius, height } = mesh.stage.tuning;
  const box = boxOf(pad);
  const via = centreOf(pad);
  via[1] = pad.piece.solid ? box.max.y : box.min.y;
  const size = box.getSize(new Vector3());
  return COMPASS.flatMap((way) => {
    const beside = moved(via, way, Math.abs(way[0] * size.x + way[2] * size.z) / 2 + 3 * radius);
    const [start] = mesh.spotsNear(beside, radius, height);
    if (!start) return [];
    const drifts = COMPASS.map((drift) =>
      createLink(start.point, moved(via, drift, 100), ['walk'], { via, ends: 'anywhere', runUp: 1 }),
    );
    const aimed = mesh
      .spotsNear(via, 8, 100)
      .filter(({ point, cell }) => point[1] > via[1] + height && cell.size > 1)
      .slice(0, 4)
      .map(({ cell }) => createLink(start.point, cell.centre, ['walk'], { via }));
    return [createLink(start.point, via, ['walk'], { via, ends: 'anywhere' }), ...drifts, ...aimed];
  });
}

/** From end to end of a plank on a hinge. */
function seesawLinks(mesh: Mesh, plank: Solid): Link[] {
  const { radius, height } = mesh.stage.tuning;
  const size = plank.bounds.getSize(new Vector3());
  const half = Math.max(size.x, size.z) / 2;
  const centre = centreOf(plank);
  const along = heading(
    [0, 0, 0],
    new Vector3(Number(size.x > size.z), 0, Number(size.x <= size.z)).applyQuaternion(plank.quaternion).toArray(),
  );
  const [a, b] = [1, -1].map(
    (side) => mesh.spotsNear(moved(centre, along, side * (half + 2 * radius)), 5 * radius, height)[0]?.point,
  );
  return a && b ? [createLink(a, b, ['walk', 'leap']), createLink(b, a, ['walk', 'leap'])] : [];
}

/** The links of the pieces whose middle is in a tile. */
export function suggestFittings(mesh: Mesh, { x, z }: Tile): Link[] {
  const { world, pads, hinged, tuning } = mesh.stage;
  const isHere = (solid: Solid): boolean => tileOf(centreOf(solid)[0]) === x && tileOf(centreOf(solid)[2]) === z;
  return [
    ...(tuning.ladders ? world.withRole('ladder') : []).filter(isHere).flatMap((ladder) => ladderLinks(mesh, ladder)),
    ...pads.filter(isHere).flatMap((pad) => padLinks(mesh, pad)),
    ...hinged.filter(isHere).flatMap((plank) => seesawLinks(mesh, plank)),
  ];
}

/** The places beside a deck's route that it comes nearest to. */
function landingsOf(mesh: Mesh, deck: Deck): Spot[] {
  const { stage } = mesh;
  const { height, radius } = stage.tuning;
  const tops = new Map(deck.stops.map((tick) => [deck.topAt(tick).join(), tick]));
  const found = [...tops.values()].flatMap((tick) => {
    const top = deck.topAt(tick);
    const reach = levelDistance(top, deck.boxAt(tick).max.toArray()) + DECK_GAP;
    return mesh.spotsNear(top, reach, height).flatMap((spot) => {
      const rim = deck.rimAt(tick, spot.point);
      const gap = levelDistance(rim, spot.point);
      if (spot.cell.area === Area.hazard || gap === 0 || gap > DECK_GAP) return [];
      const effort =
        gap +
        2 * Math.abs(rim[1] - spot.point[1]) +
        levelDistance(top, spot.point) / 4 +
        (spot.cell.size < 0.5 ? 1 : 0);
      return { spot, top, effort };
    });
  });
  const landings: Spot[] = [];
  for (const { spot, top } of found.sort((a, b) => a.effort - b.effort)) {
    if (landings.length === MOST_LANDINGS) break;
    const landing = mesh.advance(spot, heading(top, spot.point), 2 * radius);
    if (
      landings.some(
        ({ point }) =>
          distance(point, landing.point) < LANDINGS_APART && Math.abs(point[1] - landing.point[1]) < height / 2,
      )
    )
      continue;
    const y = Math.max(top[1], spot.point[1]) + height / 2;
    if (stage.isClear([top[0], y, top[2]], raised(landing.point, y - landing.point[1]))) landings.push(landing);
  }
  return landings;
}

function timed(stage: Stage, link: Link, ticks: number[]): Link {
  return { ...link, gap: Math.min(...ticks.map((tick) => gapAt(stage, link, tick))) };
}

/** From a deck to a point that it passes under or near. */
export function reachFromDeck(stage: Stage, deck: Deck, point: Triple): Link[] {
  if (deck.swept.distanceToPoint(new Vector3(...point)) > DECK_GAP) return [];
  const link = createLink(deck.topAt(deck.stops[0]), point, ['walk', 'hop'], { fromDeck: deck.id, ends: 'touch' });
  return [timed(stage, link, deck.stops)];
}

/** On and off a deck, and from it to other decks. */
export function suggestRides(mesh: Mesh, deck: Deck): Link[] {
  const { stage } = mesh;
  const { radius, height } = stage.tuning;
  const [first] = deck.stops;
  const top = deck.topAt(first);
  const isCovered = [...stage.decks.values()].some(
    (other) =>
      other !== deck &&
      deck.stops.every((tick) => other.boxAt(tick).containsPoint(new Vector3(...raised(deck.topAt(tick), radius / 3)))),
  );
  const size = deck.boxAt(first).getSize(new Vector3());
  if (isCovered || Math.min(size.x, size.z) < 2 * radius) return [];
  const later = Array.from({ length: LONGEST_WAIT / GLANCE }, (_, i) => first + i * GLANCE);
  const near = deck.swept.clone().expandByScalar(DECK_GAP);
  const transfers = [...stage.decks.values()]
    .filter((other) => other !== deck && other.swept.intersectsBox(near))
    .map((other) =>
      timed(
        stage,
        createLink(top, other.topAt(first), ['walk', 'leap'], { fromDeck: deck.id, toDeck: other.id }),
        later,
      ),
    )
    .filter(({ gap = 0 }) => gap < Math.max(height, reachOf(stage.tuning, height)));
  const stops = landingsOf(mesh, deck).flatMap(({ point }) => [
    timed(stage, createLink(point, top, ['walk', 'leap'], { toDeck: deck.id }), deck.stops),
    timed(stage, createLink(top, point, ['walk', 'leap'], { fromDeck: deck.id }), deck.stops),
  ]);
  return [...stops, ...transfers];
}
