import { JOINT_COUNT, Joint, type Rig } from '../../body/rig.ts';
import { DEGREE } from '../../maths/units.ts';
import { extensionOf, resolvePath, type Source } from '../level/source.ts';
import { documentOf } from '../read/document.ts';
import { FileError } from '../text/file-error.ts';
import { checkDocument, parseDocument } from '../text/json.ts';
import { type CharacterSpec, characterSchema } from './character-file.ts';
import { bakeActions } from './clips/actions.ts';
import { figureFinder, fillSlots, restOf } from './clips/fill.ts';
import { gatherClips } from './clips/library.ts';
import { eyesOf } from './eyes.ts';
import { type Humanoid, humanoidOf } from './humanoid.ts';
import { MOST_CHARACTER_FILE_BYTES } from './limits.ts';
import type { Model } from './model.ts';
import { ModelPuppet } from './puppet.ts';
import type { SpringPlan } from './read/asset.ts';
import { readAsset } from './read/read-asset.ts';
import { reportOn } from './report.ts';
import type { BoneFrame } from './skeleton/t-pose.ts';
import { fingersOf } from './skin/bones.ts';
import { armHang, boundsOf } from './skin/measure.ts';
import { hidingOf } from './skin/meshes.ts';
import { type Binding, bindingOf, type Part, partsOf } from './skin/parts.ts';

async function readCharacterFile(
  source: Source,
  path: string,
  given: object | undefined,
): Promise<{ spec: CharacterSpec; warnings: FileError[] }> {
  if (!given && extensionOf(path) !== 'json')
    return { spec: { model: path, fault: (_, cause) => new FileError(path, cause) }, warnings: [] };
  const document = given
    ? documentOf('character', given)
    : parseDocument(path, await source.read(path, { limit: MOST_CHARACTER_FILE_BYTES }));
  const { value, warnings } = checkDocument(document, characterSchema);
  const fault: CharacterSpec['fault'] = (at, cause) => document.locate([{ path: at, cause }])[0];
  return { spec: { ...value, model: resolvePath(path, value.model), fault }, warnings };
}

function cutUp(
  { surfaces, removed, asset, frames }: Humanoid,
  rig: Rig,
  spec: CharacterSpec,
  springs?: SpringPlan,
): Part[] {
  const hiding = hidingOf(surfaces, removed, asset.thirdPersonOnly, frames, spec);
  const eye = rig.rest[Joint.head].clone().add(rig.eye);
  // Meshes that are bound alike share one skeleton on the GPU.
  const bindings: Binding[] = [];
  return surfaces.flatMap((surface, i) => {
    const own = bindingOf(surface, frames, springs?.bones);
    const isSame = ({ frames: movers, inverses }: Binding): boolean =>
      movers.length === own.frames.length &&
      movers.every((mover, k) => mover === own.frames[k] && inverses[k].equals(own.inverses[k]));
    const binding = bindings.find(isSame) ?? bindings[bindings.push(own) - 1];
    return partsOf(surface, binding, hiding[i], frames, eye);
  });
}

/** Made apart from the loader, so that it holds on to nothing else of the file. */
function puppetMaker(frames: BoneFrame[], parts: Part[], springs?: SpringPlan): Model['createPuppet'] {
  const swinging = springs && { places: [...springs.bones.values()].map(({ place }) => place), create: springs.create };
  const bare = frames.map((frame) => ({ ...frame, node: undefined }));
  const fingers = fingersOf(frames);
  return () => new ModelPuppet(bare, fingers, parts, swinging);
}

/**
 * Reads a .glb, .gltf, .fbx or .vrm model, or a .json character file that names one. `base` is the default character,
 * whose clips fill the slots that the model leaves empty; it is null only for loading that one. `given` stands for the character
 * file at `path`. Throws a FileError.
 */
export async function loadCharacter(source: Source, path: string, base: Model | null, given?: object): Promise<Model> {
  const { spec, warnings } = await readCharacterFile(source, path, given);
  const asset = await readAsset(source, spec.model);
  const humanoid = humanoidOf(asset, spec);
  if (humanoid.surfaces.length === 0) {
    throw new FileError(
      asset.path,
      'it has a skeleton but no mesh. A file of clips goes under "clipFiles" in a character file',
    );
  }
  const build = {
    rest: restOf(humanoid),
    armHang: spec.armHang === undefined ? armHang(humanoid.frames, humanoid.surfaces) : spec.armHang * DEGREE,
  };
  const library = await gatherClips(source, path, asset, spec);
  const filled = fillSlots(library, humanoid, build, base, spec);
  const actions = bakeActions(library, figureFinder(humanoid, spec), build, base, spec);
  const has = humanoid.frames.slice(0, JOINT_COUNT).map(({ node }) => node !== undefined);
  const trunk = boundsOf(humanoid.surfaces, [Joint.hips, Joint.spine, Joint.chest, Joint.upperChest]);
  const bulk = Math.max(0, build.rest[Joint.chest].z - trunk.min.z);
  const rig: Rig = {
    bulk,
    rest: build.rest,
    has,
    ...eyesOf(humanoid, spec),
    clips: filled.clips,
    actions: actions.clips,
  };
  const springs = asset.planSprings?.(humanoid);
  const parts = cutUp(humanoid, rig, spec, springs);
  const report = reportOn(humanoid, rig, parts, library, filled, warnings);
  return {
    warnings: report.warnings,
    gun: base?.gun ?? null,
    actions: actions.data,
    rig,
    armHang: build.armHang,
    report,
    files: [...new Set([...(given ? [] : [path]), ...library.assets.flatMap(({ files }) => files)])],
    createPuppet: puppetMaker(humanoid.frames, parts, springs),
  };
}
