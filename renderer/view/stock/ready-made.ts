import { PATTERN_NAMES } from '../scenery/patterns.ts';
import type { Order } from './makers.ts';

/** The low preset's. A machine that needs it can least spare the CPU, and the larger size would add 50 MB to the game. */
const TILE_SIZE = 256;

/** What the build makes, so that no start has to. */
export const READY_MADE: Order[] = [['swirls'], ...PATTERN_NAMES.map((name): Order => ['tile', name, TILE_SIZE])];

export function isReadyMade(order: Order): boolean {
  return READY_MADE.some((each) => String(each) === String(order));
}

/** From the page's folder. */
export function fileOf(order: Order): string {
  return `stock/${order.join('-')}.bin`;
}
