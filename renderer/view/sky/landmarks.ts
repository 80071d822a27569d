import { Quaternion, Vector3 } from 'three';
import { hash } from '../noise.ts';
import { CRAG, type Finish, plain, ROCK, SNOW } from '../scenery/finishes.ts';
import { addBar, addCylinder } from '../scenery/shapes.ts';
import type { Shell } from '../scenery/shell.ts';
import { addCrag, addFacet } from '../scenery/wild.ts';

/** A place on the horizon, and the size of a mesa there. */
export interface Plot {
  /** On the clouds, from the level's centre. */
  foot: Vector3;
  width: number;
  height: number;
}

/** Builds on a plot. Returns the places from which smoke rises. */
export type Landmark = (shell: Shell, plot: Plot, random: () => number, rich: boolean) => Vector3[];

const UP = new Vector3(0, 1, 0);
const yawed = (radians: number): Quaternion => new Quaternion().setFromAxisAngle(UP, radians);

function beside({ foot, width }: Plot, share: number, random: () => number): Vector3 {
  return new Vector3().setFromCylindricalCoords(width * share, random() * 6.3, 0).add(foot);
}

const mesas: Landmark = (shell, plot, random, rich) => {
  const add = (foot: Vector3, width: number, height: number): void => {
    const size = new Vector3(width, height, width * (0.65 + 0.35 * random()));
    shell.moveTo(foot.clone().setY(height / 2), yawed(random() * 3));
    shell.patternOrigin.set(0, height / 2, 0);
    const crag = { round: true, spread: 0.42, coarseness: rich ? 1 : 2.6, seed: Math.floor(random() * 1000) };
    addCrag(shell, { ...ROCK, side: 'beds' }, size, crag);
  };
  const { foot, width, height } = plot;
  add(foot, width, height);
  // A shoulder, and a spire that erosion has left standing.
  add(beside(plot, 0.45, random), width * 0.8, height * (0.55 + 0.2 * random()));
  add(beside(plot, 1.1, random), 7 + width * 0.14, height * (0.7 + 0.45 * random()));
  return [];
};

const BARE: Finish = { ...CRAG, side: 'beds', top: 'beds', color: 0x66749a, accent: 0x4a5680, cap: undefined };
const SNOWFIELD: Finish = { ...SNOW, side: 'beds', top: 'beds', accent: 0xe4ecf8, gloss: 0 };

/** Ridges run down from a summit. Snow lies high up, and wherever it is not too steep. */
function addPeak(shell: Shell, radius: number, height: number, seed: number, rich: boolean): void {
  const [sides, rows] = rich ? [24, 10] : [12, 4];
  const ridges = 6;
  const pointAt = (side: number, row: number): Vector3 => {
    const [down, round] = [row / rows, ((side % sides) / sides) * ridges];
    const nearest = Math.round(round);
    const crest = 1 - 2 * Math.abs(round - nearest);
    const jolt = (salt: number): number => hash(seed + salt, (side % sides) * 31 + row) - 0.5;
    const out = down ** 1.15 * (0.62 + crest * (0.2 + 0.4 * hash(seed, nearest % ridges)) + 0.13 * jolt(1));
    const bearing = (2 * Math.PI * (side + 0.7 * jolt(2))) / sides + 0.3 * Math.sin(down * 4 + seed);
    const sag = row === 0 || row === rows ? 0 : (0.8 * jolt(3)) / rows;
    return new Vector3().setFromCylindricalCoords(radius * out, bearing, height * (1 - down + sag));
  };
  const add = (...corners: [Vector3, Vector3, Vector3]): void => {
    const [a, b, c] = corners;
    const flatness = b.clone().sub(a).cross(c.clone().sub(a)).normalize().y;
    shell.finish = flatness + 0.42 * ((a.y + b.y + c.y) / (3 * height)) > 0.72 ? SNOWFIELD : BARE;
    addFacet(shell, corners, 1);
  };
  for (let side = 0; side < sides; side++) {
    for (let row = 0; row < rows; row++) {
      add(pointAt(side, row), pointAt(side, row + 1), pointAt(side + 1, row + 1));
      if (row > 0) add(pointAt(side, row), pointAt(side + 1, row + 1), pointAt(side + 1, row));
    }
  }
}

const peaks: Landmark = (shell, plot, random, rich) => {
  const range = plot.foot.length();
  const tallest = 25 + range * (0.2 + 0.12 * random());
  for (const [share, aside] of [
    [1, 0],
    [0.68, 0.17],
    [0.55, -0.19],
  ]) {
    shell.moveTo(
      plot.foot
        .clone()
        .applyAxisAngle(UP, aside)
        .multiplyScalar(1.3 + 0.1 * random()),
      yawed(random() * 6),
    );
    addPeak(shell, tallest * share * 1.15, tallest * share, Math.floor(random() * 1000), rich);
  }
  return [];
};

const SOOTY = plain('#4a4250', { gloss: 0 });
const LIT = plain('#ffc070', { glow: 1 });
const FLARE = plain('#ff7a30', { glow: 1 });

/** Sheds with rows of lit windows, a gasholder and chimneys. */
const stacks: Landmark = (shell, plot, random, rich) => {
  const { foot, width, height } = plot;
  const bar = (finish: Finish, size: number[], at: number[]): void =>
    addBar(shell, finish, new Vector3(...size), new Vector3(...at), 0);
  const round = (finish: Finish, at: Vector3, across: number, [low, high]: number[]): void => {
    shell.moveTo(at.clone().setY((low + high) / 2), yawed(0));
    addCylinder(shell, finish, new Vector3(across, high - low, across), rich ? 12 : 6, 0);
  };
  for (const share of [0, 0.7, 1.1]) {
    const [long, tall] = [width * (1.5 - 0.7 * share), height * (0.45 + 0.35 * random())];
    shell.moveTo(beside(plot, share, random), yawed(Math.atan2(foot.x, foot.z) + random() - 0.5));
    bar(SOOTY, [long, tall, width * 0.5], [0, tall / 2, 0]);
    bar(SOOTY, [long * 0.3, tall * 0.2, width * 0.3], [long * (random() - 0.5) * 0.6, tall * 1.1, 0]);
    shell.finish = LIT;
    const [columns, rows] = [rich ? 12 : 7, rich ? 4 : 3];
    for (let i = 0; i < columns * rows; i++) {
      if (hash(i, Math.round(long)) < 0.4) continue;
      const [x, y] = [long * (((i % columns) + 0.5) / columns - 0.5), tall * (0.9 - 0.12 * Math.floor(i / columns))];
      const pane = [
        [-1, -1],
        [1, -1],
        [1, 1],
        [-1, 1],
      ].map(([right, up]) => new Vector3(x + (right * long) / 60, y + (up * tall) / 40, -width * 0.255));
      shell.polygon(pane, new Vector3(0, 0, -1));
    }
  }
  round(SOOTY, beside(plot, 1.2, random), width * 0.6, [0, height * 0.6]);
  return [0.3, 0.6, 0.9].map((share) => {
    const [at, tall] = [beside(plot, share, random), height * (1.1 + 0.7 * random())];
    const across = 2 + tall * 0.04;
    round(SOOTY, at, across * 1.35, [0, tall * 0.6]);
    round(SOOTY, at, across, [tall * 0.6, tall]);
    round(FLARE, at, across * 0.9, [tall, tall + across * 0.3]);
    return at.setY(tall);
  });
};

export const LANDMARKS = { mesas, peaks, stacks };
