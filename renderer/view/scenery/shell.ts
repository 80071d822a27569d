import { BufferAttribute, BufferGeometry, Matrix4, Quaternion, Vector3 } from 'three';
import { type Finish, METAL } from './finishes.ts';
import { type PatternName, periodOf } from './patterns.ts';

/** Cosine of the steepest face that takes a finish's top pattern. */
const TOP_COSINE = 0.64;
/** A pattern's layer is a whole number. Its speed rides in the fraction, as tiles a second over this. */
export const FLOW_SCALE = 128;
const UP = new Vector3(0, 1, 0);
const ONE = new Vector3(1, 1, 1);

const point = new Vector3();
const turned = new Vector3();

type Numbers = Float32Array | Int8Array | Uint8Array | Uint32Array;

function doubled<Kind extends Numbers>(array: Kind): Kind {
  const larger = new (array.constructor as new (length: number) => Kind)(array.length * 2);
  larger.set(array);
  return larger;
}

/** Collects the faces of many shapes, each with its finish, into one geometry for the scenery's material. */
export class Shell {
  finish: Finish = METAL;
  /** The present shape's extents, for patterns that are fitted to it. */
  readonly size = new Vector3(1, 1, 1);
  /** Where the present shape's origin lies in its pattern, so that neighbours' joints line up. */
  readonly patternOrigin = new Vector3();
  /** Which way is up in the geometry, for patterns that point downhill. */
  readonly uphill = UP.clone();
  /** Whether the wind moves the vertices that follow. */
  sways = false;
  private readonly matrix = new Matrix4();
  private readonly turn = new Quaternion();
  private readonly across = new Vector3();
  private readonly upward = new Vector3();
  /** The present face's: the finish, or its cap. */
  private coat: Finish = METAL;
  private layer = 0;
  private period = 1;
  private vertices = 0;
  private corners = 0;
  private positions = new Float32Array(192);
  private places = new Float32Array(192);
  private normals = new Int8Array(256);
  private tangents = new Int8Array(256);
  private colors = new Uint8Array(256);
  private accents = new Uint8Array(256);
  private indices = new Uint32Array(192);
  private readonly patterns: PatternName[];

  /** Patterns are added to `patterns` as they come into use. A level's shells share the list. */
  constructor(patterns: PatternName[]) {
    this.patterns = patterns;
  }

  /** How many corners of triangles it holds so far. */
  get length(): number {
    return this.corners;
  }

  /** Sets the frame that shapes are given in. */
  moveTo(position: Vector3, turn: Quaternion): void {
    this.matrix.compose(position, this.turn.copy(turn), ONE);
  }

  /** Runs `draw` in a frame within the present one. */
  within(offset: Vector3, turn: Quaternion, draw: () => void): void {
    const outer = new Vector3().setFromMatrixPosition(this.matrix);
    const outerTurn = this.turn.clone();
    this.moveTo(offset.clone().applyMatrix4(this.matrix), outerTurn.clone().multiply(turn));
    draw();
    this.moveTo(outer, outerTurn);
  }

  /** Lays the pattern on a plane, for the vertices that follow. */
  face(normal: Vector3): void {
    const { across, upward, size } = this;
    const finish = (normal.y > TOP_COSINE && this.finish.cap) || this.finish;
    this.coat = finish;
    const level = Math.abs(normal.y) > TOP_COSINE;
    const name = level ? finish.top : finish.side;
    if (!this.patterns.includes(name)) this.patterns.push(name);
    this.layer = this.patterns.indexOf(name);
    this.period = periodOf(name);
    upward.copy(UP);
    if (finish.lay === 'downhill') upward.copy(this.uphill).applyQuaternion(this.turn.clone().invert());
    if (finish.lay === 'downhill' ? Math.abs(upward.dot(normal)) > 0.9999 : level) upward.set(0, 0, -1);
    const speed = finish.flow ? turned.copy(finish.flow).projectOnPlane(normal).length() : 0;
    if (speed > 1e-3) upward.copy(turned);
    this.layer += Math.min(speed / this.period / FLOW_SCALE, 0.45);
    across.crossVectors(upward, normal).normalize();
    upward.crossVectors(normal, across);
    if (finish.lay === 'grain' && extent(size, upward) > extent(size, across)) {
      across.copy(upward);
      upward.crossVectors(normal, across);
    }
  }

