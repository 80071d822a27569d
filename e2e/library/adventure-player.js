// Plays examples/adventure through its commands alone. It counts ticks, and never looks at a clock.
export function createPlayer(game, Agent) {
  const { simulation, hero } = game;
  const agent = new Agent(game.navigation, hero);
  const guards = () => simulation.characters.filter((character) => character !== hero);
  const seen = new Set();
  const isNear = (guard) => guard.move !== 'limp' && guard.position.distanceTo(hero.position) < 2.2;

  function until(isDone, next = () => agent.command()) {
    for (let tick = 0; !isDone(); tick++) {
      if (tick > 3000) throw new Error(`Stuck at ${hero.position.toArray()} (${agent.status}), before ${isDone}`);
      game.step(next());
      for (const guard of guards()) seen.add(`guard: ${guard.move}`);
      if (hero.playing.includes('flinch') && hero.velocity.y > 2) seen.add('knock-back');
      if (hero.playing.includes('swing') && hero.velocity.length() > 5) seen.add('a running swing');
    }
  }

  function goTo(point, isDone = () => agent.status === 'arrived') {
    agent.goTo(point, { sprint: true });
    until(isDone);
  }

  function defeat(guard) {
    agent.follow(guard, { within: 1, sprint: true });
    until(
      () => guard.move === 'limp',
      () => {
        const command = agent.command();
        command.down.sword = guards().some(isNear);
        return command;
      },
    );
    agent.stop();
  }

  function smash(crate) {
    goTo([crate.position.x - 3, 0, crate.position.z]);
    until(
      () => !simulation.has(crate),
      () => {
        const command = agent.command();
        command.down.sword = true;
        return Object.assign(command, stickTo(crate.position));
      },
    );
  }

  function stickTo({ x, z }) {
    const bearing = Math.atan2(hero.position.x - x, hero.position.z - z) - (hero.camera.yaw * Math.PI) / 180;
    return { right: -Math.sin(bearing), forward: Math.cos(bearing) };
  }

  /** Over the bridge, at the guard, and to the Sunstone. Null once the game is won. */
  function stickToWin() {
    if (game.progress().stage === 'won') return null;
    if (hero.position.z > -37) return stickTo({ x: 0, z: -40 });
    return stickTo((guards().find(({ move }) => move !== 'limp') ?? simulation.piece('sunstone')).position);
  }

  return { seen, guards, until, goTo, defeat, smash, stickToWin };
}
