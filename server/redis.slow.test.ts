import { expect, onTestFinished, test } from 'vitest';
import { GAME, joinBot, namesSeenBy, PATIENT } from './testing/bot.ts';
import { freePort, runServer, start } from './testing/processes.ts';

function endedWithTheTest(started) {
  onTestFinished(() => started.stop('SIGKILL'));
  return started;
}

test("with Redis, killing one process leaves the other's rooms playing, and its players can join anew", async () => {
  const port = String(await freePort());
  endedWithTheTest(
    await start('redis-server', ['--bind', '127.0.0.1', '--port', port, '--save', ''], /Ready to accept/),
  );
  const launch = async () =>
    endedWithTheTest(
      await runServer('--port', `${await freePort()}`, '--game', GAME, '--redis', `redis://127.0.0.1:${port}`),
    );
  const doomed = await launch();
  const victim = await joinBot(doomed.found, 'Victim');
  const survivor = await launch();

  // Colyseus makes a room in the process that has the fewest, by counts that it shares only now and then.
  let stayer = victim;
  const placeOfNewRoom = async () => {
    stayer = await joinBot(doomed.found, 'Stayer');
    return stayer.room.connection.url;
  };
  await expect.poll(placeOfNewRoom, { ...PATIENT, interval: 3000 }).toContain(`${survivor.found}/`);
  const guest = await joinBot(doomed.found, 'Guest', stayer.room.roomId);
  await expect.poll(() => [victim, stayer, guest].every(({ client }) => client.isReady), PATIENT).toBe(true);

  await doomed.stop('SIGKILL');
  stayer.client.request('course/level');
  await expect.poll(() => [stayer, guest].map(({ notice }) => notice.phase), PATIENT).toEqual(['results', 'results']);
  expect(guest.notice).toEqual(stayer.notice);
  await expect.poll(() => victim.ended, PATIENT).toBe('The connection to the server was lost.');

  const again = await joinBot(survivor.found, 'Again');
  await joinBot(survivor.found, 'Friend', again.room.roomId);
  await expect.poll(() => namesSeenBy(again), PATIENT).toEqual(['Again', 'Friend']);
  expect([stayer.ended, guest.ended]).toEqual([null, null]);
});
