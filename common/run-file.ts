export const RUN_EXTENSION = 'sfrun';

/** By its name, so that a damaged run is still known for one. Mail and browsers sometimes add an ending of their own. */
export function isRunFile(path: string): boolean {
  return /\.sfrun(\.(json|txt))?$/i.test(path);
}
