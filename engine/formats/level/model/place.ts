import { BoxGeometry, type Material, Matrix3, Matrix4, Quaternion, Vector3 } from 'three';
import { DEGREE, type Triple, yawOf } from '../../../maths/units.ts';
import type { ModelPart } from '../../../world/look.ts';
import type { Keyframes, Piece, Placement } from '../../../world/piece.ts';
import { boxGeometry, type Geometry } from '../../../world/shapes.ts';
import { FileError, quote } from '../../text/file-error.ts';
import { type Assembly, isVolume, roleOf, toMotion } from '../assembly.ts';
import { FARTHEST } from '../limits.ts';
import { hullGeometry, sphereGeometry, volumeOf } from '../primitives.ts';
import type { Properties } from '../schema.ts';
import { matrixOf, type Transform, transformOf, turnOf } from '../transform.ts';
import { sampleNode } from './animation.ts';
import { type Baked, bake } from './bake.ts';
import { type Cluster, type ClusteredPart, findClusters } from './clusters.ts';
import { lampOf } from './lamps.ts';
import type { LevelModel, ModelNode } from './model.ts';

/** A prop that fills this share of its bounds collides as a box, which stacks more calmly than a hull. */
const BOX_LIKE = 0.93;
/** Thickness given to a flat prop or volume, in metres. */
const THINNEST = 0.02;
/** Water drawn as a sheet gets this depth, in metres. */
const SHEET_DEPTH = 10;
const MARKER: Omit<ClusteredPart, 'matrix'> = {
  geometry: new BoxGeometry(2, 2, 2),
  material: {} as Material,
  solid: true,
  visible: false,
};

const BULB = { ...MARKER, geometry: new BoxGeometry(THINNEST, THINNEST, THINNEST), solid: false };

/** One model at one place in a level. */
interface Site {
  assembly: Assembly;
  model: LevelModel;
  /** From the model to the level. */
  placement: Matrix4;
  /** What the level says of the model. Unlike what its nodes say, this is in the level's own metres. */
  given: Properties;
  onTriangles: (count: number) => void;
}

function isInRange(coordinate: number): boolean {
  return Math.abs(coordinate) <= FARTHEST;
}

function moved(geometry: Geometry, { x, y, z }: Vector3): Geometry {
  const offset = [x, y, z];
  return { ...geometry, vertices: geometry.vertices.map((value, i) => value + offset[i % 3]) };
}

function thickened(size: Triple): Triple {
  return size.map((extent) => Math.max(extent, THINNEST)) as Triple;
}

/** About the middle of its bounds. */
function propGeometry(baked: Baked, shape: Cluster['properties']['shape']): Geometry {
  const size = thickened(baked.size);
  const widest = Math.max(...size);
  if (shape === 'sphere') return sphereGeometry([widest, widest, widest]);
  const hull = shape === 'box' ? null : hullGeometry(baked.vertices);
  if (!hull || (!shape && volumeOf(hull) > BOX_LIKE * size[0] * size[1] * size[2])) return boxGeometry(size);
  return moved(hull, baked.centre.clone().negate());
}

function volumeGeometry({ size, centre }: Baked, isWater: boolean): Geometry {
  if (!isWater || size[1] >= THINNEST) return boxGeometry(thickened(size));
  centre.y -= SHEET_DEPTH / 2;
  return boxGeometry(thickened([size[0], SHEET_DEPTH, size[2]]));
}

function frameAt({ positions, quaternions }: Keyframes): Transform {
  const turn = new Matrix4().makeRotationFromQuaternion(new Quaternion().fromArray(quaternions));
  return transformOf(turn.setPosition(positions[0], positions[1], positions[2]));
}

/** A cluster's properties in the level's metres. `toPiece` leads from its node's frame to the piece's. */
function placeProperties({ given, placement }: Site, { properties }: Cluster, toPiece: Matrix4): Properties {
  const { motion, hinge } = properties;
  const placed = { ...properties };
  for (const key of ['launch', 'surfaceVelocity'] as const) {
    const velocity = properties[key];
    if (velocity && velocity !== given[key])
      placed[key] = new Vector3(...velocity).applyQuaternion(turnOf(placement)).toArray();
  }
  if (motion?.path && motion !== given.motion) {
    const linear = new Matrix3().setFromMatrix4(placement);
    placed.motion = { ...motion, path: motion.path.map((to) => new Vector3(...to).applyMatrix3(linear).toArray()) };
  }
  if (hinge) {
    const [pivot, axis] = [new Vector3(...(hinge.pivot ?? [0, 0, 0])), new Vector3(...hinge.axis)];
    if (hinge !== given.hinge) pivot.applyMatrix4(toPiece);
    if (hinge !== given.hinge) axis.transformDirection(toPiece);
    placed.hinge = { ...hinge, pivot: pivot.toArray(), axis: axis.toArray() };
  }
  return placed;
}

