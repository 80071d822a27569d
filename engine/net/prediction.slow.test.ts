import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { MOVES } from '../character/moves/moves.ts';
import { createCommand, Joint, loadCharacter, loadPlaythrough, Player } from '../node.ts';
import { commandsOf } from '../playback/steps.ts';
import { randomLevel, randomPlayer, seeded } from '../testing/monkey.ts';
import { block, box, floor, shuttling, slope } from '../testing/pieces.ts';
import { placeSolid } from '../view/timeline.ts';
import { Network } from './testing/network.ts';

const SEEDS = [1, 2, 3];
const open = (...pieces) => ({ spawn: { position: [0, 0, 0], yaw: 0 }, pieces: [floor(), ...pieces] });
const command = (changes = {}, down = {}) => ({ ...createCommand(), ...changes, down });
const placed = (starts) => ({ character: (name) => ({ start: starts[name] }) });

describe('a lone player whose commands arrive in time', () => {
  /** Plays with stalls on the way down. Returns the moves that were made, and the pieces that were stood on. */
  function playAlone(network, next, seconds) {
    const [moves, grounds, predicted] = [new Set(), new Set(), new Map()];
    const player = network.join('Alone', {
      next,
      drawn({ move, actor, simulation }) {
        moves.add(move);
        grounds.add(actor.motor.state.ground.solid?.piece.name);
        if (simulation.ticks % 30 === 0) predicted.set(simulation.ticks, simulation.checksum());
      },
    });
    network.run(1);
    let compared = 0;
    network.run(seconds, () => {
      const { simulation } = network.host;
      if (network.vary() < 1 / 60 && simulation.ticks - player.client.confirmed.ticks < 12) player.down.stall();
      if (!predicted.has(simulation.ticks)) return;
      expect(predicted.get(simulation.ticks)).toBe(simulation.checksum());
      compared += Number(predicted.delete(simulation.ticks));
    });
    expect(compared).toBeGreaterThan(seconds);
    expect(player.client.stats).toEqual({ rollbacks: 0, corrections: 0, mends: 0 });
    return { moves, grounds };
  }

  const sprint = (seconds, ...hold) => ({ seconds, move: [0, 1], hold: ['sprint', ...hold] });
  const walk = (seconds, ...hold) => ({ seconds, move: [0, 1], hold });
  const dodge = (move) => [
    { seconds: 0.3, hold: ['target'] },
    { seconds: 1, move, hold: ['target'], press: ['roll', 'jump'] },
  ];
  const SCENES = [
    [[], [walk(0.5, 'crouch'), walk(1, 'roll'), ...dodge([1, 0]), ...dodge([0, -1]), sprint(1), sprint(1, 'crouch')]],
    [[block(1, 9, 3)], [{ seconds: 1.3, hold: ['jump'] }], [0, 0, -0.65]],
    [[block(1, 9, 1.5)], [walk(0.2), walk(1, 'jump')]],
    [[block(1, 9, 4), box([0, 2, -0.95], [1, 4, 0.1], { role: 'ladder' })], [walk(2)]],
    [[box([0, 1.5, -6], [9, 3, 9], { role: 'water', solid: false })], [walk(2)]],
    [[slope(-3, 60, 8)], [{ seconds: 1.5 }], [0, 6, 0]],
    [[block(6, 6.5, 0.9)], [sprint(2)]],
    [[box([0.9, 3, -20], [1, 6, 36])], [sprint(1), sprint(1.5, 'jump')]],
  ];
  const tuning = { vault: true, groundSlide: true, wallRun: true, wallKick: true, landingRoll: true };

  it.each(SEEDS)('is never corrected, through every move (seed %i)', (seed) => {
    const made = SCENES.flatMap(([pieces, steps, position = [0, 0, 0]]) => {
      const character = () => ({ start: { position }, camera: 'orbit' });
      const script = steps.flatMap(commandsOf);
      const network = new Network(open(...pieces), { seed, tuning, character });
      return [...playAlone(network, () => script.shift() ?? createCommand(), script.length / 60 + 0.5).moves];
    });
    // An action and a ragdoll are begun by code, and by no command.
    const commanded = MOVES.map(({ name }) => name).filter((name) => name !== 'action' && name !== 'limp');
    expect(new Set(made)).toEqual(new Set(commanded));
  });

  it.each(SEEDS)("is never corrected on the Yard's lifts (seed %i)", async (seed) => {
    const playthrough = await loadPlaythrough('e2e/playthroughs/yard-lifts.json');
    const { level, start, camera } = playthrough;
    const pilot = new Player(playthrough);
    // The playthrough steers by what the client predicts.
    const next = (character) => {
      for (const each of [pilot, pilot.scene]) Object.assign(each, { simulation: character.simulation, character });
      return pilot.next() ?? createCommand();
    };
    const network = new Network(level, { seed, character: () => ({ start, camera }) });
    expect([...playAlone(network, next, 16).grounds]).toEqual(expect.arrayContaining(['low lift', 'terrace']));
  });

  it.each(SEEDS.flatMap((seed) => ['kinematic', 'rigid'].map((motor) => [motor, seed])))(
    'is never corrected in random play with the %s motor (seed %i)',
    (motor, seed) => {
      const network = new Network(randomLevel(seeded(seed), { props: true }), { seed, tuning: { motor } });
      expect(playAlone(network, randomPlayer(seeded(seed)), 15).moves.size).toBeGreaterThan(2);
    },
  );
});

