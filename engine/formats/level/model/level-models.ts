// What turns a glTF file or a three.js scene into pieces. A level of plain shapes never fetches it.
export { readModel } from './model.ts';
export { addModel } from './place.ts';
export { readScene } from './scene.ts';
