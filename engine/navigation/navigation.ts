import { Box3, Vector3 } from 'three';
import { type Point, toTriple, toTuning } from '../simulation/arguments.ts';
import { Simulation } from '../simulation/simulation.ts';
import type { Tuning } from '../tuning/tuning.ts';
import { createTuning } from '../tuning/tuning.ts';
import { Section } from '../world/section.ts';
import { Graph } from './graph.ts';
import { findRoute } from './route.ts';
import { parkedPiece, type Scene, sceneOf } from './scene.ts';
import { Stage } from './stage.ts';

/** The most ground that the box around a world may cover, in m². */
const MOST_AREA = 1_000_000;

export interface NavigationOptions {
  /** For characters with a tuning of their own: the simulation's, with these changes. */
  tuning?: Partial<Tuning>;
}

/** @internal Around all that can be stood on or swum in. Throws if that is too much. */
function boundsOf({ world, decks }: Stage): Box3 {
  const bounds = new Box3();
  for (const section of world.sections) bounds.union(section.bounds());
  for (const { swept } of decks.values()) bounds.union(swept);
  const { x, z } = bounds.getSize(new Vector3());
  if (x * z > MOST_AREA)
    throw new RangeError(
      `The level is too large for navigation: it covers ${Math.round(x)} by ${Math.round(z)} m, and the limit is 1 km².`,
    );
  return bounds;
}

/** Boxes around all that is in one scene and not in another. */
function additions(scene: Scene, stage: Stage, other: Scene): Box3[] {
  const boxes: Box3[] = [];
  const known = new Map(other.sections.map((section) => [section.id, section]));
  const parked = new Set(other.parked.map(({ id, pose }) => `${id} ${pose}`));
  const pieceAt = (id: number): [Section, number] => {
    const section = stage.world.sectionOf(id) as Section;
    return [section, id - section.id];
  };
  for (const { id, pieces, removed } of scene.sections) {
    const [section] = pieceAt(id);
    const twin = known.get(id);
    const own = new Set(removed);
    if (twin?.pieces !== pieces && pieces.length > 1) boxes.push(section.bounds());
    for (const index of twin?.pieces === pieces ? twin.removed : pieces.length === 1 ? [0] : []) {
      const solid = section.solidAt(index);
      const { mass, hinge, solid: blocks, role, launch } = solid.piece;
      const matters = blocks ? mass === 0 || hinge : launch || role === 'water' || role === 'zone';
      if (matters && !own.has(index)) boxes.push(stage.decks.get(solid.id)?.swept ?? solid.sweptBounds(new Box3()));
    }
  }
  for (const { id, pose } of scene.parked) {
    if (parked.has(`${id} ${pose}`)) continue;
    const [section, index] = pieceAt(id);
    boxes.push(new Section(0, [parkedPiece(section.pieces[index], pose)], null, 0).fixedBounds());
  }
  return boxes;
}

/** Where characters of one tuning can go in a simulation, and how. It follows the world as that changes. */
export class Navigation {
  readonly simulation: Simulation;
  readonly #changes: Partial<Tuning>;
  #scene: Scene;
  #graph: Graph;

  /** Returns at once: each part is worked out when a search first needs it. Throws for a level that is too large. */
  constructor(simulation: Simulation, { tuning = {} }: NavigationOptions = {}) {
    if (!(simulation instanceof Simulation)) throw new TypeError('A Navigation takes a Simulation.');
    this.simulation = simulation;
    this.#changes = toTuning(tuning);
    this.#scene = this.#look();
    this.#graph = new Graph(new Stage(this.#scene));
    boundsOf(this.#graph.mesh.stage);
  }

  /** The corners of a way between two points, or null if none was found. */
  findPath(from: Point, to: Point): Vector3[] | null {
    const route = findRoute(this.current(), toTriple('A start', from), toTriple('A goal', to));
    return (
      route?.flatMap(({ point, link }) => (link ? [point, link.end] : [point])).map((point) => new Vector3(...point)) ??
      null
    );
  }

  /** @internal The graph, without whatever the world's changes have outdated. */
  current(): Graph {
    const [before, scene] = [this.#scene, this.#look()];
    const key = ({ sections, parked }: Scene): string =>
      JSON.stringify([sections.map(({ id, removed }) => [id, removed]), parked]);
    const isRetuned = JSON.stringify(before.tuning) !== JSON.stringify(scene.tuning);
    const isSame =
      key(before) === key(scene) && scene.sections.every(({ pieces }, i) => pieces === before.sections[i].pieces);
    if (isSame && !isRetuned) return this.#graph;
    const [old, stage] = [this.#graph.mesh.stage, new Stage(scene)];
    boundsOf(stage);
    this.#scene = scene;
    if (isRetuned) this.#graph = new Graph(stage);
    else this.#graph.restage(stage, [...additions(scene, stage, before), ...additions(before, old, scene)]);
    return this.#graph;
  }

  #look(): Scene {
    const { world, tuning } = this.simulation;
    return sceneOf(world, createTuning({ ...tuning, ...this.#changes }));
  }
}
