import { Group, Vector3 } from 'three';
import type { Character, Simulation } from '../../../engine/index.ts';
import type { NavigationHelper } from '../../../engine/navigation.ts';

/** Ticks between searches for the player's own way. */
const REFRESH = 60;

/** The mesh, its links, every agent's path, and the player's way to the next gate. Nothing is loaded until it is shown. */
export class NavigationLines {
  readonly object = new Group();
  private simulation: Simulation | null = null;
  private helper: NavigationHelper | null = null;
  private building = new AbortController();
  private isBuilt = false;
  private way: { tick: number; path: Vector3[] } = { tick: -Infinity, path: [] };
  /** A restart or a second look at the same level need not wait again. */
  private readonly caches = new WeakMap<object, string>();

  /** Call it for each frame, with null while it is off. */
  show(character: Character | null): void {
    const simulation = character?.simulation ?? null;
    if (simulation !== this.simulation) {
      this.clear();
      this.simulation = simulation;
      const { signal } = this.building;
      if (simulation) this.load(simulation, signal).catch((error: unknown) => signal.aborted || console.warn(error));
    }
    this.object.visible = character !== null;
    if (character) this.helper?.update([this.wayOf(character)]);
  }

  private clear(): void {
    this.building.abort();
    this.building = new AbortController();
    this.helper?.removeFromParent().dispose();
    this.helper = null;
    this.isBuilt = false;
    this.way = { tick: -Infinity, path: [] };
  }

  private async load(simulation: Simulation, signal: AbortSignal): Promise<void> {
    const { Navigation, NavigationHelper } = await import('../../../engine/navigation.ts');
    signal.throwIfAborted();
    const navigation = new Navigation(simulation);
    this.helper = new NavigationHelper(navigation);
    this.object.add(this.helper);
    if (!navigation.load(this.caches.get(simulation.level) ?? '')) {
      await navigation.build({ signal });
      this.caches.set(simulation.level, navigation.save());
    }
    this.isBuilt = true;
  }

  private wayOf({ simulation, actor, position, grounded }: Character): Vector3[] {
    const { world, ticks } = simulation;
    if (!this.isBuilt || !grounded || Math.abs(ticks - this.way.tick) < REFRESH) return this.way.path;
    const gates = world.withRole('checkpoint').toSorted((a, b) => a.piece.order - b.piece.order);
    const gate = [...gates, ...world.withRole('finish')].find(({ id }) => !actor.taken.has(id))?.centre(new Vector3());
    const ground = gate && simulation.raycast(gate, gate.clone().setY(world.lowest - 1))?.point;
    const path = ground && this.helper?.navigation.findPath(position, ground);
    this.way = { tick: ticks, path: path ? [position.clone(), ...path] : [] };
    return this.way.path;
  }
}
