import { t } from '../../common/words/words.ts';

const KEY = 'together.name';

/** For its `TextEntry`. */
export const NAME_FIELD = { keys: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ-_.!1234567890', length: 24 };

/** What others see: in a race, and on an exported run. */
export function playerName(): string {
  return localStorage.getItem(KEY) ?? t('together-default-name');
}

export function setPlayerName(name: string): void {
  localStorage.setItem(KEY, name);
}
