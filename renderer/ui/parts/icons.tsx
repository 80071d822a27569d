import { t } from '../../../common/words/words.ts';
import type { Medal } from '../../game/trial/times.ts';
import { MEDAL_EMBLEMS, MEDAL_PLATE } from '../../view/medal-shapes.ts';

const PATHS = {
  checkpoint: 'M4 21V8a8 6 0 0 1 16 0v13h-3.5V9a4.5 3.5 0 0 0-9 0v12z',
  pickup: 'M12 1l8 11-8 11-8-11z',
  target: 'M12 2a10 10 0 1 0 .01 0zM12 5a7 7 0 1 1-.01 0zM12 8.5a3.5 3.5 0 1 0 .01 0z',
  tick: 'M1.5 13l2.8-2.8 4.7 4.7L19.7 4.2 22.5 7 9 20.5z',
  open: 'M12 3a9 9 0 1 0 .01 0zM12 5a7 7 0 1 1-.01 0z',
  previous: 'M16 4l-8 8 8 8-2.2 2.2L3.6 12 13.8 1.8z',
  next: 'M8 4l8 8-8 8 2.2 2.2L20.4 12 10.2 1.8z',
  play: 'M6 3l15 9-15 9z',
  pause: 'M5 3h5v18H5zM14 3h5v18h-5z',
  again: 'M12 5V1L5.5 6.5 12 12V8a6 6 0 1 1-6 6H3a9 9 0 1 0 9-9z',
  close: 'M5.5 3.3L12 9.8l6.5-6.5 2.2 2.2-6.5 6.5 6.5 6.5-2.2 2.2-6.5-6.5-6.5 6.5-2.2-2.2L9.8 12 3.3 5.5z',
};

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class={`icon ${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} fill-rule="evenodd" />
    </svg>
  );
}

/** Unearned, it is only an outline. */
export function MedalIcon({ medal, earned }: { medal: Medal; earned: boolean }) {
  return (
    <svg
      class={`medal ${medal} ${earned ? 'earned' : ''}`}
      viewBox="-24 -24 48 48"
      role="img"
      aria-label={t(`medal-${medal}`)}
    >
      <path class="plate" d={MEDAL_PLATE} />
      <path class="chevron" d={MEDAL_EMBLEMS[medal]} />
    </svg>
  );
}
