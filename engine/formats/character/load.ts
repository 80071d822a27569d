import { JOINT_COUNT, Joint, type Rig } from '../../body/rig.ts';
import { DEGREE } from '../../maths/units.ts';
import { extensionOf, resolvePath, type Source } from '../level/source.ts';
import { FileError } from '../text/file-error.ts';
import { checkDocument, parseDocument } from '../text/json.ts';
import { characterSchema, type Wishes } from './character-file.ts';
import { fillSlots, restOf } from './clips/fill.ts';
import { gatherClips } from './clips/library.ts';
import { eyesOf } from './eyes.ts';
import { type Figure, figureOf } from './figure.ts';
import { MOST_CHARACTER_FILE_BYTES } from './limits.ts';
import type { CharacterModel } from './model.ts';
import { ModelPuppet } from './puppet.ts';
import { readAsset } from './read/read-asset.ts';
import { reportOn } from './report.ts';
import type { Frame } from './skeleton/t-pose.ts';
import { armHang } from './skin/measure.ts';
import { hidingOf } from './skin/meshes.ts';
import { type Binding, bindingOf, type Part, partsOf } from './skin/parts.ts';

async function readWishes(source: Source, path: string): Promise<{ wishes: Wishes; warnings: FileError[] }> {
  if (extensionOf(path) !== 'json')
    return { wishes: { model: path, fault: (_, cause) => new FileError(path, cause) }, warnings: [] };
  const document = parseDocument(path, await source.read(path, { limit: MOST_CHARACTER_FILE_BYTES }));
  const { value, warnings } = checkDocument(document, characterSchema);
  const fault: Wishes['fault'] = (at, cause) => document.locate([{ path: at, cause }])[0];
  return { wishes: { ...value, model: resolvePath(path, value.model), fault }, warnings };
}

function cutUp({ surfaces, removed, asset, frames }: Figure, rig: Rig, wishes: Wishes): Part[] {
  const hiding = hidingOf(surfaces, removed, asset.thirdPersonOnly, frames, wishes);
  const eye = rig.rest[Joint.head].clone().add(rig.eye);
  // Meshes that are bound alike share one skeleton on the GPU.
  const bindings: Binding[] = [];
  return surfaces.flatMap((surface, i) => {
    const own = bindingOf(surface, frames);
    const isSame = ({ frames: movers, inverses }: Binding): boolean =>
      movers.length === own.frames.length &&
      movers.every((mover, k) => mover === own.frames[k] && inverses[k].equals(own.inverses[k]));
    const binding = bindings.find(isSame) ?? bindings[bindings.push(own) - 1];
    return partsOf(surface, binding, hiding[i], frames, eye);
  });
}

/** Made apart from the loader, so that it holds on to nothing else of the file. */
function puppetMaker(frames: Frame[], parts: Part[]): CharacterModel['createPuppet'] {
  const bare = frames.map((frame) => ({ ...frame, node: undefined }));
  return () => new ModelPuppet(bare, parts);
}

/**
 * Reads a .glb, .gltf, .fbx or .vrm model, or a .json character file that names one. `base` is the default character,
 * whose clips fill the slots that the model leaves empty; it is null only for loading that one. Throws a FileError.
 */
export async function loadCharacter(
  source: Source,
  path: string,
  base: CharacterModel | null,
): Promise<CharacterModel> {
  const { wishes, warnings } = await readWishes(source, path);
  const asset = await readAsset(source, wishes.model);
  const figure = figureOf(asset, wishes);
  if (figure.surfaces.length === 0) {
    throw new FileError(
      asset.path,
      'it has a skeleton but no mesh. A file of clips goes under "clipFiles" in a character file',
    );
  }
  const build = {
    rest: restOf(figure),
    armHang: wishes.armHang === undefined ? armHang(figure.frames, figure.surfaces) : wishes.armHang * DEGREE,
  };
  const library = await gatherClips(source, path, asset, wishes);
  const filled = fillSlots(library, figure, build, base, wishes);
  const has = figure.frames.slice(0, JOINT_COUNT).map(({ node }) => node !== undefined);
  const rig: Rig = { rest: build.rest, has, ...eyesOf(figure, wishes), clips: filled.clips };
  const parts = cutUp(figure, rig, wishes);
  return {
    rig,
    armHang: build.armHang,
    report: reportOn(figure, rig, parts, library, filled, warnings),
    files: [...new Set([path, ...library.assets.flatMap(({ files }) => files)])],
    createPuppet: puppetMaker(figure.frames, parts),
  };
}
