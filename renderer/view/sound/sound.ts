import { type Camera, MathUtils, Vector3 } from 'three';
import type { Actor, World } from '../../../engine/index.ts';
import type { TickEvent } from '../../../engine/internal.ts';
import { seededRandom } from '../noise.ts';
import type { Volumes } from '../options.ts';
import { arrivalOf, obtain, stockUp } from '../stock/stock.ts';
import { nearestWater, surfaceUnder } from '../surroundings.ts';
import { type Bus, type Drone, Mixer } from './mixer.ts';
import { BIRDSONG, CUES, footfall, soundingAs, WORLD_SOUNDS } from './recipes.ts';
import { type Part, synthesise } from './synth.ts';

/** Each sound in the world has this many takes, which stray this far from its recipe. */
const TAKES = 6;
const VARIETY = 0.14;
/** Metres within which water is heard. */
const LAPPING_RANGE = 9;
/** The chance of birdsong in a tick: about once in twelve seconds. */
const BIRD_CHANCE = 1 / 720;
/** Moves that sound for as long as they go on: which sound, and after how many ticks it repeats. */
const RHYTHMS: Record<string, [sound: keyof typeof WORLD_SOUNDS, ticks: number]> = {
  slide: ['scrape', 7],
  'ground-slide': ['scrape', 5],
  swim: ['stroke', 44],
  ladder: ['rung', 15],
  hang: ['grab', 28],
};
/** Metres in a tick, below which such a move is at rest. */
const RESTING = 0.005;

type Output = Pick<Mixer, 'isRunning' | 'wake' | 'setLevels' | 'listenFrom' | 'play' | 'drone' | 'dispose'>;

const point = new Vector3();

/** All that is heard. Without an audio device it stays silent and nothing else changes. */
export class Sound {
  hasBirds = true;
  private readonly open: () => Output;
  /** Undefined until first needed; null if it could not be opened. */
  private output: Output | null | undefined;
  private drones: { winds: Drone[]; water: Drone } | null = null;
  private volumes: Volumes = { master: 1, effects: 1, ambience: 1, interface: 1 };
  private hasOrdered = false;
  private muted = false;
  private paused = false;
  private readonly random = seededRandom(2);
  private take = 0;
  private speed = 0;
  private readonly lastPosition = new Vector3();

  constructor(open: () => Output = () => new Mixer()) {
    this.open = open;
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.applyLevels();
  }

  setMuted(muted: boolean): void {
    this.muted = muted;
    this.applyLevels();
  }

  /** Silences the world and hushes the wind. Menus are still heard. */
  setPaused(paused: boolean): void {
    this.paused = paused;
    this.applyLevels();
  }

  ui(name: keyof typeof CUES): void {
    this.output?.wake();
    this.running()?.play(name, () => synthesise(CUES[name], 1, 0), 'interface', 1, 1, null);
  }

  /** Plays the last tick. */
  react(actor: Actor): void {
    const { position, velocity, carried } = actor.motor.state;
    for (let i = 0; i < actor.events.count; i++) this.sound(actor.events.at(i), actor);
    const { name, ticks } = actor.move;
    const travelled = this.lastPosition.add(carried).distanceTo(position);
    if (Object.hasOwn(RHYTHMS, name) && travelled > RESTING && ticks % RHYTHMS[name][1] === 0) {
      const [sound] = RHYTHMS[name];
      this.vary(sound, WORLD_SOUNDS[sound], 'effects', name === 'hang' ? 0.4 : 1, position);
    }
    this.lastPosition.copy(position);
    this.speed = velocity.length();
    if (this.hasBirds && this.random() < BIRD_CHANCE) {
      point.setFromCylindricalCoords(5, this.random() * 2 * Math.PI, 4).add(position);
      this.vary('bird', BIRDSONG, 'ambience', 1, point);
    }
  }

  /** Once a frame: puts the ears at the camera, and sets the wind and the water. */
  listenFrom(camera: Camera, world: World, underWater: boolean): void {
    const output = this.running();
    if (!output) return;
    output.listenFrom(camera, underWater);
    if (!this.hasOrdered) stockUp([['wind'], ['lapping']]);
    this.hasOrdered = true;
    if (!this.drones && (arrivalOf('wind') || arrivalOf('lapping'))) return;
    this.drones ??= {
      winds: [-0.7, 0.7].map((pan) => output.drone('wind', () => obtain('wind'), pan)),
      water: output.drone('water', () => obtain('lapping'), 0),
    };
    // Air rushes past in a long fall.
    const rush = this.paused ? 0 : MathUtils.smoothstep(this.speed, 7, 30);
    for (const [i, drone] of this.drones.winds.entries()) drone(1 + 4 * rush, (1 + 1.5 * rush) * (1 - 0.17 * i));
    this.drones.water(Math.max(0, 1 - nearestWater(world, camera.position, point) / LAPPING_RANGE) ** 2);
  }

  dispose(): void {
    this.output?.dispose();
    this.output = null;
  }

  private sound(event: TickEvent, actor: Actor): void {
    const { name, position, speed } = event;
    if (name === 'footstep' || name === 'jump' || name === 'land') {
      const surface = soundingAs(surfaceUnder(actor, event));
      const gain = name === 'jump' ? 0.9 : MathUtils.clamp(name === 'land' ? speed / 10 : 0.35 + speed / 9, 0.3, 1.2);
      this.vary(`${name} ${surface}`, footfall(name, surface), 'effects', gain, position);
    } else if (Object.hasOwn(WORLD_SOUNDS, name)) {
      const gain = name === 'splash' ? Math.min(1.2, 0.35 + speed / 10) : 1;
      this.vary(name, WORLD_SOUNDS[name as keyof typeof WORLD_SOUNDS], 'effects', gain, position);
    } else if (Object.hasOwn(CUES, name)) {
      this.ui(name as keyof typeof CUES);
    }
  }

  /** Plays a take other than the last, at a slightly different pitch. */
  private vary(name: string, parts: readonly Part[], bus: Bus, gain: number, place: Vector3): void {
    const take = (this.take + 1 + Math.floor(this.random() * (TAKES - 1))) % TAKES;
    this.take = take;
    const rate = 0.95 + 0.1 * this.random();
    this.running()?.play(`${name} ${take}`, () => synthesise(parts, take, VARIETY), bus, gain, rate, place);
  }

  private running(): Output | null {
    if (this.output === undefined) {
      try {
        this.output = this.open();
        this.applyLevels();
      } catch (error) {
        this.output = null;
        console.warn(`There will be no sound: ${error}`);
      }
    }
    return this.output?.isRunning ? this.output : null;
  }

  private applyLevels(): void {
    const { volumes, muted, paused } = this;
    this.output?.setLevels({
      master: muted ? 0 : volumes.master,
      effects: paused ? 0 : volumes.effects,
      ambience: volumes.ambience * (paused ? 0.7 : 1),
      interface: volumes.interface,
    });
  }
}
