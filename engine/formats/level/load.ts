import { type Object3D, Vector3 } from 'three';
import { rememberLevel } from '../../world/fingerprint.ts';
import type { Placement } from '../../world/piece.ts';
import { prepare } from '../../world/prepare.ts';
import { FileError, quote } from '../text/file-error.ts';
import { checkDocument, type Document, type Locate, parseDocument } from '../text/json.ts';
import { didYouMean } from '../text/suggest.ts';
import { Assembly, contradiction, idleMotion, isTooFar, TOO_FAR } from './assembly.ts';
import type { Level } from './level.ts';
import { MOST_JSON_BYTES } from './limits.ts';
import type { LevelModel } from './model/model.ts';
import { Pacer } from './pacer.ts';
import { type LevelFile, levelSchema, type Setting } from './schema.ts';
import { medalsOf } from './setting.ts';
import { addShape, scaleProperties } from './shape-piece.ts';
import { extensionOf, fileNameOf, resolvePath, type Source } from './source.ts';
import { findSpawn, hasFloor, overTheTop } from './spawn.ts';
import { scaled } from './transform.ts';

export interface LevelOptions {
  /** Hears how much is done, from 0 to 1, and a few words on what is being done. */
  onProgress?: (share: number, doing: string) => void;
  /** Calls the loading off: it then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Multiplies the level's own scale. */
  scale?: number;
  /** @internal Models by their paths. Pass the same map to several loads, and each model is read once. */
  models?: Map<string, Promise<LevelModel>>;
}

const MOST_WARNINGS = 100;
/** Shares of the progress: up to the first the file is read, up to the second its pieces are built. */
const PROGRESS = { read: 0.1, built: 0.9, smallestStep: 0.01 };

const modelTools = (): Promise<typeof import('./model/level-models.ts')> => import('./model/level-models.ts');

class Loader {
  private readonly source: Source;
  private readonly options: LevelOptions;
  private readonly assembly: Assembly;
  private readonly models: Map<string, Promise<LevelModel>>;
  private reported = -1;

  constructor(source: Source, path: string, options: LevelOptions) {
    this.source = source;
    this.options = options;
    this.assembly = new Assembly(path, new Pacer(options.signal));
    this.assembly.files.add(path);
    this.models = options.models ?? new Map();
  }

  /** From the file, or from a three.js scene in its place. */
  async fromModel(scene?: Object3D): Promise<Level> {
    const { path, pacer } = this.assembly;
    const { addModel, readScene } = await modelTools();
    this.report(PROGRESS.read, 'Reading the model');
    const model = scene ? this.use(await readScene(path, scene, pacer)) : await this.model(path);
    this.built(0.5);
    const scale = scaled([1, 1, 1], this.options.scale ?? 1);
    const spawn = await addModel(this.assembly, model, {}, scale, (share) => this.built(0.5 + share / 2));
    this.checkDoors();
    await this.checkFloor(spawn);
    return this.finish(model.setting, spawn);
  }

  async fromDocument(document: Document): Promise<Level> {
    await this.assembly.pacer.breathe();
    const { value: file, warnings } = checkDocument(document, levelSchema);
    this.assembly.warnings.push(...warnings);
    const scale = (file.scale ?? 1) * (this.options.scale ?? 1);
    for (const { name, position, yaw = 0, data = {} } of file.markers ?? [])
      this.assembly.mark({ name, position: new Vector3(...scaled(position, scale)), yaw, data });
    const modelSpawn = await this.addPieces(file, scale, document.locate);
    this.checkDoors(file, document.locate);
    const spawn = file.spawn && { position: scaled(file.spawn.position, scale), yaw: file.spawn.yaw ?? 0 };
    if (!spawn) await this.checkFloor(modelSpawn);
    return this.finish(file, spawn ?? modelSpawn);
  }

  private report(share: number, doing: string): void {
    if (share < 1 && share - this.reported < PROGRESS.smallestStep) return;
    this.reported = share;
    this.options.onProgress?.(share, doing);
  }

  private built(share: number): void {
    this.report(PROGRESS.read + share * (PROGRESS.built - PROGRESS.read), 'Building the level');
  }

  private async model(path: string): Promise<LevelModel> {
    const { readModel } = await modelTools();
    const reading = this.models.get(path) ?? readModel(this.source, path, this.options.signal);
    this.models.set(path, reading);
    return this.use(await reading);
  }

  private use(model: LevelModel): LevelModel {
    const { files, warnings } = this.assembly;
    for (const file of model.files) files.add(file);
    if (warnings.length < MOST_WARNINGS) warnings.push(...model.warnings.slice(0, MOST_WARNINGS));
    return model;
  }

