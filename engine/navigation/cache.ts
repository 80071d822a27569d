// A cache is a line with a hash of its scene and its contents, and then those contents as JSON.
import type { NavMeshTileParams } from 'navcat';
import { RELEASE } from '../simulation/snapshot.ts';
import { exactFingerprint, Hash } from '../world/fingerprint.ts';
import { Graph } from './graph.ts';
import type { Link } from './link.ts';
import type { Scene } from './scene.ts';
import { Stage } from './stage.ts';

interface Contents {
  tiles: [x: number, z: number, params: NavMeshTileParams | null][];
  suggested: [tile: number, links: Link[]][];
  rides: [deck: number, links: Link[]][];
}

function sealOf({ sections, ...rest }: Scene, contents: string): string {
  const named = sections.map((section) => ({ ...section, pieces: exactFingerprint(section.pieces) }));
  return String(new Hash().text(JSON.stringify([RELEASE, named, rest.tuning, rest.parked])).text(contents).value);
}

export function writeCache(scene: Scene, { mesh, suggested, rides }: Graph): string {
  const tiles: Contents['tiles'] = [...mesh.tiles.values()].map(({ x, z, params }) => [x, z, params]);
  const contents = JSON.stringify({ tiles, suggested: [...suggested], rides: [...rides] } satisfies Contents);
  return `${sealOf(scene, contents)}\n${contents}`;
}

export function readCache(scene: Scene, cache: string): Graph | null {
  const line = cache.indexOf('\n');
  const contents = cache.slice(line + 1).trim();
  if (cache.slice(0, line).trim() !== sealOf(scene, contents)) return null;
  const { tiles, suggested, rides } = JSON.parse(contents) as Contents;
  const graph = new Graph(new Stage(scene));
  for (const [x, z, params] of tiles) graph.mesh.add(x, z, params);
  for (const [tile, links] of suggested) graph.suggested.set(tile, links);
  for (const [deck, links] of rides) graph.rides.set(deck, links);
  return graph;
}
