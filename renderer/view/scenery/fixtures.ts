import { Euler, Quaternion, Vector3 } from 'three';
import { countRungs, FIRST_RUNG, PALETTE } from '../../../engine/internal.ts';
import { hash } from '../noise.ts';
import { type Finish, plain, SIGNALS, WOOD } from './finishes.ts';
import { addBar, addBox, addGem } from './shapes.ts';
import type { Shell } from './shell.ts';

// All lengths are in metres.
const RAIL = 0.07;
/** A ladder piece deeper than this is a block with rungs on its sides. */
const THICKEST_LADDER = 0.4;
/** A ladder taller than 120 m has its rungs drawn farther apart. */
const MOST_RUNGS = 400;
const LIP_HEIGHT = 0.19;
/** How far paint and trim stand off a surface, so that the two never share a depth. */
const PROUD = 0.004;
/** How far a crate's boards lie behind its frame. */
const CRATE_RECESS = 0.03;

const xyz = (x: number, y: number, z: number): Vector3 => new Vector3(x, y, z);
const turned = (x: number, y: number, z: number): Quaternion => new Quaternion().setFromEuler(new Euler(x, y, z));

/** Runs `draw` for each upright face, with that face towards +Z. It gets the box's size as seen from there. */
function onEachSide(shell: Shell, size: Vector3, draw: (seen: Vector3) => void): void {
  for (let side = 0; side < 4; side++) {
    const seen = side % 2 ? xyz(size.z, size.y, size.x) : size;
    shell.within(new Vector3(), turned(0, (side * Math.PI) / 2, 0), () => draw(seen));
  }
}

export function addLadder(shell: Shell, finish: Finish, core: Finish, size: Vector3, bevel: number): void {
  const addRungs = (width: number, depth: number, z: number): void => {
    for (const side of [-1, 1])
      addBar(shell, finish, xyz(RAIL, size.y, depth), xyz((side * (width - RAIL)) / 2, 0, z), bevel);
    const count = Math.min(MOST_RUNGS, countRungs(size.y));
    for (let rung = 0; rung < count; rung++) {
      const y = ((rung + FIRST_RUNG) / count - 0.5) * size.y;
      addBar(shell, plain(PALETTE.ivory), xyz(width - RAIL, 0.04, depth - 0.02), xyz(0, y, z), bevel);
    }
  };
  const depth = Math.min(size.x, size.z);
  if (depth > THICKEST_LADDER) {
    addBox(shell, core, xyz(size.x - 2 * RAIL, size.y, size.z - 2 * RAIL), bevel);
    onEachSide(shell, size, (seen) => addRungs(seen.x - 2 * RAIL, RAIL, (seen.z - RAIL) / 2));
  } else {
    const facing = turned(0, size.x < size.z ? Math.PI / 2 : 0, 0);
    shell.within(new Vector3(), facing, () => addRungs(Math.max(size.x, size.z), Math.max(depth, 0.05), 0));
  }
}

export function addLedge(shell: Shell, finish: Finish, size: Vector3, bevel: number): void {
  addBox(shell, finish, size, bevel);
  const height = Math.min(LIP_HEIGHT, size.y);
  const band = xyz(size.x + 2 * PROUD, height, size.z + 2 * PROUD);
  addBar(shell, SIGNALS.lip, band, xyz(0, (size.y - height) / 2 + PROUD, 0), bevel);
  const floor = xyz(size.x - 0.3, 2 * PROUD, size.z - 0.3);
  if (Math.min(floor.x, floor.z) > 0.2) addBar(shell, finish, floor, xyz(0, size.y / 2 + PROUD, 0), 0);
}

/** Boards in a painted frame, braced on each side, with a plate there for its mass. */
export function addCrate(shell: Shell, frame: Finish, size: Vector3, bevel: number): void {
  const least = Math.min(size.x, size.y, size.z);
  const beam = Math.min(0.14, least * 0.13);
  const recess = Math.min(CRATE_RECESS, beam / 2);
  const cut = bevel / 2;
  addBox(shell, WOOD, size.clone().subScalar(2 * recess), 0);
  onEachSide(shell, size, ({ x, y, z }) => {
    addBar(shell, frame, xyz(beam, y, beam), xyz((x - beam) / 2, 0, (z - beam) / 2), cut);
    for (const end of [-1, 1]) {
      addBar(shell, frame, xyz(x - 2 * beam, beam, beam), xyz(0, (end * (y - beam)) / 2, (z - beam) / 2), cut);
    }
    const brace = xyz(Math.hypot(x - 2 * beam, y - 2 * beam), beam * 0.8, recess);
    addBar(shell, frame, brace, xyz(0, 0, z / 2 - recess), 0, turned(0, 0, Math.atan2(y - 2 * beam, x - 2 * beam)));
    const [width, height] = cratePlate(x, y);
    addBar(shell, plain(PALETTE.ivory), xyz(width, height, recess), xyz(0, 0, (z - recess) / 2), 0);
  });
}

/** The size of the plate on a crate's side. */
export function cratePlate(width: number, height: number): [width: number, height: number] {
  const wide = Math.min(width, height * 1.3) * 0.58;
  return [wide, wide * 0.5];
}

/**
 * Two posts and a beam across the wider side of a volume. A checkpoint shows a cyan diamond until it is passed,
 * and then gold pennants.
 */
