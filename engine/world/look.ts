import type { BufferGeometry, Material, Matrix4 } from 'three';

export const MATERIALS = [
  'sandstone',
  'paving',
  'terracotta',
  'plaster',
  'rock',
  'sand',
  'grass',
  'wood',
  'metal',
  'tile',
  'ledge',
  'grid',
  'foliage',
  'cloth',
  'glow',
  'mirror',
  'snow',
  'ice',
  'granite',
  'crag',
  'fir',
  'shingles',
  'brick',
  'concrete',
  'steel',
  'corrugated',
  'grating',
  'windows',
  'melt',
  'wallrun',
  'hurdle',
  'lowbar',
] as const;

/** One mesh of a glTF file. Instances share their geometry and material. */
export interface ModelPart {
  geometry: BufferGeometry;
  material: Material;
  /** From the geometry's frame to the piece's. It may scale and mirror. */
  matrix: Matrix4;
}

/** A point light or spotlight of a glTF file. */
export interface Lamp {
  color: string;
  /** Candelas. */
  intensity: number;
  /** Metres, or 0 for no limit. */
  range: number;
  /** As three's `SpotLight` has them. It shines along its own -Z. */
  cone: { angle: number; penumbra: number } | null;
  /** From its own frame to the piece's. */
  matrix: Matrix4;
}

/** How a piece is drawn. The simulation never reads it. */
export interface Look {
  /** False for collision-only pieces. */
  visible: boolean;
  /**
   * The first five are centred and fill `piece.size`. A cylinder's or cone's axis is Y, and a ramp rises towards -Z.
   * All but a `model` can be drawn from the piece's own triangles.
   */
  form: 'box' | 'sphere' | 'cylinder' | 'cone' | 'ramp' | 'hull' | 'mesh' | 'model';
  /** `#rrggbb`, or null to leave it to the piece's material and role. */
  color: string | null;
  /** Null leaves it to the piece's role, mass, motion and surface. */
  material: (typeof MATERIALS)[number] | null;
  /** Plain text in lines, on the piece's +Z face. `{jump}` stands for the player's binding of that action. */
  text: string | null;
  /** What to draw for a `model`, in place of the piece's own triangles. */
  parts: ModelPart[];
  lamp?: Lamp;
}
