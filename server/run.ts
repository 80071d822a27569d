import { join } from 'node:path';
import { format, parseArgs } from 'node:util';
import { DEFAULT_PORT } from '../common/race.ts';
import { messageOf } from '../engine/config.ts';
import { readManifest } from '../main/manifest/read.ts';
import { ROOT } from '../scripts/setup/run.ts';
import { typedPath } from '../scripts/typed-path.ts';
import { loadVenue, type RaceServerOptions, startServer } from './server.ts';

const USAGE = `Usage: npm run server -- [options]
  --host ADDRESS            Where to listen. By default 127.0.0.1, which only this machine reaches.
  --port NUMBER             By default ${DEFAULT_PORT}. 0 takes any that is free.
  --game FILE               A game's manifest. By default Surefoot's.
  --rooms NUMBER            The most rooms in this process. By default 32.
  --redis URL               Shares rooms with other processes, as in redis://127.0.0.1:6379. Also SUREFOOT_REDIS.
  --public-address ADDRESS  With Redis, where players reach this very process. By default its host and port.`;
const REDIS_TIMEOUT_MS = 10_000;
const SHUTDOWN_TIMEOUT_MS = 10_000;

const line =
  (level: string) =>
  (...parts: unknown[]): void =>
    console.log(`${new Date().toISOString()} ${level} ${format('%s', ...parts)}`);
const logger = { info: line('info'), warn: line('warn'), error: line('error'), debug() {}, trace() {} };

function fail(message: string, status: number): never {
  console.error(message);
  process.exit(status);
}

function wholeNumber(flag: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Error(`--${flag} takes a whole number from ${least} to ${most}.`);
}

async function shareThrough(url: string): Promise<Partial<RaceServerOptions>> {
  if (!/^rediss?:\/\//.test(url)) throw new Error('--redis takes a URL that starts with redis:// or rediss://.');
  const [{ RedisPresence }, { RedisDriver }] = await Promise.all([
    import('@colyseus/redis-presence'),
    import('@colyseus/redis-driver'),
  ]);
  const presence = new RedisPresence(url);
  // The URL may hold a password, so it is not shown.
  const timer = setTimeout(() => fail('Redis does not answer at the address given.', 1), REDIS_TIMEOUT_MS);
  await presence.exists('surefoot');
  clearTimeout(timer);
  return { presence, driver: new RedisDriver(url) };
}

async function readOptions(): Promise<{ game: string; options: RaceServerOptions }> {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    options: {
      host: text,
      port: text,
      game: text,
      rooms: text,
      redis: text,
      'public-address': text,
      help: { type: 'boolean' },
    },
  });
  if (values.help) {
    console.log(USAGE);
    process.exit(0);
  }
  const host = values.host || '127.0.0.1';
  const port = wholeNumber('port', values.port ?? String(DEFAULT_PORT), 0, 65535);
  const mostRooms = wholeNumber('rooms', values.rooms ?? '32', 1, 10_000);
  const redis = values.redis ?? process.env.SUREFOOT_REDIS;
  if (redis && !values['public-address'] && (port === 0 || ['0.0.0.0', '::'].includes(host)))
    throw new Error('With Redis, this host and port need a --public-address.');
  const publicAddress = values['public-address'] ?? (redis ? hostAndPort(host, port) : undefined);
  const game = values.game ? typedPath(values.game) : join(ROOT, 'assets/game.json');
  return {
    game,
    options: { host, port, mostRooms, publicAddress, logger, ...(redis ? await shareThrough(redis) : {}) },
  };
}

function hostAndPort(host: string, port: number): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}

const { game, options } = await readOptions().catch((error) => fail(`${messageOf(error)}\n${USAGE}`, 2));
try {
  // A server needs the levels alone, and no icon or model.
  const manifest = readManifest(game, { mayLackFiles: true });
  const server = await startServer(await loadVenue(manifest), options);
  let isStopping = false;
  const stop = async (): Promise<void> => {
    // npm passes on the signal that a terminal has already sent.
    if (isStopping) return;
    isStopping = true;
    setTimeout(() => fail('The server did not stop in time.', 1), SHUTDOWN_TIMEOUT_MS);
    await server.stop();
    logger.info('Stopped');
    process.exit(0);
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
  // A request that Colyseus cannot answer must not end the other players' rooms.
  process.on('unhandledRejection', logger.error);
  logger.info(`${manifest.name} listens on ${hostAndPort(options.host, server.port)}`);
} catch (error) {
  fail(`The server could not start: ${messageOf(error)}`, 1);
}
