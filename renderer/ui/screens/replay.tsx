import type { ComponentChildren, TargetedPointerEvent } from 'preact';
import { showNumber, t } from '../../../common/words/words.ts';
import { REPLAY_BINDINGS, type ReplayAction } from '../../game/replay/controls.ts';
import type { Showing } from '../../game/replay/theatre.ts';
import { SPEEDS } from '../../game/replay/transport.ts';
import { showTime } from '../../game/trial/times.ts';
import { useGame, useGameState, useStore } from '../context.ts';
import { Icon } from '../parts/icons.tsx';
import { CapInHand } from '../parts/prompt.tsx';

/** Pixels of a wheel's notch. */
const NOTCH = 100;

/** Each has its own key and its own button on a pad, so none takes the focus. */
function Control(props: { action: ReplayAction; label?: string; disabled?: boolean; children?: ComponentChildren }) {
  const { action, label, disabled, children } = props;
  const { theatre } = useGame();
  return (
    <button
      type="button"
      class="button"
      tabIndex={-1}
      aria-label={label}
      disabled={disabled}
      onClick={() => theatre.act(action)}
    >
      <span class="caps" aria-hidden="true">
        <CapInHand inputs={REPLAY_BINDINGS[action]} />
      </span>
      {children}
    </button>
  );
}

function Hint({ actions, children }: { actions: ReplayAction[]; children: ComponentChildren }) {
  return (
    <span class="prompt">
      <span class="caps">
        {actions.map((action) => (
          <CapInHand key={action} inputs={REPLAY_BINDINGS[action]} />
        ))}
      </span>
      {children}
    </span>
  );
}

function Hints() {
  const onPad = useGameState().device !== 'keyboard';
  const named = (cap: string, text: string) => (
    <span class="prompt">
      <kbd class={onPad ? 'cap pad' : 'cap'}>{cap}</kbd>
      {text}
    </span>
  );
  return (
    <p class="steering">
      <Hint actions={['rewind', 'skip']}>{t('replay-scrub')}</Hint>
      {named(onPad ? t('input-PadRightStick-whole') : t('replay-drag'), t('replay-look'))}
      {onPad ? (
        named(t('input-PadLeftStick-whole'), t('replay-fly'))
      ) : (
        <Hint actions={['forward', 'left', 'backward', 'right']}>{t('replay-fly')}</Hint>
      )}
      <Hint actions={['sink', 'rise']}>{t('replay-height')}</Hint>
    </p>
  );
}

function Timeline({ showing: { ghost, splits }, tick }: { showing: Showing; tick: number }) {
  const { theatre } = useGame();
  return (
    <div class="timeline">
      <b role="timer">{showTime(tick)}</b>
      <div class="track" style={{ '--filled': tick / ghost.ticks }}>
        {[...new Set(splits)].slice(0, 100).map((split) => (
          <i key={split} style={{ '--at': split / ghost.ticks }} />
        ))}
        <input
          type="range"
          aria-label={t('replay-timeline')}
          aria-valuetext={showTime(tick)}
          min={0}
          max={ghost.ticks}
          value={tick}
          onInput={({ currentTarget }) => theatre.seek(currentTarget.valueAsNumber)}
          onPointerDown={() => theatre.hold(true)}
          onPointerUp={() => theatre.hold(false)}
          onPointerCancel={() => theatre.hold(false)}
        />
      </div>
      <span>{showTime(ghost.ticks)}</span>
    </div>
  );
}

export function ReplayScreen() {
  const { theatre } = useGame();
  const { showing, tick, isPlaying, speed, isFree, showsControls } = useStore(theatre.store);
  if (!showing) return null;
  const next = isPlaying ? 'pause' : tick === showing.ghost.ticks ? 'again' : 'play';

  function look({ currentTarget, pointerId, movementX, movementY }: TargetedPointerEvent<HTMLElement>): void {
    if (currentTarget.hasPointerCapture(pointerId)) theatre.drag(movementX, movementY);
  }
  return (
    <section class={showsControls ? 'screen replay' : 'screen replay bare'} aria-label={t('replay')}>
      <div
        class="scenery"
        onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
        onPointerMove={look}
        onWheel={({ deltaY }) => theatre.zoom(deltaY / NOTCH)}
      />
      <header class="billing">
        <p class="kicker">{showing.title}</p>
        <h2>
          <bdi>{showing.runner}</bdi>
        </h2>
      </header>
      <footer class="transport">
        <Timeline showing={showing} tick={tick} />
        <div class="controls">
          <Control action="play" label={t(`replay-${next}`)}>
            <Icon name={next} />
          </Control>
          <span class="speed">
            <Control action="slower" label={t('replay-slower')} disabled={speed === SPEEDS[0]} />
            <output aria-label={t('replay-speed')}>
              {showNumber(speed, String(speed).split('.')[1]?.length ?? 0)}×
            </output>
            <Control action="faster" label={t('replay-faster')} disabled={speed === SPEEDS.at(-1)} />
          </span>
          <Control action="camera">{isFree ? t('replay-follow') : t('replay-free')}</Control>
          <Control action="photo">{t('replay-photo')}</Control>
          <Control action="hide">{t('replay-hide')}</Control>
          <Control action="back">{t('back')}</Control>
        </div>
        <Hints />
      </footer>
      {!showsControls && (
        <div class="reveal">
          <Control action="hide">{t('replay-show')}</Control>
        </div>
      )}
    </section>
  );
}
