import { t } from '../../../common/words/words.ts';
import { fileNameOf } from '../../../engine/internal.ts';
import { useGame, useGameState } from '../context.ts';
import { Icon } from './icons.tsx';

/** Files that have no lines to point at. */
const BINARY = /\.(glb|vrm|fbx|bin)$/i;

/** A line as `FILE:LINE:COLUMN: cause` shows its cause first, and its place below. */
function Line({ text }: { text: string }) {
  const [, file, line, column, cause] = /^(.+?):(\d+):(\d+): (.*)$/.exec(text) ?? [];
  if (!file) return <p>{text}</p>;
  return (
    <p>
      <span class="cause">{cause}</span>
      <span class="place" title={file}>
        {BINARY.test(file) ? fileNameOf(file) : `${fileNameOf(file)}:${line}:${column}`}
      </span>
    </p>
  );
}

export function NoticeList() {
  const game = useGame();
  const { notices, locked } = useGameState();
  return (
    <div class="notices">
      {notices.map(({ key, tone, heading, text }) => (
        <div key={key} class={`notice ${tone}`} role={tone === 'info' ? 'status' : 'alert'}>
          <div>
            {heading && <h3>{heading}</h3>}
            {text
              .split('\n')
              .filter(Boolean)
              .map((line) => (
                <Line key={line} text={line} />
              ))}
          </div>
          {tone !== 'info' && !locked && (
            <button
              type="button"
              class="dismiss"
              aria-label={t('notice-dismiss')}
              onClick={() => game.notices.dismiss(key)}
            >
              <Icon name="close" />
            </button>
          )}
        </div>
      ))}
    </div>
  );
}
