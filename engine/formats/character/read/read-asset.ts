import { openContainer } from '../../level/gltf/container.ts';
import { tooMany } from '../../level/gltf/outline.ts';
import { loadGltf } from '../../level/gltf.ts';
import { extensionOf, type Source } from '../../level/source.ts';
import { isRecord } from '../../text/conform.ts';
import { FileError } from '../../text/file-error.ts';
import { MOST_FILE_BYTES, MOST_NODES } from '../limits.ts';
import { isCopy, nodesUnder } from '../skeleton/nodes.ts';
import type { Asset } from './asset.ts';
import { withVrmAnimation } from './vrma.ts';

export const MODEL_FILE = /\.(glb|gltf|fbx|vrma?)$/i;
const NONE: Record<string, unknown> = {};

async function readGltf(source: Source, path: string, bytes: Uint8Array): Promise<Asset> {
  const { json } = openContainer(path, bytes);
  const { VRM, VRMC_vrm, VRMC_vrm_animation } = isRecord(json) && isRecord(json.extensions) ? json.extensions : NONE;
  const vrm = VRM || VRMC_vrm ? await import('./vrm.ts') : null;
  const { gltf, files, warnings } = await loadGltf(source, path, { bytes, plugins: vrm?.VRM_PLUGINS });
  const { scene, animations: clips } = gltf;
  const asset: Asset = {
    path,
    format: 'glTF',
    scene,
    clips,
    bones: {},
    eyes: [],
    thirdPersonOnly: [],
    files,
    warnings,
  };
  if (vrm) return vrm.withVrm(asset, gltf);
  return VRMC_vrm_animation ? withVrmAnimation(asset, gltf) : asset;
}

/** Throws a FileError. */
export async function readAsset(source: Source, path: string): Promise<Asset> {
  if (!MODEL_FILE.test(path)) throw new FileError(path, 'a model must be a .glb, .gltf, .fbx or .vrm file');
  const bytes = await source.read(path, { limit: MOST_FILE_BYTES });
  const read = extensionOf(path) === 'fbx' ? (await import('./fbx.ts')).readFbx : readGltf;
  const asset = await read(source, path, bytes);
  if (nodesUnder(asset.scene).filter((node) => !isCopy(node)).length > MOST_NODES)
    throw tooMany(path, 'nodes', MOST_NODES);
  return asset;
}
