import { type Goods, type Makers, make, type Order } from './makers.ts';

/** By order. Together they are a few tens of megabytes at most, and the next level wants them again. */
const made = new Map<string, Goods>();
/** What the other thread has yet to deliver. Each settles once it has, or has failed. */
const awaited = new Map<string, Promise<void>>();

/** Has another thread make whatever of these is neither in stock nor on its way. */
export function stockUp(all: Order[]): void {
  const orders = all.filter((order) => !made.has(String(order)) && !awaited.has(String(order)));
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

/** Settles once the other thread is done with it. Undefined where there is nothing to wait for. */
export function arrivalOf(...order: Order): Promise<void> | undefined {
  return awaited.get(String(order));
}

/** From the stock, or else made here and now. */
export function obtain<Wanted extends Order>(...order: Wanted): ReturnType<Makers[Wanted[0]]> {
  const goods = made.get(String(order)) ?? make(order);
  made.set(String(order), goods);
  return goods as ReturnType<Makers[Wanted[0]]>;
}
