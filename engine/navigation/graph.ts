import { Box3, Vector3 } from 'three';
import type { Triple } from '../maths/units.ts';
import type { Deck } from './deck.ts';
import { suggestFittings, suggestRides } from './fittings.ts';
import { suggestGaps } from './gaps.ts';
import type { Link } from './link.ts';
import { type Cell, Mesh, type Spot, type Tile, tileKey, tileOf } from './mesh.ts';
import type { Stage } from './stage.ts';
import { TILE } from './tile.ts';

/** How far from a link's end its cell may be, in metres. */
const SNAP = 0.45;

/** The mesh and its links. Like the tiles, links are suggested when they are first asked for. */
export class Graph {
  readonly mesh: Mesh;
  /** By the tile that suggested them, and by deck. */
  readonly suggested = new Map<number, Link[]>();
  readonly rides = new Map<number, Link[]>();
  private readonly starts = new Map<Tile, Map<Cell, Link[]>>();
  private ends = new WeakMap<Triple, Spot | null>();

  constructor(stage: Stage) {
    this.mesh = new Mesh(stage);
  }

  suggestedBy(x: number, z: number): Link[] {
    let links = this.suggested.get(tileKey(x, z));
    if (!links) {
      const tile = this.mesh.tile(x, z);
      links = [...suggestFittings(this.mesh, tile), ...suggestGaps(this.mesh, tile)];
      this.suggested.set(tileKey(x, z), links);
    }
    return links;
  }

  ridesOf(deck: Deck): Link[] {
    if (!this.rides.has(deck.id)) this.rides.set(deck.id, suggestRides(this.mesh, deck));
    return this.rides.get(deck.id) as Link[];
  }

  /** The links that start in a cell, whether they work or not. */
  linksFrom(cell: Cell): readonly Link[] {
    if (!this.starts.has(cell.tile)) this.starts.set(cell.tile, this.sortOut(cell.tile));
    return this.starts.get(cell.tile)?.get(cell) ?? [];
  }

  /** Where an end of a link is on the mesh. */
  spotOf(end: Triple): Spot | null {
    if (!this.ends.has(end)) this.ends.set(end, this.mesh.spotsNear(end, SNAP, SNAP)[0] ?? null);
    return this.ends.get(end) ?? null;
  }

  /** Goes on with another stage, which differs only within some boxes. */
  restage(stage: Stage, changes: Box3[]): void {
    const { mesh } = this;
    const margin = 2 * stage.tuning.radius;
    const meets = (x: number, z: number, reach: number): boolean =>
      changes.some(
        ({ min, max }) =>
          x >= tileOf(min.x - reach) &&
          x <= tileOf(max.x + reach) &&
          z >= tileOf(min.z - reach) &&
          z <= tileOf(max.z + reach),
      );
    const passes = ({ from, end }: Link): boolean =>
      changes.some((box) => box.intersectsBox(new Box3().setFromArray([...from, ...end])));
    mesh.stage = stage;
    for (const { x, z } of [...mesh.tiles.values()]) {
      if (meets(x, z, margin + TILE) || this.suggested.get(tileKey(x, z))?.some(passes))
        this.suggested.delete(tileKey(x, z));
      if (meets(x, z, margin)) mesh.remove(x, z);
    }
    for (const id of [...this.rides.keys()]) {
      const near = stage.decks
        .get(id)
        ?.swept.clone()
        .expandByScalar(2 * TILE);
      if (!near || changes.some((box) => box.intersectsBox(near))) this.rides.delete(id);
    }
    this.starts.clear();
    this.ends = new WeakMap();
  }

  private sortOut({ x, z }: Tile): Map<Cell, Link[]> {
    const near = new Box3(
      new Vector3(x - 1, -Infinity, z - 1).multiplyScalar(TILE),
      new Vector3(x + 2, Infinity, z + 2).multiplyScalar(TILE),
    );
    const decks = [...this.mesh.stage.decks.values()].filter(({ swept }) => swept.intersectsBox(near));
    const links = [
      ...Array.from({ length: 9 }, (_, i) => this.suggestedBy(x + (i % 3) - 1, z + Math.floor(i / 3) - 1)).flat(),
      ...decks.flatMap((deck) => this.ridesOf(deck).filter(({ fromDeck }) => fromDeck === undefined)),
    ];
    const starts = new Map<Cell, Link[]>();
    for (const link of links) {
      const isNear = Math.abs(link.from[0] / TILE - x - 0.5) < 0.51 && Math.abs(link.from[2] / TILE - z - 0.5) < 0.51;
      const cell = isNear && this.spotOf(link.from)?.cell;
      if (cell) starts.set(cell, [...(starts.get(cell) ?? []), link]);
    }
    return starts;
  }
}
