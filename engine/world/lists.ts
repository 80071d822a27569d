// Whatever the simulation keeps several of, it keeps in the order of their ids, however they came and went.

/** Up to this many items are sorted quicker by insertion, and without allocating. */
const FEW = 24;

export function byId(first: { readonly id: number }, second: { readonly id: number }): number {
  return first.id - second.id;
}

/** Sorts the first `count` items of a list. */
export function sortStart<Item>(list: Item[], count: number, compare: (first: Item, second: Item) => number): void {
  if (count > FEW) {
    list.length = count;
    list.sort(compare);
    return;
  }
  for (let i = 1; i < count; i++) {
    const item = list[i];
    let at = i;
    for (; at > 0 && compare(list[at - 1], item) > 0; at--) list[at] = list[at - 1];
    list[at] = item;
  }
}

/** The place of the first item whose id is not below this one. */
export function placeOfId(list: readonly { readonly id: number }[], id: number): number {
  let low = 0;
  for (let high = list.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (list[middle].id < id) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function insertById<Item extends { readonly id: number }>(list: Item[], item: Item): void {
  list.splice(placeOfId(list, item.id), 0, item);
}

/** Returns the item that had the id, if any. */
export function removeById<Item extends { readonly id: number }>(list: Item[], id: number): Item | undefined {
  const at = placeOfId(list, id);
  return list[at]?.id === id ? list.splice(at, 1)[0] : undefined;
}
