import { Color, CylinderGeometry, DoubleSide, LinearSRGBColorSpace, Mesh, ShaderMaterial, type Vector3 } from 'three';
import { PALETTE } from '../../../engine/internal.ts';
import type { Atmosphere } from '../light/atmosphere.ts';

/** Metres. A goal shows over any roof, and a ring stays under the knee. */
const GOAL_HEIGHT = 24;
const RING_HEIGHT = 0.7;

const VERTEX = /* glsl */ `
varying vec2 vPlace;
void main() {
  vPlace = uv;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}`;

const FRAGMENT = /* glsl */ `
uniform vec3 tint;
uniform float time, height;
varying vec2 vPlace;
void main() {
  float metres = vPlace.y * height;
  float foot = 1.0 - smoothstep(0.1, 0.16, metres);
  float bands = smoothstep(0.5, 1.0, sin(metres * 2.0 - time * 5.0));
  float glow = (1.0 - vPlace.y) * (0.55 + 0.15 * bands);
  gl_FragColor = vec4(mix(tint, vec3(1.0), 0.6 * foot + 0.2 * bands), max(glow, foot));
}`;

/** A ring of light on the ground, or a column of it. */
export class Beacon {
  readonly mesh: Mesh<CylinderGeometry, ShaderMaterial>;

  constructor(
    { uniforms: { time } }: Atmosphere,
    private readonly ringColor: string,
  ) {
    const uniforms = { time, height: { value: 1 }, tint: { value: new Color() } };
    const blending = { transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true };
    this.mesh = new Mesh(
      new CylinderGeometry(1, 1, 1, 32, 1, true).translate(0, 0.5, 0),
      new ShaderMaterial({ uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT, ...blending }),
    );
    // After water, which it would otherwise cut a hole in.
    this.mesh.renderOrder = 2;
  }

  place(at: { position: Vector3; radius: number; isGoal: boolean } | null): void {
    const { mesh } = this;
    mesh.visible = at !== null;
    if (!at) return;
    mesh.position.copy(at.position);
    mesh.scale.set(at.radius, at.isGoal ? GOAL_HEIGHT : RING_HEIGHT, at.radius);
    const { height, tint } = mesh.material.uniforms;
    height.value = mesh.scale.y;
    tint.value.setStyle(at.isGoal ? PALETTE.gold : this.ringColor, LinearSRGBColorSpace);
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }
}
