import { Group } from 'three';
import { loadCharacter, type Model, type Source } from '../../engine/index.ts';
import { drawCloseUp, drawOverview, drawSheet } from './layout.ts';
import { ROWS } from './rows.ts';
import { floor } from './scenes.ts';
import { Studio } from './studio.ts';
import { playRow } from './take.ts';

declare global {
  interface Window {
    /** What the command calls. Pictures are PNG files in base 64. */
    sheet: {
      open(character: string | null): Promise<void>;
      drawRow(name: string): { png: string; fault: string | null };
      drawOverview(): string;
    };
    /** Supplied by the command. */
    readFromDisk: Source['read'];
  }
}

const source: Source = { read: (path, options) => window.readFromDisk(path, options) };
const sheets: HTMLCanvasElement[] = [];
let studio: Studio;
let model: Model;

function toPng(canvas: HTMLCanvasElement): string {
  return canvas.toDataURL('image/png').split(',')[1];
}

window.sheet = {
  async open(character) {
    model = await loadCharacter(character ?? undefined, { source });
    studio = new Studio(model.createPuppet(), model.gun ?? new Group());
  },

  drawRow(name) {
    const [row] = ROWS.filter((each) => each.name === name);
    const outside = playRow(row, model, row.camera ?? 'orbit');
    const inside = row.camera ? outside : playRow(row, model, 'first-person');
    studio.setScenery(row.pieces ?? [floor()]);
    const sheet = row.closeUp ? drawCloseUp(studio, row, outside) : drawSheet(studio, row, outside, inside);
    if (!row.closeUp) sheets.push(sheet);
    return { png: toPng(sheet), fault: outside.fault ?? inside.fault };
  },

  drawOverview: () => toPng(drawOverview(sheets)),
};
