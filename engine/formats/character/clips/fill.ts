import { CLIP_SLOTS, type Clip, type ClipSlot, JOINT_COUNT, Joint } from '../../../body/rig.ts';
import { FileError, quote } from '../../text/file-error.ts';
import type { CharacterSpec } from '../character-file.ts';
import { type Humanoid, humanoidOf } from '../humanoid.ts';
import type { Model } from '../model.ts';
import type { Asset } from '../read/asset.ts';
import { bake, Unusable } from './bake.ts';
import { borrowedRest } from './borrowed-rest.ts';
import { fitDefault, fitMakers, trimmed, wayOf } from './fit.ts';
import { restOnFloor } from './floor.ts';
import { emptyClip, legLength } from './frames.ts';
import type { Library, Take } from './library.ts';
import { type Build, retarget } from './retarget.ts';
import { SLOT_KINDS } from './slots.ts';

export interface Filled {
  clips: Record<ClipSlot, Clip>;
  /** The slots that the maker's clips took. */
  used: Map<ClipSlot, Take>;
  warnings: FileError[];
}

export const restOf = ({ frames }: Humanoid): Build['rest'] => frames.slice(0, JOINT_COUNT).map(({ place }) => place);

/** What plays where there is neither a clip nor a default character: the T-pose, gliding at a height a second. */
function stillClip(slot: ClipSlot, { rest }: Build): Clip {
  const clip = emptyClip(1, 2);
  for (let i = 3; i < clip.rotations.length; i += 4) clip.rotations[i] = 1;
  clip.hips.set([...rest[Joint.hips], ...rest[Joint.hips]]);
  const { x, z } = wayOf(slot);
  const stances = { leftFoot: { lands: 0, lifts: 0.5 }, rightFoot: { lands: 0.5, lifts: 0 } };
  return { ...clip, gait: SLOT_KINDS[slot] === 'gait' ? { right: x, forward: -z, ...stances } : null };
}

/** Gives every slot a clip: the first of the maker's that will do, or else the default character's. */
export function fillSlots(
  library: Library,
  humanoid: Humanoid,
  build: Build,
  base: Model | null,
  spec: CharacterSpec,
): Filled {
  const figureIn = figureFinder(humanoid, spec);
  const filled: Filled = { clips: {} as Filled['clips'], used: new Map(), warnings: [] };
  for (const slot of CLIP_SLOTS) {
    const ours = base && retarget(base.rig.clips[slot], slot, { rest: base.rig.rest, armHang: base.armHang }, build);
    const { takes = [], stated = {} } = library.offers.get(slot) ?? {};
    filled.clips[slot] = ours ?? stillClip(slot, build);
    for (const take of takes) {
      try {
        const own = figureIn(take.asset);
        const whole = bake(take.animation, own);
        const baked = base ? trimmed(whole, slot, restOf(own)) : whole;
        // Whoever chose a clip for this body has seen its arms on it.
        const onThisBody = (clip: Clip): Clip =>
          own === humanoid ? clip : retarget(clip, slot, { ...build, rest: restOf(own) }, build);
        if (!ours) filled.clips[slot] = fitDefault(onThisBody(baked), slot, build.rest, stated);
        else if (SLOT_KINDS[slot] === 'gait') {
          const speed = stated.speed && stated.speed * (legLength(restOf(own)) / legLength(build.rest));
          filled.clips[slot] = onThisBody(fitMakers(baked, slot, restOf(own), { ...stated, speed }, ours));
        } else filled.clips[slot] = fitMakers(onThisBody(baked), slot, build.rest, stated, ours);
        filled.used.set(slot, take);
        break;
      } catch (error) {
        if (!(error instanceof Unusable)) throw error;
        filled.warnings.push(
          new FileError(take.asset.path, `${quote(take.animation.name)} is not used for ${slot}: ${error.message}`),
        );
      }
    }
  }
  if (base) restOnFloor(filled, humanoid, build.rest);
  const empty = base ? [] : CLIP_SLOTS.filter((slot) => !filled.used.has(slot));
  if (empty.length > 0)
    filled.warnings.push(new FileError(humanoid.asset.path, `there is no clip for ${empty.join(', ')}`));
  return filled;
}

/** Finds the humanoid in each of a character's files, once. */
export function figureFinder(model: Humanoid, spec: CharacterSpec): (asset: Asset) => Humanoid {
  const figures = new Map([[model.asset, model]]);
  return (asset) => {
    const found = figures.get(asset) ?? clipFigure(asset, model, spec);
    figures.set(asset, found);
    return found;
  };
}

/** A clip file has a skeleton of its own, which need not be the model's. */
function clipFigure(asset: Asset, model: Humanoid, { model: path, bones, fault }: CharacterSpec): Humanoid {
  const rest = asset.bones.hips ? undefined : borrowedRest(asset, model);
  try {
    return humanoidOf(asset, { model: path, fault, bones: rest && bones }, rest);
  } catch (error) {
    throw error instanceof FileError ? new Unusable(error.cause) : error;
  }
}
