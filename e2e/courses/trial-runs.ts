import { fileURLToPath } from 'node:url';
import { maths, Player, type Playthrough } from '../../engine/node.ts';
import { medalFor } from '../../renderer/game/trial/times.ts';
import { LEAD_IN } from '../../renderer/game/trial/trial.ts';

export const fromRoot = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Plays without a body. `seconds` are as a time trial's clock shows them. */
export function timed(playthrough: Playthrough) {
  const player = new Player(playthrough);
  const events = new Set<string>();
  let stillTicks = 0;
  let longestStill = 0;
  for (let command = player.next(); command; command = player.next()) {
    const before = player.character.position.clone();
    player.simulation.step([command]);
    for (const name of player.character.actor.events.names()) events.add(name);
    const isStill = player.simulation.ticks > LEAD_IN && before.distanceTo(player.character.position) < 0.005;
    stillTicks = isStill ? stillTicks + 1 : 0;
    longestStill = Math.max(longestStill, stillTicks);
  }
  const { ticks, pickups, splits } = player.simulation.course;
  return {
    seconds: (ticks - LEAD_IN) / maths.TICKS_PER_SECOND,
    medal: medalFor(ticks - LEAD_IN, playthrough.level.medals),
    gemsLeft: player.simulation.world.withRole('pickup').length - pickups,
    gatesLeft: player.simulation.world.withRole('checkpoint').length - splits.length,
    secondsStill: longestStill / maths.TICKS_PER_SECOND,
    events,
    failures: player.failures.map(({ message }) => message),
  };
}
