import { useGame, useGameState, useStore } from '../context.ts';
import { Standings } from '../hud/race-hud.tsx';
import { MenuItem } from '../parts/panel.tsx';
import { Pause } from './pause.tsx';

const HEADINGS = { lobby: 'In the room', loading: 'Get ready', racing: 'Racing', results: 'Results' };

/** In a room the game cannot pause, and this menu takes the pause menu's place. */
export function PauseOrRoom() {
  const { together, menus, director } = useGame();
  const { level, courses } = useGameState();
  const { room, phase, leader, own, racers } = useStore(together.store);
  if (!room) return <Pause />;
  const leads = leader === own;
  const chooser = leads ? 'You choose' : `${racers.find(({ id }) => id === leader)?.name ?? 'The host'} chooses`;
  return (
    <div class="screen side results room">
      <nav aria-label="Room">
        <p class="kicker">{level?.title}</p>
        <h1>{HEADINGS[phase]}</h1>
        <MenuItem onClick={() => menus.resume()}>Play on</MenuItem>
        {phase === 'racing' && <MenuItem onClick={() => director.backToCheckpoint()}>Back to the checkpoint</MenuItem>}
        {leads &&
          phase !== 'racing' &&
          courses.map(({ path, title }) => (
            <MenuItem key={path} onClick={() => together.choose(path)}>
              Race: {title}
            </MenuItem>
          ))}
        {leads && phase !== 'lobby' && (
          <MenuItem onClick={() => together.choose(null)}>
            {phase === 'results' ? 'Back to the lobby' : 'Call off the race'}
          </MenuItem>
        )}
        <MenuItem onClick={() => menus.open('settings')}>Settings</MenuItem>
        <MenuItem onClick={() => menus.open('controls')}>Controls</MenuItem>
        <MenuItem onClick={() => director.toTitle()}>{room.isHost ? 'Close the room' : 'Leave the room'}</MenuItem>
      </nav>
      <aside class="score" aria-label="The room">
        <div>
          <p class="kicker">
            Room code at <span class="address">{room.address}</span>
          </p>
          <p class="time code">{room.code}</p>
        </div>
        <Standings />
        <p class="practice-note">{chooser} the next race.</p>
      </aside>
    </div>
  );
}
