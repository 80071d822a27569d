import { type Box3, type Material, type Mesh, MeshStandardMaterial, type Object3D, Vector2, Vector3 } from 'three';
import {
  type Character,
  type Input,
  Joint,
  type Level,
  maths,
  type Pose,
  type Section,
  type SectionDrawing,
  type Simulation,
  type Solid,
  View,
} from '../../engine/index.ts';
import { poseTrack } from '../../engine/internal.ts';
import { disposeTree } from './dispose.ts';
import { DebugLines } from './effects/debug-lines.ts';
import { Effects } from './effects/effects.ts';
import { Ghost } from './effects/ghost.ts';
import { NavigationLines } from './effects/navigation-lines.ts';
import { circle, playArea } from './frame/backdrop.ts';
import { Rush } from './frame/rush.ts';
import { prime } from './home/paint.ts';
import { moodOf } from './light/moods.ts';
import { cheapened } from './light/stand-ins.ts';
import { Caster, matchShadows } from './light/sun.ts';
import { clearUnderfoot, placeUnderfoot } from './light/underfoot.ts';
import { ease } from './noise.ts';
import type { PictureOptions } from './options.ts';
import { cliffMist, cliffsOf } from './scenery/cliffs.ts';
import type { Wording } from './scenery/typesetting.ts';
import { Sound } from './sound/sound.ts';
import { Stage } from './stage.ts';

/** Seconds in which the mist clears after a respawn. */
const MIST_TIME = 0.45;
/** Foliage fades this far from the line of sight to the character, in its heights. */
const CLEARING = 0.85;
/** Shaders for the gun, the ghost and the effects are compiled after this many frames, well before they are used. */
const LATE_SHADER_FRAMES = 4;

export interface PictureStats {
  /** Of the last frame, shadows and mirror included. */
  drawCalls: number;
  triangles: number;
  /** What the GPU holds. */
  geometries: number;
  textures: number;
  programs: number;
  /** There is no GPU: a CPU draws. */
  software: boolean;
  reversedDepth: boolean;
}

const hips = new Vector3();

/** All that the game draws and plays: the engine's `View`, with scenery, effects, the ghost and sound around it. */
export class Presenter {
  readonly sound = new Sound();
  readonly rush = new Rush();
  /** What the player may turn off. */
  extras = { foliageFade: true, respawnFade: true, weather: true };
  readonly stage: Stage;
  /** Null until `begin`. */
  view: View | null = null;
  /** Where the player's shot would land in the last picture, from -1 to 1. */
  readonly crosshair = new Vector2();
  private ghost: Ghost | null = null;
  private character: Character | null = null;
  private area: Box3 | null = null;
  private readonly effects: Effects;
  private readonly debug = new DebugLines();
  private readonly navigation = new NavigationLines();
  private readonly ghostPoses = poseTrack();
  private cliffs: Solid[] = [];
  private hasGhost = false;
  private hasDrawn = false;
  /** Seconds of play at the last tick. It runs on through restarts. */
  private time = 0;
  private framesToCompile = 0;
  private respawnedAt = -Infinity;
  private readonly listeners = new AbortController();

  /** Throws, with a message for the player, where there is no WebGL 2. */
  constructor(canvas: HTMLCanvasElement, hooks: { onLost?(): void; onRestored?(): void } = {}) {
    this.stage = new Stage(canvas);
    this.effects = new Effects(this.stage.atmosphere);
    this.stage.scene.add(this.effects.object, this.debug.object, this.navigation.object);
    const { signal } = this.listeners;
    const restore = (): void => {
      this.stage.recover();
      hooks.onRestored?.();
    };
    canvas.addEventListener('webglcontextlost', () => hooks.onLost?.(), { signal });
    canvas.addEventListener('webglcontextrestored', restore, { signal });
  }

  setOptions(options: PictureOptions): void {
    const { quality } = this.stage.options;
    this.stage.setOptions(options);
    if (!this.view || options.quality === quality) return;
    // The character's materials depend on the quality.
    this.view.dispose();
    this.view = this.createView(this.view.simulation);
  }

