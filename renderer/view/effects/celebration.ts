import { Vector3 } from 'three';
import { PALETTE } from '../../../engine/internal.ts';
import type { Particles, Spray } from './particles.ts';

const CONFETTI: Spray = { shape: 'shard', seconds: 2.4, from: 0.075, to: 0.06, gravity: 4, opacity: 1 };
const ROCKET: Spray = { shape: 'streak', seconds: 0.28, from: 0.12, to: 0.05, gravity: 0, opacity: 1 };
const BANG: Spray = { shape: 'flash', seconds: 0.25, from: 0.8, to: 2.4, gravity: 0, opacity: 0.9 };
const STAR: Spray = { shape: 'star', seconds: 1.5, from: 0.48, to: 0.24, gravity: 1.8, opacity: 1 };
const WAVE: Spray = { shape: 'ring', seconds: 0.9, from: 0.4, to: 7, gravity: 0, opacity: 0.9 };

const COLORS = [PALETTE.gold, PALETTE.orange, PALETTE.cyan, PALETTE.violet];
const CONFETTI_PIECES = 280;
const STARS = 80;
/** Each rocket's bearing from the way that the runner faces, in radians. They go up in this order. */
const ROCKETS = [-0.7, 0.7, 0, -1, 1, -0.35, 0.35];
const ROCKET_SECONDS = 0.17;

const at = new Vector3();
const velocity = new Vector3();

/** Confetti round the feet, and fireworks ahead, low enough to be seen without looking up. `yaw` is in radians. */
export function celebrate(particles: Particles, feet: Vector3, yaw: number, time: number, random: () => number): void {
  particles.add(WAVE, PALETTE.gold, time, at.copy(feet).setY(feet.y + 0.05));
  // Each piece has its own place, so that none starts at the eye or on top of another.
  for (let i = 0; i < CONFETTI_PIECES; i++) {
    at.setFromCylindricalCoords(2 + 4 * random(), random() * 2 * Math.PI, random()).add(feet);
    velocity.setFromCylindricalCoords(0.5 + random(), random() * 2 * Math.PI, 1.5 + 5.5 * random());
    particles.add(CONFETTI, COLORS[i % COLORS.length], time, at, velocity);
  }
  for (const [rocket, bearing] of ROCKETS.entries()) {
    const [color, launch] = [COLORS[rocket % COLORS.length], time + rocket * ROCKET_SECONDS];
    at.setFromCylindricalCoords(10 + 3 * random(), yaw + Math.PI + bearing, -2).add(feet);
    particles.add(ROCKET, color, launch, at, velocity.set(0, 5.5 + 2 * random(), 0));
    particles.add(BANG, color, launch + ROCKET.seconds, at.add(velocity));
    for (let i = 0; i < STARS; i++) {
      velocity.setFromSphericalCoords((i % 3 ? 6 : 3.2) + random(), Math.acos(1 - (2 * i + 1) / STARS), i * 2.4);
      particles.add(STAR, color, launch + ROCKET.seconds, at, velocity);
    }
  }
}
