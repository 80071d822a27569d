import { Box3, Group, Matrix4, type Object3D, type ShaderMaterial, type Texture, Vector3 } from 'three';
import { Kind, type Level, type World } from '../../../engine/index.ts';
import { type Look, lightFor, Solid } from '../../../engine/internal.ts';
import { disposeTree } from '../dispose.ts';
import type { Atmosphere } from '../light/atmosphere.ts';
import { Caster } from '../light/sun.ts';
import type { Preset } from '../options.ts';
import { createDome } from '../sky/dome.ts';
import { createHorizon } from '../sky/horizon.ts';
import { Textures } from '../stock/textures.ts';
import { Batch, type Follower, following } from './batch.ts';
import { changesWhenDone, dress } from './dress.ts';
import { mergeFixed } from './fixed.ts';
import { Lettering } from './lettering.ts';
import { LivePieces } from './live-pieces.ts';
import { createSceneryMaterial } from './material.ts';
import { Mirrors } from './mirror.ts';
import { Models } from './models.ts';
import type { PatternName } from './patterns.ts';
import { Shell } from './shell.ts';
import { createWater } from './water.ts';

/** Metres from the lowest solid point down to the clouds, unless the level says. */
const CLOUD_DEPTH = 22;
const UNSCALED = new Vector3(1, 1, 1);

function placeOf({ position, quaternion }: Solid): Matrix4 {
  return new Matrix4().compose(position, quaternion, UNSCALED);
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
    const solids = level.pieces
      .map((piece, index) => new Solid(piece, index))
      .filter(({ piece }) => piece.look.visible && piece.role !== 'trigger');
    this.lettering = new Lettering(solids, atmosphere, preset);
    this.bounds.copy(this.solidBounds.expandByPoint(new Vector3().fromArray(level.spawn.position)));
    for (const solid of solids) {
      const bounds = solid.bounds.clone().applyMatrix4(placeOf(solid));
      this.bounds.union(bounds);
      if (solid.piece.solid) this.solidBounds.union(bounds);
    }

    const material = createSceneryMaterial(atmosphere, preset);
    const fixed = solids.filter((solid) => !this.addApart(solid, solid.piece.look));
    const merged = mergeFixed(fixed, this.patterns, material, (shell, solid) =>
      dress(shell, solid, solid.piece.look, preset.rich, false),
    );
    const horizon = createHorizon(this.bounds, atmosphere, this.swirls, this.patterns, material, preset.rich);
    this.dome = createDome(atmosphere, this.swirls, preset.rich);
    const parts = [...merged, ...this.models.buildFixed(), ...horizon, this.dome, this.lettering.mesh];
    for (const part of [...parts, this.buildBatch(material)]) if (part) this.object.add(part);
    for (const solid of solids) this.lettering.followers.get(solid.id)?.place(placeOf(solid));
  }

  write(labels: Readonly<Record<string, string>>): void {
    this.lettering.write(labels);
  }

  dispose(): void {
    disposeTree(this.object);
    this.mirrors.dispose();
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
    else if (isModel) this.models.addFixed(look.parts, placeOf(solid));
    else if (changesWhenDone(solid)) states = [shape(false), shape(true)];
    else if (isLive) always.push(shape(false));

    const text = this.lettering.followers.get(solid.id);
    if (isLive) this.pieces.add(solid.id, text ? [...always, text] : always, states);
    else for (const follower of always) follower.place(placeOf(solid));
    return isLive || isModel || role === 'water';
  }

  private buildBatch(material: ShaderMaterial): Object3D | null {
    material.uniforms.patterns.value = this.textures.patterns(this.patterns);
    // A material of its own, or three would change the one's program back and forth.
    const own = createSceneryMaterial(this.atmosphere, this.preset);
    own.uniforms.patterns = material.uniforms.patterns;
    const mesh = this.batch.build(own);
    if (!mesh) return null;
    mesh.castShadow = true;
    mesh.layers.enable(Caster.moving);
    return mesh;
  }
}
