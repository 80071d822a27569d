// Suggests links across the rim of the mesh: jumps, drops, mantles, dives, and the tops of slides.
import { cos } from '../maths/portable.ts';
import { DEGREE, type Triple } from '../maths/units.ts';
import { Area } from './areas.ts';
import { createLink, type Link, reachOf, techniquesFor } from './link.ts';
import { type Cell, type Mesh, nearestIn, type Spot, type Tile } from './mesh.ts';
import { between, distance, heading, levelDistance, moved, raised } from './points.ts';
import type { Stage } from './stage.ts';
import { TILE } from './tile.ts';

/** In metres: between the points of a rim that are looked from, and between the links of two islands. */
const SAMPLING = 0.8;
const SPACING = 1.2;
/** Two islands get at most this many links each way in a tile, from this many looks. */
const MOST_LINKS = 3;
const MOST_LOOKS = 24;
/** An island under this area, in m², is linked only across gaps under this width, in metres. */
const SMALL = 0.5;
const SHORT = 2;
/** In metres: the run-up, and how far past the rim a link ends. */
const RUN_UP = 0.7;
const INSET = 0.35;
/** The widest shaft that is kicked up, in metres. */
const CHIMNEY = 4;

/** Cells that can be walked between. */
interface Island {
  size: number;
}

interface Rim extends Spot {
  outward: Triple;
}

interface Gap {
  upper: Rim;
  lower: Spot;
  width: number;
}

function islandsOf(mesh: Mesh, cells: Cell[]): Map<Cell, Island> {
  const islands = new Map<Cell, Island>();
  const within = new Set(cells);
  for (const first of cells) {
    if (islands.has(first)) continue;
    const island = { size: 0 };
    const members = new Set([first]);
    for (const cell of members) {
      islands.set(cell, island);
      island.size += cell.size;
      for (const { to } of mesh.portalsOf(cell)) if (within.has(to)) members.add(to);
    }
  }
  return islands;
}

function rimsOf(mesh: Mesh, cell: Cell): Rim[] {
  return mesh.rimOf(cell).flatMap(([a, b]) => {
    const [x, , z] = heading(a, b);
    const count = Math.ceil(levelDistance(a, b) / SAMPLING);
    return Array.from({ length: count }, (_, i) => ({
      cell,
      point: mesh.onto(cell, between(a, b, (i + 0.5) / count)),
      outward: [-z, 0, x] as Triple,
    }));
  });
}

/** Whether there is a line up from one point, across at some height, and down to the other. */
export function hasWayOver(stage: Stage, a: Triple, b: Triple, heights: number[]): boolean {
  const knee = stage.tuning.radius;
  return heights.some((height) => {
    const y = Math.max(a[1], b[1]) + height;
    const [overA, overB]: Triple[] = [
      [a[0], y, a[2]],
      [b[0], y, b[2]],
    ];
    return (
      stage.isClear(overA, overB) && stage.isClear(overB, raised(b, knee)) && stage.isClear(overA, raised(a, knee))
    );
  });
}

/** Voxels leave scraps of mesh on a steep face. */
function canStandAt(stage: Stage, point: Triple): boolean {
  const { radius, slopeLimit } = stage.tuning;
  if (stage.isClear(raised(point, radius), raised(point, -radius))) return true;
  return Math.abs(stage.hit.normal.y) >= cos(slopeLimit * DEGREE) - 1e-6;
}

function linkAcross(mesh: Mesh, from: Spot, to: Spot): Link[] {
  const { stage } = mesh;
  const tuning = stage.tuningAt(from.point);
  const [gap, rise] = [levelDistance(from.point, to.point), to.point[1] - from.point[1]];
  const direction = heading(from.point, to.point);
  const swims = from.cell.area === Area.water;
  const isFar = swims ? rise > 1.3 * tuning.height || gap > SHORT : gap > reachOf(tuning, rise);
  const hips = raised(from.point, tuning.height);
  const kicks =
    isFar && !swims && tuning.wallKick && gap < SHORT && !stage.isClear(hips, moved(hips, direction, -CHIMNEY));
  if (isFar && !kicks) return [];
  const start = mesh.advance(from, direction, -(gap > SHORT ? RUN_UP : INSET)).point;
  const end = mesh.advance(to, direction, INSET).point;
  if (!canStandAt(stage, start) || !canStandAt(stage, end)) return [];
  return [
    createLink(start, end, swims ? ['walk'] : kicks ? ['kick'] : techniquesFor(tuning, gap, rise), {
      runUp: levelDistance(start, from.point),
    }),
  ];
}

