import { numberKnob, switchKnob } from './knob.ts';

export const CAMERA_KNOBS = {
  pitchLimit: numberKnob(85, 0, 90, '°', 'How far the first-person view looks up and down.'),
  cameraDistance: numberKnob(4, 0.5, 50, 'm', 'Resting distance of the orbit camera.'),
  cameraNearest: numberKnob(1.5, 0.5, 50, 'm', 'Nearest zoom of the free camera.'),
  cameraFarthest: numberKnob(9, 0.5, 100, 'm', 'Farthest zoom of the free camera.'),
  mergeHeightAndZoom: switchKnob(false, 'One axis raises the free camera and moves it away, for a stick.'),
  shoulderOffset: numberKnob(0, -2, 2, 'm', 'Moves the free camera to the right of the character.'),
  shoulderAim: switchKnob(false, 'With the gun drawn, the third-person camera moves in over the shoulder.'),
  targetRange: numberKnob(12, 0, 200, 'm', 'How far lock-on reaches.'),
};
