import type { Settings } from '../../common/settings/settings.ts';
import { chooseLanguage } from '../../common/words/languages.ts';
import { speak } from '../../common/words/words.ts';
import type { Game } from './game.ts';

/** Keeps the language in step with its setting. */
export class LanguageSwitch {
  private setting: Settings['language'] | null = null;

  constructor(private readonly game: Pick<Game, 'store' | 'launch'>) {}

  async follow({ language: setting }: Settings): Promise<void> {
    const { launch, store } = this.game;
    if (!launch || setting === this.setting) return;
    this.setting = setting;
    const language = chooseLanguage(setting, launch.systemLanguages);
    if (await speak(language)) store.set({ language });
  }
}
