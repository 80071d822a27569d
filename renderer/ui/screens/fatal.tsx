import { useGame, useGameState } from '../context.ts';
import { Button } from '../parts/panel.tsx';
import { Logo } from '../parts/picture.tsx';

export function Fatal() {
  const game = useGame();
  const { fatal } = useGameState();
  return (
    <div class="screen fatal">
      <Logo />
      <div role="alert">
        <h2>The game cannot run</h2>
        <p>{fatal}</p>
      </div>
      <div data-row>
        <Button onClick={() => location.reload()}>Try again</Button>
        <Button onClick={() => game.desktop.openConfigFolder()}>Open the log's folder</Button>
        <Button onClick={() => game.quit()}>Quit</Button>
      </div>
    </div>
  );
}
