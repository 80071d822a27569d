// The whole game but its picture. It needs no page, so it runs in Node too.
import type { Character, Command, Level, System } from 'surefoot';
import { createCommand, loadCharacter, loadLevel, maths, Simulation } from 'surefoot';
import { Agent, Navigation } from 'surefoot/navigation';
import { Vector3 } from 'three';
import { courtyard } from './courtyard.js';
import { createCrate } from './kit.js';

export const HEARTS = 5;
const [GUARD_HEARTS, MOST_CRATES] = [2, 3];
/** In ticks. */
const [LIES_FOR, GUARD_RESTS, CRATE_EVERY] = [180, 110, 150];
/** In metres. */
const [NOTICES_AT, FORGETS_AT, STRIKES_AT] = [7, 16, 1.7];

// What a system holds is in every saved game.
const life: System<{ wounds: number; downFor: number; rest: number; chasing: boolean }> = {
  name: 'life',
  createState: () => ({ wounds: 0, downFor: 0, rest: 0, chasing: false }),
  step(_, state) {
    if (state.rest > 0) state.rest--;
    if (state.downFor > 0) state.downFor++;
  },
};
const quest: System<{ stage: 'key' | 'lever' | 'door' | 'sunstone' | 'won' }> = {
  name: 'quest',
  createState: () => ({ stage: 'key' }),
  step() {},
};
function stateOf<State extends object>({ actor }: Character, system: System<State>): State {
  return actor.stateOf(system) as State;
}
export const lifeOf = (character: Character) => stateOf(character, life);

const [level, crate, model] = await Promise.all([loadLevel(courtyard), loadLevel(createCrate()), loadCharacter()]);
export const simulation = new Simulation(level, {}, { systems: [life, quest], buttons: ['sword'], without: ['gun'] });
const start = { position: new Vector3(0, 0.1, 4) };
export const hero = simulation.addCharacter({ model, start, respawn: start, camera: 'orbit' });
export const progress = () => stateOf(hero, quest);
// Guards cannot jump, so their way up the tower is the ladder.
const tuning = { jump: false };
export const navigation = new Navigation(simulation, { tuning });
let agents = new WeakMap<Character, Agent>();

function postGuards(markers: Level['markers'] = []): void {
  for (const { position, data } of markers.filter(({ name }) => name.startsWith('beat'))) {
    const beat = [position.toArray(), [position.x + Number(data.metres), position.y, position.z]];
    const post = { position };
    simulation.addCharacter({ model, tuning, camera: false, start: post, respawn: post, data: { beat } });
  }
}
postGuards(level.markers);

let shrine: Level | undefined;
let download: Promise<void> | undefined;
export function fetchShrine(): Promise<void> {
  download ??= import('./shrine.js').then(async (area) => {
    shrine = await loadLevel(area.shrine);
  });
  return download;
}

function hurt(victim: Character, blow: Vector3): void {
  const state = lifeOf(victim);
  if (state.downFor > 0) return;
  simulation.push(victim, blow);
  victim.stop('swing');
  if (++state.wounds < (victim === hero ? HEARTS : GUARD_HEARTS)) victim.play('flinch', { part: 'upper' });
  else {
    state.downFor = 1;
    victim.ragdoll(blow);
  }
}

simulation.on('strike', (_, attacker) => {
  const yaw = attacker.yaw * maths.DEGREE;
  const ahead = new Vector3(-maths.sin(yaw), 0, -maths.cos(yaw));
  const blade = ahead.clone().multiplyScalar(0.8).setY(1).add(attacker.position);
  for (const hit of simulation.overlap(blade, 1, { ignore: attacker })) {
    if ('actor' in hit) {
      if (hit === hero || attacker === hero) hurt(hit, ahead.clone().multiplyScalar(4).setY(3));
    } else if (hit.piece.data.smashes && attacker === hero) {
      simulation.removePiece(hit);
      lifeOf(hero).wounds = Math.max(0, lifeOf(hero).wounds - 1);
    }
  }
});
simulation.on('pickup', ({ solid }, character) => {
  if (character === hero) progress().stage = solid?.piece.name === 'key' ? 'lever' : 'won';
});
simulation.on('enter', ({ solid }, character) => {
  if (character !== hero || solid?.piece.name !== 'by the lever' || progress().stage !== 'lever') return;
  progress().stage = 'door';
});

function swing(character: Character, speed: number): void {
  const isFree = character.playing.length === 0 && !character.actor.is('handsBusy') && !lifeOf(character).downFor;
  if (isFree) character.play('swing', { part: 'upper', speed });
}

function think(guard: Character): Command {
  const state = lifeOf(guard);
  if (state.downFor > 0) return createCommand();
  const gap = hero.position.clone().sub(guard.position);
  const eyes = ({ position }: Character) => position.clone().setY(position.y + 1.6);
  const notices = () => gap.length() < NOTICES_AT && !simulation.raycast(eyes(guard), eyes(hero));
  const chasing = !lifeOf(hero).downFor && (state.chasing ? gap.length() < FORGETS_AT : notices());
  const agent = agents.get(guard) ?? new Agent(navigation, guard);
  if (chasing !== state.chasing || !agents.has(guard)) {
    if (chasing) agent.follow(hero, { within: 1.2 });
    else agent.patrol(guard.data.beat as [number, number, number][], { wait: 1.5 });
    agents.set(guard, agent);
    state.chasing = chasing;
  }
  const command = agent.command();
  if (!chasing || gap.length() > STRIKES_AT || !guard.grounded) return command;
  command.yaw = (0.2 * maths.wrapAngle(maths.atan2(-gap.x, -gap.z) - guard.yaw * maths.DEGREE)) / maths.DEGREE;
  if (state.rest === 0) swing(guard, 0.7);
  state.rest ||= GUARD_RESTS;
  return command;
}

/** The door stays shut until there is somewhere to go. */
function openDoor(): void {
  const lever = simulation.piece('lever');
  if (!lever) return;
  void fetchShrine();
  const angle = (2 * maths.asin(lever.quaternion.z)) / maths.DEGREE;
  if (angle < 50) simulation.movePiece(lever, lever.position, [0, 0, angle + 3]);
  if (angle < 50 || !shrine) return;
  postGuards(simulation.addLevel(shrine, { position: [0, 0, -45] }).markers);
  simulation.world.activate(lever);
  hero.setRespawn([0, 0.1, -17], 0);
  progress().stage = 'sunstone';
}

export function step(command: Command): void {
  simulation.step(simulation.characters.map((character) => (character === hero ? command : think(character))));
  if (hero.actor.intent.down.sword) swing(hero, 1.5);
  if (progress().stage === 'door') openDoor();
  for (const fallen of simulation.characters.filter((character) => lifeOf(character).downFor > LIES_FOR)) {
    if (fallen !== hero) simulation.removeCharacter(fallen);
    else {
      Object.assign(lifeOf(hero), life.createState?.());
      hero.respawn();
    }
  }
  if (simulation.ticks % CRATE_EVERY === 0 && crates().length < MOST_CRATES)
    simulation.addLevel(crate, { position: [7, 3.2, -6], yaw: simulation.ticks % 77 });
}

export const crates = () => simulation.world.solids.filter(({ piece }) => piece.data.smashes);

export const save = (): string => JSON.stringify(simulation.saveGame());

export async function load(text: string): Promise<void> {
  // A saved game names the levels in it, and they must be loaded first.
  await fetchShrine();
  simulation.loadGame(text);
  for (const character of simulation.characters) if (!character.model) character.wear(model);
  agents = new WeakMap();
}
