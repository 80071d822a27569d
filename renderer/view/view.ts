import type { Box3, Object3D } from 'three';
import type { Pose } from '../../engine/body/pose.ts';
import type { Model } from '../../engine/formats/character/model.ts';
import type { Level } from '../../engine/formats/level/level.ts';
import { TICK } from '../../engine/maths/units.ts';
import type { Character } from '../../engine/simulation/character.ts';
import type { Simulation } from '../../engine/simulation/simulation.ts';
import { poseTrack, shotTrack } from '../../engine/view/timeline.ts';
import { disposeTree } from './dispose.ts';
import { DebugLines } from './effects/debug-lines.ts';
import { Effects } from './effects/effects.ts';
import { Figure } from './figure/figure.ts';
import { Ghost } from './figure/ghost.ts';
import { circle, playArea } from './frame/backdrop.ts';
import { clearUnderfoot, placeUnderfoot } from './light/underfoot.ts';
import { ease } from './noise.ts';
import type { ViewOptions } from './options.ts';
import { Sound } from './sound/sound.ts';
import { Stage } from './stage.ts';

/** Seconds in which the mist clears after a respawn. */
const MIST_TIME = 0.45;
/** Shaders for the gun, the ghost and the effects are compiled after this many frames, well before they are used. */
const LATE_SHADER_FRAMES = 4;

export interface ViewStats {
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

/** Everything that is drawn and heard. It reads the simulation and never changes it. */
export class View {
  readonly sound = new Sound();
  readonly stage: Stage;
  figure: Figure | null = null;
  private ghost: Ghost | null = null;
  private gun: Object3D | null = null;
  private simulation: Simulation | null = null;
  private character: Character | null = null;
  private area: Box3 | null = null;
  private readonly effects: Effects;
  private readonly debug = new DebugLines();
  private readonly shots = shotTrack();
  private readonly poses = poseTrack();
  private readonly ghostPoses = poseTrack();
  private hasGhost = false;
  /** Seconds of play at the last tick. It runs on through restarts. */
  private time = 0;
  private framesToCompile = 0;
  private respawnedAt = -Infinity;
  private readonly listeners = new AbortController();

  /** Throws, with a message for the player, where there is no WebGL 2. */
  constructor(canvas: HTMLCanvasElement, hooks: { onLost?(): void; onRestored?(): void } = {}) {
    this.stage = new Stage(canvas);
    this.effects = new Effects(this.stage.air);
    this.stage.scene.add(this.effects.object, this.debug.object);
    const { signal } = this.listeners;
    const restore = (): void => {
      this.stage.recover();
      hooks.onRestored?.();
    };
    canvas.addEventListener('webglcontextlost', () => hooks.onLost?.(), { signal });
    canvas.addEventListener('webglcontextrestored', restore, { signal });
  }

  setOptions(options: ViewOptions): void {
    const { quality } = this.stage.options;
    this.stage.setOptions(options);
    if (this.figure && options.quality !== quality) this.dress(this.figure.model);
  }

  /** The same `loaded` with a new simulation is a restart, and rebuilds nothing. Call `setCharacter` next. */
  setLevel(loaded: Level, simulation: Simulation): void {
    this.simulation = simulation;
    this.character = this.area = null;
    this.stage.setLevel(loaded, simulation.world);
    this.effects.clear();
  }

  setCharacter(character: Character, model: Model): void {
    this.character = character;
    this.hasGhost = false;
    if (model !== this.figure?.model) this.dress(model);
    this.record(character, true);
  }

  setGun(gun: Object3D): void {
    this.gun = gun;
    if (this.figure) this.dress(this.figure.model);
  }

  /** What signs show for each `{action}`. */
  setLabels(labels: Readonly<Record<string, string>>): void {
    this.stage.setLabels(labels);
  }

  /** Call after every tick, with the best run's pose at that tick if there is one. */
  capture(ghost: Pose | null): void {
    const { character, effects, time } = this;
    if (!character) return;
    const { events } = character.actor;
    const respawned = events.find('respawn') !== null;
    if (respawned) this.respawnedAt = time;
    this.record(character, respawned);
    this.figure?.follow(character.move);
    if (ghost) this.ghostPoses.push(ghost, !this.hasGhost);
    this.hasGhost = ghost !== null;
    effects.react(character.actor, character.pose ?? null, time);
    this.sound.react(character.actor);
    const struck = events.find('hit')?.solid;
    if (struck) this.stage.scenery?.pieces.strike(struck, time);
    if (effects.marker.lock(character.camera.target, time)) this.sound.ui('lock');
    this.time += TICK;
  }

