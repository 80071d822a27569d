import { Box3, Euler, MathUtils, Matrix4, Vector3 } from 'three';
import { t } from '../../common/words/words.ts';
import type { Level } from '../../engine/index.ts';

/** What the Workshop offers, with the unit that each turns into metres. */
export const SCALES: readonly { value: number; unit?: string }[] = [
  { value: 0.001, unit: 'mm' },
  { value: 0.01, unit: 'cm' },
  { value: 0.0254, unit: 'inches' },
  ...[0.05, 0.1, 0.2].map((value) => ({ value })),
  { value: 0.3048, unit: 'feet' },
  ...[0.5, 1, 2, 5, 10, 100].map((value) => ({ value })),
];

/** Metres. A real level may be wide or tall, but seldom both; and a smaller one has no room to run. */
const SUSPECT = { wideAndTall: 150, wide: 1500, small: 3 };
const USUAL_WIDTH = 30;

function extentsOf({ pieces }: Pick<Level, 'pieces'>): Vector3 {
  const [whole, own, frame] = [new Box3(), new Box3(), new Matrix4()];
  // Instances share their vertices.
  const bounds = new Map<ArrayLike<number>, Box3>();
  for (const { solid, vertices, position, rotation } of pieces) {
    if (!solid) continue;
    const box = bounds.get(vertices) ?? new Box3().setFromArray(vertices);
    bounds.set(vertices, box);
    const [x, y, z] = rotation.map(MathUtils.degToRad);
    frame.makeRotationFromEuler(new Euler(x, y, z, 'YXZ')).setPosition(...position);
    whole.union(own.copy(box).applyMatrix4(frame));
  }
  return whole.getSize(new Vector3());
}

/** A warning for a level whose models seem built in other units than metres, else null. */
export function doubtUnits(level: Pick<Level, 'pieces' | 'files'>): string | null {
  // Whoever types a level's sizes types them in metres.
  if (!level.files.some((file) => /\.(glb|gltf)$/i.test(file))) return null;
  const { x, y: height, z } = extentsOf(level);
  const width = Math.max(x, z);
  const isHuge = width > SUSPECT.wide || Math.min(width, height) > SUSPECT.wideAndTall;
  const isTiny = width > 0 && Math.max(width, height) < SUSPECT.small;
  if (!isHuge && !isTiny) return null;
  const misfit = (scale: number): number => Math.abs(Math.log((width * scale) / USUAL_WIDTH));
  const { value } = SCALES.reduce((best, scale) => (misfit(scale.value) < misfit(best.value) ? scale : best));
  const [across, high] = [width, height].map((metres) => Number(metres.toPrecision(3)));
  return t('workshop-doubt', { across, high, scale: value });
}
