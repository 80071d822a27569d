import { t } from '../../../common/words/words.ts';
import { useGame, useGameState, useLevelText } from '../context.ts';
import { MenuItem } from '../parts/panel.tsx';
import { MovePrompt, Prompt } from '../parts/prompt.tsx';
import { WayOut } from '../parts/way-out.tsx';
import { countDone } from './checklist.tsx';

const REMINDERS = [
  'jump',
  'sprint',
  'crouch',
  'roll',
  'target',
  'view',
  'draw',
  'fire',
  'checkpoint',
  'restart',
] as const;

export function Pause() {
  const game = useGame();
  const { level, checklist, bindings, courses, resuming, graphicsLost, manifest } = useGameState();
  const { title } = useLevelText();
  const { menus } = game;
  return (
    <div class="screen side pause">
      <div class="scenery" onPointerUp={(event) => event.button === 0 && menus.resume()} />
      <nav aria-label={t('paused')}>
        <p class="kicker">{title}</p>
        <h1>{t('paused')}</h1>
        <MenuItem onClick={() => menus.resume()}>
          {t('pause-resume')}
          {(resuming || graphicsLost) && <span class="waiting" role="status" aria-label={t('pause-resuming')} />}
        </MenuItem>
        {level?.isTrial && <MenuItem onClick={() => game.director.backToCheckpoint()}>{t('menu-checkpoint')}</MenuItem>}
        <MenuItem onClick={() => game.director.restart()}>{t('menu-restart')}</MenuItem>
        {checklist && (
          <MenuItem onClick={() => menus.open('checklist')}>
            {t('menu-checklist')} <small>{countDone([...checklist.gems, ...checklist.stations])}</small>
          </MenuItem>
        )}
        {!manifest?.character && <MenuItem onClick={() => menus.open('colours')}>{t('menu-colours')}</MenuItem>}
        {courses.length > 0 && <MenuItem onClick={() => menus.open('courses')}>{t('menu-trials')}</MenuItem>}
        <MenuItem onClick={() => menus.open('workshop')}>{t('menu-workshop')}</MenuItem>
        <MenuItem onClick={() => menus.open('settings')}>{t('menu-settings')}</MenuItem>
        <MenuItem onClick={() => menus.open('controls')}>{t('menu-controls')}</MenuItem>
        <WayOut />
        <MenuItem onClick={() => game.quit()}>{t('menu-quit')}</MenuItem>
      </nav>
      <aside class="reminders" aria-label={t('pause-controls')}>
        <MovePrompt>{t('hint-move')}</MovePrompt>
        {REMINDERS.map((action) => (
          <Prompt key={action} inputs={bindings[action]}>
            {t(`action-${action}`)}
          </Prompt>
        ))}
      </aside>
    </div>
  );
}
