import { t } from '../../../common/words/words.ts';
import { useGame, useLevelText, useStore } from '../context.ts';
import { Standings } from '../hud/race-hud.tsx';
import { MenuItem } from '../parts/panel.tsx';
import { Pause } from './pause.tsx';

/** In a room the game cannot pause, and this menu takes the pause menu's place. */
export function PauseOrRoom() {
  const { together, menus, director } = useGame();
  const level = useLevelText();
  const { room, phase, leader, own, racers } = useStore(together.store);
  if (!room) return <Pause />;
  const leads = leader === own;
  const name = racers.find(({ id }) => id === leader)?.name;
  const otherChooses = name ? t('room-leader-chooses', { name }) : t('room-host-chooses');
  return (
    <div class="screen side results room">
      <nav aria-label={t('room')}>
        <p class="kicker">{level.title}</p>
        <h1>{t(`room-phase-${phase}`)}</h1>
        <MenuItem onClick={() => menus.resume()}>{t('room-play')}</MenuItem>
        {phase === 'racing' && <MenuItem onClick={() => director.backToCheckpoint()}>{t('menu-checkpoint')}</MenuItem>}
        {leads && phase !== 'racing' && <MenuItem onClick={() => menus.open('races')}>{t('room-choose')}</MenuItem>}
        {leads && phase !== 'lobby' && (
          <MenuItem onClick={() => together.choose(null)}>
            {phase === 'results' ? t('room-to-lobby') : t('room-call-off')}
          </MenuItem>
        )}
        <MenuItem onClick={() => menus.open('settings')}>{t('menu-settings')}</MenuItem>
        <MenuItem onClick={() => menus.open('controls')}>{t('menu-controls')}</MenuItem>
        <MenuItem onClick={() => director.toTitle()}>{room.isHost ? t('room-close') : t('room-leave')}</MenuItem>
      </nav>
      <aside class="score" aria-label={t('room-details')}>
        <div>
          <p class="kicker">
            {t('room-code-at')} <span class="address">{room.address}</span>
          </p>
          <p class="time code">{room.code}</p>
        </div>
        <Standings />
        <p class="practice-note">{leads ? t('room-you-choose') : otherChooses}</p>
      </aside>
    </div>
  );
}
