import { Color, LinearSRGBColorSpace, MathUtils, type Object3D, ShaderMaterial, type Vector3 } from 'three';
import type { Model, Pose } from '../../../engine/index.ts';
import { PALETTE, type Puppet } from '../../../engine/internal.ts';

/** The ghost is gone this many metres from the camera, and whole from this many. It starts inside the player. */
const GONE_WITHIN = 1.2;
const WHOLE_BEYOND = 3;

const VERTEX = /* glsl */ `
#include <common>
#include <skinning_pars_vertex>
varying float vRim;
void main() {
  #include <beginnormal_vertex>
  #include <skinbase_vertex>
  #include <skinnormal_vertex>
  #include <defaultnormal_vertex>
  #include <begin_vertex>
  #include <skinning_vertex>
  #include <project_vertex>
  vRim = 1.0 - abs(dot(normalize(transformedNormal + 1e-6), normalize(mvPosition.xyz)));
}`;

const FRAGMENT = /* glsl */ `
uniform vec3 tint;
uniform float strength;
varying float vRim;
void main() {
  gl_FragColor = vec4(mix(tint * vec3(0.45, 0.72, 0.85), tint * 0.7 + 0.3, vRim), (0.3 + 0.6 * vRim * vRim) * strength);
}`;

/** The best run, as a translucent figure that casts no shadow. */
export class Ghost {
  readonly object: Object3D;
  private readonly puppet: Puppet;
  private readonly material = new ShaderMaterial({
    uniforms: { tint: { value: new Color().setStyle(PALETTE.cyan, LinearSRGBColorSpace) }, strength: { value: 1 } },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    transparent: true,
  });

  constructor(model: Model) {
    this.puppet = model.createPuppet();
    this.object = this.puppet.object;
    for (const mesh of [...this.puppet.head, ...this.puppet.body]) {
      mesh.material = this.material;
      mesh.castShadow = false;
      // After water, which it would otherwise cut a hole in.
      mesh.renderOrder = 2;
    }
  }

  show(pose: Pose, height: number, eye: Vector3): void {
    this.puppet.show(pose, height);
    const strength = MathUtils.smoothstep(eye.distanceTo(this.object.position), GONE_WITHIN, WHOLE_BEYOND);
    this.material.uniforms.strength.value = strength;
    this.object.visible = strength > 0;
  }

  dispose(): void {
    this.puppet.dispose();
    this.material.dispose();
  }
}
