import { PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it, vi } from 'vitest';
import { boxGeometry, createPiece, World } from '../../../engine/internal.ts';
import { createMotorState, createMoveState, EventLog } from '../../../engine/testing/index.ts';
import { Sound } from './sound.ts';

/** A wooden floor, ankle deep in water where x is above 2. */
function createActor() {
  const pieces = [
    createPiece(boxGeometry([20, 1, 20]), { position: [0, -0.5, 0], surface: 'wood' }),
    createPiece(boxGeometry([4, 0.2, 4]), { position: [4, 0.1, 0], role: 'water', solid: false }),
  ];
  const world = new World({ spawn: { position: [0, 0, 0], yaw: 0 }, pieces });
  return {
    world,
    events: new EventLog(),
    motor: { state: createMotorState({ height: 1.8, radius: 0.3 }) },
    move: createMoveState(),
  };
}

function createOutput(isRunning = true) {
  const played = [];
  const play = (key, _make, bus, gain, _rate, place) => played.push({ key, bus, gain, place: place?.toArray() });
  return { played, isRunning, play, wake() {}, setLevels: vi.fn(), listenFrom() {}, drone: () => () => {} };
}

function hear(sound, actor, name, x, speed = 3) {
  actor.events.clear();
  actor.events.add(name, new Vector3(x, 0, 1), actor.world.solids[0]).speed = speed;
  sound.react(actor);
}

describe('Sound', () => {
  it('places a footstep at the foot, on the surface there, and never repeats a take at once', () => {
    const [output, actor] = [createOutput(), createActor()];
    const sound = new Sound(() => output);
    for (let step = 0; step < 30; step++) hear(sound, actor, 'footstep', 1);
    hear(sound, actor, 'footstep', 4);
    const steps = output.played.filter(({ bus }) => bus === 'effects');
    expect(steps[0]).toMatchObject({ key: expect.stringMatching(/^footstep wood/), place: [1, 0, 1] });
    expect(steps[30].key).toMatch(/^footstep water/);
    for (let step = 1; step < 30; step++) expect(steps[step].key).not.toBe(steps[step - 1].key);
  });

  it('lands louder from higher up', () => {
    const [output, actor] = [createOutput(), createActor()];
    const sound = new Sound(() => output);
    for (const speed of [4, 11]) hear(sound, actor, 'land', 0, speed);
    expect(output.played[1].gain).toBeGreaterThan(2 * output.played[0].gain);
  });

  it('mutes everything, and while paused only the world', () => {
    const output = createOutput();
    const sound = new Sound(() => output);
    sound.setVolumes({ master: 0.8, effects: 0.5, ambience: 0, interface: 0.3 });
    sound.ui('select');
    expect(output.setLevels).toHaveBeenLastCalledWith({ master: 0.8, effects: 0.5, ambience: 0, interface: 0.3 });
    sound.setPaused(true);
    expect(output.setLevels).toHaveBeenLastCalledWith({ master: 0.8, effects: 0, ambience: 0, interface: 0.3 });
    sound.setMuted(true);
    expect(output.setLevels.mock.lastCall[0].master).toBe(0);
  });

  it('queues nothing while there is no device to play it', () => {
    const output = createOutput(false);
    hear(new Sound(() => output), createActor(), 'footstep', 0);
    expect(output.played).toEqual([]);
  });

  it('tries once where there is no audio at all, and goes on in silence', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const [sound, actor] = [new Sound(), createActor()];
    hear(sound, actor, 'footstep', 0);
    sound.ui('select');
    sound.listenFrom(new PerspectiveCamera(), actor.world, false);
    expect(warn).toHaveBeenCalledOnce();
    warn.mockRestore();
  });
});
