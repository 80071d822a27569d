import { t } from '../../../common/words/words.ts';
import { useGame, useGameState, useLevelText, useStore } from '../context.ts';
import { Hints } from './hints.tsx';
import { Lap } from './lap-hud.tsx';
import { Reticle } from './reticle.tsx';
import { Tally, TrialHud } from './trial-hud.tsx';

export function Hud() {
  const game = useGame();
  const hud = useStore(game.hud);
  // In a room the standings have that corner.
  const introduces = !useStore(game.together.store).room && hud.isFresh;
  const { settings, locked, device, watching, tools } = useGameState();
  const { title, description } = useLevelText();
  const hasDot = hud.weaponOut || (settings.centreDot && hud.cameraMode === 'first-person');
  const translate = `${hud.crosshairX}vw ${-hud.crosshairY}vh`;
  return (
    <div class="hud">
      {hasDot && <Reticle isAiming={hud.weaponOut} translate={translate} />}
      {settings.captions && hud.captions && (
        <p class="captions" role="log">
          {hud.captions}
        </p>
      )}
      {hud.clock !== null && <TrialHud hud={hud} clock={hud.clock} />}
      {hud.lap && <Lap lap={hud.lap} />}
      {hud.clock === null && !hud.lap && hud.pickups && <Tally pickups={hud.pickups} />}
      {introduces && (
        <div class="place-name">
          <h2>{title}</h2>
          <p>{description}</p>
        </div>
      )}
      {!watching && !tools.tuningPanel && (
        <Hints move={hud.move} cameraMode={hud.cameraMode} weaponOut={hud.weaponOut} isFresh={hud.isFresh} />
      )}
      {!locked && !watching && device === 'keyboard' && <p class="click-prompt">{t('hud-click')}</p>}
    </div>
  );
}