  /** Returns the first spawn that a model gives. */
  private async addPieces({ pieces }: LevelFile, scale: number, locate: Locate): Promise<Placement | null> {
    const { assembly } = this;
    const refusal =
      (index: number) =>
      (property: string, cause: string): never => {
        throw locate([{ path: ['pieces', index, property], cause: `pieces[${index}]: ${cause}` }])[0];
      };
    pieces.forEach((entry, index) => {
      const fault = contradiction(entry);
      if (fault) refusal(index)(...fault);
      if (!entry.name) return;
      if (assembly.names.has(entry.name)) refusal(index)('name', `another piece is named ${quote(entry.name)}`);
      assembly.names.set(entry.name, 1);
    });
    const idle = pieces.flatMap((entry, index) => {
      const cause = idleMotion(entry);
      return cause ? [{ path: ['pieces', index, 'motion'], cause: `pieces[${index}]: ${cause}` }] : [];
    });
    if (idle.length > 0) assembly.warnings.push(...locate(idle.slice(0, MOST_WARNINGS)));
    let spawn: Placement | null = null;
    for (const [index, entry] of pieces.entries()) {
      const progress = (share: number): void => this.built((index + share) / pieces.length);
      progress(0);
      await assembly.pacer.breathe();
      if (entry.shape !== 'model') {
        addShape(assembly, entry, scale, refusal(index));
        continue;
      }
      const { shape, file, scale: own = 1, ...properties } = entry;
      const model = await this.model(resolvePath(assembly.path, file)).catch((error: unknown) => {
        if (!(error instanceof FileError)) throw error;
        return refusal(index)('file', error.line > 1 ? error.message : `${error.file}: ${error.cause}`);
      });
      const stretch = typeof own === 'number' ? scaled([own, own, own], scale) : scaled(own, scale);
      const { addModel } = await modelTools();
      const marked = await addModel(assembly, model, scaleProperties(properties, scale), stretch, progress);
      spawn ??= marked;
    }
    return spawn;
  }

  /** Only a warning, since code may add the missing piece later. */
  private checkDoors(file?: LevelFile, locate?: Locate): void {
    const { path, pieces, warnings } = this.assembly;
    const names = new Set(pieces.flatMap(({ name }) => name ?? []));
    for (const { name: door, motion } of pieces) {
      for (const name of motion?.openedBy ?? []) {
        if (names.has(name) || warnings.length >= MOST_WARNINGS) continue;
        const cause = `"openedBy" names ${quote(name)}, which is no piece of this level${didYouMean(name, names)}`;
        const index = file?.pieces.findIndex((entry) => entry.motion?.openedBy === motion?.openedBy) ?? -1;
        if (!locate || index < 0) warnings.push(new FileError(path, `node ${quote(door ?? '')}: ${cause}`));
        else warnings.push(...locate([{ path: ['pieces', index, 'motion'], cause: `pieces[${index}]: ${cause}` }]));
      }
    }
  }

  private async checkFloor(spawn: Placement | null): Promise<void> {
    const { path, pieces, warnings, pacer } = this.assembly;
    if (!spawn || !pieces.some(({ solid }) => solid) || (await hasFloor(spawn, pieces, pacer))) return;
    const cause = 'there is no floor under the spawn; if the level lies on its side, export it with "+Y Up" ticked';
    warnings.push(new FileError(path, cause));
  }

  private async spawn(given: Placement | null): Promise<Placement> {
    const { path, pieces, warnings, pacer } = this.assembly;
    if (!pieces.some(({ solid }) => solid)) {
      const empty = new FileError(path, 'there is nothing solid in the level');
      if (!given) throw empty;
      warnings.push(empty);
    }
    if (given && isTooFar(given.position)) throw new FileError(path, `the spawn: ${TOO_FAR}`);
    if (given) return given;
    this.report(PROGRESS.built, 'Finding a place to stand');
    const found = await findSpawn(pieces, pacer);
    if (!found) warnings.push(new FileError(path, 'no floor has room to stand; give a "spawn", or another "scale"'));
    return found ?? overTheTop(pieces);
  }

  private async finish(setting: Setting, given: Placement | null): Promise<Level> {
    const { path, pieces, markers, files, warnings, pacer } = this.assembly;
    const spawn = await this.spawn(given);
    await prepare(pieces, () => pacer.breathe());
    rememberLevel(pieces);
    this.report(1, 'Ready');
    return {
      spawn,
      pieces,
      markers,
      title: setting.title ?? fileNameOf(path).replace(/\.[^.]*$/, ''),
      description: setting.description ?? '',
      sky: setting.sky ?? {},
      medals: medalsOf(path, setting),
      files: [...files],
      warnings: [...new Set(warnings.map(({ message }) => message))].slice(0, MOST_WARNINGS),
    };
  }
}

/** Builds a level from JSON that is part of the file at `path`, such as a playthrough. */
export function buildLevel(source: Source, path: string, level: Document, options: LevelOptions): Promise<Level> {
  return new Loader(source, path, options).fromDocument(level);
}

/** Builds a level from a three.js scene. `path` stands for it in messages. */
export function sceneLevel(source: Source, path: string, scene: Object3D, options: LevelOptions): Promise<Level> {
  return new Loader(source, path, options).fromModel(scene);
}

/** Reads a level from a .json, .glb or .gltf file. Throws a FileError. */
export async function loadLevel(source: Source, path: string, options: LevelOptions = {}): Promise<Level> {
  options.onProgress?.(0, `Reading ${fileNameOf(path)}`);
  const extension = extensionOf(path);
  if (extension === 'glb' || extension === 'gltf') return new Loader(source, path, options).fromModel();
  if (!/^json[c5]?$/.test(extension)) throw new FileError(path, 'a level is a .json, .glb or .gltf file');
  return buildLevel(source, path, parseDocument(path, await source.read(path, { limit: MOST_JSON_BYTES })), options);
}
