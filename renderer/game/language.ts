import type { Settings } from '../../common/settings/settings.ts';
import { chooseLanguage } from '../../common/words/languages.ts';
import { speak, t } from '../../common/words/words.ts';
import { messageOf } from '../../engine/config.ts';
import { appSource } from './app-source.ts';
import type { Game } from './game.ts';
import { readTranslations } from './translations.ts';

const MOST_MISTAKES_SHOWN = 3;

/** Keeps the language in step with its setting. */
export class LanguageSwitch {
  private setting: Settings['language'] | null = null;

  constructor(private readonly game: Pick<Game, 'store' | 'launch' | 'notices'>) {}

  async follow({ language: setting }: Settings): Promise<void> {
    const { launch, store, notices } = this.game;
    if (!launch || setting === this.setting) return;
    this.setting = setting;
    const language = chooseLanguage(setting, launch.systemLanguages);
    const [{ use, mistakes }] = await Promise.all([
      readTranslations(appSource, launch.manifest, language),
      speak(language),
    ]);
    if (setting !== this.setting) return;
    use();
    store.set({ language });
    const causes = mistakes.slice(0, MOST_MISTAKES_SHOWN).map(messageOf).join('\n');
    if (causes) notices.tell('translations', 'warning', t('notice-check-file'), causes);
    else notices.dismiss('translations');
  }
}
