import { CLIP_SLOTS, type ClipSlot } from '../../../body/rig.ts';
import { wordsOf } from '../skeleton/nodes.ts';

/**
 * How a slot's clip is fitted. `gait`: a measured cycle. `stand`: a loop on the spot. `float`: a loop off the ground.
 * `jump` and `land`: the part in the air, and the part after it. `tumble`: once, along the ground. `carried`: once, while
 * the move takes the body somewhere.
 */
type SlotKind = 'gait' | 'stand' | 'float' | 'jump' | 'land' | 'tumble' | 'carried';

export const SLOT_KINDS: Record<ClipSlot, SlotKind> = {
  walk: 'gait',
  run: 'gait',
  sprint: 'gait',
  walkBack: 'gait',
  runBack: 'gait',
  walkLeft: 'gait',
  runLeft: 'gait',
  walkRight: 'gait',
  runRight: 'gait',
  crouchWalk: 'gait',
  idle: 'stand',
  crouchIdle: 'stand',
  weaponHold: 'stand',
  jump: 'jump',
  fall: 'float',
  land: 'land',
  slide: 'float',
  roll: 'tumble',
  hopLeft: 'carried',
  hopRight: 'carried',
  backflip: 'carried',
  climb: 'carried',
  hang: 'float',
  ladder: 'float',
  swimIdle: 'float',
  swim: 'float',
  vault: 'carried',
  groundSlide: 'float',
  wallRun: 'float',
  wallKick: 'carried',
  airJump: 'carried',
  landingRoll: 'tumble',
};

/** What else a slot's clip is called, best first, besides the slot's own name. The words may come in any order. */
const OTHER_NAMES: Partial<Record<ClipSlot, string[]>> = {
  sprint: ['fast run'],
  walkLeft: ['left strafe walk'],
  walkRight: ['right strafe walk'],
  runLeft: ['left strafe run', 'left strafe'],
  runRight: ['right strafe run', 'right strafe'],
  crouchWalk: ['crouch forward', 'sneak', 'sneak walk'],
  idle: ['breath idle', 'stand idle', 'unarmed idle', 'stand'],
  crouchIdle: ['crouch'],
  weaponHold: ['pistol idle', 'pistol aim neutral', 'rifle aim idle', 'rifle idle', 'gun idle', 'aim idle'],
  jump: ['jump start', 'jump up'],
  fall: ['fall idle', 'jump loop', 'jump idle', 'air'],
  land: ['jump land', 'fall to land', 'jump end', 'drop idle'],
  roll: ['dodge roll', 'stand to roll'],
  hopLeft: ['dodge left'],
  hopRight: ['dodge right'],
  backflip: ['back flip'],
  hang: ['hang idle', 'ledge hang', 'ledge idle'],
  climb: ['ledge climb', 'climb up', 'mantle'],
  ladder: ['climb ladder'],
  swimIdle: ['tread water'],
  groundSlide: ['run slide'],
  wallRun: ['wall run left'],
  wallKick: ['wall jump'],
  airJump: ['double jump'],
  landingRoll: ['land roll', 'fall to roll'],
};

const STEMS: Record<string, string> = {
  walking: 'walk',
  running: 'run',
  jog: 'run',
  jogging: 'run',
  sprinting: 'sprint',
  crouched: 'crouch',
  crouching: 'crouch',
  backward: 'back',
  backwards: 'back',
  bwd: 'back',
  fwd: 'forward',
  forwards: 'forward',
  strafing: 'strafe',
  jumping: 'jump',
  falling: 'fall',
  landing: 'land',
  rolling: 'roll',
  sliding: 'slide',
  hanging: 'hang',
  climbing: 'climb',
  swimming: 'swim',
  treading: 'tread',
  breathing: 'breath',
  standing: 'stand',
  aiming: 'aim',
  sneaking: 'sneak',
};

/** Words that may be added to a name without making it another clip. */
const FILLER =
  /^(loop|cycle|forward|in|place|inplace|anim|animation|action|standard|rm|root|motion|locomotion|third|person|m[mf]|[a-cfmn]|\d+)$/;

const keyOf = (words: string[]): string => words.toSorted().join(' ');

/** Slots by the sorted words of a name, with that name's rank among the slot's. */
const BY_KEY = new Map(
  CLIP_SLOTS.flatMap((slot) =>
    [slot, ...(OTHER_NAMES[slot] ?? [])].map((name, rank) => [keyOf(wordsOf(name)), { slot, rank }] as const),
  ),
);

const SLOT_WORDS = new Set([...BY_KEY.keys()].flatMap((key) => key.split(' ')));

function stemsOf(name: string): string[] {
  return wordsOf(name.replace(/^.*[|@]/, '')).map((word) => (Object.hasOwn(STEMS, word) ? STEMS[word] : word));
}

/** The words that every one of several names has, such as the character's own name, unless they name a move. */
export function sharedWords(names: string[]): string[] {
  const [first, ...others] = names.map(stemsOf);
  if (others.length === 0) return [];
  return first.filter((word) => !SLOT_WORDS.has(word) && others.every((words) => words.includes(word)));
}

/** The slot that a clip's or a file's name asks for. Of two clips for one slot, the lower rank wins. */
export function slotNamed(name: string, ignored: string[] = []): { slot: ClipSlot; rank: number } | undefined {
  const words = stemsOf(name).filter((word) => !ignored.includes(word));
  const meant = words.filter((word) => !FILLER.test(word));
  // "Jump loop" and "crouch forward" mean something else than "jump" and "crouch".
  const telling = words.filter((word) => !FILLER.test(word) || word === (meant[0] === 'jump' ? 'loop' : 'forward'));
  const match = BY_KEY.get(keyOf(telling)) ?? BY_KEY.get(keyOf(meant));
  return match && { slot: match.slot, rank: match.rank * 10 + words.length - meant.length };
}
