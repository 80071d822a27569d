/** An object with the same properties as `shape`, which reads and writes them elsewhere. */
export function liveView<Values extends object>(
  shape: Values,
  read: () => Values,
  write?: (changes: Partial<Values>) => void,
): Values {
  const view = {};
  for (const name of Object.keys(shape) as (keyof Values)[]) {
    const set = write && ((value: unknown) => write({ [name]: value } as Partial<Values>));
    Object.defineProperty(view, name, { enumerable: true, get: () => read()[name], set });
  }
  return view as Values;
}
