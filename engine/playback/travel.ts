import type { Command } from '../character/command.ts';
import type { Playthrough, Traveller } from '../formats/playthrough/load.ts';
import { messageOf } from '../formats/text/file-error.ts';
import { hypot } from '../maths/portable.ts';
import type { Triple } from '../maths/units.ts';
import type { Character } from '../simulation/character.ts';
import { showPoint } from './expect.ts';

/** A `travelTo` ends at least this near its point, in metres. */
const ARRIVED = 0.5;

/** One `travelTo` step. */
export class Travel {
  /** Why it cannot go on. */
  fault: string | null = null;
  private readonly traveller: Traveller | undefined;
  private readonly character: Character;
  private readonly goal: Triple;

  constructor(playthrough: Playthrough, character: Character, goal: Triple) {
    this.character = character;
    this.goal = goal;
    try {
      this.traveller = playthrough.createTraveller?.(character);
      this.traveller?.goTo(goal, { sprint: true });
    } catch (error) {
      this.fault = messageOf(error);
    }
  }

  get hasArrived(): boolean {
    const [{ x, y, z }, goal] = [this.character.position, this.goal];
    return this.traveller?.status === 'arrived' && hypot(hypot(x - goal[0], z - goal[2]), y - goal[1]) <= ARRIVED;
  }

  /** Adds the agent's wishes to a step's own. Returns false if there is no way. */
  steer(command: Command): boolean {
    if (!this.traveller) return false;
    const wasThere = this.traveller.status === 'arrived';
    const { down, ...stick } = this.traveller.command();
    if (this.traveller.status === 'no-way') {
      this.fault = `no way was found from ${showPoint(this.character.position)} to [${this.goal.join(', ')}]`;
      return false;
    }
    // It has slid or fallen off the point.
    if (wasThere && !this.hasArrived) this.traveller.goTo(this.goal, { sprint: true });
    Object.assign(command, stick, { zoom: command.zoom });
    for (const button in down) command.down[button] ||= down[button];
    return true;
  }
}
