// A maker's page: a strip of floor 80 m long, with a gap to jump.
import { loadLevel, Simulation } from 'surefoot';
import { Agent, Navigation } from 'surefoot/navigation';

const GOAL = [4, 0, 78];
const floor = (from, to) => ({ shape: 'box', size: [6, 1, to - from], position: [4, -0.5, (from + to) / 2] });
const simulation = new Simulation(
  await loadLevel({ spawn: { position: [4, 0, 2] }, pieces: [floor(1, 18), floor(21, 79)] }),
);
const navigation = new Navigation(simulation);

window.maker = {
  load: () => navigation.load(localStorage.mesh ?? ''),
  addWall: () => void simulation.addPiece({ shape: 'box', size: [4, 9, 1], position: [3, 4.5, 60] }),
  async build() {
    const shares = [];
    await navigation.build({ onProgress: (share) => shares.push(share) });
    localStorage.mesh = navigation.save();
    return shares;
  },
  /** Also tells what work the way took on this thread. */
  travel() {
    const agent = new Agent(navigation, simulation.addCharacter({ camera: false }));
    agent.goTo(GOAL, { sprint: true });
    while (agent.status === 'moving' && simulation.ticks < 6000) simulation.step([agent.command()]);
    simulation.removeCharacter(agent.character);
    const { built, stage } = navigation.graph.mesh;
    return { status: agent.status, tiles: built, trials: stage.trials };
  },
};
