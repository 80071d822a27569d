import { t } from '../../../common/words/words.ts';
import { translated } from '../../game/translations.ts';
import { useGame, useGameState } from '../context.ts';
import { MENU_BINDINGS } from '../menu-input.ts';
import { MenuItem } from '../parts/panel.tsx';
import { Logo } from '../parts/picture.tsx';
import { Prompt } from '../parts/prompt.tsx';

export function Title() {
  const game = useGame();
  const { level, courses, manifest, isStarting } = useGameState();
  const { menus, director } = game;
  return (
    <div class="screen side title">
      <div class="scenery" onPointerUp={(event) => event.button === 0 && director.playFromTitle()} />
      <nav aria-label={t('title-menu')}>
        <Logo />
        <p class="tagline" elementtiming="title">
          {translated(manifest?.tagline)}
        </p>
        <MenuItem disabled={!level && !isStarting} onClick={() => director.playFromTitle()}>
          {t('menu-play')}
        </MenuItem>
        {manifest?.courses.length !== 0 && (
          <MenuItem disabled={courses.length === 0 && !isStarting} onClick={() => director.showCourses()}>
            {t('menu-trials')}
          </MenuItem>
        )}
        {manifest?.courses.length !== 0 && (
          <MenuItem onClick={() => menus.open('together')}>{t('menu-together')}</MenuItem>
        )}
        <MenuItem onClick={() => menus.open('workshop')}>{t('menu-workshop')}</MenuItem>
        <MenuItem onClick={() => menus.open('settings')}>{t('menu-settings')}</MenuItem>
        <MenuItem onClick={() => menus.open('controls')}>{t('menu-controls')}</MenuItem>
        <MenuItem onClick={() => menus.open('credits')}>{t('menu-credits')}</MenuItem>
        <MenuItem onClick={() => game.quit()}>{t('menu-quit')}</MenuItem>
        <footer>
          <Prompt inputs={MENU_BINDINGS.select}>{t('title-select')}</Prompt>
          <span class="version">{t('title-version', { release: manifest?.release ?? '' })}</span>
        </footer>
      </nav>
    </div>
  );
}
