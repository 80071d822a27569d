import { getHeapSpaceStatistics } from 'node:v8';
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

interface Churn {
  tick(): void;
  /**
   * Sends every character away, since what they hold differs by megabytes from moment to moment. Then it waits, since
   * what has left is kept a while for rollbacks.
   */
  empty(): void;
}

/** Machine code is counted apart. It grows for hours, ever more slowly, as rare paths get hot. */
function codeBytes(): number {
  const spaces = getHeapSpaceStatistics().filter(({ space_name }) => space_name.startsWith('code_'));
  return spaces.reduce((sum, { space_used_size }) => sum + space_used_size, 0);
}

async function growthOf({ tick, empty }: Churn): Promise<Record<string, unknown>> {
  const after = async (minutes: number): Promise<{ data: number; code: number }> => {
    for (let i = 0; i < minutes * MINUTE; i++) tick();
    empty();
    const all = await bytesInUse();
    return { data: all - codeBytes(), code: codeBytes() };
  };
  const [before, end] = [await after(WARM_UP_MINUTES), await after(MINUTES)];
  if (end.data - before.data > MOST_GROWTH) throw new Error(`The heap grew from ${before.data} to ${end.data} bytes.`);
  const megabytes = ({ data, code }: typeof end) => ({ data: round(data / 1e6), code: round(code / 1e6) });
  return { megabytesBefore: megabytes(before), megabytesAfter: megabytes(end) };
}

async function addingAndRemoving(seed: number): Promise<Churn> {
  const { simulation, play } = await changingGame(seed);
  const empty = (): void => {
    for (const character of [...simulation.characters]) simulation.removeCharacter(character);
    for (let i = 0; i < MINUTE; i++) simulation.step();
  };
  return { tick: play, empty };
}

function joiningAndLeaving(seed: number): Churn {
  const level = randomLevel(seeded(seed));
  const host = new Host(new Simulation(level));
  const next = randomPlayer(seeded(seed));
  const players: { seat: Seat; client: Client }[] = [];
  const underWay: (() => void)[] = [];
  const line = (receive: (bytes: Uint8Array) => void) => ({
    send: (bytes: Uint8Array) => void underWay.push(() => receive(bytes)),
    close() {},
  });
  const tick = (): void => {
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
  const empty = (): void => {
    for (const { seat } of players.splice(0)) seat.leave();
    for (let i = 0; i < MINUTE; i++) host.advance(maths.TICK);
    underWay.length = 0;
  };
  return { tick, empty };
}

/** The heap over a simulated hour of pieces and characters that come and go, and of players that do. */
export async function run({ seed }: { seed: number }): Promise<Record<string, unknown>> {
  return {
    addingAndRemoving: await growthOf(await addingAndRemoving(seed)),
    joiningAndLeaving: await growthOf(joiningAndLeaving(seed)),
  };
}
