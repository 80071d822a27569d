import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { createCommand, Simulation } from '../node.ts';
import { randomPlayer, seeded } from '../testing/monkey.ts';
import { box, floor } from '../testing/pieces.ts';
import { ProtocolError } from './bytes.ts';
import { Client } from './client.ts';
import { Host } from './host.ts';
import { checkName } from './limits.ts';
import { readClientMessage, readHostMessage, writeClientMessage } from './messages.ts';
import { IDLE, pack } from './packed-command.ts';
import { Network } from './testing/network.ts';

const LEVEL = { spawn: { position: [0, 0, 0], yaw: 0 }, pieces: [floor()] };
const OTHER = { ...LEVEL, pieces: [floor(), box([0, 0.5, -9], [1, 1, 1])] };
const FUZZ = 3000;
const RUN = { ...IDLE, forward: 4096 };
const commands = (tick, list, epoch = 0) => writeClientMessage({ kind: 'commands', epoch, tick, commands: list });
const walking = () => ({ ...createCommand(), forward: 1 });

function expectInStep(network, ...players) {
  network.drain();
  for (const { client } of players) expect(client.confirmed.checksum()).toBe(network.host.simulation.checksum());
}

/** A seat that a test speaks for, byte by byte. */
function rawSeat(host, name = 'Raw') {
  const raw = { reason: null, received: [] };
  raw.seat = host.join({ send: (bytes) => raw.received.push(bytes), close: (reason) => (raw.reason = reason) }, name);
  return raw;
}

describe('coming and going', () => {
  it('lets a player join late, drop, come back as the same character, and leave', () => {
    const network = new Network(LEVEL);
    network.host.announce({ round: 1 });
    const first = network.join('First', { next: walking });
    network.run(2);
    const late = network.join('Late', { next: walking });
    network.run(2);
    const { character } = late.client;
    expect(character.simulation.characters.map(({ data }) => data.name)).toEqual(['First', 'Late']);
    expect(late.notices).toEqual([{ round: 1 }]);

    late.seat.disconnect();
    late.down.cut();
    network.run(3);
    expect(late.seat.character.velocity.length()).toBe(0);
    late.seat.reconnect(late.link);
    network.run(2);
    expect(late.client.character).toBe(character);
    expect(late.seat.character.velocity.length()).toBeGreaterThan(2);
    expectInStep(network, first, late);

    late.seat.leave();
    network.run(1);
    expect(first.client.character.simulation.characters).toHaveLength(1);
    expectInStep(network, first);
  });

  it('moves everybody to another level, which loads in its own time', async () => {
    const network = new Network(LEVEL);
    const loading = Promise.resolve(OTHER);
    const player = network.join('Mover', { next: walking, level: (scene) => (scene === 'other' ? loading : LEVEL) });
    network.run(1);
    network.host.play(new Simulation(OTHER), 'other');
    network.run(2);
    expect(player.seat.isReady).toBe(false);
    await loading;
    network.run(1);
    expect(player.seat.isReady).toBe(true);
    expect(player.client.character.simulation.level).toBe(OTHER);
    expectInStep(network, player);
  });

  it.each([
    [{ level: OTHER }, 'it is of another level'],
    [{ rules: { buttons: ['wave'] } }, 'it is of another release, or of a game with other rules'],
  ])('refuses another game with a message', (options, cause) => {
    const network = new Network(LEVEL);
    const player = network.join('Stranger', options);
    network.run(0.5);
    expect(player.ended).toBe(`The server's game cannot be joined: ${cause}.`);
  });

  it('mends a client after a change that the host did not share, and needs no mending after one that it did', () => {
    const network = new Network(LEVEL);
    const player = network.join('Mended');
    for (const shares of [false, true]) {
      network.run(1.5);
      network.host.simulation.addPiece({ shape: 'box', size: [1, 1, 1], position: [4, 3, 0], mass: 5 });
      if (shares) network.host.share();
      network.run(1.5);
      expect(player.client.stats.mends).toBe(1);
      expectInStep(network, player);
    }
  });
});

