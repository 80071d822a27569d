import { Group, Vector3 } from 'three';
import { type Actor, maths, type Pose, type Solid } from '../../../engine/index.ts';
import { PALETTE, type TickEvent } from '../../../engine/internal.ts';
import type { Atmosphere } from '../light/atmosphere.ts';
import { seededRandom } from '../noise.ts';
import { surfaceUnder, waterLevelAt } from '../surroundings.ts';
import { celebrate } from './celebration.ts';
import { LockMarker } from './lock-marker.ts';
import { Marks, PAINT } from './marks.ts';
import { Particles, type Spray } from './particles.ts';

const DUST: Spray = { shape: 'puff', seconds: 0.75, from: 0.07, to: 0.3, gravity: -0.25, opacity: 0.5 };
const DROP: Spray = { shape: 'spark', seconds: 0.6, from: 0.028, to: 0.012, gravity: 12, opacity: 0.85 };
const RIPPLE: Spray = { shape: 'ring', seconds: 1.3, from: 0.2, to: 1.2, gravity: 0, opacity: 0.4 };
const WAVE: Spray = { shape: 'ring', seconds: 0.7, from: 0.3, to: 2.6, gravity: 0, opacity: 0.9 };
const SPARKLE: Spray = { shape: 'flash', seconds: 0.8, from: 0.12, to: 0.03, gravity: 3, opacity: 1 };
const SHARD: Spray = { shape: 'shard', seconds: 1.1, from: 0.16, to: 0.12, gravity: 11, opacity: 1 };
const GUST: Spray = { shape: 'streak', seconds: 0.4, from: 0.012, to: 0.012, gravity: 0, opacity: 0.4 };
const FLASH: Spray = { shape: 'flash', seconds: 0.06, from: 0.11, to: 0.16, gravity: 0, opacity: 1 };
const TRACER: Spray = { shape: 'streak', seconds: 0.14, from: 0.014, to: 0.006, gravity: 0, opacity: 0.95 };

/** Surfaces that are left out raise no dust. */
const DUST_COLORS: Record<string, string> = { stone: '#f2e0c2', sand: '#f3dcab', grass: '#c9cf92' };
const SHARDS = 26;
/** Wind shows from this many sprint speeds on. */
const GUSTY = 1.08;
const FOAM = '#effcfb';
/** m/s. Slower steps raise dust only on sand. */
const DUSTY_SPEED = 4;
/** Metres of tracer for a shot that meets nothing. */
const MISS_RANGE = 60;
/** Ticks between ripples round a swimmer, and between puffs behind a slide or roll. */
const RIPPLE_TICKS = 22;
const TRAIL_TICKS = 3;

const at = new Vector3();
const velocity = new Vector3();

/** What the eye gets of each tick's events. */
export class Effects {
  readonly object = new Group();
  readonly marker = new LockMarker();
  private readonly particles: Particles;
  readonly marks = new Marks();
  private readonly random = seededRandom(1);
  private time = 0;

  constructor(atmosphere: Atmosphere) {
    this.particles = new Particles(atmosphere);
    this.object.add(this.particles.mesh, this.marks.mesh, this.marker.mesh);
  }

  /** `time` is that of the tick's start, where drawing has got to. */
  react(actor: Actor, pose: Pose | null, time: number): void {
    this.time = time;
    for (let i = 0; i < actor.events.count; i++) this.show(actor.events.at(i), actor, pose);
    const { name, ticks } = actor.move;
    const { position, ground } = actor.motor.state;
    const surface = name === 'swim' && ticks % RIPPLE_TICKS === 0 ? waterLevelAt(actor.world, position) : null;
    if (surface !== null && position.y > surface - actor.tuning.height) {
      this.ripple(position, surface);
    }
    if ((name === 'slide' || name === 'ground-slide' || name === 'roll') && ground.solid && ticks % TRAIL_TICKS === 0) {
      this.burst(DUST, DUST_COLORS.stone, position, 1, 0.6, 0.5);
    }
  }

  /** Beyond a sprint, streaks of air pass on every side of the way ahead. Call after `react`. */
  blow({ motor, tuning }: Actor): void {
    const { position, velocity: travel } = motor.state;
    const { random } = this;
    if (Math.hypot(travel.x, travel.z) < GUSTY * tuning.sprintSpeed) return;
    velocity.copy(travel).setY(0).normalize();
    const [turn, out] = [random() * 2 * Math.PI, 1.2 + 1.3 * random()];
    at.set(-velocity.z * Math.cos(turn), Math.sin(turn), velocity.x * Math.cos(turn)).multiplyScalar(out);
    at.add(position).addScaledVector(velocity, 4 + 3 * random()).y += 0.8 * tuning.height;
    this.particles.add(GUST, FOAM, this.time, at, velocity.multiplyScalar(-2));
  }

