import {
  BackSide,
  type BufferGeometry,
  Group,
  Mesh,
  RingGeometry,
  ShaderMaterial,
  SphereGeometry,
  type Texture,
} from 'three';
import { ATMOSPHERE_GLSL, type Atmosphere } from '../light/atmosphere.ts';

const BEHIND_ALL = /* glsl */ `
  #ifdef USE_REVERSED_DEPTH_BUFFER
    gl_Position.z = gl_Position.w * 1e-9;
  #else
    gl_Position.z = gl_Position.w * 0.9999999;
  #endif`;

const WINDSWEPT = /* glsl */ `
// A point of a layer of cloud, in a drifting frame whose u points at the sun.
vec2 windswept(vec2 point) {
  vec2 sunward = normalize(toSun.xz + 1e-5);
  return vec2(dot(point, sunward), point.y * sunward.x - point.x * sunward.y) + time * vec2(0.5, 0.9);
}`;

// The gradient is worked out at the vertices, which leaves little for the many pixels.
const VERTEX = /* glsl */ `${ATMOSPHERE_GLSL}
varying vec3 vRay, vSky;
void main() {
  vRay = position;
  vSky = skyColor(position);
  gl_Position = projectionMatrix * vec4(mat3(viewMatrix) * position * 1000.0, 1.0);
  ${BEHIND_ALL}
}`;

const SKY = /* glsl */ `
  vec3 color = vSky;
  #ifdef RICH
    vec2 place = windswept(ray.xz * 260.0 / (ray.y + 0.12));
    float wisps = texture(swirls, place * vec2(1.0 / 1300.0, 1.0 / 3400.0), -1.0).g;
    color = mix(color, cloudLit, wisps * 0.6 * min(ray.y * 5.0, 1.0));
  #endif
  #ifdef STARS
    vec2 grid = ray.xz * 70.0 / (1.0 + ray.y);
    vec3 lots = fract(sin(floor(grid) * mat3x2(12.9, 78.2, 39.3, 11.1, 73.1, 52.2)) * 4375.85);
    float point = max(1.0 - length(fract(grid) - 0.2 - 0.6 * lots.xy) * 11.0, 0.0);
    color += point * max(lots.z * 5.0 - 3.8, 0.0) * min(ray.y * 2.5, 1.0);
  #endif
  float sun = dot(ray, toSun);
  float halo = max(1.0 - (1.0 - sun) * 60.0, 0.0);
  color += sunLight * (halo * halo * halo * 0.2 + clamp((sun - 0.9994) * 6000.0, 0.0, 1.0));`;

const SEA = /* glsl */ `
  float range = max(cameraPosition.y - cloudLevel, 1.0) / max(-ray.y, 0.001);
  vec2 place = windswept(cameraPosition.xz + ray.xz * range);
  float lit = texture(swirls, place / 330.0, -1.0).r;
  // Finer billows, for the cloud close below.
  lit = mix(lit, texture(swirls, place / 97.0).r, 0.32);
  vec3 color = mix(mix(cloudShade, cloudLit, lit), vSky, hazeShare(range));`;

const fragmentShader = (paint: string): string => /* glsl */ `${ATMOSPHERE_GLSL}
uniform sampler2D swirls;
varying vec3 vRay, vSky;
${WINDSWEPT}
void main() {
  vec3 ray = normalize(vRay);
  ${paint}
  #ifdef RICH
    // Half a step of noise hides the bands that eight bits would leave.
    color += (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
  #endif
  gl_FragColor = vec4(color, 1.0);
}`;

// The sea as a real plane, so that all but its texture is worked out at the vertices.
const PLAIN_SEA = {
  vertexShader: /* glsl */ `${ATMOSPHERE_GLSL}${WINDSWEPT}
varying vec2 vPlace;
varying vec3 vShade, vLit;
void main() {
  vec3 offset = position * max(cameraPosition.y - cloudLevel, 1.0);
  vec3 sky = skyColor(normalize(position));
  float hazy = hazeShare(length(offset));
  vPlace = windswept(cameraPosition.xz + offset.xz) / 330.0;
  vShade = mix(cloudShade, sky, hazy);
  vLit = mix(cloudLit, sky, hazy);
  gl_Position = projectionMatrix * vec4(mat3(viewMatrix) * offset, 1.0);
  ${BEHIND_ALL}
}`,
  fragmentShader: /* glsl */ `
uniform sampler2D swirls;
varying vec2 vPlace;
varying vec3 vShade, vLit;
void main() {
  gl_FragColor = vec4(mix(vShade, vLit, texture(swirls, vPlace).r), 1.0);
}`,
};

/** A disc one unit below the origin, in rings that widen fast. Its rim is raised to meet the sky. */
function seaPlane(): BufferGeometry {
  const rings = 7;
  const geometry = new RingGeometry(0, rings, 32, rings).rotateX(Math.PI / 2);
  const points = geometry.getAttribute('position');
  for (let i = 0; i < points.count; i++) {
    const ring = Math.round(Math.hypot(points.getX(i), points.getZ(i)));
    const stretch = ring && 2.5 ** ring / ring;
    points.setXYZ(i, points.getX(i) * stretch, ring === rings ? 0.1 : -1, points.getZ(i) * stretch);
  }
  return geometry;
}

/** The half of a ball above or below its middle. The rings crowd towards there, where the colour changes fastest. */
function halfBall(isUpper: boolean): SphereGeometry {
  const geometry = new SphereGeometry(1, 32, isUpper ? 20 : 2, 0, 2 * Math.PI, isUpper ? 0 : Math.PI / 2, Math.PI / 2);
  const points = geometry.getAttribute('position');
  for (let i = 0; i < points.count; i++) {
    const latitude = Math.asin(points.getY(i)) / (Math.PI / 2);
    const crowded = (Math.sign(latitude) * Math.abs(latitude) ** 1.6 * Math.PI) / 2;
    const bearing = Math.atan2(points.getX(i), points.getZ(i));
    points.setXYZ(i, Math.sin(bearing) * Math.cos(crowded), Math.sin(crowded), Math.cos(bearing) * Math.cos(crowded));
  }
  return geometry;
}

/** The sky and the sea of cloud, behind everything else. They are apart, since a CPU runs both arms of a branch. */
export function createDome(atmosphere: Atmosphere, swirls: Texture, rich: boolean, isDark: boolean): Group {
  const halves = [SKY, SEA].map((paint) => {
    const isPlane = paint === SEA && !rich;
    const material = new ShaderMaterial({
      uniforms: { ...atmosphere.uniforms, swirls: { value: swirls } },
      defines: { RICH: rich, STARS: rich && isDark },
      ...(isPlane ? PLAIN_SEA : { vertexShader: VERTEX, fragmentShader: fragmentShader(paint) }),
      side: BackSide,
      depthWrite: false,
    });
    const half = new Mesh(isPlane ? seaPlane() : halfBall(paint === SKY), material);
    half.frustumCulled = false;
    // Last of what is opaque, so that it is worked out only where it shows.
    half.renderOrder = 10;
    return half;
  });
  return new Group().add(...halves);
}