function linksOver(mesh: Mesh, { upper, lower }: Gap): Link[] {
  const { stage } = mesh;
  const { height, jumpHeight } = stage.tuning;
  lower.point = mesh.onto(lower.cell, lower.point);
  if (upper.cell.area === Area.water && lower.cell.area === Area.water) {
    const depth = [0.3, 1, 2, 4].find((down) => stage.isClear(raised(upper.point, -down), raised(lower.point, -down)));
    if (depth === undefined || !stage.isClear(upper.point, raised(upper.point, -depth))) return [];
    const end = mesh.advance(lower, heading(upper.point, lower.point), INSET).point;
    return [createLink(upper.point, end, ['dive'], { via: raised(end, -depth) })];
  }
  if (!hasWayOver(stage, upper.point, lower.point, [0.4 * height, 0.4 * height + jumpHeight, height + jumpHeight]))
    return [];
  return [...linkAcross(mesh, upper, lower), ...linkAcross(mesh, lower, upper)];
}

/** Where the floor goes on as a slide, only playing it tells where that leads. */
function slideFrom(mesh: Mesh, rim: Rim): Link[] {
  const { stage } = mesh;
  const { radius, height, slopeLimit } = stage.tuning;
  const isSteep = (metres: number): boolean => {
    const over = moved(rim.point, rim.outward, metres);
    if (stage.isClear(raised(over, radius), raised(over, -height - 2 * metres))) return false;
    const { solid, normal, point } = stage.hit;
    return point.y < rim.point[1] && (solid?.piece.role === 'slide' || Math.abs(normal.y) < cos(slopeLimit * DEGREE));
  };
  if (!isSteep(2 * radius) || !isSteep(4 * radius)) return [];
  const start = mesh.advance(rim, rim.outward, -INSET).point;
  return [createLink(start, moved(rim.point, rim.outward, SHORT), ['walk'], { ends: 'anywhere' })];
}

/** The first floor at each height on a line, within the length of a wall run. */
function floorsAlong(mesh: Mesh, from: Triple, ahead: Triple): Triple[] {
  const { radius, height, sprintSpeed, wallRunTime } = mesh.stage.tuning;
  const floors: Triple[] = [];
  for (let metres = SHORT; metres < Math.min(2 * TILE, TILE + sprintSpeed * wallRunTime); metres += 3 * radius) {
    const [spot] = mesh.spotsNear(moved(from, ahead, metres), 2 * radius, 2 * height);
    if (spot && floors.every((other) => Math.abs(other[1] - spot.point[1]) > height / 2))
      floors.push(mesh.advance(spot, ahead, 2 * INSET).point);
  }
  return floors;
}

/** Where a wall goes on past the rim, a run along it may end on a floor beside it, or lead anywhere. */
function wallRunFrom(mesh: Mesh, rim: Rim): Link[] {
  const { stage } = mesh;
  const { radius, height, wallRun } = stage.tuning;
  const hips = raised(rim.point, height / 2);
  const beyond = moved(hips, rim.outward, SHORT);
  if (!wallRun || !stage.isClear(hips, beyond)) return [];
  return [1, -1].flatMap((side) => {
    const aside: Triple = [-rim.outward[2] * side, 0, rim.outward[0] * side];
    if (stage.isClear(beyond, moved(beyond, aside, 3 * radius))) return [];
    const { normal, fraction } = stage.hit;
    const along = heading([0, 0, 0], [normal.z, 0, -normal.x]);
    const ahead = moved([0, 0, 0], along, Math.sign(along[0] * rim.outward[0] + along[2] * rim.outward[2]));
    const start = mesh.advance(mesh.advance(rim, ahead, -SHORT), aside, (3 * fraction - 1.5) * radius).point;
    // It jumps before the rim. After the automatic jump there, a press would kick it off the wall.
    const runUp = levelDistance(start, rim.point);
    return [
      ...floorsAlong(mesh, moved(start, ahead, runUp), ahead).map((end) => createLink(start, end, ['hop'], { runUp })),
      createLink(start, moved(start, ahead, 10 * TILE), ['hop'], { ends: 'anywhere', runUp }),
    ];
  });
}

