import { expect, test } from 'vitest';
import { RACE_RULES, raceNoticeSchema, serverUrl } from '../common/race.ts';
import { Client } from '../engine/net.ts';
import { createCommand, loadLevel } from '../engine/node.ts';
import { Race } from './race.ts';

const gate = (role, z) => ({ shape: 'box', size: [9, 3, 0.2], position: [0, 1.5, z], role });
const floor = { shape: 'box', size: [99, 1, 99], position: [0, -0.5, 0] };
const levelOf = (...pieces) => loadLevel({ spawn: { position: [0, 0, 0] }, pieces: [floor, ...pieces] });
const scenes = new Map([
  ['home', await levelOf()],
  ['course/dash', await levelOf(gate('checkpoint', -4), gate('finish', -12))],
]);

test('racers start together, pass through each other, and are ranked by the server', () => {
  const { host } = new Race({ scenes, tuning: {} });
  // Neither waits for the start.
  const players = ['Walker', 'Sprinter'].map((name) => {
    const player = { notice: null, command: { ...createCommand(), forward: 1, down: { sprint: name === 'Sprinter' } } };
    player.seat = host.join({ send: (bytes) => player.client.receive(bytes), close() {} }, name);
    player.client = new Client(
      { send: (bytes) => player.seat.receive(bytes), close() {} },
      { level: (scene) => scenes.get(scene), rules: RACE_RULES, onNotice: (notice) => (player.notice = notice) },
    );
    return player;
  });
  const run = (seconds) => {
    for (let tick = 0; tick < 60 * seconds; tick++) {
      host.advance(1 / 60);
      for (const { client, command } of players) client.tick(command);
    }
  };
  const [walker, sprinter] = players;
  const standings = () => raceNoticeSchema.parse(walker.notice).racers.map(({ name, gates }) => `${name} ${gates}`);

  sprinter.client.request('course/dash');
  walker.client.request('course/none');
  run(1);
  expect(walker.notice.phase).toBe('lobby');

  walker.client.request('course/dash');
  run(2.4);
  expect(walker.notice.phase).toBe('racing');
  for (const { seat } of players) expect(seat.character.position.length()).toBeLessThan(0.02);
  run(1.5);
  expect(standings()).toEqual(['Sprinter 1', 'Walker 1']);
  run(3);
  expect(walker.notice.phase).toBe('results');
  expect(sprinter.notice).toEqual(walker.notice);
  // 11.6 m to touch the finish, at 3 m/s.
  expect(walker.notice.racers[1].ticks / 60).toBeCloseTo(3.9, 0);

  sprinter.seat.leave();
  run(0.1);
  expect(standings()).toEqual(['Sprinter 1', 'Walker 1']);
  walker.command = { ...createCommand(), down: { respawn: true } };
  run(0.5);
  expect(walker.seat.character.position.z).toBeCloseTo(-4, 1);
});

test('an address is taken as people type it', () => {
  const typed = [' 10.0.0.2 ', 'Example.org:80', '[::1]', 'https://example.org/a', 'ws://example.org:9'];
  expect(typed.map((text) => serverUrl(text).href)).toEqual([
    'ws://10.0.0.2:2567/',
    'ws://example.org/',
    'ws://[::1]:2567/',
    'wss://example.org/a',
    'ws://example.org:9/',
  ]);
  for (const text of ['', 'a b', 'file:///a', 'me@example.org']) expect(() => serverUrl(text)).toThrow('An address');
});
