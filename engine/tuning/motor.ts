import { choiceKnob, numberKnob } from './knob.ts';

export const MOTOR_KNOBS = {
  motor: choiceKnob(['kinematic', 'rigid'], 'A swept capsule, or a cannon-es body that props can knock back.'),
  radius: numberKnob(
    0.3,
    0.05,
    2,
    'm',
    'Radius of the capsule, up to half its present height. Gaps narrower than twice this stop the character.',
  ),
  height: numberKnob(1.8, 0.3, 10, 'm', 'Standing height. Any model is scaled to it.'),
  crouchHeight: numberKnob(1.2, 0.1, 10, 'm', 'Height in a crouch or a roll.'),
  mass: numberKnob(75, 1, 5000, 'kg', 'The weight that presses on a prop underfoot.'),
  gravity: numberKnob(20, 0.1, 200, 'm/s²', 'Pulls characters and props down.'),
  fallSpeed: numberKnob(60, 1, 200, 'm/s', 'Gravity speeds a fall up to this and no further.'),
  slopeLimit: numberKnob(50, 0, 89, '°', 'Steepest walkable slope. Steeper ones are walls.'),
  stepUp: numberKnob(0.35, 0, 3, 'm', 'Highest edge climbed without a jump, up to the present height less the radius.'),
  stepDown: numberKnob(0.35, 0, 3, 'm', 'Deepest drop followed without leaving the ground.'),
};
