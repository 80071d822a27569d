import fc from 'fast-check';
import { Box3, BoxGeometry, Matrix4, MeshStandardMaterial, Plane, Raycaster, Texture, Triangle, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { boxGeometry, createPiece, Solid, World } from '../../../engine/internal.ts';
import {
  coneGeometry,
  cylinderGeometry,
  hullGeometry,
  MATERIALS,
  meshGeometry,
  rampGeometry,
} from '../../../engine/testing/index.ts';
import { Marks } from '../effects/marks.ts';
import { Atmosphere } from '../light/atmosphere.ts';
import { presetOf } from '../options.ts';
import { dress } from './dress.ts';
import { Models } from './models.ts';
import { Scenery } from './scenery.ts';
import { FLOW_SCALE, Shell } from './shell.ts';

const LOW = presetOf('low', true, 2);
const lookOf = (changes) => ({
  visible: true,
  form: 'box',
  color: null,
  material: null,
  text: null,
  parts: [],
  ...changes,
});

function drawn(piece, look, done = false) {
  const shell = new Shell([]);
  dress(shell, new Solid(piece, 0), lookOf(look), true, done);
  return shell.toGeometry();
}

function trianglesOf(geometry) {
  const [points, facing] = [geometry.getAttribute('position'), geometry.getAttribute('facing')];
  const corners = geometry.index.array;
  return Array.from({ length: corners.length / 3 }, (_, i) => ({
    triangle: new Triangle().setFromAttributeAndIndices(points, ...corners.subarray(i * 3, i * 3 + 3)),
    facing: new Vector3().fromBufferAttribute(facing, corners[i * 3]),
  }));
}

function build(pieces, looks) {
  const level = { spawn: { position: [0, 0, 0], yaw: 0 }, pieces };
  const world = new World(level);
  return {
    world,
    scenery: new Scenery(
      { ...level, pieces: pieces.map((piece, i) => ({ ...piece, look: looks[i] })), sky: {} },
      world,
      new Atmosphere(),
      LOW,
    ),
  };
}

describe('what is drawn for a piece', () => {
  const side = fc.double({ min: 0.06, max: 30, noNaN: true });
  const uses = [{}, { mass: 9 }, { role: 'target' }, { role: 'slide' }, { motion: { path: [] } }];

  it('is what collides, to within a centimetre, and faces outwards', () => {
    const holds = (size, use, material, form) => {
      const geometry = drawn(createPiece(form === 'box' ? boxGeometry(size) : cylinderGeometry(size, 24), use), {
        material,
        form,
      });
      const extents = new Box3().setFromBufferAttribute(geometry.getAttribute('position')).getSize(new Vector3());
      for (const [axis, extent] of extents.toArray().entries())
        expect(Math.abs(extent - size[axis])).toBeLessThan(0.0125);
      for (const { triangle, facing } of trianglesOf(geometry)) {
        if (triangle.getArea() > 1e-9) expect(triangle.getNormal(new Vector3()).dot(facing)).toBeGreaterThan(0);
      }
      expect(geometry.getAttribute('place').array.every(Number.isFinite)).toBe(true);
    };
    const choices = [fc.constantFrom(...uses), fc.constantFrom(null, ...MATERIALS), fc.constantFrom('box', 'cylinder')];
    fc.assert(fc.property(fc.tuple(side, side, side), ...choices, holds), { seed: 1, numRuns: 60 });
  });

  it.each([3, 6, 13, 64])('gives a cylinder of %i sides the corners that collide', (sides) => {
    const geometry = drawn(createPiece(cylinderGeometry([8, 1, 8], sides)), { form: 'cylinder' });
    const walls = trianglesOf(geometry).filter(({ triangle }) => Math.abs(triangle.getNormal(new Vector3()).y) < 1e-6);
    expect(walls).toHaveLength(2 * sides);
    for (const { triangle } of walls)
      expect(-triangle.getPlane(new Plane()).constant).toBeCloseTo(4 * Math.cos(Math.PI / sides), 3);
  });

  it('lets neither a cliff nor a moving deck share a depth with a floor that is laid flush with it', () => {
    const topsOf = (use, material) =>
      trianglesOf(drawn(createPiece(boxGeometry([8, 2, 8]), use), { material }))
        .filter(({ triangle }) => triangle.getNormal(new Vector3()).y > 0.9999)
        .map(({ triangle }) => triangle.a.y);
    expect(Math.max(...topsOf({ solid: false }, 'rock'))).toBeLessThan(0.999);
    expect(Math.min(...topsOf({ motion: { path: [] } }, null))).toBeGreaterThan(1.001);
  });

  it('shows a hull from the outside only', () => {
    const cloud = Float64Array.from({ length: 60 }, (_, i) => Math.sin(i * i));
    for (const hull of [rampGeometry([2, 1, 3]), coneGeometry([1, 2, 1], 8), hullGeometry(cloud)]) {
      const triangles = trianglesOf(drawn(createPiece(hull), { form: 'hull' })).map(({ triangle }) => triangle);
      const inside = triangles.reduce((sum, { a, b, c }) => sum.add(a).add(b).add(c), new Vector3());
      inside.divideScalar(3 * triangles.length);
      expect(triangles).toHaveLength(hull.indices.length / 3);
      for (const triangle of triangles) expect(triangle.getPlane(new Plane()).distanceToPoint(inside)).toBeLessThan(0);
    }
  });

  it.each([
    ['thin and closed', [4, 4, 0.5], (corners) => corners, 12],
    ['a room', [4, 4, 4], (corners) => corners, 24],
    ['thin but open', [4, 4, 0.5], (corners) => corners.slice(3), 22],
    ['thin but wound inwards', [4, 4, 0.5], (corners) => corners.toReversed(), 24],
  ])('draws the inside of a mesh only where it can be seen: %s', (_, size, change, triangles) => {
    const { vertices, indices } = boxGeometry(size);
    expect(trianglesOf(drawn(createPiece(meshGeometry(vertices, change(indices))), { form: 'mesh' }))).toHaveLength(
      triangles,
    );
  });

  it('shows a mesh from both sides, and leaves out triangles with no area', () => {
    const mesh = meshGeometry(new Float64Array([0, 0, 0, 0, 0, 1, 1, 0, 0]), new Uint32Array([0, 1, 2, 0, 0, 1]));
    const triangles = trianglesOf(drawn(createPiece(mesh), { form: 'mesh' }));
    expect(triangles.map(({ triangle, facing }) => [triangle.getNormal(new Vector3()).y, facing.y])).toEqual([
      [1, 1],
      [-1, -1],
    ]);
  });

  it.each([0, 90, 200])("runs a conveyor's pattern at its velocity in the world, at a yaw of %i", (yaw) => {
    const piece = createPiece(boxGeometry([2, 1, 6]), { surfaceVelocity: [3, 0, -4] });
    const solid = new Solid(piece, 0);
    solid.quaternion.setFromAxisAngle(new Vector3(0, 1, 0), (yaw * Math.PI) / 180);
    const shell = new Shell([]);
    shell.moveTo(solid.position, solid.quaternion);
    dress(shell, solid, lookOf(), false, false);
    const { position, place, facing } = shell.toGeometry().attributes;
    const top = [...Array(position.count).keys()].filter((i) => facing.getY(i) > 0.99);
    expect(top).toHaveLength(4);
    const tilesASecond = (place.getZ(top[0]) % 1) * FLOW_SCALE;
    for (const i of top.slice(1)) {
      const offset = new Vector3()
        .fromBufferAttribute(position, i)
        .sub(new Vector3().fromBufferAttribute(position, top[0]));
      // The pattern takes as long from one corner to another as a rider does.
      expect((place.getY(i) - place.getY(top[0])) / tilesASecond).toBeCloseTo(
        offset.dot(new Vector3(3, 0, -4)) / 25,
        3,
      );
    }
  });

  it('tells each use from the others by shape or pattern, whatever its colour', () => {
    const signs = [
      [{}],
      [{}, 'ledge'],
      [{}, 'wallrun'],
      [{}, 'hurdle'],
      [{}, 'lowbar'],
      [{ oneWay: true }],
      [{ grip: 0.05 }],
      [{ surfaceVelocity: [0, 0, 2] }],
      [{ role: 'ladder' }],
      [{ role: 'pickup' }],
      [{ role: 'finish' }],
      ...uses.slice(1).map((use) => [use]),
    ];
    const states = ['target', 'checkpoint', 'zone'].flatMap((role) => [
      [{ role }, null, true],
      ...(role === 'target' ? [] : [[{ role }]]),
    ]);
    const marks = [...signs, ...states].map(([use, material = null, done = false]) => {
      const patterns = [];
      const shell = new Shell(patterns);
      dress(shell, new Solid(createPiece(boxGeometry([2, 2, 2]), use), 0), lookOf({ material }), true, done);
      return `${patterns} ${shell.toGeometry().getAttribute('position').array}`;
    });
    expect(new Set(marks).size).toBe(marks.length);
  });
});

describe('a level', () => {
  it('takes no more meshes for 3,000 pieces than a frame can afford', () => {
    const pieces = Array.from({ length: 3000 }, (_, i) =>
      createPiece(boxGeometry([1, 1, 1]), {
        position: [(i % 60) * 2, 0, Math.floor(i / 60) * 2],
        mass: i % 10 ? 0 : 5,
      }),
    );
    const { scenery } = build(
      pieces,
      pieces.map((_, i) => lookOf({ material: MATERIALS[i % 15] })),
    );
    expect(scenery.object.getObjectsByProperty('isMesh', true).length).toBeLessThanOrEqual(20);
  });

  it('stops drawing a fixed piece while it is removed, and no other', () => {
    const part = { geometry: new BoxGeometry(), material: new MeshStandardMaterial(), matrix: new Matrix4() };
    const lone = { ...part, geometry: new BoxGeometry() };
    const looks = [{}, {}, ...[lone, part, part, part, part].map((one) => ({ form: 'model', parts: [one] }))].map(
      lookOf,
    );
    const pieces = looks.map((_, i) => createPiece(boxGeometry([1, 1, 1]), { position: [3 * i, 0, 0] }));
    const { scenery } = build(pieces, looks);
    const seen = (removed) => {
      scenery.absences.match(new Set(removed));
      scenery.object.updateMatrixWorld();
      const meshes = scenery.object.children.filter(({ visible }) => visible);
      const ray = (i) => new Raycaster(new Vector3(3 * i + 0.1, 2, 0.2), new Vector3(0, -1, 0), 0, 2);
      return [...pieces.keys()].filter((i) => ray(i).intersectObjects(meshes).length > 0);
    };
    expect(seen([0, 2, 4])).toEqual([1, 3, 5, 6]);
    expect(seen([1, 4])).toEqual([0, 2, 3, 5, 6]);
    expect(seen([])).toEqual([0, 1, 2, 3, 4, 5, 6]);
  });

  it.each([{ grip: 0.05 }, { oneWay: true }, { surfaceVelocity: [1, 0, 0] }])(
    "coats the top of a maker's plain mesh with %o",
    (use) => {
      const heightsOver = (properties, material) => {
        const parts = [{ geometry: new BoxGeometry(), material, matrix: new Matrix4() }];
        const { scenery } = build(
          [createPiece(boxGeometry([1, 1, 1]), properties)],
          [lookOf({ form: 'model', parts })],
        );
        scenery.object.updateMatrixWorld();
        const ray = new Raycaster(new Vector3(0.1, 2, 0.2), new Vector3(0, -1, 0), 0, 2);
        return ray.intersectObjects(scenery.object.children).map(({ point }) => Math.round(point.y * 1000));
      };
      expect(heightsOver(use, new MeshStandardMaterial())).toEqual([504, 500]);
      expect(heightsOver(use, new MeshStandardMaterial({ map: new Texture() }))).toEqual([500]);
      expect(heightsOver({}, new MeshStandardMaterial())).toEqual([500]);
    },
  );

  it('hides a pickup once it is taken, and shows it again after a restart', () => {
    const { world, scenery } = build(
      [createPiece(boxGeometry([1, 1, 1]), { role: 'pickup', solid: false })],
      [lookOf()],
    );
    const batch = scenery.object.getObjectByProperty('isBatchedMesh', true);
    const shown = [false, true, false].map((taken) => {
      scenery.pieces.place(world.sections[0], new Set(taken ? [0] : []), 1, 0);
      return batch.getVisibleAt(0);
    });
    expect(shown).toEqual([true, false, true]);
  });

  it("puts every copy of a maker's mesh where it collides, mirrored ones too", () => {
    const models = new Models(new Atmosphere(), LOW);
    const part = { geometry: new BoxGeometry(), material: new MeshStandardMaterial() };
    const places = Array.from({ length: 10 }, (_, i) =>
      new Matrix4().makeScale(i % 2 ? -2 : 2, 1, 1).setPosition(i, 0, 0),
    );
    for (const matrix of places) models.addFixed([{ ...part, matrix }], new Matrix4().makeTranslation(3000, 0, 0));
    const corners = models.buildFixed().flatMap((mesh) =>
      Array.from({ length: mesh.count }, (_, i) => {
        const copy = mesh.getMatrixAt(i, new Matrix4());
        expect(copy.determinant()).toBeGreaterThan(0);
        return new Vector3(0.25, 0, 0).applyMatrix4(copy).applyMatrix4(mesh.matrix).x;
      }),
    );
    expect(corners.sort()).toEqual(places.map((_, i) => 3000 + i + (i % 2 ? -0.5 : 0.5)).sort());
  });

  it('carries a mark with the crate that it is on', () => {
    const crate = new Solid(createPiece(boxGeometry([1, 1, 1]), { mass: 5 }), 0);
    const marks = new Marks();
    marks.add(crate, new Vector3(0, 0, 0.5), new Vector3(0, 0, 1));
    crate.position.x = 2;
    crate.quaternion.setFromAxisAngle(new Vector3(0, 1, 0), Math.PI / 2);
    marks.place(1);
    const place = new Vector3().setFromMatrixPosition(marks.mesh.getMatrixAt(0, new Matrix4()));
    expect(place.distanceTo(new Vector3(2.5, 0, 0))).toBeLessThan(0.02);
  });
});
