import { ACTIONS } from '../../../common/actions.ts';
import { useGame, useGameState } from '../context.ts';
import { MenuItem } from '../parts/panel.tsx';
import { MovePrompt, Prompt } from '../parts/prompt.tsx';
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
  const { level, checklist, bindings, courses, resuming, graphicsLost } = useGameState();
  const { menus } = game;
  return (
    <div class="screen side pause">
      <div class="scenery" onPointerUp={(event) => event.button === 0 && menus.resume()} />
      <nav aria-label="Paused">
        <p class="kicker">{level?.title}</p>
        <h1>Paused</h1>
        <MenuItem onClick={() => menus.resume()}>
          Resume
          {(resuming || graphicsLost) && <span class="waiting" role="status" aria-label="in a moment" />}
        </MenuItem>
        {level?.isTrial && <MenuItem onClick={() => game.director.backToCheckpoint()}>Back to the checkpoint</MenuItem>}
        <MenuItem onClick={() => game.director.restart()}>Restart</MenuItem>
        {checklist && (
          <MenuItem onClick={() => menus.open('checklist')}>
            Checklist <small>{countDone([...checklist.gems, ...checklist.stations])}</small>
          </MenuItem>
        )}
        {courses.length > 0 && <MenuItem onClick={() => menus.open('courses')}>Time trials</MenuItem>}
        <MenuItem onClick={() => menus.open('workshop')}>Workshop</MenuItem>
        <MenuItem onClick={() => menus.open('settings')}>Settings</MenuItem>
        <MenuItem onClick={() => menus.open('controls')}>Controls</MenuItem>
        <MenuItem onClick={() => game.director.toTitle()}>Title screen</MenuItem>
        <MenuItem onClick={() => game.quit()}>Quit</MenuItem>
      </nav>
      <aside class="reminders" aria-label="Your controls">
        <MovePrompt>Move</MovePrompt>
        {REMINDERS.map((action) => (
          <Prompt key={action} inputs={bindings[action]}>
            {ACTIONS.buttons[action].label}
          </Prompt>
        ))}
      </aside>
    </div>
  );
}
