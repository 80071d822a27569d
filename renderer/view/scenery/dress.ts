import { Quaternion, Vector3 } from 'three';
import type { Piece, Solid } from '../../../engine/index.ts';
import { type Look, PALETTE } from '../../../engine/internal.ts';
import { type Finish, finishOf, METAL, plain, SIGNALS, tinted, WOOD } from './finishes.ts';
import { addCrate, addGate, addLadder, addLaunchMarks, addLedge, addPad, addSplinters } from './fixtures.ts';
import { addBall, addBar, addBox, addCylinder, addGem } from './shapes.ts';
import type { Shell } from './shell.ts';
import { addCoat, addOneWayDeck, coatOf, underfoot } from './surfaces.ts';
import { addTriangles } from './triangles.ts';
import { addBush, addCrag, addFir, addLump } from './wild.ts';

/** Metres cut from an edge. More, and feet would be seen to stand on air at a lip. */
const BEVEL = 0.025;
/** Width of the striped rim of a deck that moves, and how far its plate, or a sign's back, stands proud, in metres. */
const DECK_RIM = 0.2;
const PLATE_RISE = 0.004;
/** Metres by which a cliff's top lies lower than it says, since a floor is often laid flush with it. */
const CRAG_SINK = 0.02;

const GEM = plain(PALETTE.gold, { gloss: 1, glow: 0.45 });
const BOARD = plain(PALETTE.graphite, { gloss: 0.1 });

/** A box that has text, and nothing else to say what it is, is a sign's board. */
export function isSign({ piece, bounds }: Solid, look: Look): boolean {
  const ordinary = !piece.role && !piece.mass && !piece.motion && !piece.driven && !piece.launch && !look.material;
  const thin = bounds.max.z - bounds.min.z < Math.min(piece.size[0], piece.size[1]) / 2;
  return look.text !== null && look.form === 'box' && ordinary && thin;
}

/** Leaves that a camera can pass through. */
export function isFoliage({ piece: { solid, look } }: Solid): boolean {
  return !solid && (look.material === 'foliage' || look.material === 'fir');
}

/** Whether the piece looks different once the course counts it. */
export function changesWhenDone({ piece }: Solid): boolean {
  return piece.role === 'target' || piece.role === 'checkpoint' || piece.role === 'zone';
}

