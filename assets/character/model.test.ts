import { Box3, Triangle, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { JOINT_NAMES } from '../../engine/internal.ts';
import { buildAndroid, buildGun } from './glb.ts';
import { lathe, loft, tube } from './model/form.ts';
import { plate, ring, symmetric } from './model/plate.ts';
import { openModel } from './testing/player.ts';

const android = await openModel(await buildAndroid());
const gun = await openModel(await buildGun());

const vertices = ({ meshes }) =>
  meshes.flatMap(({ geometry: { attributes }, skeleton }) =>
    Array.from({ length: attributes.position.count }, (_, i) => ({
      point: new Vector3().fromBufferAttribute(attributes.position, i),
      normal: new Vector3().fromBufferAttribute(attributes.normal, i),
      weights: [0, 1, 2, 3].map((slot) => attributes.skinWeight?.getComponent(i, slot)),
      bones: [0, 1, 2, 3].map((slot) => skeleton?.bones[attributes.skinIndex.getComponent(i, slot)].name),
    })),
  );
const skin = vertices(android);
const weightOn = ({ bones, weights }, name) => weights.reduce((sum, w, i) => sum + (bones[i] === name ? w : 0), 0);

describe('the android', () => {
  test('takes under 20,000 triangles in three draw calls', () => {
    expect(android.meshes).toHaveLength(3);
    expect(android.meshes.reduce((sum, mesh) => sum + mesh.geometry.index.count / 3, 0)).toBeLessThan(20_000);
  });

  test('is 1.8 m tall, stands on y = 0 and faces +Z', () => {
    const { low, high } = android.heights();
    expect(low).toBeCloseTo(0, 3);
    expect(high).toBeCloseTo(1.8, 2);
    expect(android.place('leftToes').z).toBeGreaterThan(0.1);
    expect(android.place('leftHand').x).toBeGreaterThan(0.7);
    expect(android.place('leftFoot').y).toBeCloseTo(0.09, 3);
    expect(android.place('rightEye').distanceTo(android.place('head'))).toBeLessThan(0.16);
  });

  test('has weights that sum to 1, each on a bone near its vertex', () => {
    const places = Object.fromEntries(android.meshes[0].skeleton.bones.map(({ name }) => [name, android.place(name)]));
    const wrong = skin.filter(
      ({ point, weights, bones }) =>
        Math.abs(weights.reduce((a, b) => a + b) - 1) > 1e-6 ||
        weights.some((weight, i) => weight < 0 || (weight > 0 && places[bones[i]].distanceTo(point) > 0.5)),
    );
    expect(wrong).toEqual([]);
  });

  test('has skin on every joint of the limbs and on every finger bone', () => {
    const used = new Set(skin.flatMap(({ bones, weights }) => bones.filter((_, i) => weights[i] > 0.5)));
    const all = android.meshes[0].skeleton.bones.map(({ name }) => name);
    expect(all).toEqual(expect.arrayContaining(JOINT_NAMES));
    expect(all.filter((name) => !used.has(name))).toEqual(['leftEye', 'leftShoulder', 'rightEye', 'rightShoulder']);
  });

  test('can lose its head without a torn edge, which leaves nothing near the eye', () => {
    const eye = android.place('rightEye');
    expect(skin.filter((vertex) => ![0, 1].includes(weightOn(vertex, 'head')))).toEqual([]);
    const body = skin.filter((vertex) => weightOn(vertex, 'head') === 0);
    expect(Math.min(...body.map(({ point }) => point.distanceTo(eye)))).toBeGreaterThan(0.1);
  });
});

test('every normal has unit length', () => {
  expect([...skin, ...vertices(gun)].filter(({ normal }) => !(Math.abs(normal.length() - 1) < 1e-4))).toEqual([]);
});

test('the gun has its muzzle and its grips where the body holds them', () => {
  const points = vertices(gun).map(({ point }) => point);
  const foremost = points.reduce((a, b) => (b.z < a.z ? b : a));
  expect(foremost.distanceTo(new Vector3(0, 0.09, -0.42))).toBeLessThan(0.001);
  for (const palm of [new Vector3(), new Vector3(0, 0.01, -0.2)]) {
    const around = new Box3().setFromPoints(points.filter((point) => point.distanceTo(palm) < 0.06));
    expect(around.containsPoint(palm)).toBe(true);
  }
});

describe.each(['x', 'y', 'z'])('forms along %s', (axis) => {
  const faces = ({ points, indices }) =>
    Array.from(
      { length: indices.length / 3 },
      (_, i) => new Triangle(...indices.slice(3 * i, 3 * i + 3).map((k) => points[k])),
    );

  test('a ball is closed, faces outwards and has a ball’s volume', () => {
    const profile = [-1, -0.7, -0.35, 0, 0.35, 0.7, 1].map((at) => [at, Math.sqrt(1 - at * at)]);
    const ball = tube(lathe(axis, [3, 2, 1], profile), 48, 32);
    const volume = faces(ball).reduce((sum, { a, b, c }) => sum + a.dot(b.clone().cross(c)) / 6, 0);
    expect(volume / ((4 / 3) * Math.PI)).toBeCloseTo(1, 1);
  });

  test.each([[ring(0.2, 0.8)], [symmetric([180, 0.2, 0.8], [240, 0.3, 0.6])]])(
    'a plate stands off by its lift',
    (columns) => {
      const cylinder = loft(
        axis,
        [0, 0, 0],
        [
          [0, 0.1, 0.1, 0.1],
          [1, 0.1, 0.1, 0.1],
        ],
      );
      const armour = plate(cylinder, columns, { spans: [12, 3], lift: 0.01 });
      const outwards = (point) => point.clone().setComponent('xyz'.indexOf(axis), 0);
      expect(Math.max(...armour.points.map((point) => outwards(point).length()))).toBeCloseTo(0.11, 3);
      const onTop = faces(armour).filter(({ a, b, c }) => [a, b, c].every((point) => outwards(point).length() > 0.109));
      expect(onTop).toHaveLength(2 * 12 * 3);
      for (const face of onTop) expect(face.getNormal(new Vector3()).dot(outwards(face.a))).toBeGreaterThan(0.1);
    },
  );
});
