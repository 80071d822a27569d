import { CLOUD_LEVEL } from '../kit/nature.ts';
import type { Plan } from '../kit/pieces.ts';
import { flowCourt } from './flow-court.ts';
import { footwork } from './footwork.ts';
import { grounds } from './grounds.ts';
import { inhabitants } from './inhabitants.ts';
import { keep } from './keep.ts';
import { machines } from './machines.ts';
import { pavilion } from './pavilion.ts';
import { pool } from './pool.ts';
import { portalCourt, portals } from './portal-court.ts';
import { slopes } from './slopes.ts';
import { stores } from './stores.ts';
import { towerAndSlide } from './tower.ts';
import { warren } from './warren.ts';

/** Tall things stand in the north and west, where the sun lights their fronts and their shadows fall outside. */
export const yard: Plan = {
  title: 'The Yard',
  description: 'A court above the clouds, with a place to try every move.',
  spawn: { position: [0, 0.08, 24], yaw: 0 },
  sky: { mood: 'day', sunHeight: 35, cloudLevel: CLOUD_LEVEL },
  parts: [
    grounds,
    pool,
    towerAndSlide,
    slopes,
    footwork,
    keep,
    pavilion,
    machines,
    stores,
    warren,
    flowCourt,
    portalCourt,
  ],
  markers: [...portals, ...inhabitants],
};
