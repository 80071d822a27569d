import { Box3, PerspectiveCamera, Raycaster, Vector3 } from 'three';
import { expect, test, vi } from 'vitest';
import { Joint } from '../../body/rig.ts';
import { addMesh, addSkinnedMesh, primitivesOf, remodel } from './testing/remodel.ts';
import { android, cornersOf, HEIGHT, load, poseOf } from './testing/studio.ts';

function standing(model, pose = poseOf(model.rig, 'idle', 0), height = HEIGHT) {
  const puppet = model.createPuppet();
  puppet.show(pose, height);
  return puppet;
}

const jointIn = (pose, joint) => new Vector3().fromArray(pose.positions, joint * 3);

/** How many indices a camera draws of some meshes, as three's renderer would go about it. */
function drawnBy(camera, meshes) {
  return meshes.reduce((sum, mesh) => {
    mesh.onBeforeRender({}, null, camera);
    const count = Math.min(mesh.geometry.drawRange.count, mesh.geometry.index.count);
    mesh.onAfterRender();
    return sum + count;
  }, 0);
}

test('the head is cut from the mesh that it shares with the body, and no triangle is lost', () => {
  const pose = poseOf(android.rig, 'idle', 0);
  const { head, body } = standing(android, pose);
  const eye = jointIn(pose, Joint.head).addScaledVector(android.rig.eye, HEIGHT);
  expect(new Box3().setFromPoints(cornersOf(head)).containsPoint(eye)).toBe(true);
  expect(cornersOf(head, 5).every(({ y }) => y > jointIn(pose, Joint.neck).y - 0.1)).toBe(true);
  expect(cornersOf(body, 5).every((corner) => corner.distanceTo(eye) > 0.1)).toBe(true);
  expect(drawnBy(new PerspectiveCamera(), [...head, ...body])).toBe(3 * android.report.triangles);
});

test('only the chosen camera misses the head; shadows, mirrors and other puppets keep it', () => {
  const [puppet, ghost, eye, mirror] = [
    standing(android),
    standing(android),
    new PerspectiveCamera(),
    new PerspectiveCamera(),
  ];
  const whole = drawnBy(mirror, puppet.head);
  puppet.hideHeadFrom = eye;
  expect(drawnBy(eye, puppet.head)).toBe(0);
  expect(puppet.head.reduce((sum, mesh) => sum + mesh.geometry.drawRange.count, 0)).toBe(whole);
  expect([drawnBy(mirror, puppet.head), drawnBy(eye, ghost.head)]).toEqual([whole, whole]);
  expect([...puppet.head, ...puppet.body].every((mesh) => mesh.castShadow && mesh.visible && !mesh.frustumCulled)).toBe(
    true,
  );
});

test('the opening that a hidden neck leaves is closed for the eye', async () => {
  // A tube from the chest to the head, in place of the last primitive.
  const tube = (document) => {
    const [primitive, ...others] = primitivesOf(document).reverse();
    const joints = document
      .getRoot()
      .listSkins()[0]
      .listJoints()
      .map((joint) => joint.getName());
    const ring = (y) =>
      Array.from({ length: 8 }, (_, i) => [
        0.05 * Math.cos((i * Math.PI) / 4),
        y,
        -0.05 * Math.sin((i * Math.PI) / 4),
      ]).flat();
    const perVertex = (values) => [0, 1, 2].flatMap((row) => Array(8).fill(values(row)).flat());
    for (const name of ['NORMAL', 'COLOR_0']) primitive.setAttribute(name, null);
    primitive.getAttribute('POSITION').setArray(new Float32Array([0, 1.48, 1.8].flatMap(ring)));
    primitive
      .getAttribute('JOINTS_0')
      .setArray(new Uint8Array(perVertex((row) => [joints.indexOf(row < 2 ? 'upperChest' : 'head'), 0, 0, 0])));
    primitive.getAttribute('WEIGHTS_0').setArray(new Float32Array(perVertex(() => [1, 0, 0, 0])));
    const next = (i) => (i % 8 === 7 ? i - 7 : i + 1);
    primitive
      .getIndices()
      .setArray(
        new Uint16Array([...Array(16).keys()].flatMap((i) => [i, next(i), i + 8, next(i), next(i) + 8, i + 8])),
      );
    for (const other of others) other.dispose();
  };
  const puppet = (await load({ 'a.glb': await remodel([tube]) })).createPuppet();
  const [eye, [mesh]] = [new PerspectiveCamera(), puppet.body];
  const down = new Raycaster(new Vector3(0.003, 1, 0.002), new Vector3(0, -1, 0));
  expect(down.intersectObject(mesh)).toEqual([]);
  puppet.hideHeadFrom = eye;
  mesh.onBeforeRender(null, null, eye);
  expect(down.intersectObject(mesh)[0].point.y).toBeCloseTo(1.48 / 1.8, 3);
});

