import {
  type InstancedMesh,
  type Material,
  Matrix4,
  type Mesh,
  type Object3D,
  type PointLight,
  type SpotLight,
} from 'three';
import type { ModelPart } from '../../../world/look.ts';
import { FileError, quote } from '../../text/file-error.ts';
import { type Assembly, contradiction, idleMotion, isVolume, roleOf } from '../assembly.ts';
import type { Properties } from '../schema.ts';
import type { Extras } from './extras.ts';
import { isLamp, MOST_LAMPS } from './lamps.ts';
import type { LevelModel, ModelNode } from './model.ts';

/** A mesh, or one instance of it, with its matrix in the model. */
export interface ClusteredPart extends ModelPart {
  solid: boolean;
  visible: boolean;
}

/** The meshes of a model that make one piece. */
export interface Cluster {
  /** Of the node that began it. Null for the model as a whole. */
  name: string | null;
  /** That node's matrix in the model. */
  matrix: Matrix4;
  properties: Properties & Extras;
  /** The node that it moves with: the scene, where the level moves the whole model. */
  mover: Object3D | null;
  members: ClusteredPart[];
  /** An empty with nothing below it. As a volume, it is the cube that Blender draws for it. */
  isMarker: boolean;
  /** The light that it is, in place of any meshes. */
  light?: PointLight | SpotLight;
}

interface Inheritance {
  properties: Cluster['properties'];
  mover: Object3D | null;
  /** Null below an empty that only hands properties down: there each mesh is a piece. */
  cluster: Cluster | null;
}

/** Meshes get a piece for their name alone only up to this many pieces, since one large piece is quicker than many. */
const MOST_BY_NAME = 1000;
/** What Blender and others call a copy of the spawn, which may be the only one left. */
const SPAWN_COPY = /^spawn([ _-]?point)?[ ._-]*\(?\d+\)?$/i;

/** The meshes that become pieces for their names: none in mere scenery, which has no spawn and no properties. */
function wantedByName(assembly: Assembly, { nodes }: LevelModel, given: Properties): Set<ModelNode> {
  const all = [...nodes.values()];
  const isForGame = all.some(
    ({ isSpawn, name, data, extras }) => isSpawn || SPAWN_COPY.test(name) || data || Object.keys(extras).length > 0,
  );
  const isOneThing = given.name || given.motion || given.driven || given.role || isCountable(given);
  const meshes = all.filter(({ hasMesh, isNamed }) => hasMesh && isNamed);
  if (!isForGame || isOneThing || assembly.pieces.length + meshes.length > MOST_BY_NAME) return new Set();
  // A name that two nodes share stays with the one that has properties.
  const uses = new Map<string, number>();
  for (const { name } of all) uses.set(name, (uses.get(name) ?? 0) + 1);
  return new Set(meshes.filter(({ name }) => uses.get(name) === 1));
}

/** Crates and coins are things of their own, where a floor's surface is one for all of it. */
function isCountable(properties: Properties): boolean {
  return (
    Boolean(properties.mass) || properties.role === 'target' || properties.role === 'ladder' || isVolume(properties)
  );
}

function instanceMatrices(mesh: Mesh): Matrix4[] {
  const { isInstancedMesh, count, instanceMatrix } = mesh as InstancedMesh;
  if (!isInstancedMesh) return [mesh.matrixWorld];
  const matrixAt = (i: number): Matrix4 => new Matrix4().fromArray(instanceMatrix.array, 16 * i);
  return Array.from({ length: count }, (_, i) => matrixAt(i).premultiply(mesh.matrixWorld));
}

class Sorter {
  readonly clusters: Cluster[] = [];
  spawn: Matrix4 | null = null;
  /** Named empties with no mesh below them. */
  readonly empties: Object3D[] = [];
  readonly lamps: Cluster[] = [];
  /** Clusters that no node began by its properties. A mesh below one may leave it for its name alone. */
  readonly plain = new Set<Cluster>();
  private readonly byName: Set<ModelNode>;
  /** Names that open a door. Such a node is a piece even without properties, so that it can be shot. */
  private readonly openers: Set<string>;
  private readonly assembly: Assembly;
  private readonly model: LevelModel;
  /** For a countable node that is instanced, a cluster for each instance. */
  private readonly copies = new Map<Cluster, Cluster[]>();

  constructor(assembly: Assembly, model: LevelModel, given: Properties) {
    this.byName = wantedByName(assembly, model, given);
    this.assembly = assembly;
    this.model = model;
    this.openers = new Set([...model.nodes.values()].flatMap(({ extras }) => extras.motion?.openedBy ?? []));
  }

  begin(name: string | null, matrix: Matrix4, { properties, mover }: Omit<Inheritance, 'cluster'>): Cluster {
    const cluster = { name, matrix, properties, mover, members: [], isMarker: false };
    this.clusters.push(cluster);
    return cluster;
  }

  visit(object: Object3D, above: Inheritance): void {
    const node = this.model.nodes.get(object);
    if (node?.isNamedEmpty && !object.getObjectByProperty('isMesh', true)) this.empties.push(object);
    if (node?.isSpawn) {
      if (this.spawn) this.warn(node, 'a second spawn is ignored');
      this.spawn ??= object.matrixWorld;
      return;
    }
    const here = node ? this.inherit(object, node, above) : above;
    if ((object as Mesh).isMesh && here.cluster) this.collect(object as Mesh, here.properties, here.cluster);
    if (node && isLamp(object) && object.intensity > 0 && here.properties.visible !== false)
      this.light(object, node, here);
    for (const child of object.children) this.visit(child, here);
  }

