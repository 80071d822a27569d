/** A layer that the stage's camera sees and a mirror's does not. A reflection costs a draw call for each mesh. */
export const UNREFLECTED = 3;
