import { namesKnob, numberKnob } from './knob.ts';

export const PROP_KNOBS = {
  pushLayers: namesKnob(['default'], 'Layers of the props that the character pushes. Others block it like walls.'),
  pushForce: numberKnob(600, 0, 100_000, 'N', 'The most that the character pushes with.'),
  propFriction: numberKnob(0.6, 0, 2, '', 'Friction of props on the level and on each other.'),
  stepSmoothing: numberKnob(0.04, 0, 1, 's', 'How long the rigid motor takes to rise on to a step.'),
  shotImpulse: numberKnob(40, 0, 10_000, 'N·s', 'How hard a shot knocks a prop.'),
};
