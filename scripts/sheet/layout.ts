import { Box3, MathUtils, Vector3 } from 'three';
import { Joint, maths } from '../../engine/index.ts';
import { PALETTE } from '../../engine/internal.ts';
import type { Row } from './rows/row.ts';
import type { Framing, Studio } from './studio.ts';
import type { Still, Take } from './take.ts';

// Sizes are in pixels.
const FRAMES = 8;
const CELL = { width: 200, height: 250 };
const EYE_FRAMES = 4;
const EYE_FRAME = { width: 400, height: 225 };
const PORTRAIT = { width: 400, height: 640 };
const DETAIL = { width: 400, height: 335 };
const HEADING = 32;
const WIDTH = FRAMES * CELL.width;
const OVERVIEW = { columns: 3, scale: 0.6 };

/** Metres that a frame spans from top to bottom, and that are kept clear beyond the outermost joints. */
const SPAN = 2.3;
const MARGIN = 0.17;

/** Degrees round from behind the character, and above level. */
const VIEWS = [
  { name: 'side', around: 90, rise: 4 },
  { name: 'front', around: 180, rise: 4 },
  { name: 'behind', around: -25, rise: 16 },
];

const DETAILS = [
  { joint: Joint.head, span: 0.55, around: 155 },
  { joint: Joint.neck, span: 0.75, around: 30 },
  { joint: Joint.rightHand, span: 0.45, around: 120 },
  { joint: Joint.rightFoot, span: 0.6, around: 130 },
];

function createPage(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const page = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  page.fillStyle = PALETTE.graphite;
  page.fillRect(0, 0, width, height);
  return page;
}

function write(page: CanvasRenderingContext2D, text: string, x: number, y: number, size: number): void {
  page.font = `${size}px sans-serif`;
  page.fillStyle = PALETTE.graphite;
  page.fillRect(x, y, page.measureText(text).width + 12, size + 8);
  page.fillStyle = PALETTE.ivory;
  page.fillText(text, x + 6, y + size + 1);
}

function evenly(stills: Still[], count: number): Still[] {
  return Array.from({ length: count }, (_, i) => stills[Math.round((i * (stills.length - 1)) / (count - 1))]);
}

/** Follows the character, but rises only when it must, so that a bob or a jump shows against the frame. */
function centreOf(still: Still, first: Still, span: number): Vector3 {
  const joints = Array.from({ length: still.pose.positions.length / 3 }, (_, i) =>
    new Vector3().fromArray(still.pose.positions, 3 * i),
  );
  const box = new Box3().setFromPoints([...joints, still.crown]);
  if (still.pose.weapon.out > 0) box.expandByPoint(still.pose.weapon.muzzle);
  const slack = Math.max(0, (span - (box.max.y - box.min.y)) / 2 - MARGIN);
  const middle = box.getCenter(new Vector3());
  const y = MathUtils.clamp(first.feet.y + span / 2 - 0.18, middle.y - slack, middle.y + slack);
  return (still.move === 'swim' ? middle : still.feet.clone()).setY(y);
}

/** One row's sheet: a strip for each outside view, then one from the eye. */
export function drawSheet(studio: Studio, row: Row, outside: Take, inside: Take): HTMLCanvasElement {
  const page = createPage(WIDTH, HEADING + VIEWS.length * CELL.height + EYE_FRAME.height);
  const strip = (
    name: string,
    top: number,
    stills: Still[],
    size: typeof CELL,
    frame: (still: Still) => Framing | null,
  ): void => {
    for (const [i, still] of stills.entries()) {
      page.drawImage(studio.draw(still, frame(still), size.width - 1, size.height - 1), i * size.width, top);
      const time = `${(still.seconds - stills[0].seconds).toFixed(2)} s`;
      write(
        page,
        i === 0 ? `${name}, ${still.move}` : `${time}${still.move === stills[i - 1].move ? '' : `, ${still.move}`}`,
        i * size.width,
        top,
        11,
      );
    }
  };

  const stills = evenly(outside.stills, FRAMES);
  const span = row.span ?? SPAN;
  for (const [i, { name, around, rise }] of VIEWS.entries()) {
    strip(name, HEADING + i * CELL.height, stills, CELL, (still) => ({
      yaw: (around + (row.start?.yaw ?? 0)) * maths.DEGREE,
      rise: rise * maths.DEGREE,
      centre: centreOf(still, stills[0], span),
      span,
    }));
  }
  const fromEye = evenly(inside.stills, FRAMES).filter((_, i) => i % (FRAMES / EYE_FRAMES) === 0);
  strip('eye', HEADING + VIEWS.length * CELL.height, fromEye, EYE_FRAME, () => null);
  write(page, `${row.name}: ${row.title}`, 0, 2, 19);
  return page.canvas;
}

/** The whole figure from all round, then its details. */
export function drawCloseUp(studio: Studio, row: Row, { stills }: Take): HTMLCanvasElement {
  const page = createPage(WIDTH, HEADING + PORTRAIT.height + DETAIL.height);
  const still = stills[stills.length - 1];
  const draw = (centre: Vector3, span: number, around: number, size: typeof CELL, x: number, y: number): void => {
    const framing = { yaw: around * maths.DEGREE, rise: 8 * maths.DEGREE, centre, span };
    page.drawImage(studio.draw(still, framing, size.width - 1, size.height - 1), x, y);
  };
  const middle = still.feet.clone().setY(still.feet.y + still.height / 2);
  for (const [i, around] of [180, 135, 90, 20].entries()) {
    draw(middle, 1.1 * still.height, around, PORTRAIT, i * PORTRAIT.width, HEADING);
  }
  for (const [i, { joint, span, around }] of DETAILS.entries()) {
    const centre = new Vector3().fromArray(still.pose.positions, 3 * joint);
    draw(centre, span, around, DETAIL, i * DETAIL.width, HEADING + PORTRAIT.height);
  }
  write(page, `${row.name}: ${row.title}`, 0, 2, 19);
  return page.canvas;
}

/** The heading and the side strip of every sheet, on one page. */
export function drawOverview(sheets: HTMLCanvasElement[]): HTMLCanvasElement {
  const { columns, scale } = OVERVIEW;
  const [width, height] = [WIDTH * scale, (HEADING + CELL.height) * scale];
  const gap = 8;
  const page = createPage(columns * (width + gap) - gap, Math.ceil(sheets.length / columns) * height);
  page.imageSmoothingQuality = 'high';
  for (const [i, sheet] of sheets.entries()) {
    const [x, y] = [(i % columns) * (width + gap), Math.floor(i / columns) * height];
    page.drawImage(sheet, 0, 0, WIDTH, HEADING + CELL.height, x, y, width, height);
  }
  return page.canvas;
}
