import { createCommand, loadLevel, type Move, Simulation, steer } from 'surefoot';

const glide: Move = {
  name: 'glide',
  starts: ({ intent, motor }) => intent.down.jump && motor.state.ground.kind === 'none' && motor.state.velocity.y < 0,
  enter: ({ events, motor }) => void events.add('wings', motor.state.position),
  tick(actor) {
    steer.face(actor);
    steer.inAir(actor);
    actor.motor.state.velocity.y = -1;
    actor.motor.fly(0);
  },
};

const simulation = new Simulation(await loadLevel({ pieces: [{ shape: 'box', size: [40, 1, 40] }] }));
const player = simulation.addCharacter({ moves: [glide], start: { position: [0, 3, 0] } });
const command = createCommand();
command.down.jump = true;
for (let tick = 0; tick < 60; tick++) simulation.step([command]);
console.log(player.move, player.velocity.y.toFixed(1)); // glide -1.0
for (let tick = 0; tick < 180; tick++) simulation.step([command]);
console.log(player.move); // stand
