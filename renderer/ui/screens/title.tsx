import { useGame, useGameState } from '../context.ts';
import { MENU_BINDINGS } from '../menu-input.ts';
import { MenuItem } from '../parts/panel.tsx';
import { Logo } from '../parts/picture.tsx';
import { Prompt } from '../parts/prompt.tsx';

export function Title() {
  const game = useGame();
  const { level, courses, manifest } = useGameState();
  const { menus } = game;
  return (
    <div class="screen side title">
      <div class="scenery" onPointerUp={(event) => event.button === 0 && game.director.restart()} />
      <nav aria-label="Title">
        <Logo />
        <p class="tagline">{manifest?.tagline}</p>
        <MenuItem disabled={!level} onClick={() => game.director.restart()}>
          Play
        </MenuItem>
        {manifest?.courses.length !== 0 && (
          <MenuItem disabled={courses.length === 0} onClick={() => menus.open('courses')}>
            Time trials
          </MenuItem>
        )}
        {manifest?.courses.length !== 0 && <MenuItem onClick={() => menus.open('together')}>Race together</MenuItem>}
        <MenuItem onClick={() => menus.open('workshop')}>Workshop</MenuItem>
        <MenuItem onClick={() => menus.open('settings')}>Settings</MenuItem>
        <MenuItem onClick={() => menus.open('controls')}>Controls</MenuItem>
        <MenuItem onClick={() => menus.open('credits')}>Credits</MenuItem>
        <MenuItem onClick={() => game.quit()}>Quit</MenuItem>
        <footer>
          <Prompt inputs={MENU_BINDINGS.select}>Select</Prompt>
          <span class="version">Version {manifest?.release}</span>
        </footer>
      </nav>
    </div>
  );
}
