import { CanvasTexture } from 'three';
import { PALETTE } from '../../../engine/internal.ts';
import type { Preset } from '../options.ts';
import { AS_WRITTEN, HEADING_SIZE, heightOf, LEADING, SPACE, typeset, type Word, type Wording } from './typesetting.ts';

const FONT = '"Outfit Variable", system-ui, sans-serif';
/** Clear pixels around each panel, so that a distant one does not show its neighbour. */
const GUTTER = 6;
/** The picture and its halvings. At the last, a sign is a few pixels wide. */
const LEVELS = 7;
/** Pixels for a word at an em of 1 are measured at this size. */
const MEASURING_SIZE = 100;
/** Letters come in sizes this far apart, since each new size has to be rasterised afresh. */
const SIZE_STEP = 1.09;

/** Some text on a face. */
export interface Panel {
  text: string;
  /** Metres. */
  width: number;
  height: number;
  /** Light letters for a dark face, or dark for a light one. A board also gets a frame. */
  style: 'board' | 'light' | 'dark';
}

/** Where a panel is in the picture, in pixels. */
interface Cell {
  x: number;
  y: number;
  width: number;
  height: number;
}

const keyOf = ({ text, width, height, style }: Panel): string => `${style} ${(width / height).toFixed(2)} ${text}`;

/** Shelves the panels, tallest first, at `scale` times the pixels that they would like. */
function pack(panels: Panel[], side: number, scale: number): { cells: Map<string, Cell>; height: number } {
  const sized = panels.map((panel) => {
    // Longer text needs more pixels; the face's size in metres does not matter.
    const area = 16_000 + 3200 * panel.text.length;
    const aspect = panel.width / panel.height;
    const width = Math.min(Math.sqrt(area * aspect) * scale, side - GUTTER);
    return { panel, width: Math.ceil(width), height: Math.ceil(Math.min(width / aspect, side / 2)) };
  });
  const cells = new Map<string, Cell>();
  let [x, y, shelf] = [0, 0, 0];
  for (const { panel, width, height } of sized.sort((a, b) => b.height - a.height)) {
    if (x + width > side) [x, y, shelf] = [0, y + shelf, 0];
    cells.set(keyOf(panel), { x, y, width, height });
    x += width + GUTTER;
    shelf = Math.max(shelf, height + GUTTER);
  }
  return { cells, height: y + shelf };
}

/** One picture that holds all of a level's text. Text is only ever drawn, so it cannot be anything but text. */
export class Atlas {
  readonly texture = new CanvasTexture(document.createElement('canvas'));
  private readonly panels: Panel[];
  private readonly cells: Map<string, Cell>;
  private readonly levels: HTMLCanvasElement[];
  private wording = AS_WRITTEN;
  private isDue = false;

  constructor(panels: Panel[], { rich, anisotropy }: Preset) {
    this.panels = [...new Map(panels.map((panel) => [keyOf(panel), panel])).values()];
    const side = rich ? 4096 : 2048;
    let scale = rich ? 1.3 : 0.8;
    let packed = pack(this.panels, side, scale);
    while (packed.height > side && scale > 0.01) {
      scale *= 0.85;
      packed = pack(this.panels, side, scale);
    }
    this.cells = packed.cells;
    this.texture.image.width = side;
    this.texture.image.height = Math.min(side, packed.height);
    // As the canvas has them, so that the upload is a plain copy.
    this.texture.premultiplyAlpha = true;
    this.texture.flipY = false;
    this.texture.anisotropy = anisotropy;
    // Halving the canvas here is quicker than having a CPU's driver do it.
    const { image } = this.texture;
    this.levels = [image];
    for (let level = 1; level < LEVELS; level++) {
      this.levels.push(
        Object.assign(document.createElement('canvas'), {
          width: side >> level,
          height: Math.max(1, image.height >> level),
        }),
      );
    }
    this.texture.mipmaps = this.levels;
    this.texture.generateMipmaps = false;
  }

  /** A panel's left, bottom, right and top, in shares of the picture. */
  edgesOf(panel: Panel): [number, number, number, number] {
    const { x, y, width, height } = this.cells.get(keyOf(panel)) as Cell;
    const { image } = this.texture;
    return [x / image.width, (y + height) / image.height, (x + width) / image.width, y / image.height];
  }