  /** Draws `fraction` of the way from the last tick but one to the last, turned by mouse look in degrees. */
  draw(fraction: number, yawDegrees: number, pitchDegrees: number): void {
    const { character, figure, stage } = this;
    if (!character) return;
    const { camera } = stage;
    const time = this.time - (1 - fraction) * TICK;
    const shot = this.shots.at(fraction);
    character.cameraRig?.preview(yawDegrees, pitchDegrees, shot);
    camera.position.copy(shot.position);
    camera.rotation.set(shot.pitch, shot.yaw, shot.roll, 'YXZ');
    if (!this.arrange(fraction, time)) return;
    figure?.faceCamera(camera, shot, character.tuning.height);
    this.effects.marker.place(camera, fraction, time);
    this.debug.object.visible = stage.options.debug;
    if (stage.options.debug) this.debug.trace(character.actor, character.pose ?? null);
    stage.show(1 - ease((time - this.respawnedAt) / MIST_TIME));
  }

  /** Draws the level from a camera that circles it, as behind the title. */
  drawBackdrop(seconds: number): void {
    if (!this.simulation) return;
    this.area ??= playArea(this.simulation.world);
    circle(this.stage.camera, this.area, seconds);
    this.drawFromStage(seconds);
  }

  /** Draws the last tick from wherever `stage.camera` has been put. */
  drawFromStage(seconds = this.time): void {
    if (this.arrange(1, seconds)) this.stage.show(0);
  }

  /** Waits for the shaders and textures that the first frame needs. Other shaders follow a little later. */
  async prepare(): Promise<void> {
    const { stage, figure } = this;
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

  stats(): ViewStats {
    const { renderer, software } = this.stage.screen;
    const { render, memory, programs } = renderer.info;
    const held = { geometries: memory.geometries, textures: memory.textures, programs: programs?.length ?? 0 };
    const reversedDepth = renderer.capabilities.reversedDepthBuffer;
    return { drawCalls: render.calls, triangles: render.triangles, ...held, software, reversedDepth };
  }

  dispose(): void {
    this.listeners.abort();
    this.sound.dispose();
    this.figure?.dispose();
    this.ghost?.dispose();
    for (const object of [this.effects.object, this.debug.object, this.gun]) if (object) disposeTree(object);
    this.stage.dispose();
  }

  private record({ shot, body }: Character, cut: boolean): void {
    this.shots.push(shot, cut);
    if (body) this.poses.push(body.pose, cut);
  }

  private dress(model: Model): void {
    this.figure?.dispose();
    this.ghost?.dispose();
    this.figure = new Figure(model, this.gun, this.stage.preset);
    this.ghost = new Ghost(model);
    this.stage.scene.add(this.figure.object, this.ghost.object);
  }

  /** Puts everything where it is at this moment, and draws the mirror. Returns false if no frame can be drawn. */
  private arrange(fraction: number, time: number): boolean {
    const { simulation, character, figure, ghost, stage } = this;
    if (!simulation || !stage.frame()) return false;
    if (--this.framesToCompile === 0) void stage.compile(stage.scene);
    stage.air.uniforms.time.value = time;
    stage.scenery?.pieces.place(simulation.world.solids, character?.actor.taken, fraction, time);
    this.effects.marks.place(fraction);
    this.effects.marker.mesh.visible = this.debug.object.visible = false;
    const underfoot = stage.air.uniforms.underfoot.value;
    clearUnderfoot(underfoot);
    if (figure && ghost) {
      figure.object.visible = Boolean(character?.body);
      ghost.object.visible = false;
      if (character?.body) {
        figure.show(this.poses.at(fraction), character.tuning.height);
        stage.air.uniforms.hips.value.copy(figure.hips);
        placeUnderfoot(underfoot, simulation.world, figure.hips, character.tuning.height);
      }
      if (character && this.hasGhost)
        ghost.show(this.ghostPoses.at(fraction), character.tuning.height, stage.camera.position);
      figure.reveal();
    }
    stage.reflect();
    this.sound.listenFrom(stage.camera, simulation.world, stage.underWater);
    return true;
  }
}
