import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../common/words/words.ts';
import { type Offer, offersOf } from '../../game/colours.ts';
import type { Livery } from '../../view/home/paint.ts';
import { Showcase } from '../../view/home/showcase.ts';
import { useGame, useGameState } from '../context.ts';
import { Icon } from '../parts/icons.tsx';
import { Panel } from '../parts/panel.tsx';

function Preview({ livery, label }: { livery: Livery; label: string }) {
  const { android } = useGame().director;
  const canvas = useRef<HTMLCanvasElement>(null);
  const shown = useRef(livery);
  shown.current = livery;
  useEffect(() => {
    if (!canvas.current || !android) return;
    const showcase = new Showcase(canvas.current, android);
    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const began = performance.now();
    let request = requestAnimationFrame(function draw(now) {
      request = requestAnimationFrame(draw);
      showcase.draw(shown.current, isStill ? 0 : (now - began) / 1000);
    });
    return () => {
      cancelAnimationFrame(request);
      showcase.dispose();
    };
  }, [android]);
  return <canvas ref={canvas} class="showcase" role="img" aria-label={label} />;
}

function conditionOf({ needs, count }: Offer): string {
  return count === 0 ? t('colours-free') : t(`colours-need-${needs}`, { count });
}

export function ColoursScreen() {
  const { colours } = useGame();
  const state = useGameState();
  const { chosen } = state.wardrobe;
  const offers = offersOf(state);
  const [focused, setFocused] = useState(chosen);
  const shown = offers.find(({ id }) => id === focused) ?? offers[0];
  const note = state.characterPath
    ? t('colours-android-only')
    : shown.isUnlocked
      ? t('colours-note')
      : t('colours-locked');
  return (
    <Panel title={t('menu-colours')} class="tall colours" note={note}>
      <Preview livery={shown} label={t(`colour-${shown.id}`)} />
      <div class="offers" role="radiogroup" aria-label={t('menu-colours')}>
        {offers.map((offer) => (
          // biome-ignore lint/a11y/useSemanticElements: the menus' arrows move the focus, which must not choose.
          <button
            key={offer.id}
            type="button"
            class="row"
            role="radio"
            aria-checked={offer.id === chosen}
            aria-disabled={!offer.isUnlocked}
            data-first={offer.id === chosen || undefined}
            onFocus={() => setFocused(offer.id)}
            onClick={() => colours.choose(offer.id)}
          >
            <span class="swatch" style={{ '--shell': offer.shell, '--trim': offer.trim }} />
            <span class="label">{t(`colour-${offer.id}`)}</span>
            <span class="condition">{conditionOf(offer)}</span>
            <span class="standing">
              {offer.isUnlocked ? (
                <Icon name={offer.id === chosen ? 'tick' : 'open'} />
              ) : (
                `${offer.earned} / ${offer.count}`
              )}
            </span>
          </button>
        ))}
      </div>
    </Panel>
  );
}
