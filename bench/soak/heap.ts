import { Client, Host, type Seat } from '../../engine/net.ts';
import { maths, Simulation } from '../../engine/node.ts';
import { changingGame, randomLevel, randomPlayer, seeded } from '../../engine/testing/index.ts';
import { round } from '../measure.ts';
import { bytesInUse } from './memory.ts';

const MINUTE = 60 * maths.TICKS_PER_SECOND;
/** The first minutes fill caches and let the compiler settle. */
const WARM_UP_MINUTES = 10;
const MINUTES = 60;
/** Over the hour. Keeping even a kilobyte of each thing that came and went would cost more. */
const MOST_GROWTH = 1e6;
/** A player joins this often, and stays until two more have. */
const JOIN_TICKS = 2 * maths.TICKS_PER_SECOND;
const PLAYERS = 2;

async function growthOf(tick: () => void): Promise<Record<string, number>> {
  const after = (minutes: number): Promise<number> => {
    for (let i = 0; i < minutes * MINUTE; i++) tick();
    return bytesInUse();
  };
  const [before, end] = [await after(WARM_UP_MINUTES), await after(MINUTES)];
  if (end - before > MOST_GROWTH) throw new Error(`The heap grew from ${before} to ${end} bytes.`);
  return { megabytesBefore: round(before / 1e6), megabytesAfter: round(end / 1e6) };
}

function joiningAndLeaving(seed: number): () => void {
  const level = randomLevel(seeded(seed));
  const host = new Host(new Simulation(level));
  const next = randomPlayer(seeded(seed));
  const players: { seat: Seat; client: Client }[] = [];
  const underWay: (() => void)[] = [];
  const line = (receive: (bytes: Uint8Array) => void) => ({
    send: (bytes: Uint8Array) => void underWay.push(() => receive(bytes)),
    close() {},
  });
  return () => {
    if (host.simulation.ticks % JOIN_TICKS === 0) {
      if (players.length === PLAYERS) {
        const [oldest] = players.splice(0, 1);
        if (!oldest.client.isReady) throw new Error('A player never got into the game.');
        oldest.seat.leave();
      }
      const seat: Seat = host.join(
        line((bytes) => client.receive(bytes)),
        `Player ${host.simulation.ticks}`,
      );
      const client = new Client(
        line((bytes) => seat.receive(bytes)),
        { level },
      );
      players.push({ seat, client });
    }
    host.advance(maths.TICK);
    for (const deliver of underWay.splice(0)) deliver();
    for (const { client } of players) client.tick(next());
  };
}

/** The heap over a simulated hour of pieces and characters that come and go, and of players that do. */
export async function run({ seed }: { seed: number }): Promise<Record<string, unknown>> {
  const game = await changingGame(seed);
  return { addingAndRemoving: await growthOf(game.play), joiningAndLeaving: await growthOf(joiningAndLeaving(seed)) };
}
