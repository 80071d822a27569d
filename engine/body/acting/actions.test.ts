import { Group, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { characterAt } from '../../../scripts/characters.ts';
import { createCommand } from '../../character/command.ts';
import { Simulation } from '../../simulation/simulation.ts';
import { block, floor } from '../../testing/pieces.ts';
import { View } from '../../view/view.ts';

const model = await characterAt(null);
const FORWARD = { ...createCommand(), forward: 1 };
const world = (rules = {}, pieces = [floor()]) =>
  new Simulation({ spawn: { position: [0, 0, 0], yaw: 0 }, pieces }, {}, rules);

/** Plays on, and gives the events of actions as [tick, name, action]. */
function run(simulation, ticks, commands = []) {
  return Array.from({ length: ticks }, (_, tick) => {
    simulation.step(commands);
    return simulation.characters[0].events.flatMap(({ name, action }) => (action ? [[tick + 1, name, action]] : []));
  }).flat();
}

function twins(options = {}) {
  const simulation = world();
  const [actor, twin] = [0, 5].map((x) =>
    simulation.addCharacter({ model, camera: 'orbit', start: { position: [x, 0, 0] }, ...options }),
  );
  const place = (character, joint) => character.joint(joint).position.sub(character.position);
  return { simulation, actor, gap: (joint) => place(actor, joint).distanceTo(place(twin, joint)) };
}

describe('timing, without a model', () => {
  const actions = { jab: { seconds: 0.5, marks: { end: 0.5, start: 0, hit: 0.25 } } };
  const playing = (options) => {
    const simulation = world({ actions });
    simulation.addCharacter().play('jab', options);
    return simulation;
  };

  test('marks and the end come once each, on their ticks', () => {
    expect(run(playing({ hold: true }), 90).map(String)).toEqual([
      '1,start,jab',
      '15,hit,jab',
      '30,end,jab',
      '30,actionEnd,jab',
    ]);
  });

  test('a loop tells of its marks in every lap, at its speed, until it is stopped', () => {
    const simulation = playing({ loop: true, speed: 3 });
    expect(run(simulation, 30).flatMap(([tick, name]) => (name === 'hit' ? tick : []))).toEqual([5, 15, 25]);
    simulation.characters[0].stop();
    expect(run(simulation, 30)).toEqual([]);
    expect(simulation.characters[0].actor.acting.playing).toEqual([]);
  });

  test('a snapshot and a saved game go on with it, even where it is not known', () => {
    const simulation = playing({});
    run(simulation, 10);
    const [restored, loaded] = [world(), world()];
    restored.restore(simulation.snapshot());
    loaded.loadGame(JSON.stringify(simulation.saveGame()));
    const rest = run(simulation, 25);
    expect(rest).toHaveLength(3);
    expect([run(restored, 25), run(loaded, 25)]).toEqual([rest, rest]);
    expect(restored.checksum()).toBe(simulation.checksum());
  });

  test('mistakes are named', () => {
    const [character] = playing({}).characters;
    expect(() => character.play('jap')).toThrow(/no action "jap".*"jab"/);
    expect(() => character.play('jab', { part: 'lower' })).toThrow(/part/);
    expect(() => character.joint('head')).toThrow(/needs a character with a model/);
    expect(() => world({ actions: { jab: { seconds: 1, marks: { hit: 2 } } } })).toThrow(/after its end/);
  });
});

describe('root motion', () => {
  const travel = [0, 0.25, 1].map((forward) => [0, forward]);
  const actions = { lunge: { seconds: 0.5, travel } };
  const lunge = (pieces, yaw, options = {}) => {
    const simulation = world({ actions }, pieces);
    const character = simulation.addCharacter({ camera: false, start: { yaw } });
    character.play('lunge', options);
    run(simulation, 30, [FORWARD]);
    return character;
  };

  test('goes a body’s height the way that it faces, whatever the stick', () => {
    const { position, move } = lunge([floor()], 90);
    expect(move).toBe('action');
    expect(position.x).toBeCloseTo(-1.8, 3);
    expect(position.z).toBeCloseTo(0, 3);
  });

  test('stops at a wall', () => expect(lunge([floor(), block(1, 2, 3)], 0).position.z).toBeCloseTo(-0.7, 1));
  test('is left out on the upper body', () => expect(lunge([floor()], 0, { part: 'upper' }).move).toBe('stand'));
});

describe('the pose', () => {
  test('an upper action leaves the legs running, keys the fingers, and leaves no trace', () => {
    const { simulation, actor, gap } = twins();
    run(simulation, 40, [FORWARD, FORWARD]);
    actor.play('swing', { part: 'upper' });
    const ticks = Array.from({ length: 70 }, () => {
      simulation.step([FORWARD, FORWARD]);
      return { hand: gap('rightHand'), foot: gap('leftFoot'), keyed: actor.pose.rightKeyed };
    });
    expect(Math.max(...ticks.map(({ hand }) => hand))).toBeGreaterThan(0.4);
    expect(Math.max(...ticks.map(({ foot }) => foot))).toBeLessThan(1e-6);
    expect([ticks[20].keyed, ticks[69].keyed]).toEqual([1, 0]);
    expect(ticks[69].hand).toBeLessThan(1e-6);
  });

  test('the later action lies on top, and the one under it shows again', () => {
    const [layered, alone] = [twins(), twins()];
    for (const { actor } of [layered, alone]) actor.play('swing', { hold: true });
    layered.actor.play('flinch', { part: 'upper' });
    const apart = (ticks) => {
      for (const { simulation } of [layered, alone]) run(simulation, ticks);
      return layered.actor.joint('rightHand').position.distanceTo(alone.actor.joint('rightHand').position);
    };
    expect(apart(13)).toBeGreaterThan(0.3);
    expect(apart(60)).toBeLessThan(1e-6);
    expect(layered.actor.playing).toEqual(['swing']);
  });

  test('in first person an upper action does not move the eye', () => {
    const { simulation, actor } = twins({ camera: 'first-person' });
    run(simulation, 30);
    const eye = actor.camera.position.clone();
    actor.play('swing', { part: 'upper' });
    for (let tick = 0; tick < 60; tick++) {
      simulation.step();
      expect(actor.camera.position.distanceTo(eye)).toBeLessThan(1e-9);
    }
  });

  test('a maker’s move plays its own clip, by its progress', () => {
    const tick = ({ move, motor }) => {
      move.progress = 0.26;
      motor.walk();
    };
    const { simulation, actor } = twins({ moves: [{ name: 'windUp', action: 'swing', starts: () => true, tick }] });
    run(simulation, 30);
    expect(actor.joint('rightHand').position.y).toBeCloseTo(1.66, 1);
  });

  test('the head turns to a target, and a wrist goes to one, until they are let go', () => {
    const { simulation, actor, gap } = twins();
    const [sight, handle] = [new Vector3(-3, 3, -3), new Vector3(-0.3, 1.4, -0.4)];
    actor.lookAt(sight);
    actor.reach('left', handle);
    run(simulation, 60);
    const { position, quaternion } = actor.joint('head');
    expect(new Vector3(0, 0, -1).applyQuaternion(quaternion).angleTo(sight.sub(position))).toBeLessThan(0.04);
    expect(actor.joint('leftHand').position.distanceTo(handle)).toBeLessThan(1e-6);
    actor.lookAt(null);
    actor.reach('left', null);
    run(simulation, 30);
    expect(gap('leftHand') + gap('head')).toBeLessThan(1e-6);
  });

  test('a maker’s pistol takes the gun’s place, in one hand', () => {
    const { simulation, actor } = twins({ camera: 'first-person' });
    const view = new View(simulation);
    const object = Object.assign(new Group(), { name: 'pistol' });
    actor.hold({ object, muzzle: [0, 0.06, -0.15] });
    const command = createCommand();
    command.down.draw = true;
    for (let tick = 0; tick < 60; tick++) view.advance(1 / 60, () => simulation.step([command]));
    const { muzzle, position, direction } = actor.pose.weapon;
    expect(muzzle.distanceTo(position)).toBeCloseTo(Math.hypot(0.06, 0.15));
    expect(direction.z).toBeLessThan(-0.99);
    expect(actor.joint('leftHand').position.y).toBeLessThan(1.05);
    expect(view.figureOf(actor).object.getObjectByName('pistol').parent.visible).toBe(true);
    expect(view.figureOf(actor).object.getObjectByName('gun')).toBeUndefined();
  });

  test('a socket follows its joint, closes its hand, and outlasts a change of model', () => {
    const { simulation, actor } = twins({ camera: 'first-person' });
    const view = new View(simulation);
    const [hat, sword] = [new Group(), new Group()];
    view.socket(actor, 'head').add(hat);
    view.socket(actor, 'rightPalm').add(sword);
    actor.wear({ ...model });
    view.advance(0.2, () => simulation.step([FORWARD]));
    view.speed = 0;
    view.advance(0, () => {});
    const at = (object) => object.getWorldPosition(new Vector3());
    expect(view.object.getObjectById(hat.id)).toBe(hat);
    expect(at(hat).distanceTo(actor.joint('head').position)).toBeLessThan(1e-9);
    expect(at(sword).distanceTo(actor.joint('rightHand').position)).toBeCloseTo(0.08, 2);
    expect(view.figureOf(actor).pose.rightCurl).toBe(0.8);
    view.aim(new PerspectiveCamera(), actor);
    expect([hat.parent.visible, sword.parent.visible]).toEqual([false, true]);
    expect(() => view.socket(actor, 'righthand')).toThrow(/"rightHand"/);
  });
});