  clear(): void {
    this.particles.clear();
    this.marks.clear();
    this.marker.lock(null, 0);
  }

  private show(event: TickEvent, actor: Actor, pose: Pose | null): void {
    const { name, position, solid, speed } = event;
    if (name === 'footstep' || name === 'jump' || name === 'land') {
      this.kickUp(event, actor);
    } else if (name === 'splash') {
      const level = waterLevelAt(actor.world, position) ?? position.y;
      const strength = Math.min(1, 0.3 + speed / 10);
      this.ripple(position, level);
      this.burst(DROP, FOAM, at, 50 * strength, 2, 5 * strength);
      this.burst(DUST, FOAM, at, 9, 2, 3 * strength);
    } else if (name === 'fire') {
      const end = actor.events.find('hit')?.position;
      if (end) velocity.subVectors(end, position);
      else if (pose) velocity.copy(pose.weapon.direction).setLength(MISS_RANGE);
      this.particles.add(FLASH, PALETTE.cyan, this.time, position);
      if (end || pose) this.particles.add(TRACER, PAINT, this.time, position, velocity);
    } else if (name === 'hit' && solid) {
      this.marks.add(solid, position, event.normal);
      this.burst(DROP, PAINT, at.copy(position).addScaledVector(event.normal, 0.05), 9, 1.4, 1.8);
    } else if (name === 'launch') {
      at.copy(position).y += 0.05;
      this.particles.add(WAVE, PALETTE.cyan, this.time, at);
      this.burst(DUST, FOAM, at, 14, 2.6, Math.min(5, 1 + speed / 4));
    } else if (name === 'pickup' || name === 'target') {
      this.burst(SPARKLE, PALETTE.gold, position, 18, 2.2, 2.6);
      if (name === 'target' && solid) this.shatter(solid, position);
    } else if (name === 'checkpoint' || name === 'respawn') {
      at.copy(actor.motor.state.position).y += 0.05;
      this.particles.add(WAVE, PALETTE.cyan, this.time, at);
      this.burst(SPARKLE, PALETTE.cyan, name === 'respawn' ? at : position, 22, 2.4, 3.2);
    } else if (name === 'finish') {
      celebrate(this.particles, actor.motor.state.position, actor.move.yaw, this.time, this.random);
    }
  }

  /** The face flies apart, in pieces from all over it. */
  private shatter({ piece }: Solid, middle: Vector3): void {
    const radius = Math.min(1, Math.max(...piece.size) / 2);
    for (let i = 0; i < SHARDS; i++) {
      at.setFromSphericalCoords(radius * this.random(), Math.PI * this.random(), i * 2.4).add(middle);
      this.burst(SHARD, i % 3 ? (piece.look.color ?? PALETTE.red) : PALETTE.ivory, at, 1, 3.4, 4.5);
    }
  }

  private kickUp(event: TickEvent, actor: Actor): void {
    const { name, position, speed } = event;
    const surface = surfaceUnder(actor, event);
    if (surface === 'water') {
      this.ripple(position, waterLevelAt(actor.world, position) ?? position.y);
      this.burst(DROP, FOAM, at, 7, 0.9, 2.4);
    } else if (Object.hasOwn(DUST_COLORS, surface)) {
      const step = speed > DUSTY_SPEED || surface === 'sand' ? 2 : 0;
      const count = name === 'land' ? Math.min(14, speed * 1.3) : name === 'jump' ? 4 : step;
      this.burst(DUST, DUST_COLORS[surface], at.copy(position).setY(position.y + 0.08), count, 0.7 + count * 0.2, 0.6);
    }
  }

  /** Leaves its place in `at`. */
  private ripple(position: Vector3, level: number): void {
    this.particles.add(RIPPLE, FOAM, this.time, at.copy(position).setY(level + 0.01));
  }

  /** Speeds are in m/s. */
  private burst(spray: Spray, color: string, from: Vector3, count: number, outward: number, upward: number): void {
    const { random } = this;
    for (let i = 0; i < count; i++) {
      velocity.setFromCylindricalCoords(
        outward * (0.35 + 0.65 * random()),
        random() * 2 * Math.PI,
        upward * (0.2 + 0.8 * random()),
      );
      this.particles.add(spray, color, this.time + random() * maths.TICK, from, velocity);
    }
  }
}
