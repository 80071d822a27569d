import { z } from 'zod';
import type { Bridge } from '../../../common/bridge.ts';
import { messageOf } from '../../../engine/config.ts';
import { FileError } from '../../../engine/index.ts';
import { readJson, versionSchema } from '../../../engine/internal.ts';
import { Ghost } from './ghost.ts';

const count = z.int().min(0);

const recordSchema = z.object({
  version: versionSchema,
  ticks: count.min(1),
  splits: z.array(count),
  mostPickups: count,
  finishes: count.min(1),
});

const foundSchema = z.object({ version: versionSchema, gems: z.array(z.string()), stations: z.array(z.string()) });

/** What has been found in a level: gems by their place, and stations by their sign's first line. */
export type Found = Omit<z.output<typeof foundSchema>, 'version'>;

const wardrobeSchema = z.object({ version: versionSchema, chosen: z.string(), unlocked: z.array(z.string()) });
/** No course's name has a dot. */
const WARDROBE = 'android.colours.json';

/** The android's colours. One stays unlocked even if the gems are forgotten. */
export type Wardrobe = Omit<z.output<typeof wardrobeSchema>, 'version'>;

/** The best of a course. Times are in ticks. `mostPickups` may come from another run than the fastest. */
export type BestRun = Omit<z.output<typeof recordSchema>, 'version'>;

export interface Run {
  ticks: number;
  splits: number[];
  pickups: number;
}

type Shelf = Pick<Bridge, 'readRecord' | 'writeRecord' | 'setRecordAside'>;

/** Throws a FileError. */
export function parseRecord(file: string, text: string): BestRun {
  const { version: _, ...best } = readJson(file, text, recordSchema).value;
  if (best.splits.some((split, i) => split > (best.splits[i + 1] ?? best.ticks))) {
    throw new FileError(file, 'the splits are out of order');
  }
  return best;
}

export function withRun(best: BestRun | null, run: Run): BestRun {
  const { ticks, splits } = best && best.ticks <= run.ticks ? best : run;
  return {
    ticks,
    splits,
    mostPickups: Math.max(run.pickups, best?.mostPickups ?? 0),
    finishes: (best?.finishes ?? 0) + 1,
  };
}

/** Best times, ghosts and what has been found. Each has its own file, so that damage to one costs nothing else. */
export class Records {
  constructor(private readonly shelf: Shelf) {}

  best(course: string): Promise<BestRun | null> {
    return this.read(`${course}.json`, parseRecord);
  }

  /** Null also where the app ended between writing the two files, and the ghost is of another run. */
  async ghost(course: string, best: BestRun): Promise<Ghost | null> {
    const ghost = await this.read(`${course}.ghost.json`, Ghost.parse);
    return ghost?.ticks === best.ticks ? ghost : null;
  }

  async save(course: string, best: BestRun, ghost: Ghost | null): Promise<void> {
    const record = this.shelf.writeRecord(`${course}.json`, `${JSON.stringify({ version: 1, ...best }, null, 2)}\n`);
    await Promise.all([record, ghost && this.shelf.writeRecord(`${course}.ghost.json`, ghost.toText())]);
  }

  found(level: string): Promise<Found | null> {
    return this.read(`${level}.progress.json`, (file, text) => readJson(file, text, foundSchema).value);
  }

  async saveFound(level: string, found: Found): Promise<void> {
    await this.shelf.writeRecord(`${level}.progress.json`, `${JSON.stringify({ version: 1, ...found }, null, 2)}\n`);
  }

  wardrobe(): Promise<Wardrobe | null> {
    return this.read(WARDROBE, (file, text) => readJson(file, text, wardrobeSchema).value);
  }

  async saveWardrobe(wardrobe: Wardrobe): Promise<void> {
    await this.shelf.writeRecord(WARDROBE, `${JSON.stringify({ version: 1, ...wardrobe }, null, 2)}\n`);
  }

  private async read<Value>(name: string, parse: (file: string, text: string) => Value): Promise<Value | null> {
    const text = await this.shelf.readRecord(name);
    try {
      return text === null ? null : parse(name, text);
    } catch (error) {
      await this.shelf.setRecordAside(name, error instanceof FileError ? error.cause : messageOf(error));
      return null;
    }
  }
}
