import { t } from '../../../common/words/words.ts';
import { maths } from '../../../engine/index.ts';
import type { LapHud } from '../../game/home/lap-race.ts';
import { showTime } from '../../game/trial/times.ts';

/** A race against an inhabitant. */
export function Lap({ lap: { phase, clock, rival, passed, stops } }: { lap: LapHud }) {
  const seconds = clock / maths.TICKS_PER_SECOND;
  const hasCall = phase === 'counting' || (phase === 'racing' && seconds < 1);
  const call = clock < 0 ? String(Math.ceil(-seconds)) : t('trial-go');
  const isOver = phase === 'won' || phase === 'lost';
  return (
    <>
      <div class="stopwatch">
        {phase !== 'invited' && (
          <p class="time" role="timer">
            {showTime(Math.max(0, clock))}
          </p>
        )}
        {!isOver && (
          <p key={`${phase} ${passed}`} class="flash" role="status">
            {t(`lap-${phase}`, { rival, next: passed + 1, stops })}
          </p>
        )}
      </div>
      {hasCall && (
        <p key={call} class="countdown">
          {call}
        </p>
      )}
      {isOver && (
        <p class="countdown verdict" role="status">
          {t(`lap-${phase}`, { rival })}
        </p>
      )}
    </>
  );
}
