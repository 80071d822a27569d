import type { ComponentChildren } from 'preact';
import { t } from '../../../common/words/words.ts';
import { useGame } from '../context.ts';
import { MENU_BINDINGS } from '../menu-input.ts';
import { CapInHand } from './prompt.tsx';

interface PanelProps {
  title: string;
  class?: string;
  /** Beside the title. */
  header?: ComponentChildren;
  /** A line of help, and buttons beside Back. */
  note?: ComponentChildren;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A menu that was opened from another one. */
export function Panel({ title, class: kind = '', header, note, actions, children }: PanelProps) {
  const { menus } = useGame();
  return (
    <div class="screen shaded">
      <section class={`panel ${kind}`} role="dialog" aria-label={title}>
        <header>
          <h2>{title}</h2>
          {header}
        </header>
        <div class="body" tabIndex={-1}>
          {children}
        </div>
        <footer data-row>
          <div class="note" aria-live="polite">
            {note}
          </div>
          {actions}
          <button type="button" class="button" aria-label={t('back')} onClick={() => menus.back()}>
            <CapInHand inputs={MENU_BINDINGS.back} /> {t('back')}
          </button>
        </footer>
      </section>
    </div>
  );
}

interface ButtonProps {
  onClick(): unknown;
  disabled?: boolean;
  children: ComponentChildren;
}

export function Button({ onClick, disabled, children }: ButtonProps) {
  return (
    <button type="button" class="button" disabled={disabled} onClick={onClick}>
      {children}
    </button>
  );
}

/** One line of the title or pause menu. */
export function MenuItem({ onClick, disabled, children }: ButtonProps) {
  return (
    <button type="button" class="item" disabled={disabled} onClick={onClick}>
      {children}
    </button>
  );
}
