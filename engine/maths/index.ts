// What makers get as `maths`. All of it rounds alike on every JavaScript engine.
export * from './portable.ts';
export { flatten, lookDirection, rotateY } from './rotation.ts';
export { DEGREE, smoothing, TICK, TICKS_PER_SECOND, wrapAngle, yawOf } from './units.ts';
