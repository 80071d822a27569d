export type { Character, CharacterEvent, CharacterOptions } from './api/character.ts';
export type { Level, Model } from './api/content.ts';
export {
  type Actor,
  type CameraMode,
  type CameraRig,
  type Contact,
  type Move,
  type Solid,
  steer,
} from './api/extend.ts';
export { Simulation } from './api/simulation.ts';
export { type Command, createCommand } from './character/command.ts';
export { FileError } from './formats/text/file-error.ts';
export { Actions } from './input/actions.ts';
export { createInput, type Input, type InputOptions } from './input/input.ts';
export type { Tuning } from './tuning/tuning.ts';
export { View } from './view/view.ts';
