// Its server is `npm run server -- --game examples/online/game.json`. Open the page's address again for a second player.
import { Client } from '@colyseus/sdk';
import { createCommand, loadCharacter, loadLevel, type System, View } from 'surefoot';
import { joinOptions, playInRoom } from 'surefoot/net';
import { Color, HemisphereLight, PerspectiveCamera, Scene, Timer, WebGLRenderer } from 'three';

const scene = new Scene().add(new HemisphereLight('white', 'tan', 2.5));
scene.background = new Color('skyblue');
const camera = new PerspectiveCamera(70, innerWidth / innerHeight, 0.02, 500);
const renderer = new WebGLRenderer();
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);
const board = document.querySelector('pre') as HTMLElement;
const [level, model] = await Promise.all([loadLevel(new URL('../level.json', import.meta.url)), loadCharacter()]);

const query = new URLSearchParams(location.search);
const server = new Client(query.get('server') ?? 'ws://127.0.0.1:2567');
const options = joinOptions(query.get('name') ?? 'Guest');
const room = await (location.hash ? server.joinById(location.hash.slice(1), options) : server.create('race', options));
location.hash = room.roomId;

const respawn: System = { name: 'respawn', step: (actor) => actor.intent.pressed.respawn && actor.respawn() };
let view: View | undefined;
let isRace = false;
const client = playInRoom(room, {
  level,
  model,
  rules: { buttons: ['respawn'], systems: [respawn] },
  onStart({ simulation }) {
    view?.dispose();
    view = new View(simulation);
    scene.add(view.object);
  },
  onNotice(notice) {
    const { phase, racers } = notice as { phase: string; racers: { name: string; ticks: number | null }[] };
    const lines = racers.map(({ name, ticks }) => (ticks ? `${name} ${(ticks / 60).toFixed(2)} s` : name));
    board.textContent = [phase, ...lines].join('\n');
    isRace = phase === 'loading' || phase === 'racing';
  },
  onEnd: (reason) => board.append(`\n${reason}`),
});

const held = new Set<string>();
addEventListener('keydown', ({ code }) => (code === 'Enter' ? client.request('course/level') : held.add(code)));
addEventListener('keyup', ({ code }) => held.delete(code));
const axis = (less: string, more: string): number => Number(held.has(more)) - Number(held.has(less));

function tick(): void {
  const command = { ...createCommand(), yaw: 2 * axis('ArrowRight', 'ArrowLeft') };
  // The server holds racers until tick 150. A client that does the same is not corrected.
  if (!isRace || (client.character?.simulation.ticks ?? 0) >= 150) {
    Object.assign(command, { right: axis('KeyA', 'KeyD'), forward: axis('KeyS', 'KeyW') });
    Object.assign(command.down, { jump: held.has('Space'), sprint: held.has('ShiftLeft'), respawn: held.has('KeyT') });
  }
  client.tick(command);
}

const timer = new Timer();
renderer.setAnimationLoop(() => {
  if (!view || !client.character) return;
  view.speed = client.pace;
  view.advance(timer.update().getDelta(), tick);
  view.aim(camera, client.character);
  renderer.render(scene, camera);
});
