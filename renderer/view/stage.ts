import { type Object3D, PerspectiveCamera, Scene, Vector3, Vector4 } from 'three';
import type { Level, World } from '../../engine/index.ts';
import { FAR_PLANE, NEAR_PLANE, verticalFieldOfView } from './frame/lens.ts';
import { Screen } from './frame/screen.ts';
import { Atmosphere } from './light/atmosphere.ts';
import { moodOf } from './light/moods.ts';
import { Sun } from './light/sun.ts';
import { type PictureOptions, type Preset, presetOf } from './options.ts';
import { Scenery } from './scenery/scenery.ts';
import { AS_WRITTEN, type Wording } from './scenery/typesetting.ts';
import { orderTextures } from './stock/textures.ts';

/** How much of the water's colour lies over everything while the camera is in it. */
const WATER_VEIL = 0.22;
/** The sharp shadows are centred this many metres ahead of the camera. */
const SHADOW_LEAD = { rich: 12, plain: 5 };

const focus = new Vector3();

/** A level under its sky, and the camera that looks at it. It knows nothing of ticks or characters. */
export class Stage {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(70, 1, NEAR_PLANE, FAR_PLANE);
  readonly atmosphere = new Atmosphere();
  readonly screen: Screen;
  scenery: Scenery | null = null;
  options: PictureOptions = { quality: 'medium', renderScale: 1, shadows: true, fieldOfView: 70, debug: false };
  preset: Preset;
  private readonly sun = new Sun();
  private readonly veil = new Vector4();
  private level: { loaded: Level; world: World } | null = null;
  private wording = AS_WRITTEN;
  private isUnderWater = false;

  constructor(canvas: HTMLCanvasElement) {
    this.screen = new Screen(canvas);
    this.preset = presetOf(this.options.quality, this.screen.software, navigator.hardwareConcurrency);
    this.scene.fog = this.atmosphere.fog;
    this.scene.add(this.sun.object);
    this.camera.rotation.order = 'YXZ';
    this.sun.setQuality(this.preset, this.options.shadows);
  }

  setOptions(options: PictureOptions): void {
    const before = this.options;
    this.options = { ...options };
    this.preset = presetOf(options.quality, this.screen.software, navigator.hardwareConcurrency);
    if (options.quality !== before.quality || options.shadows !== before.shadows)
      this.sun.setQuality(this.preset, options.shadows);
    if (options.quality !== before.quality) this.build();
    orderTextures(this.preset);
  }

  setLevel(loaded: Level, world: World): void {
    const isNew = loaded !== this.level?.loaded;
    this.level = { loaded, world };
    if (isNew) this.build();
  }

  setWording(wording: Wording): void {
    if (JSON.stringify(wording) === JSON.stringify(this.wording)) return;
    this.wording = wording;
    this.scenery?.write(this.wording);
  }

  /** Call once the camera is placed. `widening` is in degrees. Returns false if there is nothing to draw, or nowhere to draw it. */
  frame(widening = 0): boolean {
    const { camera, screen, level, preset } = this;
    if (!level || screen.renderer.getContext().isContextLost()) return false;
    const aspect = screen.fit(preset, this.options.renderScale);
    if (aspect === 0) return false;
    camera.aspect = aspect;
    camera.fov = verticalFieldOfView(this.options.fieldOfView + widening, aspect);
    camera.near = NEAR_PLANE;
    camera.far = FAR_PLANE;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    const underWater = level.world.volumeAt(camera.position, 'water') !== null;
    if (underWater !== this.isUnderWater) this.atmosphere.set(moodOf(level.loaded.sky), underWater);
    this.isUnderWater = underWater;
    camera.getWorldDirection(focus).multiplyScalar(preset.rich ? SHADOW_LEAD.rich : SHADOW_LEAD.plain);
    this.sun.follow(focus.add(camera.position));
    screen.begin();
    return true;
  }

  get underWater(): boolean {
    return this.isUnderWater;
  }

  /** Leaves out the level's fixed pieces that have been removed, and their shadows. */
  leaveOut(removed: ReadonlySet<number>): void {
    if (this.scenery?.absences.match(removed)) this.sun.refresh();
  }

  compile(part: Object3D): Promise<void> {
    return this.screen.compile(part, this.camera, this.scene);
  }

  reflect(): void {
    this.scenery?.mirrors.reflect(this.screen.renderer, this.scene, this.camera);
  }

  /** `mist`, from 0 to 1, hides the picture behind the haze. */
  show(mist: number): void {
    if (!this.scenery) return;
    const { r, g, b } = this.atmosphere.uniforms.haze.value;
    this.veil.set(r, g, b, Math.max(mist, this.isUnderWater ? WATER_VEIL : 0));
    this.screen.show(this.scene, this.scenery.dome, this.camera, this.preset, this.veil);
  }

  /** three uploads its own resources again after a reset of the GPU, but not what was drawn into them. */
  recover(): void {
    this.sun.dispose();
  }

  dispose(): void {
    this.scenery?.dispose();
    this.sun.dispose();
    this.screen.dispose();
  }

  private build(): void {
    if (!this.level) return;
    const { loaded, world } = this.level;
    this.scenery?.dispose();
    this.isUnderWater = false;
    this.atmosphere.set(moodOf(loaded.sky), false);
    this.scenery = new Scenery(loaded, world, this.atmosphere, this.preset);
    this.scenery.write(this.wording);
    // Without sharp shadows nearby, the far map's texels are better spent where the player walks.
    const shadowed = this.preset.rich ? this.scenery.bounds : this.scenery.solidBounds;
    this.sun.setLevel(this.atmosphere, shadowed, moodOf(loaded.sky).fill);
  }
}
