// Runs the android up the ramp to the finish, without a window.
import { createCommand, loadCharacter, loadLevel, Simulation } from 'surefoot';

const level = await loadLevel(new URL('../level.json', import.meta.url));
const simulation = new Simulation(level, { walkSpeed: 4 });
const runner = simulation.addCharacter({ model: await loadCharacter(process.argv[2]) });

const command = createCommand();
command.forward = 1;
let footsteps = 0;
while (!simulation.course.finished && simulation.ticks < 600) {
  simulation.step([command]);
  footsteps += runner.events.filter(({ name }) => name === 'footstep').length;
}

const seconds = (simulation.course.ticks / 60).toFixed(2);
const outcome = simulation.course.finished ? 'Finished' : 'Gave up';
console.log(`${outcome} after ${seconds} s and ${footsteps} footsteps, ${runner.position.y.toFixed(2)} m up.`);
