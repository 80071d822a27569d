import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { MAPPING_STEPS } from '../../../common/pads/pads.ts';
import { t } from '../../../common/words/words.ts';
import { answer, askedStep, type Progress, START, skip } from '../../input/mapping.ts';
import { useGame, useGameState } from '../context.ts';
import { Button, Panel } from '../parts/panel.tsx';
import { PadDiagram } from './pad-diagram.tsx';

const STEP_COUNT = MAPPING_STEPS.length;

/** While a menu is open, any button of an unknown pad starts its setup, so that the pad alone is enough. */
export function useUnknownPad(): void {
  const { desktop, menus, notices } = useGame();
  const { pads, screens } = useGameState();
  const unknown = pads.backend === 'sdl' ? pads.connected.find((pad) => !pad.mapped) : undefined;
  const listens = screens.length > 0 && !screens.includes('mapping');

  useEffect(() => {
    if (!unknown) return;
    notices.tell('pad', 'info', t('mapping-needed', { pad: unknown.name }), t('mapping-how'));
  }, [unknown?.id]);

  useLayoutEffect(() => {
    if (!unknown || !listens) return;
    void desktop.listenToPad(unknown.id);
    const stop = desktop.on('pad', (events) => {
      if (events.some((event) => event.type === 'raw' && event.control.kind === 'button')) menus.mapPad(unknown.id);
    });
    return () => {
      stop();
      if (menus.front !== 'mapping') void desktop.listenToPad(null);
    };
  }, [unknown?.id, listens]);
}

export function Mapping() {
  const { desktop, menus, notices } = useGame();
  const { pads, padToMap } = useGameState();
  const pad = pads.connected.find(({ id }) => id === padToMap);
  const [progress, setProgress] = useState<Progress>(START);
  const asked = askedStep(progress);

  useLayoutEffect(() => {
    if (!pad) return menus.back();
    notices.dismiss('pad');
    void desktop.listenToPad(pad.id);
    const stop = desktop.on('pad', (events) => {
      for (const event of events) if (event.type === 'raw') setProgress((before) => answer(before, event.control));
    });
    return () => {
      stop();
      void desktop.listenToPad(null);
    };
  }, [pad?.id]);

  useLayoutEffect(() => {
    if (!pad || asked) return;
    if (Object.keys(progress.answers).length > 0) {
      void desktop.savePadMapping(pad.id, progress.answers).then((saved) => {
        if (saved) notices.tell('pad', 'info', t('mapping-done', { pad: pad.name }));
      });
    }
    menus.back();
  }, [asked]);

  return (
    <Panel
      title={t('mapping-title', { pad: pad?.name ?? '' })}
      class="mapping"
      note={progress.answers.b && t('mapping-note')}
      actions={<Button onClick={() => setProgress(skip)}>{t('mapping-skip')}</Button>}
    >
      <PadDiagram asked={asked} answered={Object.keys(progress.answers)} />
      <p class="kicker">{t('mapping-step', { step: Math.min(progress.index + 1, STEP_COUNT), steps: STEP_COUNT })}</p>
      <h2 aria-live="polite">{asked && t(`mapping-ask-${asked}`)}</h2>
      <progress aria-label={t('mapping-progress')} value={progress.index / STEP_COUNT} />
    </Panel>
  );
}
