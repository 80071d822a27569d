import type { Command } from '../character/command.ts';
import { createCommand } from '../character/command.ts';
import { separate } from '../character/separate.ts';
import type { World } from '../world/world.ts';
import type { Character, CharacterEvent } from './character.ts';

export type EventHandler = (event: CharacterEvent, character: Character) => void;

const IDLE = createCommand();

/** The whole of one tick. */
export function tick(
  world: World,
  characters: readonly Character[],
  commands: readonly (Command | null | undefined)[],
  poses: boolean,
  holdsWorld = false,
): void {
  for (let i = 0; i < characters.length; i++) {
    characters[i].obey(commands[i] ?? IDLE);
    characters[i].actor.act();
  }
  if (!holdsWorld) world.props.step();
  for (let i = 0; i < characters.length; i++) characters[i].actor.react();
  separate(characters);
  for (let i = 0; i < characters.length; i++) {
    characters[i].follow();
    characters[i].actor.runSystems();
    if (poses) characters[i].present();
  }
}

/** The events are copied first, since a handler may add and remove characters. */
export function tellEvents(characters: readonly Character[], handlers: ReadonlyMap<string, Set<EventHandler>>): void {
  const told = characters.flatMap((character) =>
    character.actor.events.count > 0 ? character.events.map((event) => ({ event, character })) : [],
  );
  for (const { event, character } of told)
    for (const handler of [...(handlers.get(event.name) ?? [])]) handler(event, character);
}