async function addCluster(site: Site, cluster: Cluster): Promise<void> {
  const { assembly, model, placement, given } = site;
  const { mover, light } = cluster;
  const volume = isVolume(cluster.properties);
  const standIn = light ? BULB : cluster.isMarker && volume && MARKER;
  const members = standIn ? [{ ...standIn, matrix: cluster.matrix }] : cluster.members;
  if (members.length === 0) return;

  // Pieces that move together share their mover's frame, and so turn about the same point.
  const anchor = placement.clone().multiply(mover?.matrixWorld ?? cluster.matrix);
  const isWhole = mover ? mover === model.scene : cluster.name === null;
  const frame: Transform = isWhole
    ? { position: given.position ?? [0, 0, 0], rotation: given.rotation ?? [0, 0, 0] }
    : transformOf(anchor);
  const toFrame = matrixOf(frame).invert().multiply(placement);
  const placed = (list: ClusteredPart[]): ModelPart[] =>
    list.map(({ geometry, material, matrix }) => ({ geometry, material, matrix: toFrame.clone().multiply(matrix) }));
  const solids = volume ? [] : members.filter(({ solid }) => solid);
  const baked = await bake(placed(solids.length > 0 ? solids : members), assembly.pacer, site.onTriangles);
  const keyframes = mover && (await sampleNode(assembly, model.animation, mover, placement));
  const owner = cluster.name === null ? '' : `node ${quote(cluster.name)}: `;
  if (!frame.position.every(isInRange) || keyframes?.positions.every(isInRange) === false) {
    throw new FileError(model.path, `${owner}it is not within ${FARTHEST} m of the origin`);
  }
  if (baked.tooFar > 0 && placement.getMaxScaleOnAxis() > 1 + 1e-9) {
    throw new FileError(model.path, `${owner}at this scale, it is not within ${FARTHEST} m of the origin`);
  }
  if (baked.broken > 0) {
    assembly.warnings.push(new FileError(model.path, `${owner}${baked.broken} damaged triangles are not solid`));
  }
  if (baked.indices.length === 0) return;

  const properties: Properties = {
    ...placeProperties(site, cluster, toFrame.clone().multiply(cluster.matrix)),
    ...frame,
  };
  properties.name = cluster.name === null ? given.name : assembly.uniqueName(cluster.name);
  properties.solid = solids.length > 0;
  if (!properties.solid) properties.mass = 0;
  const role = roleOf(properties);
  // A volume's own mesh is only its extent, but a pickup is worth seeing.
  const drawsParts = !volume || (role === 'pickup' && !cluster.isMarker);
  const parts = drawsParts ? placed(members.filter(({ visible }) => visible)) : [];
  if (drawsParts) properties.visible = parts.length > 0 || light !== undefined;

  const { shape, size, vertices, indices, centre } = baked;
  let geometry: Geometry = { shape, size, vertices, indices };
  if (properties.mass) geometry = propGeometry(baked, cluster.properties.shape);
  else if (!properties.solid) geometry = volumeGeometry(baked, role === 'water');
  const isCentred = Boolean(properties.mass) || (volume && !mover);
  if (isCentred) {
    properties.position = centre.clone().applyMatrix4(matrixOf(frame)).toArray();
    const back = new Matrix4().makeTranslation(centre.clone().negate());
    for (const { matrix } of parts) matrix.premultiply(back);
    const { hinge } = properties;
    if (hinge?.pivot) hinge.pivot = new Vector3(...hinge.pivot).sub(centre).toArray();
  } else if (!properties.solid) {
    geometry = { ...moved(geometry, centre), shape: 'hull' };
  }
  const piece = assembly.add(geometry, properties, drawsParts ? 'model' : isCentred ? 'box' : 'hull', parts);
  if (light) piece.look.lamp = lampOf(light, toFrame.clone().multiply(cluster.matrix));
  if (keyframes)
    Object.assign(piece, frameAt(keyframes), { motion: { ...toMotion(properties.motion ?? {}), keyframes } });
}

function placementOf(matrix: Matrix4): Placement {
  const ahead = new Vector3(0, 0, -1).transformDirection(matrix);
  return { position: new Vector3().setFromMatrixPosition(matrix).toArray(), yaw: yawOf(ahead.x, ahead.z) / DEGREE + 0 };
}

/** Adds a model's pieces to a level, and returns the spawn that it gives, if any. */
export async function addModel(
  assembly: Assembly,
  model: LevelModel,
  given: Properties,
  scale: Triple,
  onProgress: (share: number) => void,
): Promise<Placement | null> {
  const { position = [0, 0, 0], rotation = [0, 0, 0] } = given;
  const placement = matrixOf({ position, rotation }).scale(
    new Vector3(...scale).multiplyScalar(model.setting.scale ?? 1),
  );
  const { clusters, spawn, empties } = findClusters(assembly, model, given);
  const corners = ({ geometry }: ClusteredPart): number => (geometry.index ?? geometry.attributes.position).count;
  const total = clusters.flatMap(({ members }) => members).reduce((sum, member) => sum + corners(member) / 3, 0);
  let done = 0;
  const onTriangles = (count: number): void => {
    done += count;
    onProgress(Math.min(1, done / total));
  };
  const first = assembly.pieces.length;
  const byNode = new Map<string | null, Piece[]>();
  for (const cluster of clusters) {
    const index = assembly.pieces.length;
    await addCluster({ assembly, model, placement, given, onTriangles }, cluster);
    if (!byNode.has(cluster.name)) byNode.set(cluster.name, []);
    byNode.get(cluster.name)?.push(...assembly.pieces.slice(index));
  }
  if (given.name && assembly.pieces[first]) assembly.pieces[first].name = given.name;
  // Names are made unique, so each copy of a model needs its doors tied to its own triggers.
  for (const { motion } of assembly.pieces.slice(first)) {
    if (!motion?.openedBy || motion.openedBy === given.motion?.openedBy) continue;
    motion.openedBy = motion.openedBy.flatMap((name) => {
      const own = byNode.get(name);
      return own?.length ? own.map((piece) => piece.name ?? name) : name;
    });
  }
  for (const empty of empties) {
    const { name, data = {} } = model.nodes.get(empty) as ModelNode;
    const { position, yaw } = placementOf(placement.clone().multiply(empty.matrixWorld));
    assembly.mark({ name, position: new Vector3(...position), yaw, data });
  }

  const stated = model.setting.spawn;
  const marker = stated ? matrixOf({ position: stated.position, rotation: [0, stated.yaw ?? 0, 0] }) : spawn;
  return marker && placementOf(placement.clone().multiply(marker));
}
