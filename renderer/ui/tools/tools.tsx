import { useEffect, useRef } from 'preact/hooks';
import { t } from '../../../common/words/words.ts';
import { TOOLS } from '../../game/tools.ts';
import { useGame, useGameState } from '../context.ts';
import { Prompt } from '../parts/prompt.tsx';
import { Overlay } from './overlay.tsx';

function TuningPanel() {
  const game = useGame();
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Tweakpane is large, and most players never open it.
    const opening = import('./tuning-pane.ts').then(({ openPane }) => holder.current && openPane(game, holder.current));
    return () => void opening.then((close) => close?.());
  }, [game]);
  return <aside ref={holder} class="tuning" aria-label={t('tools-tuning')} />;
}

export function Tools() {
  const { tools, screens, loading } = useGameState();
  if (loading || screens.length > 1 || (screens.length === 1 && screens[0] !== 'pause')) return null;
  return (
    <>
      {tools.overlay && screens.length === 0 && <Overlay />}
      {tools.tuningPanel && <TuningPanel />}
      <div class="tool-marks">
        {tools.recording && <Prompt inputs={[TOOLS.recording.key]}>{t('tools-stop')}</Prompt>}
        {tools.stepping && <Prompt inputs={[TOOLS.stepping.key]}>{t('tools-tick')}</Prompt>}
        {(tools.stepping || tools.slowMotion) && (
          <Prompt inputs={[TOOLS.slowMotion.key]}>{tools.stepping ? t('tools-go-on') : t('tools-full-speed')}</Prompt>
        )}
      </div>
    </>
  );
}