/** Draws a piece in its own frame, so that its colour and shape show what it is for. `rich` adds fine detail. */
export function dress(shell: Shell, solid: Solid, look: Look, rich: boolean, done: boolean): void {
  const { piece } = solid;
  const size = new Vector3().fromArray(piece.size);
  const bevel = rich ? BEVEL : 0;
  const centre = solid.bounds.getCenter(new Vector3());
  const centred = (draw: () => void): void => shell.within(centre, new Quaternion(), draw);
  const inForm = (finish: Finish, caps = finish): void => {
    if (look.form === 'box') addBox(shell, finish, size, bevel);
    else if (look.form === 'cylinder') addCylinder(shell, finish, size, sidesOf(piece), bevel, caps);
    else if (look.form === 'sphere') addBall(shell, finish, size, rich ? 4 : 2);
    else addTriangles(shell, caps, piece);
  };
  const signal = (finish: Finish): Finish => tinted(finish, look.color);
  const natural = underfoot(solid, finishOf(piece, look), look.material !== null || look.color !== null);
  const isRock = !piece.solid && (look.material === 'rock' || look.material === 'crag');
  const isBox = look.form === 'box';
  const isSupple = look.material === 'foliage' || look.material === 'fir' || look.material === 'cloth';
  // A box may lie flat on a wall, and text would stay behind.
  shell.sways = isSupple && !piece.solid && !isBox && look.text === null;

  const coat = coatOf(solid);

  if (coat) {
    addCoat(shell, coat, solid);
  } else if (piece.role === 'checkpoint' || piece.role === 'finish') {
    centred(() => addGate(shell, size, piece.role === 'finish' ? 'finish' : done ? 'passed' : 'waiting', bevel));
  } else if (piece.role === 'zone') {
    centred(() => addPad(shell, size, done));
  } else if (piece.role === 'pickup') {
    const height = Math.min(0.7, Math.max(0.4, size.y));
    centred(() => addGem(shell, signal(GEM), height * 0.36, height, 6));
  } else if (piece.role === 'target') {
    const face = done ? SIGNALS.struck : signal(SIGNALS.target);
    const isDisc = look.form === 'cylinder' && size.y < size.x;
    inForm(isDisc ? BOARD : face, face);
    if (isDisc && done) addSplinters(shell, signal(SIGNALS.target), size);
  } else if (piece.role === 'ladder' && isBox) {
    addLadder(shell, signal(SIGNALS.climb), finishOf(piece, { ...look, color: null }), size, bevel);
  } else if (piece.role === 'slide') {
    inForm({ ...signal(SIGNALS.slide), side: isBox || look.form === 'ramp' ? 'plain' : 'chevrons' });
  } else if (piece.oneWay && isBox) {
    addOneWayDeck(shell, look.material || natural.cap || piece.grip < 1 ? natural : signal(WOOD), size);
  } else if (piece.oneWay && !look.material) {
    inForm(signal(SIGNALS.oneWay));
  } else if (look.material === 'ledge' && isBox) {
    addLedge(shell, natural, size, bevel);
  } else if (piece.mass > 0 && !piece.hinge && !look.material && isBox) {
    addCrate(shell, signal(SIGNALS.push), size, bevel);
  } else if (piece.mass > 0 && !look.material) {
    inForm(signal(piece.hinge ? SIGNALS.swings : SIGNALS.rolls));
  } else if (piece.launch && !look.material) {
    inForm(signal(BOARD));
  } else if ((piece.motion || piece.driven) && !look.material) {
    // A deck often slides in flush with a floor.
    size.y += PLATE_RISE;
    inForm(SIGNALS.moves);
    addDeckPlate(shell, underfoot(solid, signal(METAL), true), piece, look);
  } else if (isSign(solid, look)) {
    addBox(shell, signal(BOARD), size, bevel);
    const backing = new Vector3(size.x * 0.96, size.y * 0.96, 2 * PLATE_RISE);
    addBar(shell, WOOD, backing, new Vector3(0, 0, -size.z / 2), 0);
  } else if (isRock && (isBox || look.form === 'cylinder')) {
    size.y -= Math.min(2 * CRAG_SINK, size.y / 10);
    addCrag(shell, natural, size, { round: !isBox, spread: 0, coarseness: rich ? 1 : 1.4, seed: solid.id });
  } else if (isRock && look.form === 'sphere') {
    addLump(shell, natural, size, solid.id);
  } else if (!piece.solid && look.material === 'foliage' && look.form === 'sphere') {
    addBush(shell, natural, size, rich ? 6 : 0, solid.id);
  } else if (!piece.solid && look.material === 'snow' && look.form === 'sphere') {
    addBush(shell, natural, size, 0, solid.id);
  } else if (!piece.solid && look.material === 'fir' && look.form === 'cone') {
    addFir(shell, natural, size, rich, solid.id);
  } else {
    inForm(natural);
  }
  if (piece.launch && piece.solid && (isBox || look.form === 'cylinder')) {
    const launch = new Vector3(...piece.launch).applyQuaternion(solid.quaternion.clone().invert());
    // The marks keep to the square that fits in a round top.
    const share = isBox ? 1 : Math.SQRT1_2;
    addLaunchMarks(shell, new Vector3(size.x * share, size.y, size.z * share), launch);
  }
}

function addDeckPlate(shell: Shell, finish: Finish, piece: Piece, look: Look): void {
  const size = new Vector3().fromArray(piece.size);
  const plate = new Vector3(size.x - 2 * DECK_RIM, size.y + 2 * PLATE_RISE, size.z - 2 * DECK_RIM);
  if (Math.min(plate.x, plate.z) < DECK_RIM) return;
  if (look.form === 'box') addBar(shell, finish, plate, new Vector3(), 0);
  if (look.form === 'cylinder') addCylinder(shell, finish, plate, sidesOf(piece), 0);
}

/** A cylinder's vertices are two rings and the middles of its ends. */
function sidesOf({ vertices }: Piece): number {
  return (vertices.length / 3 - 2) / 2;
}
