import { join } from 'node:path';
import { app, BrowserWindow, type Rectangle, screen } from 'electron';
import { z } from 'zod';
import type { Display } from '../../common/bridge.ts';
import type { Manifest } from '../../common/manifest.ts';
import type { Settings } from '../../common/settings/settings.ts';
import { t } from '../../common/words/words.ts';
import type { ConfigHost } from '../config/config-file.ts';
import { readSmallFile, writeAtomically } from '../files/disk.ts';
import { MINIMUM_SIZE, place } from './placement.ts';

/** Dragging reports every step. The place is stored once it has been still for this many ms. */
const REMEMBER_MS = 500;
/** What shows before the page's first frame: the menus' own dark, so that there is no white flash. */
const BACKGROUND = '#1d2024';

const memorySchema = z.object({
  bounds: z.object({ x: z.int32(), y: z.int32(), width: z.int32(), height: z.int32() }),
  maximised: z.boolean(),
});
type Memory = z.infer<typeof memorySchema>;
type Mode = Pick<Settings, 'windowMode' | 'display'>;

/** The primary display first, then from left to right, so that numbers mean the same on every start. */
function orderedDisplays(): Electron.Display[] {
  const { id } = screen.getPrimaryDisplay();
  const rank = (display: Electron.Display): number => (display.id === id ? 0 : 1);
  return screen.getAllDisplays().sort((a, b) => rank(a) - rank(b) || a.bounds.x - b.bounds.x);
}

export function listDisplays(): Display[] {
  return orderedDisplays().map(({ label, size, scaleFactor }, index) => {
    const pixels = `${Math.round(size.width * scaleFactor)} × ${Math.round(size.height * scaleFactor)}`;
    // As text, since the first number that is formatted costs the start tens of milliseconds.
    const name = label || t('display-number', { number: String(index + 1) });
    return { number: index + 1, label: `${name} (${pixels})` };
  });
}

function placeOnDisplays(last: Rectangle | null, chosen: number): Rectangle {
  const areas = orderedDisplays().map(({ workArea }) => workArea);
  return place(last, areas, chosen);
}

function recall(path: string): Memory | null {
  try {
    return memorySchema.parse(JSON.parse(String(readSmallFile(path, 1024))));
  } catch {
    return null;
  }
}

/** The one window: its mode, its display, and its place from one run to the next. */
export class GameWindow {
  readonly window: BrowserWindow;
  private readonly memoryPath: string;
  private memory: Memory;
  private rememberTimer: NodeJS.Timeout | undefined;

  /** A window that only plays playthroughs keeps running while hidden, and leaves the player's place alone. */
  constructor(
    private mode: Mode,
    private readonly host: ConfigHost,
    private readonly isPlayback: boolean,
    { name, icon, colors }: Manifest,
  ) {
    this.memoryPath = join(host.stateFolder, 'window.json');
    const last = recall(this.memoryPath);
    this.memory = { bounds: placeOnDisplays(last?.bounds ?? null, mode.display), maximised: last?.maximised ?? false };
    this.window = new BrowserWindow({
      ...this.memory.bounds,
      minWidth: MINIMUM_SIZE.width,
      minHeight: MINIMUM_SIZE.height,
      title: name,
      ...(icon && { icon }),
      backgroundColor: colors.background ?? BACKGROUND,
      // An explicit false would disable fullscreen on macOS.
      ...(mode.windowMode === 'borderless' && { fullscreen: true }),
      webPreferences: {
        preload: join(import.meta.dirname, '../preload/index.cjs'),
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
        devTools: !app.isPackaged,
        backgroundThrottling: !isPlayback,
        // A pad's buttons are no gesture to Chromium, and a player may touch nothing else.
        autoplayPolicy: 'no-user-gesture-required',
      },
    });
    if (this.memory.maximised && mode.windowMode === 'windowed') this.window.maximize();

    const rememberSoon = (): void => {
      clearTimeout(this.rememberTimer);
      this.rememberTimer = setTimeout(() => this.remember(), REMEMBER_MS);
    };
    this.window.on('move', rememberSoon).on('resize', rememberSoon);
    this.window.on('close', () => this.remember());
    this.window.on('leave-full-screen', () => setImmediate(() => this.settle()));
    screen.on('display-removed', () => this.rearrange());
  }

  setMode(mode: Mode): void {
    if (mode.windowMode === this.mode.windowMode && mode.display === this.mode.display) return;
    this.remember();
    this.mode = mode;
    this.rearrange();
  }

  remember(): void {
    const { window } = this;
    if (window.isDestroyed() || window.isMinimized() || window.isFullScreen() || this.isPlayback) return;
    if (this.mode.windowMode !== 'windowed') return;
    const maximised = window.isMaximized();
    this.memory = { bounds: maximised ? window.getNormalBounds() : window.getBounds(), maximised };
    const text = JSON.stringify({ version: 1, ...this.memory });
    // Where the window was is not worth a message.
    this.host.queue.add(() => writeAtomically(this.memoryPath, text)).catch(() => {});
  }

  bringForward(): void {
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
  }

  /** A fullscreen window cannot move, so it leaves fullscreen first and settles when it has. */
  private rearrange(): void {
    if (this.window.isDestroyed()) return;
    if (this.window.isFullScreen()) this.window.setFullScreen(false);
    else this.settle();
  }

  private settle(): void {
    if (this.window.isDestroyed()) return;
    const bounds = placeOnDisplays(this.memory.bounds, this.mode.display);
    const moves = bounds.x !== this.memory.bounds.x || bounds.y !== this.memory.bounds.y;
    if (moves && this.window.isMaximized()) this.window.unmaximize();
    if (moves || !this.memory.maximised) this.window.setBounds(bounds);
    this.memory.bounds = bounds;
    if (this.mode.windowMode === 'borderless') this.window.setFullScreen(true);
    else if (this.memory.maximised) this.window.maximize();
  }
}