  /** The same `level` with a new character is a restart, and rebuilds nothing. */
  begin(level: Level, character: Character): void {
    const { simulation } = character;
    this.character = character;
    this.area = null;
    this.hasGhost = false;
    this.stage.setLevel(level, simulation.world);
    this.effects.clear();
    this.rush.reset();
    this.sound.hasBirds = !moodOf(level.sky).isDark;
    this.cliffs = cliffsOf(simulation.world);
    if (this.view) this.view.simulation = simulation;
    else this.view = this.createView(simulation);
  }

  /** Time has leapt: what was in the air, and the marks of shots, are gone. */
  cut(): void {
    this.effects.clear();
  }

  /** What signs show for each `{action}`. */
  setWording(wording: Wording): void {
    this.stage.setWording(wording);
  }

  /** Call after every tick, with the best run's pose at that tick if there is one. */
  capture(ghost: Pose | null): void {
    const { character, effects, time } = this;
    if (!character) return;
    const { events } = character.actor;
    if (events.find('respawn')) this.respawnedAt = time;
    if (ghost) this.ghostPoses.push(ghost, !this.hasGhost);
    this.hasGhost = ghost !== null;
    effects.react(character.actor, character.pose, time);
    this.sound.react(character.actor);
    this.rush.follow(character.actor);
    if (this.rush.isOn) effects.blow(character.actor);
    const struck = events.find('hit')?.solid;
    if (struck) this.stage.scenery?.pieces.strike(struck, time);
    if (effects.marker.lock(character.camera.target, time)) this.sound.ui('lock');
    this.time += maths.TICK;
  }

  /** Draws from the player's camera. Call after the view's `advance`. */
  draw(input?: Pick<Input, 'pendingLook'>): void {
    const { character, view, stage } = this;
    if (!character || !view) return;
    const { camera } = stage;
    const time = this.timeAt(view.fraction);
    view.aim(camera, character, input);
    if (!this.arrange(time, this.rush.at(view.fraction))) return;
    if (character.pose?.weapon.out) view.crosshair(camera, character, this.crosshair);
    else this.crosshair.set(0, 0);
    this.effects.marker.place(camera, view.fraction, time);
    this.debug.object.visible = stage.options.debug;
    this.navigation.show(stage.options.debug ? character : null);
    if (stage.options.debug) this.debug.trace(character.actor, character.pose);
    const inCliff = cliffMist(this.cliffs, camera.position, character.actor);
    const { foliageFade, respawnFade } = this.extras;
    if (foliageFade) stage.atmosphere.uniforms.clearing.value.w = CLEARING * character.actor.tuning.height;
    stage.show(Math.max(inCliff, respawnFade ? 1 - ease((time - this.respawnedAt) / MIST_TIME) : 0));
  }

  /** Draws the level from a camera that circles it, as behind the title. */
  drawBackdrop(seconds: number): void {
    if (!this.view) return;
    this.area ??= playArea(this.view.simulation.world);
    circle(this.stage.camera, this.area, seconds);
    this.drawFromStage(seconds);
  }

  /** Draws from wherever `stage.camera` has been put. */
  drawFromStage(seconds = this.timeAt(this.view?.fraction ?? 1)): void {
    // The character may still be faded for this camera.
    this.view?.advance(0, () => {});
    if (this.arrange(seconds)) this.stage.show(0);
  }

  /** Waits for the shaders and textures that the first frame needs. Other shaders follow a little later. */
  async prepare(): Promise<void> {
    const { stage, character } = this;
    const figure = character && this.view?.figureOf(character);
    const { scenery } = stage;
    if (!scenery || !stage.frame()) return;
    await Promise.all([
      stage.compile(scenery.object),
      figure && stage.compile(figure.puppet.object),
      scenery.textures.whenPainted(),
    ]);
    stage.screen.finishCompiling();
    this.framesToCompile = LATE_SHADER_FRAMES;
  }

