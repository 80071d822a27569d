import { Box3, Group, Matrix4, type Object3D, type ShaderMaterial, type Texture, Vector3 } from 'three';
import { Kind, type Level, type World } from '../../../engine/index.ts';
import { type Look, lightFor, Solid } from '../../../engine/internal.ts';
import { disposeTree } from '../dispose.ts';
import type { Atmosphere } from '../light/atmosphere.ts';
import { createHalos } from '../light/halos.ts';
import { bakeLamplight, sourcesOf } from '../light/lamplight.ts';
import { moodOf } from '../light/moods.ts';
import { Caster } from '../light/sun.ts';
import type { Preset } from '../options.ts';
import { createDome } from '../sky/dome.ts';
import { createHorizon } from '../sky/horizon.ts';
import { createWeather } from '../sky/weather.ts';
import { Textures } from '../stock/textures.ts';
import { Absences } from './absences.ts';
import { backgroundOf } from './background.ts';
import { Batch, type Follower, following } from './batch.ts';
import { changesWhenDone, dress, isFoliage } from './dress.ts';
import { mergeFixed } from './fixed.ts';
import { Lettering } from './lettering.ts';
import { LivePieces } from './live-pieces.ts';
import { createSceneryMaterial } from './material.ts';
import { Mirrors } from './mirror.ts';
import { Models } from './models.ts';
import type { PatternName } from './patterns.ts';
import { Shell } from './shell.ts';
import { coatOf } from './surfaces.ts';
import type { Wording } from './typesetting.ts';
import { createWater } from './water.ts';

/** Metres from the lowest solid point down to the clouds, unless the level says. */
const CLOUD_DEPTH = 22;
/**
 * How often the fixed pieces are halved into blocks. Sharp shadows draw each block again, which allows fewer where
 * a mirror does so too, or where the background has blocks of its own.
 */
const SPLITS = { usual: 4, mirrored: 3, scenic: 2 };
const UNSCALED = new Vector3(1, 1, 1);

function placeOf({ position, quaternion }: Solid): Matrix4 {
  return new Matrix4().compose(position, quaternion, UNSCALED);
}

function boundsOf(solid: Solid): Box3 {
  return solid.bounds.clone().applyMatrix4(placeOf(solid));
}

/** A maker's mesh for one of these only marks out a volume, so the view draws its own sign of it. */
function isVolume({ piece: { role } }: Solid): boolean {
  return role === 'water' || role === 'checkpoint' || role === 'finish' || role === 'zone';
}

/** Pieces with the same key are drawn alike. */
function keyOf({ piece, id: index }: Solid, look: Look, done: boolean): string {
  const own =
    look.form === 'mesh' || look.form === 'hull' || look.form === 'model' || piece.role === 'slide' || !piece.solid;
  const traits = [
    piece.vertices.length,
    piece.role,
    piece.size,
    piece.surface,
    piece.mass > 0,
    !piece.hinge,
    !piece.motion && !piece.driven,
    piece.launch && [piece.launch, piece.rotation],
    piece.surfaceVelocity && [piece.surfaceVelocity, piece.rotation],
    piece.grip,
    piece.oneWay,
  ];
  return [own ? index : '', look.form, look.material, look.color, look.text === null, done, ...traits].join();
}

/** All that is drawn for one level at one quality, its sky included. */
export class Scenery {
  readonly object = new Group();
  readonly dome: Object3D;
  readonly mirrors: Mirrors;
  readonly textures: Textures;
  readonly pieces = new LivePieces();
  readonly absences = new Absences();
  /** Snow or embers, if the mood has any. */
  readonly weather: Object3D | null;
  /** Around all that is drawn of the level, as it starts. */
  readonly bounds = new Box3();
  /** Around what of it is solid. */
  readonly solidBounds = new Box3();
  private readonly lettering: Lettering;
  private readonly patterns: PatternName[] = [];
  private readonly batch = new Batch();
  private readonly models: Models;
  private readonly swirls: Texture;
  private readonly atmosphere: Atmosphere;
  private readonly preset: Preset;

