import type JoltModule from 'jolt-physics';
import initJolt from 'jolt-physics';
import { createTuning, Solid } from '../../engine/internal.ts';
import { maths, type Piece } from '../../engine/node.ts';
import type { Runner, Track } from './tracks.ts';

const Jolt = await initJolt();
const LAYER = 0;

function createInterface(): JoltModule.JoltInterface {
  const pairs = new Jolt.ObjectLayerPairFilterTable(1);
  pairs.EnableCollision(LAYER, LAYER);
  const layers = new Jolt.BroadPhaseLayerInterfaceTable(1, 1);
  layers.MapObjectToBroadPhaseLayer(LAYER, new Jolt.BroadPhaseLayer(0));
  const settings = new Jolt.JoltSettings();
  settings.mMaxBodies = 1024;
  settings.mObjectLayerPairFilter = pairs;
  settings.mBroadPhaseLayerInterface = layers;
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(layers, 1, pairs, 1);
  return new Jolt.JoltInterface(settings);
}

function shapeOf({ shape, size, vertices, indices }: Piece): JoltModule.Shape {
  if (shape === 'box') return new Jolt.BoxShape(new Jolt.Vec3(size[0] / 2, size[1] / 2, size[2] / 2), 0.02);
  const [corners, faces] = [new Jolt.VertexList(), new Jolt.IndexedTriangleList()];
  for (let i = 0; i < vertices.length; i += 3) {
    const corner = new Jolt.Float3(vertices[i], vertices[i + 1], vertices[i + 2]);
    corners.push_back(corner);
    Jolt.destroy(corner);
  }
  for (let i = 0; i < indices.length; i += 3) {
    const face = new Jolt.IndexedTriangle(indices[i], indices[i + 1], indices[i + 2], 0);
    faces.push_back(face);
    Jolt.destroy(face);
  }
  return new Jolt.MeshShapeSettings(corners, faces, new Jolt.PhysicsMaterialList()).Create().Get();
}

const jolt = createInterface();
const system = jolt.GetPhysicsSystem();
/** Jolt's module holds one world, so each track lies this much higher than the last, in metres. */
const STOREY = 100;
let storeys = 0;

/** CharacterVirtual with stairs and floor-sticking, no listener, no inner body and no step of the world. */
export function joltRunner({ pieces, start, velocities }: Track): Runner {
  const lift = STOREY * storeys++;
  const { radius, height, slopeLimit, stepUp, stepDown, gravity } = createTuning();
  const bodies = system.GetBodyInterface();
  for (const piece of pieces) {
    const { position, quaternion } = new Solid(piece, 0);
    const place = new Jolt.RVec3(position.x, position.y + lift, position.z);
    const turn = new Jolt.Quat(quaternion.x, quaternion.y, quaternion.z, quaternion.w);
    const body = new Jolt.BodyCreationSettings(shapeOf(piece), place, turn, Jolt.EMotionType_Static, LAYER);
    bodies.CreateAndAddBody(body, Jolt.EActivation_DontActivate);
  }
  system.OptimizeBroadPhase();

  const settings = new Jolt.CharacterVirtualSettings();
  settings.mShape = new Jolt.CapsuleShape(height / 2 - radius, radius);
  settings.mMaxSlopeAngle = slopeLimit * maths.DEGREE;
  settings.mSupportingVolume = new Jolt.Plane(new Jolt.Vec3(0, 1, 0), height / 2 - radius);
  const home = new Jolt.RVec3(start[0], start[1] + lift + height / 2, start[2]);
  const character = new Jolt.CharacterVirtual(settings, home, new Jolt.Quat(0, 0, 0, 1), system);
  const update = new Jolt.ExtendedUpdateSettings();
  update.mWalkStairsStepUp = new Jolt.Vec3(0, stepUp, 0);
  update.mStickToFloorStepDown = new Jolt.Vec3(0, -stepDown, 0);
  const [down, velocity] = [new Jolt.Vec3(0, -gravity, 0), new Jolt.Vec3(0, 0, 0)];
  // The base filters let everything through, which is the least that they can cost.
  const [broad, layer] = [new Jolt.BroadPhaseLayerFilter(), new Jolt.ObjectLayerFilter()];
  const [body, shape, allocator] = [new Jolt.BodyFilter(), new Jolt.ShapeFilter(), jolt.GetTempAllocator()];
  const onGround = Jolt.EGroundState_OnGround;
  let fall = 0;
  return {
    restart() {
      character.SetPosition(home);
      fall = 0;
    },
    tick(index) {
      fall = (character.GetGroundState() === onGround ? 0 : fall) - gravity * maths.TICK;
      velocity.Set(velocities[index * 2], fall, velocities[index * 2 + 1]);
      character.SetLinearVelocity(velocity);
      character.ExtendedUpdate(maths.TICK, down, update, broad, layer, body, shape, allocator);
    },
    feet() {
      const position = character.GetPosition();
      return [position.GetX(), position.GetY() - lift - height / 2, position.GetZ()];
    },
  };
}
