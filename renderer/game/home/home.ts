import { t } from '../../../common/words/words.ts';
import { type Level, type Model, maths } from '../../../engine/index.ts';
import { fileNameOf } from '../../../engine/internal.ts';
import { Veils } from '../../view/home/veils.ts';
import type { Director } from '../director.ts';
import type { Parts } from '../parts.ts';
import type { Attempt } from '../session.ts';
import type { GameState } from '../state.ts';
import { translated } from '../translations.ts';
import { medalFor, showTime } from '../trial/times.ts';
import { Inhabitants } from './inhabitants.ts';
import type { LapHud } from './lap-race.ts';
import { portalsOf, roundsOf } from './markers.ts';
import { isNamed, linkPortals, PORTAL, type Portal, Threshold } from './portals.ts';

/** Ticks of play before the inhabitants are sent for, so that they take nothing from the first frames. */
const SETTLING = maths.TICKS_PER_SECOND;

/** The portals and inhabitants of the game's home level. Neither is part of the player's simulation. */
export class Home {
  private attempt: Attempt | null = null;
  private level: Level | null = null;
  /** What the portals were last made from. */
  private listed: Pick<GameState, 'courses' | 'language'> | null = null;
  private portals: Portal[] = [];
  private threshold = new Threshold();
  private veils: Veils | null = null;
  /** They are kept while the player is away, since finding their ways again takes seconds. */
  private inhabitants: Inhabitants | null = null;
  private played = 0;

  constructor(
    private readonly parts: Parts,
    private readonly director: Director,
  ) {}

  get lap(): LapHud | null {
    return this.inhabitants?.race?.hud ?? null;
  }

  /** After each tick. */
  follow(): void {
    const { store, menus, session } = this.parts;
    const attempt = this.sync();
    if (!attempt || !session.presenter) return;
    const { character } = attempt;
    this.inhabitants?.step(character, session.presenter.sound);
    if (!menus.isPlaying) return;
    if (store.state.settings.inhabitants && ++this.played === SETTLING) this.invite(attempt.loaded);
    const crossing = this.threshold.cross(this.portals, character.position, character.grounded);
    if (!crossing) return;
    session.presenter.sound.ui('zone');
    store.set({ wayHome: crossing.back });
    void this.director.play(crossing.portal.card.path);
  }

  /** Before each drawing, in any level: the colours that were won at home are worn everywhere. */
  draw(): void {
    const attempt = this.sync();
    const view = this.parts.session.presenter?.view;
    const own = this.parts.session.attempt?.character;
    // A replay has a simulation of its own.
    const character = own?.simulation === view?.simulation ? own : view?.simulation.characters[0];
    const isAndroid = character?.model === this.director.android;
    this.parts.colours.dress((isAndroid && character && view?.figureOf(character)) || null);
    this.veils?.show(attempt !== null);
    if (attempt && view) this.inhabitants?.draw(view.fraction, attempt.simulation.tuning.height);
  }

  /** Catches up with the game. Gives the attempt if it is free play at home: no recording, replay, playthrough or room. */
  private sync(): Attempt | null {
    const { attempt, presenter } = this.parts.session;
    const { level, manifest, tools, watching, settings, courses, language } = this.parts.store.state;
    const isFree =
      level?.path === manifest?.home && !attempt?.trial && !attempt?.remote && !tools.recording && !watching;
    const present = isFree && presenter?.view?.simulation === attempt?.simulation ? attempt : null;
    // The file was saved, or is at another scale.
    const isReloaded = present && this.attempt && present.loaded !== this.level;
    if (isReloaded || !settings.inhabitants) this.dismiss();
    if (present !== this.attempt) {
      this.attempt = present;
      this.threshold = new Threshold();
      this.inhabitants?.hide();
    }
    if (!present) return null;
    if (present.loaded !== this.level || courses !== this.listed?.courses || language !== this.listed.language) {
      if (present.loaded !== this.level) this.check(present.loaded);
      this.level = present.loaded;
      this.listed = { courses, language };
      this.hang(linkPortals(portalsOf(present.loaded), courses));
    }
    return present;
  }

  private check(level: Level): void {
    const { notices, trials, store } = this.parts;
    const lost = portalsOf(level).find(({ course }) => !trials.courses.some(({ file }) => isNamed(file, course)));
    if (!lost) return;
    const place = { file: fileNameOf(store.state.level?.path ?? ''), place: lost.position.map(Math.round).join(', ') };
    notices.tell('portal', 'warning', t('portal-lost'), t('portal-lost.cause', { ...place, course: lost.course }));
  }

  private hang(portals: Portal[]): void {
    const stage = this.parts.session.presenter?.stage;
    this.portals = portals;
    if (!stage || (portals.length === 0 && !this.veils)) return;
    const chapters = [...new Set(this.listed?.courses.map(({ chapter }) => chapter))];
    this.veils ??= new Veils(stage, PORTAL);
    this.veils.hang(
      portals.map(({ card: { title, chapter, best, medals }, ...place }) => ({
        ...place,
        title: translated(title),
        chapter: translated(chapter),
        hue: chapters.indexOf(chapter),
        medal: best && medalFor(best.ticks, medals),
        time: best ? showTime(best.ticks) : t('course-no-time'),
      })),
    );
  }

  private invite(level: Level): void {
    const { store, workshop, tunings, session, notices } = this.parts;
    const [path, rounds] = [store.state.level?.path, roundsOf(level)];
    if (!path || rounds.length === 0 || !session.presenter) return;
    const casting = { path, scale: workshop.scaleOf(path), rules: tunings.rules };
    this.inhabitants = new Inhabitants(
      casting,
      rounds,
      this.director.android as Model,
      session.presenter.stage,
      (cause) => {
        this.inhabitants?.dispose();
        this.inhabitants = null;
        notices.tell('inhabitants', 'warning', t('inhabitants-failed'), cause);
      },
    );
  }

  private dismiss(): void {
    this.inhabitants?.dispose();
    this.inhabitants = null;
    this.played = 0;
  }
}