export function addGate(shell: Shell, volume: Vector3, state: 'waiting' | 'passed' | 'finish', bevel: number): void {
  const [width, height] = [Math.max(volume.x, volume.z, 1), Math.max(volume.y, 2.6)];
  const light = plain(state === 'waiting' ? PALETTE.cyan : PALETTE.gold, { glow: 1 });
  const dark = plain(PALETTE.graphite);
  const foot = xyz(0, -volume.y / 2, 0);
  shell.within(foot, turned(0, volume.x < volume.z ? Math.PI / 2 : 0, 0), () => {
    for (const side of [-1, 1]) {
      const x = (side * width) / 2;
      addBar(shell, dark, xyz(0.26, 0.2, 0.26), xyz(x, 0.1, 0), bevel);
      addBar(shell, plain(PALETTE.ivory), xyz(0.14, height + 0.2, 0.14), xyz(x, (height + 0.2) / 2, 0), bevel);
      addBar(shell, light, xyz(0.16, height - 0.7, 0.05), xyz(x, height / 2, 0), 0);
      addBar(shell, light, xyz(0.05, height - 0.7, 0.16), xyz(x, height / 2, 0), 0);
    }
    addBar(shell, dark, xyz(width + 0.5, 0.12, 0.18), xyz(0, height, 0), bevel);
    if (state === 'finish') {
      addBar(shell, SIGNALS.finish, xyz(width - 0.2, 0.75, 0.04), xyz(0, height + 0.435, 0), 0);
      addBar(shell, dark, xyz(width + 0.2, 0.08, 0.12), xyz(0, height + 0.85, 0), bevel);
    } else if (state === 'waiting') {
      shell.within(xyz(0, height + 0.5, 0), new Quaternion(), () => addGem(shell, light, 0.26, 0.74, 4));
    } else {
      addPennants(shell, light, width - 0.3, height - 0.06);
    }
  });
}

function addPennants(shell: Shell, finish: Finish, width: number, top: number): void {
  shell.finish = finish;
  const count = Math.min(60, Math.max(2, Math.round(width / 0.4)));
  for (let i = 0; i < count; i++) {
    const [left, right] = [(i / count - 0.5) * width, ((i + 1) / count - 0.5) * width];
    const corners = [xyz(left, top, 0), xyz(right, top, 0), xyz((left + right) / 2, top - 0.32, 0)];
    for (const side of [-1, 1]) shell.polygon(corners, xyz(0, 0, side));
  }
}

/** A zone is a pad on the floor of its volume. While it is on, its rim is lit and a diamond hangs over it. */
export function addPad(shell: Shell, volume: Vector3, on: boolean): void {
  const rim = on ? plain(PALETTE.cyan, { glow: 1 }) : plain(PALETTE.graphite);
  onEachSide(shell, volume, ({ x, y, z }) =>
    addBar(shell, rim, xyz(x - 0.1, 0.04, 0.1), xyz(0.05, -y / 2, z / 2 - 0.05), 0),
  );
  if (on) shell.within(xyz(0, volume.y / 2 + 0.4, 0), new Quaternion(), () => addGem(shell, rim, 0.16, 0.45, 4));
}

/** Lit arrowheads on a launch pad's top. They point the way that it throws, or outwards if that is straight up. */
export function addLaunchMarks(shell: Shell, size: Vector3, launch: Vector3): void {
  const light = plain(PALETTE.cyan, { glow: 1 });
  const top = size.y / 2 + PROUD;
  const span = Math.min(size.x, size.z);
  const [rim, arm] = [Math.min(0.08, span / 16), span * 0.24];
  onEachSide(shell, size, ({ x, z }) =>
    addBar(shell, light, xyz(x - 3 * rim, 2 * PROUD, rim), xyz(rim / 2, top, z / 2 - 1.5 * rim), 0),
  );
  const addArrowhead = (yaw: number, tip: number): void =>
    shell.within(xyz(0, top + PROUD, 0), turned(0, yaw, 0), () => {
      shell.finish = light;
      for (const side of [-1, 1]) {
        const [x, back, thick] = [side * arm * 0.7, tip - arm * 0.7, arm * 0.35];
        shell.polygon([xyz(0, 0, tip), xyz(x, 0, back), xyz(x, 0, back - thick), xyz(0, 0, tip - thick)], xyz(0, 1, 0));
      }
    });
  const isUpright = Math.hypot(launch.x, launch.z) < 0.1 * Math.abs(launch.y);
  if (isUpright) for (let side = 0; side < 4; side++) addArrowhead((side * Math.PI) / 2, span * 0.36);
  else for (const tip of [-0.06, 0.12, 0.3]) addArrowhead(Math.atan2(launch.x, launch.z), span * tip);
}

/** What a shot leaves of the faces of a disc: splinters round the rim. */
export function addSplinters(shell: Shell, finish: Finish, size: Vector3): void {
  shell.finish = { ...finish, side: 'plain', top: 'plain', accent: finish.color };
  const count = 12;
  for (const end of [-1, 1]) {
    const at = (turn: number, share: number): Vector3 =>
      new Vector3()
        .setFromCylindricalCoords(share / 2, (2 * Math.PI * turn) / count, 0)
        .multiply(size)
        .setY(end * (size.y / 2 + PROUD));
    for (let i = 0; i < count; i++) {
      if (hash(i, 2) > 0.3)
        shell.polygon([at(i, 0.98), at(i + 1, 0.98), at(i + hash(i, 3), 0.5 + 0.3 * hash(i, 4))], xyz(0, end, 0));
    }
  }
}
