import type { AnimationClip } from 'three';
import { CLIP_SLOTS, type ClipSlot } from '../../../body/rig.ts';
import { fileNameOf, resolvePath, type Source } from '../../level/source.ts';
import { quote } from '../../text/file-error.ts';
import { didYouMean, foldName } from '../../text/suggest.ts';
import type { ActionChoice, CharacterSpec, ClipChoice } from '../character-file.ts';
import type { Asset } from '../read/asset.ts';
import { MODEL_FILE, readAsset } from '../read/read-asset.ts';
import { least } from '../skeleton/nodes.ts';
import { sharedWords, slotNamed } from './slots.ts';

/** A clip in one of the character's files. */
export interface Take {
  asset: Asset;
  animation: AnimationClip;
  /** Its name in the report. */
  label: string;
}

export interface Library {
  assets: Asset[];
  takes: Take[];
  /** For each slot, the takes to try, best first, and what the maker states of its clip. */
  offers: Map<ClipSlot, { takes: Take[]; stated: ClipChoice }>;
  actions: Map<string, { take: Take; stated: ActionChoice }>;
}

function takesOf(asset: Asset, isModel: boolean): Take[] {
  const file = fileNameOf(asset.path);
  // Mixamo's FBX files hold an empty take beside the real one.
  const animations = asset.clips.filter((animation) => animation.tracks.length > 0);
  return animations.map((animation) => ({
    asset,
    animation,
    label: isModel ? animation.name : animations.length > 1 ? `${file}: ${animation.name}` : file,
  }));
}

function choiceOf(wish: string | (ClipChoice & ActionChoice)): ClipChoice & ActionChoice {
  if (typeof wish !== 'string') return wish;
  return MODEL_FILE.test(wish) ? { file: wish } : { name: wish };
}

/** Reads the clip files that the character file at `path` names, and finds the candidates for each slot. */
export async function gatherClips(source: Source, path: string, model: Asset, spec: CharacterSpec): Promise<Library> {
  const files = new Map([[model.path, { asset: model, takes: takesOf(model, true) }]]);
  const open = async (name: string): Promise<Take[]> => {
    const file = resolvePath(path, name);
    const asset = files.get(file)?.asset ?? (await readAsset(source, file));
    if (!files.has(file)) files.set(file, { asset, takes: takesOf(asset, false) });
    return files.get(file)?.takes ?? [];
  };
  for (const name of spec.clipFiles ?? []) await open(name);
  const pool = [...files.values()].flatMap(({ takes }) => takes);
  const byName = spec.clipsByName === false ? [] : slotsOf(pool, model);

  const offers: Library['offers'] = new Map();
  for (const slot of CLIP_SLOTS) {
    const wish = spec.clips?.[slot];
    if (wish === false) continue;
    const stated = choiceOf(wish ?? {});
    const takes =
      stated.file || stated.name
        ? [chosen(stated.file ? await open(stated.file) : pool, stated, ['clips', slot], spec)]
        : byName
            .filter((each) => each.slot === slot)
            // A file that the maker listed is a choice, and the model's own clips merely came with it.
            .sort((a, b) => +(a.take.asset === model) - +(b.take.asset === model) || (a.rank ?? 0) - (b.rank ?? 0))
            .map(({ take }) => take);
    offers.set(slot, { takes: takes.slice(0, MOST_TRIES), stated });
  }
  const actions: Library['actions'] = new Map();
  for (const [name, wish] of Object.entries(spec.actions ?? {})) {
    const stated = choiceOf(wish);
    const choice = stated.file ? stated : { name, ...stated };
    actions.set(name, {
      take: chosen(stated.file ? await open(stated.file) : pool, choice, ['actions', name], spec),
      stated,
    });
  }
  const opened = [...files.values()];
  return { assets: opened.map(({ asset }) => asset), takes: opened.flatMap(({ takes }) => takes), offers, actions };
}

/** Clips tried for one slot before it falls back. */
const MOST_TRIES = 4;

/** A file's only clip goes by the file's name first: Mixamo calls every clip "mixamo.com". */
function slotsOf(pool: Take[], model: Asset): { take: Take; slot?: ClipSlot; rank?: number }[] {
  const stem = ({ path }: Asset): string => fileNameOf(path).replace(MODEL_FILE, '');
  const assets = [...new Set(pool.map(({ asset }) => asset))];
  const inFileNames = sharedWords(assets.filter((asset) => asset !== model).map(stem));
  return assets.flatMap((asset) => {
    const takes = pool.filter((take) => take.asset === asset);
    const byFile = takes.length === 1 ? slotNamed(stem(asset), inFileNames) : undefined;
    const inClipNames = sharedWords(takes.map(({ animation }) => animation.name));
    return takes.map((take) => ({ take, ...(byFile ?? slotNamed(take.animation.name, inClipNames)) }));
  });
}

function chosen(takes: Take[], { file, name }: ClipChoice, at: string[], spec: CharacterSpec): Take {
  const names = takes.map(({ animation }) => animation.name);
  const isNamed = (own: string): boolean =>
    [own, own.replace(/^.*\|/, '')].some((each) => foldName(each) === foldName(name ?? ''));
  const take = name
    ? (takes[names.indexOf(name)] ?? takes[names.findIndex(isNamed)])
    : least(takes, ({ animation }) => -animation.duration);
  if (take) return take;
  const cause = name
    ? `there is no clip ${quote(name)}${didYouMean(name, names)}`
    : `${quote(file ?? '')} holds no clip`;
  throw spec.fault(at, cause);
}
