import { Agent, Navigation } from '../../navigation.ts';
import { loadLevel, Simulation } from '../../node.ts';

/** A box by its extents. */
export const block = ([x0, x1], [y0, y1], [z0, z1], more = {}) => ({
  shape: 'box',
  size: [x1 - x0, y1 - y0, z1 - z0],
  position: [(x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2],
  ...more,
});
export const floor = (z0, z1, top = 0) => block([-3, 3], [-4, top], [z0, z1]);

export async function setUp(pieces, { camera = false, tuning = {}, start = [0, 0, 1] } = {}) {
  const simulation = new Simulation(await loadLevel({ spawn: { position: start }, pieces }), tuning);
  const character = simulation.addCharacter({ camera });
  const navigation = new Navigation(simulation);
  const agent = new Agent(navigation, character);
  const moves = new Set();
  const run = (seconds, isOver = () => ['arrived', 'no-way'].includes(agent.status)) => {
    for (let tick = 0; tick < seconds * 60 && !isOver(); tick++) {
      simulation.step([agent.command()]);
      moves.add(character.move).add(agent.status);
    }
  };
  return { simulation, character, navigation, agent, moves, run };
}

export const away = ({ position }, [x, y, z]) => Math.hypot(position.x - x, position.y - y, position.z - z);
