import { t } from '../../../common/words/words.ts';
import { useGame, useGameState } from '../context.ts';
import { MenuItem } from './panel.tsx';

/** Leaves a level the way that the player came: by a portal, or from the title screen. */
export function WayOut() {
  const { director } = useGame();
  if (useGameState().wayHome) return <MenuItem onClick={() => director.goHome()}>{t('portal-back')}</MenuItem>;
  return <MenuItem onClick={() => director.toTitle()}>{t('menu-title')}</MenuItem>;
}
