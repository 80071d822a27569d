import { fileURLToPath } from 'node:url';
import game from '../../assets/game.json' with { type: 'json' };
import { type Character, type Command, loadPlaythrough, Player } from '../../engine/node.ts';
import { medalFor } from '../../renderer/game/trial/times.ts';
import { LEAD_IN } from '../../renderer/game/trial/trial.ts';
import { characterAt } from '../../scripts/characters.ts';

export const PLAYTHROUGHS = fileURLToPath(new URL('../playthroughs/', import.meta.url));

/** Plays a file of that folder under the game's tuning. `ticks` and `splits` are as a time trial's clock shows them. */
export async function play(name: string, afterTick?: (character: Character) => void) {
  const playthrough = await loadPlaythrough(`${PLAYTHROUGHS}${name}.json`);
  const player = new Player(
    { ...playthrough, tuning: { ...game.tuning, ...playthrough.tuning } },
    await characterAt(null),
  );
  const commands: Command[] = [];
  for (let command = player.next(); command; command = player.next()) {
    commands.push(structuredClone(command));
    player.simulation.step([command]);
    afterTick?.(player.character);
  }
  const state = player.simulation.course;
  const ticks = state.ticks - LEAD_IN;
  return {
    commands,
    gems: player.simulation.world
      .withRole('pickup')
      .flatMap(({ id }) => (player.character.actor.taken.has(id) ? [id] : [])),
    ticks,
    splits: state.splits.map((split) => split - LEAD_IN),
    medal: medalFor(ticks, playthrough.level.medals),
    failures: player.failures.map(({ message }) => message),
  };
}
