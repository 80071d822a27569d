import { t } from '../../common/words/words.ts';
import { maths, Recorder } from '../../engine/index.ts';
import { tuningText } from '../../engine/internal.ts';
import type { Director } from './director.ts';
import type { Parts } from './parts.ts';
import type { ToolState } from './state.ts';

export type Tool = keyof ToolState;

/** A key that the player has bound to an action is no longer the tool's. */
export const TOOLS: Record<Tool, { key: string }> = {
  overlay: { key: 'F1' },
  tuningPanel: { key: 'F2' },
  slowMotion: { key: 'F3' },
  stepping: { key: 'F4' },
  recording: { key: 'F6' },
};

const SLOW_SPEED = 0.2;
/** A recording is saved when it gets this long, well before its file is too large to save. */
const LONGEST_RECORDING_TICKS = 20 * 60 * maths.TICKS_PER_SECOND;

/** The maker's tools: their switches, and what they do to time. */
export class Tools {
  private recorder: Recorder | null = null;
  private steps = 0;

  constructor(
    private readonly parts: Parts,
    private readonly director: Director,
  ) {
    director.onBreak = () => void this.stopRecording();
  }

  /** Game time for each second of real time. */
  get speed(): number {
    const { stepping, slowMotion } = this.state;
    if (stepping) return 0;
    if (slowMotion) return SLOW_SPEED;
    const { watching, settings } = this.parts.store.state;
    return watching ? 1 : settings.gameSpeed / 100;
  }

  /** The single steps asked for since the last call. */
  takeSteps(): number {
    const { steps } = this;
    this.steps = 0;
    return steps;
  }

  press(key: string): void {
    const tool = (Object.keys(TOOLS) as Tool[]).find((name) => TOOLS[name].key === key);
    if (tool === 'stepping' && this.state.stepping) this.steps++;
    else if (tool === 'slowMotion' && this.state.stepping) this.toggle('stepping');
    else if (tool) this.toggle(tool);
  }

  toggle(tool: Tool): void {
    const { input, menus, store } = this.parts;
    const on = !this.state[tool];
    if (store.state.watching && (tool === 'recording' || tool === 'tuningPanel')) return;
    if (tool === 'recording') {
      if (on) this.startRecording();
      else void this.stopRecording();
      return;
    }
    this.set({ [tool]: on });
    if (tool !== 'tuningPanel') return;
    if (on) input.lock.release();
    else if (menus.isPlaying) void input.lock.request();
  }

  /** Before each tick of play. */
  follow(): void {
    const { attempt } = this.parts.session;
    if (this.speed !== 1) this.director.markPractice('practice-slowed');
    if (!attempt || !this.recorder) return;
    if (attempt.simulation.ticks >= LONGEST_RECORDING_TICKS) void this.stopRecording();
  }

  async stopRecording(): Promise<void> {
    const { recorder } = this;
    if (!recorder) return;
    recorder.stop();
    this.recorder = null;
    this.set({ recording: false });
    const path = await this.parts.desktop.saveRecording(recorder.text());
    if (path) this.parts.notices.tell('recording', 'info', t('tools-recording-saved'), path);
  }

  async saveTuning(): Promise<void> {
    const { desktop, tunings, content, notices } = this.parts;
    const path = await desktop.saveTuning(tuningText(tunings.custom, tunings.rules));
    if (!path) return;
    notices.tell('tuning-saved', 'info', t('tools-tuning-saved'), path);
    // From now on it reloads when it is edited.
    if (path !== content.tuning.current?.path) await content.open('tuning', path);
  }

  private get state(): ToolState {
    return this.parts.store.state.tools;
  }

  private set(changes: Partial<ToolState>): void {
    this.parts.store.set({ tools: { ...this.state, ...changes } });
  }

  /** A playthrough begins with a fresh simulation, so the level does too. */
  private startRecording(): void {
    const { store, workshop, notices } = this.parts;
    const { level, characterPath: character } = store.state;
    if (level && workshop.scaleOf(level.path) !== 1) {
      notices.tell('recording', 'warning', t('tools-scaled'), t('tools-scaled-advice'));
      return;
    }
    if (!level) return;
    this.director.restart((simulation) => {
      this.recorder = new Recorder(simulation, { level: level.path, character });
      this.set({ recording: true });
    });
  }
}
