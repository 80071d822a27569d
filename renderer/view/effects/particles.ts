import {
  BufferAttribute,
  Color,
  DoubleSide,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  LinearSRGBColorSpace,
  Mesh,
  ShaderMaterial,
  Vector3,
} from 'three';
import type { Atmosphere } from '../light/atmosphere.ts';

const CAPACITY = 1024;
const FIELDS = ['start', 'motion', 'tint', 'build'];

/** A `ring` lies level. A `streak` reaches from its place to its place plus its velocity. A `shard` tumbles. A `star` is a
 * `flash` that the air slows. */
const SHAPES = { puff: 0, spark: 1, ring: 2, streak: 3, flash: 4, star: 5, shard: -1 } as const;

/** One kind of particle. Sizes are radii in metres, at birth and at death. */
export interface Spray {
  shape: keyof typeof SHAPES;
  seconds: number;
  from: number;
  to: number;
  /** m/s², downwards. */
  gravity: number;
  opacity: number;
}

// A particle's whole flight follows from its birth, so nothing is updated on the way.
const VERTEX = /* glsl */ `
uniform float time;
attribute vec4 start, motion, tint, build;
varying vec2 vCorner;
varying vec4 vTint;
varying float vShape;
void main() {
  float age = time - start.w, share = age / motion.w, left = 1.0 - share;
  vShape = build.x;
  vCorner = position.xy;
  float size = mix(build.y, build.z, 1.0 - left * left);
  // Air slows dust to a stop.
  vec3 flown = vShape == 0.0 || vShape == 5.0 ? motion.xyz * motion.w * 0.33 * (1.0 - left * left * left) : motion.xyz * age;
  flown.y -= 0.5 * build.w * age * age;
  if (vShape == 2.0) flown = vec3(position.x, 0.0, -position.y) * size;
  if (vShape == 3.0) flown = motion.xyz * mix(share * share, 1.0, position.y * 0.5 + 0.5);
  vec3 seen = mat3(viewMatrix) * (start.xyz - cameraPosition + flown);
  if (vShape == 3.0) seen += normalize(cross(seen, mat3(viewMatrix) * motion.xyz) + 1e-9) * position.x * size;
  else if (vShape == -1.0) {
    float turn = motion.x * 40.0 + age * (5.0 + motion.z);
    seen.xy += mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * (position.xy * vec2(cos(turn * 1.7), 1.0)) * size;
  } else if (vShape != 2.0) seen.xy += position.xy * size;
  // Dust or confetti that drifts into the eye would fill the screen.
  float clear = vShape < 1.5 ? smoothstep(0.2, 0.9, -seen.z) : 1.0;
  vTint = vec4(tint.rgb, tint.a * clear * (vShape == 0.0 ? left : min(left * 2.0, 1.0)));
  gl_Position = share < 0.0 || share >= 1.0 ? vec4(2.0, 2.0, 2.0, 1.0) : projectionMatrix * vec4(seen, 1.0);
}`;

const FRAGMENT = /* glsl */ `
varying vec2 vCorner;
varying vec4 vTint;
varying float vShape;
void main() {
  float radius = length(vCorner), star = sqrt(abs(vCorner.x)) + sqrt(abs(vCorner.y));
  float cover = vShape < -0.5 ? step(abs(vCorner.x) * 2.0, 1.0 - vCorner.y)
    : vShape < 0.5 ? 1.0 - smoothstep(0.25, 1.0, radius)
    : vShape < 1.5 ? 1.0 - smoothstep(0.7, 1.0, radius)
    : vShape < 2.5 ? 1.0 - smoothstep(0.0, 0.09, abs(radius - 0.9))
    : vShape < 3.5 ? 1.0 - abs(vCorner.x)
    : 1.0 - smoothstep(0.75, 1.05, star);
  vec3 color = vShape > 2.5 ? mix(vTint.rgb, vec3(1.0), vShape > 4.5 ? max(1.0 - radius * 4.0, 0.0) : cover * cover * 0.7) : vTint.rgb;
  gl_FragColor = vec4(color, vTint.a * cover);
}`;

const color = new Color();
const STILL = new Vector3();

/** Dust, drops, sparks, ripples and tracers, in one draw call. The oldest give way to the newest. */
export class Particles {
  readonly mesh: Mesh;
  private readonly records = new InstancedInterleavedBuffer(new Float32Array(CAPACITY * 16), 16);
  private readonly geometry = new InstancedBufferGeometry();
  private next = 0;
  private lastDeath = -Infinity;

  constructor(atmosphere: Atmosphere) {
    const { geometry } = this;
    geometry.setAttribute(
      'position',
      new BufferAttribute(new Float32Array([-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0]), 3),
    );
    geometry.setIndex([0, 1, 2, 0, 2, 3]);
    for (const [i, name] of FIELDS.entries())
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.records, 4, i * 4));
    geometry.instanceCount = 0;
    const blending = { transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true };
    const uniforms = { time: atmosphere.uniforms.time };
    this.mesh = new Mesh(
      geometry,
      new ShaderMaterial({ uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT, ...blending }),
    );
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = 3;
  }

  add(spray: Spray, style: string, time: number, at: Vector3, velocity: Vector3 = STILL): void {
    if (time > this.lastDeath) this.clear();
    const { r, g, b } = color.setStyle(style, LinearSRGBColorSpace);
    const build = [SHAPES[spray.shape], spray.from, spray.to, spray.gravity];
    this.records.set([...at, time, ...velocity, spray.seconds, r, g, b, spray.opacity, ...build], this.next * 16);
    this.records.needsUpdate = true;
    this.geometry.instanceCount = Math.max(this.geometry.instanceCount, this.next + 1);
    this.next = (this.next + 1) % CAPACITY;
    this.lastDeath = Math.max(this.lastDeath, time + spray.seconds);
  }

  clear(): void {
    this.next = this.geometry.instanceCount = 0;
  }
}