it.each(SEEDS)("ends eight players among props on the server's checksum (seed %i)", (seed) => {
  const network = new Network(randomLevel(seeded(seed), { props: true }), { seed });
  const stall = () => {
    for (const { up, down } of network.players)
      for (const line of [up, down]) if (network.vary() < 1 / 300) line.stall();
  };
  for (let i = 0; i < 8; i++) {
    network.join(`Player ${i}`, { next: randomPlayer(seeded(100 * seed + i)) });
    network.run(0.2, stall);
  }
  network.run(10, stall);
  // With all at rest the guesses are right too.
  for (const player of network.players) player.next = createCommand;
  network.run(1.5);
  network.drain();
  const { simulation } = network.host;
  const checksum = simulation.checksum();
  const ahead = new Map();
  while (ahead.size < 100) {
    simulation.step();
    ahead.set(simulation.ticks, simulation.checksum());
  }
  for (const { client, ended } of network.players) {
    expect(ended).toBeNull();
    expect(client.confirmed.checksum()).toBe(checksum);
    expect(client.stats.mends).toBe(0);
    expect(client.stats.rollbacks).toBeGreaterThan(10);
    client.tick(createCommand());
    const predicted = client.character.simulation;
    expect(predicted.checksum()).toBe(ahead.get(predicted.ticks));
  }
});

describe('what is drawn', () => {
  it.each(['first-person', 'orbit'])('never jerks in %s when commands stall', async (camera) => {
    const network = new Network(open(), { character: () => ({ camera }) });
    const views = [];
    let side = 1;
    const player = network.join('Runner', {
      model: await loadCharacter(),
      next: () => command({ forward: 1, right: side, yaw: 1 }, { sprint: true }),
      drawn: ({ camera, position }) =>
        views.push({ at: camera.position.clone(), yaw: camera.yaw, true: position.clone() }),
    });
    network.run(2);
    views.length = 0;
    // The host does not hear of the change of direction that follows.
    side = -1;
    player.up.stall();
    network.run(3);
    const bend = (key) =>
      Math.max(
        ...views.slice(2).map((view, i) =>
          view[key]
            .clone()
            .add(views[i][key])
            .addScaledVector(views[i + 1][key], -2)
            .length(),
        ),
      );
    expect(player.client.stats.corrections).toBeGreaterThan(0);
    // The true place leaps, and the camera's speed changes by a small part of that in any tick.
    expect(bend('true')).toBeGreaterThan(0.3);
    expect(bend('at')).toBeLessThan(bend('true') / 5);
    if (camera !== 'first-person') return;
    // No turn of the mouse is lost or undone.
    for (const [i, { yaw }] of views.slice(1).entries()) expect((yaw - views[i].yaw + 360) % 360).toBeCloseTo(1, 1);
  });

  it("glides another's body and the crate that it pushes, and fires each handler once", async () => {
    const level = open(box([0, 0.5, -2], [1, 1, 1], { mass: 10, name: 'crate' }));
    const network = new Network(level, placed({ Pusher: { position: [0, 0, 0] }, Watcher: { position: [5, 0, 0] } }));
    let ticks = 0;
    network.join('Pusher', { next: () => command({ forward: ticks++ % 80 < 50 ? 1 : 0 }) });
    const [hips, crates, truths] = [[], [], []];
    let jumps = 0;
    const watcher = network.join('Watcher', {
      model: await loadCharacter(),
      onStart: ({ simulation }) => simulation.on('jump', () => jumps++),
      next: () => command({}, { jump: hips.length >= 60 && hips.length < 70 }),
      drawn({ simulation }) {
        const crate = simulation.piece('crate');
        const drawn = { position: new Vector3(), quaternion: crate.quaternion.clone() };
        placeSolid(crate, 1, drawn);
        crates.push(drawn.position);
        truths.push(simulation.characters[0].position.clone());
        hips.push(new Vector3().fromArray(simulation.characters[0].pose.positions, 3 * Joint.hips));
      },
    });
    network.run(5);
    const longest = (path) => Math.max(...path.slice(1).map((point, i) => point.distanceTo(path[i])));
    expect(watcher.client.stats.rollbacks).toBeGreaterThan(3);
    expect(network.host.simulation.piece('crate').position.z).toBeLessThan(-4);
    expect(longest(truths)).toBeGreaterThan(0.3);
    expect(longest(hips)).toBeLessThan(0.15);
    expect(longest(crates)).toBeLessThan(0.15);
    expect(jumps).toBe(1);
  });
});

