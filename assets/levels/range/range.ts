import { joined } from '../kit/legs.ts';
import { butte, CLOUD_LEVEL } from '../kit/nature.ts';
import type { Plan } from '../kit/pieces.ts';
import { market } from './market.ts';
import { ramparts } from './ramparts.ts';
import { rotunda } from './rotunda.ts';
import { skittles } from './skittles.ts';
import { warehouse } from './warehouse.ts';

/** A ring around the finish, so that a target that was missed can be seen and shot from there. */
export const range: Plan = {
  title: 'The Range',
  description: 'Twenty targets around a market at sundown, with crates to shoot, shove and climb.',
  spawn: { position: [0, 0.06, 0], yaw: 0 },
  sky: { mood: 'evening', sunYaw: 172, sunHeight: 23, cloudLevel: CLOUD_LEVEL },
  medals: { ghost: 'ghosts/range.json', author: 42.6, gold: 55, silver: 80, bronze: 120 },
  parts: [
    joined([market, warehouse, ramparts, skittles, rotunda], { ahead: 3.3, width: 4.2, required: true }),
    [butte([-48, 10, -84], 18), butte([30, 14, -108], 20), butte([112, 4, -50], 15), butte([-48, -4, 8], 13)],
  ],
};
