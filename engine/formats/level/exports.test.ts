import { describe, expect, test } from 'vitest';
import { createCommand } from '../../character/command.ts';
import { Simulation } from '../../simulation/simulation.ts';
import { View } from '../../view/view.ts';
import { FLOOR, levelFrom, refusal } from './testing/files.ts';
import { ModelMaker, rounded, yawQuaternion } from './testing/models.ts';

/** A floor and whatever `build` adds. `edit` then changes the JSON, for what the writing library does not know. */
async function exported(build, edit = (_json) => {}, options = {}) {
  const shop = new ModelMaker();
  shop.floor();
  build(shop);
  const { json, bin } = await shop.gltf();
  edit(json);
  return levelFrom({ 'level.gltf': json, 'data.bin': bin }, options);
}
const named = (level, name) => level.pieces.find((piece) => piece.name === name);
const nodeIn = (json, name) => json.nodes.find((node) => node.name === name);
const require = (json, name) => Object.assign(json, { extensionsUsed: [name], extensionsRequired: [name] });
const lift = (heights) => (shop) => {
  const node = shop.node('Lift', { mesh: shop.box([3, 0.2, 3]), at: [0, 0.1, 0] });
  shop.animate(
    node,
    'translation',
    [...heights.keys()],
    heights.map((y) => [0, y, 0]),
  );
  shop.node('Spawn', { at: [0, 0.2, 0] });
};

describe('animation', () => {
  test('that ends elsewhere than it starts is warned of, and carries its rider there and back', async () => {
    const level = await exported(lift([0.1, 2.1, 4.1]));
    expect(level.warnings).toEqual([expect.stringMatching(/node "Lift": its animation does not loop/)]);
    const simulation = new Simulation(level);
    const rider = simulation.addCharacter();
    const heights = Array.from({ length: 240 }, () => {
      simulation.step([createCommand()]);
      return rider.position.y;
    });
    expect(Math.max(...heights)).toBeCloseTo(4.2, 1);
    expect(heights.at(-1)).toBeCloseTo(0.2, 1);
    expect(Math.max(...heights.slice(1).map((y, i) => Math.abs(y - heights[i])))).toBeLessThan(0.05);
  });

  test.each([
    [360, 0],
    [354, 0],
    [90, 1],
  ])('of a turn through %i° in two seconds earns %i warnings', async (degrees, warnings) => {
    const level = await exported((shop) => {
      const keys = [0, 1, 2, 3, 4];
      const turns = keys.map((key) => yawQuaternion((degrees * key) / 4));
      shop.animate(
        shop.node('Fan', { mesh: shop.box() }),
        'rotation',
        keys.map((key) => key / 2),
        turns,
      );
    });
    expect(level.warnings).toHaveLength(warnings);
  });

  test('by pointer moves a node, and is warned of for anything else', async () => {
    const level = await exported(lift([0.1, 3.1, 0.1]), (json) => {
      const [{ channels }] = json.animations;
      const pointing = (pointer) => ({
        sampler: 0,
        target: { path: 'pointer', extensions: { KHR_animation_pointer: { pointer } } },
      });
      channels.splice(
        0,
        1,
        pointing(`/nodes/${channels[0].target.node}/translation`),
        pointing('/materials/0/emissiveFactor'),
      );
      require(json, 'KHR_animation_pointer');
    });
    expect(named(level, 'Lift').motion.keyframes.positions[3 * 60 + 1]).toBeCloseTo(3.1);
    expect(level.warnings).toEqual([expect.stringContaining('animation of "/materials/0/emissiveFactor" is ignored')]);
  });
});

