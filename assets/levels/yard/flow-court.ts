import { arrow, ladder, sign, trail } from '../kit/fittings.ts';
import { BRICK, decor, LEDGE, METAL, PAVING, PLASTER, ROSE, SAND, STONE, WOOD } from '../kit/looks.ts';
import { casement, inlay, parapets, roof } from '../kit/masonry.ts';
import { BLOSSOM, bush, palm, pot } from '../kit/nature.ts';
import { flag } from '../kit/ornaments.ts';
import { around, block, FRONT, HEADING, type Parts, placed, ramp, type Span, spaced } from '../kit/pieces.ts';
import { terrace } from '../kit/town.ts';

const grounds: Parts = [
  terrace([-36, -5], 0, [34, 64], PAVING),
  parapets(0, [-35.6, 34.4], [-35.6, 63.6], [-5.4, 63.6], [-5.4, 39.8]),
  // One lane passes the vault, the slide and the wall run, so that each starts from the speed of the last.
  inlay([-34.2, -6], 0, [36, 40], BRICK),
  inlay([-34.2, -30.2], 0, [40, 58], BRICK),
  trail(0.02, [-8, 38], [-31.6, 38.6], [-32.2, 44], [-32.2, 58.6], [-28, 60]),
  [palm([-7.2, 0, 61.8], 6.5), pot([-34.6, 0, 62.6], BLOSSOM), pot([-6.6, 0, 41], BLOSSOM)],
];

const vault: Parts = [
  [-16, -24].map((x, index) => block(around(x, 0.5 + 0.7 * index), [0, 0.95], [36.2, 39.8], { material: 'hurdle' })),
  sign([-10.5, 0, 35.1], FRONT.east - 35, 'Vault\n{sprint} at a low wall.\nYou come out faster.'),
];

/** Between the default `crouchHeight` and `height`. */
const HEADROOM = 1.35;

const slide: Parts = [
  [-34.5, -29.9].map((x) => block(around(x, 0.6), [0, 2.7], [49.9, 52.1], STONE)),
  block([-34.2, -30.2], [HEADROOM, 2.7], [50, 52], { material: 'lowbar' }),
  roof([-34.8, -29.6], 2.7, [49.9, 52.1], 0.8),
  sign([-34.2, 0, 43.5], FRONT.north - 35, 'Ground slide\n{sprint}, then {crouch}.\n{jump} out of it keeps the speed.'),
];

const BANK = 1;
const LANE: Span = [58.4, 61.6];

/** The gap is too wide for a jump, and too shallow for a miss to cost anything. */
const wallRun: Parts = [
  placed([-27.5, 0, 60], HEADING.east, ramp([-1.6, 1.6], [0, BANK], [0, 2.5], PLASTER)),
  block([-27.5, -24.5], [0, BANK], LANE, LEDGE),
  inlay([-24.5, -16.5], 0, LANE, SAND),
  block([-16.5, -12.5], [0, BANK], LANE, LEDGE),
  placed([-12.5, 0, 60], HEADING.west, ramp([-1.6, 1.6], [0, BANK], [0, 2.5], PLASTER)),
  block([-27, -13], [0, 4.4], [57.8, 58.36], PLASTER),
  block([-27, -13], [0, 4.4], [58.36, 58.4], { material: 'wallrun' }),
  spaced([-25, -15], 4).map((x) => casement([x, 1.8, 57.8], FRONT.north)),
  block([-27.1, -12.9], [4.4, 4.65], [57.7, 58.5], BRICK),
  sign([-28.6, 0, 62.5], FRONT.west - 35, 'Wall run\n{sprint} beside the wall, and {jump}.\nKeep holding {forward}.'),
];

/** Too high to reach without kicks, and high enough for a landing roll. */
const TOWER = 5;

const wallKick: Parts = [
  block([-26, -21.5], [0, TOWER - 0.3], [44, 48.5], ROSE),
  block([-26.02, -21.48], [TOWER - 0.3, TOWER], [43.98, 48.52], LEDGE),
  block([-21.5, -21.46], [0, TOWER - 0.3], [44.2, 48.3], { material: 'wallrun' }),
  block([-19.16, -18.4], [0, TOWER + 1.5], [44, 48.5], ROSE),
  block([-19.2, -19.16], [0, TOWER + 1.5], [44.2, 48.3], { material: 'wallrun' }),
  casement([-18.4, 3.4, 46.25], FRONT.east),
  block([-19.3, -18.3], [TOWER + 1.5, TOWER + 1.75], [43.9, 48.6], BRICK),
  [casement([-23.75, 2, 44], FRONT.north), casement([-23.75, 2, 48.5], FRONT.south)],
  flag([-21.9, TOWER, 44.4]),
  sign([-17, 0, 43], FRONT.north - 20, 'Wall kick\n{jump} at one wall, and again\nat each touch, up to the roof.'),
];

const landingRoll: Parts = [
  inlay([-27, -20.5], 0, [48.6, 57], SAND),
  ladder([-26.02, 0, 45], FRONT.west, TOWER),
  arrow([-23.4, TOWER, 47.4], HEADING.south),
  sign([-25.05, TOWER, 48.2], FRONT.north, 'Landing roll\nLeap, and press {roll}\njust before you land.', 1.6),
];

/** The upper one overlaps the lower, so that a jump goes through it. A third would shut the camera in. */
const oneWay: Parts = [
  [1, 2].map((y) => {
    const z = around(49.6 + 1.2 * y, 2);
    return [
      block([-29, -27.2], [y - 0.08, y], z, { material: 'grating', oneWay: true }),
      [-29.05, -27.15].map((x) => z.map((end) => block(around(x, 0.1), [0, y], around(end, 0.1), WOOD))),
    ];
  }),
  sign([-27.6, 0, 47.6], FRONT.north, 'One-way platforms\n{jump} up through them.', 1.8),
];

const ice: Parts = [
  inlay([-15.4, -7.6], 0, [43.6, 50.4], PLASTER),
  inlay([-15, -8], 0, [44, 50], { material: 'ice', grip: 0.08 }, 2),
  sign([-11.5, 0, 42.6], FRONT.north, 'Ice\nSlow to start,\nand slow to stop.', 1.8),
];

function belt(z: number, speed: number): Parts {
  return [
    inlay([-17, -8], 0, around(z, 1.8), { ...METAL, surfaceVelocity: [speed, 0, 0] }, 3),
    [-17.1, -7.9].map((x) => block(around(x, 0.2), [0, 0.08], around(z, 1.9), decor(WOOD))),
  ];
}

const conveyors: Parts = [
  belt(53, -2.5),
  belt(55.2, 2.5),
  sign([-6.6, 0, 54.1], FRONT.west, 'Conveyors\nThey carry you.\nA jump keeps their speed.', 1.8),
  bush([-12.4, 0, 57], 1.3),
];

/** West of the lookout: the moves that keep a run going, and the surfaces. */
export const flowCourt: Parts = [grounds, vault, slide, wallRun, wallKick, landingRoll, oneWay, ice, conveyors];