describe('a client that cheats', () => {
  it.each([
    ['floods', (seat) => Array.from({ length: 300 }, () => seat.receive(commands(0, []))), 'too many messages'],
    ['runs ahead', (seat) => seat.receive(commands(1000, [RUN])), 'clock runs ahead'],
    ['repeats a tick', (seat) => [0, 0].map(() => seat.receive(commands(70, [RUN]))), 'two commands for one tick'],
    ['pushes the stick too far', (seat) => seat.receive(commands(70, [{ ...RUN, forward: 9000 }])), 'out of range'],
    ['sends too much', (seat) => seat.receive(new Uint8Array(2000)), 'too large'],
    ['sends rubbish', (seat) => seat.receive(Uint8Array.of(0, 0, 255)), 'cut short'],
  ])('is dropped when it %s, and the room plays on', (_, cheat, cause) => {
    const network = new Network(LEVEL);
    const honest = network.join('Honest', { next: walking });
    const raw = rawSeat(network.host);
    network.run(1);
    cheat(raw.seat);
    network.run(1);
    expect(raw.reason).toContain(cause);
    expect(readHostMessage(raw.received.at(-1))).toEqual({ kind: 'end', text: raw.reason });
    expect(network.host.seats).toEqual([honest.seat]);
    expectInStep(network, honest);
  });

  it('gains no speed from a fast clock or a square stick', () => {
    const host = new Host(new Simulation(LEVEL));
    const { seat } = rawSeat(host);
    const bare = new Simulation(LEVEL);
    const honest = bare.addCharacter();
    for (let tick = 0; tick < 100; tick++) {
      seat.receive(commands(2 * tick, Array(2).fill({ ...RUN, right: 4096 })));
      host.advance(1 / 60);
      bare.step([walking()]);
    }
    expect(seat.character.position.length()).toBeCloseTo(honest.position.length(), 6);
  });

  it('cannot hit a target that stands still by saying that it saw it elsewhere', () => {
    const starts = { Raw: [0, 0, 0], Target: [2, 0, -8] };
    const host = new Host(new Simulation(LEVEL), { character: (name) => ({ start: { position: starts[name] } }) });
    const [{ seat }, target] = [rawSeat(host), rawSeat(host, 'Target')];
    const events = [];
    for (const name of ['fire', 'hit']) host.simulation.on(name, () => events.push(name));
    const sightings = [{ id: target.seat.character.id, position: new Vector3(0, 0, -8) }];
    for (let tick = 0; tick < 25; tick++) {
      seat.receive(
        commands(tick, [pack({ ...createCommand(), down: { draw: true, fire: true }, sightings }, seat.character)]),
      );
      host.advance(1 / 60);
    }
    expect(events).toEqual(['fire']);
  });

  it('gets one snapshot a second, however often it asks', () => {
    const host = new Host(new Simulation(LEVEL));
    const { seat, received } = rawSeat(host);
    for (let i = 0; i < 50; i++) {
      seat.receive(writeClientMessage({ kind: 'mend' }));
      host.advance(0.05);
    }
    expect(received.filter((bytes) => readHostMessage(bytes).kind === 'snapshot')).toHaveLength(3);
  });

  it('has its name checked', () => {
    for (const name of ['', '  ', 'x'.repeat(25), 'a\nb', 'a\u202eb', '\u200d', 7, null])
      expect(() => checkName(name)).toThrow('A name has 1 to 24');
    expect([' Zoë ', '<b>', '跑者', '🏃‍♀️'].map(checkName)).toEqual(['Zoë', '<b>', '跑者', '🏃‍♀️']);
  });
});

describe('fuzzed messages', () => {
  const vary = seeded(7);
  const below = (count) => Math.floor(vary(0, count));
  function mangle(samples) {
    const bytes = [...samples[below(samples.length)]];
    for (let left = 1 + below(3); left > 0; left--) {
      const noise = Array.from({ length: below(3) }, () => [0, 127, 128, 255, below(256)][below(5)]);
      bytes.splice(below(Math.min(bytes.length + 1, vary() < 0.5 ? 16 : Infinity)), below(3), ...noise);
    }
    return Uint8Array.from(vary() < 0.1 ? bytes.slice(0, below(bytes.length)) : bytes);
  }

  it('are read or refused by the host, whose state stays sound', () => {
    const host = new Host(new Simulation(LEVEL));
    const next = randomPlayer(vary);
    let raw = rawSeat(host);
    let taken = 0;
    for (let i = 0; i < FUZZ; i++) {
      const sightings = [{ id: below(4), position: new Vector3(vary(-9, 9), 0, 1) }];
      const good = commands(host.simulation.ticks, [pack({ ...next(), sightings }, raw.seat.character)]);
      const bytes = mangle([good, good, good, writeClientMessage({ kind: 'request', text: 'race' })]);
      try {
        readClientMessage(bytes);
      } catch (error) {
        expect(error).toBeInstanceOf(ProtocolError);
        continue;
      }
      raw.seat.receive(bytes);
      host.advance(1 / 60);
      if (raw.reason) raw = rawSeat(host);
      else taken++;
    }
    expect(taken).toBeGreaterThan(FUZZ / 20);
    // A snapshot that held a number that is none would be refused.
    expect(() => new Simulation(LEVEL).restore(host.simulation.snapshot())).not.toThrow();
  });

  it('at worst end a client, with a reason', () => {
    const host = new Host(new Simulation(LEVEL));
    const { received } = rawSeat(host);
    host.announce({ phase: 'lobby' });
    host.advance(0.05);
    const reasons = [];
    for (let i = 0; i < FUZZ / 30; i++) {
      const client = new Client({ send() {}, close() {} }, { level: LEVEL, onEnd: (reason) => reasons.push(reason) });
      client.receive(received[0]);
      client.receive(mangle(received));
      client.tick(walking());
    }
    expect(reasons.length).toBeGreaterThan(FUZZ / 60);
    expect(reasons.every((reason) => typeof reason === 'string')).toBe(true);
  });
});
