import { t } from '../../../common/words/words.ts';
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
        <h2>{t('fatal')}</h2>
        <p>{fatal}</p>
      </div>
      <div data-row>
        <Button onClick={() => location.reload()}>{t('fatal-retry')}</Button>
        <Button onClick={() => game.desktop.openConfigFolder()}>{t('fatal-log')}</Button>
        <Button onClick={() => game.quit()}>{t('menu-quit')}</Button>
      </div>
    </div>
  );
}
