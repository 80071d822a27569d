// A host and its clients in simulated time, on lines that delay, jitter and stall. Like TCP, they keep the order.

import { createCommand } from '../../character/command.ts';
import { TICK } from '../../maths/units.ts';
import { Simulation } from '../../simulation/simulation.ts';
import { seeded } from '../../testing/monkey.ts';
import { Client } from '../client.ts';
import { Host } from '../host.ts';

/** Seconds. Two ways make a round trip of 150 ms on average. */
const [DELAY, JITTER, STALL] = [0.06, 0.03, 0.5];

class Line {
  bytes = 0;
  private queue = [];
  private stalledUntil = 0;

  constructor(
    private network,
    private deliver,
  ) {}

  send(bytes) {
    const { now, vary } = this.network;
    this.bytes += bytes.length;
    this.queue.push({ bytes, due: now + DELAY + vary(0, JITTER) });
  }

  stall(seconds = STALL) {
    this.stalledUntil = this.network.now + seconds;
  }

  cut() {
    this.queue = [];
  }

  flow() {
    const { now } = this.network;
    while (now >= this.stalledUntil && this.queue[0]?.due <= now) this.deliver(this.queue.shift().bytes);
  }
}

export class Network {
  now = 0;
  readonly vary;
  readonly host;
  readonly players = [];
  private steps = 0;

  constructor(
    readonly level,
    { seed = 1, tuning = {}, ...options } = {},
  ) {
    this.vary = seeded(seed);
    this.host = new Host(new Simulation(level, tuning), options);
  }

  /** `next` gives each command, and `drawn` is called after each tick of the client's. */
  join(name, { next = (_character) => createCommand(), drawn = (_character) => {}, ...options } = {}) {
    const player = { next, drawn, ended: null, notices: [], owed: 0, rate: 1 };
    player.up = new Line(this, (bytes) => player.seat.receive(bytes));
    player.down = new Line(this, (bytes) => player.client.receive(bytes));
    player.link = { send: (bytes) => player.down.send(bytes), close() {} };
    player.seat = this.host.join(player.link, name);
    player.client = new Client(
      { send: (bytes) => player.up.send(bytes), close() {} },
      {
        level: this.level,
        onEnd: (reason) => (player.ended = reason),
        onNotice: (notice) => player.notices.push(notice),
        ...options,
      },
    );
    this.players.push(player);
    return player;
  }

  run(seconds, each = () => {}) {
    for (let left = Math.round(seconds / TICK); left > 0; left--) {
      this.now += TICK;
      each();
      for (const { up } of this.players) up.flow();
      if (++this.steps % 3 === 0) this.host.advance(3 * TICK);
      for (const player of this.players) {
        const { client } = player;
        player.down.flow();
        for (player.owed += client.pace * player.rate; player.owed >= 1; player.owed--) {
          client.tick(client.isReady ? player.next(client.character) : createCommand());
          if (client.isReady) player.drawn(client.character);
        }
      }
    }
  }

  /** Stops the host, and delivers what is on its way. */
  drain() {
    this.now += 10;
    for (const { down } of this.players) down.flow();
  }
}
