import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '../../common/words/languages.ts';
import { bundleOf, type Variables } from '../../common/words/words.ts';
import { type App, resize } from '../support/app.ts';
import { expect } from '../support/test.ts';
import { inspect } from './inspect.ts';

export const LAYOUTS = [
  { name: '140%', width: 960, scale: 140 },
  { name: '960x540', width: 960, scale: 100 },
  { name: '21:9', width: 1260, scale: 100 },
];
export type Layout = (typeof LAYOUTS)[number];
const HEIGHT = 540;
/** What is the same in every language: names, the print on keys and buttons, a room's code, and the paths of files. */
const NAMES = /Surefoot|SDL|\b([A-Z]|[LR][BT]|F\d)\b|\b[A-Z]{5}$|\S*(\d\.json|\.sfrun)/g;
/** A folder to leave a picture of every screen in. */
const PICTURES = process.env.WORDS_PICTURES;

/** A player who reads one language, and looks at each screen in every layout. */
export class Reader {
  readonly faults: string[] = [];
  /** All that was read, by the screen. */
  readonly texts = new Map<string, string[]>();
  private readonly bundle;
  private layout: Layout | undefined;

  constructor(
    readonly app: App,
    readonly language: Language,
    private layouts: Layout[],
  ) {
    const folder = join(import.meta.dirname, '../../locales', language === 'pseudo' ? 'en' : language);
    const files = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
    this.bundle = bundleOf(language, files);
  }

  say(id: string, variables?: Variables): string {
    return this.bundle.formatPattern(this.bundle.getMessage(id).value, variables);
  }

  /** Presses the button that is named by this message, or that has it as its label. */
  choose(id: string, variables?: Variables): Promise<void> {
    const { page } = this.app;
    const name = this.say(id, variables);
    const labelled = page.locator('.label, .item', {
      hasText: new RegExp(`^${name.replace(/[^\p{L}]/gu, '.')}[\\d /]*$`),
    });
    return page.getByRole('button', { name, exact: true }).or(labelled).first().dispatchEvent('click');
  }

  /** In the pseudo-locale, the texts that still have plain letters. */
  untranslated(): string[] {
    return [...this.texts].flatMap(([screen, texts]) =>
      [...new Set(texts)]
        .filter((text) => /[a-z]/i.test(text.replace(NAMES, '')))
        .map((text) => `${screen}: "${text}" is not translated`),
    );
  }

  async see(id: string, variables?: Variables): Promise<void> {
    await expect(this.app.page.getByText(this.say(id, variables)).first()).toBeVisible();
  }

  async read(screen: string): Promise<void> {
    const { page } = this.app;
    // Each screen begins in the layout that the last one ended in.
    this.layouts = this.layouts.toReversed();
    for (const layout of this.layouts) {
      const { name } = layout;
      if (layout !== this.layout) await this.layOut(layout);
      await page.evaluate(() => document.fonts.ready);
      const { faults, texts } = await page.evaluate(inspect);
      this.faults.push(...faults.map((fault) => `${screen} at ${name}: ${fault}`));
      this.texts.set(screen, [...(this.texts.get(screen) ?? []), ...texts]);
      if (!PICTURES) continue;
      await page.screenshot({ path: join(PICTURES, this.language, name.replace(/\W/, ''), `${screen}.png`) });
    }
  }

  private async layOut(layout: Layout): Promise<void> {
    const { page } = this.app;
    await resize(this.app, layout.width, HEIGHT);
    await page.evaluate((interfaceScale) => window.desktop.setSettings({ interfaceScale }), layout.scale);
    await page.waitForFunction(
      (share) => document.documentElement.style.getPropertyValue('--scale') === share,
      String(layout.scale / 100),
    );
    this.layout = layout;
  }
}
