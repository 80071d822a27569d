import { JOINT_COUNT, JOINT_NAMES, Joint, type Rig } from '../../body/rig.ts';
import { DEGREE } from '../../maths/units.ts';
import { FileError, quote } from '../text/file-error.ts';
import type { Filled } from './clips/fill.ts';
import type { Library } from './clips/library.ts';
import type { Humanoid } from './humanoid.ts';
import type { CharacterReport } from './model.ts';
import { nearestAxis } from './skeleton/axes.ts';
import { nameOf } from './skeleton/nodes.ts';
import { meshName } from './skin/meshes.ts';
import type { Part } from './skin/parts.ts';

/** Past these a character slows the game on a modest GPU. */
const MANY_TRIANGLES = 200_000;
const MANY_PARTS = 40;

const round = (value: number): number => Number(value.toPrecision(4));
const trianglesIn = (parts: Part[]): number => parts.reduce((sum, part) => sum + part.count / 3, 0);

function remarksOn(humanoid: Humanoid, parts: Part[]): string[] {
  const held = [...new Set(humanoid.held.map(meshName))].map(quote).join(', ');
  return [
    humanoid.foundBy === 'shape' && 'the bones have no known names, so they were found by the shape of the skeleton',
    humanoid.foundBy === 'names' &&
      humanoid.sidesSwapped &&
      'left and right are named the wrong way round, and were swapped',
    held && `what the hands hold is not drawn: ${held}. To have it, list it under "keep" in a character file`,
    trianglesIn(parts) > MANY_TRIANGLES &&
      `${trianglesIn(parts).toLocaleString('en-US')} triangles may be slow to draw`,
    parts.length > MANY_PARTS && `${parts.length} meshes may be slow to draw; join those that share a material`,
  ].filter((remark): remark is string => Boolean(remark));
}

export function reportOn(
  humanoid: Humanoid,
  rig: Rig,
  parts: Part[],
  library: Library,
  filled: Filled,
  warnings: FileError[],
): CharacterReport {
  const { asset, frames, armDroop } = humanoid;
  const eye = rig.rest[Joint.head].clone().add(rig.eye);
  const hidden = parts.filter((part) => part.isHead);
  const used = new Set([...filled.used.values(), ...[...library.actions.values()].map(({ take }) => take)]);
  const clips = [...filled.used].map(([slot, { label }]) => {
    const { duration, gait } = rig.clips[slot];
    return [
      slot,
      { clip: label, seconds: round(duration), ...(gait && { speed: round(Math.hypot(gait.right, gait.forward)) }) },
    ];
  });
  const allWarnings = [
    ...warnings,
    ...library.assets.flatMap((each) => each.warnings),
    ...remarksOn(humanoid, parts).map((remark) => new FileError(asset.path, remark)),
    ...filled.warnings,
  ];
  return {
    model: asset.path,
    format: asset.format,
    triangles: trianglesIn(parts),
    up: nearestAxis(humanoid.up),
    facing: nearestAxis(humanoid.forward),
    heightInFile: round(humanoid.heightInFile),
    restPose: armDroop < 15 * DEGREE ? 'T' : armDroop < 70 * DEGREE ? 'A' : 'arms down',
    bonesFoundBy: humanoid.foundBy,
    bones: Object.fromEntries(
      JOINT_NAMES.flatMap((name, joint) =>
        frames[joint].node ? [[name, nameOf(frames[joint].node) || 'unnamed']] : [],
      ),
    ),
    fingerBones: frames.length - JOINT_COUNT,
    eye: [eye.x, eye.y, -eye.z].map((share) => Math.round(share * 1000) / 1000 + 0),
    hiddenInFirstPerson: Object.fromEntries(
      hidden.map(({ name }) => [name, trianglesIn(hidden.filter((part) => part.name === name))]),
    ),
    removed: [...new Set(humanoid.removed.map(meshName))],
    clips: Object.fromEntries(clips),
    unusedClips: library.takes.filter((take) => !used.has(take)).map(({ label }) => label),
    warnings: [...new Set(allWarnings.map(({ message }) => message))],
  };
}
