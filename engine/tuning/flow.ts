import { numberKnob, switchKnob } from './knob.ts';

export const FLOW_KNOBS = {
  vault: switchKnob(false, 'A sprint goes over or on to low obstacles.'),
  vaultHeight: numberKnob(1.1, 0, 10, 'm', 'The highest obstacle that is vaulted.'),
  groundSlide: switchKnob(false, 'Crouching at a sprint slides along the ground.'),
  wallRun: switchKnob(false, 'A sprinting jump along a wall runs on it.'),
  wallRunTime: numberKnob(1.5, 0.2, 10, 's', 'The longest run on one wall.'),
  wallKick: switchKnob(false, 'Jumping at a wall in the air kicks off it.'),
  landingRoll: switchKnob(false, 'Rolling just before a hard landing turns the fall into speed.'),
  airJumps: numberKnob(0, 0, 10, '', 'Jumps in the air between two landings.'),
  flowGain: numberKnob(0.2, 0, 1, '×', 'Speed that a vault, ground slide or wall run earns, over `sprintSpeed`.'),
  flowCap: numberKnob(1.5, 1, 4, '×', 'The most speed that can be earned, over `sprintSpeed`.'),
  flowFade: numberKnob(0.2, 0, 10, '×/s', 'Earned speed lost in a second of plain running, over `sprintSpeed`.'),
};
