import { joined } from '../kit/legs.ts';
import { butte, CLOUD_LEVEL } from '../kit/nature.ts';
import type { Plan } from '../kit/pieces.ts';
import { brokenBridge } from './broken-bridge.ts';
import { cloister } from './cloister.ts';
import { lowerTown } from './lower-town.ts';
import { rooftops } from './rooftops.ts';
import { summit } from './summit.ts';

export const climb: Plan = {
  title: 'The Climb',
  description: 'Up a town of cliffs by stairs, ladders and ledges, to the dome at the very top.',
  spawn: { position: [0, 0.06, 0], yaw: 0 },
  sky: { mood: 'morning', sunYaw: 150, sunHeight: 33, cloudLevel: CLOUD_LEVEL },
  medals: { ghost: 'ghosts/climb.json', author: 38.1, gold: 52, silver: 85, bronze: 120 },
  parts: [
    joined([lowerTown, brokenBridge, cloister, rooftops, summit], { ahead: 0.6, width: 7, required: false }),
    [butte([42, 8, -62], 16), butte([-52, 20, -104], 20), butte([36, 30, -150], 18), butte([-46, -6, -30], 14)],
  ],
};
