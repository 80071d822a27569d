import { Matrix4, type Mesh, type Object3D, Vector3 } from 'three';
import { JOINT_NAMES, Joint } from '../../body/rig.ts';
import { tooMany } from '../level/gltf/outline.ts';
import { FileError, quote } from '../text/file-error.ts';
import { didYouMean, foldName } from '../text/suggest.ts';
import type { CharacterSpec } from './character-file.ts';
import { MOST_MESHES, MOST_SKIN_BONES, MOST_TRIANGLES, MOST_VERTICES } from './limits.ts';
import type { Asset } from './read/asset.ts';
import { axisNamed } from './skeleton/axes.ts';
import { carriersOf } from './skeleton/carriers.ts';
import { type Found, findBones, type Stated, swapSides } from './skeleton/find-bones.ts';
import { type Bones, isCopy, isMesh, isSkinned, nameOf, nodesUnder, type RestPose, SIDES } from './skeleton/nodes.ts';
import { boundPose, savedPose } from './skeleton/rest-pose.ts';
import { type TPose, toTPose, transformTPose } from './skeleton/t-pose.ts';
import { boundsOf, feetLead } from './skin/measure.ts';
import { sortMeshes } from './skin/meshes.ts';
import { type Surface, skinWeights, surveyMesh, transformSurface } from './skin/survey.ts';

/** Feet that reach this many leg lengths farther back than forward overrule the names of left and right. */
const CLEARLY_BACKWARDS = -0.08;
/** Without a skin to measure: a head's height and an ankle's, in shares of the head joint's height above the ankles. */
const USUAL_HEAD = 0.15;
const USUAL_ANKLE = 0.06;

/** A file's humanoid in the rig's T-pose, 1 m tall. */
export interface Humanoid extends TPose {
  asset: Asset;
  rest: RestPose;
  foundBy: Found['by'];
  heightInFile: number;
  /** The meshes that are drawn, those that the maker or a hand's load rules out, and those that are only the latter. */
  surfaces: Surface[];
  removed: Mesh[];
  held: Mesh[];
  /** Whether left and right were swapped without the maker asking for it. */
  sidesSwapped: boolean;
}

function trianglesOf({ geometry }: Mesh): number {
  return Math.floor((geometry.index ?? geometry.attributes.position).count / 3);
}

function statedBones(nodes: Object3D[], spec: CharacterSpec): Stated['byMaker'] {
  const named = [...nodes.filter((node) => !isMesh(node)), ...nodes.filter(isMesh)];
  const plain = (name: string): string => foldName(name.replace(/[:.]/g, ''));
  const stated: Stated['byMaker'] = {};
  for (const joint of JOINT_NAMES) {
    const name = spec.bones?.[joint];
    if (name === undefined) continue;
    const node =
      name &&
      (named.find((each) => nameOf(each) === name) ??
        named.find((each) =>
          [nameOf(each), nameOf(each).replace(/^.*:/, '')].some((own) => plain(own) === plain(name)),
        ));
    if (name && !node)
      throw spec.fault(['bones', joint], `the model has no bone ${quote(name)}${didYouMean(name, named.map(nameOf))}`);
    if (node && Object.values(stated).includes(node))
      throw spec.fault(['bones', joint], `${quote(name || '')} is given to two joints`);
    stated[joint] = node || null;
  }
  return stated;
}

function meshesOf({ path }: Asset, nodes: Object3D[]): Mesh[] {
  const meshes = nodes.filter(isMesh).filter((mesh) => mesh.geometry.hasAttribute('position'));
  if (meshes.length > MOST_MESHES) throw tooMany(path, 'meshes', MOST_MESHES);
  const total = (count: (mesh: Mesh) => number): number => meshes.reduce((sum, mesh) => sum + count(mesh), 0);
  if (total(trianglesOf) > MOST_TRIANGLES) throw tooMany(path, 'triangles', MOST_TRIANGLES);
  if (total((mesh) => mesh.geometry.attributes.position.count) > MOST_VERTICES)
    throw tooMany(path, 'vertices', MOST_VERTICES);
  if (total((mesh) => (isSkinned(mesh) && mesh.skeleton?.bones.length) || 0) > MOST_SKIN_BONES)
    throw tooMany(path, 'bones in its skins', MOST_SKIN_BONES);
  return meshes;
}

