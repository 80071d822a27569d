import { loadCharacter } from '../../engine/formats/character/load.ts';
import type { Model } from '../../engine/formats/character/model.ts';
import { loadGltf } from '../../engine/formats/level/gltf.ts';
import type { Source } from '../../engine/formats/level/source.ts';
import { drawCloseUp, drawOverview, drawSheet } from './layout.ts';
import { ROWS } from './rows.ts';
import { floor } from './scenes.ts';
import { Studio } from './studio.ts';
import { playRow } from './take.ts';

declare global {
  interface Window {
    /** What the command calls. Pictures are PNG files in base 64. */
    sheet: {
      open(files: { android: string; gun: string; character: string | null }): Promise<void>;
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
  async open({ android, gun, character }) {
    const base = await loadCharacter(source, android, null);
    model = character ? await loadCharacter(source, character, base) : base;
    studio = new Studio(model.createPuppet(), (await loadGltf(source, gun)).gltf.scene);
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
