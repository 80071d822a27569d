import { joined } from '../kit/legs.ts';
import { butte, CLOUD_LEVEL } from '../kit/nature.ts';
import type { Plan } from '../kit/pieces.ts';
import { ferries } from './ferries.ts';
import { lagoon } from './lagoon.ts';
import { millstones } from './millstones.ts';
import { reservoir } from './reservoir.ts';
import { sluices } from './sluices.ts';

export const crossing: Plan = {
  title: 'The Crossing',
  description: 'Rafts, wheels and ferries over the waterworks. Little here stands still, and you will get wet.',
  spawn: { position: [0, 0.06, 0], yaw: 0 },
  sky: { mood: 'day', sunYaw: -142, sunHeight: 40, cloudLevel: CLOUD_LEVEL },
  medals: { ghost: 'ghosts/crossing.json', author: 45.1, gold: 57, silver: 85, bronze: 120 },
  parts: [
    joined([reservoir, millstones, sluices, ferries, lagoon], { ahead: 0.6, width: 7, required: false }),
    [butte([-48, 4, -92], 16), butte([56, 6, -120], 16), butte([-66, 8, -170], 18), butte([44, 6, -214], 17)],
  ],
};
