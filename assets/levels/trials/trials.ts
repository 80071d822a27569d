import { lastWhistle } from './foundry/last-whistle.ts';
import { nightShift } from './foundry/night-shift.ts';
import { pour } from './foundry/pour.ts';
import { smokestacks } from './foundry/smokestacks.ts';
import { greatBell } from './monastery/great-bell.ts';
import { icefallTrial } from './monastery/icefall.ts';
import { pilgrimSteps } from './monastery/pilgrim-steps.ts';
import { prayerWheels } from './monastery/prayer-wheels.ts';
import { aqueduct } from './town/aqueduct.ts';
import { belfry } from './town/belfry.ts';
import { longWall } from './town/long-wall.ts';
import { marketDay } from './town/market-day.ts';

export const TRIALS = [
  ...[marketDay, aqueduct, longWall, belfry],
  ...[pilgrimSteps, icefallTrial, prayerWheels, greatBell],
  ...[nightShift, pour, smokestacks, lastWhistle],
];
