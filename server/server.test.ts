import { afterAll, beforeAll, expect, test } from 'vitest';
import { GAME, joinBot, namesSeenBy, PATIENT } from './testing/bot.ts';
import { runServer, type Started } from './testing/processes.ts';

let server: Started;
let address: string;
beforeAll(async () => {
  server = await runServer('--port', '0', '--game', GAME);
  address = server.found;
});
afterAll(() => server.stop('SIGKILL'));

test('it listens on loopback, has a health route, and refuses a large request', async () => {
  expect(address).toMatch(/^127\.0\.0\.1:/);
  expect(await (await fetch(`http://${address}/health`)).json()).toEqual({ rooms: 0, players: 0 });
  const large = await fetch(`http://${address}/matchmake/create/race`, { method: 'POST', body: 'x'.repeat(2000) });
  expect(large.status).toBe(413);
});

test('it refuses another release, a bad name and a wrong code', async () => {
  await expect(joinBot(address, 'Old', null, { name: 'Old', release: '0.0.1' })).rejects.toThrow('runs release');
  await expect(joinBot(address, 'x'.repeat(25))).rejects.toThrow('A name has 1 to 24');
  await expect(joinBot(address, 'Lost', 'AAAAA')).rejects.toThrow('not found');
});

test('a dropped connection comes back, and rubbish and floods are thrown out while the room plays on', async () => {
  const first = await joinBot(address, 'First');
  const [rubbish, flood, pings] = await Promise.all(
    ['R', 'F', 'P'].map((name) => joinBot(address, name, first.room.roomId)),
  );
  await expect.poll(() => first.client.isReady && namesSeenBy(first)?.length, PATIENT).toBe(4);
  rubbish.room.sendBytes(0, Uint8Array.of(9, 9, 9));
  for (let i = 0; i < 300; i++) flood.client.request('home');
  for (let i = 0; i < 1000; i++) pings.room.ping(() => {});
  await expect.poll(() => [rubbish, flood, pings].every(({ ended }) => ended), PATIENT).toBe(true);
  expect(rubbish.ended).toBe('The server dropped this client: a number is out of range.');
  await expect.poll(() => namesSeenBy(first), PATIENT).toEqual(['First']);

  const { character } = first.client;
  const back = new Promise((resolve) => first.room.onReconnect(resolve));
  first.room.connection.close(1001);
  await back;
  const { ticks } = first.client.confirmed;
  await expect.poll(() => first.client.isReady && first.client.confirmed.ticks > ticks + 30, PATIENT).toBe(true);
  expect(first.client.character).toBe(character);
  expect(first.client.stats.mends).toBe(0);
});

test('it tells its players when it shuts down, and exits cleanly', async () => {
  const bot = await joinBot(address, 'Last');
  await expect.poll(() => bot.client.isReady, PATIENT).toBe(true);
  expect(await server.stop()).toBe(0);
  await expect.poll(() => bot.ended, PATIENT).toBe('The server has shut down.');
  expect(server.output()).toMatch(/"Last" joined[\s\S]*Stopped\n$/);
});
