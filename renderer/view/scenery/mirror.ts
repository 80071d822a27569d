import {
  Box2,
  type Camera,
  Frustum,
  Matrix4,
  Mesh,
  type Object3D,
  PerspectiveCamera,
  PlaneGeometry,
  ShaderMaterial,
  type Texture,
  Vector2,
  Vector3,
  Vector4,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import type { Solid } from '../../../engine/index.ts';
import { FAR_PLANE } from '../frame/lens.ts';
import { createPicture, disposePicture } from '../frame/screen.ts';
import { ATMOSPHERE_GLSL, type Atmosphere } from '../light/atmosphere.ts';
import type { Preset } from '../options.ts';

/** The reflection fades to a sheen between these distances in metres. Beyond, it costs nothing. */
const CLEAR_WITHIN = 9;
const BLANK_BEYOND = 13;
/** Metres of frame around the glass, and between the glass and the piece's face. */
const FRAME = 0.06;
const STAND_OFF = 0.005;

const VERTEX = /* glsl */ `
uniform vec4 shown;
varying vec2 vPlace, vShown;
varying vec3 vWorld, vOutward;
void main() {
  vPlace = uv;
  vShown = (position.xy - shown.xy) / (shown.zw - shown.xy);
  vWorld = (modelMatrix * vec4(position, 1.0)).xyz;
  vOutward = modelMatrix[2].xyz;
  gl_Position = projectionMatrix * (modelViewMatrix * vec4(position, 1.0));
}`;

const FRAGMENT = /* glsl */ `${ATMOSPHERE_GLSL}
uniform sampler2D reflection;
uniform float clarity;
varying vec2 vPlace, vShown;
varying vec3 vWorld, vOutward;
void main() {
  vec3 bounced = reflect(normalize(vWorld - cameraPosition), vOutward);
  vec3 sheen = skyColor(normalize(vec3(bounced.x, vPlace.y * 0.45, bounced.z)));
  sheen = sheen * 0.86 + 0.07 * smoothstep(0.3, 0.5, sin((vPlace.x - vPlace.y * 0.6) * 11.0));
  vec3 seen = texture(reflection, vec2(1.0 - vShown.x, vShown.y)).rgb * vec3(0.93, 0.97, 0.98);
  gl_FragColor = vec4(mix(sheen, seen, clarity), 1.0);
}`;

/** Looks straight out through the glass from the reflected eye. Its near plane is the glass, so nothing behind shows. */
class GlassCamera extends PerspectiveCamera {
  /** The eye in the glass's frame, and the part of the glass that is drawn. */
  readonly eye = new Vector3(0, 0, 1);
  readonly part = new Box2(new Vector2(-1, -1), new Vector2(1, 1));

  override updateProjectionMatrix(): void {
    // The base class calls this before these fields exist.
    if (!this.eye) return;
    const { eye } = this;
    const { min, max } = this.part;
    const edges = [eye.x - max.x, eye.x - min.x, max.y - eye.y, min.y - eye.y] as const;
    this.projectionMatrix.makePerspective(...edges, eye.z, FAR_PLANE, this.coordinateSystem, this.reversedDepth);
    this.projectionMatrixInverse.copy(this.projectionMatrix).invert();
  }
}

const frustum = new Frustum();
const matrix = new Matrix4();
const eye = new Vector3();

/** Bounds, in its own frame, what of a pane is in sight. Up close that is little, and it gets all of the picture's pixels. */
function partInSight(pane: Mesh<PlaneGeometry>, out: Box2): Box2 {
  const { position } = pane.geometry.attributes;
  let outline = [0, 1, 3, 2].map((corner) => pane.localToWorld(new Vector3().fromBufferAttribute(position, corner)));
  for (const side of frustum.planes.slice(0, 4)) {
    outline = outline.flatMap((from, i, all) => {
      const to = all[(i + 1) % all.length];
      const [near, far] = [side.distanceToPoint(from), side.distanceToPoint(to)];
      return [...(near >= 0 ? [from] : []), ...(near * far < 0 ? [from.clone().lerp(to, near / (near - far))] : [])];
    });
  }
  const corners = outline.map((corner) => new Vector2().copy(pane.worldToLocal(corner)));
  return out.setFromPoints(corners).expandByScalar(STAND_OFF);
}

/** A level's mirrors. The nearest one in sight reflects. */
export class Mirrors {
  /** Whether the last frame drew a reflection. */
  isReflecting = false;
  private readonly panes: Mesh<PlaneGeometry, ShaderMaterial>[] = [];
  private readonly camera = new GlassCamera();
  private readonly reflection = { value: null as Texture | null };
  private picture: WebGLRenderTarget | null = null;
  private readonly atmosphere: Atmosphere;
  private readonly preset: Preset;
  private readonly shown = { value: new Vector4(-1, -1, 1, 1) };

  constructor(atmosphere: Atmosphere, preset: Preset) {
    this.atmosphere = atmosphere;
    this.preset = preset;
  }

  /** The glass for a piece's +Z face, in the piece's own frame. */
  add({ bounds }: Solid): Mesh {
    const size = bounds.getSize(new Vector3());
    const frame = Math.min(FRAME, size.x / 10, size.y / 10);
    const uniforms = {
      ...this.atmosphere.uniforms,
      reflection: this.reflection,
      shown: this.shown,
      clarity: { value: 0 },
    };
    const pane = new Mesh(
      new PlaneGeometry(size.x - 2 * frame, size.y - 2 * frame),
      new ShaderMaterial({ uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT }),
    );
    bounds.getCenter(pane.position).setZ(bounds.max.z + STAND_OFF);
    this.panes.push(pane);
    return pane;
  }

  /** Draws the reflection for this viewer, if a mirror is near and in sight. */
  reflect(renderer: WebGLRenderer, scene: Object3D, viewer: Camera): void {
    if (this.panes.length === 0) return;
    const { camera } = this;
    matrix.multiplyMatrices(viewer.projectionMatrix, viewer.matrixWorldInverse);
    frustum.setFromProjectionMatrix(matrix, viewer.coordinateSystem, viewer.reversedDepth);
    let nearest = null;
    let least = BLANK_BEYOND;
    for (const pane of this.panes) {
      pane.material.uniforms.clarity.value = 0;
      pane.worldToLocal(eye.copy(viewer.position));
      const { width, height } = pane.geometry.parameters;
      const range = Math.hypot(
        Math.max(0, Math.abs(eye.x) - width / 2),
        Math.max(0, Math.abs(eye.y) - height / 2),
        eye.z,
      );
      if (eye.z <= 0 || range >= least || !frustum.intersectsObject(pane)) continue;
      [nearest, least] = [pane, range];
      camera.eye.copy(eye);
    }
    this.isReflecting = nearest !== null && !partInSight(nearest, camera.part).isEmpty();
    if (!nearest || !this.isReflecting) return;
    const { min, max } = camera.part;
    this.shown.value.set(min.x, min.y, max.x, max.y);
    nearest.localToWorld(camera.position.copy(camera.eye).setZ(-camera.eye.z));
    nearest.getWorldQuaternion(camera.quaternion);
    camera.rotateY(Math.PI).updateProjectionMatrix();

    this.picture ??= createPicture(this.preset.mirrorSize, this.preset.mirrorSize, this.preset.samples);
    // A picture cannot be read while it is drawn.
    this.reflection.value = null;
    renderer.setRenderTarget(this.picture);
    renderer.state.buffers.depth.setMask(true);
    renderer.clearDepth();
    nearest.visible = false;
    renderer.render(scene, camera);
    nearest.visible = true;
    this.reflection.value = this.picture.texture;
    nearest.material.uniforms.clarity.value = Math.min(1, (BLANK_BEYOND - least) / (BLANK_BEYOND - CLEAR_WITHIN));
  }

  dispose(): void {
    disposePicture(this.picture);
  }
}
