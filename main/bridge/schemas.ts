import { z } from 'zod';
import { ACTIONS } from '../../common/actions.ts';
import type { Requests } from '../../common/channels.ts';
import { MAPPING_STEPS } from '../../common/pads/pads.ts';
import { isAllowed } from '../../common/settings/read.ts';
import { SETTINGS, type Settings } from '../../common/settings/settings.ts';
import { workshopSchema } from '../../common/workshop.ts';
import { INPUTS } from '../../engine/config.ts';
import { SAVE_LIMIT } from '../files/saves.ts';

const MOST_WATCHED_FILES = 10_000;
const LONGEST_RUMBLE_MS = 10_000;

const path = z.string().max(4096);
const text = z.string().max(SAVE_LIMIT);
const share = z.number().min(0).max(1);
const index = z.int().min(0);
/** No separator and no leading dot, so that it cannot leave its folder. */
const recordName = z.string().regex(/^[\w-][\w.-]{0,119}$/);
const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const png = z
  .instanceof(Uint8Array)
  .refine((bytes) => bytes.length <= SAVE_LIMIT && PNG_SIGNATURE.every((byte, i) => bytes[i] === byte));

const bindings = z.partialRecord(z.enum(ACTIONS.names), z.array(z.enum(INPUTS)).max(INPUTS.length));
const settings = z
  .partialRecord(z.enum(Object.keys(SETTINGS)), z.unknown())
  .refine((changes) =>
    Object.entries(changes).every(([name, value]) => isAllowed(SETTINGS[name as keyof Settings], value)),
  ) as z.ZodType<Partial<Settings>>;

const control = index.max(255);
const rawControl = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('button'), index: control }),
  z.object({ kind: z.literal('hat'), index: control, mask: z.literal([1, 2, 4, 8]) }),
  z.object({ kind: z.literal('axis'), index: control, rest: z.literal([-1, 0, 1]), direction: z.literal([-1, 1]) }),
]);
const answers = z.partialRecord(z.enum(MAPPING_STEPS), rawControl.optional());

const typed = z.string().max(200);
const raceOrder = z.union([
  z.strictObject({ name: typed, hostAt: z.ipv4() }),
  z.strictObject({ name: typed, address: typed, code: z.string().regex(/^[A-Z]{0,20}$/) }),
]);

/** The arguments of every request. The page is trusted with nothing that these do not admit. */
export const ARGUMENTS: { [Name in keyof Requests]: z.ZodType<Parameters<Requests[Name]>> } = {
  start: z.tuple([]),
  setBindings: z.tuple([bindings]),
  setSettings: z.tuple([settings]),
  openConfigFolder: z.tuple([]),
  grantGesture: z.tuple([]),
  rumble: z.tuple([share, share, z.number().min(0).max(LONGEST_RUMBLE_MS)]),
  listenToPad: z.tuple([index.nullable()]),
  savePadMapping: z.tuple([index, answers]),
  chooseFile: z.tuple([z.enum(['level', 'character', 'run'])]),
  acceptDrop: z.tuple([path]),
  keepWorkshop: z.tuple([workshopSchema]),
  watchFiles: z.tuple([z.array(path).max(MOST_WATCHED_FILES)]),
  readRecord: z.tuple([recordName]),
  writeRecord: z.tuple([recordName, text]),
  setRecordAside: z.tuple([recordName, path]),
  saveTuning: z.tuple([text]),
  saveRecording: z.tuple([text]),
  saveRun: z.tuple([recordName, text]),
  savePhoto: z.tuple([png]),
  writeTrace: z.tuple([index, text]),
  ownAddresses: z.tuple([]),
  enterRace: z.tuple([raceOrder]),
  sendToRace: z.tuple([z.instanceof(Uint8Array).refine(({ length }) => length <= 1024)]),
  leaveRace: z.tuple([]),
  log: z.tuple([z.enum(['info', 'warn', 'error']), z.string().max(1 << 20)]),
  quit: z.tuple([index.max(255)]),
};