describe('objects', () => {
  test('of a level made for a game are each reachable by name, with their own properties', async () => {
    const level = await exported((shop) => {
      shop.node('GuardPost', { extras: { patrol: 'A' } });
      shop.node('Guard', { mesh: shop.box(), at: [3, 1, 0], extras: { role: 'enemy' } });
      shop.node('PlainDoor', { mesh: shop.box(), at: [6, 1, 0] });
      shop.node('Bush', { mesh: shop.box(), at: [9, 1, 0], extras: { decorationOnly: 1 } });
      shop.node('Unseen', { mesh: shop.box(), at: [12, 1, 0], extras: { collisionOnly: 1 } });
    });
    const simulation = new Simulation(level);
    expect(level.warnings).toEqual([]);
    expect(level.markers).toMatchObject([{ name: 'GuardPost', data: { patrol: 'A' } }]);
    expect(simulation.piece('Guard').piece).toMatchObject({ role: null, data: { role: 'enemy' } });
    expect(simulation.piece('Bush').piece).toMatchObject({ solid: false, look: { visible: true } });
    expect(simulation.piece('Unseen').piece).toMatchObject({ solid: true, look: { visible: false } });
    const height = () => simulation.raycast([6, 5, 0], [6, -5, 0]).point.y;
    expect(height()).toBeCloseTo(1.5);
    simulation.removePiece(simulation.piece('PlainDoor'));
    expect(height()).toBeCloseTo(0);
  });

  test('with nearly a role of ours are refused', async () => {
    const loading = exported((shop) => shop.node('Rungs', { mesh: shop.box(), extras: { role: 'laddre' } }));
    expect(await refusal(loading)).toMatch(/node "Rungs".*did you mean "ladder"/);
  });

  test('that are hidden are not drawn, nor is anything below them', async () => {
    const level = await exported(
      (shop) => shop.node('Child', { mesh: shop.box(), parent: shop.node('Hidden', { mesh: shop.box() }) }),
      (json) => {
        nodeIn(require(json, 'KHR_node_visibility'), 'Hidden').extensions = { KHR_node_visibility: { visible: false } };
      },
    );
    expect(new View(new Simulation(level)).object.getObjectsByProperty('isMesh', true)).toHaveLength(1);
  });

  test.each([
    ['KHR_physics_rigid_bodies', { motion: { mass: 5 } }, 5, 0],
    ['KHR_physics_rigid_bodies', { motion: { mass: 5, isKinematic: true } }, 0, 0],
    ['OMI_physics_body', { motion: { type: 'dynamic', mass: 7 }, collider: { shape: 0 } }, 7, 1],
    ['OMI_physics_body', { motion: { type: 'static', mass: 7 } }, 0, 0],
    ['ACME_physics', { mass: 7 }, 0, 1],
  ])('with %s %j weigh %i kg, with %i warnings', async (name, body, mass, warnings) => {
    const level = await exported(
      (shop) => shop.node('Crate', { mesh: shop.box(), at: [0, 1, 0] }),
      (json) => {
        json.extensionsUsed = [name];
        nodeIn(json, 'Crate').extensions = { [name]: body };
      },
    );
    expect(named(level, 'Crate')?.mass ?? 0).toBe(mass);
    expect(level.warnings).toHaveLength(warnings);
  });

  test('that are lights shine where they stand, the brightest eight of them', async () => {
    const count = [...Array(9).keys()];
    const level = await exported(
      (shop) => count.map((i) => shop.node(`Lamp${i}`, { at: [i, 3, 0] })),
      (json) => {
        const lights = count.map((i) => ({ type: i % 2 ? 'spot' : 'point', spot: {}, intensity: 1 + i }));
        require(json, 'KHR_lights_punctual').extensions = { KHR_lights_punctual: { lights } };
        for (const i of count) nodeIn(json, `Lamp${i}`).extensions = { KHR_lights_punctual: { light: i } };
      },
      { scale: 2 },
    );
    const { object } = new View(new Simulation(level));
    const [spot] = object.getObjectByName('Lamp3').children;
    expect(spot).toMatchObject({ isSpotLight: true, intensity: 4 });
    expect(rounded(spot.getWorldPosition(spot.position.clone()))).toEqual([6, 6, 0]);
    expect(rounded(spot.target.getWorldPosition(spot.position.clone()))).toEqual([6, 6, -2]);
    expect(object.getObjectsByProperty('isLight', true).map(({ intensity }) => intensity)).toEqual([
      2, 3, 4, 5, 6, 7, 8, 9,
    ]);
    expect(level.warnings).toEqual([expect.stringContaining('only 8 lights')]);
  });
});

