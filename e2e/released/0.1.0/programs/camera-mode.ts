import { type CameraMode, createCommand, loadLevel, Simulation } from 'surefoot';

const overhead: CameraMode = {
  name: 'overhead',
  follows: ['first-person'],
  leadsTo: ['orbit'],
  starts: ({ actor }) => actor.intent.pressed.view,
  follow({ state: { boom } }) {
    boom.pitch += (-Math.PI / 3 - boom.pitch) * 0.1;
    boom.distance += (10 - boom.distance) * 0.1;
  },
};

const simulation = new Simulation(await loadLevel({ pieces: [{ shape: 'box', size: [40, 1, 40] }] }));
const player = simulation.addCharacter({ cameraModes: [overhead] });
const command = createCommand();
command.down.view = true;
for (let tick = 0; tick < 120; tick++) simulation.step([command]);
console.log(player.camera.mode, player.camera.pitch.toFixed(0)); // overhead -60