/** Finds the humanoid in a file. `rest` replaces the file's own rest pose. Throws a FileError if there is none. */
export function humanoidOf(asset: Asset, spec: CharacterSpec, rest?: RestPose): Humanoid {
  const nodes = nodesUnder(asset.scene).filter((node) => !isCopy(node));
  const meshes = meshesOf(asset, nodes);
  const weights = skinWeights(meshes);
  // A VRM's nodes are in a T-pose by definition, however its skin was bound.
  const pose = rest ?? (asset.bones.hips ? savedPose(asset.scene) : boundPose(asset.scene, asset.format === 'FBX'));
  const found = findBones(nodes, pose, weights, { inFile: asset.bones, byMaker: statedBones(nodes, spec) });
  if (found.missing.length > 0) {
    throw new FileError(
      asset.path,
      `this is no humanoid: it has no bones for ${found.missing.join(', ')}. If it has, name them in a character file`,
    );
  }

  const stand = (bones: Bones, sidesSwapped: boolean): Humanoid => {
    const tPose = toTPose(bones, pose, weights, spec.up && axisNamed(spec.up), spec.restPose !== 'T');
    const carriers = carriersOf(tPose.frames, pose);
    const surfaces = meshes.map((mesh) => surveyMesh(mesh, pose, tPose.frames, carriers));
    const sorted = sortMeshes(surfaces, tPose.frames, spec);
    return { ...tPose, ...sorted, asset, rest: pose, foundBy: found.by, heightInFile: 0, sidesSwapped };
  };
  const first = stand(found.bones, false);
  const humanoid = isBackToFront(first, spec) ? stand(swapSides(found.bones), !spec.facing) : first;
  fitToMetre(humanoid, spec);
  return humanoid;
}

/** Left and right give the facing, so a body that is back to front has them the wrong way round. */
function isBackToFront({ forward, frames, surfaces, foundBy }: Humanoid, spec: CharacterSpec): boolean {
  if (spec.facing) {
    const agreement = axisNamed(spec.facing).dot(forward);
    if (Math.abs(agreement) < 0.5)
      throw spec.fault(
        ['facing'],
        `the model cannot face ${spec.facing}: its shoulders or its spine lie along that axis`,
      );
    return agreement < 0;
  }
  if (foundBy === 'VRM') return false;
  const lead = feetLead(frames, surfaces);
  if (foundBy === 'names') return lead < CLEARLY_BACKWARDS;
  // With no feet to go by, trust glTF's rule that a model faces +Z.
  return Math.abs(lead) > 0.01 ? lead < 0 : forward.z < 0;
}

function fitToMetre(humanoid: Humanoid, spec: CharacterSpec): void {
  const { frames, surfaces } = humanoid;
  const [head, ankle] = [
    frames[Joint.head].place.y,
    Math.min(frames[Joint.leftFoot].place.y, frames[Joint.rightFoot].place.y),
  ];
  const skin = boundsOf(surfaces);
  // A cape or a tail may hang below the soles.
  const feet = boundsOf(surfaces, [Joint.leftFoot, Joint.leftToes, Joint.rightFoot, Joint.rightToes]);
  const lowest = [feet, skin].find((box) => box.min.y <= ankle + USUAL_ANKLE * (head - ankle))?.min.y;
  const floor = Math.min(ankle, lowest ?? ankle - USUAL_ANKLE * (head - ankle));
  const top = skin.max.y > head ? skin.max.y : head + USUAL_HEAD * (head - ankle);
  humanoid.heightInFile = spec.heightInFile ?? top - floor;

  const middle = frames[Joint.leftUpperLeg].place.clone().lerp(frames[Joint.rightUpperLeg].place, 0.5).setY(floor);
  const fit = new Matrix4()
    .scale(new Vector3().setScalar(1 / humanoid.heightInFile))
    .multiply(new Matrix4().makeTranslation(middle.negate()));
  transformTPose(humanoid, fit);
  for (const surface of surfaces) transformSurface(surface, fit);
  checkShape(humanoid, spec);
  for (const side of SIDES) placeToes(humanoid, Joint[`${side}Foot`], Joint[`${side}Toes`]);
}

/** Bones with the right names can still be no body: all in one spot, or with the head below the hips. */
function checkShape({ frames, asset }: Humanoid, spec: CharacterSpec): void {
  if (!frames.every(({ place, toRig }) => Number.isFinite(place.length() + toRig.determinant())))
    throw new FileError(asset.path, 'the file is damaged: the place or size of a bone is no number');
  const limbs = JOINT_NAMES.filter((name) => /Lower|Hand|Foot/.test(name));
  const flat = limbs.filter(
    (name) => !(frames[Joint[name]].place.distanceTo(frames[frames[Joint[name]].parent].place) > 1e-4),
  );
  const upright = frames[Joint.head].place.y > frames[Joint.leftUpperLeg].place.y;
  if (spec.up && !upright) throw spec.fault(['up'], `the model's head is not towards ${spec.up}`);
  if (flat.length > 0)
    throw new FileError(asset.path, `this is no humanoid: the bones to ${flat.join(', ')} have no length`);
  if (!upright) throw new FileError(asset.path, 'this is no humanoid: its head is not above its legs');
}

/** A foot without toes gets them at its ball. */
function placeToes({ frames, surfaces }: Humanoid, foot: number, toes: number): void {
  if (frames[toes].node) return;
  const ankle = frames[foot].place;
  const tip = boundsOf(surfaces, [foot]).min.z;
  frames[toes].place.set(ankle.x, 0.25 * ankle.y, ankle.z - (tip < ankle.z ? 0.7 * (ankle.z - tip) : 0.06));
}