  /** `wear` lightens it, as on an edge. `u` replaces the distance along the pattern, for a surface that curves. */
  vertex(position: Vector3, normal: Vector3, wear = 1, u?: number): number {
    if (this.vertices * 3 === this.positions.length) this.grow();
    const { coat: finish, across, upward, size, period } = this;
    const [three, four] = [this.vertices * 3, this.vertices * 4];
    writePoint(this.positions, three, point.copy(position).applyMatrix4(this.matrix));
    point.copy(position);
    if (finish.lay === 'world') point.add(this.patternOrigin);
    if (finish.lay === 'hanging') point.y -= size.y / 2;
    if (finish.lay === 'once') {
      const side = Math.max(Math.min(extent(size, across), extent(size, upward)), 1e-6);
      this.places[three] = 0.5 + point.dot(across) / side;
      this.places[three + 1] = 0.5 + point.dot(upward) / side;
    } else {
      this.places[three] = (u ?? point.dot(across)) / period;
      this.places[three + 1] = point.dot(upward) / period;
    }
    this.places[three + 2] = this.layer;
    writeDirection(this.normals, four, turned.copy(normal).applyQuaternion(this.turn));
    this.normals[four + 3] = this.sways ? 127 : 0;
    writeDirection(this.tangents, four, turned.copy(across).applyQuaternion(this.turn));
    writeColor(this.colors, four, finish.color, wear, finish.gloss);
    writeColor(this.accents, four, finish.accent, wear, finish.glow);
    return this.vertices++;
  }

  /** Anticlockwise, seen from outside. */
  triangle(a: number, b: number, c: number): void {
    if (this.corners === this.indices.length) this.indices = doubled(this.indices);
    this.indices[this.corners++] = a;
    this.indices[this.corners++] = b;
    this.indices[this.corners++] = c;
  }

  /** A flat, convex face, whichever way round its corners come. Without `normals` it is shaded flat. */
  polygon(corners: Vector3[], outward: Vector3, normals?: Vector3[], wear = 1): void {
    this.face(outward);
    const first = this.vertices;
    for (let i = 0; i < corners.length; i++) this.vertex(corners[i], normals?.[i] ?? outward, wear);
    const winding = point.subVectors(corners[1], corners[0]).cross(turned.subVectors(corners[2], corners[0]));
    const reversed = winding.dot(outward) < 0 ? 1 : 0;
    for (let i = first + 1; i < this.vertices - 1; i++) this.triangle(first, i + reversed, i + 1 - reversed);
  }

  toGeometry(): BufferGeometry {
    const count = this.vertices;
    return new BufferGeometry()
      .setAttribute('position', new BufferAttribute(this.positions.slice(0, count * 3), 3))
      .setAttribute('place', new BufferAttribute(this.places.slice(0, count * 3), 3))
      .setAttribute('facing', new BufferAttribute(this.normals.slice(0, count * 4), 4, true))
      .setAttribute('across', new BufferAttribute(this.tangents.slice(0, count * 4), 4, true))
      .setAttribute('paint', new BufferAttribute(this.colors.slice(0, count * 4), 4, true))
      .setAttribute('accent', new BufferAttribute(this.accents.slice(0, count * 4), 4, true))
      .setIndex(new BufferAttribute(this.indices.slice(0, this.corners), 1));
  }

  private grow(): void {
    this.positions = doubled(this.positions);
    this.places = doubled(this.places);
    this.normals = doubled(this.normals);
    this.tangents = doubled(this.tangents);
    this.colors = doubled(this.colors);
    this.accents = doubled(this.accents);
  }
}

function extent(size: Vector3, axis: Vector3): number {
  return Math.abs(size.x * axis.x) + Math.abs(size.y * axis.y) + Math.abs(size.z * axis.z);
}

// three's own `toArray` meets every kind of array, which makes it several times slower.
function writePoint(floats: Float32Array, at: number, { x, y, z }: Vector3): void {
  floats[at] = x;
  floats[at + 1] = y;
  floats[at + 2] = z;
}

function writeDirection(bytes: Int8Array, at: number, { x, y, z }: Vector3): void {
  bytes[at] = Math.round(x * 127);
  bytes[at + 1] = Math.round(y * 127);
  bytes[at + 2] = Math.round(z * 127);
}

function writeColor(bytes: Uint8Array, at: number, color: number, wear: number, extra: number): void {
  for (let i = 0; i < 3; i++) bytes[at + i] = Math.min(255, ((color >> (16 - 8 * i)) & 255) * wear);
  bytes[at + 3] = extra * 255;
}
