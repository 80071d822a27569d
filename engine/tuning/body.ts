import { choiceKnob, numberKnob, switchKnob } from './knob.ts';

export const BODY_KNOBS = {
  stabilisation: numberKnob(1, 0, 1, '', '0: the view rides the head. 1: breathing and gaits never move it.'),
  eye: choiceKnob(['between', 'right'], 'Where in the head the first-person camera sits.'),
  stairSmoothing: numberKnob(0.15, 0, 1, 's', 'How long the eye and hips take to catch up with a step.'),
  weaponSway: numberKnob(
    1,
    0,
    2,
    '',
    'How far the first-person gun swings with steps and trails turns. 0: not at all.',
  ),
  landingDip: switchKnob(true, 'The view dips on landing.'),
  wallRunTilt: numberKnob(0, 0, 20, '°', 'How far the first-person view leans from the wall in a wall run.'),
};
