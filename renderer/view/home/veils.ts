import {
  BufferAttribute,
  BufferGeometry,
  CanvasTexture,
  Color,
  DoubleSide,
  LinearSRGBColorSpace,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  Vector2,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { maths, type Placement } from '../../../engine/index.ts';
import { ATMOSPHERE_GLSL } from '../light/atmosphere.ts';
import type { Stage } from '../stage.ts';
import { UNREFLECTED } from './layers.ts';
import { LABEL_SIDE, type Label, paintLabel } from './veil-label.ts';

/** Pixels along a label, and the most along all of them. */
const CELL = { rich: 400, plain: 256 };
const MOST_SIDE = 2048;
/** One for each chapter, in turn. */
const HUES = ['#18b8c8', '#f08a2c', '#5f9cff', '#e8486a', '#58c060', '#a868f0'];

const VERTEX = /* glsl */ `
attribute vec2 cell;
attribute vec3 hue;
varying vec2 vPlace, vCell;
varying vec3 vWorld, vHue;
void main() {
  vPlace = uv;
  vCell = cell;
  vHue = hue;
  vWorld = position;
  gl_Position = projectionMatrix * (modelViewMatrix * vec4(position, 1.0));
}`;

const FRAGMENT = /* glsl */ `${ATMOSPHERE_GLSL}
uniform sampler2D labels;
uniform vec2 size;
uniform float columns;
varying vec2 vPlace, vCell;
varying vec3 vWorld, vHue;
void main() {
  vec2 at = vec2((vPlace.x - 0.5) * (gl_FrontFacing ? 1.0 : -1.0), vPlace.y) * size;
  float radius = size.x * 0.5;
  vec2 onLabel = vec2(at.x + radius, size.y - 0.45 - at.y) / size.x;
  vec4 ink = texture(labels, (vCell + onLabel) / columns, -0.6) * step(0.0, onLabel.y) * step(onLabel.y, 1.0);
  float inside = radius - length(vec2(at.x, max(at.y - size.y + radius, 0.0)));
  if (inside < 0.0) discard;
  float depth = min(inside, at.y + 0.1);
  float ripple = 0.5 + 0.5 * sin(depth * 16.0 - time * 2.5 + sin(at.y * 3.0 + at.x * 2.0 + time));
  float rim = exp(-depth * 3.2);
  vec3 color = mix(vec3(0.05, 0.06, 0.13), vHue, 0.2 + rim * (0.6 + 0.3 * ripple)) + 0.6 * exp(-depth * 22.0);
  vec3 ray = vWorld - cameraPosition;
  gl_FragColor = vec4(addHaze(color * (1.0 - ink.a) + ink.rgb, normalize(ray), length(ray), vWorld.y), 1.0);
}`;

export interface Veil extends Placement, Label {
  /** Veils with the same number have the same colour. */
  hue: number;
}

/** What fills the portals, with each one's name and medal, in one draw call. */
export class Veils {
  private readonly mesh: Mesh<BufferGeometry, ShaderMaterial>;
  private readonly labels = { value: null as CanvasTexture | null };
  private readonly columns = { value: 1 };
  private hung = '';
  private isCompiled = false;

  constructor(
    private readonly stage: Stage,
    private readonly size: { width: number; height: number },
  ) {
    const { labels, columns } = this;
    const uniforms = {
      ...stage.atmosphere.uniforms,
      labels,
      columns,
      size: { value: new Vector2(size.width, size.height) },
    };
    const material = new ShaderMaterial({ uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT, side: DoubleSide });
    this.mesh = new Mesh(new PlaneGeometry(), material);
    this.mesh.name = 'portals';
    this.mesh.visible = false;
    this.mesh.layers.set(UNREFLECTED);
    stage.camera.layers.enable(UNREFLECTED);
    stage.scene.add(this.mesh);
    void stage.compile(this.mesh).then(() => {
      this.isCompiled = true;
    });
  }

  show(isShown: boolean): void {
    this.mesh.visible = isShown && this.isCompiled;
  }

  hang(veils: Veil[]): void {
    const key = JSON.stringify(veils);
    if (key === this.hung) return;
    this.hung = key;
    this.columns.value = Math.max(1, Math.ceil(Math.sqrt(veils.length)));
    this.mesh.geometry.dispose();
    this.mesh.geometry =
      veils.length > 0 ? mergeGeometries(veils.map((veil, i) => this.quad(veil, i))) : new BufferGeometry();
    this.write(veils);
  }

  private cellOf(index: number): [column: number, row: number] {
    return [index % this.columns.value, Math.floor(index / this.columns.value)];
  }

  private quad({ position, yaw, hue }: Veil, index: number): BufferGeometry {
    const { width, height } = this.size;
    const atEachCorner = (values: number[]) =>
      new BufferAttribute(new Float32Array([values, values, values, values].flat()), values.length);
    return new PlaneGeometry(width, height)
      .translate(0, height / 2, 0)
      .rotateY(yaw * maths.DEGREE)
      .translate(...position)
      .setAttribute('cell', atEachCorner(this.cellOf(index)))
      .setAttribute('hue', atEachCorner(new Color().setStyle(HUES[hue % HUES.length], LinearSRGBColorSpace).toArray()));
  }

  private write(veils: Veil[]): void {
    const { rich, anisotropy } = this.stage.preset;
    const columns = this.columns.value;
    const side = Math.min(MOST_SIDE, columns * (rich ? CELL.rich : CELL.plain));
    const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
    // Drawn by the CPU: a canvas on the GPU is wiped when that resets.
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!context) return;
    for (const [index, veil] of veils.entries()) {
      const [left, top] = this.cellOf(index).map((place) => (place * side) / columns);
      const scale = side / columns / LABEL_SIDE;
      context.setTransform(scale, 0, 0, scale, left, top);
      paintLabel(context, veil);
    }
    this.labels.value?.dispose();
    this.labels.value = Object.assign(new CanvasTexture(canvas), { premultiplyAlpha: true, flipY: false, anisotropy });
  }
}
