import { createCommand, loadCharacter, loadLevel, Simulation } from 'surefoot';

const level = await loadLevel({
  spawn: { position: [0, 0, 0] },
  pieces: [{ shape: 'box', size: [40, 1, 40], position: [0, -0.5, 0] }],
});
const simulation = new Simulation(level, { walkSpeed: 4 });
const player = simulation.addCharacter({ model: await loadCharacter() });

const command = createCommand();
command.forward = 1;
for (let tick = 0; tick < 60; tick++) simulation.step([command]);
console.log(player.move, player.velocity.length().toFixed(1)); // stand 4.0
