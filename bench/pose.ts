import { AnimationMixer } from 'three';
import { ensureAssets } from '../assets/build.ts';
import { boxGeometry, copyState, createPiece, type Triple } from '../engine/internal.ts';
import { type Command, createCommand, maths, nodeSource, type Piece, Simulation } from '../engine/node.ts';
import { Body, gun, loadGltf, type Rig, restoreState } from '../engine/testing/index.ts';
import { characterAt } from '../scripts/characters.ts';
import { allocatedBytes, alternate, type Lap, round } from './measure.ts';
import { terrain, terrainHeight } from './motor/tracks.ts';

/** Ticks in which the character lands and draws, and ticks that are timed. */
const LEAD_IN = 60;
const LAP_TICKS = 480;
const LAPS = 120;

interface Scene {
  pieces: Piece[];
  start: Triple;
  camera: string;
  armed: boolean;
  play(command: Command, tick: number): void;
}

/** Runs in a circle, looks up and down, weaves, and sprints for a while. */
function roam(command: Command, tick: number): void {
  command.forward = 1;
  command.right = Math.sin(tick / 40);
  command.yaw = 0.7;
  command.pitch = Math.cos(tick / 30);
  command.down.sprint = tick % 240 > 160;
}

function scenes(): Record<string, Scene> {
  const hills = { pieces: terrain(0.5).pieces, start: [0, terrainHeight(0, 0) + 0.1, 0] as Triple, play: roam };
  const steps = Array.from({ length: 120 }, (_, step) =>
    createPiece(boxGeometry([4, 0.18, 2]), { position: [0, 0.18 * step - 0.09, -0.28 * step] }),
  );
  const climb = (command: Command): void => {
    command.forward = 1;
  };
  const leap = (command: Command, tick: number): void => {
    roam(command, tick);
    command.down.jump = tick % 60 < 20;
  };
  return {
    firstPersonArmed: { ...hills, camera: 'first-person', armed: true },
    firstPersonArmedOnStairs: { pieces: steps, start: [0, 0.4, 0.8], camera: 'first-person', armed: true, play: climb },
    firstPerson: { ...hills, camera: 'first-person', armed: false },
    thirdPerson: { ...hills, camera: 'orbit', armed: false },
    thirdPersonJumping: { ...hills, camera: 'orbit', armed: false, play: leap },
  };
}

/** Plays a scene once with a bare capsule, then has a body follow the record, so that only posing is timed. */
function posing({ pieces, start, camera, armed, play }: Scene, rig: Rig): Lap {
  const simulation = new Simulation({ spawn: { position: start, yaw: 0 }, pieces });
  const character = simulation.addCharacter({ camera });
  const record = Array.from({ length: LEAD_IN + LAP_TICKS }, (_, tick) => {
    const command = createCommand();
    play(command, tick);
    command.down.draw = armed && tick === 1;
    command.down.fire = armed && tick % 120 > 80;
    simulation.step([command]);
    const { motor, intent, move, eye, wanted, machine, events } = character.actor;
    const state = copyState({
      motor: { state: motor.state },
      intent,
      move,
      eye,
      wanted,
      gun: character.actor.stateOf(gun),
    });
    return { ...state, present: machine.present, fires: events.find('fire') !== null };
  });
  const { actor } = character;
  const replayed: Omit<(typeof record)[number], 'gun' | 'present' | 'fires'> = actor;
  const held = actor.stateOf(gun) as object;
  const body = new Body(actor, rig);
  const follow = (from: number, to: number): void => {
    for (let tick = from; tick < to; tick++) {
      const now = record[tick];
      replayed.motor = now.motor;
      replayed.intent = now.intent;
      replayed.move = now.move;
      replayed.eye = now.eye;
      replayed.wanted = now.wanted;
      actor.machine.present = now.present;
      Object.assign(held, now.gun);
      actor.events.clear();
      if (now.fires) actor.events.add('fire', actor.motor.state.position);
      body.update();
    }
  };
  const timed = (): void => follow(LEAD_IN, record.length);
  follow(0, LEAD_IN);
  const ready = copyState(body.state);
  return () => {
    restoreState(body.state, ready);
    return timed;
  };
}

/** three's mixer blends the android's walk and run, and updates its bones' matrices. */
async function mixing(): Promise<Lap> {
  const { scene, animations } = (await loadGltf(nodeSource, (await ensureAssets()).android)).gltf;
  const mixer = new AnimationMixer(scene);
  for (const clip of animations.filter(({ name }) => name === 'walk' || name === 'run')) {
    mixer.clipAction(clip).setEffectiveWeight(0.5).play();
  }
  const timed = (): void => {
    for (let tick = 0; tick < LAP_TICKS; tick++) {
      mixer.update(maths.TICK);
      scene.updateMatrixWorld();
    }
  };
  return () => timed;
}

/** Microseconds and bytes for one character in one tick. */
export async function run(): Promise<Record<string, unknown>> {
  const { rig } = await characterAt(null);
  const laps = Object.fromEntries(Object.entries(scenes()).map(([name, scene]) => [name, posing(scene, rig)]));
  const times = alternate<string>({ ...laps, mixer: await mixing() }, LAPS);
  const figures = Object.entries(laps).map(([name, lap]) => [
    name,
    {
      microseconds: round(times[name] / LAP_TICKS),
      overMixer: round(times[name] / times.mixer),
      bytesAllocated: round(allocatedBytes(lap) / LAP_TICKS),
    },
  ]);
  return { mixerMicroseconds: round(times.mixer / LAP_TICKS), ...Object.fromEntries(figures) };
}
