import {
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  Group,
  LineBasicMaterial,
  LineSegments,
  type Vector3,
} from 'three';
import type { Triple } from '../maths/units.ts';
import { agents } from './agent.ts';
import { Area } from './areas.ts';
import type { Technique } from './crossing.ts';
import type { Graph } from './graph.ts';
import type { Navigation } from './navigation.ts';
import { between, levelDistance, raised } from './points.ts';

const FLOORS: Record<number, string> = {
  [Area.ground]: '#0aa5c8',
  [Area.zone]: '#9b5cff',
  [Area.hazard]: '#ff5533',
  [Area.water]: '#1f4dff',
  [Area.crawl]: '#12a150',
};
const LINKS: Record<Technique, string> = {
  walk: '#f5e400',
  crawl: '#12a150',
  hop: '#ff9500',
  leap: '#ff2d55',
  kick: '#ff2d55',
  dive: '#1f4dff',
};
const PATH = '#ff00d4';
/** Lines are drawn this far above the floor, in metres. */
const LIFT = 0.06;
const ARC_STEPS = 6;

type Stroke = [color: string, points: Triple[]];

function draw(lines: LineSegments, strokes: Stroke[]): void {
  const [positions, colors]: number[][] = [[], []];
  for (const [color, points] of strokes) {
    const { r, g, b } = new Color(color);
    for (let i = 1; i < points.length; i++) {
      positions.push(...raised(points[i - 1], LIFT), ...raised(points[i], LIFT));
      colors.push(r, g, b, r, g, b);
    }
  }
  lines.geometry.dispose();
  lines.geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('color', new Float32BufferAttribute(colors, 3));
}

function strokesOf({ mesh, suggested, rides }: Graph): Stroke[] {
  const cells = [...mesh.tiles.values()].flatMap((tile) => tile.cells);
  const links = [...suggested.values(), ...rides.values()].flat().filter(({ seconds }) => seconds !== null);
  return [
    ...cells.map(({ area, corners }): Stroke => [FLOORS[area], [...corners, corners[0]]]),
    ...links.map(({ from, end, technique }): Stroke => {
      const bow = technique === 'dive' ? -2 : levelDistance(from, end) / 2 + Math.abs(end[1] - from[1]);
      const shares = Array.from({ length: ARC_STEPS + 1 }, (_, i) => i / ARC_STEPS);
      return [LINKS[technique], shares.map((share) => raised(between(from, end, share), bow * share * (1 - share)))];
    }),
  ];
}

const createLines = (depthTest: boolean, opacity: number): LineSegments<BufferGeometry, LineBasicMaterial> =>
  new LineSegments(
    new BufferGeometry(),
    new LineBasicMaterial({ vertexColors: true, depthTest, opacity, transparent: true, fog: false, toneMapped: false }),
  );

/** Draws as much of a mesh and its links as has been worked out, and the path of every agent in its simulation. */
export class NavigationHelper extends Group {
  readonly navigation: Navigation;
  readonly #mesh = createLines(true, 0.7);
  readonly #paths = createLines(false, 1);
  #drawn: { graph: Graph | null; work: number } = { graph: null, work: 0 };

  constructor(navigation: Navigation) {
    super();
    this.navigation = navigation;
    this.add(this.#mesh, this.#paths);
  }

  /** Call it before drawing. It also draws further paths, such as those of `findPath`. */
  update(paths: readonly (readonly Vector3[])[] = []): void {
    const { graph, simulation } = this.navigation;
    const work = graph.mesh.built + graph.mesh.stage.trials + graph.mesh.tiles.size;
    if (graph !== this.#drawn.graph || work !== this.#drawn.work) draw(this.#mesh, strokesOf(graph));
    this.#drawn = { graph, work };
    const own = simulation.characters.map((character) => [character.position, ...(agents.get(character)?.path ?? [])]);
    draw(
      this.#paths,
      [...own, ...paths].map((path) => [PATH, path.map((point) => point.toArray())]),
    );
  }

  override dispose(): void {
    for (const { geometry, material } of [this.#mesh, this.#paths]) {
      geometry.dispose();
      material.dispose();
    }
  }
}