  /**
   * Paints before the next frame, and again if the font has yet to arrive. Not at once, so that a new level's shaders
   * are sent off first, and compile meanwhile.
   */
  write(wording: Wording): void {
    this.wording = wording;
    queueMicrotask(() => this.paintIfDue());
    this.isDue = true;
    const font = `600 10px ${FONT}`;
    // The font comes in parts, each for some of the alphabet. Asking is slow, so one letter stands for ASCII.
    const texts = [...this.panels.map((panel) => this.textOf(panel)), ...Object.values(wording.labels)];
    const letters = `a${[...new Set(texts.join('').replace(/[\s!-~]/g, ''))].join('')}`;
    if (!document.fonts.check(font, letters)) document.fonts.load(font, letters).then(() => this.paint(), console.warn);
  }

  paintIfDue(): void {
    if (this.isDue) this.paint();
  }

  private textOf({ text }: Panel): string {
    return this.wording.translation?.of(text) ?? text;
  }

  private paint(): void {
    this.isDue = false;
    const { image } = this.texture;
    // Drawn by the CPU: a canvas on the GPU is wiped when that resets.
    const context = image.getContext('2d', { willReadFrequently: true });
    if (!context) return;
    context.clearRect(0, 0, image.width, image.height);
    for (const panel of this.panels) {
      const cell = this.cells.get(keyOf(panel)) as Cell;
      context.setTransform(1, 0, 0, 1, cell.x, cell.y);
      paintPanel(context, { ...panel, text: this.textOf(panel) }, cell, this.wording.labels);
    }
    context.resetTransform();
    for (const [i, level] of this.levels.slice(1).entries()) {
      const smaller = level.getContext('2d', { willReadFrequently: true });
      smaller?.clearRect(0, 0, level.width, level.height);
      smaller?.drawImage(this.levels[i], 0, 0, level.width, level.height);
    }
    this.texture.needsUpdate = true;
  }
}

function paintPanel(
  context: CanvasRenderingContext2D,
  { text, style }: Panel,
  cell: Cell,
  labels: Readonly<Record<string, string>>,
): void {
  const margin = Math.min(cell.width, cell.height) * (style === 'board' ? 0.11 : 0.02);
  const ink = style === 'dark' ? PALETTE.graphite : PALETTE.ivory;
  const fontOf = (word: Word, bold: boolean): string =>
    `${bold || word.isKey || style !== 'board' ? 700 : 500} ${MEASURING_SIZE * (word.isKey ? 0.86 : 1)}px ${FONT}`;
  const box = { width: cell.width - 2.4 * margin, height: cell.height - 2 * margin };
  const { lines, em: largest } = typeset(text, labels, box, (word, isHeading) => {
    context.font = fontOf(word, isHeading);
    return context.measureText(word.text).width / MEASURING_SIZE;
  });
  const em = SIZE_STEP ** Math.floor(Math.log(largest) / Math.log(SIZE_STEP));
  if (style === 'board') {
    context.strokeStyle = PALETTE.sandstone;
    context.lineWidth = margin * 0.1;
    context.beginPath();
    context.roundRect(margin * 0.4, margin * 0.4, cell.width - margin * 0.8, cell.height - margin * 0.8, margin * 0.3);
    context.stroke();
  }
  context.textAlign = 'center';
  let top = (cell.height - heightOf(lines) * em) / 2;
  for (const { words, isHeading, width } of lines) {
    const size = em * (isHeading ? HEADING_SIZE : 1);
    const middle = top + (size * LEADING) / 2;
    let left = (cell.width - width * em) / 2;
    for (const [i, word] of words.entries()) {
      if (i > 0 && !word.joined) left += SPACE * em;
      context.fillStyle = isHeading && style === 'board' && !word.isKey ? PALETTE.gold : ink;
      if (word.isKey) {
        context.beginPath();
        context.roundRect(
          left + size * 0.04,
          middle - size * 0.58,
          word.width * em - size * 0.08,
          size * 1.16,
          size * 0.24,
        );
        context.fill();
        context.fillStyle = style === 'dark' ? PALETTE.ivory : PALETTE.graphite;
      }
      // Scaled from the size at which it was measured, so that the word is not shaped a second time.
      const scale = size / MEASURING_SIZE;
      const [x, y] = [Math.round(left + (word.width * em) / 2), middle + size * (word.isKey ? 0.3 : 0.34)];
      context.font = fontOf(word, isHeading);
      context.setTransform(scale, 0, 0, scale, cell.x + x, cell.y + y);
      context.fillText(word.text, 0, 0);
      context.setTransform(1, 0, 0, 1, cell.x, cell.y);
      left += word.width * em;
    }
    top += size * LEADING;
  }
}
