import { stemOf } from '../../common/manifest.ts';
import {
  holdAtStart,
  RACE_RULES,
  type RaceNotice,
  type RaceOrder,
  raceNoticeSchema,
  START_TICK,
} from '../../common/race.ts';
import { t } from '../../common/words/words.ts';
import type { Character, Command, Level } from '../../engine/index.ts';
import { fileNameOf } from '../../engine/internal.ts';
import { Client } from '../../engine/net.ts';
import type { Director } from './director.ts';
import { retell } from './online-reasons.ts';
import type { Parts } from './parts.ts';
import type { Remote } from './session.ts';
import type { HudState } from './state.ts';
import { Store } from './store.ts';
import { BEAT } from './trial/trial.ts';

const LOBBY: RaceNotice = { phase: 'lobby', leader: -1, racers: [] };

interface TogetherState extends RaceNotice {
  isJoining: boolean;
  /** Why the last try to host or join failed. */
  refusal: string;
  room: { address: string; code: string; isHost: boolean } | null;
  /** The id of the player's character. */
  own: number;
}

/** Racing together: plays the session from a server, through the main process. */
export class Together implements Remote {
  readonly store = new Store<TogetherState>({ ...LOBBY, isJoining: false, refusal: '', room: null, own: -1 });
  private client: Client | null = null;
  private stopListening = (): void => {};
  /** The server starts everybody in first person. */
  private wantsOrbit = false;
  private wantsRespawn = false;
  private lastCall = 0;

  constructor(
    private readonly parts: Parts,
    private readonly director: Director,
  ) {}

  get pace(): number {
    return this.client?.pace ?? 1;
  }

  get hud(): Partial<HudState> {
    const character = this.client?.character;
    const { phase, racers, own } = this.store.state;
    if (!character || phase === 'lobby' || phase === 'loading') return {};
    const { course, simulation } = character;
    const share = (done: number, role: 'checkpoint' | 'pickup' | 'target'): string => {
      const total = simulation.world.withRole(role).length;
      return total > 0 ? `${done} / ${total}` : '';
    };
    return {
      clock: racers.find(({ id }) => id === own)?.ticks ?? simulation.ticks - START_TICK,
      checkpoints: share(course.splits.length, 'checkpoint'),
      pickups: share(course.pickups, 'pickup'),
      targets: share(course.targets, 'target'),
      flash: this.isEarly(character) ? { message: 'trial-unfinished', count: course.missing, gap: null } : null,
    };
  }

  async enter(order: RaceOrder): Promise<void> {
    const { desktop } = this.parts;
    if (this.client) return;
    const client = new Client(
      { send: (bytes) => void desktop.sendToRace(bytes), close: () => void desktop.leaveRace() },
      {
        level: (scene) => this.load(scene),
        rules: RACE_RULES,
        model: () => this.director.model,
        onStart: (character) => this.begin(character),
        onNotice: (notice) => this.hear(raceNoticeSchema.parse(notice)),
        onEnd: (reason) => this.client === client && this.lose(reason),
      },
    );
    this.client = client;
    this.stopListening = desktop.on('race', (news) =>
      typeof news === 'string' ? client.end(news) : client.receive(news),
    );
    this.store.set({ isJoining: true, refusal: '' });
    const answer = await desktop.enterRace(order);
    if (this.client !== client) return;
    if ('refusal' in answer) {
      this.leave();
      this.store.set({ refusal: retell(answer.refusal) });
    } else this.store.set({ room: { ...answer, isHost: 'hostAt' in order } });
  }

  /** For the leader: a course's file, or null for the home level. */
  choose(path: string | null): void {
    this.client?.request(path === null ? 'home' : `course/${stemOf(path)}`);
  }

  /** Gives up a room that has not yet opened. */
  cancel(): void {
    if (this.store.state.isJoining && !this.parts.store.state.loading) this.leave();
  }

  leave(): void {
    const { client } = this;
    this.client = null;
    this.stopListening();
    client?.end();
    this.store.set({ ...LOBBY, isJoining: false, room: null });
  }

  respawn(): void {
    this.wantsRespawn = true;
  }

  step(given: Command): void {
    const { client } = this;
    if (!client?.character) return;
    const { ticks } = client.character.simulation;
    const { phase } = this.store.state;
    const command = { ...given, down: { ...given.down, respawn: this.wantsRespawn } };
    if (client.isReady) {
      command.down.view ||= this.wantsOrbit;
      this.wantsOrbit = this.wantsRespawn = false;
    }
    holdAtStart(command, phase, ticks);
    client.tick(command);
    const call = Math.floor(Math.min(ticks, START_TICK) / BEAT);
    if (phase === 'racing' && call > this.lastCall) {
      this.parts.session.presenter?.sound.ui(ticks < START_TICK ? 'countdown' : 'go');
      this.lastCall = call;
    }
  }

  private isEarly({ course, actor }: Character): boolean {
    return !course.finished && actor.volumes.touching.some(({ piece }) => piece.role === 'finish');
  }

  /** The server only names a scene. The file is always one of this game's own. */
  private load(scene: string): Level | Promise<Level> {
    const { store, content } = this.parts;
    const { manifest } = store.state;
    const course = manifest?.courses.find(({ file }) => scene === `course/${stemOf(file)}`);
    const path = scene === 'home' ? manifest?.home : course?.file;
    if (!path) throw new Error(t('together-unknown-course'));
    if (content.level.current?.path === path && !store.state.isStarting) return content.level.current.value.loaded;
    return this.director
      .loading(path, () => content.open('level', path))
      .then((opened) => {
        if (!opened || !content.level.current)
          throw new Error(t('together-unopened-course', { file: fileNameOf(path) }));
        return content.level.current.value.loaded;
      });
  }

  private begin(character: Character): void {
    const { session, store, content, input, menus } = this.parts;
    if (!content.level.current) return;
    const { path, value } = content.level.current;
    const { loaded } = value;
    const isFirst = this.store.state.isJoining;
    this.wantsOrbit ||= (isFirst ? store.state.settings.startingCamera : this.director.camera) === 'orbit';
    this.lastCall = 0;
    this.director.onBreak();
    session.begin({
      loaded,
      simulation: character.simulation,
      character,
      trial: null,
      introduces: isFirst,
      remote: this,
    });
    input.reset();
    store.set({ level: { path, title: loaded.title, description: loaded.description, isTrial: false } });
    this.store.set({ own: character.id, isJoining: false });
    // A newcomer is first shown the room's code and who is there.
    if (isFirst) menus.show('pause');
    else if (menus.root) {
      menus.close();
      void menus.resume();
    }
  }

  private hear(notice: RaceNotice): void {
    const isOver = notice.phase === 'results' && this.store.state.phase !== 'results';
    this.store.set(notice);
    if (isOver) this.parts.menus.pause();
  }

  private lose(reason: string): void {
    this.leave();
    this.parts.notices.tell('together', 'warning', t('together-out'), retell(reason));
    void this.director.toTitle();
  }
}
