import { type Goods, type Makers, make, type Order } from './makers.ts';
import { fileOf, isReadyMade } from './ready-made.ts';

/** By order. Together they are a few tens of megabytes at most, and the next level wants them again. */
const made = new Map<string, Goods>();
/** What has yet to be delivered. Each settles once it has been, or has failed. */
const awaited = new Map<string, Promise<void>>();

/** Sends for whatever of these is neither in stock nor on its way: from the build's files, or else from another thread. */
export function stockUp(all: Order[]): void {
  const orders = all.filter((order) => !made.has(String(order)) && !awaited.has(String(order)));
  for (const order of orders.filter(isReadyMade)) awaited.set(String(order), read(order));
  commission(orders.filter((order) => !isReadyMade(order)));
}

async function read(order: Order): Promise<void> {
  try {
    const response = await fetch(fileOf(order));
    if (response.ok) made.set(String(order), new Uint8Array(await response.arrayBuffer()));
  } catch {
    // `obtain` makes it instead.
  }
  awaited.delete(String(order));
}

function commission(orders: Order[]): void {
  if (orders.length === 0) return;
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  for (const key of orders.map(String)) {
    const arrival = new Promise<void>((resolve) => {
      const settle = (): void => {
        awaited.delete(key);
        resolve();
      };
      worker.addEventListener('error', settle);
      worker.addEventListener('message', ({ data: [order, goods] }: MessageEvent<[Order, Goods]>) => {
        if (String(order) !== key) return;
        made.set(key, goods);
        settle();
      });
    });
    awaited.set(key, arrival);
  }
  worker.postMessage(orders);
}

/** Settles once it has been delivered. Undefined where there is nothing to wait for. */
export function arrivalOf(...order: Order): Promise<void> | undefined {
  return awaited.get(String(order));
}

/** From the stock, or else made here and now. */
export function obtain<Wanted extends Order>(...order: Wanted): ReturnType<Makers[Wanted[0]]> {
  const goods = made.get(String(order)) ?? make(order);
  made.set(String(order), goods);
  return goods as ReturnType<Makers[Wanted[0]]>;
}
