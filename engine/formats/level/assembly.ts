import type { Look } from '../../world/look.ts';
import type { Marker, Motion, Piece, Role } from '../../world/piece.ts';
import { createPiece, type Geometry } from '../../world/shapes.ts';
import { FileError, quote } from '../text/file-error.ts';
import { tooMany } from './gltf/outline.ts';
import { FARTHEST, MOST_KEYFRAMES, MOST_MARKERS, MOST_PARTS, MOST_PIECES, MOST_TRIANGLES } from './limits.ts';
import type { Pacer } from './pacer.ts';
import type { Properties } from './schema.ts';

const LIMITS = {
  triangles: MOST_TRIANGLES,
  pieces: MOST_PIECES,
  meshes: MOST_PARTS,
  keyframes: MOST_KEYFRAMES,
  markers: MOST_MARKERS,
};
const VOLUMES: readonly Role[] = ['water', 'checkpoint', 'finish', 'pickup', 'zone', 'trigger'];
/** How a material sounds, where the piece does not say. Any other sounds like stone. */
const SURFACES: Record<string, string> = {
  wood: 'wood',
  metal: 'metal',
  grass: 'grass',
  foliage: 'grass',
  sand: 'sand',
  tile: 'tile',
  mirror: 'tile',
  cloth: 'cloth',
  snow: 'sand',
  ice: 'tile',
  shingles: 'wood',
  steel: 'metal',
  corrugated: 'metal',
  grating: 'metal',
};

export function roleOf({ role, zone }: Properties): Role | null {
  return role ?? (zone ? 'zone' : null);
}

/** Whether the piece is something to pass through. */
export function isVolume(properties: Properties): boolean {
  const role = roleOf(properties);
  return role !== null && VOLUMES.includes(role);
}

/** Properties that cannot go together: the one to blame, and why. */
export function contradiction(properties: Properties): [property: keyof Properties, cause: string] | null {
  const { mass, motion, hinge, solid, zone } = properties;
  const role = roleOf(properties);
  if (mass && motion) return ['mass', 'a piece has "mass" or "motion", not both'];
  if (mass && isVolume(properties)) return ['mass', `a ${role} is not solid, so it cannot have "mass"`];
  if (mass && solid === false) return ['mass', 'a piece with "mass" must be solid'];
  if (properties.driven && (mass || motion)) return ['driven', 'a "driven" piece has no "mass" or "motion"'];
  if (motion?.openedBy && !motion.path?.length) return ['motion', 'a door with "openedBy" needs a "path"'];
  if (mass && properties.oneWay) return ['oneWay', 'a piece with "mass" cannot be "oneWay"'];
  if (hinge && !mass) return ['hinge', 'a piece with a "hinge" needs "mass"'];
  if (role === 'zone' && !zone) return ['role', 'a zone needs "zone", with the tuning that it sets'];
  if (zone && role !== 'zone') return ['zone', `a ${role} cannot be a zone too`];
  return null;
}

/** A warning for a motion that says how to travel, and not where. */
export function idleMotion({ motion }: Properties): string | null {
  const isIdle = motion && !motion.path?.length && (motion.speed !== undefined || motion.wait !== undefined);
  return isIdle ? '"speed" and "wait" do nothing without a "path"' : null;
}

export const TOO_FAR = `at this scale, it is not within ${FARTHEST} m of the origin`;

export function isTooFar(coordinates: Iterable<number>): boolean {
  for (const value of coordinates) if (!(Math.abs(value) <= FARTHEST)) return true;
  return false;
}

/** The first property that a scale has taken past the limit. */
export function tooFarIn({ position, motion, hinge, respawn }: Properties): string | undefined {
  const places = { position, motion: motion?.path?.flat(), hinge: hinge?.pivot, respawn: respawn?.position };
  return Object.entries(places).find(([, place]) => place && isTooFar(place))?.[0];
}

