import { isRunFile } from '../../../common/run-file.ts';
import { FileError, loadPlaythrough, type Model, Player, type Source, type Tuning } from '../../../engine/index.ts';
import { LONGEST_RUN_TICKS } from '../trial/ghost.ts';
import { LEAD_IN, Trial } from '../trial/trial.ts';
import { loadRun, type SharedRun } from './run-file.ts';

/** Milliseconds of playing between two frames of the window. */
const SLICE = 30;

/** Plays a playthrough unseen, under the game's rules. Its clock starts at its first move, as a player's does. */
async function perform(source: Source, path: string, model: Model, rules: Partial<Tuning>) {
  const playthrough = await loadPlaythrough(path, { source });
  const player = new Player({ ...playthrough, tuning: { ...rules, ...playthrough.tuning } }, model);
  const { simulation, character } = player;
  const trial = new Trial(character, { best: null, ghost: null }, true);
  let sliceEnds = 0;
  for (let command = player.next(); command && !trial.finish; command = player.next()) {
    if (performance.now() > sliceEnds) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceEnds = performance.now() + SLICE;
    }
    trial.setsOff(command);
    simulation.step([command]);
    if (character.pose) trial.follow(character.pose);
    if (simulation.ticks > LONGEST_RUN_TICKS + LEAD_IN) break;
  }
  if (!trial.finish?.ghost) throw player.failures[0] ?? new FileError(path, 'it does not finish within ten minutes');
  return { ghost: trial.finish.ghost, splits: trial.finish.run.splits };
}

/** The run that a level's `medals.ghost` names. Throws a FileError. */
export async function loadAuthorsRun(
  source: Source,
  path: string,
  model: Model,
  rules: Partial<Tuning>,
): Promise<Pick<SharedRun, 'ghost' | 'splits'>> {
  return isRunFile(path) ? loadRun(source, path) : perform(source, path, model, rules);
}