  private light(light: PointLight | SpotLight, { name }: ModelNode, { properties, mover }: Inheritance): void {
    const { motion, driven, data } = properties;
    this.lamps.push({
      name,
      matrix: light.matrixWorld,
      properties: { motion, driven, data },
      mover,
      members: [],
      isMarker: false,
      light,
    });
  }

  private warn({ name }: ModelNode, cause: string): void {
    this.assembly.warnings.push(new FileError(this.model.path, `node ${quote(name)}: ${cause}`));
  }

  private inherit(object: Object3D, node: ModelNode, above: Inheritance): Inheritance {
    const { solid, visible, ...own } = node.extras;
    const properties = { ...above.properties, ...node.extras };
    if (node.data) properties.data = { ...above.properties.data, ...node.data };
    const isAnimated = this.model.animation.has(object);
    // Other tools' properties must not make two coins of one.
    const isPart = above.cluster !== null && isCountable(above.cluster.properties);
    const isWanted = !isPart && (node.data !== undefined || this.openers.has(node.name));
    const differs = isAnimated || node.isRenamed || isWanted || Object.keys(own).length > 0;
    const idle = idleMotion(own);
    if (idle) this.warn(node, idle);
    if (above.cluster?.properties.mass && own.mass === undefined) {
      if (differs) this.warn(node, 'it is part of a prop, so only "solid" and "visible" count on it');
      return { ...above, properties };
    }
    if (!differs && above.cluster) {
      if (!this.plain.has(above.cluster) || !this.byName.has(node)) return { ...above, properties };
      const cluster = this.begin(node.name, object.matrixWorld, { properties, mover: null });
      this.plain.add(cluster);
      return { properties, mover: null, cluster };
    }

    // A prop on a lift is carried by it, and does not share its motion.
    if (properties.mass || isAnimated || own.driven) properties.motion = own.motion;
    if (properties.mass || isAnimated || own.motion) properties.driven = own.driven;
    if (properties.mass) properties.oneWay = own.oneWay;
    if (own.role && !own.zone) properties.zone = undefined;
    const mover = properties.mass ? null : isAnimated || own.motion || own.driven ? object : above.mover;
    const fault = node.hasMesh && contradiction({ ...properties, solid: undefined });
    if (fault) throw new FileError(this.model.path, `node ${quote(node.name)}: ${fault[1]}`);
    const handsDown = !node.hasMesh && object.children.length > 0 && isCountable(properties);
    if (handsDown) return { properties, mover, cluster: null };
    const cluster = this.begin(node.name, object.matrixWorld, { properties, mover });
    cluster.isMarker = !node.hasMesh && object.children.length === 0;
    if (cluster.isMarker && own.launch) properties.role = roleOf(properties) ?? 'trigger';
    return { properties, mover, cluster };
  }

  private collect(mesh: Mesh, { solid = true, visible = true }: Properties, cluster: Cluster): void {
    const { geometry } = mesh;
    if (!geometry.hasAttribute('position')) return;
    const matrices = instanceMatrices(mesh);
    this.assembly.spend('meshes', matrices.length);
    this.assembly.spend(
      'triangles',
      Math.floor((geometry.index ?? geometry.attributes.position).count / 3) * matrices.length,
    );
    const separate = matrices.length > 1 && cluster.name !== null && isCountable(cluster.properties);
    const copies = this.copies.get(cluster) ?? [];
    if (separate) this.copies.set(cluster, copies);
    matrices.forEach((matrix, i) => {
      if (separate) copies[i] ??= this.begin(cluster.name, matrix, cluster);
      // A mesh that is scaled to nothing neither shows nor blocks.
      if (!matrix.elements.every(Number.isFinite) || matrix.getMaxScaleOnAxis() === 0) return;
      const material = mesh.material as Material;
      (separate ? copies[i] : cluster).members.push({ geometry, material, matrix, solid, visible });
    });
  }
}

/**
 * Sorts a model's meshes into pieces. A node with properties of its own, or an animated one, begins a piece, and the
 * meshes below it join that piece. All the rest make the first, which has the `properties` that the level gives.
 */
export function findClusters(
  assembly: Assembly,
  model: LevelModel,
  properties: Properties,
): { clusters: Cluster[]; spawn: Matrix4 | null; empties: Object3D[] } {
  const sorter = new Sorter(assembly, model, properties);
  const root = { properties, mover: properties.motion || properties.driven ? model.scene : null };
  const cluster = sorter.begin(null, new Matrix4(), root);
  sorter.plain.add(cluster);
  sorter.visit(model.scene, { ...root, cluster });
  const { clusters, lamps, empties } = sorter;
  const brightness = ({ light }: Cluster): number => light?.intensity ?? 0;
  const shown = new Set(lamps.toSorted((a, b) => brightness(b) - brightness(a)).slice(0, MOST_LAMPS - assembly.lamps));
  assembly.lamps += shown.size;
  if (shown.size < lamps.length)
    assembly.warnings.push(
      new FileError(model.path, `only ${MOST_LAMPS} lights shine in a level, so the dimmest are left out`),
    );
  const copy = empties.find((empty) => SPAWN_COPY.test(model.nodes.get(empty)?.name ?? ''));
  return {
    clusters: [...clusters, ...lamps.filter((lamp) => shown.has(lamp))],
    spawn: sorter.spawn ?? copy?.matrixWorld ?? null,
    empties,
  };
}