  stats(): PictureStats {
    const { renderer, software } = this.stage.screen;
    const { render, memory, programs } = renderer.info;
    const held = { geometries: memory.geometries, textures: memory.textures, programs: programs?.length ?? 0 };
    const reversedDepth = renderer.capabilities.reversedDepthBuffer;
    return { drawCalls: render.calls, triangles: render.triangles, ...held, software, reversedDepth };
  }

  dispose(): void {
    this.listeners.abort();
    this.sound.dispose();
    this.view?.dispose();
    this.ghost?.dispose();
    this.navigation.show(null);
    for (const object of [this.effects.object, this.debug.object]) disposeTree(object);
    this.stage.dispose();
  }

  private timeAt(fraction: number): number {
    return this.time - (1 - fraction) * maths.TICK;
  }

  private createView(simulation: Simulation): View {
    const view = new View(simulation, {
      drawSection: (section, parent) => this.drawSection(section, parent),
      dressCharacter: (meshes, character) => this.dress(meshes, character),
    });
    this.stage.scene.add(view.object);
    return view;
  }

  /** The stage keeps the level's scenery through restarts. Pieces that are added to it get the plain look. */
  private drawSection(section: Section, parent: Object3D): SectionDrawing | undefined {
    const { scenery } = this.stage;
    if (section.id !== 0 || !scenery) return undefined;
    parent.add(scenery.object);
    return {
      place: (fraction) => {
        this.stage.leaveOut(section.removed);
        scenery.pieces.place(section, this.character?.actor.taken, fraction, this.timeAt(fraction));
      },
      dispose: () => scenery.object.removeFromParent(),
    };
  }

  private dress(meshes: Mesh[], character: Character): void {
    const { preset, scene } = this.stage;
    for (const own of new Set(meshes.map(({ material }) => material as Material))) {
      const material = !preset.rich && own instanceof MeshStandardMaterial ? cheapened(own) : own;
      matchShadows(material, preset);
      prime(material);
      for (const mesh of meshes) if (mesh.material === own) mesh.material = material;
    }
    for (const mesh of meshes) mesh.layers.enable(Caster.moving);
    if (character !== this.character || !character.model) return;
    this.ghost?.dispose();
    this.ghost = new Ghost(character.model);
    scene.add(this.ghost.object);
  }

  /** Places what the view does not, and draws the mirror. Returns false if no frame can be drawn. */
  private arrange(time: number, widening = 0): boolean {
    const { view, character, ghost, stage } = this;
    if (!view || !character || !stage.frame(widening)) return false;
    const { world } = view.simulation;
    const { height } = character.actor.tuning;
    const { uniforms } = stage.atmosphere;
    if (--this.framesToCompile === 0) void stage.compile(stage.scene);
    uniforms.time.value = time;
    this.effects.marks.place(view.fraction);
    this.effects.marker.mesh.visible = this.debug.object.visible = this.navigation.object.visible = false;
    clearUnderfoot(uniforms.underfoot.value);
    const figure = view.figureOf(character);
    if (figure) {
      uniforms.hips.value.copy(hips.fromArray(figure.pose.positions, Joint.hips * 3));
      placeUnderfoot(uniforms.underfoot.value, world, hips, height);
    }
    uniforms.clearing.value.set(hips.x, hips.y, hips.z, 0);
    if (stage.scenery?.weather) stage.scenery.weather.visible = this.extras.weather && !stage.underWater;
    if (ghost) ghost.object.visible = false;
    if (this.hasGhost) ghost?.show(this.ghostPoses.at(view.fraction), height, stage.camera.position);
    stage.reflect();
    // Opening the audio device starts a process, which must not hold up the first picture.
    if (this.hasDrawn) this.sound.listenFrom(stage.camera, world, stage.underWater);
    this.hasDrawn = true;
    return true;
  }
}
