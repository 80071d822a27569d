import { t } from '../../common/words/words.ts';
import { messageOf } from '../../engine/config.ts';
import { type Character, FileError, type Level } from '../../engine/index.ts';
import { Orchestra } from '../view/sound/music/orchestra.ts';
import { themeOf } from '../view/sound/music/themes/themes.ts';
import { mediaUrl } from './media.ts';
import type { Notices } from './notices.ts';

/** Plays the game's own music, or else a maker's files. An element decodes as it plays, so a long track costs little. */
export class Music {
  private readonly audio = document.body.appendChild(new Audio());
  private readonly orchestra = new Orchestra();
  private tracks: readonly string[] = [];
  /** Counts the tracks begun, so that one that was slow to load does not cut in on its successor. */
  private turn = 0;

  constructor(private readonly notices: Notices) {}

  /** From 0 to 1. Squared, since the ear hears ratios. */
  setVolume(volume: number): void {
    this.audio.volume = volume ** 2;
    this.orchestra.setGain(volume ** 2);
  }

  /** After each frame, with whoever is being played. */
  follow(character: Character | undefined): void {
    const velocity = character?.actor.motor.state.velocity;
    this.orchestra.follow(velocity ? Math.hypot(velocity.x, velocity.z) : 0);
  }

  /** Plays `files` in turn, over and over, or without them the level's theme. What is playing already goes on. */
  play(level: Level, files: readonly string[] | undefined): void {
    this.orchestra.play(files ? null : themeOf(level));
    const tracks = files ?? [];
    if (tracks.join('\n') === this.tracks.join('\n')) return;
    this.tracks = tracks;
    void this.begin(tracks);
  }

  private async begin([track, ...rest]: readonly string[]): Promise<void> {
    const { audio } = this;
    const turn = ++this.turn;
    audio.pause();
    if (!track) return;
    try {
      const url = await mediaUrl(track);
      if (turn !== this.turn) return URL.revokeObjectURL(url);
      URL.revokeObjectURL(audio.src);
      Object.assign(audio, { src: url, loop: rest.length === 0, onended: () => this.begin([...rest, track]) });
      await audio.play();
    } catch (error) {
      if (turn !== this.turn) return;
      const fault = error instanceof FileError ? error : new FileError(track, 'it is not audio that can be decoded');
      this.notices.tell('music', 'warning', t('notice-bad-track'), messageOf(fault));
      await this.begin(rest);
    }
  }
}