test('specular-glossiness keeps its colour, and glass casts no shadow', async () => {
  const level = await exported(
    (shop) => shop.node('Pane', { mesh: shop.box() }),
    (json) => {
      require(json, 'KHR_materials_pbrSpecularGlossiness').materials = [
        { extensions: { KHR_materials_pbrSpecularGlossiness: { diffuseFactor: [0.8, 0, 0, 1], glossinessFactor: 0 } } },
        { extensions: { KHR_materials_transmission: { transmissionFactor: 1 } } },
      ];
      for (const [material, mesh] of json.meshes.entries()) Object.assign(mesh.primitives[0], { material });
    },
  );
  const [floor, pane] = new View(new Simulation(level)).object.getObjectsByProperty('isMesh', true);
  expect(floor).toMatchObject({ castShadow: true, material: { color: { r: 0.8, g: 0 }, metalness: 0, roughness: 1 } });
  expect(pane.castShadow).toBe(false);
});

describe('the spawn', () => {
  test('may have the number of a copy, unless another has none', async () => {
    const copy = (shop) => shop.node('Spawn.001', { at: [5, 0, -5] });
    expect((await exported(copy)).spawn.position).toEqual([5, 0, -5]);
    const both = await exported((shop) => [copy(shop), shop.node('Spawn', { at: [1, 0, 1] })]);
    expect(both).toMatchObject({ spawn: { position: [1, 0, 1] }, warnings: [] });
  });

  test('without a floor under it gets a warning that names +Y Up', async () => {
    const shop = new ModelMaker();
    shop.node('Floor', { mesh: shop.box([20, 20, 1]), at: [0, 0, -0.5] });
    shop.node('Spawn', { at: [1, 2, 0] });
    expect((await levelFrom({ 'a.glb': await shop.glb() })).warnings).toEqual([
      expect.stringMatching(/no floor under the spawn.*"\+Y Up"/),
    ]);
  });

  test.each([0.02, 0.2, 0.29, 0.5, 0.9, 3])(
    'is found on top of a slab that overlaps the floor and is %f m high',
    async (top) => {
      const slab = { shape: 'box', size: [10, top + 0.5, 10], position: [0, top / 2 - 0.25, 0] };
      const [x, y, z] = (await levelFrom({ 'a.json': { pieces: [FLOOR, slab] } })).spawn.position;
      expect(y).toBeCloseTo(Math.max(Math.abs(x), Math.abs(z)) < 5 ? top : 0, 6);
    },
  );
});

test.each([
  ['a size', { pieces: [FLOOR], scale: 1e5 }, 'pieces[0]'],
  ['a small size', { pieces: [FLOOR], scale: 1e-5 }, 'pieces[0]'],
  ['a position', { pieces: [{ ...FLOOR, position: [9e5, 0, 0] }], scale: 2 }, 'pieces[0]'],
  ['a path', { pieces: [{ ...FLOOR, motion: { path: [[0, 9e5, 0]] } }], scale: 2 }, 'pieces[0]'],
  ['the spawn', { pieces: [FLOOR], spawn: { position: [9e5, 0, 0] }, scale: 2 }, 'the spawn'],
  ['a marker', { pieces: [FLOOR], markers: [{ name: 'far', position: [9e5, 0, 0] }], scale: 2 }, 'marker "far"'],
])('a scale cannot take %s past the limits', async (_, level, place) => {
  const message = await refusal(levelFrom({ 'a.json': level }));
  expect(message).toContain(place);
  expect(message).toMatch(/scale/);
  await levelFrom({ 'a.json': { ...level, scale: 1 } });
});

test('nor can it take a model past them', async () => {
  expect(await refusal(exported(() => {}, undefined, { scale: 1e5 }))).toMatch(/1000000 m/);
});