  constructor(level: Level, world: World, atmosphere: Atmosphere, preset: Preset) {
    const { sky } = level;
    this.atmosphere = atmosphere;
    this.preset = preset;
    this.models = new Models(atmosphere, preset);
    this.mirrors = new Mirrors(atmosphere, preset);
    this.textures = new Textures(preset);
    this.swirls = this.textures.swirls();
    atmosphere.uniforms.cloudLevel.value = sky.cloudLevel ?? world.lowest - CLOUD_DEPTH;
    // Fresh solids, since a change of quality may find the world's far from where they started.
    const all = level.pieces.map((piece, index) => new Solid(piece, index));
    const solids = all.filter(({ piece }) => piece.look.visible && piece.role !== 'trigger');
    this.lettering = new Lettering(solids, atmosphere, preset);
    this.bounds.copy(this.solidBounds.expandByPoint(new Vector3().fromArray(level.spawn.position)));
    for (const solid of solids) {
      const bounds = boundsOf(solid);
      this.bounds.union(bounds);
      if (solid.piece.solid) this.solidBounds.union(bounds);
    }

    const { isDark = false, weather } = moodOf(sky);
    const sources = isDark ? sourcesOf(solids.filter(({ kind }) => kind === Kind.fixed)) : [];
    const lamplight = bakeLamplight(sources, this.solidBounds);
    // three draws them in this order. The batch has one of its own, or three would change the program back and forth.
    const uses = ['ordinary', 'ordinary', 'foliage', 'background'] as const;
    const materials = uses.map((use) => createSceneryMaterial(atmosphere, preset, lamplight, use));
    const [material, batched, leaves, distant] = materials;
    const fixed = solids.filter((solid) => !this.addApart(solid, solid.piece.look));
    const background = backgroundOf(fixed, all.filter(({ piece }) => piece.solid).map(boundsOf), boundsOf);
    const near = fixed.filter((solid) => !background.has(solid) && !isFoliage(solid));
    const land = (sky.horizon ?? 'mesas') === 'mesas' ? material : distant;
    this.dome = createDome(atmosphere, this.swirls, preset.rich, isDark);
    this.weather = weather ? createWeather(weather, atmosphere, preset.rich) : null;
    const isMirrored = solids.some(({ piece }) => piece.look.material === 'mirror');
    const splits = SPLITS[!preset.rich ? 'usual' : background.size > 0 ? 'scenic' : isMirrored ? 'mirrored' : 'usual'];
    const parts = [
      ...this.merge(near, material, splits),
      ...this.merge([...background], distant, splits),
      // Apart, since a shader that can leave a pixel out is slower for every pixel.
      ...this.merge(fixed.filter(isFoliage), leaves, 0),
      ...this.models.buildFixed(),
      ...createHorizon(sky.horizon, this.bounds, atmosphere, this.swirls, new Shell(this.patterns), land, preset.rich),
      ...[this.dome, this.weather, lamplight && createHalos(sources), this.lettering.mesh, this.buildBatch(batched)],
    ];
    for (const part of parts) if (part) this.object.add(part);
    const patterns = this.textures.patterns(this.patterns);
    for (const { uniforms } of materials) uniforms.patterns.value = patterns;
    for (const solid of solids) this.lettering.followers.get(solid.id)?.place(placeOf(solid));
  }

  write(wording: Wording): void {
    this.lettering.write(wording);
  }

  dispose(): void {
    disposeTree(this.object);
    this.mirrors.dispose();
  }

  private merge(solids: Solid[], material: ShaderMaterial, splits: number): Object3D[] {
    const draw = (shell: Shell, solid: Solid): void => dress(shell, solid, solid.piece.look, this.preset.rich, false);
    return mergeFixed(solids, this.patterns, material, this.absences, draw, splits);
  }

  /** Adds all that cannot be merged with other pieces. Returns whether that was the whole piece. */
  private addApart(solid: Solid, look: Look): boolean {
    const { role } = solid.piece;
    const isLive = solid.kind !== Kind.fixed || changesWhenDone(solid) || role === 'pickup';
    const isModel = look.form === 'model' && !isVolume(solid);
    const always: Follower[] = [];
    const attach = (object: Object3D): void => {
      const holder = new Group().add(object);
      this.object.add(holder);
      always.push(following(holder));
    };
    const shape = (done: boolean): Follower =>
      this.batch.add(keyOf(solid, look, done), () => {
        const shell = new Shell(this.patterns);
        // A slide's chevrons point downhill as it first lies.
        shell.uphill.applyQuaternion(solid.quaternion.clone().invert());
        dress(shell, solid, look, this.preset.rich, done);
        return shell.toGeometry();
      });
    let states: [waiting: Follower, done: Follower] | null = null;

    if (look.lamp) attach(lightFor(look.lamp));
    if (look.material === 'mirror') attach(this.mirrors.add(solid));
    if (role === 'water') attach(createWater(solid, look, this.atmosphere, this.swirls, this.preset));
    else if (isModel && isLive) attach(this.models.buildMoving(look.parts));
    else if (isModel) this.absences.add(solid.id, this.models.addFixed(look.parts, placeOf(solid)));
    else if (changesWhenDone(solid)) states = [shape(false), shape(true)];
    else if (isLive) always.push(shape(false));

    const isCoated = coatOf(solid) !== null;
    if (isCoated && isLive) always.push(shape(false));

    const text = this.lettering.followers.get(solid.id);
    if (text) always.push(text);
    if (isLive) this.pieces.add(solid.id, always, states);
    else {
      for (const follower of always) {
        follower.place(placeOf(solid));
        this.absences.add(solid.id, (isPresent) => follower.place(isPresent ? placeOf(solid) : null));
      }
    }
    return isLive || (isModel && !isCoated) || role === 'water';
  }

  private buildBatch(material: ShaderMaterial): Object3D | null {
    const mesh = this.batch.build(material);
    if (!mesh) return null;
    mesh.castShadow = true;
    mesh.layers.enable(Caster.moving);
    return mesh;
  }
}
