import fc from 'fast-check';
import { Euler, Quaternion, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { boxGeometry, createPiece, createPose, poseTrack, Solid } from '../../../engine/internal.ts';
import { maths, placeSolid } from '../../../engine/node.ts';
import { viewpointTrack } from '../../../engine/testing/index.ts';
import { snapToTexels } from '../light/sun.ts';
import { verticalFieldOfView } from './lens.ts';

const shot = (x, yaw = 0) => ({ position: new Vector3(x, 0, 0), yaw, pitch: 0, roll: 0, firstPerson: 1, opacity: 1 });
const share = fc.double({ min: 0, max: 1, noNaN: true });

describe('drawing between ticks', () => {
  it('keeps a rider and its camera on their platform at any fraction, 3 km out', () => {
    const deck = new Solid(createPiece(boxGeometry([2, 1, 2]), { position: [3000, 0, 0] }), 0);
    const [shots, poses, pose] = [viewpointTrack(), poseTrack(), createPose()];
    for (const x of [3000, 3000.1]) {
      deck.position.x = x;
      pose.positions[0] = x + 0.5;
      poses.push(pose, false);
      shots.push(shot(x + 0.25), false);
    }
    const drawn = new Vector3();
    const holds = (fraction) => {
      placeSolid(deck, fraction, { position: drawn, quaternion: new Quaternion() });
      expect(drawn.x).toBeCloseTo(3000 + 0.1 * fraction, 9);
      expect(poses.at(fraction).positions[0] - drawn.x).toBeCloseTo(0.5, 9);
      expect(shots.at(fraction).position.x - drawn.x).toBeCloseTo(0.25, 9);
    };
    fc.assert(fc.property(share, holds), { seed: 1 });
  });

  it('turns the short way where yaw wraps', () => {
    const shots = viewpointTrack();
    shots.push(shot(0, 170 * maths.DEGREE), true);
    shots.push(shot(0, -170 * maths.DEGREE), false);
    expect(maths.wrapAngle(shots.at(0.25).yaw) / maths.DEGREE).toBeCloseTo(175);
  });

  it('shows nothing between the two places of a respawn, or of a prop that is put back', () => {
    const shots = viewpointTrack();
    shots.push(shot(0), true);
    shots.push(shot(1), true);
    expect(shots.at(0.1).position.x).toBe(1);
    const crate = new Solid(createPiece(boxGeometry([1, 1, 1]), { position: [0, -40, 0] }), 0);
    crate.position.y = 1;
    const drawn = new Vector3();
    placeSolid(crate, 0.1, { position: drawn, quaternion: new Quaternion() });
    expect(drawn.y).toBe(1);
  });

  it('brings the gun out at the hand, not from where it was put away', () => {
    const [poses, pose] = [poseTrack(), createPose()];
    poses.push(pose, true);
    pose.weapon.out = 0.1;
    pose.weapon.position.set(5, 1, 5);
    poses.push(pose, false);
    expect(poses.at(0.5).weapon.position.toArray()).toEqual([5, 1, 5]);
  });
});

describe('field of view', () => {
  const across = (aspect) =>
    (2 * Math.atan(Math.tan((verticalFieldOfView(70, aspect) * maths.DEGREE) / 2) * aspect)) / maths.DEGREE;

  it('keeps its height on an ultrawide screen, and sees more at the sides', () => {
    expect(verticalFieldOfView(70, 21 / 9)).toBeCloseTo(70);
    expect(across(21 / 9)).toBeGreaterThan(across(16 / 9) + 10);
  });

  it('neither wraps round three screens nor shrinks to a slit on an upright one', () => {
    expect(across(48 / 9)).toBeCloseTo(135);
    expect(across(9 / 16)).toBeCloseTo(across(4 / 3));
  });
});

it("moves the shadow map by whole texels, so that shadows' edges stay still", () => {
  const facing = new Quaternion().setFromEuler(new Euler(-0.5, 0.9, 0, 'YXZ'));
  const coordinate = fc.double({ min: -3000, max: 3000, noNaN: true });
  const holds = (x, y, z) => {
    const snapped = snapToTexels(new Vector3(x, y, z), facing, 0.02);
    expect(snapped.distanceTo(new Vector3(x, y, z))).toBeLessThan(0.02);
    const seen = snapped.applyQuaternion(facing.clone().invert()).divideScalar(0.02);
    expect(Math.hypot(seen.x - Math.round(seen.x), seen.y - Math.round(seen.y))).toBeLessThan(1e-6);
  };
  fc.assert(fc.property(coordinate, coordinate, coordinate, holds), { seed: 1 });
});