it('keeps two riders on a lift, with stalls both ways', () => {
  const lift = box([0, 0.1, 0], [4, 0.2, 4], { ...shuttling([0, 6, 0], 2), name: 'lift' });
  const network = new Network(open(lift), placed({ A: { position: [-1, 0.2, 0] }, B: { position: [1, 0.2, 0] } }));
  const gaps = [];
  const drawn = ({ simulation }) =>
    gaps.push(...simulation.characters.map(({ position }) => position.y - simulation.piece('lift').position.y - 0.1));
  const riders = ['A', 'B'].map((name) => network.join(name, { drawn, next: () => command({ yaw: 2 }) }));
  for (const line of riders.flatMap(({ up, down }) => [up, down])) {
    network.run(1.2);
    line.stall();
  }
  expect(Math.max(...gaps.map(Math.abs))).toBeLessThan(0.03);
});

it('keeps a client in step whose clock is 3% slow or fast, or that sleeps', () => {
  for (const rate of [0.97, 1.03]) {
    const network = new Network(open());
    const player = Object.assign(network.join('Drifter', { next: randomPlayer(seeded(1)) }), { rate });
    network.run(3);
    player.rate = 0;
    network.run(4);
    player.rate = rate;
    network.run(3);
    const { rollbacks } = player.client.stats;
    network.run(20);
    expect(player.client.stats.rollbacks).toBe(rollbacks);
    expect(player.client.character.simulation.ticks - network.host.simulation.ticks).toBeLessThan(18);
  }
});

describe('a shot', () => {
  it('hits a dodging target where the shooter saw it', () => {
    const starts = { Shooter: { position: [0, 0, 0] }, Target: { position: [0, 0, -8] } };
    const network = new Network(open(), placed(starts));
    const counts = { seen: 0, judged: 0, wide: 0 };
    let [ticks, dodges] = [0, 0];
    network.join('Shooter', {
      onStart: ({ simulation }) => simulation.on('hit', ({ character }) => character && counts.seen++),
      next({ simulation, camera }) {
        const { position, actor } = simulation.characters[1];
        const drawn = position.clone().add(actor.solid.drift?.offset ?? new Vector3());
        const yaw = (Math.atan2(-drawn.x, -drawn.z) * 180) / Math.PI - camera.yaw;
        return command({ yaw, pitch: -3 - camera.pitch }, { draw: ticks++ === 0, fire: ticks > 60 && ticks < 400 });
      },
    });
    network.join('Target', { next: () => command({ right: dodges++ % 60 < 30 ? 1 : -1 }) });
    network.host.simulation.on('hit', ({ character, position }) => {
      if (!character) return;
      counts.judged++;
      if (Math.abs(position.x - character.position.x) > character.tuning.radius) counts.wide++;
    });
    network.run(8);
    expect(counts.seen).toBeGreaterThan(25);
    expect(counts.judged).toBe(counts.seen);
    // These would have missed the true place.
    expect(counts.wide).toBeGreaterThan(3);
  });
});