test('a helmet and long hair go with the head, a sword is left out, and a ring stays', async () => {
  const things = [
    addMesh('Bucket', 'head', 0.1),
    addMesh('Long_Hair', 'chest', 0.2),
    addMesh('Badge', 'chest', 0.1),
    addMesh('Sword', 'rightHand', 1),
    addMesh('Signet', 'leftHand', 0.02),
  ];
  const model = await load({ 'a.glb': await remodel(things) });
  expect(Object.keys(model.report.hiddenInFirstPerson).sort()).toEqual(['Bucket', 'Long_Hair', 'android']);
  expect(model.report.removed).toEqual(['Sword']);
  const pose = poseOf(model.rig, 'run', 0.3);
  const ring = standing(model, pose).body.filter(({ name }) => name === 'Signet');
  expect(cornersOf(ring)[0].distanceTo(jointIn(pose, Joint.leftHand))).toBeLessThan(1e-5);
});

test('a sword that is skinned to a hand is left out too, and a huge mitten stays', async () => {
  const wedge = (x, y, z) => [
    [0, 0, 0],
    [x, y, 0],
    [0, y, z],
  ];
  const things = [
    addSkinnedMesh('Blade', 'rightHand', wedge(0.05, 0.05, 1)),
    addSkinnedMesh('Mitten', 'leftHand', wedge(0.5, 0.3, 0.4)),
  ];
  expect((await load({ 'a.glb': await remodel(things) })).report.removed).toEqual(['Blade']);
});

test('each hand’s fingers curl towards its palm by its own share', () => {
  const reach = (leftCurl, rightCurl) => {
    const pose = Object.assign(poseOf(android.rig, 'idle', 0), { leftCurl, rightCurl });
    for (const [joint, place] of android.rig.rest.entries()) {
      place
        .clone()
        .multiplyScalar(HEIGHT)
        .toArray(pose.positions, joint * 3);
      pose.rotations.set([0, 0, 0, 1], joint * 4);
    }
    return new Box3().setFromPoints(cornersOf(standing(android, pose).body, 7).filter(({ x }) => Math.abs(x) > 0.75));
  };
  const [flat, leftFist] = [reach(0, 0), reach(1, 0)];
  expect(leftFist.max.x).toBe(flat.max.x);
  expect(leftFist.min.x).toBeGreaterThan(flat.min.x + 0.04);
  expect(leftFist.min.y).toBeLessThan(flat.min.y);
});

test('it follows any height and place, while the numbers for the GPU stay small', () => {
  const pose = poseOf(android.rig, 'idle', 0);
  const near = cornersOf(standing(android, pose).head, 50);
  const far = new Vector3(3000, 0, -3000);
  for (let joint = 0; joint < android.rig.rest.length; joint++)
    jointIn(pose, joint)
      .multiplyScalar(0.5)
      .add(far)
      .toArray(pose.positions, joint * 3);
  const small = standing(android, pose, HEIGHT / 2);
  for (const [i, corner] of cornersOf(small.head, 50).entries())
    expect(corner.distanceTo(near[i].multiplyScalar(0.5).add(far))).toBeLessThan(1e-4);
  small.head[0].skeleton.update();
  expect(Math.max(...small.head[0].skeleton.boneMatrices.map(Math.abs))).toBeLessThan(3);
});

test('disposing frees geometry, materials and bones, and leaves other puppets their own materials', () => {
  const [puppet, other] = [standing(android), standing(android)];
  const meshes = [...puppet.head, ...puppet.body];
  const { boneTexture } = meshes[0].skeleton.computeBoneTexture();
  const held = new Set([boneTexture, ...meshes.flatMap((mesh) => [mesh.geometry, mesh.material])]);
  for (const thing of [...held]) thing.addEventListener('dispose', () => held.delete(thing));
  puppet.dispose();
  expect(held.size).toBe(0);
  expect(other.body.some((mesh) => meshes.some(({ material }) => material === mesh.material))).toBe(false);
});

test('in a crowd, the head is drawn with the body, and both in fewer triangles the smaller they look', async () => {
  const model = await load({ 'a.glb': await remodel([]) });
  const [puppet, helmeted, alone] = [0, 1, 2].map(() => standing(model));
  const triangles = ({ object }, distance) => {
    const camera = new PerspectiveCamera(70);
    camera.position.z = distance;
    for (const each of [camera, object]) each.updateMatrixWorld();
    return drawnBy(camera, object.children) / 3;
  };
  for (const mesh of helmeted.head) mesh.material = mesh.material.clone();
  for (const each of [puppet, helmeted]) each.setInCrowd(true);
  await vi.waitFor(() => expect(puppet.object.children).toEqual(puppet.body), { timeout: 60_000 });
  const whole = model.report.triangles;
  expect(triangles(puppet, 2)).toBe(whole);
  expect(triangles(puppet, 12)).toBeLessThan(whole / 2);
  expect(triangles(puppet, 30)).toBeLessThan(whole / 4);
  expect([triangles(helmeted, 30), triangles(alone, 30)]).toEqual([whole, whole]);
  puppet.setInCrowd(false);
  expect(triangles(puppet, 30)).toBe(whole);
});
