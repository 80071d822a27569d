import type { Layout, Marker } from '../../world/piece.ts';

/** Whatever is left out is the view's to choose. */
export interface Sky {
  mood?: 'day' | 'morning' | 'evening' | 'night' | 'overcast' | 'winter' | 'furnace';
  /** What stands in the distance, and so the level's setting: a desert, mountains or a foundry. */
  horizon?: 'mesas' | 'peaks' | 'stacks';
  /** Degrees: the yaw that faces the sun, and its height over the horizon. */
  sunYaw?: number;
  sunHeight?: number;
  /** Height of the sea of cloud, in metres. */
  cloudLevel?: number;
}

/** Made by `loadLevel`. Any number of simulations may share one. */
export interface Level extends Layout {
  title: string;
  description: string;
  sky: Sky;
  /** Its named empties, and the `markers` of its JSON. */
  markers: Marker[];
  /** The slowest time that earns each medal, in seconds, and the absolute path of the author's run. */
  medals: { author?: number; gold: number; silver: number; bronze: number; ghost?: string } | null;
  /** Every file that was read, to be watched for changes. */
  files: string[];
  /** Each reads `FILE:LINE:COLUMN: cause`. */
  warnings: readonly string[];
}
