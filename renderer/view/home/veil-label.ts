import { PALETTE } from '../../../engine/internal.ts';
import type { Medal } from '../../game/trial/times.ts';
import { MEDAL_EMBLEMS, MEDAL_PLATE } from '../medal-shapes.ts';

const FONT = '"Outfit Variable", system-ui, sans-serif';
/** A label is painted in a square of this side, whatever its pixels. */
export const LABEL_SIDE = 100;
const TEXT_WIDTH = 86;

/** As in the menus. */
const METALS: Record<Medal, string> = { author: '#5fe0b0', gold: PALETTE.gold, silver: '#cfd8e0', bronze: '#d48a54' };

export interface Label {
  chapter: string;
  title: string;
  medal: Medal | null;
  time: string;
}

/** One line if that fits, and else two that are as even as its spaces allow. */
function linesOf(context: CanvasRenderingContext2D, text: string): string[] {
  const widest = (lines: string[]): number => Math.max(...lines.map((line) => context.measureText(line).width));
  if (widest([text]) <= TEXT_WIDTH) return [text];
  const splits = [...text.matchAll(/ /g)].map(({ index }) => [text.slice(0, index), text.slice(index + 1)]);
  return splits.toSorted((first, second) => widest(first) - widest(second))[0] ?? [text];
}

function paintMedal(context: CanvasRenderingContext2D, medal: Medal | null): void {
  const plate = new Path2D(MEDAL_PLATE);
  context.lineWidth = 2.5;
  context.lineCap = context.lineJoin = 'round';
  context.strokeStyle = medal ? METALS[medal] : '#ffffff70';
  context.stroke(plate);
  if (!medal) return;
  context.strokeStyle = PALETTE.graphite;
  context.fillStyle = METALS[medal];
  context.fill(plate);
  context.stroke(new Path2D(MEDAL_EMBLEMS[medal]));
}

export function paintLabel(context: CanvasRenderingContext2D, { chapter, title, medal, time }: Label): void {
  const write = (text: string, y: number): void => context.fillText(text, LABEL_SIDE / 2, y, TEXT_WIDTH);
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = PALETTE.gold;
  context.font = `600 7.5px ${FONT}`;
  write(chapter, 8);
  context.fillStyle = '#ffffff';
  context.font = `700 15px ${FONT}`;
  const lines = linesOf(context, title);
  for (const [i, line] of lines.entries()) write(line, 30 + 15.5 * (i - (lines.length - 1) / 2));
  context.font = `600 9px ${FONT}`;
  write(time, 91);
  context.translate(LABEL_SIDE / 2, 66);
  context.scale(0.72, 0.72);
  paintMedal(context, medal);
}
