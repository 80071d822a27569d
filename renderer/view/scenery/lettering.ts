import {
  type BatchedMesh,
  type BufferGeometry,
  Color,
  Euler,
  Matrix4,
  PlaneGeometry,
  ShaderMaterial,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Solid } from '../../../engine/index.ts';
import type { Look } from '../../../engine/internal.ts';
import { ATMOSPHERE_GLSL, type Atmosphere } from '../light/atmosphere.ts';
import type { Preset } from '../options.ts';
import { Atlas, type Panel } from './atlas.ts';
import { Batch, type Follower } from './batch.ts';
import { isSign } from './dress.ts';
import { finishOf } from './finishes.ts';
import { cratePlate } from './fixtures.ts';
import type { Wording } from './typesetting.ts';

/** Metres between a face and its text: more than any trim stands proud. */
const STAND_OFF = 0.012;
/** Painted letters are at most this many metres high, however large the face. */
const TALLEST_LINE = 0.8;
/** Dark letters go on a face lighter than this. */
const LIGHT_FACE = 0.3;

const VERTEX = /* glsl */ `
#include <batching_pars_vertex>
varying vec2 vPlace;
varying vec3 vWorld;
void main() {
  #include <batching_vertex>
  vec4 point = batchingMatrix * vec4(position, 1.0);
  vPlace = uv;
  vWorld = point.xyz;
  gl_Position = projectionMatrix * (modelViewMatrix * point);
}`;

// Unlit, so that a sign reads as well in the shade.
const FRAGMENT = /* glsl */ `${ATMOSPHERE_GLSL}
uniform sampler2D letters;
varying vec2 vPlace;
varying vec3 vWorld;
void main() {
  vec4 ink = texture(letters, vPlace, -0.6);
  vec3 ray = vWorld - cameraPosition;
  gl_FragColor = vec4(addHaze(ink.rgb / max(ink.a, 0.01), normalize(ray), length(ray), vWorld.y), ink.a);
}`;

interface Inscription {
  panel: Panel;
  /** From a square of side 1 that faces +Z, to the piece's frame. */
  faces: Matrix4[];
}

function faceAt(solid: Solid, panel: Panel, turn: Euler, depth: number): Matrix4 {
  return new Matrix4()
    .makeRotationFromEuler(turn)
    .setPosition(solid.bounds.getCenter(new Vector3()))
    .multiply(new Matrix4().makeScale(panel.width, panel.height, 1).setPosition(0, 0, depth / 2 + STAND_OFF));
}

/** What is written on a piece: its own text, or a crate's mass. */
function inscriptionOf(solid: Solid, look: Look): Inscription | null {
  const { piece } = solid;
  const [x, y, z] = piece.size;
  if (piece.mass > 0 && !piece.hinge && !piece.role && !look.material && look.form === 'box') {
    const [width, height] = cratePlate(Math.min(x, z), y);
    const text = look.text ?? `${Number(piece.mass.toPrecision(3))} kg`;
    const panel: Panel = { text, width: width * 0.88, height, style: 'dark' };
    return {
      panel,
      faces: [0, 1, 2, 3].map((side) => faceAt(solid, panel, new Euler(0, (side * Math.PI) / 2, 0), side % 2 ? x : z)),
    };
  }
  if (!look.text || x === 0 || Math.max(y, z) === 0) return null;
  if (isSign(solid, look)) {
    const panel: Panel = { text: look.text, width: x, height: y, style: 'board' };
    return { panel, faces: [faceAt(solid, panel, new Euler(), z)] };
  }
  const isRamp = look.form === 'ramp';
  const onTop = isRamp || y < z / 2;
  const slope = isRamp ? Math.atan2(y, z) : 0;
  const room = isRamp ? Math.hypot(y, z) : onTop ? z : y;
  const height = Math.min(room * 0.8, TALLEST_LINE * look.text.split('\n').length * Math.max(1, x / 4));
  const { r, g, b } = new Color(finishOf(piece, look).color);
  const panel: Panel = {
    text: look.text,
    width: x * 0.8,
    height,
    style: (r + 2 * g + b) / 4 > LIGHT_FACE ? 'dark' : 'light',
  };
  return {
    panel,
    faces: [faceAt(solid, panel, new Euler(onTop ? slope - Math.PI / 2 : 0, 0, 0), isRamp ? 0 : onTop ? y : z)],
  };
}

function geometryOf({ panel, faces }: Inscription, atlas: Atlas): BufferGeometry {
  const [left, bottom, right, top] = atlas.edgesOf(panel);
  const squares = faces.map((face) => {
    const square = new PlaneGeometry().deleteAttribute('normal').applyMatrix4(face);
    square.getAttribute('uv').array.set([left, top, right, top, left, bottom, right, bottom]);
    return square;
  });
  return mergeGeometries(squares);
}

/** All of a level's text, in one draw call. */
export class Lettering {
  readonly mesh: BatchedMesh | null = null;
  /** By the piece's index. */
  readonly followers = new Map<number, Follower>();
  private readonly atlas: Atlas | null = null;

  constructor(solids: Solid[], atmosphere: Atmosphere, preset: Preset) {
    const written = solids.flatMap((solid) => {
      const inscription = inscriptionOf(solid, solid.piece.look);
      return inscription ? [{ solid, ...inscription }] : [];
    });
    if (written.length === 0) return;
    const atlas = new Atlas(
      written.map(({ panel }) => panel),
      preset,
    );
    const batch = new Batch();
    for (const each of written) {
      this.followers.set(
        each.solid.id,
        batch.add(String(each.solid.id), () => geometryOf(each, atlas)),
      );
    }
    const uniforms = { ...atmosphere.uniforms, letters: { value: atlas.texture } };
    this.atlas = atlas;
    const material = new ShaderMaterial({
      uniforms,
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      transparent: true,
      depthWrite: false,
    });
    // A drawing may come in the very task that wrote the signs.
    material.onBeforeRender = () => atlas.paintIfDue();
    this.mesh = batch.build(material);
  }

  write(wording: Wording): void {
    this.atlas?.write(wording);
  }
}
