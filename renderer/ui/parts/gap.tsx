import { showGap } from '../../game/trial/times.ts';

export function Gap({ ticks }: { ticks: number }) {
  return <span class={ticks > 0 ? 'gap behind' : 'gap ahead'}>{showGap(ticks)}</span>;
}
