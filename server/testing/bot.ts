import { Client as Sdk } from '@colyseus/sdk';
import { onTestFinished } from 'vitest';
import { RACE_RULES, ROOM_NAME } from '../../common/race.ts';
import { joinOptions, playInRoom } from '../../engine/net.ts';
import { createCommand, loadLevel } from '../../engine/node.ts';

export const GAME = 'examples/online/game.json';
export const PATIENT = { timeout: 60_000 };
const level = await loadLevel('examples/level.json');

/** A player over a real connection, who walks straight on in a race. Without a code it makes a room. */
export async function joinBot(address, name, code?, options = joinOptions(name)) {
  const sdk = new Sdk(`ws://${address}`);
  const room = await (code ? sdk.joinById(code, options) : sdk.create(ROOM_NAME, options));
  const bot = { room, notice: null, ended: null };
  bot.client = playInRoom(room, {
    level,
    rules: RACE_RULES,
    onNotice: (notice) => (bot.notice = notice),
    onEnd: (reason) => (bot.ended = reason),
  });
  const tick = () => bot.client.tick({ ...createCommand(), forward: bot.notice?.phase === 'racing' ? 1 : 0 });
  const timer = setInterval(tick, 1000 / 60);
  onTestFinished(() => {
    clearInterval(timer);
    bot.client.end();
  });
  return bot;
}

export const namesSeenBy = (bot) => bot.notice?.racers.map(({ name }) => name);
