import { t } from '../../common/words/words.ts';
import { type Actor, maths } from '../../engine/index.ts';

/** The sounds that tell the player something, by the name of their event. */
const TELLING = ['checkpoint', 'pickup', 'target', 'finish', 'unfinished', 'zone', 'respawn', 'launch', 'splash'];
const SHOWN_TICKS = 3 * maths.TICKS_PER_SECOND;
const MOST_SHOWN = 3;

/** The last few sounds, in words. */
export class Captions {
  /** One a line, the latest last. */
  text = '';
  private lines: { words: string; ends: number }[] = [];
  private ticks = 0;
  private target: unknown = null;

  /** After each tick, with what the camera is locked on to. */
  follow(events: Actor['events'], target: unknown): void {
    this.ticks++;
    for (let i = 0; i < events.count; i++) {
      const { name } = events.at(i);
      if (TELLING.includes(name)) this.say(t(`caption-${name}`));
    }
    if (target && target !== this.target) this.say(t('caption-lock'));
    this.target = target;
    if (this.lines[0]?.ends <= this.ticks) this.show(this.lines.slice(1));
  }

  private say(words: string): void {
    this.show([...this.lines.filter((line) => line.words !== words), { words, ends: this.ticks + SHOWN_TICKS }]);
  }

  private show(lines: Captions['lines']): void {
    this.lines = lines.slice(-MOST_SHOWN);
    this.text = this.lines.map(({ words }) => words).join('\n');
  }
}
