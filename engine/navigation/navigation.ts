import { Box3, Vector3 } from 'three';
import { type Point, toTriple, toTuning } from '../simulation/arguments.ts';
import { Simulation } from '../simulation/simulation.ts';
import type { Tuning } from '../tuning/tuning.ts';
import { createTuning } from '../tuning/tuning.ts';
import { Section } from '../world/section.ts';
import { boundsOf, buildAll } from './build.ts';
import { readCache, writeCache } from './cache.ts';
import { Graph } from './graph.ts';
import { buildInWorker } from './in-worker.ts';
import { findRoute } from './route.ts';
import { parkedPiece, type Scene, sceneOf } from './scene.ts';
import { Stage } from './stage.ts';
import { findTraps, placesFrom } from './survey.ts';

export interface NavigationOptions {
  /** For characters with a tuning of their own: the simulation's, with these changes. */
  tuning?: Partial<Tuning>;
}

export interface BuildOptions {
  /** Hears the share that is done, from 0 to 1. */
  onProgress?(share: number): void;
  signal?: AbortSignal;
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

  /** A point in each part of the mesh that can be reached from a start, nearest first. */
  findPlaces(from: Point): Vector3[] {
    return placesFrom(this.current(), toTriple('A start', from)).map((point) => new Vector3(...point));
  }

  /** A point in each place that can be reached from a start, and from which no way was found back, to an exit or to a fall. */
  findTraps(from: Point, exits: readonly Point[] = []): Vector3[] {
    const safe = exits.map((exit) => toTriple('An exit', exit));
    return findTraps(this.current(), toTriple('A start', from), safe).map((point) => new Vector3(...point));
  }

  /** Works out the whole mesh and all links, so that no search has to. A page does that in a worker. */
  async build({ onProgress = () => {}, signal }: BuildOptions = {}): Promise<void> {
    signal?.throwIfAborted();
    const graph = this.current();
    const scene = this.#scene;
    if (typeof Worker === 'undefined') return buildAll(graph, onProgress);
    const cache = await buildInWorker({ scene, known: writeCache(scene, graph) }, onProgress, signal);
    // The world may have changed meanwhile. The next search mends that.
    this.#graph = readCache(scene, cache) as Graph;
    this.#scene = scene;
  }

  /** All that has been worked out so far, as text for `load`. */
  save(): string {
    const graph = this.current();
    return writeCache(this.#scene, graph);
  }

  /** Returns false, and changes nothing, if the text is damaged, or of another world, tuning or release. */
  load(cache: string): boolean {
    this.current();
    const graph = typeof cache === 'string' ? readCache(this.#scene, cache) : null;
    this.#graph = graph ?? this.#graph;
    return graph !== null;
  }

  /** @internal As of the last search. */
  get graph(): Graph {
    return this.#graph;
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
