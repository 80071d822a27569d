import { OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { createCommand, Joint, loadCharacter, Simulation, View } from '../node.ts';
import { box } from '../testing/pieces.ts';

const model = await loadCharacter();
const TICK = 1 / 60;
const LIMBS = [Joint.hips, Joint.head, Joint.leftHand, Joint.rightHand, Joint.leftFoot, Joint.rightFoot];
const order = ({ down = {}, ...stick } = {}) => ({
  ...createCommand(),
  ...stick,
  down: { ...createCommand().down, ...down },
});
const placeIn = (pose, joint) => new Vector3().fromArray(pose.positions, 3 * joint);
const gap = (a, b) => Math.max(...LIMBS.map((joint) => placeIn(a, joint).distanceTo(placeIn(b, joint))));

/**
 * A player who looks along -Z, a bystander, and a walker, with full poses for two. `twin` does as the walker does in a
 * simulation without a view. Moving the bystander far off gives the walker its full pose, and back takes it away.
 */
function setUp({ at = [0, 0, -8], tilt = 0, options = { fullPoses: 2 } } = {}) {
  const pieces = [box([0, -0.5, 0], [400, 1, 400], { rotation: [0, 0, tilt] })];
  const [simulation, plain] = [0, 1].map(() => new Simulation({ spawn: { position: [0, 0.2, 0], yaw: 0 }, pieces }));
  const player = simulation.addCharacter({ model });
  const bystander = simulation.addCharacter({ model, start: { position: [-1.5, 0, -1] } });
  const [walker, twin] = [simulation, plain].map((each) =>
    each.addCharacter({ model, camera: false, start: { position: at } }),
  );
  const view = new View(simulation, options);
  const camera = new PerspectiveCamera(70, 16 / 9, 0.1, 500);
  const frame = (command = order(), seconds = TICK) => {
    view.advance(seconds, () => {
      simulation.step([null, null, command]);
      plain.step([command]);
    });
    view.aim(camera, player);
    return view.figureOf(walker).pose;
  };
  const play = (frames, command, read = (pose) => LIMBS.map((joint) => placeIn(pose, joint))) =>
    Array.from({ length: frames }, () => read(frame(command)));
  const setNear = (isNear) => bystander.teleport(isNear ? [190, 0, 0] : [-1.5, 0, -1]);
  const isSketched = () => walker.body.sketch.isOn;
  return { simulation, view, camera, player, walker, twin, frame, play, setNear, isSketched };
}

/** The most that any of the joints changes its step from one frame to the next, in metres. */
const worstJolt = (frames) =>
  Math.max(
    ...frames.slice(2).flatMap((now, i) =>
      now.map((at, k) =>
        at
          .clone()
          .add(frames[i][k])
          .addScaledVector(frames[i + 1][k], -2)
          .length(),
      ),
    ),
  );

describe('keeps its very pose and events', () => {
  const expectSame = ({ play, walker, twin }) =>
    play(90, order({ right: 1 }), () => {
      expect(walker.pose.positions).toEqual(twin.pose.positions);
      expect(walker.events.map(({ position }) => position)).toEqual(twin.events.map(({ position }) => position));
    });

  test('a character among few, however far', () => {
    expectSame(setUp({ at: [0, 0, -150], options: {} }));
  });

  test('one that a camera follows, in any crowd', () => {
    const scene = setUp({ at: [0, 0, 150], options: { fullPoses: 0 } });
    const camera = new PerspectiveCamera();
    const aimAlso = (read) => () => read(scene.view.aim(camera, scene.walker));
    scene.view.aim(camera, scene.walker);
    expectSame({ ...scene, play: (frames, command, read) => scene.play(frames, command, aimAlso(read)) });
  });

  test('one that another view needs', () => {
    const scene = setUp();
    new View(scene.simulation);
    expectSame(scene);
  });
});

describe('a sketch', () => {
  test.each([
    ['a walk', { right: 0.47 }],
    ['a run', { right: 1 }],
    ['a sprint', { right: 1, down: { sprint: true } }],
    ['a crouch', { right: 1, down: { crouch: true } }],
  ])('in %s, comes and goes without a jolt, at any point of the stride', (_, stick) => {
    const command = order(stick);
    for (let lead = 0; lead < 36; lead += 6) {
      const { play, setNear, isSketched, walker } = setUp({ at: [-12, 0, -12] });
      setNear(true);
      play(60 + lead, command);
      const usual = worstJolt(play(45, command));
      setNear(false);
      const going = play(36, command);
      expect(isSketched()).toBe(true);
      setNear(true);
      const coming = play(45, command);
      expect(isSketched()).toBe(false);
      expect(walker.position.length()).toBeLessThan(20);
      expect(worstJolt([...going, ...coming])).toBeLessThan(1.5 * usual);
    }
  });

  test('far off, is posed seldom, and still moves evenly at any frame rate', () => {
    const { frame, play, view, walker } = setUp({ at: [0, 0, -60] });
    const command = order({ right: 1 });
    play(60, command);
    const { puppet } = view.figureOf(walker);
    const frames = Array.from({ length: 144 }, () => {
      const pose = frame(command, 1 / 144);
      expect(puppet.object.position.distanceTo(placeIn(pose, Joint.hips))).toBeLessThan(1e-9);
      return { x: puppet.object.position.x, turn: pose.rotations[4 * Joint.leftUpperLeg] };
    });
    expect(new Set(frames.map(({ turn }) => turn)).size).toBeGreaterThanOrEqual(10);
    expect(new Set(frames.map(({ turn }) => turn)).size).toBeLessThanOrEqual(12);
    for (const [i, { x }] of frames.slice(1).entries()) expect(Math.abs(x - frames[i].x - 3 / 144)).toBeLessThan(0.012);
  });

  test('is posed often through a long lens, or one without perspective', () => {
    const poses = (camera) => {
      const { view, simulation, player, walker } = setUp({ at: [0, 0, -60], options: { fullPoses: 0 } });
      const turns = Array.from({ length: 60 }, () => {
        view.advance(TICK, () => simulation.step([null, null, order({ forward: -1 })]));
        view.aim(camera, player);
        return view.figureOf(walker).pose.rotations[4 * Joint.leftUpperLeg];
      });
      return new Set(turns.slice(30)).size;
    };
    expect(poses(new PerspectiveCamera(10))).toBe(30);
    expect(poses(new OrthographicCamera(-5, 5, 5, -5))).toBe(30);
  });

  test('unseen, has as many footsteps, and a joint that is asked for is where the body is', () => {
    const { play, walker, twin, isSketched } = setUp({ at: [0, 0, 60] });
    const steps = (character) => character.events.filter(({ name }) => name === 'footstep').length;
    play(30, order({ right: 1 }));
    const counts = play(307, order({ right: 1 }), () => [steps(walker), steps(twin)]);
    const [own, full] = [0, 1].map((who) => counts.reduce((sum, pair) => sum + pair[who], 0));
    expect(isSketched()).toBe(true);
    expect(Math.abs(own - full)).toBeLessThanOrEqual(1);
    expect(walker.joint('head').position.distanceTo(twin.joint('head').position)).toBeLessThan(0.1);
  });

  test('stands on a slope, holds the gun and plays actions', () => {
    const { play, walker, twin, isSketched } = setUp({ at: [4, 1.7, -8], tilt: 20 });
    play(90, order({ down: { draw: true } }));
    expect(isSketched()).toBe(true);
    expect(gap(walker.pose, twin.pose)).toBeLessThan(0.2);
    for (const foot of ['leftFoot', 'rightFoot'])
      expect(Math.abs(walker.joint(foot).position.y - twin.joint(foot).position.y)).toBeLessThan(0.04);
    const [shot] = play(1, order({ down: { fire: true } }), () => walker.events.find(({ name }) => name === 'fire'));
    expect(shot.position.distanceTo(twin.pose.weapon.muzzle)).toBeLessThan(0.25);
    for (const each of [walker, twin]) each.play('swing', { part: 'upper' });
    expect(Math.max(...play(30, order(), () => gap(walker.pose, twin.pose)).slice(12))).toBeLessThan(0.15);
  });

  test.each([
    ['a roll', () => {}, { forward: 1, down: { roll: true } }],
    ['a ragdoll', (character) => character.ragdoll(), {}],
    ['a hand’s target', (character) => character.reach('left', [0, 1.5, -60.4]), {}],
  ])('gives way to %s', (_, deed, stick) => {
    const { play, walker, twin, isSketched } = setUp({ at: [0, 0, -60] });
    play(30);
    expect(isSketched()).toBe(true);
    [walker, twin].forEach(deed);
    play(26, order(stick));
    expect(isSketched()).toBe(false);
    expect(gap(walker.pose, twin.pose)).toBeLessThan(0.1);
  });

  test('ends with the view, and changes nothing that a snapshot holds', () => {
    const [sketched, full] = [2, Infinity].map((fullPoses) => setUp({ options: { fullPoses } }));
    for (const { play } of [sketched, full]) play(60, order({ right: 1, down: { jump: true } }));
    expect(sketched.simulation.checksum()).toBe(full.simulation.checksum());
    sketched.view.dispose();
    sketched.simulation.step();
    expect(sketched.isSketched()).toBe(false);
  });
});

test.each([-1, 2.5, '3', Number.NaN])('refuses %s full poses', (fullPoses) => {
  expect(() => setUp({ options: { fullPoses } })).toThrow('"fullPoses" is a whole number');
});
