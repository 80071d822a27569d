// Random play among pieces, levels and characters that come, go and move.
import { Vector3 } from 'three';
import { createCommand } from '../character/command.ts';
import { loadLevel } from '../node.ts';
import { Simulation } from '../simulation/simulation.ts';
import type { Tuning } from '../tuning/tuning.ts';
import { Kind } from '../world/solid.ts';
import { EVERY_MOVE, middleOf, randomLevel, randomPlayer, seeded, type Vary } from './monkey.ts';
import { crossesSurface, depthInCapsule } from './oracle.ts';

const ANNEX = {
  spawn: { position: [0, 1, 0] },
  pieces: [
    { shape: 'box', size: [3, 0.3, 3] },
    { shape: 'box', size: [1, 1, 1], position: [0, 1, 0], role: 'trigger', name: 'plate' },
    {
      shape: 'box',
      size: [2, 2, 0.2],
      position: [0, 1.2, 1],
      motion: { path: [[0, 2, 0]], wait: 0.3, openedBy: ['plate'] },
    },
    { shape: 'sphere', radius: 0.3, position: [1, 1, 0], mass: 4 },
  ],
};
const KINDS = [
  {},
  { mass: 10 },
  { driven: true },
  { launch: [0, 7, 2] },
  { role: 'pickup' },
  { role: 'target' },
  { zone: { tuning: { radius: 0.38, gravity: 12 } } },
  { motion: { spin: [0, 50, 0] } },
];
const MOST = { characters: 6, sections: 14 };

function change(simulation: Simulation, annex: Simulation['level'], vary: Vary): void {
  const { characters, world } = simulation;
  const spot = (): [number, number, number] => [vary(-6, 6), vary(0, 3), vary(-6, 6)];
  const pick = <Item>(list: readonly Item[]): Item | undefined => list[Math.floor(vary(0, list.length))];
  for (const { id, pieces } of world.sections.slice(1)) {
    const solid = pieces[0].driven && world.solid(id);
    if (solid)
      simulation.movePiece(solid, new Vector3(vary(-0.05, 0.05), 0.01, 0.02).add(solid.position), [
        0,
        simulation.ticks,
        0,
      ]);
  }
  if (vary() > 0.1) return;
  const [odds, character] = [vary(), pick(characters)];
  // The level's ground and walls stay.
  const piece = pick(world.solids.filter(({ id }) => id > 4 && (id >= simulation.level.pieces.length || vary() < 0.1)));
  if (odds < 0.3 && world.sections.length < MOST.sections) {
    const size = [vary(0.3, 2), vary(0.2, 2), vary(0.3, 2)];
    simulation.addPiece({ shape: 'box', size, position: spot(), rotation: [0, vary(0, 90), 0], ...pick(KINDS) });
  } else if (odds < 0.35 && world.sections.length < MOST.sections)
    simulation.addLevel(annex, { position: spot(), yaw: vary(0, 360) });
  else if (odds < 0.6 && piece) simulation.removePiece(piece);
  else if (odds < 0.75 && characters.length < MOST.characters)
    simulation.addCharacter({ start: { position: spot() }, camera: pick(['orbit', 'first-person', false] as const) });
  else if (odds < 0.82 && character) simulation.removeCharacter(character);
  else if (odds < 0.95 && character) simulation.push(character, [vary(-8, 8), vary(-2, 8), vary(-8, 8)]);
  else character?.teleport(spot());
}

/** All that happens in a tick follows from the seed and the tick's number, so it happens again after a rollback. */
export async function changingGame(seed: number, tuning: Partial<Tuning> = {}) {
  const annex = await loadLevel(ANNEX);
  const simulation = new Simulation(randomLevel(seeded(seed), { props: true }), { ...EVERY_MOVE, ...tuning });
  for (const x of [-2, 2]) simulation.addCharacter({ start: { position: [x, 7, 0] } });

  function advance(): void {
    const spell = Math.floor(simulation.ticks / 17);
    simulation.step(
      simulation.characters.map(({ id }) =>
        id % 7 ? randomPlayer(seeded(seed + 31 * id + 7919 * spell))() : createCommand(),
      ),
    );
  }

  const alter = (): void => change(simulation, annex, seeded(seed * 1_000_003 + simulation.ticks + 1));

  /** Plays a tick, and names what is wrong after it. */
  function step(): string | null {
    const { characters, world } = simulation;
    alter();
    const starts = characters.map(({ actor }) => middleOf(actor.motor.state));
    advance();
    const { solids } = world;
    const fixed = solids.filter(({ kind }) => kind === Kind.fixed);
    for (const [index, { position, velocity, actor }] of characters.entries()) {
      const { motor, stepUp, radius } = actor.tuning;
      const { height, radius: present } = actor.motor.state;
      // The rigid motor's body floats a step above its feet.
      const raise = motor === 'rigid' ? stepUp : 0;
      if (!Number.isFinite(position.lengthSq() + velocity.lengthSq())) return 'NaN';
      const feet = position.clone().setY(position.y + raise);
      if (depthInCapsule(fixed, feet, Math.min(radius, present, (height - raise) / 2), height - raise) > 0.002)
        return 'inside a fixed solid';
      if (!actor.events.find('respawn') && crossesSurface(fixed, starts[index], middleOf(actor.motor.state)))
        return 'through a solid';
    }
    return solids.every(({ position }) => Number.isFinite(position.lengthSq())) ? null : 'a piece at NaN';
  }

  /** The same without the checks. */
  function play(): void {
    alter();
    advance();
  }

  return { simulation, step, play };
}
