import { t } from '../../../common/words/words.ts';
import type { HudState } from '../../game/state.ts';
import { marksOf, nextMark, showTime } from '../../game/trial/times.ts';
import { BEAT } from '../../game/trial/trial.ts';
import { useGame } from '../context.ts';
import { Gap } from '../parts/gap.tsx';
import { Icon, MedalIcon } from '../parts/icons.tsx';
import { ChallengeLine } from '../screens/offer.tsx';

function Counter({ icon, label, text }: { icon: 'checkpoint' | 'pickup' | 'target'; label: string; text: string }) {
  return text ? (
    <span role="img" aria-label={`${label} ${text}`}>
      <Icon name={icon} />
      {text}
    </span>
  ) : null;
}

/** For a level with pickups and no clock. */
export function Tally({ pickups }: { pickups: string }) {
  return (
    <div class="stopwatch">
      <p key={pickups} class="flash">
        <Counter icon="pickup" label={t('gems')} text={pickups} />
      </p>
    </div>
  );
}

/** The next medal that the player lacks. Once its time has passed, the best that this run can still earn. */
function MedalInReach({ hud, clock }: { hud: HudState; clock: number }) {
  const { session, content } = useGame();
  const { loaded, remote } = session.attempt ?? {};
  if (!loaded || remote || hud.practice) return null;
  const wanted = nextMark(content.level.current?.value.standing?.best?.ticks, loaded.medals)?.ticks ?? 0;
  const mark = marksOf(loaded.medals).find(({ ticks }) => ticks >= Math.max(wanted, clock));
  return mark ? (
    <span>
      <MedalIcon medal={mark.medal} earned />
      {showTime(mark.ticks)}
    </span>
  ) : null;
}

export function TrialHud({ hud, clock }: { hud: HudState; clock: number }) {
  const call = clock < 0 ? String(Math.ceil(-clock / BEAT)) : t('trial-go');
  return (
    <>
      <div class="stopwatch">
        <p class="time" role="timer">
          {showTime(Math.max(0, clock))}
        </p>
        <p class="counters">
          <Counter icon="checkpoint" label={t('gates')} text={hud.checkpoints} />
          <Counter icon="target" label={t('targets')} text={hud.targets} />
          <Counter icon="pickup" label={t('gems')} text={hud.pickups} />
          <MedalInReach hud={hud} clock={clock} />
          {hud.practice && <span>{t('trial-practice')}</span>}
        </p>
        {hud.isWaiting && <ChallengeLine />}
        {hud.isWaiting && <p class="flash">{t('trial-waiting')}</p>}
        {hud.flash && (
          <p key={`${hud.flash.message} ${hud.flash.count}`} class="flash" role="status">
            {t(hud.flash.message, { count: hud.flash.count })} {hud.flash.gap !== null && <Gap ticks={hud.flash.gap} />}
          </p>
        )}
      </div>
      {clock < BEAT && !hud.isWaiting && (
        <p key={call} class="countdown">
          {call}
        </p>
      )}
    </>
  );
}