/** The links of the first few items that give any and lie apart. */
function spaced<Item>(
  items: Item[],
  pointOf: (item: Item) => Triple,
  linksOf: (item: Item) => Link[],
  looks: number,
): Link[] {
  const [taken, links]: [Triple[], Link[]] = [[], []];
  for (let i = 0, left = looks; i < items.length && left > 0 && taken.length < MOST_LINKS; i++) {
    const point = pointOf(items[i]);
    if (taken.some((other) => distance(other, point) < SPACING)) continue;
    left--;
    const found = linksOf(items[i]);
    if (found.length > 0) taken.push(point);
    links.push(...found);
  }
  return links;
}

/** From each point of a rim, the nearest point of each other island that is no higher. A zone counts apart. */
function gapsFrom(mesh: Mesh, rims: Rim[], cells: Cell[], islands: Map<Cell, Island>): Gap[][] {
  const { tuning } = mesh.stage;
  const own = islands.get(rims[0].cell) as Island;
  const others = cells.filter((cell) => islands.get(cell) !== own);
  const targets = others.map((cell) => (cell.area === Area.zone ? cell : (islands.get(cell) as Island)));
  const gaps = new Map<Island | Cell, Gap[]>();
  for (const upper of rims) {
    const { point, outward } = upper;
    const [x, , z] = moved(point, outward, 2 * tuning.radius);
    const nearest = new Map<Island | Cell, Gap>();
    others.forEach((cell, i) => {
      const isSmall = cell.area !== Area.zone && Math.min(own.size, targets[i].size) < SMALL;
      const reach = isSmall ? SHORT : TILE;
      if (
        levelDistance(cell.centre, point) - cell.radius >
        (nearest.get(targets[i])?.width ?? reach) + 2 * tuning.radius
      )
        return;
      const near = nearestIn(cell, x, z);
      const width = levelDistance(near, point);
      const ahead = (near[0] - point[0]) * outward[0] + (near[2] - point[2]) * outward[2];
      if (near[1] > point[1] + tuning.stepUp || ahead < 0.5 * width || width > reach) return;
      if (cell.area !== Area.zone && upper.cell.area !== Area.zone && width > reachOf(tuning, near[1] - point[1]))
        return;
      // A floor that is right under the rim is too near to come down on.
      const score = Math.abs(width - 2 * tuning.radius) + 2 * tuning.radius + (width - ahead);
      if (score < (nearest.get(targets[i])?.width ?? Infinity))
        nearest.set(targets[i], { upper, lower: { cell, point: near }, width: score });
    });
    for (const [target, gap] of nearest) gaps.set(target, [...(gaps.get(target) ?? []), gap]);
  }
  const effort = ({ upper, lower, width }: Gap): number => width + Math.abs(upper.point[1] - lower.point[1]) / 2;
  return [...gaps.values()].map((list) => list.sort((a, b) => effort(a) - effort(b)));
}

/** The links whose upper end is in a tile. Their other end is in it or next to it. */
export function suggestGaps(mesh: Mesh, { x, z, cells: own }: Tile): Link[] {
  if (own.every((cell) => mesh.rimOf(cell).length === 0)) return [];
  const cells = Array.from({ length: 9 }, (_, i) => mesh.tile(x + (i % 3) - 1, z + Math.floor(i / 3) - 1).cells).flat();
  const islands = islandsOf(mesh, cells);
  return [...new Set(own.map((cell) => islands.get(cell)))].flatMap((island) => {
    const rims = own.filter((cell) => islands.get(cell) === island).flatMap((cell) => rimsOf(mesh, cell));
    if (rims.length === 0) return [];
    return [
      ...gapsFrom(mesh, rims, cells, islands).flatMap((gaps) =>
        spaced(
          gaps,
          ({ upper }) => upper.point,
          (gap) => linksOver(mesh, gap),
          MOST_LOOKS,
        ),
      ),
      ...[slideFrom, wallRunFrom].flatMap((linksFrom) =>
        spaced(
          rims,
          ({ point }) => point,
          (rim) => linksFrom(mesh, rim),
          Infinity,
        ),
      ),
    ];
  });
}