export function toMotion({
  path = [],
  speed = 1,
  wait,
  spin = [0, 0, 0],
  openedBy,
}: Properties['motion'] & {}): Motion {
  if (openedBy) return { path, speed, wait: wait ?? Infinity, spin, keyframes: null, openedBy };
  return { path, speed, wait: wait ?? 0, spin, keyframes: null };
}

function toColor(color: string): string {
  const digits = color.replace('#', '').toLowerCase();
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

/** A level as it is put together, within the limits. */
export class Assembly {
  readonly path: string;
  readonly pacer: Pacer;
  readonly pieces: Piece[] = [];
  readonly markers: Marker[] = [];
  readonly files = new Set<string>();
  readonly warnings: FileError[] = [];
  /** Each name in use, with how often it has been asked for. */
  readonly names = new Map<string, number>();
  lamps = 0;
  private readonly spent = { triangles: 0, pieces: 0, meshes: 0, keyframes: 0, markers: 0 };

  constructor(path: string, pacer: Pacer) {
    this.path = path;
    this.pacer = pacer;
  }

  /** Call before making something, so that an oversized level is refused before it takes the memory. */
  spend(what: keyof typeof LIMITS, amount: number): void {
    this.spent[what] += amount;
    if (this.spent[what] > LIMITS[what]) throw tooMany(this.path, what, LIMITS[what]);
  }

  /** `name`, or `name 2`, `name 3` and so on. */
  uniqueName(name: string): string {
    let count = this.names.get(name) ?? 0;
    let unique = name;
    while (this.names.has(unique)) unique = `${name} ${++count}`;
    this.names.set(unique, 1).set(name, Math.max(count, 1));
    return unique;
  }

  mark(marker: Marker): void {
    this.spend('markers', 1);
    if (isTooFar(marker.position)) throw new FileError(this.path, `marker ${quote(marker.name)}: ${TOO_FAR}`);
    this.markers.push(marker);
  }

  /** Adds a piece with every default filled in. Its properties are in metres already. */
  add(geometry: Geometry, properties: Properties, form: Look['form'], parts: Look['parts'] = []): Piece {
    this.spend('pieces', 1);
    const tooFar = tooFarIn(properties);
    if (tooFar) throw new FileError(this.path, `"${tooFar}" of ${quote(properties.name ?? 'a piece')}: ${TOO_FAR}`);
    const { hinge, motion, respawn, zone, material, color } = properties;
    const role = roleOf(properties);
    const piece = createPiece(geometry, {
      name: properties.name ?? null,
      position: properties.position ?? [0, 0, 0],
      rotation: properties.rotation ?? [0, 0, 0],
      solid: !isVolume(properties) && properties.solid !== false,
      role,
      surface: properties.surface?.toLowerCase() ?? SURFACES[material ?? ''] ?? 'stone',
      layer: properties.layer ?? 'default',
      mass: properties.mass ?? 0,
      hinge: hinge ? { axis: hinge.axis, pivot: hinge.pivot ?? [0, 0, 0], limits: hinge.limits ?? null } : null,
      motion: motion ? toMotion(motion) : null,
      order: properties.order ?? 0,
      respawn: respawn ? { position: respawn.position, yaw: respawn.yaw ?? 0 } : null,
      required: properties.required ?? role === 'checkpoint',
      zone: zone ? { tuning: zone.tuning, mode: zone.mode ?? 'inside' } : null,
      driven: properties.driven ?? false,
      launch: properties.launch ?? null,
      oneWay: properties.oneWay ?? false,
      grip: properties.grip ?? 1,
      surfaceVelocity: properties.surfaceVelocity ?? null,
      data: properties.data ?? {},
      look: {
        visible: properties.visible ?? true,
        form,
        color: color ? toColor(color) : null,
        material: material ?? null,
        text: properties.text?.replaceAll('\r', '') || null,
        parts,
      },
    });
    this.pieces.push(piece);
    return piece;
  }
}
